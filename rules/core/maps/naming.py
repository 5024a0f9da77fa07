"""Names and codes for provinces: made up in Magica's manner, or checked as a GM gave them."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, count, product
from random import Random

from rules.core.errors import Refusal
from rules.core.maps.form import LONGEST_NAME
from rules.core.names import fold, words
from rules.core.prose import quoted

_ONSETS = "B Br C D Dr F G Gr H J K Kr L M N Qu R S Sk T Th V W Y Z".split()  # noqa: SIM905
_ENDINGS = "aos eor arv ann orv enn auld eth esh arsk yr ael ovar undra irn ysk olm emnor".split()  # noqa: SIM905
_WORDS = """
a i x am an as at be by do go he if in is it me my no of ok on or so to up us we all and any are arm but buy can cut
def did end far few for get gym has her him his hit how its let lol man may new nil non not now off one our out own
pay per pls put ran run say see set she six ten the too try two use via war was way who why win yes yet you atk rm mv
cmd
"""
_NO_CODES = frozenset(_WORDS.split())
"""Short words of an order, which a code must not be taken for."""
_MARKS = " '’-."


def made_up(random: Random, taken: Collection[str] = ()) -> Iterator[str]:
    """Names of lands, such as Korv and Thael, without end. Those that come close together look unlike."""
    onsets, endings = random.sample(_ONSETS, len(_ONSETS)), random.sample(_ENDINGS, len(_ENDINGS))
    used = {word for name in taken for word in words(name)}
    for index in count():
        lap, step = divmod(index, len(onsets) * len(endings))  # the lengths share no factor, so each pair comes once
        name = onsets[step % len(onsets)] + endings[step % len(endings)] + "ia" * lap
        if name.lower() not in used:
            yield name


def codes_for(names: Sequence[str], taken: Collection[str] = ()) -> list[str]:
    """A code for each name. None is one of `taken`, another's name, or a word that orders use."""
    used = {fold(word) for word in taken} | _NO_CODES
    spoken = {fold(name) for name in names}
    codes = []
    for name in names:
        code = next(each for each in _codes(name) if each not in used and (each not in spoken or each == fold(name)))
        used.add(code)
        codes.append(code.upper())
    return codes


def checked_name(text: str) -> str:
    """A province's name as a person gave it, with its spaces tidied. Raises Refusal."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > LONGEST_NAME:
        raise Refusal(f"{quoted(name)} has {len(name):,} characters, and a name may have {LONGEST_NAME}.")
    if not name or name != typable(name):
        rule = "A name begins with a letter, and holds only letters, digits, single spaces, hyphens, ' and full stops."
        raise Refusal(f"Players could not type {quoted(name)} in an order. {rule}")
    return name


def typable(text: str) -> str:
    """As much of a name from a data set as a player could type in an order. It may be empty."""
    spelt = unicodedata.normalize("NFC", text[: LONGEST_NAME * 4]).replace("&", " and ")
    kept = "".join(mark if unicodedata.category(mark)[0] in "LMN" or mark in _MARKS else " " for mark in spelt)
    name = " ".join(re.sub(r"-{2,}| -+|-+ ", " ", kept).split())
    first = next((index for index, mark in enumerate(name) if mark.isalpha()), len(name))
    return name[first:][:LONGEST_NAME].rstrip(" -")


def _codes(name: str) -> Iterator[str]:
    """Codes that suit a name, the best first."""
    parts = [part for word in words(name) if (part := re.sub("[^a-z]", "", word))] or ["p"]
    letters = "".join(parts)
    if len(parts) > 1:
        yield "".join(part[0] for part in parts[:3])
        yield parts[0][0] + parts[-1][:2]
    yield letters[:3]
    yield from (letters[0] + "".join(pair) for pair in combinations(letters[1:], 2))
    yield from (f"{stem}{number}" for stem, number in product([letters[:2]], range(2, 10_000)))
