"""A GM's changes. They are posted in public, and a GM may be playing, so none reads out or tests a hidden value."""

import re
from collections.abc import Sequence

from rules.core.errors import Refusal
from rules.core.names import Names
from rules.core.orders.declaration import OrderSyntaxError
from rules.core.orders.edits import Editing, Edits, edit_type
from rules.core.orders.slots import Amount, Phrase, Slot, SlotType
from rules.core.prose import quoted
from rules.core.ruleset import Outcome
from rules.core.typed.tokens import COLON, FILLER, UNKNOWN, VERB, Token
from rules.wizards.events import Edited, Event
from rules.wizards.naming import RESOURCE_NAMES, Catalogue, exact, names
from rules.wizards.rulebook import Rules
from rules.wizards.state import Band, State
from rules.wizards.terms import LARGEST, RESOURCE_CODES, TOP_MORALE
from rules.wizards.turn.survey import take_stock
from rules.wizards.view import View

_MOST_UNITS = 10_000

_Editing = Editing[Rules, State]


def _wizard(editing: _Editing, phrase: Phrase) -> int:
    text = phrase.text
    living = {wizard.number: (wizard.seat, wizard.name, str(wizard.number)) for wizard in editing.state.living()}
    if text.isascii() and text.isdigit() and int(text) in living:
        return int(text)
    return Names(living, "wizard", parts=True).find(text)


def _owner(editing: _Editing, phrase: Phrase) -> int:
    """The wizard whose figure it is. In `gold of Ada to 9`, `to` is not the beginning of another's surname."""
    if len(phrase.tokens) > 1 and phrase.tokens[-1].value == "to":
        raise OrderSyntaxError(f"{quoted(phrase.text)} is no wizard.")
    return _wizard(editing, phrase)


def _amount(editing: _Editing, phrase: Phrase) -> Amount:
    if not (found := re.fullmatch(r"([-+]?)([0-9][0-9,]{0,8})", phrase.text)):
        raise OrderSyntaxError(f"{quoted(phrase.text)} is not a whole number.")
    return Amount(found[1], int(found[2].replace(",", "")))


def _adjust(editing: _Editing, what: str, player: int, amount: Amount) -> Edited:
    rules, wizard, figure = editing.rules, editing.state.wizards[player], what.casefold()
    city = editing.state.shires[wizard.city]

    def change(old: float, most: float) -> int:
        if amount.size > most:
            raise Refusal(f"The figure for {quoted(what)} can be {most:,.0f} at most.")
        return int(max(0, min(most, amount.applied_to(int(old)))))

    if figure in ("research", "research points", "points", "rp"):
        wizard.points, figure = change(wizard.points, LARGEST), "research points"
    elif figure == "spellcraft":
        wizard.spellcraft = change(wizard.spellcraft, 100)
    elif figure == "peasants":
        city.peasants = change(city.peasants, max(rules.peasants.most_in_town, rules.start.peasants))
        figure = "the city's peasants"
    elif figure == "morale":
        city.morale, figure = float(change(city.morale, TOP_MORALE)), "the city's morale"
    elif area := exact(rules.disciplines, figure):
        discipline = rules.disciplines[area]
        level = change(wizard.magic.get(area, 0), len(discipline.levels))
        rival = any(rules.disciplines[each].family not in (None, discipline.family) for each in wizard.magic)
        if not (discipline.family and rival):
            wizard.magic = {key: reached for key, reached in {**wizard.magic, area: level}.items() if reached}
        figure = discipline.name + ", unless closed to them," * bool(discipline.family)
    else:
        figure = resource = RESOURCE_NAMES.find(figure)
        wizard.stock[resource] = change(wizard.stock.get(resource, 0), LARGEST)
    how = {"+": "raised by", "-": "lowered by up to", "": "set to"}[amount.sign]
    return Edited(f"{wizard.seat}: {figure} {how} {amount.size:,}.")


