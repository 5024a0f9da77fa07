"""What the lines above an order say of it: a verb or a place that it shares, a condition, or another turn."""

import re
from collections.abc import Sequence
from typing import Protocol

from rules.core.errors import Refusal
from rules.core.names import Fit
from rules.core.prose import quoted
from rules.core.typed import story
from rules.core.typed.english import CONDITIONAL, DEFERRED
from rules.core.typed.lines import Line
from rules.core.typed.sections import PAST, PRESENT, TURN, heads_other_date
from rules.core.typed.sentences import is_label, substance, veto
from rules.core.typed.tokens import AND, COLON, DASH, LABEL, UNKNOWN, VERB, VETO, Token

_ENDS_IN_COLON = re.compile(r":[\s\-–—=]*(?:\([^()]*\))?$")
_LEADS_ON = re.compile(r"(?:…|\.\.|\bthen)\s*$", re.IGNORECASE)


class OtherTurn(Refusal):
    """The line is about a turn that is not the open one."""


_TOPIC = re.compile(r"(?:moves|movement|purchases|attacks|armies|fleets|stacks|cities|production):?", re.IGNORECASE)
_OWN_ORDERS = re.compile(r"\w+['’]s orders for (?!next|later)[\w ]{1,20}:", re.IGNORECASE)


class HeadingReader(Protocol):
    turn: int | None
    date: str

    def is_heading(self, said: Sequence[Token], below: Sequence[Token]) -> bool: ...

    def stands_alone(self, verb: Token) -> bool: ...


class Headings:
    """The heading in force, as a message is read from the top."""

    def __init__(self, reader: HeadingReader, lines: Sequence[Line]) -> None:
        self._reader = reader
        self._heading: Sequence[Token] = ()
        self._bar = ""
        """Why nothing is read under the present heading."""
        self._past = False
        self._governed = self._ordered = False
        self._vetoed: tuple[Line, str] | None = None
        self._dated = len({int(found[1]) for line in lines if (found := TURN.search(line.text))}) > 1

    @staticmethod
    def hedges(tokens: Sequence[Token]) -> bool:
        return veto(tokens) in (CONDITIONAL, DEFERRED)

    @property
    def barred(self) -> bool:
        """Whether nothing is read here, for the heading above."""
        return bool(self._bar)

    @property
    def hedging(self) -> bool:
        """Whether the line that was read last sets a condition, or speaks of another turn."""
        return self._vetoed is not None

    def blank_line(self) -> None:
        self._vetoed = None
        if self._governed:
            self.clear()

    def clear(self) -> None:
        """Ends the heading. One for another turn lasts until this turn is named."""
        self._head((), self._bar if DEFERRED in self._bar else "")

    def hang_over(self, line: Line, tokens: Sequence[Token]) -> bool:
        """Whether the line goes on from a condition on the line above."""
        above = self._vetoed[0] if self._vetoed else line
        goes_on = bool(tokens) and (tokens[0].kind, tokens[0].value) == (AND, "then")
        return above.number != line.number and (line.indent > above.indent or goes_on)

    def require_open(self, line: Line, tokens: Sequence[Token]) -> None:
        """Raises Refusal for a line that is no plain order. A condition reaches what it leads on to, or stands over."""
        if self._vetoed and self.hang_over(line, tokens):
            raise _refusal(_under(*self._vetoed))
        if not tokens and self._bar and not line.text.endswith(":"):
            raise _refusal(self._bar)
        reason = None if _is_wh_heading(line, tokens) else veto(tokens)
        reason = reason or (DEFERRED if heads_other_date(line.text, self._reader.date) else None)
        self._vetoed = (line, reason) if reason and self.hedges(tokens) else None
        if reason is None:
            return
        dangling = tokens[0].kind == VETO and line.text.endswith(",") and line.text.count(",") == 1
        bare = all(token.kind in (VETO, LABEL) for token in substance(tokens))
        titled = (line.styled and len(tokens) < 5) or (bare and reason == DEFERRED)
        if line.text.endswith(":") or (self._vetoed and (dangling or titled or _LEADS_ON.search(line.text))):
            self._head((), _under(line, reason))
            self._past = bool(PAST.search(line.text))
        elif reason == DEFERRED and not _is_dated(tokens):
            raise Refusal(reason)
        raise _refusal(reason)

    def may_be_one(self, line: Line, said: Sequence[Token], following: Sequence[Token]) -> bool:
        """Whether a line that is set as a heading has the words of one."""
        if not said or is_label(said) or line.text.endswith(":") or (self.hedges(said) and len(said) < 4):
            return True
        return self._reader.is_heading(said, ()) and self._set_as_heading(line, said, following, colon=False)

    def ends_section(self, line: Line, said: Sequence[Token]) -> bool:
        """Whether the line heads orders, and so ends a block of status or notes."""
        if not said:
            return False
        labelled = said[0].kind == LABEL and bool(re.match(r"(?:\w+ ){0,3}(?:orders?|actions)\b", line.text.lower()))
        titled = line.styled or bool(_ENDS_IN_COLON.search(line.text))
        return labelled or (
            titled and (is_label(said) or self.hedges(said) or (len(said) == 1 and said[0].kind == VERB))
        )

    def take(self, line: Line, tokens: Sequence[Token], following: Sequence[Token]) -> bool:
        """Whether the line is a heading or a greeting. A heading comes into force."""
        said = substance(tokens)
        colon = bool(_ENDS_IN_COLON.search(line.text))
        if not said:
            if colon or (line.styled and PRESENT.search(line.text)):
                self._head(())
        elif self._reader.is_heading(said, following if colon else []) and self._set_as_heading(
            line, said, following, colon
        ):
            self._head(said, self._bar)
        elif is_label(said) or _is_title(line, said, colon):
            self._label(line.text)
        else:
            return False
        return True

    def over(self, line: Line, tokens: list[Token]) -> tuple[Sequence[Token], list[Token]]:
        """The heading for these words, which may begin them, as in `Build: keep in Heor`; and the words after it.

        Raises Refusal if nothing is read here.
        """
        own: Sequence[Token] | None = None
        start = 0
        for index, token in enumerate(tokens[:12]):
            if token.kind not in (COLON, DASH):
                continue
            if not (said := substance(tokens[start:index])):
                if token.kind == COLON and PRESENT.search(line.text[: token.end]):
                    self._head(())
            elif is_label(said):
                if self._bar or TURN.search(line.text[: token.end]):
                    self._label(line.text[: token.end])
                own, start = (), index + 1
            elif token.kind == COLON and self._reader.is_heading(said, ()) and substance(tokens[index:]):
                own, start = [*(own or ()), *said], index + 1
        self._governed = True
        if self._bar:
            raise _refusal(self._bar)
        self._ordered = True
        said = substance(tokens[start:])
        if said and said[0].kind == VERB and self._heading and self._heading[0].kind == VERB:
            self._heading = self._heading if self._heading[0].value == said[0].value else ()
        return self._heading if own is None else own, tokens[start:]

    def _set_as_heading(self, line: Line, said: Sequence[Token], following: Sequence[Token], colon: bool) -> bool:
        if colon or said[0].kind != VERB:
            return colon or (line.styled and bool(following))
        if self._reader.stands_alone(said[0]) or not following:
            return False
        return following[0].kind != VERB or following[0].value == said[0].value or said[0].fit is Fit.PLURAL

    def _label(self, text: str) -> None:
        """A heading with no verb or place. `Economy` does not end `Next turn`, but `New orders` does."""
        present = TURN.search(text) or PRESENT.search(text) or (self._past and "order" in text.lower())
        self._head((), self._other_turn(text) or (self._bar if DEFERRED in self._bar and not present else ""))

    def _other_turn(self, label: str) -> str:
        """A text that is laid out turn by turn is read for this turn only. A lone number at the top may be a slip."""
        found = TURN.search(label) if self._dated or self._ordered else None
        if found and int(found[1]) != self._reader.turn:
            now = f", and it is turn {self._reader.turn}" if self._reader.turn else ""
            self._past = False
            return f"This stands under turn {found[1]}{now}. {DEFERRED}"
        return ""

    def _head(self, heading: Sequence[Token], bar: str = "") -> None:
        self._heading, self._bar, self._governed = heading, bar, False


