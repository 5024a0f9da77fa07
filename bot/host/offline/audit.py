"""Checks an export: its keys, its rolls, its chain, and every turn by playing it again."""

import hashlib
from collections.abc import Iterable
from itertools import islice

from msgspec import Raw, Struct

from bot.host.engine.exports import Entry, Export
from bot.host.engine.frozen import Frozen, dump, dump_orders, load_events, load_orders, load_state, plain, rules_after
from bot.host.engine.jobs import first_position
from bot.host.engine.opaque import HostedRuleset, State
from bot.host.engine.playing import Run
from bot.host.offline.roll_audit import RollAudit
from bot.store.record import Record, Sealed, digest_of
from rules.catalogue import GAMES
from rules.core.dice import Dice, commitment, face
from rules.core.ruleset import Outcome


class Verdict(Struct):
    replayed: int = 0
    rolls: int = 0
    notes: int = 0
    withheld: int = 0
    """Notes that are sealed in the record but not in this export, being secret or erased."""
    not_replayed: list[str] = []
    """Records made by another revision of the rules code. All else about them was checked."""
    posted_seal: str = ""
    """The seal that the latest update showed."""
    fault: str | None = None
    """The first thing that is wrong, and where."""


class _MismatchError(Exception):
    pass


def verify(export: Export[Sealed], entries: Iterable[Entry[Sealed]] | None = None, *, replay: bool = True) -> Verdict:
    """Checks an export. `entries` are its own records, for a caller that shows progress as they are taken."""
    audit = _Audit(export, GAMES[export.game].revision if replay else None)
    for entry in export.records if entries is None else entries:
        try:
            audit.check(entry)
        except _MismatchError as error:
            audit.verdict.fault = f"{_title(entry.record, audit.turn)} differs: {error}."
            break
    else:
        audit.verdict.fault = _stray(export)
    return audit.verdict


def _stray(export: Export[Sealed]) -> str | None:
    """What is wrong with a note that no record seals, or with a picture that no note holds."""
    sealed = {digest for entry in export.records for digest in entry.record.notes}
    for note in export.notes:
        if note.digest not in sealed:
            return f"Turn {note.turn} differs: the {note.kind} in note {note.number} is not the one that was sealed."
    shown = {note.picture for note in export.notes}
    for digest, data in export.pictures.items():
        if digest not in shown or hashlib.sha256(data).hexdigest() != digest:
            return "A picture differs: it is not the one that was sealed."
    return None


def _title(record: Record, turn: int) -> str:
    """How a fault names a record. `turn` is the one that was open when it was made."""
    if record.kind == "setup":
        return "Turn 0 (the setup)"
    if record.kind == "close":
        return f"Turn {turn} (record {record.revision})"
    return f"Turn {turn} (record {record.revision}, the {record.kind})"


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise _MismatchError(otherwise)


