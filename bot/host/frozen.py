"""A game's rules as they were frozen, and the JSON in which its states, orders and events are kept."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Self

import msgspec
from msgspec import Raw, Struct

from bot.store.record import digest
from rules.catalogue import GAMES
from rules.core.ruleset import AnyRuleset


class Frozen(Struct, frozen=True):
    """Small enough to send to a worker with each job."""

    ruleset: str
    body: str

    @classmethod
    def of(cls, ruleset: AnyRuleset) -> Self:
        return cls(ruleset.name, dump(ruleset.rules))

    @property
    def digest(self) -> str:
        return digest_of(self.body)

    def open(self) -> AnyRuleset:
        return _open(self)


@lru_cache(maxsize=32)
def _open(frozen: Frozen) -> AnyRuleset:
    game = GAMES[frozen.ruleset]
    return game(msgspec.json.decode(frozen.body, type=game.rules_type))


@lru_cache
def _list_decoder(item: Any) -> msgspec.json.Decoder[list[Any]]:
    return msgspec.json.Decoder(list[item])


def dump(value: Any) -> str:
    return msgspec.json.encode(value).decode()


def plain(value: Any) -> Any:
    """As it will be after a trip through JSON."""
    return msgspec.json.decode(msgspec.json.encode(value))


def digest_of(json: str) -> str:
    return digest(msgspec.json.decode(json))


def load_state(ruleset: AnyRuleset, json: str) -> Any:
    return msgspec.json.decode(json, type=ruleset.state_type)


def dump_orders(orders: Sequence[Any]) -> Raw:
    return Raw(msgspec.json.encode(orders))


def load_orders(ruleset: AnyRuleset, json: Raw) -> list[Any]:
    return _list_decoder(ruleset.order_type).decode(json)


def load_events(ruleset: AnyRuleset, data: list[Any]) -> list[Any]:
    return _list_decoder(ruleset.event_type).decode(msgspec.json.encode(data))
