"""Typed text to lines, without their markup, bullets and struck words."""

import re
import unicodedata
from collections.abc import Iterable

from msgspec import Struct

from rules.core.errors import Refusal
from rules.core.report import PROCLAMATION_LIMIT

MOST_LINES = 5000
LINE_LIMIT = 1000
TEXT_LIMIT = 256 * 1024

_TAG_NAMES = (
    "b|i|u|em|strong|color|colour|size|font|center|centre|left|right|indent|quote|code|spoiler|ispoiler|hide|list|ul|ol"
    "|li|tt|pre|highlight|h[1-6r]|p|br|url|plain|noparse"
)
_TAG = re.compile(rf"\[(/?)({_TAG_NAMES})(?:[= ][^\[\]]{{0,80}})?\]|</?(?:{_TAG_NAMES}) ?/?>", re.IGNORECASE)
_TITLED_SPOILER = re.compile(r"\A\s*\[spoiler=\"?([\w ]{1,30})\"?\]\s*\Z", re.IGNORECASE)
_STRIKE = re.compile(r"~~|[\[<]/?(?:s|strike|del)[\]>]", re.IGNORECASE)
_STRUCK_LETTERS = re.compile("(?:.[\u0335-\u0338])+")
_FENCE = re.compile(r"\A\s*```(?:text|txt|md|markdown|yaml|yml|ini|fix|diff|css|ansi|py|python|js|orders)\s*\Z")
_EMOJI = re.compile(
    r"^\s*<@!?\d{5,20}>|<a?:\w{2,32}:\d{5,20}>|(?<!\S):(?!no_|negative|stop|question)[a-z_]{3,32}:(?!\S)"
)
_EMPHASIS = re.compile(r"\|\||[*_`]")
_BULLET = re.compile(
    r"""\s*(?:
        (?P<number>\#\d{1,3}[.):]?\s | \d{1,3}\ ?(?:[.)](?!\d)\)?|[:\-–—]\s) | \(\d{1,3}\) | \[\d{1,3}\]
        | (?:\d{1,2}(?:st|nd|rd|th))[:,.)]\s | \d\u20e3)
      | [a-hA-F]\)\s | \([a-h]\)\s | [a-f]\.\s | (?:i{1,3}|iv|vi{0,3})[.)]\s | \[[ xX✓]?\]
      | (?P<heading>\#+) | -(?!\d+\ \w+$) | [–—+•·‣◦⁃∙>»›→⇒=] | /(?:order\s+(?:text:)?)?(?!/) | !(?=\w)
    )""",
    re.VERBOSE,
)
_NEXT_NUMBER = re.compile(r"(?<=[\s,;])\d{1,3}(?:\)|\.(?=\s+[^\W\d]))")
_SPEECH = re.compile(
    r"(?<![^\W_])(?:say|proclaim|announce|proclamation(?=[*_]{0,3}:))"
    r"(?P<shut>(?::|\*{1,3}|_{1,2}|`|\[/\w{1,9}\]){0,4})(?:\s+|(?<=:)|(?=[\"“])|\Z)",
    re.IGNORECASE,
)
_BEFORE_SPEECH = re.compile(
    r"(?:\A|(?P<joint>[;.!|]|,|\band|\bthen))\s*(?:(?:and|then|also|please|i|we|will|i['’]ll)\s+){0,3}\Z", re.IGNORECASE
)
_PRAYER = re.compile(r"(?:a|my|the) (?:grand )?prayer(?: to \w+)?\W*", re.IGNORECASE)
_TO_ALL = re.compile(r"(?:publicly|to (?:all|everyone|the \w+)): +", re.IGNORECASE)
_ESTIMATE = re.compile(r"(?:\d+|one|two|three|four|five)\b", re.IGNORECASE)
_WRAPPER = re.compile(r"\*{1,3}(?!\s)|_{1,2}|`{1,3}|\|\||\[(\w{1,9})(?:=[^\]]{0,80})?\]")
_LONGEST_RUN = 20
"""In lines, of a proclamation in quotation marks or of struck text."""


