"""The rulebook's syntax, on top of the shared front end: SHIRE headings and `@`. What is not in it goes to `plain`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from rules.core.draft import Reading, Refused
from rules.core.errors import Refusal
from rules.core.names import Names, fold
from rules.core.orders import reader
from rules.core.orders.declaration import OrderType
from rules.core.orders.parser import parse
from rules.core.orders.validator import Meanings, Unresolved, each_order
from rules.core.prose import listed, quoted
from rules.core.typed.changes import says_ready
from rules.core.typed.english import CONDITIONAL, DEFERRED
from rules.core.typed.lexicon import Lexicon
from rules.core.typed.lines import Line
from rules.core.typed.sentences import substance, veto
from rules.core.typed.tokens import AND, COLON, FILLER, PREPOSITIONS, UNKNOWN, VERB, VETO, Term, Token, span
from rules.wizards.geography import region_of
from rules.wizards.language.city import NEEDLESS
from rules.wizards.language.envelope import Envelope, EnvelopeLine, opened, without_comment
from rules.wizards.language.onward import Router
from rules.wizards.language.plain import reading as plain
from rules.wizards.language.plain.vocabulary import ONWARD, english, lexicon_of
from rules.wizards.language.rulebook_orders import TYPES
from rules.wizards.language.scope import Scope, UnitCache
from rules.wizards.language.slots import read_spot
from rules.wizards.language.words import SPOT, UNCLOSED, WORD, after, keyword, lex, without_links
from rules.wizards.plan import Plan
from rules.wizards.terms import Spot

VERBS = {kind.verb.upper(): [each for each in TYPES if each.verb == kind.verb] for kind in TYPES}

_SPELLINGS = {verb: verb for verb in VERBS} | {"ABBREVIATION": "ABBREVIATIONS", "DESCRIPTIONS": "DESCRIPTION"}
_NAMING = ("CONSTRUCT", "HIRE", "NAMEHERO", "NAMESHIP")
"""These may hold a name that the player chose, which keeps every word."""
_SUGGESTIONS = Names({verb: verb for verb in (*VERBS, "SHIRE")}, "order")
_ENGLISH = Lexicon({}, {})
_OPEN_ENDED = (*_NAMING, "EXPLORE")
"""In the rulebook's syntax these end in any word at all, so that fitting it is no proof of being in it."""
_SMALL_WORDS = AND, FILLER, *PREPOSITIONS
_RUN_ON = re.compile(r'"[^"]*"|\b(?!(?:in|at|to|on|for|and|then|shire)\b)\w++ ((?:shire )?\d+,\d+ ?:) ?\w', re.I)
"""A heading straight after an order, as when lines are pasted where no line break is allowed."""
_REMARK = re.compile(r" ?(\([^()]*\)) ?:?")
_MOST_PLAIN = 2000
"""The tokens of one text that are searched as plain English, which costs far more than the rulebook's syntax."""
_TOO_MUCH = "That is more plain English than one message can hold. Send the rest in another."


class _Body(NamedTuple):
    """What stands on a line after its heading."""

    start: int
    tokens: Sequence[Token]
    """With the verb as one token, if they begin with one."""
    repeat: bool


