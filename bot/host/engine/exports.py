"""The export: a game's frozen rules and its chain of records, with the position after each."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct, structs

from bot.host.engine import export_files
from bot.host.engine.frozen import Frozen
from bot.store import record
from bot.store.bundles import Chain
from bot.store.note import Note
from bot.store.schema import current_format
from config.text import Unreadable, decode
from rules.catalogue import GAMES
from rules.core.errors import Refusal
from rules.core.prose import quoted

FORMAT = "turnwarden-export"
SIZE_LIMIT = 200_000_000

RecordT = TypeVar("RecordT")
"""In the file a record is the very JSON that was sealed. Once read, it has the seal which that JSON gives."""


class Entry(Struct, Generic[RecordT]):
    record: RecordT
    seal: str
    position: Raw
    """`null` after a step."""


class _Heading(Struct):
    format: str
    version: int


class Export(_Heading, Generic[RecordT], omit_defaults=True):
    game: str
    name: str
    commitment: str
    """As in the sign-up post: the SHA-256 of the key for setup."""
    rules: Raw
    records: list[Entry[RecordT]]
    notes: list[Note] = []
    """Those of the sealed notes that the person who asked for it may read."""
    pictures: dict[str, bytes] = {}
    """The notes' pictures, by their SHA-256."""


class Contents(Struct, frozen=True):
    """What an export is made from."""

    frozen: Frozen
    name: str
    commitment: str
    records: Chain
    notes: Sequence[Note] = ()
    pictures: dict[str, bytes] = {}


def write(contents: Contents) -> bytes:
    return b"".join(_pieces(contents))


def as_files(contents: Contents, stem: str, limit: int) -> dict[str, bytes]:
    return export_files.pack(_pieces(contents), stem, limit)


def _pieces(contents: Contents) -> Iterator[bytes]:
    """An export's JSON, a record at a time, since a long game's runs to hundreds of MB."""
    frozen, gap = contents.frozen, b"\0"  # which no JSON holds
    heading = FORMAT, current_format(), frozen.ruleset, contents.name, contents.commitment, Raw(frozen.body)
    entries: Any = [Raw(gap)]
    export: Export[Raw] = Export(*heading, entries, [note.as_sealed for note in contents.notes], contents.pictures)
    before, after = msgspec.json.encode(export).split(gap)
    yield before
    for index, (json, state) in enumerate(_checkable(contents.records)):
        position = state or b"null"
        yield b"," * bool(index) + msgspec.json.encode(Entry(Raw(json), record.digest_of(json), Raw(position)))
    yield after


def _checkable(records: Chain) -> Iterator[tuple[bytes, bytes | None]]:
    """Leaves out steps that were rolled with the key still in use, since nobody could check them yet."""
    waiting = []
    for json, state in records.read():
        each = record.read(json)
        waiting.append((json, state))
        if each.key or (len(waiting) == 1 and each.kind != "step"):
            yield from waiting
            waiting.clear()


def read(data: bytes) -> Export[record.Sealed]:
    try:
        text = decode(data)
        heading = msgspec.json.decode(text, type=_Heading)
        if heading.format != FORMAT or heading.version < 1:
            raise Refusal("This is not a Turnwarden export: /game export makes one.")
        if heading.version > current_format():
            raise Refusal(f"This export is of format {heading.version}, from a newer Turnwarden: upgrade to read it.")
        file = msgspec.json.decode(text, type=Export[Raw])
        msgspec.json.decode(file.rules, type=dict)
        entries = [Entry(record.read_sealed(entry.record), entry.seal, entry.position) for entry in file.records]
    except (Unreadable, msgspec.DecodeError, RecursionError) as error:
        raise Refusal(f"This is not a whole Turnwarden export ({error}): /game export makes one.") from None
    if file.game not in GAMES:
        raise Refusal(f"This is an export of {quoted(file.game)}, a game that this Turnwarden does not have.")
    if any(entry.record.code > GAMES[file.game].revision for entry in entries):
        raise Refusal("This game was played under the rules of a newer Turnwarden: upgrade to check it.")
    parts = structs.asdict(file)
    parts["records"] = entries
    return Export(**parts)


def is_reordered(data: bytes) -> bool:
    """Whether a program has sorted an export's keys. Seals survive that, but play can depend on their order."""
    keys = list(msgspec.json.decode(decode(data), type=dict[str, Raw]))
    return keys != [key for key in Export.__struct_fields__ if key in keys]
