"""The front end of every game: decides what each part of a whole message is, and reads only orders as orders."""

import re
from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Generic, NamedTuple, Protocol, TypeVar

from msgspec.structs import replace

from rules.core.draft import Refused
from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.prose import quoted
from rules.core.typed import sections, speech, story
from rules.core.typed.blocks import Block
from rules.core.typed.changes import Change, joined
from rules.core.typed.doubt import Doubt, Manner
from rules.core.typed.english import CONDITIONAL, DEFERRED
from rules.core.typed.headings import HeadingReader, Headings, OtherTurn
from rules.core.typed.lines import Line, plain
from rules.core.typed.parts import Kind, Part, bare_parts, parts_of, qualifies
from rules.core.typed.passed import PassedOver
from rules.core.typed.prices import without_prices
from rules.core.typed.quotations import Aside
from rules.core.typed.sentences import is_label, substance, veto, without_asides
from rules.core.typed.tokens import VERB, Token, span

OrderT = TypeVar("OrderT")

_QUOTED_ONLY = "That is a quotation, so it was not read. To give those orders, send them without the quote marks."
_HEDGE = re.compile(r"\b(?:if|unless|when|provided|assuming|case|long as|next|later|last)\b|^(?:once|should)\b", re.I)
_LEADS_ON = (":", ",", "…", "..", " then")


class LineReader(HeadingReader, Protocol[OrderT]):
    """A game's part in reading a message, as `rules.core.orders.reader.Reader` documents it."""

    text: str
    sender: str

    prices: Collection[str]
    weighty: Collection[str]
    verbs: Collection[str]

    def lines(self) -> list[Line]: ...

    def tokens(self, text: str) -> list[Token]: ...

    def words(self, text: str) -> list[Token]: ...

    def speech(self, line: Line) -> OrderT: ...

    def doubted(self, order: OrderT, doubt: Doubt) -> OrderT: ...

    def orders(
        self, line: Line, tokens: Sequence[Token], heading: Sequence[Token], asides: Sequence[Sequence[Token]]
    ) -> Sequence[OrderT | Refused | str]: ...


class _Below(NamedTuple):
    """The next line that says anything."""

    indent: int = 0
    said: Sequence[Token] = ()