class Line(Struct, frozen=True):
    number: int
    raw: str
    """As typed, to show back."""
    text: str = ""
    """What is left to read as orders."""
    speech: str | None = None
    """The text after `say`, untouched."""
    passed: tuple[str, ...] = ()
    """Struck words and remarks that were taken out."""
    styled: bool = False
    """Set as a heading would be: after `#`, or all in bold."""
    indent: int = 0
    """A bullet counts as one more."""
    fault: str = ""


def may_proclaim(raw: str) -> bool:
    """Whether the line may hold a proclamation, whose text is never tidied."""
    return bool(_SPEECH.search(raw))


def raw_lines(text: str, longest: int = LINE_LIMIT) -> list[str]:
    """The lines as they were typed. Raises Refusal for text past a limit."""
    if len(text) > TEXT_LIMIT:
        raise Refusal(f"Orders can be {TEXT_LIMIT // 1024} kB at most. Nothing was read: send less at a time.")
    raws = text.encode(errors="replace").decode().splitlines()  # half a surrogate pair could not be stored
    if len(raws) > MOST_LINES:
        raise Refusal(f"That is {len(raws):,} lines, and the limit is {MOST_LINES:,}. Nothing was read.")
    for number, raw in enumerate(raws, 1):
        if len(raw) > longest:
            _check_length(number, raw)
    return raws


def split(text: str) -> list[Line]:
    """Every line, blank ones too. Raises Refusal for text past a limit."""
    raws = raw_lines(text)
    closed = {tag[2].lower() for tag in _TAG.finditer(text) if tag[1]}
    lines: list[Line] = []
    striking = False
    while len(lines) < len(raws):
        at = len(lines)
        line, runs_on = _line(at + 1, raws[at], closed, striking)
        striking = runs_on and (striking or _closes(raws[at + 1 : at + _LONGEST_RUN]))
        if runs_on and not striking:
            line = Line(
                line.number, line.raw, fault="Text is struck out here, but never ends. Close the mark, or delete it."
            )
        more = _rest_of_speech(line.speech, raws[at + 1 : at + _LONGEST_RUN]) if line.speech else []
        if more:
            speech = " ".join(filter(None, [line.speech, *map(str.strip, more)]))
            line = Line(line.number, line.raw, line.text, speech, line.passed)
        lines += [line, *(Line(at + 2 + offset, "") for offset in range(len(more)))]
    return lines


def _check_length(number: int, raw: str) -> None:
    """A proclamation may use its whole limit, so the few characters that introduce one are not counted."""
    head = _SPEECH.search(raw, 0, 40)
    length, what, limit = len(raw), "a line", LINE_LIMIT
    if head and not _unbulleted(_unmarked(raw[: head.start()], set()))[0]:
        length, what, limit = len(raw) - head.end(), "a proclamation", PROCLAMATION_LIMIT
    if length > limit:
        raise Refusal(
            f"Line {number} has {length:,} characters, and the limit for {what} is {limit:,}. "
            "Nothing was read: shorten it and send it all again."
        )


def _line(number: int, raw: str, closed: set[str], striking: bool) -> tuple[Line, bool]:
    orders, speech = (raw, None) if striking else _speech(raw, closed)
    kept, passed, striking_on = _unstruck(orders, striking)
    text, marks = _unbulleted(_unmarked(kept, closed))
    if "number" in marks:
        # This is how a draft is printed: its number, the order, then the bot's own remark.
        text, _, remark = text.partition(" · ")
        passed += [remark] if remark else []
        text = _NEXT_NUMBER.sub(";", text) if "(" not in text else text
    bare = raw.strip()
    styled = "heading" in marks or bool(
        re.fullmatch(r"[^\w*]{0,8}\*\*[^*]+\*\*[^\w*]{0,8}|__.+__|\[[bu]\].+\[/[bu]\]|[=-]{2}.+[=-]{2}", bare)
    )
    indent = len(raw) - len(raw.lstrip()) + bare.startswith(("- ", "* ", "• "))
    return Line(number, bare, text, speech, tuple(passed), styled, indent), striking_on


