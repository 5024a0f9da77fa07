"""All of a game's orders, and what is derived from them."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, cast

from rules.core.draft import Menu, Reading
from rules.core.errors import Refusal
from rules.core.menus import Branch, Step, walk
from rules.core.orders import commands, menu
from rules.core.orders.declaration import OrderType
from rules.core.orders.parser import verbs_of
from rules.core.orders.plan import AnyPlan
from rules.core.orders.reader import PlanT, Reader
from rules.core.orders.slots import Given
from rules.core.orders.validator import Validator
from rules.core.orders.whole_message import read_message
from rules.core.prose import listed
from rules.core.report import Table
from rules.core.shortcut import Shortcut
from rules.core.typed.lexicon import Lexicon
from rules.core.typed.lines import LINE_LIMIT
from rules.core.typed.reading import unread
from rules.core.typed.speech import quoted_whole
from rules.core.typed.tokens import VERB, Term

NameList = tuple[tuple[Term, tuple[str, ...]], ...]
"""Things, each with what it is called."""


def _every_order(plan: AnyPlan) -> Step[Any]:
    """The usual top of the panel: a button for each type, or the first question where there is only one."""
    only, *others = types = plan.language.types
    return Step("Add an order", (menu.branch(kind, plan) for kind in types)) if others else menu.step(only, plan)


class Language:
    """The orders that a game takes. `Ruleset` reads, writes, checks and offers orders through it."""

    def __init__(
        self,
        *types: OrderType,
        reader: Callable[[Any, str], Reader[Any]] = Reader,
        top: Callable[[Any], Step[Any]] = _every_order,
        words: Mapping[tuple[str, ...], Term] | None = None,
        advice: str = "",
        separator: str = "; ",
        prefix: Callable[[Given], str] = lambda given: "",
        redact: Callable[[str], str] = str,
    ) -> None:
        """`top` is the panel's first step, and `words` are the game's own small words, from `english.phrases`.

        `advice` is said of text that is no order, and `separator` is written between orders that are meant together.
        `prefix` gives whatever stands before an order's form in its canonical text, from its slots.
        `redact` takes secrets out of a text that is shown back unread.
        """
        self.types, self.separator, self.prefix = types, separator, prefix
        self.advice = advice or f"Begin with {listed(list(dict.fromkeys(kind.verb for kind in types))[:8])}."
        self._reader, self._top, self._words = reader, top, words or {}
        self._redact = redact
        self._by_class: dict[Any, list[OrderType]] = {}
        for kind in types:
            self._by_class.setdefault(kind.order, []).append(kind)
        swapping = {word for kind in types for word in kind.verb_words if word == "swap"}
        self.verbs = {kind.verb for kind in types} | swapping
        """Those that begin an order even where they could begin a change to the draft."""
        self._last: tuple[AnyPlan, list[Any]] | None = None
        self.lexicon = lru_cache(maxsize=64)(self._lexicon)

    def _lexicon(self, names: NameList = ()) -> Lexicon:
        """The declared verbs, the game's small words and those names."""
        spoken = [(kind, form.verb) for kind in self.types if not kind.speech for form in kind.forms if form.verb]
        verbs = {word: kind for kind, part in spoken for word in sorted(verbs_of(kind, part))}
        loose = {Term(VERB, word): [word] for word, kind in verbs.items() if word not in kind.exact_verbs.split(", ")}
        exact = {tuple(word.split()): Term(VERB, word) for word in verbs}
        return Lexicon({**loose, **dict(names)}, {**exact, **self._words})

    def type_of(self, order: Any) -> OrderType:
        *some, last = self._by_class[type(order)]
        return next((kind for kind in some if kind.slots_of(order) is not None), last)

    def write(self, rules: Any, order: Any) -> str:
        """The order's canonical text, in the first of its forms that has a place for every slot that is filled."""
        kind = self.type_of(order)
        texts = kind.texts(rules, given := kind.slots_of(order) or {})
        texts = {name: quoted_whole(text) for name, text in texts.items()} if kind.speech else texts
        filled = {name for name, text in texts.items() if text}
        return self.prefix(given) + next((form for form in kind.forms if filled <= form.slots), kind.forms[0]).write(
            texts
        )

    def read(self, plan: AnyPlan, draft: Sequence[Any], text: str) -> Reading[Any]:
        """Adds typed orders to a draft, given an empty plan. Each line becomes an order, a refusal or a note."""
        try:
            if why := plan.closed():
                raise Refusal(why)
            return read_message(self._reader, plan, draft, text)
        except Refusal as refusal:
            return unread(draft, self._redact(text[:LINE_LIMIT]), refusal)

    def check(self, plan: AnyPlan, orders: Sequence[Any]) -> Reading[Any]:
        """Keeps those of the orders that are legal together, and leaves them in the plan, which was empty."""
        return Validator(plan).validate(orders)

    def menu(self, plan: AnyPlan, draft: Sequence[Any], path: Sequence[str]) -> Menu:
        """The panel's choices at the end of the path, given an empty plan."""
        if why := plan.closed():
            return Menu(why)
        plan = self.dry_run(plan, draft)
        judge = partial(_judge, plan) if plan.filters_menus else None
        return walk(self._top(plan), path, partial(self._write_choice, plan.rules), judge, plan.shortlist)

    def dry_run(self, plan: PlanT, draft: Sequence[Any]) -> PlanT:
        """The empty plan once the draft is in it, to be read only.

        The last one is kept, since a search of the menus asks for many steps of one view and draft.
        """
        if not (self._last and self._last[0].view is plan.view and self._last[1] == list(draft)):
            if not plan.adopt(draft):
                self.check(plan, draft)
            self._last = plan, list(draft)
        return cast(PlanT, self._last[0])

    def _write_choice(self, rules: Any, choice: Any) -> str:
        return "\n".join(self.write(rules, order) for order in (choice if isinstance(choice, list) else [choice]))

    @property
    def shortcuts(self) -> tuple[Shortcut, ...]:
        return tuple(commands.shortcut(kind) for kind in self.types if kind.command)

    def table(self, rules: Any, types: Sequence[OrderType] = ()) -> Table:
        """The manual's table of these orders, or of all of them."""
        rows = [[kind.usage, kind.about(rules) if callable(kind.about) else kind.about] for kind in types or self.types]
        return Table(["Order", "What it does"], [row for row in rows if row[1]])


def _judge(plan: AnyPlan, branch: Branch[Any]) -> str:
    return plan.hint(branch.order, branch.hint)
