"""The front end of every game: takes a whole message apart into headings, asides and orders."""

import re
from collections.abc import Collection, Sequence
from typing import Generic, Protocol, TypeVar

from rules.core.draft import Refused
from rules.core.errors import Refusal
from rules.core.names import Fit, fold
from rules.core.prose import listed, quoted
from rules.core.typed.english import CONDITIONAL, DEFERRED
from rules.core.typed.lines import Line
from rules.core.typed.sentences import is_label, substance, veto, without_asides
from rules.core.typed.tokens import AND, COLON, DASH, LABEL, UNKNOWN, VERB, VETO, Token, span

OrderT_co = TypeVar("OrderT_co", covariant=True)
OrderT = TypeVar("OrderT")

_TURN = re.compile(r"\b(?:turn ?|t)(\d{1,4})\b(?=\W*$|\W*orders\b| ?[:\-–—])", re.IGNORECASE)
_ENDS_IN_COLON = re.compile(r":[\s\-–—=]*(?:\([^()]*\))?$")
_LEADS_ON = re.compile(r"(?:…|\.\.|\bthen)\s*$", re.IGNORECASE)


class LineReader(Protocol[OrderT_co]):
    """A game's part in reading a message, as `rules.core.orders.reader.Reader` documents it."""

    turn: int | None
    prices: Collection[str]
    weighty: Collection[str]

    def lines(self) -> list[Line]: ...

    def tokens(self, text: str) -> list[Token]: ...

    def is_heading(self, said: Sequence[Token], below: Sequence[Token]) -> bool: ...

    def stands_alone(self, verb: Token) -> bool: ...

    def speech(self, line: Line) -> OrderT_co: ...

    def orders(
        self, line: Line, tokens: Sequence[Token], heading: Sequence[Token], asides: Sequence[Sequence[Token]]
    ) -> Sequence[OrderT_co | Refused | str]: ...


