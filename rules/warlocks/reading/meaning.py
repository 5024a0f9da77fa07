"""What the readers of each kind of order share."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from rules.core.errors import Refusal
from rules.core.names import Fit, fold, words
from rules.core.prose import quoted
from rules.core.sheet import Seat
from rules.core.typed.tokens import AT, NUMBER, THERE, Token
from rules.warlocks.orders import Order
from rules.warlocks.plan import Plan
from rules.warlocks.reading.clause import Clause, Item, Spot
from rules.warlocks.reading.settling import Wish
from rules.warlocks.reading.vocabulary import MANA, NOUN, PIECE, PLACE, TOWER
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import State, Warlock

MARCHES = 1
"""The stage at which a force or an origin is inferred: after all that was spelled out."""
PLACES = 2
"""The stage at which anything else is: after the marches that may win more land."""


class Misfit(Refusal):
    """The words do not make an order, so the refusal should show how one is written."""


@dataclass(frozen=True)
class Desk:
    """The position as the reader of a living Warlock's orders needs it."""

    rules: Rules
    state: State
    seat: Seat

    @property
    def warlock(self) -> Warlock:
        return self.state.warlocks[self.seat]

    def code(self, token: Token) -> str:
        if token.kind == THERE:
            raise Misfit(f"It is not clear what {quoted(token.text)} stands for.")
        return self.warlock.tower if token.kind == TOWER else token.value

    def place(self, clause: Clause, roles: Collection[str] = ("", AT)) -> str | None:
        """The one place that the clause names, or that its heading does."""
        codes = list(dict.fromkeys(self.code(spot.token) for spot in clause.spots))
        for spot in clause.spots:
            if spot.role not in roles or self.code(spot.token) != codes[0]:
                raise stray(spot.token)
        return codes[0] if codes else self.code(clause.near) if clause.near else None

    def qualifies(self, typed: str) -> bool:
        """Whether the word begins the name of a province, as East does."""
        names = (words(place.name) for place in self.rules.map.provinces.values())
        start = fold(typed)
        return bool(start) and any(len(name) > 1 and name[0].startswith(start) for name in names)

    def plural(self, item: Item) -> bool:
        if item.token.kind != PIECE:
            return item.token.text.lower().endswith("s")
        piece, typed = self.rules.pieces[item.token.value], fold(item.token.text)
        name = fold(piece.name)
        return typed != name and (typed == fold(piece.plural) or (typed.endswith("s") and not name.startswith(typed)))


def exactly(order: Order) -> Wish:
    return Wish(lambda _: [order])


def one_of(orders: Sequence[Order], *, ask: bool = False) -> Wish:
    return Wish(lambda _: orders, PLACES, ask)


def inferred(guess: Callable[[Plan], Sequence[Order]], *, ask: bool = False) -> Wish:
    return Wish(guess, PLACES, ask)


def stray(token: Token) -> Misfit:
    return Misfit(f"{quoted(token.text)} has no place in this order.")


def only(clause: Clause, *kinds: str, nouns: Collection[str] = ()) -> None:
    """Refuses a clause that holds anything but these kinds: no word may be passed over."""
    allowed = {*kinds, *((TOWER, THERE) if PLACE in kinds else ())}
    for token in sorted(clause.content(), key=lambda token: token.start):
        if not (token.value in (PLACE, *nouns) if token.kind == NOUN else token.kind in allowed):
            raise stray(token)


def one_thing(clause: Clause) -> Item | None:
    for item in clause.things[1:]:
        raise Misfit(f"{quoted(item.token.text)} is a second thing in one order. Part orders with a comma.")
    for item in clause.things:
        if item.count and item.number != 1:
            raise stray(item.count)
    return clause.things[0] if clause.things else None


def unpriced(clause: Clause, cost: int) -> None:
    """Takes out a note of the price, as in "for 4 Mana", if it is the right one."""
    price = [noun for noun in clause.nouns if noun.kind == MANA]
    if len(price) == len(clause.amounts) == 1 and clause.amounts[0].kind == NUMBER:
        if int(clause.amounts[0].value) != cost:
            raise Refusal(f"That costs {cost} Mana, not {clause.amounts[0].value}. Leave the price out, or mend it.")
        clause.nouns, clause.amounts = [noun for noun in clause.nouns if noun.kind != MANA], []


def loosely_named(clause: Clause) -> bool:
    """With no verb and no place, a lone shortened or mistyped word is as likely to be chatter."""
    return clause.verb is None and not clause.spots and any(token.fit > Fit.PLURAL for token in clause.content())


def codes(desk: Desk, spots: Sequence[Spot]) -> tuple[str, ...]:
    return tuple(desk.code(spot.token) for spot in spots)
