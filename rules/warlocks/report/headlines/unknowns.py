"""Stories of the Unknowns."""

from collections.abc import Iterator

from rules.warlocks import events as e
from rules.warlocks.report.battles import is_unknown
from rules.warlocks.report.headlines.story import Story, story
from rules.warlocks.report.telling import Telling, who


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
        where, bounty = t.place(slain.at), f", and wrings {slain.bounty} Mana from the shell" if slain.bounty else ""
        yield story(
            66, "slain", "🗡️",
            f"{slain.seat} slays the Unknown in {where}{bounty}." if slain.seat else "",
            f"The Unknown comes crashing down on {where}, killed by {who(slain.seat)}.",
        )  # fmt: skip
    towers = {fall.tower for fall in t.all(e.Eliminated)}
    for waste in t.all(e.Devastated):
        where = t.place(waste.at)
        if waste.former and waste.at not in towers:
            yield story(
                60, "waste", "🐙",
                f"The Unknown settles on {where}, and leaves {waste.former} nothing there to rule.",
                f"{waste.former} loses {where} to the Unknown. Not one stone stands on another.",
                f"Tentacles close over {where}, and {waste.former}'s banner is not seen there again.",
                f"{waste.former} can only watch as the Unknown wipes {where} from the realm.",
            )  # fmt: skip
        elif not waste.former:
            yield story(
                32, "drift", "🐙",
                f"The Unknown drifts across {where}, trailing ruin.",
                f"No word comes from {where} since the Unknown passed over it.",
                f"The Unknown scours {where} bare.",
            )  # fmt: skip
    for eaten in t.all(e.NodeSpent):
        if eaten.seat is None:
            yield story(43, "feast", "🐙", f"The Unknown drinks the Mana Node in {t.place(eaten.at)} dry.")
    yield from _standoffs(t)


def _standoffs(t: Telling) -> Iterator[Story]:
    settled = {slain.at for slain in t.all(e.UnknownSlain)} | {waste.at for waste in t.all(e.Devastated)}
    for battle in t.all(e.Battle):
        where = t.place(battle.at)
        if battle.at in settled:
            continue
        if is_unknown(battle.defender):
            hunter = who(battle.attackers[0].seat)
            yield story(47, "hunt", "🐙", f"The Unknown in {where} shrugs off an attack by {hunter}.")
        elif any(map(is_unknown, battle.attackers)):
            yield story(47, "held off", "🛡️", f"The Unknown is fought to a standstill at {where}, for now.")