class Reader(reader.Reader[Plan]):
    """A SHIRE heading lasts until the next one, past blank lines and refused ones, so `lines` settles them all."""

    meaningful = ("slaves", "daring", "everywhere", "air", "flying", "tunnelling", "underground")

    def __init__(self, plan: Plan, text: str) -> None:
        super().__init__(plan, text)
        self._notes: list[str] = []
        self._bodies: dict[str, _Body] = {}
        self._under: dict[int, tuple[Spot | None, str, str]] = {}
        """For each line: its shire, why it has none, and its comment."""
        self._heading: Spot | None = None
        self._bar = ""
        self._taken = 0
        self._units: UnitCache = {}
        self._lexed = cache(partial(english, lexicon_of(plan.view)))
        self._plain: set[str] = set()
        """The lines that the front end was given as plain English."""
        self._searched = 0
        self._router = Router(plan.view)
        self._similar_verbs = cache(lambda word: _SUGGESTIONS.suggest(word, 2))

    def lines(self) -> list[Line]:
        envelope = opened(self.text)
        self._note_envelope(envelope)
        lines = []
        for each in envelope.lines:
            try:
                lines += self._late(each) if each.late else self._line(each)
            except Refusal as refusal:
                lines.append(Line(each.number, each.text, fault=str(refusal)))
        return lines

    def _note_envelope(self, envelope: Envelope) -> None:
        if envelope.before:
            self._notes.append("What stands before #WOW ORDERS was passed over.")
        if envelope.turn not in (None, self.turn):
            self._notes.append(f"These orders are headed turn {envelope.turn}. They were read for turn {self.turn}.")
        if envelope.player not in (None, self.plan.view.player):
            self._notes.append(f"These orders are headed player {envelope.player}. They were read as yours.")

    def _late(self, line: EnvelopeLine) -> list[Line]:
        if keyword(after(lex(line.text), "@"), "SHIRE", *VERBS):
            raise Refusal("This stands after #END, so it was not read. Move it above that line.")
        self._notes += ["What stands after #END was passed over."] * bool(line.text)
        return []

    def _line(self, line: EnvelopeLine) -> list[Line]:
        """The line for the front end, or none if it is only a heading."""

        text, number = line.text, line.number
        if not text:
            return [Line(number, "")]
        if "~~" in text.split('"')[0]:
            self._notes.append(f"Line {number} is struck out, so it was passed over.")
            if "SHIRE" in text.upper():
                self._lose_heading(number)
            return []
        tokens = lex(text)
        start, rest = 0, after(tokens, "@")
        repeat = len(rest) < len(tokens)
        if place := self._place_first(text, rest):
            (self._heading, start), self._bar = place, ""
            rest = [token for token in rest if token.start >= start]
        elif keyword(rest, "SHIRE") or (rest and rest[0].kind == SPOT):
            self._lose_heading(number)
            rest = after(rest, "SHIRE")
            self._heading, self._bar = read_spot(rest[:1]), ""
            start, rest = rest[0].end, rest[1:]
            if (remark := _REMARK.match(text, start)) and self._only_describes(remark[1]):
                start, rest = remark.end(), [token for token in rest if token.start >= remark.end()]
        if self._runs_on(text, start):
            self._lose_heading(number)
            raise Refusal("Two shires' orders run together here. Give each a line, or in /order put ; between them.")
        repeat, rest = repeat or keyword(rest, "@"), _with_verb(after(rest, "@"))
        if rest and self._goes_on(line, rest):
            more, comment = without_comment(line.comment)
            return self._line(replace(line, text=f"{text.rstrip('.')}. {more}", comment=comment))
        if start and (not rest or self._only_describes(text[start:])):
            return []
        if rest and rest[0].kind != VERB and self._is_bad_heading(rest):
            self._lose_heading(number)
        self._bodies[text], self._under[number] = _Body(start, rest, repeat), (self._heading, self._bar, line.comment)
        return [Line(number, text, text, styled=line.styled)]

    def _runs_on(self, text: str, start: int) -> bool:
        headings = (found.start(1) for found in _RUN_ON.finditer(text, start) if found[1])
        return any(plain.has_verb(self._lexed(text[:at], start)) for at in headings)

    def _goes_on(self, line: EnvelopeLine, tokens: Sequence[Token]) -> bool:
        """Whether orders follow a `;`. After one in the rulebook's syntax it begins a comment, as the rulebook says."""
        if not line.comment or (tokens and tokens[0].kind == VERB and self._fits(line.text, tokens)):
            return False
        return plain.has_verb(substance(self._lexed(line.comment, 0))[:1]) or says_ready(line.comment)

    def _place_first(self, text: str, tokens: Sequence[Token]) -> tuple[Spot, int] | None:
        """The shire of a heading in plain English, such as `In my city:`, and where the heading ends."""
        if not tokens or keyword(tokens, "SHIRE", *VERBS) or tokens[0].kind == SPOT:
            return None
        said = self._lexed(text, 0)
        end = next((token.end for token in said if token.kind == COLON), len(text))
        at = plain.heading(Scope(self.plan.view, ()), text, [token for token in said if token.start < end])
        return (at, end) if at else None

    def _only_describes(self, words: str) -> bool:
        """Whether what follows a heading is its region's name, or a remark in brackets that orders nothing."""
        words = words.strip(" -–—:")
        if words.startswith("(") and words.endswith(")"):
            said = self._lexed(words, 0)
            return not (plain.has_verb(said) or veto(said))
        region = self.plan.known.regions.get(region_of(self._heading)) if self._heading else None
        return region is not None and fold(words) == fold(region.name)

    def _is_bad_heading(self, tokens: Sequence[Token]) -> bool:
        if plain.has_verb(self._lexed(tokens[0].text, 0)):
            return False
        first = tokens[0].value.upper()
        like_one = first.startswith("SHIRE") or [token.kind for token in tokens] == [WORD, SPOT]
        return like_one or "SHIRE" in self._similar_verbs(first)

    def _lose_heading(self, number: int) -> None:
        """The orders below a bad heading must not fall to the shire above it."""
        self._heading = None
        self._bar = f"The heading on line {number} was not read, so this has no shire. Mend that line."

    def tokens(self, text: str) -> list[Token]:
        """An order in the rulebook's syntax is lexed as it says. All else is English, which the front end knows."""
        if text not in self._bodies:
            return self._lexed(text, 0)
        start, tokens, _ = self._bodies[text]
        if self._is_plain(text):
            self._plain.add(text)
            return list(self._english(text))
        if not tokens or tokens[0].kind != VERB:
            said = self._lexed(text, start)
            about_a_shire = any(token.kind == SPOT for token in tokens) or (start and "(" not in text[start:])
            if about_a_shire and veto(said) not in (CONDITIONAL, DEFERRED):
                return list(tokens)  # SHIR 4,1: is a slip to point out, and no title to pass over
            return [*said[:1], *map(_harmless, said[1:])]
        cut = text.rfind("(") if text.rstrip(".!").endswith(")") else -1
        if cut < 0 or not self._is_aside(text, cut, tokens):
            return list(tokens)
        return [*(token for token in tokens if token.start < cut), *_english(text, cut)]

    def words(self, text: str) -> list[Token]:
        return self._lexed(text, 0)

    def is_place(self, name: str) -> bool:
        return name.lower() in ("capital", "city") or [token.kind for token in lex(name)] == [SPOT]

    def _english(self, text: str) -> list[Token]:
        start, tokens, repeat = self._bodies[text]
        return self._lexed(text, tokens[0].start if repeat and tokens else start)

    def _is_plain(self, text: str) -> bool:
        """Whether the line has a verb of plain English, and is not simply in the rulebook's syntax."""
        tokens = self._bodies[text].tokens
        verb = tokens[0].text if tokens and tokens[0].kind == VERB else ""
        fits = bool(verb) and (VERBS[verb][0] in NEEDLESS or self._fits(text, tokens))
        if (fits and verb not in _OPEN_ENDED) or any(token.kind == UNCLOSED for token in tokens):
            return False
        said = self._english(text)
        if not verb or not plain.has_verb(said):
            return plain.has_verb(said)
        said = [token for token in said if token.start < len(text.partition("(")[0])]
        if veto(said) in (CONDITIONAL, DEFERRED) or sum(map(plain.has_verb, plain.clauses(said))) > 1:
            return True
        wordy = verb not in text or any(token.kind in _SMALL_WORDS for token in said)
        return wordy and not fits and plain.has_wording(said)

    def _fits(self, text: str, tokens: Sequence[Token]) -> bool:
        try:
            parse(VERBS[tokens[0].text], Scope(self.plan.view, tokens, units=self._units), text, tokens)
        except Refusal:
            return False
        return True

    def _is_aside(self, text: str, cut: int, tokens: Sequence[Token]) -> bool:
        """Whether the brackets that end an order hold a remark. In TAX (high), they hold a part of it."""
        inside = [token for token in tokens if token.start > cut]
        if '"' in text[cut:] or any(token.kind == SPOT for token in inside):
            return False
        if tokens[0].text in _NAMING and len(inside) > 1 and text[cut:].islower():
            return True
        return not self._fits(text, tokens)

    def orders(
        self, line: Line, tokens: Sequence[Token], heading: Sequence[Token], asides: Sequence[Sequence[Token]]
    ) -> Sequence[reader.Found]:
        body, (shire, bar, comment) = self._bodies[line.text], self._under[line.number]
        scope = Scope(self.plan.view, tokens, shire, bar, self._units)
        if line.text in self._plain:
            found = self._in_english(line, scope)
        elif not (body.tokens and tokens and tokens[0].kind == VERB and body.tokens[0] is tokens[0]):
            raise self.no_order(line.text, body.tokens)
        elif VERBS[verb := tokens[0].text][0] in NEEDLESS:
            return [f"{verb} is not needed, since Discord says who you are. It was not kept."]
        else:
            found = [self._unresolved(line, line.raw, self._routed(self._in_syntax(line.text, scope), line.text))]
        if keyword(lex(comment), "SHIRE", *VERBS) or plain.has_verb(self.words(comment)[:1]):
            found.append(
                f"A semicolon begins a comment, so the rest of line {line.number} was passed over. "
                "If it is an order, send it by itself."
            )
        return found

    def _in_syntax(self, text: str, scope: Scope) -> Meanings:
        """A line that begins as the rulebook's do is told its fault by the rulebook, if plain English fails too."""
        try:
            return _meanings(VERBS[scope.tokens[0].text], scope, text)
        except Refusal:
            with suppress(Refusal):
                said = self._english(text) if self._searched < _MOST_PLAIN else []
                if said and not veto(said) and all(token.kind != UNCLOSED for token in scope.tokens):
                    return self._search(scope, text, said)
            raise

    def _in_english(self, line: Line, scope: Scope) -> list[reader.Found]:
        found: list[reader.Found] = []
        clauses = [clause for clause in plain.clauses(scope.tokens) if substance(clause)]
        for clause in clauses:
            shown = span(line.text, clause) if len(clauses) > 1 else line.raw
            try:
                meanings = self._routed(self._clause(scope, line.text, clause), line.text, clause)
                found.append(self._unresolved(line, shown, meanings))
            except Refusal as refusal:
                found.append(Refused(shown, str(refusal), line.number))
        return found

    def _clause(self, scope: Scope, text: str, clause: Sequence[Token]) -> Meanings:
        """One order among several on a line may still be in the rulebook's syntax."""
        try:
            return self._search(scope, text, clause)
        except Refusal:
            with suppress(Refusal):
                tokens = _with_verb(lex(own := span(text, clause)))
                if tokens and tokens[0].kind == VERB and VERBS[tokens[0].text][0] not in NEEDLESS:
                    alone = Scope(scope.view, tokens, scope.heading, scope.bar, scope.units)
                    return _meanings(VERBS[tokens[0].text], alone, own)
            raise

    def _search(self, scope: Scope, text: str, tokens: Sequence[Token]) -> Meanings:
        self._searched += len(tokens)
        if self._searched > _MOST_PLAIN:
            raise Refusal(_TOO_MUCH)
        try:
            return plain.meanings(scope, text, tokens)
        except Refusal:
            self._searched += len(tokens) ** 2  # every run of its words was tried, to find the one at fault
            raise

    def _routed(self, meanings: Meanings, text: str, clause: Sequence[Token] = ()) -> Meanings:
        """The meanings, with the way found to any far shire. A `clause` is one of plain English."""
        worded, onward = bool(clause) or " to " in text.lower(), any(token.value == ONWARD for token in clause)
        route = partial(self._router.routed, worded=worded, onward=onward)
        options = [list(map(route, each)) if isinstance(each, list) else route(each) for each in meanings.options]
        asked, made = each_order(meanings.options[0])[:1], each_order(options[0])[:1]
        if len(options) == 1 and asked != made and asked[0].route != (way := made[0].route):
            self._notes.append(f"{way[-1]} is {len(way)} shires from {made[0].at}. They carry on until they get there.")
        return replace(meanings, options=options)

    def _unresolved(self, line: Line, shown: str, meanings: Meanings) -> Unresolved:
        self._taken += 1
        if self._taken > self.plan.limit:
            raise Refusal(f"A draft holds {self.plan.limit:,} orders at most.")
        if self._bodies[line.text].repeat:
            options = [[replace(order, repeat=True) for order in each_order(each)] for each in meanings.options]
            meanings = replace(meanings, options=[each[0] if len(each) == 1 else each for each in options])
        return Unresolved(lambda plan: meanings, text=shown, number=line.number)

    def no_order(self, text: str, tokens: Sequence[Token]) -> Refusal:
        """The refusal for an unknown verb. None is mended: FREE is one slip from FEED, and SELL from SPELL."""
        first = tokens[0].value.upper() if tokens else text
        near = self._similar_verbs(first)
        advice = f"Did you mean {listed(near)}?" if near else self.plan.language.advice
        return Refusal(f"There is no order called {quoted(first)}. {advice}")

    def validate(self, draft: Sequence[Any], typed: Sequence[Unresolved]) -> Reading[Any]:
        reading = super().validate(draft, typed) if typed else Reading(list(draft))
        refused = {(each.number, each.line, each.why): each for each in reading.refused}  # one for all its materials
        return replace(reading, refused=list(refused.values()), notes=self._notes + reading.notes)


