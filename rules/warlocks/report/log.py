"""The full log: every event, under the step of the close at which it happened."""

from enum import IntEnum, auto
from itertools import groupby

from rules.core.report import Section
from rules.warlocks import events as e
from rules.warlocks.report.ledger import ledger_line
from rules.warlocks.report.lines import tell
from rules.warlocks.report.telling import Telling
from rules.warlocks.rulebook import turn_title


class TurnStep(IntEnum):
    ORDERS = auto()
    DEALS = auto()
    PURSE = auto()
    MUSTER = auto()
    MAGIC = auto()
    MOVEMENT = auto()
    COMBAT = auto()
    BUILDING = auto()
    OATHS = auto()
    SEASON = auto()
    ACCOUNTS = auto()
    ENDING = auto()


_TITLES = {
    TurnStep.ORDERS: "Orders of {closed}",
    TurnStep.DEALS: "Heroes and trades",
    TurnStep.PURSE: "Research and harvests",
    TurnStep.MUSTER: "Raising and summoning",
    TurnStep.MAGIC: "Spells and prayers",
    TurnStep.MOVEMENT: "Movement",
    TurnStep.COMBAT: "Battles and conquests",
    TurnStep.BUILDING: "Building",
    TurnStep.OATHS: "Oaths",
    TurnStep.SEASON: "The coming of {opened}",
    TurnStep.ACCOUNTS: "Research, income and upkeep",
    TurnStep.ENDING: "The end",
}
_BY_TYPE: dict[type, TurnStep] = {
    kind: step
    for step, kinds in {
        TurnStep.DEALS: (e.Traded, e.HeroChanged, e.PactMade, e.PactBroken),
        TurnStep.PURSE: (e.NodeSpent,),
        TurnStep.MUSTER: (e.Mustered,),
        TurnStep.MAGIC: (e.SpellCast, e.Prayed, e.Struck, e.Razed, e.Carried, e.RitualAdvanced),
        TurnStep.MOVEMENT: (e.Intercepted, e.Marched, e.UnknownMoved),
        TurnStep.COMBAT: (e.Battle, e.Rumour, e.Captured, e.Retreated, e.Eliminated, e.Devastated, e.UnknownSlain),
        TurnStep.BUILDING: (e.Built, e.Demolished),
        TurnStep.OATHS: (e.Swore,),
        TurnStep.SEASON: (e.PactEnded, e.SeasonRolled, e.IndependentsArmed, e.HeroArrived, e.UnknownBorn),
        TurnStep.ACCOUNTS: (e.Learned, e.Starved),
        TurnStep.ENDING: (e.Ended,),
    }.items()
    for kind in kinds
}
_BY_CAUSE = {
    cause: step
    for step, causes in {
        TurnStep.DEALS: "trade",
        TurnStep.PURSE: "switch donation harvest",
        TurnStep.MUSTER: "summon",
        TurnStep.MAGIC: "spell prayer gain",
        TurnStep.COMBAT: "kills bounty",
        TurnStep.ACCOUNTS: "yield completed income upkeep pay limit",
    }.items()
    for cause in causes.split()
}


def log(telling: Telling) -> list[Section]:
    closed = telling.all(e.Closed)
    if not closed:
        lines = [line for event in telling.events for line in tell(event, telling)]
        return [Section("The beginning" if telling.all(e.Began) else "Changes", lines)] if lines else []

    steps: dict[TurnStep, list[e.Event]] = {}
    step = TurnStep.ORDERS
    for event in telling.events:
        step = max(step, _earliest(event))
        steps.setdefault(step, []).append(event)
    seasons = {"closed": turn_title(closed[0].turn), "opened": turn_title(closed[0].turn + 1)}
    sections = [Section(_TITLES[step].format(**seasons), _lines(telling, step, held)) for step, held in steps.items()]
    return [section for section in sections if section.lines]


def _earliest(event: e.Event) -> TurnStep:
    """The first step at which the event can happen. Events come in order, so the one before settles which."""
    match event:
        case e.ManaChanged() | e.ResearchChanged():
            return _BY_CAUSE[event.cause]
        case e.HeroChanged(what="unpaid" | "quit"):
            return TurnStep.ACCOUNTS
        case e.NodeAppeared():
            return TurnStep.MAGIC if event.source else TurnStep.SEASON
        case e.NodeSpent(seat=None):
            return TurnStep.MOVEMENT
        case _:
            return _BY_TYPE.get(type(event), TurnStep.ORDERS)


def _lines(telling: Telling, step: TurnStep, events: list[e.Event]) -> list[str]:
    """One step's lines. Where one Warlock's events do not bear on another's, they are gathered by Warlock."""
    if step in (TurnStep.DEALS, TurnStep.MAGIC, TurnStep.COMBAT, TurnStep.SEASON, TurnStep.ENDING):
        return [line for event in events for line in tell(event, telling)]
    lines = []
    for seat, own in groupby(sorted(events, key=lambda event: (not _seat(event), _seat(event))), _seat):
        told = [line for event in own for line in _under_name(telling, event)]
        lines += [seat, *(f"  {line}" for line in told)] if seat else told
    return lines


def _under_name(telling: Telling, event: e.Event) -> list[str]:
    if isinstance(event, e.ManaChanged | e.ResearchChanged):
        return [ledger_line(event)]
    name = "" if isinstance(event, e.BoonsLost | e.HeroChanged | e.Ordered) else f"{_seat(event)} "
    return [line.removeprefix(name) for line in tell(event, telling)]


def _seat(event: e.Event) -> str:
    return getattr(event, "seat", None) or ""
