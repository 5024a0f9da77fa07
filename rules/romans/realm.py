"""What everyone knows: the calendar, who holds what, what it yields, and who is at war."""

from collections.abc import Collection, Mapping

from rules.core.ruleset import TURN_LIMIT, Standing
from rules.romans.geography import geography_of
from rules.romans.rulebook import Rules
from rules.romans.state import State, pair

MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip


def month(rules: Rules, turn: int) -> int:
    """The turn's month, with January as 0."""
    return (rules.first_month + turn - 2) % 12


def date(rules: Rules, turn: int) -> str:
    year = rules.first_year - (rules.first_month + turn - 2) // 12
    return f"{MONTHS[month(rules, turn)]} " + (f"{year} BC" if year > 0 else f"AD {1 - year}")


def last_turn(rules: Rules) -> int | None:
    by_year = rules.last_year and (rules.first_year - rules.last_year) * 12 + 13 - rules.first_month
    return min(filter(None, (rules.turn_limit, by_year)), default=None)


def hostile(rules: Rules, wars: Collection[tuple[str, str]], one: str, other: str) -> bool:
    """Whether two nations fight. Barbarians and kingdoms fight every power, and never each other."""
    powers = (rules.nations[one].kind == "power") + (rules.nations[other].kind == "power")
    return powers == 1 or (powers == 2 and pair(one, other) in wars)


def revenues(rules: Rules, towns: Mapping[str, str]) -> dict[str, int]:
    """The revenue of every nation that has a town."""
    totals: dict[str, int] = {}
    for town, owner in towns.items():
        totals[owner] = totals.get(owner, 0) + rules.rank(town).revenue
    for province, members in geography_of(rules).members.items():
        owners = [towns[town] for town in members]
        for owner in set(owners):
            if 3 * owners.count(owner) >= 2 * len(owners):
                totals[owner] += rules.map.provinces[province].revenue
    return totals


def judge(rules: Rules, state: State) -> None:
    """Ends the game if it is won, or if `state.turn` is past the last."""
    revenue = revenues(rules, state.towns)
    alive = {key: revenue[key] for key, nation in state.nations.items() if nation.seat and key in revenue}
    best = max(alive.values(), default=0)
    if best >= rules.victory:
        state.ending = "revenue"
    elif not alive or (len(alive) == 1 and not any(key in revenue for key in rules.powers if key not in alive)):
        state.ending = "conquest"
    elif state.turn > (last_turn(rules) or state.turn):
        state.ending = TURN_LIMIT
    if state.ending:
        state.winners = tuple(key for key in alive if alive[key] == best)


def standing(rules: Rules, state: State) -> Standing:
    revenue = revenues(rules, state.towns)
    scores = {nation.seat: revenue[key] for key, nation in state.nations.items() if nation.seat and key in revenue}
    winners = tuple(state.nations[key].seat or key for key in state.winners)
    acting = () if state.ending else tuple(scores)
    return Standing(state.turn, date(rules, state.turn), acting, scores, state.ending, winners)
