"""What a typed move could mean."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise

from rules.core.errors import Refusal
from rules.core.orders.declaration import OrderSyntaxError
from rules.core.orders.match import stray
from rules.core.orders.validator import MOST_MEANINGS, Unresolved
from rules.core.prose import listed, quoted
from rules.core.typed.tokens import ALL, AT, FILLER, FROM, NUMBER, TIMES, TO, VIA, WITH
from rules.warlocks import passage
from rules.warlocks.language.english.clause import Clause, Item, Spot, route
from rules.warlocks.language.english.scope import MARCHES, STATED, Scope, codes, only, unresolved
from rules.warlocks.language.english.vocabulary import FORCES, HERO, PIECE, PLACE, TOWER
from rules.warlocks.orders import Force, Move, Order, force
from rules.warlocks.plan import Plan
from rules.warlocks.rulebook import ARMY, Map


def march(scope: Scope, clause: Clause) -> list[Unresolved]:
    only(clause, PLACE, PIECE, FORCES, HERO, NUMBER, TIMES, ALL, nouns=[HERO])
    if any(noun.value == HERO for noun in clause.nouns) and not clause.heroes:
        raise OrderSyntaxError("Name the Hero.")
    for word, following in pairwise(clause.tokens):
        # "A H-WH" is how Diplomacy players move one Army. Passing over the A would send everything.
        if word.text.lower() == "a" and word.kind == FILLER and following.kind in (PLACE, FROM, TO):
            raise OrderSyntaxError(f"Say in full which pieces {quoted(word.text)} stands for.")
    if clause.does == "attack":
        _drop_the_enemy(clause)
    origin, steps = way(scope, clause)
    company = Company(scope, clause)
    heroes = tuple(sorted({token.value for token in clause.heroes}))

    def guess(plan: Plan) -> list[Order]:
        if clause.does == "attack" and plan.state.provinces[steps[-1]].owner == scope.seat:
            raise Refusal(f"{scope.rules.place(steps[-1])} is your own land, so it cannot be attacked. Write move.")
        moves: list[Order] = []
        for start in [origin] if origin else _origins(scope, plan, steps[0], heroes):
            for pieces in company.forces(plan.free.get(start, {})):
                paths = _paths(scope, plan, start, steps, pieces)
                moves += [Move(path, pieces, heroes) for path in paths if pieces or heroes]
        if not moves:
            raise Refusal(_nobody(scope, plan, origin, steps[0]))
        return moves

    spelled_out = origin and steps[0] in scope.rules.borders(origin) and (company.stated or company.sweeping)
    return [unresolved(guess, STATED if spelled_out else MARCHES)]


def _drop_the_enemy(clause: Clause) -> None:
    """Takes the pieces out of "attack the army in West Heor", since they are not the player's own."""
    if not (clause.forces and clause.spots and clause.verb):
        return
    item, spot = clause.forces[0], clause.spots[0]
    if spot.role == AT and not item.role and clause.verb.start < item.token.start < spot.token.start:
        if item.count or any(other.token.start < spot.token.start for other in clause.forces[1:]):
            raise OrderSyntaxError("Name the province that is attacked, not the pieces in it.")
        del clause.forces[0]
        clause.spots[0] = Spot(spot.token, TO)


def way(scope: Scope, clause: Clause) -> tuple[str | None, tuple[str, ...]]:
    """A march's origin, if it is named, and each of its steps."""
    origins, steps = route(clause)
    if clause.near and not origins and steps and scope.code(clause.near) != scope.code(steps[0].token):
        origins = [Spot(clause.near, FROM)]
    elif clause.near and not steps:
        steps = [Spot(clause.near, TO)]
    if len(origins) > 1:
        raise OrderSyntaxError("One move starts from one province.")
    if not steps or (
        steps[-1].role == AT and steps[-1].token.kind != TOWER and not origins and clause.does != "attack"
    ):
        raise OrderSyntaxError("Say where they go.")
    # Only in "move H WH D" may a further step go without its `to`.
    listing = clause.does != "attack" and not any(spot.role for spot in clause.spots)
    for before, step in pairwise(steps):
        if step.role not in (TO, VIA) and before.role != VIA and not listing:
            raise stray(step.token)
    if origins and origins[0].role == steps[0].role == "" and len(steps) > 1 and not listing:
        raise stray(steps[0].token)
    if clause.does == "attack" and origins and origins[0].role == steps[0].role == "" and not clause.fronts(origins[0]):
        raise OrderSyntaxError("Say which province is attacked, and from where.")
    return (scope.code(origins[0].token) if origins else None), codes(scope, steps)


