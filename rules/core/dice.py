"""Dice anyone can check: a roll is HMAC-SHA256 of a key and a label, so none depends on another."""

import hashlib
import hmac
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")

_SPAN = 1 << 256


class Roll(Struct, frozen=True, gc=False, array_like=True):
    label: str
    sides: int
    face: int


def commitment(key: bytes) -> str:
    """The key's hash, which is posted before the key is used, so that the key cannot be swapped."""
    return hashlib.sha256(key).hexdigest()


def key_from_seed(seed: int | str) -> bytes:
    """A repeatable key, for scenarios, demos and simulations. Games between people never use one."""
    return hashlib.sha256(f"turnwarden/{seed}".encode()).digest()


def face(key: bytes, label: str, sides: int) -> int:
    """The face, from 1 to `sides`, that this key gives this label."""
    return Dice(key).roll(label, sides)


class Dice:
    """One key's rolls. Each is kept in `rolls`, to be stored with the turn and checked later."""

    def __init__(self, key: bytes) -> None:
        self._keyed = hmac.new(key, digestmod="sha256")
        self.rolls: list[Roll] = []

    def roll(self, label: str, sides: int) -> int:
        mac = self._keyed.copy()
        mac.update(label.encode())
        while True:
            number = int.from_bytes(mac.digest())
            remainder = number % sides
            # The top sliver of the range would favour low faces, so a digest that falls in it is drawn again.
            if number - remainder + sides <= _SPAN:
                break
            mac.update(b"+")
        rolled = remainder + 1
        self.rolls.append(Roll(label, sides, rolled))
        return rolled

    def chance(self, label: str, percent: int) -> bool:
        """Whether a d100 comes up at or under `percent`. What is certain either way is not rolled."""
        return percent >= 100 or (percent > 0 and self.roll(label, 100) <= percent)

    def pick(self, label: str, options: Sequence[T]) -> T:
        """One of `options`, which the caller has put in an order that does not depend on seats."""
        return options[0] if len(options) == 1 else options[self.roll(label, len(options)) - 1]


class LoadedDice(Dice):
    """A scenario's dice: labels that begin with `prefix` take the given faces in turn, until those run out."""

    def __init__(self, key: bytes, prefix: str, faces: Iterable[int]) -> None:
        super().__init__(key)
        self._prefix = prefix
        self._faces = iter(faces)

    def roll(self, label: str, sides: int) -> int:
        forced = next(self._faces, None) if label.startswith(self._prefix) else None
        return super().roll(label, sides) if forced is None else forced


class Whim:
    """A computer player's seeded random numbers, which are never the game's dice.

    It uses `Random.random` alone, the one method whose sequence Python promises to keep.
    """

    def __init__(self, seed: int | str) -> None:
        self.fraction = random.Random(int.from_bytes(key_from_seed(seed))).random

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.fraction() * len(options))]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.fraction())
