"""Checks an export: its keys, its rolls, its chain, and every turn by playing it again."""

from collections.abc import Iterable
from itertools import islice

import msgspec
from msgspec import Struct

from bot.host.exports import Entry, Export
from bot.host.frozen import Frozen, dump, dump_orders, load_orders, load_state, plain
from bot.host.playing import Run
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
            audit.verdict.fault = f"{_title(entry.record, audit.turn)} differs: {error}."
            break
    return audit.verdict


def _title(record: Record, turn: int) -> str:
    """`turn` is the one that was open when it was made."""
    if record.kind == "setup":
        return "Turn 0 (the setup)"
    if record.kind == "close":
        return f"Turn {turn} (record {record.revision})"
    return f"Turn {turn} (record {record.revision}, the {record.kind})"


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise _MismatchError(otherwise)


class _Audit:
    def __init__(self, export: Export) -> None:
        self.verdict = Verdict()
        self.turn = 0
        self._seal = digest(msgspec.json.decode(export.rules))
        self._frozen = Frozen(export.game, bytes(export.rules).decode())
        self._commitment: str | None = export.commitment
        self._records = [entry.record for entry in export.records]
        self._spent: set[bytes] = set()
        self._digests: list[str] = []
        self._state: str | None = None
        """After the last record. It is unknown after a step that could not be replayed."""

    def check(self, entry: Entry) -> None:
        record, position = entry.record, msgspec.json.decode(entry.position)
        _require(record.revision == len(self._digests) + 1, "a record before it is missing or out of order")
        _require((record.kind == "setup") == (record.revision == 1), "a game has one setup, and it comes first")
        _require(record.previous == self._seal, "it does not follow from the rules and records before it")
        key = self._check_dice(record)
        left_out = position is None and record.kind == "step"
        _require(left_out or digest(position) == record.position, "its position has been changed")
        replayed = None
        if record.kind in ("setup", "step", "close", "edit"):
            replayed = self._replay(record, key)
        else:
            source = record.restores or record.revision - 1
            _require(0 < source < record.revision, "it returns to a record that is not before it")
            _require(self._digests[source - 1] == record.position, "it does not leave the position that it should")
        _require(record.seal == entry.seal, "it has been changed since it was sealed")
        self._seal, self._state = entry.seal, replayed if left_out else bytes(entry.position).decode()
        self._digests.append(record.position)
        self.turn = record.turn
        if record.kind in ("setup", "close", "rollback"):
            self.verdict.posted_seal = entry.seal

    def _check_dice(self, record: Record) -> bytes:
        """Returns the key that it was rolled with."""
        promised, self._commitment = self._commitment, record.commitment
        if record.kind == "edit":
            _require(not record.rolls and record.commitment in (promised, None), "an edit touched the dice")
            return b""
        if promised is None:
            _require(record.kind == "rollback" and not (record.key or record.rolls), "the game was already over")
            return b""
        # A step's key is revealed by the record that ends its go.
        revealing = next((later for later in islice(self._records, record.revision - 1, None) if later.key), record)
        try:
            key = bytes.fromhex((revealing if record.kind == "step" else record).key or "")
        except ValueError:
            raise _MismatchError("its key is not hexadecimal") from None
        _require(commitment(key) == promised, "its key is not the one whose hash was posted")
        _require(key not in self._spent, "its key had been revealed before")
        if record.key:
            self._spent.add(key)
        for roll in record.rolls:
            fair = 0 < roll.sides < 2**64 and face(key, roll.label, roll.sides) == roll.face
            _require(fair, f"its key does not give {roll.face} for the roll {roll.label!r}")
        self.verdict.rolls += len(record.rolls)
        return key

    def _replay(self, record: Record, key: bytes) -> str | None:
        """Returns the state that it leads to."""
        if record.code != GAMES[self._frozen.ruleset].revision or (self._state is None and record.kind != "setup"):
            self.verdict.not_replayed.append(_title(record, self.turn))
            return None
        try:
            run = self._play(self._frozen.open(), record, Dice(key))
        except (msgspec.DecodeError, Refusal, LookupError, ValueError, TypeError) as error:
            raise _MismatchError(f"it cannot be played as recorded ({error})") from None
        _require(digest(plain(run.state)) == record.position, "its orders and dice lead to another position")
        _require(plain(run.events) == record.events, "its orders and dice lead to other events")
        _require(run.dice.rolls == record.rolls, "its orders call for other rolls")
        self.verdict.replayed += 1
        return dump(run.state)

    def _play(self, ruleset: AnyRuleset, record: Record, dice: Dice) -> Run:
        batches = record.then
        if record.kind == "setup":
            first = ruleset.setup(record.sheets, dice)
        elif record.kind == "edit":
            first = ruleset.edit(load_state(ruleset, self._state or ""), record.text)
        else:
            first, batches = Outcome(load_state(ruleset, self._state or ""), []), [record.orders, *batches]
        run = Run(ruleset, first.state, dice, {}, "")
        run.events += first.events
        for batch in batches:
            orders = {seat: load_orders(ruleset, dump_orders(given)) for seat, given in batch.items()}
            run.resolve(orders, record.trades)
        return run