class Company:
    """The pieces that a clause speaks of, which may depend on what is there to move."""

    def __init__(self, scope: Scope, clause: Clause, most: int | None = None) -> None:
        """`most` is how many there is room for, when no count is given."""
        self._desk = scope
        self._most = None if clause.company else most
        self._items = [item for item in clause.forces if item.token.kind == PIECE]
        vague = [item for item in clause.forces if item.token.kind == FORCES]
        loose = [*(item.token for item in vague), *clause.amounts]
        counts = [*(item.count for item in vague if item.count), *clause.amounts]
        if len(loose) > 1 and not (len(vague) == 1 and len(counts) == 1):
            raise stray(loose[-1])
        if loose and self._items:
            raise stray(loose[0])
        kinds = [item.token.value for item in self._items]
        for item in clause.forces:
            # Dictation hears "two armies" as "to armies" or "too armies".
            misheard = item.role not in ("", WITH) or (item.article == "homophone" and not item.count)
            if misheard or (kinds.count(item.token.value) > 1 and item.number is None):
                raise OrderSyntaxError(f"Say how many {quoted(item.token.text)} go, with one number before the word.")
        self._number = int(counts[0].value) if counts and counts[0].kind in (NUMBER, TIMES) else None
        if vague and not counts and not scope.plural(vague[0]) and vague[0].token.value != "all":
            self._number = 1
        self._units = any(item.token.value == "units" for item in vague)
        self._alone = bool(clause.heroes) and not loose and not self._items
        self._led = self._alone and any(token.kind == WITH for token in clause.tokens)
        """In "H -> WH with Maya", she may go alone or with whoever is there."""
        words = [*counts, *(item.count for item in self._items if item.count)]
        self._both = any(word.value == "both" for word in counts)
        if any(word.kind != ALL and not int(word.value) for word in words):
            raise Refusal("A count must be 1 or more.")
        self.stated = (self._alone and not self._led) or (
            bool(self._items) and all(self._count(item) for item in self._items)
        )
        """Whether every count was given."""
        self.sweeping = bool(words) and all(word.value == "all" for word in words)

    def forces(self, free: Mapping[str, int]) -> list[Force]:
        if self._alone:
            return [force(free), ()] if self._led else [()]
        if self._items:
            return self._by_kind(free)
        number = 2 if self._both else self._number
        if self._most and sum(free.values()) > self._most:
            number = self._most
        if number is None:
            units = {kind: count for kind, count in free.items() if kind != ARMY}
            return [force(free), force(units)] if self._units and units else [force(free)] if free else []
        if sum(free.values()) == number:
            return [force(free)]
        mixes = [force(mix) for mix in islice(_mixes(sorted(free.items()), number), MOST_MEANINGS)]
        return mixes or [((kind, number),) for kind in free]

    def _count(self, item: Item) -> int | None:
        if item.count:
            return 2 if item.count.value == "both" else item.number
        # "My army" may be one piece, or the whole host.
        return None if self._desk.plural(item) or item.article in ("my", "the") else 1

    def _by_kind(self, free: Mapping[str, int]) -> list[Force]:
        most: dict[str, int] = {}
        fewest: dict[str, int] = {}
        for item in self._items:
            kind, count = item.token.value, self._count(item)
            most[kind] = most.get(kind, 0) + (count or free.get(kind, 1))
            # "Army 2" may be a count, or the player's own name for one piece.
            numbered = item.count is not None and item.count.kind == NUMBER and item.count.start > item.token.start
            fewest[kind] = most[kind] if (item.count and not numbered) or self._desk.plural(item) else 1
        return [force(fewest), force(most)]


def _mixes(free: Sequence[tuple[str, int]], number: int) -> Iterator[dict[str, int]]:
    if not free or number == 0:
        yield from [{}] if number == 0 else []
        return
    (kind, there), *others = free
    for count in range(min(there, number), max(0, number - sum(count for _, count in others)) - 1, -1):
        for rest in _mixes(others, number - count):
            yield {kind: count, **rest}


def _origins(scope: Scope, plan: Plan, goal: str, heroes: Sequence[str]) -> list[str]:
    if heroes:
        return [plan.state.heroes[heroes[0]].at if heroes[0] in plan.state.heroes else scope.state.heroes[heroes[0]].at]
    distances = scope.rules.map.distances(goal)
    speeds = {code: max(plan.speed(kind, code) for kind in free) for code, free in plan.free.items()}
    near = [code for code in speeds if goal in passage.reach(scope.rules, plan.state, scope.seat, code, speeds[code])]
    return sorted(near, key=distances.__getitem__)


def _paths(scope: Scope, plan: Plan, start: str, steps: Sequence[str], pieces: Force) -> list[tuple[str, ...]]:
    """The path as typed; or each shortest one to a place that it does not border, for a fast force or with passage."""
    reach = min((plan.speed(kind, start) for kind, _ in pieces), default=1)
    if len(steps) > 1 or (far := scope.rules.map.distances(steps[0]).get(start, 0)) <= 1:
        return [(start, *steps)]
    if far <= reach:
        return list(islice(_shortest(scope.rules.map, start, steps[0]), MOST_MEANINGS))
    return [passage.crossings(scope.rules, plan.state, scope.seat, start, reach).get(steps[0], (start, *steps))]


def _shortest(land: Map, start: str, goal: str) -> Iterator[tuple[str, ...]]:
    distances = land.distances(goal)
    if start == goal:
        yield (goal,)
    for code in land.provinces[start].neighbours:
        if distances[code] < distances[start]:
            yield from ((start, *rest) for rest in _shortest(land, code, goal))


def _nobody(scope: Scope, plan: Plan, origin: str | None, goal: str) -> str:
    place = scope.rules.place
    cause = (
        f"Nothing of yours in {place(origin)} is free to move." if origin else f"No free force can reach {place(goal)}."
    )
    if not plan.free:
        return f"{cause} New pieces cannot move until next turn, and each piece moves once."
    return f"{cause} You have pieces free in {listed(map(place, plan.free), 'and')}."