class Message(Generic[OrderT]):
    """Each line ends up in `orders`, `changes`, `refused` or `notes`. Raises Refusal for text past a limit.

    `set_aside` holds the lines that `quotations.set_aside` took out of `raws` before the reader was given them.
    Unless `changing`, no sentence is taken for a change to the draft. Lines that are `bidden` hold no story.
    """

    def __init__(
        self,
        reader: LineReader[OrderT],
        raws: Sequence[str] = (),
        set_aside: Mapping[int, Aside] = MappingProxyType({}),
        *,
        changing: bool = True,
        bidden: Collection[int] = (),
    ) -> None:
        self._bidden = bidden
        self.orders: list[OrderT] = []
        self.changes: list[tuple[int, Change]] = []
        """Each with the number of orders that come before it."""
        self.refused: list[Refused] = []
        self.notes: list[str] = []
        self.ready = False
        self._reader, self._verbs = reader, reader.verbs if changing else None
        self.passed = PassedOver()
        self.open_lines: list[Line] = []
        """Those that no mark, heading or block shows to be something other than orders."""
        self._held: set[int] = set()
        """The lines that a block holds, or a condition above them."""
        self._titles: list[str] = []
        """Notes on plain headings such as `Orders:`, which are worth giving only if nothing was ordered."""
        quotations = sorted(number for number, kind in set_aside.items() if kind is Aside.QUOTATION)
        self._held_back = [Refused(f"Line {number}", _QUOTED_ONLY, number) for number in quotations[:1]]
        """Refusals for what may be orders and was passed over. They are given if nothing else was ordered."""
        for number, kind in set_aside.items():
            self.passed.add(kind, number, raws[number - 1] if kind is Aside.STORY else "")
        lines = [line for line in reader.lines() if line.raw or line.number not in set_aside]
        if any("?" in line.text or line.text.endswith(".") for line in lines):
            self._held_back = []  # the quotation is being talked about
        self._read(lines)
        if self._held_back and not (self.orders or self.changes or self.refused):
            self.refused = self._held_back
            self.passed.forget(Aside.QUOTATION, Aside.OTHER_TURN)
        self.notes += self.passed.notes() + ([] if self.orders or self.changes else self._titles)
        self.story = self.passed.story

    def _read(self, lines: list[Line]) -> None:
        reader = self._reader
        tokens = {text: reader.tokens(text) for text in dict.fromkeys(line.text for line in lines)}
        parts = {text: parts_of(text, said, reader.prices, self._verbs) for text, said in tokens.items()}
        for text in (line.text for line in lines if line.number in self._bidden):
            parts[text] = bare_parts(text, tokens[text], reader.verbs)
        filled = [(line, tokens[line.text]) for line in lines if line.text or line.speech is not None]
        signed = sections.signature(filled, reader.text.splitlines())
        signed |= {
            line.number for line, _ in filled[1:] if line.speech is None and fold(line.text) == fold(reader.sender)
        }
        heads = filled[:1] if len(filled) > 1 else []
        signed |= {
            line.number
            for line, said in heads
            if line.speech is None
            and not story.commands(said)
            and sections.is_byline(line.text, said, reader.sender, reader.date)
        }
        signed -= set(self._bidden)
        body = [line for line, _ in filled if line.number not in signed]
        if len(body) == 1 and _is_terse(text := body[0].text) and [each.kind for each in parts[text]] == [Aside.STORY]:
            parts[text] = [Part(Kind.ORDERS, tokens[text])]  # alone, a few words are more likely an attempt at an order
        self._manner, self._headings, self._block = Manner(body, parts), Headings(reader, lines), Block(lines)
        self._other_dates = sections.of_other_dates(lines, reader.date)
        following: dict[int, _Below] = {}
        below = _Below()
        for line in reversed(lines):
            following[line.number] = below
            below = _Below(line.indent, said) if (said := substance(tokens[line.text])) else below
        for line in lines:
            try:
                if line.number in signed and parts[line.text][0].kind is not Kind.READY:
                    self.passed.add(Aside.SIGNATURE, line.number, line.raw)
                elif not self._is_no_order(line, tokens[line.text], following[line.number]):
                    self._held.add(line.number if self._headings.hang_over(line, tokens[line.text]) else 0)
                    try:
                        self._line(line, tokens[line.text], parts[line.text], following[line.number])
                    finally:
                        self.open_lines += [line] * self._is_open(line, following[line.number])
            except OtherTurn as refusal:
                self.passed.add(Aside.OTHER_TURN, line.number, line.text)
                self._held_back.append(Refused(line.raw, str(refusal), line.number))
            except Refusal as refusal:
                self.refused.append(Refused(line.raw, str(refusal), line.number))

    @property
    def tallied(self) -> bool:
        return self._manner.tallied

    def keeps_orders_apart_from(self, number: int) -> bool:
        """Whether the message has lines of nothing but orders, and none of them is next to this one."""
        return bool(self._manner.apart - {number}) and self._manner.apart.isdisjoint((number - 1, number + 1))

    def _is_open(self, line: Line, below: _Below) -> bool:
        marked = sections.is_commented(line) or (sections.is_set_apart(line) and "OOC" not in line.raw)
        heads = (line.text.endswith(_LEADS_ON) and not re.search("[.,] ", line.text)) or (
            self._headings.hedging and below.indent > line.indent
        )
        blocked = (
            self._block.headed
            or line.number in self._held
            or self._block.precedes_orders(line)
            or self._headings.barred
            or heads
        )
        return bool(line.text) and line.speech is None and not (marked or line.passed or blocked)

    def _is_no_order(self, line: Line, tokens: list[Token], below: _Below) -> bool:
        """Whether the whole line is blank, a comment, or the beginning of a block. It is then accounted for."""
        if not line.raw:
            self._headings.blank_line()
            self._block.blank_line()
            return True
        if line.fault:
            raise Refusal(line.fault)
        if fold(line.raw) == "help":
            raise Refusal("That is not an order. /help lists the commands, and /rules explains the game.")
        if line.raw.startswith(("//", "-#")):
            self.notes.append(f"Passed over the remark {quoted(line.raw)}.")
            return True
        self.notes += [f"Passed over {quoted(text)}." for text in line.passed]
        kind = self._opens_block(line, tokens) if line.speech is None else None
        if kind is None and self._manner.plain and sections.is_commented(line):
            titles = line.raw.startswith("#") and line.speech is None
            kind = None if titles and self._headings.may_be_one(line, substance(tokens), below.said) else Aside.COMMENT
        if kind:
            self.passed.add(kind, line.number, line.text or line.raw)
        return kind is not None

    def _opens_block(self, line: Line, tokens: list[Token]) -> Aside | None:
        """What the line is, if it is a heading such as `Status`, or has such a label."""
        kind, more = sections.section_of(line.text) or (None, True)
        if kind and not more:
            self._block.open(kind)
            self._headings.clear()
            return Aside.COMMENT if kind is Aside.STORY else kind
        if line.number in self._other_dates:
            return Aside.OTHER_TURN
        if sections.is_blank_field(line.text):
            return Aside.ACCOUNTS
        if sections.is_field(line.text, tokens):
            self._block.open(Aside.ACCOUNTS, headed=False)
            return Aside.ACCOUNTS
        return None if kind is Aside.COMMENT and not self._manner.plain else kind

    def _line(self, line: Line, tokens: list[Token], parts: list[Part], below: _Below) -> None:
        if line.passed or any(part.kind is Kind.READY for part in parts):
            parts = [part._replace(kind=Aside.COMMENT) if _is_idle(part) else part for part in parts]
        storied = any(part.kind is Aside.STORY for part in parts)
        if storied and _governs(line, tokens, parts, below):
            parts = [Part(Kind.ORDERS, tokens)]
        doubt = self._manner.of_line(line, parts)
        for part in parts:
            self._part(line, part, doubt, below, whole=len(parts) == 1)
        if line.speech is not None:
            self._speech(line, Doubt.MUCH if storied else doubt)

    def _part(self, line: Line, part: Part, doubt: Doubt, below: _Below, *, whole: bool) -> None:
        kind, tokens = part.kind, list(part.tokens)
        words = line.raw if whole and line.speech is None else span(line.text, tokens) if tokens else ""
        if isinstance(kind, Aside):
            self._block.fill()
            private = kind is Aside.STORY and self._block.kind is Aside.COMMENT
            self.passed.add(Aside.COMMENT if private else kind, line.number, words)
            self._held_back += [Refused(words, DEFERRED, line.number)] * (kind is Aside.OTHER_TURN)
            if line.text.endswith(":"):
                self._headings.clear()
        elif kind is Kind.READY:
            self.ready = not sections.is_commented(line)
        elif isinstance(kind, Change) and doubt is Doubt.MUCH:
            self.passed.add(Aside.STORY, line.number, words)
        elif isinstance(kind, Change):
            self._headings.require_open(line, ())
            change = replace(kind, text=span(line.text, tokens), line=line.number, among_story=bool(doubt))
            place = len(self.orders)
            follows = bool(self.changes) and self.changes[-1][0] == place
            self.changes += [(place, each) for each in (joined(self.changes.pop()[1], change) if follows else [change])]
        else:
            shown = line if whole else replace(line, raw=words)
            self._in_context(shown, tokens, self._manner.of_part(part, doubt), below.said if whole else ())

    def _in_context(self, line: Line, tokens: list[Token], doubt: Doubt, below: Sequence[Token]) -> None:
        """Reads words that may be orders, unless the block that they stand in holds them."""
        if self._block.kind and self._headings.ends_section(line, substance(tokens)):
            self._block.open(None)
        kind = self._block.kind or Aside.STORY
        within = self._block.doubt(line, tokens) if substance(tokens) else Doubt.NONE
        doubt = Doubt.MUCH if within is None else max(doubt, within)
        if doubt is Doubt.MUCH and substance(tokens) and not is_label(tokens):
            self.passed.add(kind, line.number, line.raw)
            self._held.add(line.number if within is not Doubt.NONE else 0)
            if within is None or veto(tokens):
                return
        self._orders(line, tokens, doubt, below)

    def _orders(self, line: Line, tokens: list[Token], doubt: Doubt, below: Sequence[Token]) -> None:
        reader = self._reader
        priced, tokens = tokens, without_prices(line.text, tokens, tallied=self._manner.tallied)
        self._headings.require_open(line, tokens)
        if len(tokens) < len(priced):
            self.passed.add(
                Aside.ACCOUNTS, line.number, span(line.text, [each for each in priced if each not in tokens])
            )
        tokens, asides = without_asides(line.text, tokens, prices=reader.prices, weighty=reader.weighty)
        self.notes += [f"Passed over the remark {quoted(span(line.text, aside))}." for aside in asides]
        if line.speech is None and self._passes(line, tokens, below, told=bool(asides or line.passed)):
            return
        heading, tokens = self._headings.over(line, tokens)
        for outcome in reader.orders(line, tokens, heading, asides):
            if isinstance(outcome, str):
                self.notes.append(outcome)
            elif not isinstance(outcome, Refused):
                self.orders.append(reader.doubted(outcome, doubt))
                self.ready = False  # only a last word counts
            elif doubt is Doubt.SOME and self._manner.apart and line.text.endswith("!"):
                self.passed.add(Aside.STORY, line.number, outcome.line)
            elif doubt is not Doubt.MUCH:
                self.refused.append(outcome)

    def _passes(self, line: Line, tokens: list[Token], below: Sequence[Token], *, told: bool) -> bool:
        """Whether the line holds no order: it is a heading, a greeting or bare formatting."""
        if not substance(tokens) and not any(token.text[0].isalpha() for token in tokens):
            if not told:
                self.passed.formatting.append(line.number)
                self._block.blank_line()
            return True
        if not self._headings.take(line, tokens, below):
            return False
        notes = self.notes if story.foreign(tokens) else self._titles
        notes.append(f"Passed over {quoted(span(line.text, tokens))}, which is not an order.")
        return True

    def _speech(self, line: Line, doubt: Doubt) -> None:
        reader, whole = self._reader, line.speech or ""
        self._headings.require_open(line, ())
        public, orders, sure = speech.parted(whole, reader.words)
        said = reader.speech(replace(line, speech=public))
        if not sure:
            why = f"Is {quoted(orders)} a secret order, or part of what you say in public?"
            self.refused.append(Refused(line.raw, why, line.number, (f"{orders}; say {public}", f'say "{whole}"')))
            return
        self.orders.append(reader.doubted(said, Doubt.MUCH if speech.is_idiom(line.raw) else doubt))
        if orders:
            self.notes.append(f"Only {quoted(public)} will be made public.")
            rest = Line(line.number, text := plain(orders), text)
            parts = parts_of(text, reader.tokens(text), reader.prices, self._verbs)
            for part in parts:
                self._part(rest, part, max(doubt, Doubt.SOME), _Below(), whole=len(parts) == 1)


def _is_idle(part: Part) -> bool:
    """Whether it is a mere remark, as `Looks good` is before `ready`, or `too risky` after struck words."""
    said = substance(part.tokens)
    definite = story.names(said, loosely=True) or any(each.kind == VERB or not each.text[0].isalpha() for each in said)
    return part.kind is Kind.ORDERS and bool(said) and not (definite or veto(said) or is_label(said))


def _is_terse(text: str) -> bool:
    return len(text.split()) <= 5 and text[-1:].isalnum()


def _governs(line: Line, tokens: Sequence[Token], parts: Sequence[Part], below: _Below) -> bool:
    """Whether story is a condition on orders: those that it leads on to, or those before it on its line."""
    if not (Headings.hedges(tokens) and _HEDGE.search(line.text)):
        return False
    if line.text.endswith(_LEADS_ON) or (below.indent > line.indent and not line.text.endswith((".", "!", '"', "”"))):
        return True
    later = [part for part in parts[1:] if part.kind is Aside.STORY and veto(part.tokens[:3]) == CONDITIONAL]
    return parts[0].kind is Kind.ORDERS and any(qualifies(line.text, part) for part in later)