def _give(editing: _Editing, amount: Amount, what: str, player: int) -> Edited:
    rules, state, count, what = editing.rules, editing.state, amount.size, what.strip('"“”')
    wizard = state.wizards[player]
    if amount.sign or not 1 <= count <= _MOST_UNITS:
        raise Refusal(f"A gift is of 1 to {_MOST_UNITS:,}. For resources, write: gold of {player} +500.")
    if what.casefold() in RESOURCE_CODES:
        return _adjust(editing, what, player, Amount("+", count))
    gifts: Catalogue = {**rules.artifacts, **rules.units}
    code = exact(gifts, what) or names(gifts, "unit or artifact").find(what)
    if code in rules.units:
        home = (player, wizard.city, "ground", None)
        band = next((each for each in state.bands if (each.owner, each.at, each.level, each.ship) == home), None)
        if band is None:
            state.bands.append(band := Band(player, wizard.city, {}))
        band.units[code] = band.units.get(code, 0) + count
    else:
        wizard.artifacts[code] = wizard.artifacts.get(code, 0) + count
    return Edited(f"{wizard.seat} is given {count:,} {gifts[code].name}, in their city.")


def _up_to(noun: str, *stops: str) -> SlotType:
    """Any words before the first of these, so that a wizard's name may hold one of them."""

    def read(editing: _Editing, phrase: Phrase) -> str:
        if phrase.tokens[0].kind in (FILLER, VERB) or any(token.value in stops for token in phrase.tokens[1:]):
            raise OrderSyntaxError(f"{quoted(phrase.text)} is no {noun}.")
        return phrase.text

    return SlotType(noun, read)


class _Edits(Edits):
    def tokens(self, change: str) -> list[Token]:
        """A change's words. Only spaces part them, so a figure may have commas and a name any word."""
        tokens: list[Token] = []
        for found in re.finditer(r"\S+", change):
            word, first = found[0].lower(), all(token.kind == FILLER for token in tokens)
            kind = {"set": FILLER, "give": VERB}.get(word, UNKNOWN) if first else COLON if word == "=" else UNKNOWN
            tokens.append(Token(kind, word, found[0], found.start()))
        return tokens


_PLAYER = Slot("player", SlotType("wizard", _wizard, longest=16))
_OWNER = Slot("player", SlotType("wizard", _owner, longest=16))
_AMOUNT = Slot("amount", SlotType("amount", _amount, longest=1))
_ADVICE = (
    "Edits look like these: gold of Ada +500; research points of Ada 40; spellcraft of Ada 9; sorcery of Ada 2; "
    "peasants of Ada +100; morale of Ada 3; give 20 Swordsmen to Ada; give 1 Magic Sword to Ada."
)
_GIFT, _FIGURE = Slot("what", _up_to("unit or artifact", "to")), Slot("what", _up_to("figure", "of", "for"))

EDITS = _Edits(
    edit_type(_give, "give {amount} {what} to {player}", _AMOUNT, _GIFT, _PLAYER, advice=_ADVICE),
    edit_type(_adjust, "{what} of|for {player} [to] {amount}", _FIGURE, _OWNER, _AMOUNT, advice=_ADVICE),
)


def edit(rules: Rules, state: State, text: str) -> Outcome[State, Event]:
    state = state.copy()
    events = EDITS.apply(Editing(rules, state), text)
    take_stock(rules, state)
    return Outcome(state, events)


def edit_examples(view: View) -> list[str]:
    rules = view.rules
    return [
        example
        for wizard in view.known.living()[:1]
        for example in (
            f"gold of {wizard.number} +500",
            f"research points of {wizard.number} +20",
            f"spellcraft of {wizard.number} +1",
            f"peasants of {wizard.number} +100",
            f"morale of {wizard.number} 3",
            *[f"{area.name} of {wizard.number} 1" for area in rules.disciplines.values() if not area.family][:1],
            *[f"give 20 {unit.name} to {wizard.number}" for unit in rules.units.values() if not unit.race][:1],
            *[f"give 1 {item.name} to {wizard.number}" for item in rules.artifacts.values()][:1],
        )
    ]


def describe_edit(rules: Rules, events: Sequence[Event]) -> list[str]:
    return [event.text for event in events if isinstance(event, Edited)]


def tell_edit(rules: Rules, events: Sequence[Event]) -> list[str]:
    """`Ada: gold raised by 5.` becomes `Ada sees gold raised by 5.`"""
    figure = re.compile(r": (?=[^:]* (?:raised by|lowered by up to|set to) [\d,]+\.$)")
    return [figure.sub(" sees ", line) for line in describe_edit(rules, events)]
