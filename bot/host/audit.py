"""Checks an export: its keys, its rolls, its chain, and every turn by playing it again."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct

from bot.host.exports import Entry, Export
from bot.host.frozen import Frozen, dump_orders, load_orders, load_state, plain
from bot.store.record import Record, digest
from rules.catalogue import GAMES
from rules.core.dice import Dice, commitment, face
from rules.core.errors import Refusal
from rules.core.ruleset import AnyRuleset, Outcome


class Verdict(Struct):
    replayed: int = 0
    rolls: int = 0
    not_replayed: list[str] = []
    """Records made by another revision of the rules code. All else about them was checked."""
    posted_seal: str = ""
    """The seal that the latest update showed."""
    fault: str | None = None
    """The first thing that is wrong, and where."""


class _MismatchError(Exception):
    pass


def verify(export: Export, entries: Iterable[Entry] | None = None) -> Verdict:
    """`entries` are the export's own records, for a caller that shows progress as they are taken."""
    audit = _Audit(export)
    for entry in export.records if entries is None else entries:
        try:
            audit.check(entry)
        except _MismatchError as error:
            audit.verdict.fault = f"{_title(entry.record)} differs: {error}."
            break
    return audit.verdict


def _title(record: Record) -> str:
    if record.kind == "setup":
        return "Turn 0 (the setup)"
    if record.kind == "close":
        return f"Turn {record.turn - 1} (record {record.revision})"
    return f"Turn {record.turn} (record {record.revision}, the {record.kind})"


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise _MismatchError(otherwise)


class _Audit:
    def __init__(self, export: Export) -> None:
        self.verdict = Verdict()
        self._seal = digest(msgspec.json.decode(export.rules))
        self._frozen = Frozen(export.game, bytes(export.rules).decode())
        self._commitment: str | None = export.commitment
        self._keys: set[str] = set()
        self._positions: list[str] = []
        self._digests: list[str] = []

    def check(self, entry: Entry) -> None:
        record = entry.record
        _require(record.revision == len(self._positions) + 1, "a record before it is missing or out of order")
        _require((record.kind == "setup") == (record.revision == 1), "a game has one setup, and it comes first")
        _require(record.previous == self._seal, "it does not follow from the rules and records before it")
        self._check_dice(record)
        _require(digest(msgspec.json.decode(entry.position)) == record.position, "its position has been changed")
        if record.kind in ("setup", "close", "edit"):
            self._replay(record)
        else:
            source = record.restores or record.revision - 1
            _require(0 < source < record.revision, "it returns to a record that is not before it")
            _require(self._digests[source - 1] == record.position, "it does not leave the position that it should")
        _require(record.seal == entry.seal, "it has been changed since it was sealed")
        self._seal = entry.seal
        if record.kind in ("setup", "close", "rollback"):
            self.verdict.posted_seal = entry.seal
        self._positions.append(bytes(entry.position).decode())
        self._digests.append(record.position)

    def _check_dice(self, record: Record) -> None:
        if record.kind == "edit":
            _require(not record.rolls and record.commitment in (self._commitment, None), "an edit touched the dice")
        elif self._commitment is None:
            _require(record.kind == "rollback" and not (record.key or record.rolls), "the game was already over")
        else:
            try:
                key = bytes.fromhex(record.key or "")
            except ValueError:
                raise _MismatchError("its key is not hexadecimal") from None
            _require(commitment(key) == self._commitment, "its key is not the one whose hash was posted")
            _require(key.hex() not in self._keys, "its key had been revealed before")
            self._keys.add(key.hex())
            for roll in record.rolls:
                fair = 0 < roll.sides < 2**64 and face(key, roll.label, roll.sides) == roll.face
                _require(fair, f"its key does not give {roll.face} for the roll {roll.label!r}")
            self.verdict.rolls += len(record.rolls)
        self._commitment = record.commitment

    def _replay(self, record: Record) -> None:
        if record.code != GAMES[self._frozen.ruleset].revision:
            self.verdict.not_replayed.append(_title(record))
            return
        dice = Dice(bytes.fromhex(record.key or ""))
        try:
            outcome = self._play(self._frozen.open(), record, dice)
        except (msgspec.DecodeError, Refusal, LookupError, ValueError, TypeError) as error:
            raise _MismatchError(f"it cannot be played as recorded ({error})") from None
        _require(digest(plain(outcome.state)) == record.position, "its orders and dice lead to another position")
        _require(plain(outcome.events) == record.events, "its orders and dice lead to other events")
        _require(dice.rolls == record.rolls, "its orders call for other rolls")
        self.verdict.replayed += 1

    def _play(self, ruleset: AnyRuleset, record: Record, dice: Dice) -> Outcome[Any, Any]:
        if record.kind == "setup":
            return ruleset.setup(record.sheets, dice)
        state = load_state(ruleset, self._positions[-1])
        if record.kind == "edit":
            return ruleset.edit(state, record.text)
        orders = {seat: load_orders(ruleset, dump_orders(given)) for seat, given in record.orders.items()}
        return ruleset.resolve(state, orders, record.trades, dice)
