"""The common orders as commands of their own. Each is only text, and takes its suggestions from the menu."""

from collections.abc import Mapping

from rules.core.draft import Choice
from rules.core.names import Names
from rules.core.shortcut import Blank, Shortcut, Suggest
from rules.core.suggesting import Menus, Path, holding, search


def _fitting(typed: str, choices: list[Choice]) -> list[Choice]:
    """By their labels, or failing that, by their hints."""
    named = holding(typed, choices, lambda choice: choice.label)
    return named or holding(typed, choices, lambda choice: f"{choice.label} {choice.hint}")


def _follow(menus: Menus, path: Path, named: str) -> Path:
    """One step on, by the choice that a blank which is already filled names. Raises Refusal."""
    names = Names({choice.value: [choice.label, choice.value] for choice in menus(path).choices}, "choice", parts=True)
    return (*path, names.find(named))


def _under(verb: str, after: str = "", *, amounts: bool = False) -> Suggest:
    """The choices under a verb, or under whatever the blank `after` holds."""

    def suggest(menus: Menus, filled: Mapping[str, str], typed: str) -> list[Choice]:
        choices = menus(_follow(menus, (verb,), filled[after]) if after else (verb,)).choices
        if amounts:
            begun = [choice for choice in choices if choice.value.startswith(typed.lower())]
            return [Choice(choice.value, choice.value, choice.hint) for choice in begun]
        return _fitting(typed, [choice for choice in choices if choice.value != "now"])

    return suggest


def _targets(menus: Menus, filled: Mapping[str, str], typed: str) -> list[Choice]:
    """All that follows the spell's name: a province, a ritual's sites, or whom to carry from where to where."""
    path = _follow(menus, ("cast",), filled["spell"])
    spell = next(choice.label for choice in menus(("cast",)).choices if choice.value == path[-1])
    return [
        Choice(choice.value, (choice.order or "").removeprefix(f"cast {spell} ").removeprefix("on "), choice.hint)
        for choice in search(menus, typed, path)
    ]


def _is_pick(choice: Choice) -> bool:
    return choice.value == "some" or "=" in choice.value or choice.value.startswith("@")


def _destinations(menus: Menus, filled: Mapping[str, str], typed: str) -> list[Choice]:
    """Where the whole force can go, then where only its faster pieces can."""
    origin = _follow(menus, ("move",), filled["from"])
    places = {choice.value: choice for choice in menus(origin).choices if not _is_pick(choice)}
    for party in menus((*origin, "some")).choices:
        for choice in menus((*origin, "some", party.value)).choices if party.value.endswith("=1") else ():
            if not _is_pick(choice):
                places.setdefault(choice.value, Choice(choice.value, choice.label, "Only for the faster pieces"))
    return _fitting(typed, list(places.values()))


def _pieces(menus: Menus, filled: Mapping[str, str], typed: str) -> list[Choice]:
    """After a comma, those that could go with the ones before it."""
    *before, last = (part.strip() for part in typed.split(","))
    path = (*_follow(menus, ("move",), filled["from"]), "some")
    for part in before:
        path = _follow(menus, path, part)
    picks = [choice for choice in menus(path).choices if _is_pick(choice)]
    named = [Choice(pick.value, ", ".join([*before, pick.label.removeprefix("+ ")]), pick.hint) for pick in picks]
    return _fitting(last, named if before else [Choice("all", "all", "Every piece that is free there"), *named])


SHORTCUTS = (
    Shortcut(
        "raise",
        "Raise this turn's free Army",
        "raise army {province}",
        (
            Blank(
                "province",
                "Your Tower's, unless you name one with a Keep",
                _under("raise"),
                required=False,
                preposition="at",
            ),
        ),
    ),
    Shortcut(
        "summon",
        "Summon Units at your Tower, for Mana",
        "summon {count} {unit}",
        (
            Blank("unit", "Which Unit", _under("summon")),
            Blank("count", "How many, if more than one", _under("summon", "unit", amounts=True), required=False),
        ),
    ),
    Shortcut(
        "cast",
        "Cast a spell",
        "cast {spell} {target}",
        (
            Blank("spell", "One that you know and can pay for", _under("cast")),
            Blank("target", "Where, if the spell needs a place", _targets, required=False, preposition="on"),
        ),
    ),
    Shortcut(
        "pray",
        "Offer your deity a Grand Prayer",
        "pray {target}",
        (Blank("target", "Where, if the prayer needs a place", _under("pray"), required=False, preposition="on"),),
    ),
    Shortcut(
        "move",
        "March, take land or attack",
        "move {pieces} from {from} to {to}",
        (
            Blank("from", "Where the force stands", _under("move")),
            Blank("to", "Where it goes", _destinations),
            Blank("pieces", "Who goes, if not all", _pieces, required=False),
        ),
    ),
    Shortcut(
        "build",
        "Build an improvement in one of your provinces",
        "build {improvement} in {province}",
        (
            Blank("improvement", "What to build", _under("build")),
            Blank("province", "One that you hold, or attack this turn", _under("build", "improvement")),
        ),
    ),
    Shortcut(
        "demolish",
        "Pull down an improvement, to free its slot",
        "demolish {improvement} in {province}",
        (
            Blank("improvement", "What to pull down", _under("demolish")),
            Blank("province", "Where it stands", _under("demolish", "improvement")),
        ),
    ),
    Shortcut(
        "research",
        "Choose your research project",
        "research {topic}",
        (Blank("topic", "What to research", _under("research")),),
    ),
    Shortcut(
        "donate",
        "Turn Mana into research",
        "donate {amount}",
        (Blank("amount", "A number, or all", _under("donate", amounts=True)),),
    ),
    Shortcut(
        "harvest",
        "Destroy one of your Nodes, for Mana now",
        "harvest {province}",
        (Blank("province", "Where the Node is", _under("harvest")),),
    ),
    Shortcut(
        "hero",
        "Answer a Hero, dismiss one, or decide a captive's fate",
        "{answer} {hero}",
        (Blank("hero", "Which Hero", _under("hero")), Blank("answer", "What you decide", _under("hero", "hero"))),
    ),
)
