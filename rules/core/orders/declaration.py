"""The declaration of one kind of order."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from itertools import product
from typing import Any

from msgspec import structs

from rules.core.errors import Refusal
from rules.core.menus import Step
from rules.core.orders.forms import Form, parse_form
from rules.core.orders.slots import TEXT, Given, Slot, Values


class OrderSyntaxError(Refusal):
    """The words do not make an order, so the refusal goes on to show how one is written."""


class Several(tuple[Any, ...]):
    """The items of a list that was typed for one slot. Each gives an order."""


@dataclass(frozen=True, eq=False)
class OrderType:
    """One kind of order: its wording, its slots and its check.

    The parser, the canonical text, the panel, autocomplete, the slash command and the manual's row all come from this.
    Callbacks that need a position are given the plan, which is the draft's dry run; the others are given the rules.
    """

    order: Callable[..., Any]
    """The order's class. Its fields are the slots' values and `fixed`."""
    form: str
    """The canonical wording, in the notation of `forms`."""
    slots: Sequence[Slot] = ()
    """In the order in which the panel asks for them."""
    _: KW_ONLY
    about: str | Callable[[Any], str] = ""
    """What the order does, for the manual and its slash command."""

    # Reading and writing
    verbs: str = ""
    """Other words for the form's verb, between commas. Like it, they may be shortened or mistyped."""
    exact_verbs: str = ""
    """More of them, which must be typed as they are here."""
    other_forms: Sequence[str] = ()
    advice: str = ""
    """What is said after a syntax error, where showing the form would not be enough."""
    positional: bool = False
    """Its words are fitted from left to right, with no search. So must those of all types that are parsed with it."""
    grave: bool | Callable[[Any], bool] = False
    """It is too hard to take back to be guessed from story, or from a shortened or mistyped verb.

    A function says which of its orders are.
    """
    speech: bool = False
    """It is the proclamation, whose one slot takes the text after `say` untouched."""
    fixed: Given = field(default_factory=dict)
    """Fields that the verb settles, where several types share a class."""
    make: Callable[..., Any] | None = None
    """From the plan and the slots, by name, to the order or a list of orders, where the slots are not its fields."""
    unmake: Callable[[Any], Given | None] | None = None
    """From an order to its slots. None for an order that another type writes."""

    # Judging
    check: Callable[[Any, Any], None] | None = None
    """Given the plan and the order, raises Refusal if it is illegal. A game that dry-runs its real turn needs none."""
    replaces: Callable[[Any], Hashable] | None = None
    """The order's key. Of two orders with one key, the later takes the place of the earlier."""
    stage: int = 0
    """Orders are judged stage by stage, and within one as they were typed."""

    # The panel
    key: str = ""
    """Its step in a menu path, and its slash command's name. By default the verb."""
    label: str = ""
    """Its button. By default the key."""
    hint: str | Callable[[Any], str] = ""
    icon: str = ""
    menu: Callable[[Any, Given], Step[Any]] | None = None
    """Takes the place of the slots' values, for an order that is not tapped out slot by slot."""
    command: bool = False
    """It has a slash command of its own."""

    @cached_property
    def forms(self) -> list[Form]:
        return [parse_form(notation) for notation in (self.form, *self.other_forms)]

    @cached_property
    def verb(self) -> str:
        """The first verb of the canonical form, in lower case; or nothing."""
        part = self.forms[0].verb
        return part.words[0].lower() if part else ""

    @cached_property
    def verb_words(self) -> set[str]:
        """The verb, and all other words for it."""
        return set(filter(None, f"{self.verb}, {self.verbs}, {self.exact_verbs}".split(", ")))

    @cached_property
    def name(self) -> str:
        return self.key or self.verb

    @cached_property
    def slot(self) -> dict[str, Slot]:
        return {slot.name: slot for slot in self.slots}

    @cached_property
    def optional(self) -> tuple[str, ...]:
        """The slots that the canonical form lacks, or can do without."""
        needed = {part.slot for part in self.forms[0].parts if not part.optional}
        return tuple(slot.name for slot in self.slots if slot.name not in needed)

    @cached_property
    def usage(self) -> str:
        return self.forms[0].usage({slot.name: slot.type.noun.upper() for slot in self.slots})

    def harms(self, order: Any) -> bool:
        """Whether the order destroys something, or makes something public."""
        return self.speech or (self.grave(order) if callable(self.grave) else self.grave)

    def slots_of(self, order: Any) -> Given | None:
        """The order's slots, or None if it is not of this type."""
        if type(order) is not self.order or any(getattr(order, name) != value for name, value in self.fixed.items()):
            return None
        return self.unmake(order) if self.unmake else structs.asdict(order)

    def texts(self, rules: Any, given: Given) -> dict[str, str]:
        """The canonical text of each slot that is filled. An optional slot with an empty value has none."""
        optional = {part.slot for part in self.forms[0].parts if part.optional}
        return {
            slot.name: slot.type.write(rules, given[slot.name])
            for slot in self.slots
            if slot.name in given and not (slot.name in optional and given[slot.name] in (None, "", ()))
        }

    def build(self, plan: Any, given: Given) -> Any:
        """The order, or the list of orders, that those slots make. Raises Refusal."""
        lists = {name: value for name, value in given.items() if isinstance(value, Several)}
        if not lists:
            return self.make(plan, **given) if self.make else self.order(**self.fixed, **given)
        made = (self.build(plan, {**given, **dict(zip(lists, each, strict=True))}) for each in product(*lists.values()))
        return [order for each in made for order in (each if isinstance(each, list) else [each])]

    def completions(self, plan: Any, given: Given, optional: Sequence[str] = ()) -> Iterator[Given]:
        """Each way to fill the slots that were not typed, but for those that are `optional` and have no default."""
        wanted = (each for each in self.slots if each.default or each.infer or each.name not in optional)
        slot = next((each for each in wanted if each.name not in given), None)
        if slot is None:
            yield given
            return
        if slot.default:
            values = [slot.default(plan, given)]
        elif slot.infer and slot.values:
            offered = slot.values(plan, given)
            if not (values := [None] if offered is None else [each.value for each in offered.values]):
                raise Refusal((offered or Values("")).empty)
        else:
            raise OrderSyntaxError("Something is missing." if slot.type.whole else f"The {slot.type.noun} is missing.")
        for value in values:
            yield from self.completions(plan, {**given, slot.name: value}, optional)


def proclamation(order: Callable[..., Any], prompt: str = "What do you proclaim?", **more: Any) -> OrderType:
    """The declaration of `say`, for an order whose one field is `text`. `more` goes to OrderType."""
    text = Slot("text", TEXT, lambda plan, given: Values(prompt, typed=True, example="Hail"))
    usual: dict[str, Any] = {"label": "Proclaim", "icon": "📜", "about": "A proclamation, posted with the next update"}
    return OrderType(order, "say {text}", [text], speech=True, **usual | more)