class Message(Generic[OrderT]):
    """Every line of the text ends up in `orders`, `refused` or `notes`. Raises Refusal for text past a limit."""

    def __init__(self, reader: LineReader[OrderT]) -> None:
        self.orders: list[OrderT] = []
        self.refused: list[Refused] = []
        self.notes: list[str] = []
        self._reader = reader
        self._heading: Sequence[Token] = ()
        self._bar = ""
        """Why nothing is read under the present heading."""
        self._governed = False
        self._vetoed: tuple[Line, str] | None = None
        self._marks: list[int] = []
        lines = reader.lines()
        tokens = {text: reader.tokens(text) for text in {line.text for line in lines}}
        self._dated = len({int(found[1]) for line in lines if (found := _TURN.search(line.text))}) > 1
        following: dict[int, list[Token]] = {}
        after: list[Token] = []
        for line in reversed(lines):
            following[line.number] = after
            after = substance(tokens[line.text]) or after
        for line in lines:
            try:
                self._read(line, tokens[line.text], following[line.number])
            except Refusal as refusal:
                self.refused.append(Refused(line.raw, str(refusal), line.number))
        if self._marks:
            numbers = [*map(str, self._marks[:8]), *(["others"] if len(self._marks) > 8 else [])]
            self.notes.append(
                f"Passed over bare formatting on line{'s' * (len(numbers) > 1)} {listed(numbers, 'and')}."
            )

    def _read(self, line: Line, tokens: list[Token], following: list[Token]) -> None:
        if not line.raw:
            self._vetoed = None
            if self._governed:
                self._head((), self._bar if DEFERRED in self._bar else "")
            return
        if line.fault:
            raise Refusal(line.fault)
        if line.raw.startswith(("//", "-#")):
            self.notes.append(f"Passed over the remark {quoted(line.raw)}.")
            return
        if fold(line.raw) == "help":
            raise Refusal("That is not an order. /help lists the commands, and /rules explains the game.")
        self.notes += [f"Passed over {quoted(text)}." for text in line.passed]
        self._refuse_vetoed(line, tokens)
        tokens, asides = without_asides(line.text, tokens, prices=self._reader.prices, weighty=self._reader.weighty)
        self.notes += [f"Passed over the remark {quoted(span(line.text, aside))}." for aside in asides]
        if line.speech is None and self._passes(line, tokens, following, told=bool(asides or line.passed)):
            return
        heading, tokens = self._own_heading(line, tokens)
        self._governed = True
        if self._bar:
            raise Refusal(self._bar)
        self._orders(line, tokens, heading, asides)

    def _orders(
        self, line: Line, tokens: list[Token], heading: Sequence[Token] | None, asides: list[list[Token]]
    ) -> None:
        said = substance(tokens)
        if said and said[0].kind == VERB and self._heading and self._heading[0].kind == VERB:
            self._heading = self._heading if self._heading[0].value == said[0].value else ()
        for outcome in self._reader.orders(line, tokens, self._heading if heading is None else heading, asides):
            if isinstance(outcome, Refused):
                self.refused.append(outcome)
            elif isinstance(outcome, str):
                self.notes.append(outcome)
            else:
                self.orders.append(outcome)
        if line.speech is not None:
            self.orders.append(self._reader.speech(line))
            rest = line.speech.partition(";")[2].split()[:1]
            if rest and any(token.kind == VERB for token in self._reader.tokens(rest[0])):
                self.notes.append(
                    f"All of line {line.number} after say will be made public, and none of it is an order."
                )

    def _refuse_vetoed(self, line: Line, tokens: list[Token]) -> None:
        """A condition reaches the lines that it leads on to, and those that are indented under it."""
        above = self._vetoed
        goes_on = bool(tokens) and (tokens[0].kind, tokens[0].value) == (AND, "then")
        if above and (line.indent > above[0].indent or goes_on):
            raise Refusal(_under(*above))
        reason = veto(tokens)
        self._vetoed = (line, reason) if reason and reason in (CONDITIONAL, DEFERRED) else None
        if reason is None:
            return
        dangling = tokens[0].kind == VETO and line.text.endswith(",") and line.text.count(",") == 1
        titled = line.styled and len(tokens) < 5
        if line.text.endswith(":") or (self._vetoed and (dangling or titled or _LEADS_ON.search(line.text))):
            self._head((), _under(line, reason))
        raise Refusal(reason)

    def _passes(self, line: Line, tokens: list[Token], following: list[Token], *, told: bool) -> bool:
        """Whether the line holds no order: it is a heading, a greeting or bare formatting."""
        said = substance(tokens)
        colon = bool(_ENDS_IN_COLON.search(line.text))
        below = following if colon else []
        if not said and not any(token.text[0].isalpha() for token in tokens):
            self._marks += [] if told else [line.number]
            return True
        if not said:
            if colon:
                self._head(())
        elif self._reader.is_heading(said, below) and self._set_as_heading(line, said, following, colon):
            self._head(said, self._bar)
        elif is_label(said) or ((colon or line.styled) and all(map(_wordy, said))):
            lasting = self._bar if DEFERRED in self._bar and not _TURN.search(line.text) else ""
            self._head((), self._other_turn(line.text) or lasting)
        else:
            return False
        ready = " To end your turn, use /ready." if fold(line.text) in ("ready", "done", "end turn") else ""
        self.notes.append(f"Passed over {quoted(line.text)}, which is not an order.{ready}")
        return True

    def _set_as_heading(self, line: Line, said: list[Token], following: list[Token], colon: bool) -> bool:
        if colon or said[0].kind != VERB:
            return colon or (line.styled and bool(following))
        if self._reader.stands_alone(said[0]) or not following:
            return False
        return following[0].kind != VERB or following[0].value == said[0].value or said[0].fit is Fit.PLURAL

    def _own_heading(self, line: Line, tokens: list[Token]) -> tuple[Sequence[Token] | None, list[Token]]:
        """A heading on the line itself, as in `Build: keep in Heor`, and the tokens after it."""
        heading: Sequence[Token] | None = None
        start = 0
        for index, token in enumerate(tokens[:12]):
            if token.kind not in (COLON, DASH) or not (said := substance(tokens[start:index])):
                continue
            if is_label(said):
                if _TURN.search(line.text[: token.end]):
                    self._head((), self._other_turn(line.text[: token.end]))
                heading, start = (), index + 1
            elif token.kind == COLON and self._reader.is_heading(said, ()) and substance(tokens[index:]):
                heading, start = [*(heading or ()), *said], index + 1
        return heading, tokens[start:]

    def _other_turn(self, label: str) -> str:
        """A text that is laid out turn by turn is read for this turn only."""
        found = _TURN.search(label) if self._dated else None
        if found and int(found[1]) != self._reader.turn:
            now = f", and it is turn {self._reader.turn}" if self._reader.turn else ""
            return f"This stands under turn {found[1]}{now}. {DEFERRED}"
        return ""

    def _head(self, heading: Sequence[Token], bar: str = "") -> None:
        self._heading, self._bar, self._governed = heading, bar, False


def _under(line: Line, reason: str) -> str:
    return f"This stands under {quoted(line.text)}. {reason}"


def _wordy(token: Token) -> bool:
    return token.kind in (UNKNOWN, LABEL) or (token.fit > Fit.PLURAL and token.kind != VERB)