class _Audit:
    def __init__(self, export: Export[Sealed], code: int | None) -> None:
        """Only the records that were made by that revision of the rules code are replayed."""
        self._code = code
        self.verdict = Verdict()
        self.turn = 0
        self._seal = digest_of(export.rules)
        self._frozen = Frozen(export.game, bytes(export.rules).decode())
        self._rules = [self._frozen]
        """The first rules, and then those in force after each record."""
        self._commitment: str | None = export.commitment
        self._records = [entry.record for entry in export.records]
        self._notes = {note.digest: note for note in export.notes}
        self._rolls = RollAudit()
        self._spent: set[bytes] = set()
        self._digests: list[str] = []
        self._position: Raw | None = None
        """After the last record, unless that was a step."""
        self._state: State | None = None
        """What the last record led to, if it was replayed."""
        self._midway: dict[tuple[int | None, int | None], str | None] = {
            (record.restores, record.batches): None for record in self._records if record.batches is not None
        }
        """The states within records to which rollbacks return, by revision and batch, once they are replayed."""

    def check(self, entry: Entry[Sealed]) -> None:
        record = entry.record
        position = None if record.kind == "step" and bytes(entry.position) == b"null" else entry.position
        _require(record.revision == len(self._digests) + 1, "a record before it is missing or out of order")
        _require((record.kind == "setup") == (record.revision == 1), "a game has one setup, and it comes first")
        _require(record.previous == self._seal, "it does not follow from the rules and records before it")
        key = self._check_dice(record)
        try:
            _require(record.kind == "edit" or not record.rules, "only an edit can amend the rules")
            _require(record.kind == "rollback" or record.restores is None, "only a rollback can return to a record")
            _require(
                record.restores is None or 0 < record.restores < record.revision,
                "it returns to a record that is not before it",
            )
            self._frozen = rules_after(record, self._rules)
            self._rules.append(self._frozen)
            _require(position is None or digest_of(position) == record.position, "its position has been changed")
            if record.kind in ("setup", "step", "close", "edit"):
                self._state = self._replay(record, key, position)
            else:
                self._check_return(record, entry.position)
        except _MismatchError:
            raise
        except Exception as error:  # the rules can trip in any way over a file that anyone may have written
            raise _MismatchError(f"it cannot be played as recorded ({error})") from None
        _require(record.seal == entry.seal, "it has been changed since it was sealed")
        self._seal, self._position = entry.seal, position
        self._digests.append(record.position)
        self.turn = record.turn
        if record.kind in ("setup", "close", "rollback"):
            self.verdict.posted_seal = entry.seal

    def _check_dice(self, record: Record) -> bytes:
        """Checks a record's key and rolls, and returns the key."""
        promised, self._commitment = self._commitment, record.commitment
        notes = [self._notes[digest] for digest in record.notes if digest in self._notes]
        self.verdict.notes += len(notes)
        self.verdict.withheld += len(record.notes) - len(notes)
        rolls = [*record.rolls, *(roll for note in notes for roll in note.rolls)]
        if record.kind == "edit" and not (record.key and record.notes and record.commitment is None):
            _require(not rolls and record.commitment in (promised, None), "an edit touched the dice")
            return b""
        if promised is None:
            _require(record.kind == "rollback" and not (record.key or rolls), "the game was already over")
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
        for roll in rolls:
            fair = 0 < roll.sides < 2**64 and face(key, roll.label, roll.sides) == roll.face
            _require(fair, f"its key does not give {roll.face} for the roll {roll.label!r}")
        if fault := self._rolls.fault(notes, key):
            raise _MismatchError(fault)
        self.verdict.rolls += len(rolls)
        return key

    def _check_return(self, record: Record, position: Raw) -> None:
        """A rollback goes back to an earlier position. A restore or an end leaves the last one."""
        source = record.restores or record.revision - 1
        if record.batches is not None:
            self._check_return_midway(record, source, position)
            return
        kept = self._digests[source - 1] == record.position
        if source < record.revision - 1:
            self._state = None
        _require(kept and (self._state is None or self._is(self._state, position)), "it leaves the wrong position")

    def _check_return_midway(self, record: Record, source: int, position: Raw) -> None:
        """The start of a go that was played for its seat is in no record, so only a replay can vouch for it."""
        played = self._records[source - 1]
        _require(record.batches in range(len(played.batches_played)), "it returns to a go that was not played")
        self._state = None
        if (state := self._midway[source, record.batches]) is None:
            self.verdict.not_replayed.append(_title(record, self.turn))
        else:
            _require(self._is(load_state(self._frozen.open(), state), position), "it leaves the wrong position")

    def _replay(self, record: Record, key: bytes, position: Raw | None) -> State | None:
        """Returns the state that it leads to. A step's is compared when the go ends, where the export has it."""
        unknown = record.kind != "setup" and self._state is None and self._position is None
        if unknown or record.code != self._code:
            self.verdict.not_replayed.append(_title(record, self.turn))
            return None
        ruleset = self._frozen.open()
        run = self._play(ruleset, record, Dice(key))
        _require(position is None or self._is(run.state, position), "its orders and dice lead to another position")
        same_events = plain(run.events) == plain(load_events(ruleset, record.events))
        _require(same_events, "its orders and dice lead to other events")
        _require(run.dice.rolls == record.rolls, "its orders call for other rolls")
        self.verdict.replayed += 1
        return run.state

    def _is(self, state: State, position: Raw) -> bool:
        """Whether a state is that position as this release reads it: an earlier one may have written it otherwise."""
        return bool(plain(state) == plain(load_state(self._frozen.open(), bytes(position).decode())))

    def _before(self, ruleset: HostedRuleset) -> State:
        return load_state(ruleset, bytes(self._position or b"").decode() if self._state is None else dump(self._state))

    def _play(self, ruleset: HostedRuleset, record: Record, dice: Dice) -> Run:
        if record.kind == "setup":
            first = first_position(ruleset, record.sheets, record.start, dice, together=record.together)
        elif record.rules:
            first = Outcome(self._before(ruleset), [])
        elif record.kind == "edit" and record.sheets:
            (sheet,) = record.sheets
            first = ruleset.add_seat(self._before(ruleset), sheet)
        elif record.kind == "edit":
            first = ruleset.edit(self._before(ruleset), record.text)
        else:
            first = Outcome(self._before(ruleset), [])
        run = Run(ruleset, first.state, dice, {}, "")
        run.events += first.events
        run.take_poll(record.poll)
        for index, batch in enumerate(record.batches_played):
            if (record.revision, index) in self._midway:
                self._midway[record.revision, index] = dump(run.state)
            orders = {seat: load_orders(ruleset, dump_orders(given)) for seat, given in batch.items()}
            run.resolve(orders, () if index else record.trades)
        return run
