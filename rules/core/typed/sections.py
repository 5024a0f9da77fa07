"""The headings and marks that say what the lines of a message are for."""

import re
from collections.abc import Sequence
from itertools import pairwise

from rules.core.typed import story
from rules.core.typed.changes import says_ready
from rules.core.typed.lines import Line, plain
from rules.core.typed.quotations import Aside
from rules.core.typed.sentences import substance
from rules.core.typed.tokens import Token

TURN = re.compile(r"\b(?:turn ?|t)(\d{1,4})\b(?=\W*$|\W*orders\b| ?[:\-–—(])", re.IGNORECASE)
PRESENT = re.compile(r"\b(?:new|this|now|current|actual|final|updated|revised|real|today)\b", re.IGNORECASE)
PAST = re.compile(r"\b(?:old|last|previous|earlier)\b", re.IGNORECASE)

_OWNER = r"(?:(?:my|our|current|empire|realm|end of turn|turn \d+|[^\W\d]+['’]s) ){0,2}"
_TITLES = {
    Aside.ACCOUNTS: r"(?:status|state|forces|holdings|assets|inventory|position|situation|summary|report|accounts?"
    r"|accounting|bookkeeping|budget|treasury|finances|ledger|stats|statistics|tally|overview"
    r"|where (?:i|we) stand|\w+ (?:afterwards|after (?:this|the) \w+)|sitrep|resources|recap|possessions"
    r"|territor(?:y|ies)|income|expenses|(?:mana|gold) (?:tally|budget|count))"
    r"(?: (?:report|block|update|check|sheet))?",
    Aside.STORY: r"story|ic|in[ -]character|flavou?r(?: text)?|fluff|lore|rp|role-?play|narrative|prologue|epilogue",
    Aside.COMMENT: r"notes?(?: to (?:my)?self)?|reminders?|thoughts|ideas|options"
    r"|alternatives?|plan [b-d]|backup(?: plan)?|fallback"
    r"|contingenc(?:y|ies)|to-? ?do|long[ -]term(?: plans?)?"
    r"|plans? for (?:later|the future)|strategy",
}
_SECTIONS = {
    kind: re.compile(
        rf"\W*{_OWNER}(?:{title})(?: \([^()]*\)| (?:for|at|after) [\w ]{{1,24}})?\W*?(?:$|(:))", re.IGNORECASE
    )
    for kind, title in _TITLES.items()
}
_LEADS_TO = {
    Aside.COMMENT: re.compile(r"(?!.*\border).{0,50}\b(?:notes?|reference|reminder)\b.{0,30}:", re.IGNORECASE),
    Aside.ACCOUNTS: re.compile(
        r"(?!.*\border).{0,50}\b"
        r"(?:status|records|holdings|(?:i|we|should|will|ll) (?:have|own|hold)|leaves me)\b.{0,30}:",
        re.IGNORECASE,
    ),
}
_FIELD = re.compile(
    r"(?:name|player|warlock|wizard|nation|empire|race|school|deity|god|colou?r|tower|capital|mana|gold|money|food"
    r"|cash|bank|techs|fleets? now|fleet(?=: \d+ [a-z]{3})|areas? \d|off map|treasury|income|upkeep|piety|provinces"
    r"|cities|stacks|manpower|towns|shires"
    r"|areas|territor(?:y|ies)|heroes"
    r"|known|knows"
    r"|current|currently|at (?:war|peace)|allies|enemies|(?:opening|closing|starting))"
    r"(?: \w+)? ?:\s*\S"
    r"|(?:(?:opening|closing|starting) )?(?:mana|gold|money|treasury) \d",
    re.IGNORECASE,
)
_BLANK_FIELD = re.compile(
    r"(?:spells?|purchases|attacks?|searches|builds?|moves?|movement|research|recruitment|diplomacy|land|air|sea)"
    r"[:,\s]+(?:none|nothing|n/a|(?:[\w ]+ \()?(?:unchanged|no changes?)\)?)\.?",
    re.IGNORECASE,
)
_DATE = re.compile(
    r"(?:(?:for|in|by|come|over) (?:the )?)?(january|february|april|may|june|july|august|september|october|november"
    r"|december|spring|summer"
    r"|autumn|winter|1\d{3})\b[^:]{0,20}:",
    re.IGNORECASE,
)
_COMMENTED = re.compile(r"#(?!\d)|;|--(?= \w)|%|rem\b", re.IGNORECASE)
_SET_APART = re.compile(r"""([*_])(?![*_\s])[^*_]+\1[.!]?|["“][^"“”,]+["”]|\(.+\)""")
_RULE = re.compile(r"--|_{8,}|(?:signature|sig):?|\[(?:sig|signature)\].*", re.IGNORECASE)
_SIGN_OFF = re.compile(
    r"(?:all the best|(?:best|kind|warm|many)(?: regards| wishes| thanks)?|regards|cheers|thanks|thank you|sincerely"
    r"|vale|farewell|yours[\w ]{0,20}|signed|ta|br)[,.!]?(?:,? [^\W\d][\w'’ ]{0,30})?"
    r"|sent (?:from|with|via) .{1,60}|get outlook for .{1,20}",
    re.IGNORECASE,
)
_SIGNED = re.compile(r"(?:[—–~]|--?) ?[^\W\d][^\d]{0,60}")


