"""Stories of the Unknowns."""

from collections.abc import Iterator

from rules.warlocks import events as e
from rules.warlocks.report.battles import is_unknown
from rules.warlocks.report.headlines.story import Story, story
from rules.warlocks.report.telling import Telling, the_unknown, who


def stories(t: Telling) -> Iterator[Story]:
    for born in t.all(e.UnknownBorn):
        where = t.place(born.at)
        yield story(
            68, "unknown", "🐙",
            f"The sky splits over {where}, and an Unknown begins to climb through.",
            f"Something vast and coiled blots out the sun in {where}. An Unknown has come.",
            f"The birds have left {where}. An Unknown is taking shape above it.",
        )  # fmt: skip
    for slain in t.all(e.UnknownSlain):
        where, remains = t.place(slain.at), "remains" if slain.monster else "shell"
        bounty = f", and wrings {slain.bounty} Mana from the {remains}" if slain.bounty else ""
        yield story(
            66, "slain", "🗡️",
            f"{slain.seat} slays {slain.monster or 'the Unknown'} in {where}{bounty}." if slain.seat else "",
            f"{the_unknown(slain.monster)} comes crashing down on {where}, killed by {who(slain.seat)}.",
        )  # fmt: skip
    towers = {fall.tower for fall in t.all(e.Eliminated)}
    for waste in t.all(e.Devastated):
        where, foe = t.place(waste.at), waste.monster or "the Unknown"
        if waste.former and waste.at not in towers:
            shroud = "A shadow falls" if waste.monster else "Tentacles close"
            yield story(
                60, "waste", "🐙",
                f"{the_unknown(foe)} settles on {where}, and leaves {waste.former} nothing there to rule.",
                f"{waste.former} loses {where} to {foe}. Not one stone stands on another.",
                f"{shroud} over {where}, and {waste.former}'s banner is not seen there again.",
                f"{waste.former} can only watch as {foe} wipes {where} from the realm.",
            )  # fmt: skip
        elif not waste.former:
            yield story(
                32, "drift", "🐙",
                f"{the_unknown(foe)} drifts across {where}, trailing ruin.",
                f"No word comes from {where} since {foe} passed over it.",
                f"{the_unknown(foe)} scours {where} bare.",
            )  # fmt: skip
    for eaten in t.all(e.NodeSpent):
        if eaten.seat is None:
            yield story(
                43, "feast", "🐙", f"{the_unknown(eaten.monster)} drinks the Mana Node in {t.place(eaten.at)} dry."
            )
    yield from _standoffs(t)


def _standoffs(t: Telling) -> Iterator[Story]:
    settled = {slain.at for slain in t.all(e.UnknownSlain)} | {waste.at for waste in t.all(e.Devastated)}
    for battle in t.all(e.Battle):
        where, foe = t.place(battle.at), the_unknown(battle.monster)
        if battle.at in settled:
            continue
        if is_unknown(battle.defender):
            hunter = who(battle.attackers[0].seat)
            yield story(47, "hunt", "🐙", f"{foe} in {where} shrugs off an attack by {hunter}.")
        elif any(map(is_unknown, battle.attackers)):
            yield story(47, "held off", "🛡️", f"{foe} is fought to a standstill at {where}, for now.")