def _refusal(reason: str) -> Refusal:
    return OtherTurn(reason) if DEFERRED in reason else Refusal(reason)


def _is_dated(tokens: Sequence[Token]) -> bool:
    """Whether the whole line is put off, by words that come before any order of it."""
    return veto(substance(tokens)[:2]) == DEFERRED or not any(
        token.kind == AND or token.text in ".;" for token in tokens[:-1]
    )


def _under(line: Line, reason: str) -> str:
    return f"This stands under {quoted(line.text)}. {reason}"


def _is_title(line: Line, said: Sequence[Token], colon: bool) -> bool:
    """Whether the line names or dates the message, as `The Ashen Court, turn 6` does."""
    if ((colon or line.styled) and all(map(_wordy, said))) or _is_wh_heading(line, said):
        return True
    if (colon or line.styled) and re.fullmatch(r"(?i)(?:(?:my go )?for |in |\w+, )?1\d{3}:?", line.text):
        return True
    if _TOPIC.fullmatch(line.text) or (colon and _OWN_ORDERS.fullmatch(line.text)):
        return True
    if story.commands(said) or story.holds_order(said) or story.has_arrow(said) or len(said) > 16:
        return False
    dated = TURN.search(line.text)
    if dated and dated.end() >= len(line.text.rstrip(":")) - 4 and "," in line.text and line.number <= 2:
        return True
    return (colon or line.styled) and len(story.foreign(said)) >= max(2, len(story.names(said)) + 1)


def _is_wh_heading(line: Line, tokens: Sequence[Token]) -> bool:
    """Whether the line is a heading like `What I do:`, which asks nothing."""
    titled = (line.styled or line.text.endswith(":")) and re.match(r"(?i)what (?:i|we)\b", line.text)
    return (
        bool(titled) and len(tokens) < 8 and not re.search(r"(?i)\b(?:if|might|would|did|next|last|have)\b", line.text)
    )


def _wordy(token: Token) -> bool:
    return token.kind in (UNKNOWN, LABEL) or (token.fit > Fit.PLURAL and token.kind != VERB)
