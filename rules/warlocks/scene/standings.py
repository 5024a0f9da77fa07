"""Each Warlock's card, with the progress made towards every victory."""

from rules.core.colours import assign
from rules.core.prose import many
from rules.core.scene import Gauge, Side
from rules.core.sheet import Seat
from rules.warlocks import fog
from rules.warlocks.effects import Ritual
from rules.warlocks.relations import conquest_goal, land_of_side, side, team_of
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import Fallen, State, Warlock
from rules.warlocks.stats import is_heir

GAUGE_MEANINGS = {
    "pennant": "Provinces to win",
    "spark": "Research to win",
    "pentacle": "Ritual turns",
    "skull": "Rivals fallen",
}


def everyone(state: State) -> dict[Seat, Warlock | Fallen]:
    """The living and the fallen, in an order that holds for the whole game."""
    seats: dict[Seat, Warlock | Fallen] = {**state.warlocks, **state.fallen}
    return dict(sorted(seats.items()))


def colours(state: State) -> dict[Seat, tuple[str, str]]:
    """As (name, `#rrggbb`). A scenario may have left either out."""
    seats = everyone(state)
    if all(each.hex for each in seats.values()):
        return {seat: (each.colour, each.hex) for seat, each in seats.items()}
    given = assign({seat: each.hex or each.colour for seat, each in seats.items()})
    return {seat: (each.colour or given[seat][0], each.hex or given[seat][1]) for seat, each in seats.items()}


def alias(rules: Rules, tower: str | None) -> str:
    return f"Warlock of {rules.place(tower)}" if tower else ""


def allegiance(rules: Rules, school: str | None, deity: str | None) -> list[str]:
    return [*([rules.schools[school].name] if school else []), *([rules.deities[deity].name] if deity else [])]


def _research(rules: Rules, warlock: Warlock, topic: str | None) -> Gauge:
    """Progress towards a topic, counted over it and all that it needs."""
    chain = []
    while topic and topic not in chain:
        chain.append(topic)
        topic = rules.topics[topic].needs
    goal = sum(rules.topics[each].cost for each in chain)
    known = next((index for index, each in enumerate(chain) if each in warlock.knows), len(chain))
    done = sum(rules.topics[each].cost for each in chain[known:])
    if warlock.project in chain[:known]:
        done += min(warlock.research, rules.topics[warlock.project].cost)
    return Gauge("spark", "Spell", done, goal)


def _spell_gauge(rules: Rules, warlock: Warlock) -> Gauge | None:
    gauges = []
    for key, spell in rules.spells.items():
        ritual = spell.effect(Ritual)
        if ritual and is_heir(warlock, spell):
            if warlock.ritual and warlock.ritual.spell == key:
                return Gauge("pentacle", "Ritual", warlock.ritual.done, ritual.turns)
            research = _research(rules, warlock, spell.needs)
            gauges.append(research if research.goal else Gauge("pentacle", "Ritual", 0, ritual.turns))
    return min(gauges, key=lambda gauge: gauge.goal - gauge.done, default=None)


def _gauges(rules: Rules, state: State, seat: Seat) -> tuple[Gauge, ...]:
    goal, rivals = conquest_goal(rules, state, seat), everyone(state).keys() - side(state, seat)
    spell = None if seat in state.lieges else _spell_gauge(rules, state.warlocks[seat])
    gauges = (
        Gauge("pennant", "Provinces", land_of_side(state, seat), goal) if goal and fog.counted(state, seat) else None,
        spell if spell and (spell.done or not fog.hidden(state, seat)) else None,
        Gauge("skull", "Rivals", len(rivals & state.fallen.keys()), len(rivals)) if rivals else None,
    )
    return tuple(gauge for gauge in gauges if gauge)


def sides(rules: Rules, state: State) -> tuple[Side, ...]:
    cards, liveries = [], colours(state)
    for seat, each in everyone(state).items():
        if isinstance(each, Fallen):
            note, figure = f"Fell in turn {each.turn}", ""
        else:
            held, counted = len(state.owned(seat)), fog.counted(state, seat)
            land = [many(held, "province")] if counted and not rules.victory.provinces else []
            ties = [f"Vassal of {state.lieges[seat]}"] if seat in state.lieges else []
            ties = ties or allegiance(rules, each.school, each.deity)
            note = " · ".join([*filter(None, [team_of(state, seat)]), *land, *ties])
            known = [f"Holds {held}+"] * (not counted) + [f"{each.mana} Mana"] * (not fog.hidden(state, seat))
            figure = ", ".join(known)
        cards.append(
            Side(
                seat,
                liveries[seat][1],
                note,
                figure,
                _gauges(rules, state, seat) if seat in state.warlocks else (),
                out=seat in state.fallen,
                crowned=seat in state.winners and state.ending != "draw",
                alias=alias(rules, each.tower),
            )
        )
    return tuple(cards)
