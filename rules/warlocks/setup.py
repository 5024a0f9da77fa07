"""The first position."""

from collections.abc import Sequence

from rules.core.dice import Dice
from rules.core.ruleset import Outcome
from rules.core.sheet import Sheet
from rules.warlocks.events import Began, Event, NodeAppeared
from rules.warlocks.fog import remember
from rules.warlocks.rulebook import ARMY, Rules
from rules.warlocks.signup import complete
from rules.warlocks.signup.teams import rosters
from rules.warlocks.state import Province, State, Warlock


def setup(rules: Rules, sheets: Sequence[Sheet], dice: Dice) -> Outcome[State, Event]:
    start = rules.start
    state = State(provinces={code: Province() for code in sorted(rules.map.provinces)})
    sheets = complete(rules, sheets, dice)
    state.teams = rosters(rules, {sheet.name: sheet.answers for sheet in sheets})
    for sheet in sorted(sheets, key=lambda sheet: sheet.name):
        answers = sheet.answers
        state.warlocks[sheet.name] = Warlock(
            tower=answers["start"],
            school=answers["school"],
            deity=answers.get("deity") or None,
            mana=start.mana,
            knows=list(start.knows),
            colour=answers["colour"],
            hex=answers["hex"],
        )
        tower = state.provinces[answers["start"]] = Province(sheet.name, improvements=list(start.improvements))
        tower.add(ARMY, start.armies)
    events: list[Event] = [Began()]
    free = state.owned(None)
    for number in range(1, min(start.nodes, len(free)) + 1):
        code = dice.pick(f"setup/node/{number}", free)
        free.remove(code)
        state.provinces[code].node = True
        events.append(NodeAppeared(code))
    if rules.fog:
        state.fog = remember(rules, state, state, events)
    return Outcome(state, events)
