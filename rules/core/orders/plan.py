"""A draft's dry run: the one judge of which orders are legal, and the position in which typed words are read."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from rules.core.draft import DRAFT_LIMIT
from rules.core.errors import Refusal
from rules.core.menus import Branch

if TYPE_CHECKING:
    from rules.core.orders.language import Language

RulesT = TypeVar("RulesT")
ViewT = TypeVar("ViewT")
OrderT = TypeVar("OrderT")


class Plan(Generic[RulesT, ViewT, OrderT]):
    """A draft's dry run, which takes orders one by one. As it is, it judges each by its type's `check`.

    A game whose orders affect one another extends `check` and `add`, to play them on a copy of the view.
    """

    limit: ClassVar[int] = DRAFT_LIMIT
    """The most orders in a draft."""
    retries: ClassVar[int] = 0
    """How often refused orders are tried again, in a game where an order may depend on a later line."""
    sorted_by_stage: ClassVar[bool] = False
    """Whether the draft is kept stage by stage, rather than as it was typed."""
    filters_menus: ClassVar[bool] = True
    """Whether each of the panel's choices is judged. If not, the slots must offer only legal values."""

    _make: Callable[[], Self]

    def __new__(cls, *arguments: Any, **named: Any) -> Self:
        plan = super().__new__(cls)
        plan._make = partial(cls, *arguments, **named)
        return plan

    def __init__(self, language: "Language", rules: RulesT, view: ViewT) -> None:
        self.language, self.rules, self.view = language, rules, view
        self.orders: list[OrderT] = []
        self._by_key: dict[Hashable, OrderT] = {}

    def afresh(self) -> Self:
        """Another plan, as this one was when it was made."""
        return self._make()

    @property
    def turn_number(self) -> int | None:
        """The open turn, by which a text that is laid out turn by turn is read."""
        return None

    def closed(self) -> str | None:
        """Why this reader can give no order at all just now, if that is so."""
        return None

    def adopt(self, draft: Sequence[OrderT]) -> bool:
        """Whether the plan has taken a whole draft at once. If not, the draft is added order by order."""
        return False

    def check(self, order: OrderT) -> None:
        """Raises Refusal if the order cannot be added. Nothing changes."""
        if check := self.language.type_of(order).check:
            check(self, order)

    def allows(self, order: OrderT) -> bool:
        try:
            self.check(order)
        except Refusal:
            return False
        return True

    def add(self, order: OrderT) -> OrderT:
        """Adds the order in place of any that it replaces, and returns it as it is kept.

        Raises Refusal, and then nothing has changed.
        """
        self.check(order)
        return self.keep(order)

    def keep(self, order: OrderT) -> OrderT:
        """The end of `add`, for an order that has been found legal."""
        if (old := self.replaces(order)) is not None:
            self.orders.remove(old)
        self.orders.append(order)
        if (key := self.key_of(order)) is not None:
            self._by_key[key] = order
        return order

    def replaces(self, order: OrderT) -> OrderT | None:
        """The order in the plan whose place this one would take."""
        return self._by_key.get(self.key_of(order))

    def key_of(self, order: OrderT) -> Hashable:
        key = self.language.type_of(order).replaces
        return None if key is None else key(order)

    def refused_together(self, orders: Sequence[OrderT]) -> Mapping[int, str]:
        """Why orders fail, by index, in a game that can only judge a draft whole. Its `add` then refuses nothing."""
        return {}

    def adjustment(self, asked: OrderT, kept: OrderT) -> str:
        """Why `add` has just kept something other than what was asked."""
        return ""

    def calling_off(self, words: str) -> list[str]:
        """After `cancel` and words that fit nothing in the draft: an order to end each standing one that they fit."""
        return []

    def shortlist(self, branches: Iterable[Branch[Any]]) -> Iterable[Branch[Any]]:
        """The branches of the step that is shown. Where each check is dear, a game drops some or marks them `sure`."""
        return branches

    def hint(self, order: OrderT, hint: str) -> str:
        """What the panel says beside an order, given its value's hint. Raises Refusal if the order is illegal."""
        self.check(order)
        return hint


AnyPlan = Plan[Any, Any, Any]
