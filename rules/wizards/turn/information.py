"""INFO: a wizard may ask about what it has, or what is in a shire where it is."""

from rules.core.errors import Refusal
from rules.wizards.events import Informed
from rules.wizards.orders import Info
from rules.wizards.state import Wizard
from rules.wizards.stats import buildable, recruitable, spell_book
from rules.wizards.turn.context import Turn
from rules.wizards.turn.field import Force, aboard, troops


def inform(turn: Turn) -> None:
    """Carries out INFO orders. What may be asked about is worked out once for each subject and shire."""
    own: dict[tuple[int, str], set[str]] = {}
    here: dict[tuple[int, str, str], set[str]] = {}
    for ticket in turn.given(Info):
        wizard, order = ticket.wizard, ticket.order
        if (topic := (wizard.number, order.subject)) not in own:
            own[topic] = _own(turn, wizard, order)
        if (place := (*topic, order.at)) not in here:
            here[place] = own[topic] | _here(turn, wizard, order)
        with turn.doing(ticket):
            _ask(turn, wizard, order, here[place])


def _ask(turn: Turn, wizard: Wizard, order: Info, known: set[str]) -> None:
    if order.key not in known:
        raise Refusal(
            f"You have no such {order.subject}, and can see none at {order.at}. Ask from a shire that has it."
        )
    turn.events.append(Informed((wizard.number,), order.subject, order.key))


def _own(turn: Turn, wizard: Wizard, order: Info) -> set[str]:
    state, player = turn.state, wizard.number
    heroes = [hero for hero in state.heroes.values() if hero.owner == player]
    spells = [turn.rules.spells[code] for code in spell_book(turn.rules, wizard)]
    match order.subject:
        case "hero":
            return {str(hero.number) for hero in heroes}
        case "ship":
            return {str(number) for number, ship in state.ships.items() if ship.owner == player}
        case "artifact":
            made = (spell.artifact for spell in spells if spell.artifact)
            return {*wizard.artifacts, *made, *(code for hero in heroes for code in hero.artifacts)}
        case "unit":
            groups = [*(band.units for band in state.bands if band.owner == player), *(hero.army for hero in heroes)]
            return {spell.unit for spell in spells if spell.unit}.union(*groups, turn.mercenaries[player])
        case "building":
            return {*wizard.discovered, *buildable(turn.rules, state, wizard, wizard.city)}
        case _:
            return set()


def _here(turn: Turn, wizard: Wizard, order: Info) -> set[str]:
    state, at = turn.state, order.at
    present = any(force.owner == wizard.number for force in turn.field.all_at(at))
    if not present and at not in turn.sight[wizard.number]:
        return set()
    seen: list[Force] = [*turn.field.at(at), *turn.field.at(at, "air")] if present else []
    seen = [force for force in seen if aboard(force) is None]
    match order.subject:
        case "terrain":
            return {state.region(at).terrain}
        case "race":
            return {state.region(at).race or ""}
        case "building":
            return {*state.shires[at].buildings, *buildable(turn.rules, state, wizard, at)}
        case "unit":
            return set(recruitable(turn.rules, state, at)).union(*map(troops, seen))
        case "hero" | "ship":
            table = state.heroes if order.subject == "hero" else state.ships
            return {str(number) for number, force in table.items() if any(force is each for each in seen)}
        case _:
            return set()
