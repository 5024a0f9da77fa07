"""A state as a scenario's position."""

from typing import Any

from rules.core.schema import to_plain
from rules.warlords.armies import guards
from rules.warlords.rulebook import Place, Rules
from rules.warlords.scenario.form import ArmyForm, CityForm, ConvoyForm, GoalForm, PlayerForm, Position, StackForm
from rules.warlords.state import Army, City, Player, Stack, State


def position(rules: Rules, state: State) -> dict[str, Any]:
    label = rules.geography.label
    form = Position(
        {seat: _player(rules, player) for seat, player in state.players.items()},
        acting=state.acting,
        step=state.step,
        cities={key: _city(rules, key, city) for key, city in state.cities.items()},
        towers=[label(square) for square in state.towers],
        rubble=[label(square) for square in state.rubble],
        items={label(square): items for square, items in state.items.items()},
        lore=state.lore,
        explored=state.explored,
        consulted=state.consulted,
        defied=state.defied,
        ending=state.ending,
        winners=list(state.winners),
    )
    data = to_plain(form)
    return {"turn": state.turn, **data, "cities": {key: city for key, city in data["cities"].items() if city}}


def _city(rules: Rules, key: str, city: City) -> CityForm:
    """A city as a file writes it, which is empty for a neutral city that nobody has touched."""
    defence = rules.cities[key].defence
    if city == City(defence, guards=guards(rules, defence)):
        return CityForm()
    garrison = None if city.owner or city.razed else [army.strength for army in city.guards]
    rally = _where(rules, city.rally)
    return CityForm(city.owner, city.defence, city.job, garrison, city.razed, city.resting, city.raised, rally)


def _where(rules: Rules, place: Place | None) -> str | None:
    return rules.geography.label(place) if isinstance(place, int) else place


def _player(rules: Rules, player: Player) -> PlayerForm:
    return PlayerForm(
        player.empire,
        player.gold,
        player.capital,
        not player.alive,
        {number: _stack(rules, stack) for number, stack in player.stacks.items()},
        [ConvoyForm(_army(each.army), each.origin, each.to, each.left) for each in player.convoys],
        player.offer,
        player.hatred,
        player.yields_to,
        player.level,
        _where(rules, player.rally),
    )


def _stack(rules: Rules, stack: Stack) -> StackForm:
    form = StackForm(rules.geography.label(stack.at), [_army(army) for army in stack.armies], rest=stack.rest or None)
    form.formed = stack.formed
    if goal := stack.goal:
        place = None if goal.partner else _where(rules, goal.place)
        form.goal = GoalForm(goal.verb, place, goal.partner, goal.odds, goal.foe, goal.about)
    return form


def _army(army: Army) -> ArmyForm:
    blessed, items = list(army.blessed), list(army.items)
    figures = army.strength, army.move, army.points, army.cost
    return ArmyForm(army.kind, 1, army.name or None, *figures, blessed, items, army.regiment)
