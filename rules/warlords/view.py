"""The position as a reader has it, and the figures that follow from it. All of the land is open to everyone."""

from collections import Counter

from msgspec import Struct

from rules.core.ruleset import Standing
from rules.core.sheet import Seat
from rules.warlords.orders import Order
from rules.warlords.rulebook import Rules, stepped
from rules.warlords.state import Player, State

RANKS = ("knight", "baron", "lord", "warlord")
"""The computer levels, weakest first."""
RANK_OF = {"easy": "knight", "normal": "lord", "hard": "warlord"} | {rank: rank for rank in RANKS}


class View(Struct, frozen=True):
    rules: Rules
    state: State
    seat: Seat | None

    @property
    def me(self) -> Player:
        assert self.seat is not None
        return self.state.players[self.seat]


def standing(rules: Rules, state: State) -> Standing:
    held = Counter(city.owner for city in state.cities.values())
    scores = {seat: held[seat] for seat, player in state.players.items() if player.alive}
    acting = () if state.ending else (state.acting,)
    return Standing(state.turn, f"Turn {state.turn}", acting, scores, state.ending, state.winners)


def income(rules: Rules, state: State, seat: Seat) -> int:
    return sum(rules.cities[key].income for key in state.cities_of(seat))


def upkeep(rules: Rules, state: State, seat: Seat) -> int:
    cost = sum(army.cost for stack in state.players[seat].stacks.values() for army in stack.armies)
    return cost * rules.production.upkeep // 100


def wall_price(rules: Rules, defence: int) -> int:
    return stepped(rules.building.walls, defence)


def grade(rules: Rules, state: State, hater: Seat, hated: Seat) -> int:
    """How much one player hates another, as an index into `rules.hatred.grades`."""
    return min(state.players[hater].hatred.get(hated, 0), rules.hatred.most) // rules.hatred.step


def overlord(rules: Rules, state: State) -> Seat | None:
    """The player who is so far ahead that the others may offer to surrender, unless that was refused."""
    (leader, most), *others = Counter(standing(rules, state).scores).most_common()
    unrazed = sum(not city.razed for city in state.cities.values())
    ahead = bool(others) and most - others[0][1] > rules.surrender.lead
    return leader if ahead and most * 100 > unrazed * rules.surrender.share and leader != state.defied else None


def surrendered(rules: Rules, state: State, seat: Seat) -> bool:
    """Whether every rival's offer to surrender now lies before this player."""
    rivals = [player for other, player in state.players.items() if other != seat and player.alive]
    return all(player.yields_to == seat for player in rivals) and overlord(rules, state) == seat


def difficulty(state: State) -> int | None:
    """Per cent of the hardest table, at which every rival is a computer Warlord. None if no seat is a computer's."""
    ranks = [RANKS.index(RANK_OF[player.level]) + 1 for player in state.players.values() if player.level in RANK_OF]
    return min(100, round(100 * sum(ranks) / (len(RANKS) * (len(state.players) - 1)))) if ranks else None


def stacks_named(view: View, order: Order) -> str:
    """Where the order's stacks stand, as numbers are reused. A new stack's number rests on all the others."""
    stacks = view.me.stacks
    named = filter(None, (getattr(order, "stack", 0), getattr(order, "partner", 0)))
    return " ".join(str(stacks[number].at if number in stacks else sorted(stacks)) for number in named)
