"""Scenario files: a position and typed orders, played for one turn of any game."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from bot.host.engine import rulebooks
from bot.host.engine.opaque import Event, HostedRuleset, Order, State
from bot.host.engine.perspective import Perspective
from bot.host.engine.playing import status_of
from bot.host.offline.expectations import PARTS, differences
from config.yamlfile import Document
from rules import catalogue
from rules.core.dice import LoadedDice, key_from_seed
from rules.core.draft import Reading
from rules.core.errors import DataError, Refusal
from rules.core.prose import listed, quoted
from rules.core.ruleset import Outcome, Scenario, Standing
from rules.core.schema import convert
from rules.core.sheet import Seat
from rules.core.spelling import find, lookup


class _File(rulebooks.Heading, frozen=True, kw_only=True):
    position: Any
    seed: Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)] = 1
    rules: Any = None
    trades: Any = None
    orders: dict[str, str | list[str] | None] = msgspec.field(default_factory=dict)
    rolls: Any = None
    expect: dict[str, Any] = msgspec.field(default_factory=dict)


@dataclass(frozen=True)
class Case:
    """A scenario file that has been checked, with its orders read."""

    document: Document
    ruleset: HostedRuleset
    start: Scenario[State]
    readings: dict[Seat, Reading[Order]]
    seed: int
    expect: dict[str, Any]

    def seat_called(self, name: str) -> Seat:
        """The seat in play that a typed name means. Raises Refusal."""
        seats = list(self.ruleset.standing(self.start.state).scores)
        if (seat := find(name, seats)) is None:
            raise Refusal(f"This scenario has no seat called {quoted(name)}. It has {listed(seats, 'and')}.")
        return seat

    def play(self, seed: int | None = None) -> "Result":
        key = key_from_seed(self.seed if seed is None else seed)
        dice = LoadedDice(key, self.start.loaded_label, self.start.loaded_faces)
        orders = {seat: reading.orders for seat, reading in self.readings.items()}
        return Result(self, self.ruleset.resolve(self.start.state, orders, self.start.trades, dice))


@dataclass(frozen=True)
class Result:
    case: Case
    outcome: Outcome[State, Event]

    @cached_property
    def standing(self) -> Standing:
        return status_of(self.case.ruleset, self.outcome.state)

    def seen_by(self, seat: Seat | None) -> Perspective:
        return Perspective(self.case.ruleset, self.outcome.state, seat, self.outcome.events)

    @property
    def mover(self) -> Seat | None:
        """The seat that played, where seats act one by one. Only it may see the dice."""
        one_by_one = self.case.ruleset.phase(self.case.start.state).one_by_one
        return next(iter(self.case.readings), None) if one_by_one else None

    @cached_property
    def data(self) -> dict[str, Any]:
        """What `try --json` prints."""
        ruleset, readings = self.case.ruleset, self.case.readings
        result = {
            "position": ruleset.position(self.outcome.state),
            "accepted": {seat: [ruleset.write(order) for order in each.orders] for seat, each in readings.items()},
            "refused": {
                seat: [{"line": refused.line, "why": refused.why} for refused in each.refused]
                for seat, each in readings.items()
                if each.refused
            },
            "winners": self.standing.winners,
            "events": self.outcome.events,
        }
        if notes := {seat: each.notes for seat, each in readings.items() if each.notes}:
            result["notes"] = notes
        return msgspec.json.decode(msgspec.json.encode(result), type=dict[str, Any])

    def mismatches(self) -> list[str]:
        """A line for each part of `expect` that did not come about."""
        found: dict[str, Any] = {"ending": self.standing.ending, "notes": {}} | self.data
        return [
            self.case.document.explain(("expect", *difference.path), difference.problem)
            for part, expected in self.case.expect.items()
            for difference in differences(expected, found[part], (part,))
        ]


def is_scenario(document: Document) -> bool:
    return any(find(key, ("position", "orders", "expect")) for key in document.data)


def has_house_rules_on_top(document: Document) -> bool:
    """Whether a file has rules beside its position and nothing to try, as one for `/game create` may."""
    if any(find(key, ("orders", "expect", "trades", "rolls", "seed")) for key in document.data):
        return False
    return not all(find(key, _File.__struct_fields__) for key in document.data)


def load_case(name: str, raw: bytes) -> Case:
    """Reads a scenario file. Raises Refusal, naming the file, the line and the key."""
    return rulebooks.load_file(name, raw, read_case)


def read_case(document: Document) -> Case:
    heading, _ = rulebooks.split_heading(document)
    game = heading.game or catalogue.DEFAULT_GAME
    try:
        file = convert(document.data, _File)
        convert(file.rules, dict[str, Any], ("rules",))
        house = rulebooks.Layer(file.rules or {}, document, ("rules",))
        ruleset = rulebooks.build(game, [*rulebooks.preset_layers(game, heading.preset, document), house])
        start = ruleset.read_scenario(file.position, file.trades, file.rolls)
        expect = {lookup(key, PARTS, ("expect", key), "part of a result called"): v for key, v in file.expect.items()}
        return Case(document, ruleset, start, _read_orders(ruleset, start, file.orders), file.seed, expect)
    except (DataError, Refusal) as error:
        problem = document.explain(error.path, error.problem) if isinstance(error, DataError) else str(error)
        assumed = "" if heading.game else f" The file has no “game:” line, so it was read as {game}."
        raise Refusal(problem + assumed) from None


def _read_orders(
    ruleset: HostedRuleset, start: Scenario[State], orders: dict[str, str | list[str] | None]
) -> dict[Seat, Reading[Order]]:
    acting = ruleset.standing(start.state).acting
    if not acting:
        raise DataError(("position",), "This game is over, so there is no turn to play.")
    readings = {}
    for name, typed in orders.items():
        seat = lookup(name, acting, ("orders", name), "player to move called")
        if seat in readings:
            raise DataError(("orders", name), f"{seat}'s orders are given twice. Put them together.")
        text = typed if isinstance(typed, str) else "\n".join(typed or [])
        readings[seat] = ruleset.read(ruleset.view(start.state, seat, start.trades), [], text)
    return readings
