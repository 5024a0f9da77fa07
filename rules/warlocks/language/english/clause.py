"""One order's words, sorted by the part that each plays. A word that plays none is a stray, and refuses the order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from rules.core.names import Fit
from rules.core.typed.tokens import (
    ALL,
    AND,
    AT,
    COLON,
    DASH,
    FILLER,
    FROM,
    NUMBER,
    PREPOSITIONS,
    THERE,
    TIMES,
    TO,
    VERB,
    VIA,
    WITH,
    Token,
)
from rules.warlocks.language.english.vocabulary import (
    BUILDING,
    DEITY,
    FORCES,
    HERO,
    MANA,
    MARCHING,
    NODE,
    NOUN,
    PIECE,
    PLACE,
    PRAYER,
    SCHOOL,
    SPELL,
    TOPIC,
    TOWER,
    TRACK,
)

_THINGS = (BUILDING, SPELL, TOPIC, TRACK, PRAYER)
_AIMS = ("research", "attack", "move")
"""Verbs that may follow `to` with nothing lost, as in "5 mana to research"."""
_NOUNS = (MANA, NODE, NOUN, DEITY, SCHOOL)


@dataclass(frozen=True)
class Spot:
    token: Token
    role: str = ""
    """The kind of the preposition before it, if there was one."""

    @property
    def code(self) -> str:
        return self.token.value


@dataclass(frozen=True)
class Item:
    """A piece, or a thing such as an improvement, with its count."""

    token: Token
    count: Token | None = None
    role: str = ""
    article: str = ""

    @property
    def known(self) -> bool:
        """Whether it is spoken of as something that is there already: "the Hellhound", "with 2 armies"."""
        return self.article in ("my", "the", "only") or self.role == WITH

    @property
    def number(self) -> int | None:
        return int(self.count.value) if self.count and self.count.kind != ALL else None


@dataclass
class Clause:
    tokens: list[Token]
    verb: Token | None = None
    spots: list[Spot] = field(default_factory=list)
    forces: list[Item] = field(default_factory=list)
    heroes: list[Token] = field(default_factory=list)
    things: list[Item] = field(default_factory=list)
    amounts: list[Token] = field(default_factory=list)
    """Numbers, and words for all, that count nothing named."""
    nouns: list[Token] = field(default_factory=list)
    strays: list[Token] = field(default_factory=list)
    near: Token | None = None
    """The place that a heading, or the start of the line, set for whatever names none."""
    fault: str = ""

    @property
    def does(self) -> str:
        return self.verb.value if self.verb else ""

    @property
    def company(self) -> bool:
        return bool(self.forces or self.heroes or self.amounts)

    @property
    def only_places(self) -> bool:
        return bool(self.spots) and not (self.verb or self.company or self.things or self.strays or self.sorts - {NOUN})

    @property
    def sorts(self) -> set[str]:
        return {noun.kind for noun in self.nouns}

    @property
    def routed(self) -> bool:
        """Whether the clause names a destination."""
        return any(spot.role == TO for spot in self.spots) or len(self.spots) > (self.does != "attack" or self.leaves)

    @property
    def leaves(self) -> bool:
        return any(spot.role == FROM for spot in self.spots)

    @property
    def marching(self) -> bool:
        return self.does in MARCHING or (not self.verb and not self.things and (self.routed or self.leaves))

    @property
    def doubtful(self) -> bool:
        return any(token.fit is Fit.DOUBTFUL for token in self.tokens)

    def fronts(self, spot: Spot) -> bool:
        """Whether the place comes before the verb, as in "Heor attacks West Heor"."""
        return self.verb in self.tokens and self.verb is not None and spot.token.start < self.verb.start

    def content(self) -> list[Token]:
        """Every word but the verb. Whoever reads the clause must account for each."""
        items = [*self.forces, *self.things]
        return [
            *(spot.token for spot in self.spots),
            *(item.token for item in items),
            *self.heroes,
            *self.amounts,
            *self.nouns,
        ]


class _Sorter:
    """Reads left to right, holding a preposition, an article and a count until their noun comes."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.clause = Clause(list(tokens))
        self.role: Token | None = None
        self.count: Token | None = None
        self.article = ""
        self.last: Token | None = None
        self.dashed = False

    def take(self, token: Token) -> None:
        if token.kind == FILLER:
            self.article = token.value or self.article
        elif token.kind in (DASH, COLON, AND):
            self.dashed = token.kind == DASH
            if token.kind == AND:
                self._settle_count()
                self.last = None
        else:
            self._word(token)
            self.last, self.dashed = token, False

    def finish(self) -> Clause:
        self._settle_count()
        self._drop_role()
        return self.clause

    def _word(self, token: Token) -> None:
        if token.kind in PREPOSITIONS:
            self._settle_count()
            self._drop_role()
            self.role = token
        elif token.kind in (NUMBER, TIMES, ALL):
            self._number(token)
        elif token.kind in (PIECE, FORCES, *_THINGS):
            role = self.role.kind if self.role else ""
            items = self.clause.things if token.kind in _THINGS else self.clause.forces
            items.append(Item(token, self.count, role, self.article))
            self.role, self.count, self.article = None, None, ""
        else:
            self._settle_count(priced=token.kind == MANA)
            self._uncounted(token)
            self.article = ""

    def _uncounted(self, token: Token) -> None:
        clause = self.clause
        if token.kind in (PLACE, TOWER, THERE):
            self._spot(token)
        elif token.kind == VERB:
            self._verb(token)
        elif token.kind == HERO:
            clause.heroes.append(token)
            self.role = None if self.role and self.role.kind == WITH else self.role
        elif token.kind in _NOUNS:
            clause.nouns.append(token)
            self.role = self.role if (token.kind, token.value) == (NOUN, PLACE) and not self._after_place else None
        else:
            clause.strays.append(token)

    @property
    def _after_place(self) -> bool:
        return self.last is not None and self.last.kind in (PLACE, TOWER)

    def _spot(self, token: Token) -> None:
        role = self.role.kind if self.role else TO if self.dashed and self._after_place else ""
        role = TO if self.role and self.role.text.lower() == "against" and self.clause.does == "move" else role
        spots = self.clause.spots
        self.role = None
        again = bool(spots) and role in ("", AT) and self.last is not None and self.last.kind in (PLACE, AT)
        if again and token.kind == spots[-1].token.kind == PLACE and spots[-1].code == token.value:
            return  # "Heor (H)", or "my tower in East Heor"
        spots.append(Spot(token, FROM if role == WITH else role))

    def _verb(self, token: Token) -> None:
        clause = self.clause
        if clause.verb is None:
            clause.verb = token
            self.role = None if self.role and (not clause.content() or token.value in _AIMS) else self.role
            return
        pair = (clause.does, token.value)
        if pair in (("donate", "research"), ("put", "research")):
            clause.nouns.append(Token(NOUN, TOPIC, token.text, token.start))
        elif pair in (("move", "attack"), ("cast", "pray"), ("build", "pray")) or (
            pair == ("cast", "attack") and not clause.things
        ):
            clause.verb = token
        elif clause.does != token.value and not (token.value == "move" and clause.does in ("cast", "attack")):
            clause.strays.append(token)
        # In "move from Heor to attack West Heor", the preposition still governs the place.
        self.role = self.role if pair == ("move", "attack") else None

    def _number(self, token: Token) -> None:
        if self.count and self.count.kind == ALL and token.kind == NUMBER:
            self.count = None  # "all 3 armies"
        self._settle_count()
        self.count = token
        follows = self.last is not None and self.last.kind in (PIECE, FORCES, BUILDING)
        if follows and token.kind == TIMES and token.text[0] in "xX×":
            self._settle_count()

    def _settle_count(self, *, priced: bool = False) -> None:
        """Gives a count that no noun follows to the noun before it, if that has none."""
        if self.count is None:
            return
        count, self.count = self.count, None
        before = [token for token in self.clause.tokens if token.start < count.start and token.kind not in _SILENT]
        for items in () if priced else (self.clause.forces, self.clause.things):
            countable = items and items[-1].token.kind in (PIECE, FORCES, BUILDING) and items[-1].count is None
            if countable and before and (before[-1] == items[-1].token or count.kind == TIMES):
                items[-1] = replace(items[-1], count=count)
                return
        self.clause.amounts.append(count)
        self.role = None if self.role and self.role.kind == WITH else self.role

    def _drop_role(self) -> None:
        if self.role:
            self.clause.strays.append(self.role)
        self.role = None


_SILENT = (FILLER, DASH, COLON)


def sort_words(tokens: Iterable[Token]) -> Clause:
    sorter = _Sorter(list(tokens))
    for token in sorter.clause.tokens:
        sorter.take(token)
    return sorter.finish()


def route(clause: Clause) -> tuple[list[Spot], list[Spot]]:
    """The origins named (there should be at most one), and the steps after it."""
    origins = [spot for spot in clause.spots if spot.role == FROM]
    loose = [spot for spot in clause.spots if spot.role in ("", AT)]
    onward = [spot for spot in clause.spots if spot.role == TO]
    if loose and not origins:
        fronted = [spot for spot in loose if clause.fronts(spot)]
        held = [spot for spot in loose if spot.role == AT]
        if onward or len(loose) > 1:
            origins = [(fronted or (held[-1:] if len(loose) > 1 else []) or loose)[0]]
            loose.remove(origins[0])
    steps = sorted([*loose, *onward], key=lambda spot: spot.token.start)
    return origins, [*(spot for spot in clause.spots if spot.role == VIA), *steps]
