"""The menu as a lazy tree of candidates, of which only the legal are shown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from msgspec import Struct

from rules.core.draft import Choice, Menu
from rules.core.errors import Refusal
from rules.core.names import quoted
from rules.warlords.orders import Order
from rules.warlords.plan import Plan
from rules.warlords.preview import remark
from rules.warlords.view import View
from rules.warlords.writing import write

_WIDTH = 100


class Branch(Struct, frozen=True):
    value: str
    label: str
    hint: str = ""
    icon: str = ""
    order: Order | None = None
    more: Callable[[], "Page"] | None = None
    sure: bool = False
    """A legal order is known to lie this way, so none need be looked for."""


class Page(Struct, frozen=True):
    prompt: str
    branches: Iterable[Branch] = ()
    typed: str | None = None
    most: int | None = None
    """The nearest few are enough, where each costs a search for its path."""


def walk(view: View, page: Page, path: Sequence[str]) -> Menu:
    for value in path:
        branch = next((branch for branch in page.branches if branch.value == value), None)
        if branch is None:
            return Menu(f"{quoted(value)} is not one of the choices now. Go back and choose again.")
        if branch.more is None:
            return Menu("That order is complete.")
        page = branch.more()
    reasons: list[str] = []
    choices = list(islice(_choices(view, page, reasons), page.most))
    if choices or page.typed:
        return Menu(page.prompt, choices, page.typed)
    return Menu(reasons[0] if reasons else "There is nothing to choose here.")


def _choices(view: View, page: Page, reasons: list[str]) -> Iterator[Choice]:
    for branch in page.branches:
        hint, text = branch.hint, None
        if branch.order is not None:
            try:
                hint = " · ".join(filter(None, [remark(Plan(view), branch.order), hint]))
            except Refusal as refusal:
                reasons.append(str(refusal))
                continue
            text = write(view.rules, branch.order)
        elif branch.more and not branch.sure and next(_choices(view, branch.more(), reasons), None) is None:
            continue
        yield Choice(branch.value, _cut(branch.label), _cut(hint), branch.icon, text)


def _cut(text: str) -> str:
    return text if len(text) <= _WIDTH else text[: _WIDTH - 1] + "…"
