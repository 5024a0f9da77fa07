"""Teams at sign-up: a player chooses one, or is dealt to the smallest."""

from collections.abc import Mapping, Sequence

from rules.core.colours import free_names
from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.core.names import Names
from rules.core.prose import some
from rules.core.sheet import Option, Question, Seat, Sheet
from rules.warlocks.rulebook import TEAMS, Rules

TEAM = Question("team", "Team", "Teammates win together", tuple(Option(team, team) for team in TEAMS))
_SHADES = ("Red", "Gold", "Pink"), ("Blue", "Sky Blue", "Green", "Purple")


def team_question(rules: Rules, others: Sequence[Sheet]) -> Question:
    members = rosters(rules, {sheet.name: sheet.answers for sheet in others})
    options = (Option(team, team, some(seats, 2, "others") or "Nobody yet") for team, seats in members.items())
    return Question(TEAM.key, TEAM.label, TEAM.hint, tuple(options))


def read_team(rules: Rules, typed: str) -> str:
    if not rules.teams:
        raise Refusal("This game has no teams. A GM gets them with the preset “teams”.")
    teams = enumerate(TEAMS[: rules.teams], 1)
    return Names({team: (team, team.split()[-1], str(n), f"Team {n}") for n, team in teams}, "team").find(typed)


def rosters(rules: Rules, answers: Mapping[Seat, Mapping[str, str]]) -> dict[str, list[Seat]]:
    """Who has each team on their sheet."""
    teams = TEAMS[: rules.teams]
    return {team: sorted(seat for seat, own in answers.items() if own.get(TEAM.key) == team) for team in teams}


def deal_teams(rules: Rules, answers: Mapping[Seat, dict[str, str]], dice: Dice) -> None:
    """Fills in each blank team, taking the seats by lot. Raises Refusal if a team would be empty."""
    members = rosters(rules, answers)
    blank = [seat for seat in sorted(answers) if members and answers[seat].get(TEAM.key) not in members]
    while blank:
        blank.remove(seat := dice.pick(f"signup/team/{len(blank)}", blank))
        team = answers[seat][TEAM.key] = min(members, key=lambda team: len(members[team]))
        members[team].append(seat)
    for team, seats in members.items():
        if not seats:
            raise Refusal(f"Nobody is in {team}. Someone must change sides with /game join, or another player join.")


def wished_colours(rules: Rules, answers: Mapping[Seat, Mapping[str, str]]) -> dict[Seat, str]:
    """Each seat's own wish. Of two teams, those with none get warm colours in one and cool in the other."""
    wishes = {seat: answers[seat].get("colour", "") for seat in sorted(answers)}
    for shades, seats in zip(_SHADES, rosters(rules, answers).values(), strict=True) if rules.teams == 2 else ():
        for seat in seats:
            free = free_names(wishes.values())
            wishes[seat] = wishes[seat] or next((shade for shade in shades if shade in free), "")
    return wishes