def _meanings(types: Sequence[OrderType], scope: Scope, text: str) -> Meanings:
    if any(token.kind == UNCLOSED for token in scope.tokens):
        raise Refusal("A quotation mark is opened here and never closed.")
    try:
        meanings = reader.completed(cast(Plan, scope), parse(types, scope, text, scope.tokens))
    except Refusal as refusal:
        if any(keyword([token], *VERBS) for token in scope.tokens):
            raise Refusal(f"{refusal} Give one order to a line, and put ; before a comment.") from None
        raise
    return Meanings(meanings.options, meanings.inferred or scope.inferred)


def _with_verb(tokens: Sequence[Token]) -> Sequence[Token]:
    """The tokens, with the first one or two made into a verb if they spell one, as NAME HERO does."""
    spelling = ""
    for count, token in enumerate(tokens[:2], 1):
        spelling += token.value.upper().replace("-", "")
        if verb := _SPELLINGS.get(spelling):
            rest = tokens[count:] if verb in _NAMING else without_links(tokens[count:])
            return [Token(VERB, verb.lower(), verb, tokens[0].start), *rest]
    return tokens


def _english(text: str, start: int) -> list[Token]:
    return [replace(token, start=token.start + start) for token in _ENGLISH.tokens(text[start:])]


def _harmless(token: Token) -> Token:
    """Makes a word such as NO an unknown one, since in ALY 2 NO the fault is the verb."""
    return token.meaning(Term(UNKNOWN)) if token.kind == VETO and token.value not in (CONDITIONAL, DEFERRED) else token
