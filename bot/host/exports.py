"""The export: a game's frozen rules and its chain of records, with the position after each."""

from collections.abc import Sequence
from itertools import takewhile

import msgspec
from msgspec import Raw, Struct

from bot.host.frozen import Frozen
from bot.store.history import Packed, unpack
from bot.store.record import Record
from config.text import Unreadable, decode
from rules.catalogue import GAMES
from rules.core.errors import Refusal

FORMAT = "turnwarden-export"
VERSION = 1
SIZE_LIMIT = 200_000_000


class Entry(Struct):
    record: Record
    seal: str
    position: Raw
    """`null` after a step."""


class _Heading(Struct):
    format: str
    version: int


class Export(_Heading):
    game: str
    name: str
    commitment: str
    """As in the sign-up post: the SHA-256 of the key for setup."""
    rules: Raw
    records: list[Entry]


def write(frozen: Frozen, name: str, commitment: str, records: Sequence[Packed]) -> bytes:
    """Steps that were rolled with the key still in use are left for a later export, since nobody could check them."""
    entries = [Entry(record := unpack(body), record.seal, Raw(state or "null")) for body, state in records]
    revealed = max((entry.record.revision for entry in entries if entry.record.key), default=0)
    entries[revealed:] = takewhile(lambda entry: entry.record.kind != "step", entries[revealed:])
    return msgspec.json.encode(Export(FORMAT, VERSION, frozen.ruleset, name, commitment, Raw(frozen.body), entries))


def read(data: bytes) -> Export:
    try:
        text = decode(data)
        heading = msgspec.json.decode(text, type=_Heading)
        if heading.format != FORMAT:
            raise Refusal("This is not a Turnwarden export: /game export makes one.")
        if heading.version > VERSION:
            raise Refusal(f"This export is of format {heading.version}, from a newer Turnwarden: upgrade to read it.")
        export = msgspec.json.decode(text, type=Export)
    except (Unreadable, msgspec.DecodeError, RecursionError) as error:
        raise Refusal(f"This is not a whole Turnwarden export ({error}): /game export makes one.") from None
    if export.game not in GAMES:
        raise Refusal(f"This is an export of {export.game!r}, a game that this Turnwarden does not have.")
    return export
