"""The export: a game's frozen rules and its chain of records, with the position after each."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Generic, TypeVar

import msgspec
from msgspec import Raw, Struct, structs

from bot.host.engine.frozen import Frozen
from bot.store import record
from bot.store.history import Packed, inflate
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


def write(
    frozen: Frozen,
    name: str,
    commitment: str,
    records: Sequence[Packed],
    notes: Sequence[Note] = (),
    pictures: dict[str, bytes] | None = None,
) -> bytes:
    """A game's export. Steps rolled with the key still in use are left out, since nobody could check them yet."""
    entries = [
        Entry(Raw(json := inflate(body)), record.digest_of(json), Raw(state or "null")) for body, state in records
    ]
    revealed = len(entries)
    while revealed and not record.read(entries[revealed - 1].record).key:
        revealed -= 1
    entries[revealed:] = takewhile(lambda entry: record.read(entry.record).kind != "step", entries[revealed:])
    export = Export(FORMAT, current_format(), frozen.ruleset, name, commitment, Raw(frozen.body), entries)
    export.notes, export.pictures = [note.as_sealed for note in notes], pictures or {}
    return msgspec.json.encode(export)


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
