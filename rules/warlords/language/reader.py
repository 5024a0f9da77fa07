"""What Warlords adds to the shared reader: names that are also ordinary words, and a bound on the work of a text."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from rules.core.draft import TOO_MANY
from rules.core.errors import Refusal
from rules.core.names import Fit, words
from rules.core.orders import reader
from rules.core.orders.validator import Meanings
from rules.core.typed.english import WORDS, phrases
from rules.core.typed.gaps import with_shared_verb
from rules.core.typed.indirect import direct
from rules.core.typed.lines import Line, split
from rules.core.typed.sentences import substance
from rules.core.typed.tokens import AND, AT, FILLER, LABEL, NUMBER, THERE, TO, UNKNOWN, VERB, WITH, Term, Token
from rules.warlords.language.cities import PRODUCE
from rules.warlords.language.stacks import ATTACK, MOVE, SEARCH
from rules.warlords.naming import VERBS, name_fault
from rules.warlords.orders import March
from rules.warlords.plan import Plan

NAME = "name"
"""The kind of a token that is a name, or a word of one."""
SMALL_WORDS = phrases(
    {Term(UNKNOWN): "you, the end", Term(LABEL): "well done, movement, combat", Term(FILLER): "begins, starts"}
)
"""`You surrender`, `the end` and `well done` are talk, and no orders."""
MOST_MARCHES = 250
"""In one text. A far march is a search of the whole map."""

_COMMON = frozenset(word for phrase in WORDS for word in phrase)
_HASHED = re.compile(
    r"^#(\d{1,3})(?=:? *(?:-*>|to\b|(?:search|attack|hit|park|wait)(?:e?s)?\b"
    r"(?!.*\b(?:stack|with)\b)[^\d#\n]*(?:$|; ?#)))",
    re.MULTILINE,
)
_STANDING = re.compile(
    r"stack (?P<stack>\d{1,3}) (?:\([^()]*\) )?(?P<where>at (?P<square>\d+, ?\d+)):? +[^\W\d]", re.IGNORECASE
)
_SCENE = re.compile(r"\b(?:back home|at home|elsewhere|at dawn), ", re.IGNORECASE)
_SAME_HERO = re.compile(r"(?<=and )have (?:him|her|them)(?= (?:search|attack) it\b)", re.IGNORECASE)
_NEW_NAME = re.compile(
    r"name\b[^;\n]{0,60}?\b(?:as|to) [\"“]?([^\W\d_][^;,.!?\n(/#\"”*_`\[|]{0,40}?)"
    r"(?= (?:and|then|please|next turn)\b| *(?:[;,.!?\n(/#\"”*_`\[|]|\Z))",
    re.IGNORECASE,
)


class Reader(reader.Reader[Plan]):
    weighty = (NAME,)

    def __init__(self, plan: Plan, text: str) -> None:
        super().__init__(plan, text)
        rules, me = plan.rules, plan.view.me
        self._tables = rules.place_names, rules.army_names, rules.artifact_names
        heroes = [hero.name for stack in me.stacks.values() for hero in stack.heroes]
        heroes += [me.offer.name] if me.offer else []
        heroes += [name for name in _NEW_NAME.findall(text)[: plan.limit] if not name_fault(name)]
        self._hero_words = {word for name in heroes for word in words(name)}
        self._awkward = _awkward((*heroes, *rules.every_name))
        self._work = self._marches = 0

    def lines(self) -> list[Line]:
        """`#3` before an order that names no other stack is that stack, and not the line's number."""
        return split(_HASHED.sub(r"stack \1", self.text))

    def tokens(self, text: str) -> list[Token]:
        """A name such as May or Summer is hidden from the lexicon, which would take it for a question or a date."""
        masked = self._awkward.sub(lambda name: "q" * len(name[0]), text)
        found = []
        for token in super().tokens(masked):
            typed = text[token.start : token.end]
            named = typed != token.text or self._is_name(token)
            found.append(Token(NAME, "", typed, token.start) if named else token)
        return direct(self._without_squares(text, _without_padding(text, found)))

    def _without_squares(self, text: str, tokens: list[Token]) -> list[Token]:
        """Makes filler of `at 4,3` in `stack 1 at 4,3: search Kor`, if that is where it stands."""
        if not (found := _STANDING.match(text)):
            return tokens
        stack = self.plan.view.me.stacks.get(int(found["stack"]))
        if stack is None or self.plan.rules.place_name(stack.at) != found["square"].replace(" ", ""):
            return tokens
        return [
            token.meaning(Term(FILLER)) if token.start in range(*found.span("where")) else token for token in tokens
        ]

    def is_item(self, verb: Token, said: Sequence[Token]) -> bool:
        kinds = {token.kind for token in said}
        if verb.value in PRODUCE.verb_words:
            return said[0].kind == NAME and AT in kinds
        return verb.value in ATTACK.verb_words | SEARCH.verb_words and WITH in kinds

    def is_place(self, name: str) -> bool:
        match = self.plan.rules.place_names.match(name)
        return match is not None and match.fit is Fit.EXACT

    def clauses(self, sentence: Sequence[Token]) -> Iterator[list[Token]]:
        """In `move 3 to Troy and attack it`, the second verb only says what the first is for."""
        clause: list[Token] = []
        for following in (each for part in super().clauses(sentence) for each in _by_subject(part)):
            if clause and _completes(clause, substance(following)):
                clause += following
                continue
            yield from with_shared_verb(clause)
            clause = following
        yield from with_shared_verb(clause)

    def _is_name(self, token: Token) -> bool:
        if token.kind != UNKNOWN and not (token.kind == VERB and token.fit > Fit.PLURAL):
            return False
        return any(
            word in self._hero_words or any(table.knows(word) or table.knows(f"{word}s") for table in self._tables)
            for word in words(token.text)
        )

    def meanings(self, text: str, tokens: Sequence[Token], plan: Plan) -> Meanings:
        if self._work >= 2 * plan.limit:
            raise Refusal(TOO_MANY)
        if tokens[-1].text.lower() == "for":  # to the parser it is filler, but here a destination was cut off
            raise Refusal('Something is missing after "for". Finish the order, or leave the word out.')
        self._work += 1
        try:
            meanings = super().meanings(text, tokens, plan)
        except Refusal:
            self._work += len(tokens) ** 2 // 5  # every run of its words was tried, to find the one at fault
            raise
        orders = [order for each in meanings.options for order in (each if isinstance(each, list) else [each])]
        if marches := sum(isinstance(order, March) for order in orders):
            self._marches += marches
            if self._marches > MOST_MARCHES:
                raise Refusal(TOO_MANY)
        return meanings