def section_of(text: str) -> tuple[Aside, bool] | None:
    """What a heading such as `Status` or `Notes: …` begins, and whether more follows it on its line."""
    for kind, pattern in _SECTIONS.items():
        if len(text) < 400 and (found := pattern.match(text)) and not says_ready(text):
            return kind, bool(re.search(r"\w", text[found.end() :]))
    return next(((kind, False) for kind, pattern in _LEADS_TO.items() if pattern.fullmatch(text)), None)


def is_field(text: str, tokens: Sequence[Token]) -> bool:
    """Whether the line is one of a status block with no heading, such as `Provinces: Heor, Zeth`."""
    value = [token for token in tokens[1:] if token.start > text.find(":")]
    orders = any(story.is_verb(token) and not token.text.endswith("ing") for token in value)
    return bool(_FIELD.match(text)) and not (orders or story.has_arrow(tokens))


def is_blank_field(text: str) -> bool:
    """Whether the line says that there are no orders of some kind, as `Spells: none` does."""
    return bool(_BLANK_FIELD.fullmatch(text))


def is_byline(text: str, tokens: Sequence[Token], sender: str, date: str) -> bool:
    """Whether the line only says whose orders follow, or for when, as `Ada, Fire, Turn 6` does."""
    marks = "|".join(re.escape(each) for each in (sender, date) if each)
    rest, found = re.subn(rf"(?i)(?<!\w)(?:{marks or '(?!)'})(?:$|(?= ?[,\-–—|/(]))", "", text)
    rest = re.sub(r"(?i)\b(?:turn|month|year) \d+\b", "", rest)
    titled = all(word[0].isupper() for word in re.findall(r"\w+", rest))
    others = [each for each in substance(tokens) if each.text in rest]
    listed = any(one.end + 1 == other.start for one, other in pairwise(others))  # as `Temple Heor` is
    return bool(found) and titled and not (listed or re.search(r"[\d:]", rest) or story.has_arrow(tokens))


def of_other_dates(lines: Sequence[Line], date: str) -> set[int]:
    """The lines that begin with a month, a season or a year other than the open turn's, as `April:` may."""
    dated = {line.number: found[1].lower() for line in lines if (found := _DATE.match(line.text.removesuffix(":")))}
    return {number for number, word in dated.items() if date and word not in date.lower()}


def heads_other_date(text: str, date: str) -> bool:
    """Whether it is such a date by itself, as `In the summer:` may be."""
    found = _DATE.fullmatch(text)
    return found is not None and found[1].lower() not in date.lower() and (bool(date) or text[:3].lower() == "in ")


def is_commented(line: Line) -> bool:
    return bool(_COMMENTED.match(line.raw)) and not line.raw.endswith("--")


def is_set_apart(line: Line) -> bool:
    """Whether the whole line is in italics, quotation marks or brackets."""
    return bool(_SET_APART.fullmatch(line.raw))


def signature(lines: Sequence[tuple[Line, Sequence[Token]]], raws: Sequence[str]) -> set[int]:
    """The numbers of the lines that sign a message, given those of its lines that hold anything."""
    ordering = [line.number for line, tokens in lines if _orders(line, tokens)]
    for number, raw in enumerate(raws, 1):
        if ordering and number > ordering[0] and _RULE.fullmatch(plain(raw).strip()):
            below = [line.number for line, _ in lines if line.number > number]
            if len(below) < 2 or not set(below) <= set(ordering):  # or else it only parts two groups of orders
                return set(range(number, len(raws) + 1))
            break
    found: set[int] = set()
    for line, tokens in lines[1:][-5:]:
        said, bare = substance(tokens), plain(raws[line.number - 1]).strip(" *_")
        if _orders(line, tokens):
            continue
        nameless = not story.names(said) and not any(map(story.is_verb, said))
        if (nameless and _SIGN_OFF.fullmatch(bare)) or (
            line.number - 1 in found and len(said) < (7 if nameless else 2)
        ):
            found.add(line.number)
        elif line is lines[-1][0] and _SIGNED.fullmatch(bare) and (story.foreign(said) or not said):
            bulleted = bare.startswith("- ") and any(raw.lstrip().startswith("- ") for raw in raws[: line.number - 1])
            found |= set() if bulleted or not bare.lstrip("—–~- ")[0].isupper() else {line.number}
    return found


def _orders(line: Line, tokens: Sequence[Token]) -> bool:
    said = substance(tokens)
    if line.speech is not None or story.commands(tokens) or story.has_arrow(tokens):
        return True
    counted = any(char.isdecimal() for char in line.text) and len(story.foreign(said)) <= 2
    return counted or (len(story.names(said)) >= 2 and not story.foreign(said))