def _speech(raw: str, closed: set[str]) -> tuple[str, str | None]:
    """The orders before a proclamation, and the proclamation."""
    head = _SPEECH.search(raw)
    if head is None:
        return raw, None
    before, speech = raw[: head.start()], raw[head.end() :].strip()
    kept, _, striking = _unstruck(before, False)
    text = _unbulleted(_unmarked(kept, closed))[0]
    lead = _BEFORE_SPEECH.search(text + " ")
    if striking or lead is None or _PRAYER.fullmatch(speech) or text.count("(") > text.count(")"):
        return raw, None
    if lead["joint"] == "," and _ESTIMATE.match(speech):  # "move some armies, say 2" must not be made public
        return raw, None
    if text.lower() in ("i", "we") and not (head["shut"] or speech.startswith(('"', "“"))):  # "I say we attack"
        return raw, None
    speech = speech[to_all.end() :] if (to_all := _TO_ALL.match(speech)) else speech
    opened = list(_WRAPPER.finditer(before)) if not text and head["shut"] in ("", ":") else []
    for wrapper in opened:
        shut = f"[/{wrapper[1]}]" if wrapper[1] else wrapper[0]
        if before.count(shut) == (0 if wrapper[1] else 1) and speech.lower().endswith(shut.lower()):
            speech = speech[: -len(shut)].rstrip()
    return before, speech


def _rest_of_speech(speech: str, following: list[str]) -> list[str]:
    """The further lines of a proclamation whose quotation marks close on a later one."""
    if speech[0] not in '"“' or re.search('["“”]', speech[1:]):
        return []
    for count, raw in enumerate(following, 1):
        if _speech(raw, set())[1] is not None:
            break
        if marks := re.findall('["“”]', raw):
            return following[:count] if len(marks) == 1 and raw.rstrip(" .!").endswith(('"', "”")) else []
    return []


def _closes(following: Iterable[str]) -> bool:
    """Whether a later line ends the striking that this one began."""
    return next((count % 2 == 1 for raw in following if (count := len(_STRIKE.findall(raw)))), False)


def _unstruck(raw: str, striking: bool) -> tuple[str, list[str], bool]:
    """What is kept, what is struck, and whether the striking runs on into the next line."""
    if re.fullmatch(r"\s*~{3,}\s*", raw):
        return "", [], striking
    kept: list[str] = []
    struck: list[str] = []
    start = 0
    for mark in [*_STRIKE.finditer(raw), None]:
        (struck if striking else kept).append(raw[start : mark.start() if mark else None])
        if mark:
            start, striking = mark.end(), (not striking if mark[0] == "~~" else "/" not in mark[0])
    text = " ".join(kept)
    struck += [letters[::2] for letters in _STRUCK_LETTERS.findall(text)]
    return _STRUCK_LETTERS.sub(" ", text), [part.strip() for part in struck if part.strip()], striking


def _unmarked(text: str, closed: set[str]) -> str:
    def tag(found: re.Match[str]) -> str:
        # `[B]` in the middle of a line, never closed, is more likely a place in brackets.
        doubtful = found[2] and len(found[2]) <= 2 and found.start() and found[2].lower() not in closed
        return found[0] if doubtful and found[2].lower() != "li" else " "

    text = _TITLED_SPOILER.sub(r"\1:", text)
    text = _FENCE.sub("", plain(text)).replace("\\", "").replace("[*]", " ")
    return _EMPHASIS.sub(" ", _TAG.sub(tag, _EMOJI.sub(" ", text)))


def plain(text: str) -> str:
    """The text without invisible characters, and with one form of each letter, digit and space."""
    if text.isascii() and text.isprintable():
        return text
    text = unicodedata.normalize("NFKC", text.replace("´", "'"))
    return "".join(
        " " if char.isspace() else char
        for char in text
        if char.isspace() or (unicodedata.category(char) not in ("Cf", "Cc", "Cs") and char not in "\ufe0e\ufe0f")
    )


def _unbulleted(text: str) -> tuple[str, set[str]]:
    marks: set[str] = set()
    start = 0
    while (bullet := _BULLET.match(text, start)) and not (bullet.lastgroup == "number" and "number" in marks):
        marks.add(bullet.lastgroup or "")
        start = bullet.end()
    return text[start:].strip(), marks
