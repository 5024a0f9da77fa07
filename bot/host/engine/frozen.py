"""A game's rules as they were frozen, and the JSON in which its states, orders and events are kept."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Self

import msgspec
from msgspec import Raw, Struct

from bot.host.engine.opaque import Event, HostedRuleset, Order, State
from bot.store.record import Record, digest_of
from rules.catalogue import GAMES
from rules.core.errors import Refusal


class Frozen(Struct, frozen=True):
    """A game's name and its rules as JSON: small enough to send to a worker with each job."""

    ruleset: str
    body: str

    @classmethod
    def of(cls, ruleset: HostedRuleset) -> Self:
        return cls(ruleset.name, dump(ruleset.rules))

    @property
    def digest(self) -> str:
        return digest_of(self.body)

    def open(self) -> HostedRuleset:
        """The ruleset under these rules. Raises Refusal if the catalogue lacks the game."""
        return _open(catalogued(self.ruleset), self.body)


def rules_after(record: Record, earlier: Sequence[Frozen]) -> Frozen:
    """The rules that a record leaves in force. `earlier` has a game's first rules, then those after each record."""
    if record.rules:
        return Frozen(earlier[0].ruleset, record.rules)
    return earlier[record.restores or record.revision - 1]


def catalogued(name: str) -> type[HostedRuleset]:
    """The ruleset of a stored game. Raises Refusal."""
    if name not in GAMES:
        raise Refusal(f"This is a game of {name}, which this Turnwarden does not have. Tell whoever runs the bot.")
    return GAMES[name]


@lru_cache(maxsize=32)
def _open(game: type[HostedRuleset], body: str) -> HostedRuleset:
    return game(_load(body, game.rules_type, game.upgrades.get("rules")))


@lru_cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def _load(json: str | bytes | Raw, kind: Any, upgrade: Callable[[Any], Any] | None) -> Any:
    """Decodes stored JSON. That has been sealed, so an older shape is upgraded each time that it is read."""
    return _decoder(kind).decode(dump(upgrade(msgspec.json.decode(json))) if upgrade else json)


def _load_list(json: bytes | Raw, item: Any, upgrade: Callable[[Any], Any] | None) -> list[Any]:
    items: list[Any] = _load(json, list[item], upgrade and (lambda data: [upgrade(each) for each in data]))
    return items


def dump(value: object) -> str:
    return msgspec.json.encode(value).decode()


def plain(value: object) -> Any:
    """A value as it will be after a trip through JSON."""
    return msgspec.json.decode(msgspec.json.encode(value))


def load_state(ruleset: HostedRuleset, json: str) -> State:
    return State(_load(json, ruleset.state_type, ruleset.upgrades.get("state")))


def dump_orders(orders: Sequence[object]) -> Raw:
    return Raw(msgspec.json.encode(orders))


def load_orders(ruleset: HostedRuleset, json: Raw) -> list[Order]:
    return _load_list(json, ruleset.order_type, ruleset.upgrades.get("order"))


def load_events(ruleset: HostedRuleset, data: Sequence[object]) -> list[Event]:
    return _load_list(msgspec.json.encode(data), ruleset.event_type, ruleset.upgrades.get("event"))
