"""The pages of `/rules` on a Freeform file's phases, ballots, roles and factions."""

from rules.core.manual import advice, page, table
from rules.core.prose import listed
from rules.core.report import Topic
from rules.freeform.roles import deck
from rules.freeform.rulebook import Rules
from rules.freeform.rulebook.common import label
from rules.freeform.rulebook.voting import Ballot, Faction, Phase

_TIES = {"nobody": "A tie chooses nothing.", "lot": "A tie is settled by lot.", "gm": "The GM settles a tie."}
_REVEALED = {
    "start": "Known to all.",
    "out": "Revealed when out.",
    "end": "Revealed at the end.",
    "never": "Never revealed.",
}
_SECRET = "Nothing shows who acts, and it always runs to its deadline"


def topics(rules: Rules) -> list[Topic]:
    """The manual's pages on phases, ballots and roles. Those with nothing to say under these rules are empty."""
    phases = [(label(key), phase_text(phase)) for key, phase in rules.phases.items()]
    roles = [
        (
            label(key) + f" ({label(role.faction)})" * bool(role.faction),
            f"{role.about} Dealt to {_dealt(rules, key)}. {_REVEALED[role.reveal]}".strip(),
        )
        for key, role in rules.roles.items()
    ]
    factions = [(label(key), _faction_text(faction)) for key, faction in rules.factions.items()]
    return [
        page("phases", "Phases", "phase", advice(table("Phase | How it runs", phases))),
        page("ballots", "Ballots", "vote, voting, tally", *map(advice, map(on_ballot, rules.ballots.values()))),
        page(
            "roles",
            "Roles",
            "role, factions",
            advice(table("Role | About", roles)),
            advice(table("Faction | About", factions)),
        ),
    ]


def phase_text(phase: Phase) -> str:
    return f"Lasts {phase.length or 'as long as the schedule says'}" + f". {_SECRET}" * phase.secret


def _faction_text(faction: Faction) -> str:
    wins = faction.about or (f"It wins when {faction.wins}." if faction.wins else "The GM says when it has won.")
    return " ".join([wins, *(f"Its members share one {label(each).lower()}." for each in faction.shares)])


def _dealt(rules: Rules, role: str) -> str:
    """How many are dealt, from the smallest table to the largest."""
    counts = [deck(rules, players).count(role) for players in range(max(1, rules.seats.least), rules.seats.most + 1)]
    return " to ".join(map(str, sorted({min(counts), max(counts)})))


def on_ballot(ballot: Ballot) -> str:
    when = f"Each {listed(map(label, ballot.phases), 'and')}" if ballot.phases else "Each turn"
    who = "anyone in the channel" if ballot.voters == "anyone" else "every living player"
    sentences = [
        f"{when}, {who} can vote, with /vote or the tally's button. /vote alone withdraws.",
        "Back as many choices as you like." * ballot.approval,
        "Anything that is not listed counts as a write-in." * ballot.write_ins,
        f"A seat's vote counts for {ballot.weight}." * bool(ballot.weight),
        "More than half of all who can vote ends it at once." * ballot.majority,
        "At the deadline, the most votes win.",
        _TIES[ballot.tie],
    ]
    return " ".join(filter(None, sentences))
