"""An order's slash command. Each option is a slot, and takes its suggestions from the panel's choices for it."""

from collections.abc import Mapping, Sequence
from functools import partial

from rules.core.draft import Choice
from rules.core.names import Names
from rules.core.orders.declaration import OrderType
from rules.core.shortcut import Blank, Shortcut
from rules.core.suggesting import Menus, Path, holding


def shortcut(kind: OrderType) -> Shortcut:
    """The slash command for an order type whose branch stands at the top of the panel."""
    form = kind.forms[0]
    options = {slot.name: slot.option or slot.name for slot in kind.slots if slot.about}
    words: list[str] = []
    blanks = {}
    for part in form.parts:
        if not part.slot:
            words.append(part.words[0])
        elif part.slot in options:
            slot, key = kind.slot[part.slot], options[part.slot]
            required, preposition = not (part.optional or slot.default), part.words[0] if part.words else ""
            words += [preposition * required, f"{{{key}}}"]
            before = [*options.values()][: [*options].index(slot.name)]
            suggest = slot.suggest or partial(_suggest, kind.name, before)
            blanks[slot.name] = Blank(key, slot.about, suggest, required, preposition * (not required))
    about = kind.about if isinstance(kind.about, str) else kind.label
    return Shortcut(kind.name, about, " ".join(filter(None, words)), tuple(blanks[name] for name in options))


def follow(menus: Menus, path: Path, named: str) -> Path:
    """One step on, by the choice that an option which is already filled names. Raises Refusal."""
    names = Names({choice.value: [choice.label, choice.value] for choice in menus(path).choices}, "choice", parts=True)
    return (*path, names.find(named))


def fitting(typed: str, choices: Sequence[Choice]) -> list[Choice]:
    """The choices that fit the text by their labels, or failing that, by their hints."""
    named = holding(typed, choices, lambda choice: choice.label)
    return named or holding(typed, choices, lambda choice: f"{choice.label} {choice.hint}")


def _suggest(name: str, before: Sequence[str], menus: Menus, filled: Mapping[str, str], typed: str) -> list[Choice]:
    path: Path = (name,)
    for key in before:
        path = follow(menus, path, filled[key])
    choices = [choice for choice in menus(path).choices if choice.value != "now"]
    if any(choice.value.isdecimal() for choice in choices):  # "2 Hellhounds" is no text for a count
        return [Choice(each.value, each.value, each.hint) for each in choices if each.value.startswith(typed.lower())]
    return fitting(typed, choices)
