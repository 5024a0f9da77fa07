"""Next turn's orders, ready to fill in. Sent back as it is, it is a valid turn."""

from textwrap import wrap

from rules.wizards import stats
from rules.wizards.geography import parts
from rules.wizards.language import LANGUAGE
from rules.wizards.orders import ShireOrder
from rules.wizards.plan import Plan
from rules.wizards.report import shires
from rules.wizards.standing import columns, progress
from rules.wizards.terms import PRODUCE, Spot
from rules.wizards.view import View

_WIDTH = 100


def template(view: View) -> list[str]:
    repeats = _repeats(view)
    lines = [
        f"#WOW ORDERS 1 {view.player} - {view.known.turn}",
        "; One order to a line. A semicolon begins a comment, and @ keeps an order for the next template.",
        "",
        "; Global and city orders",
        *repeats.pop(None, []),
    ]
    for at in shires.in_sight(view):
        name = f"{view.known.region(at).name}, {shires.terrain(view, at)}" + ", your city" * (at == view.me.city)
        lines += ["", f"SHIRE {at} ; {name}", *_remarks(view, at), *repeats.pop(at, [])]
    for lost in sorted(filter(None, repeats), key=parts):
        lines += ["", f"SHIRE {lost} ; out of sight", *repeats[lost]]
    return [*lines, "", "#END"]


def _repeats(view: View) -> dict[Spot | None, list[str]]:
    """The orders that were marked @, by shire. One that would now be refused is kept as a comment, with the reason."""
    place = {at: index for index, at in enumerate(shires.in_sight(view))}
    repeats = sorted(view.me.repeats, key=lambda each: place.get(each.at, 0) if isinstance(each, ShireOrder) else -1)
    texts = [LANGUAGE.write(view.rules, order) for order in repeats]
    reading = LANGUAGE.read(Plan(LANGUAGE, view), [], "\n".join(texts))
    refused = {each.number - 1: each.why for each in reading.refused}
    lines: dict[Spot | None, list[str]] = {}
    for index, order in enumerate(repeats):
        at = order.at if isinstance(order, ShireOrder) else None
        text, below = texts[index].removeprefix(f"SHIRE {at}: "), lines.setdefault(at, [])
        below += [f"; {text}", *_comment(f"Not possible now: {refused[index]}")] if index in refused else [text]
    return lines


def _remarks(view: View, at: Spot) -> list[str]:
    shire = view.known.shires[at]
    rich = " ".join(f"{each} {shire.resources[each]}" for each in PRODUCE if shire.resources.get(each))
    facts = f"Resources: {rich or 'none'}. Peasants {shire.peasants}"
    if shire.owner == view.player:
        facts += f" ({stats.recruit_limit(view.rules, shire)}), morale {shire.morale:.2f}"
        facts += f", feed {shire.feed}, tax {shire.tax}"
    else:
        facts += ". Not under your control"
    standing = columns(order for order in view.me.standing if order.at == at)
    remarks = [facts, *(f"Standing order: {progress(view.rules, view.known, column)}" for column in standing)]
    if view.me.settings.detailed:
        remarks += [f"Production: {shires.production(shire)}"] * (shire.owner == view.player)
        remarks += [f"Exits: {' '.join(view.known.exits(at))}", *shires.forces(view, at)]
    return [line for remark in remarks for line in _comment(remark)]


def _comment(text: str) -> list[str]:
    return [f"; {line}" for line in ([text] if len(text) <= _WIDTH else wrap(text, _WIDTH))]
