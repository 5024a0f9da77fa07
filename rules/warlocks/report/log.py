"""The full log: every event, under the step of the close at which it happened."""

from enum import IntEnum, auto
from itertools import groupby

from rules.core.report import Section
from rules.warlocks import events as e
from rules.warlocks.report.ledger import ledger_line
from rules.warlocks.report.lines import tell
from rules.warlocks.report.telling import Telling
from rules.warlocks.rulebook import turn_title


class Step(IntEnum):
    ORDERS = auto()
    DEALS = auto()
    PURSE = auto()
    MUSTER = auto()
    MAGIC = auto()
    MOVEMENT = auto()
    COMBAT = auto()
    BUILDING = auto()
    SEASON = auto()
    ACCOUNTS = auto()
    ENDING = auto()


_TITLES = {
    Step.ORDERS: "Orders of {closed}",
    Step.DEALS: "Heroes and trades",
    Step.PURSE: "Research and harvests",
    Step.MUSTER: "Raising and summoning",
    Step.MAGIC: "Spells and prayers",
    Step.MOVEMENT: "Movement",
    Step.COMBAT: "Battles and conquests",
    Step.BUILDING: "Building",
    Step.SEASON: "The coming of {opened}",
    Step.ACCOUNTS: "Research, income and upkeep",
    Step.ENDING: "The end",
}
_BY_TYPE: dict[type, Step] = {
    kind: step
    for step, kinds in {
        Step.DEALS: (e.Traded, e.HeroChanged),
        Step.PURSE: (e.NodeSpent,),
        Step.MUSTER: (e.Mustered,),
        Step.MAGIC: (e.SpellCast, e.Prayed, e.Struck, e.Razed, e.Carried, e.RitualAdvanced),
        Step.MOVEMENT: (e.Marched, e.UnknownMoved),
        Step.COMBAT: (e.Battle, e.Captured, e.Retreated, e.Eliminated, e.Devastated, e.UnknownSlain),
        Step.BUILDING: (e.Built, e.Demolished),
        Step.SEASON: (e.SeasonRolled, e.IndependentsArmed, e.HeroArrived, e.UnknownBorn),
        Step.ACCOUNTS: (e.Learned, e.Starved),
        Step.ENDING: (e.Ended,),
    }.items()
    for kind in kinds
}
_BY_CAUSE = {
    cause: step
    for step, causes in {
        Step.DEALS: "trade",
        Step.PURSE: "switch donation harvest",
        Step.MUSTER: "summon",
        Step.MAGIC: "spell prayer gain",
        Step.COMBAT: "kills bounty",
        Step.ACCOUNTS: "yield completed income upkeep pay limit",
    }.items()
    for cause in causes.split()
}


def log(telling: Telling) -> list[Section]:
    closed = telling.all(e.Closed)
    if not closed:
        lines = [line for event in telling.events for line in tell(event, telling)]
        return [Section("The beginning" if telling.all(e.Began) else "Changes", lines)] if lines else []

    steps: dict[Step, list[e.Event]] = {}
    step = Step.ORDERS
    for event in telling.events:
        step = max(step, _earliest(event))
        steps.setdefault(step, []).append(event)
    seasons = {"closed": turn_title(closed[0].turn), "opened": turn_title(closed[0].turn + 1)}
    sections = [Section(_TITLES[step].format(**seasons), _lines(telling, step, held)) for step, held in steps.items()]
    return [section for section in sections if section.lines]


def _earliest(event: e.Event) -> Step:
    """Some events can happen at several steps. They come in order, so the one before settles which."""
    match event:
        case e.ManaChanged() | e.ResearchChanged():
            return _BY_CAUSE[event.cause]
        case e.HeroChanged(what="unpaid" | "quit"):
            return Step.ACCOUNTS
        case e.NodeAppeared():
            return Step.MAGIC if event.source else Step.SEASON
        case e.NodeSpent(seat=None):
            return Step.MOVEMENT
        case _:
            return _BY_TYPE.get(type(event), Step.ORDERS)


def _lines(telling: Telling, step: Step, events: list[e.Event]) -> list[str]:
    """Where one Warlock's events do not bear on another's, they are gathered under the Warlock's name."""
    if step in (Step.DEALS, Step.MAGIC, Step.COMBAT, Step.SEASON, Step.ENDING):
        return [line for event in events for line in tell(event, telling)]
    lines = []
    for seat, own in groupby(sorted(events, key=lambda event: (not _seat(event), _seat(event))), _seat):
        told = [line for event in own for line in _under_name(telling, event)]
        lines += [seat, *(f"  {line}" for line in told)] if seat else told
    return lines


def _under_name(telling: Telling, event: e.Event) -> list[str]:
    if isinstance(event, e.ManaChanged | e.ResearchChanged):
        return [ledger_line(event)]
    name = "" if isinstance(event, e.HeroChanged | e.Ordered) else f"{_seat(event)} "
    return [line.removeprefix(name) for line in tell(event, telling)]


def _seat(event: e.Event) -> str:
    return getattr(event, "seat", None) or ""
