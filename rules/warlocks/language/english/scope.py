"""What a clause's words stand for, and the checks that every kind of order makes on them."""

from collections.abc import Callable, Collection, Sequence

from rules.core.errors import Refusal
from rules.core.names import Fit, fold, words
from rules.core.orders.declaration import OrderSyntaxError
from rules.core.orders.match import stray
from rules.core.orders.validator import Meanings, Unresolved
from rules.core.prose import quoted
from rules.core.typed.tokens import AT, NUMBER, THERE, TIMES, Token
from rules.warlocks.language.english.clause import Clause, Item, Spot
from rules.warlocks.language.english.vocabulary import MANA, NOUN, PIECE, PLACE, TOWER
from rules.warlocks.orders import Order
from rules.warlocks.plan import Plan

STATED = 2
"""The stage of an order that is typed in full. Those before it are for a stored draft that must be judged again."""
MARCHES = 3
"""The stage at which a force or an origin is inferred: after all that was spelled out."""
PLACES = 4
"""The stage at which anything else is: after the marches that may win more land."""


class Scope:
    """Resolves the words of a living Warlock's orders, in the position as the turn opened."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.rules, self.state, self.seat = plan.rules, plan.view.state, plan.seat
        self.warlock = self.state.warlocks[self.seat]

    def code(self, token: Token) -> str:
        if token.kind == THERE:
            raise OrderSyntaxError(f"It is not clear what {quoted(token.text)} stands for.")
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


def unresolved(
    guess: Callable[[Plan], Sequence[Order]], stage: int = STATED, *, ask: bool = False, mended: bool = False
) -> Unresolved:
    """A typed order whose possible meanings `guess` gives. With `ask`, even a single one is offered, not taken."""
    return Unresolved(lambda plan: Meanings(guess(plan), mended or stage > STATED, ask), stage)


def exactly(order: Order) -> Unresolved:
    return unresolved(lambda _: [order])


def one_of(orders: Sequence[Order], *, ask: bool = False) -> Unresolved:
    return unresolved(lambda _: orders, PLACES, ask=ask)


def only(clause: Clause, *kinds: str, nouns: Collection[str] = ()) -> None:
    """Refuses a clause that holds anything but these kinds: no word may be passed over."""
    allowed = {*kinds, *((TOWER, THERE) if PLACE in kinds else ())}
    for token in sorted(clause.content(), key=lambda token: token.start):
        if not (token.value in (PLACE, *nouns) if token.kind == NOUN else token.kind in allowed):
            raise stray(token)


def one_thing(clause: Clause) -> Item | None:
    for item in clause.things[1:]:
        raise OrderSyntaxError(f"{quoted(item.token.text)} is a second thing in one order. Part orders with a comma.")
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
    """Whether the clause may be chatter: it has a shortened or mistyped word, and no verb or place."""
    return clause.verb is None and not clause.spots and any(token.fit > Fit.PLURAL for token in clause.content())


def codes(scope: Scope, spots: Sequence[Spot]) -> tuple[str, ...]:
    return tuple(scope.code(spot.token) for spot in spots)


def counted(scope: Scope, clause: Clause, *, all_allowed: bool = False) -> tuple[Item | None, int | None]:
    """The one kind of piece in the clause, and how many: None for a plural with no count."""
    for extra in clause.forces[1:]:
        raise OrderSyntaxError(f"{quoted(extra.token.text)} is a second thing in one order. Part orders with a comma.")
    item = clause.forces[0] if clause.forces else None
    if item and item.role not in ("", "with"):
        raise stray(item.token)
    counts = [*([item.count] if item and item.count else []), *clause.amounts]
    if len(counts) > 1 or (item and clause.amounts):
        raise stray(counts[-1])
    if not counts:
        return item, None if item and scope.plural(item) else 1
    if counts[0].kind not in (NUMBER, TIMES):
        if all_allowed:
            return item, 2 if counts[0].value == "both" else None
        raise OrderSyntaxError("Say how many, with a number.")
    if not int(counts[0].value):
        raise Refusal("A count must be 1 or more.")
    return item, int(counts[0].value)
