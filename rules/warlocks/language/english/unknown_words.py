"""The refusal for words that were not understood: which they were, and what may have been meant."""

from rules.core.errors import Refusal
from rules.core.names import Fit, Names, fold
from rules.core.orders.declaration import OrderSyntaxError, OrderType
from rules.core.orders.match import stray
from rules.core.prose import listed, quoted
from rules.core.typed.english import RETRACTION, WORDS
from rules.core.typed.sentences import substance
from rules.core.typed.tokens import NUMBER, PREPOSITIONS, UNKNOWN, VERB, Term, Token, span
from rules.warlocks.effects import Scry
from rules.warlocks.language.english.clause import Clause
from rules.warlocks.language.english.scope import Scope
from rules.warlocks.language.english.vocabulary import PLACE, SPELL


def not_understood(scope: Scope, names: Names[Term], text: str, clause: Clause, kind: OrderType | None) -> Refusal:
    tokens = substance(clause.tokens)
    start = next((index for index, token in enumerate(tokens) if token.kind == UNKNOWN), None)
    if start is None:
        first = clause.strays[0]
        return (
            OrderSyntaxError(f"Something is missing after {quoted(first.text)}.")
            if first.kind in PREPOSITIONS
            else stray(first)
        )
    end = next((index for index in range(start, len(tokens)) if tokens[index].kind != UNKNOWN), len(tokens))
    if (
        end == start + 1
        and end < len(tokens)
        and (refusal := _no_such_province(scope, text, tokens[start], tokens[end]))
    ):
        return refusal
    typed = span(text, tokens[start:end])
    undone = names.match(typed[2:]) if typed.lower().startswith(("un", "de")) else None
    if undone and undone.fit is Fit.EXACT and any(term.kind == VERB for term in undone.values):
        return Refusal(RETRACTION)
    cause = f"{quoted(typed)} is not understood."
    if (rival := _rival(scope, typed)) and clause.does in ("put", "donate", "move") and not clause.spots:
        return Refusal(f"To give {rival} something, use /trade offer.")
    if rival and clause.does in ("murder", "destroy", "attack") and not (clause.spots or clause.heroes):
        tower = scope.rules.place(scope.state.warlocks[rival].tower)
        return Refusal(f'Name a province, not a Warlock. {rival} falls when you take their Tower: "attack {tower}".')
    if rival and not clause.spots and any(_scries(scope, item.token) for item in clause.things):
        tower = scope.rules.place(scope.state.warlocks[rival].tower)
        return Refusal(f'Name a province, not a Warlock. To see {rival}\'s Mana and research: "scry {tower}".')
    if len(typed) > 2 and scope.qualifies(typed):
        return Refusal(f"{cause} Name the province as the map does, in full or by its code.")
    near = names.suggest(typed, 2, closeness=75) if end - start <= 2 and (fold(typed),) not in WORDS else []
    matches = {name: names.match(name) for name in near}
    near = [name for name, match in matches.items() if match and (clause.verb is None or match.values[0].kind != VERB)]
    if near and not rival:
        return Refusal(f"{cause} Did you mean {listed(near)}?")
    if not (clause.things or clause.forces or clause.heroes) and (choices := _choices(scope, kind)):
        return Refusal(f"{cause} Choose {listed(choices[:12])}.")
    return OrderSyntaxError(f"{cause} Name a province, not a Warlock." if rival and start else cause)


def _no_such_province(scope: Scope, text: str, word: Token, place: Token) -> Refusal | None:
    """The refusal for a name such as East Daos, each half of which is real."""
    names = [province.name for province in scope.rules.map.provinces.values()]
    if place.kind != PLACE or not scope.qualifies(word.text):
        return None
    land = fold(scope.rules.place(place.value)).split()[-1:]
    alike = [name for name in names if fold(name).split()[-1:] == land]
    return Refusal(
        f"There is no province called {quoted(span(text, [word, place]))}. Did you mean {listed(alike[:7])}?"
    )


def _scries(scope: Scope, token: Token) -> bool:
    return token.kind == SPELL and bool(scope.rules.spells[token.value].effect(Scry))


def _rival(scope: Scope, typed: str) -> str | None:
    return next((seat for seat in scope.state.warlocks if fold(seat) in (fold(typed), fold(typed)[:-1])), None)


def _choices(scope: Scope, kind: OrderType | None) -> list[str]:
    """What the panel offers for the order's first slot, unless that is a place or a number."""
    slot = kind.slots[0] if kind and kind.slots else None
    offered = slot.values(scope.plan, {}) if slot and slot.values and slot.type.noun not in (PLACE, NUMBER) else None
    return [each.label for each in offered.values] if offered else []