def _without_padding(text: str, tokens: list[Token]) -> list[Token]:
    """Makes filler of `Back home,` before a name, and of `have him` in `move Aldric to Kor and have him search it`."""
    names = {token.start for token in tokens if token.kind == NAME}
    found = [*(scene for scene in _SCENE.finditer(text) if scene.end() in names), *_SAME_HERO.finditer(text)]
    padding = {at for each in found for at in range(*each.span())}
    return [token.meaning(Term(FILLER)) if token.start in padding else token for token in tokens]


def _by_subject(clause: list[Token]) -> Iterator[list[Token]]:
    """`2 takes Troy, 3 moves to Kor` is cut in two. A list before the cut might belong to either, so it is not."""
    joints = [index for index, token in enumerate(clause) if token.kind == AND]
    start, acted = 0, False
    for joint, end in pairwise([0, *joints, len(clause)]):
        said = substance(clause[joint:end])
        verb = next((at for at, each in enumerate(said) if each.kind == VERB and each.fit <= Fit.PLURAL), None)
        if acted and verb and (said[0].kind in (NAME, NUMBER) or said[0].text.lower() in ("stack", "city")):
            yield clause[start:joint]
            start = joint + 1
        acted = verb is not None if said else acted
    yield clause[start:]


def _completes(clause: Sequence[Token], said: Sequence[Token]) -> bool:
    if not said or said[0].kind != VERB:
        return not said
    rest = [token.kind for token in said[1:]]
    if said[0].value in ("send", "vector"):
        return any(token.value in PRODUCE.verb_words for token in clause) and rest[:2] in ([THERE, TO], [TO, NAME])
    going = any(token.value in MOVE.verb_words for token in clause)
    on_arrival = said[0].value in ("attack", "capture", "search", "explore")
    return going and ((on_arrival and not rest) or (rest == [THERE] and (on_arrival or said[0].value == "take")))


@lru_cache(maxsize=64)
def _awkward(names: tuple[str, ...]) -> re.Pattern[str]:
    """A pattern for those of the names that hold a word with a meaning of its own. A lone verb stays a verb."""
    found = {name for name in names if not _COMMON.isdisjoint(words(name)) and name.lower() not in VERBS}
    listing = "|".join(map(re.escape, sorted(found, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<!\w)(?:{listing})(?!\w)", re.IGNORECASE)
