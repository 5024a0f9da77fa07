"""Every order, by taps. The first step offers only what the present part of the go allows:

UNIT                   while the tech point is unspent
army                   all the money, on the land types that can fight
build  UNIT  COUNT
ARM  PLAYER            submarines, navy, fighters or bombers
reinforce  AREA
AREA                   an attack by the force that last moved
sweep                  a chain of its attacks that look safe
rally  TO              the strongest force, when it is stranded behind the front
attack  FROM  TO
move  FROM  TO
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

from rules.core.dice import Whim
from rules.core.draft import Menu
from rules.core.menus import Branch, Step, walk
from rules.wargame import strength
from rules.wargame.computer.campaign import Campaign
from rules.wargame.computer.intelligence import expected_defence
from rules.wargame.computer.levels import TEMPERAMENTS
from rules.wargame.computer.spending import army
from rules.wargame.odds import prospect
from rules.wargame.orders import STRIKE_VERBS, Attack, Build, End, Move, Order, Reinforce, Strike, Tech, write
from rules.wargame.phrases import ICONS, called, counted, troops, units
from rules.wargame.plan import Plan, out_of_turn
from rules.wargame.rulebook import FOES, LAND, UNITS, Rules
from rules.wargame.state import Stage
from rules.wargame.view import View

_Branch = Branch[Order]
_Step = Step[Order]
_ROLES = {
    "bombers": "cut rival income",
    "air_defence": "downs bombers",
    "navy": "blockades merchants",
    "submarines": "sink merchants",
}


def menu(view: View, draft: Sequence[Order], path: Sequence[str]) -> Menu:
    if why := out_of_turn(view):
        return Menu(why)
    plan = view.last_draft.recall(draft, lambda: Plan(view, draft))
    if plan.turn.over:
        return Menu("These orders end your go.")
    return walk(_Tree(plan).top(), path, write)


def role(rules: Rules, unit: str) -> str:
    kind = rules.units[unit]
    if unit in LAND:
        return f"attack {kind.attack}, defence {kind.defence}"
    if unit == "fighters":
        return f"add {kind.attack} to attacks"
    return f"earn {rules.income.merchant}; tech is escort" if unit == "merchants" else _ROLES[unit]


class _Tree:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._view, self._rules = plan, plan.view, plan.view.rules
        self._state, self._me, self._seat = plan.turn.state, plan.turn.me, plan.turn.seat
        self._mine = self._state.held(self._seat)
        self._forces = dict(self._state.forces)
        self._waiting = strength.waiting(self._me)
        if len(self._mine) == 1 and any(self._waiting):  # they arrive unasked
            self._forces[self._mine[0]] = strength.plus(self._state.force(self._mine[0]), self._waiting)
            self._waiting = (0, 0, 0)

    def top(self) -> _Step:
        if self._plan.turn.may_research:
            return _Step("Spend this year's tech point. Strength is multiplied by tech.", list(self._techs()))
        branches = [*self._building(), *self._strikes(), *self._land()]
        if not branches:
            return _Step("There is nothing more that you can do this year.", [_Branch("end", "End", "", "🏁", End())])
        if branches[0].value in ("army", "build"):
            return _Step(f"You have {self._me.money} to spend. Build before you attack.", branches)
        if branches[0].value == "move":
            return _Step("No force can attack now. Redeploy, or end your go.", branches)
        return _Step("Bring in your new army." if any(self._waiting) else "A failed attack ends your go.", branches)

    def _techs(self) -> Iterator[_Branch]:
        for unit in UNITS:
            if (level := self._me.level(unit) + 1) <= self._rules.top_tech:
                hint = role(self._rules, unit)
                yield _Branch(unit, f"{called(unit).capitalize()} {level}", hint, ICONS[unit], Tech(unit))

    def _building(self) -> Iterator[_Branch]:
        money = self._me.money if self._state.go.stage <= Stage.BUILD else 0
        if mixed := army(self._rules, self._me.tech, money, (1, 1, 1)):
            yield _Branch("army", "Build an army", units(mixed), "🎖️", Build(mixed))
        kinds = [
            _Branch(unit, called(unit).capitalize(), self._about(unit), ICONS[unit], more=partial(self._counts, unit))
            for unit in UNITS
            if self._rules.units[unit].cost <= money
        ]
        if kinds:
            yield _Branch(
                "build", "Build…", "Choose a type and a number", "🏭", more=lambda: _Step("Build what?", kinds)
            )

    def _about(self, unit: str) -> str:
        price = self._rules.units[unit].cost
        return f"tech {self._me.level(unit)}, {f'costs {price}, ' if price > 1 else ''}{role(self._rules, unit)}"

    def _counts(self, unit: str) -> _Step:
        most = self._me.money // self._rules.units[unit].cost
        counts = {1, 2, 3, 4, 5, 10, most // 4, most // 3, most // 2, most * 3 // 4, most}
        branches = [
            _Branch(str(count), f"All {count}" if count == most else str(count), order=Build({unit: count}))
            for count in sorted(counts)
            if 0 < count <= most
        ]
        return _Step(f"How many {called(unit)}?", branches, f"build {{}} {called(unit)}")

    def _strikes(self) -> Iterator[_Branch]:
        for arm in FOES:
            if self._plan.allows(Strike(arm, self._view.rivals[0])):
                label, hint = f"{STRIKE_VERBS[arm].capitalize()}…", f"With {counted(self._me.count(arm), arm)}"
                yield _Branch(arm, label, hint, ICONS[arm], more=partial(self._targets, arm))

    def _targets(self, arm: str) -> _Step:
        lands, branches = strength.production(self._rules, self._state), []
        for number, seat in enumerate(self._state.players, 1):
            if seat in lands and seat != self._seat:
                seen = self._me.estimates.get(seat, {}).get(FOES[arm])
                known = f", {counted(seen.count, FOES[arm])} in {self._rules.year(seen.turn)}" if seen else ""
                hint = f"Land income {lands[seat]}{known}"
                branches.append(_Branch(str(number), seat, hint, order=Strike(arm, seat)))
        also = " Those left then support your land attacks on that player." if arm == "fighters" else ""
        return _Step(f"Whose {called(FOES[arm])} will your {arm} attack?{also}", branches)

    def _land(self) -> Iterator[_Branch]:
        if any(self._waiting):
            yield _Branch("reinforce", "Reinforce…", troops(self._waiting), "📍", more=self._arrivals)
            return
        ranked = sorted(self._forces, key=lambda area: -self._power(area))
        able = [area for area in ranked if self._power(area) and self._beyond(area)]
        lead = self._lead(able)
        rear = next(iter(ranked), None)
        if rear and not self._beyond(rear) and self._power(rear) > 2 * (self._power(lead) if lead else 0):
            hint = f"{troops(self._forces[rear])} in {rear} face no enemy"
            yield _Branch("rally", "Bring up the army…", hint, "📣", more=partial(self._moves, rear))
        if lead:
            yield from self._sweep(lead)
            yield from islice(self._attacks(lead).branches, 6)
        if len(able) > 1 or (lead and len(self._beyond(lead)) > 6):
            origins = [self._origin(area, partial(self._attacks, area)) for area in able]
            yield _Branch("attack", "Attack from…", "Another force", "⚔️", more=lambda: _Step("From where?", origins))
        if mobile := [area for area in ranked if len(self._beyond(area)) < len(self._rules.land.borders[area])]:
            movers = [self._origin(area, partial(self._moves, area)) for area in mobile]
            yield _Branch("move", "Redeploy…", "Move a force", "🚂", more=lambda: _Step("Move which force?", movers))

    def _lead(self, able: Sequence[str]) -> str | None:
        """The force that last moved, until it has dwindled to under half of the strongest that can attack."""
        head = self._state.go.spearhead
        if head is not None and head in able and 2 * self._power(head) >= self._power(able[0]):
            return head
        return next(iter(able), None)

    def _sweep(self, start: str) -> Iterator[_Branch]:
        """A large army takes dozens of areas in a go, which is too many to tap one by one."""
        if start not in self._state.forces or any(strength.waiting(self._me)):
            return
        view = View(self._rules, self._seat, self._state, self._view.signs)
        for order in Campaign(view, TEMPERAMENTS["hard"], Whim(start)).chain(start):
            if isinstance(order, Attack) and len(order.path) > 2 and self._plan.allows(order):
                unseen = any(area in self._state.owners for area in order.path[1:])
                risk = "likely, unless an army waits there" if unseen else "all neutral, at 3 to 1"
                hint = f"{' '.join(order.path)}: {risk}"
                yield _Branch("sweep", f"Sweep {len(order.path) - 1} areas", hint, "🌪️", order)

    def _power(self, start: str, fighters: int = 0) -> int:
        return strength.attack(self._rules, self._forces[start], self._me.tech, fighters)

    def _beyond(self, area: str) -> list[str]:
        return [near for near in self._rules.land.borders[area] if self._state.owners.get(near) != self._seat]

    def _origin(self, area: str, more: Callable[[], _Step]) -> _Branch:
        return _Branch(area, area, f"{troops(self._forces[area])}: attack {self._power(area)}", more=more)

    def _attacks(self, start: str) -> _Step:
        branches = []
        for area in sorted(self._beyond(start), key=partial(expected_defence, self._view)):
            owner, sign = self._state.owners.get(area), self._view.signs.get(area)
            what = [self._rules.map.names.get(area) or self._rules.ground[area].name, owner or "neutral"]
            chance = prospect(self._view, self._power(start, strength.support(self._state, area)), area)
            hint = f"{', '.join(what)}{f' ({sign})' if sign else ''}: {chance}"
            branches.append(_Branch(area, f"{start} → {area}", hint, order=Attack((start, area))))
        return _Step(f"{troops(self._forces[start])} in {start}. Attack what?", branches)

    def _destination(self, area: str, order: Order) -> _Branch:
        faces = dict.fromkeys(self._state.owners.get(near, "neutrals") for near in self._beyond(area))
        hint = f"{troops(self._state.force(area))}{'; faces ' if faces else ''}{', '.join(faces)}"
        return _Branch(area, area, hint, order=order)

    def _front_first(self, areas: Sequence[str]) -> list[str]:
        return sorted(areas, key=lambda area: (not self._beyond(area), -sum(self._state.force(area))))

    def _arrivals(self) -> _Step:
        branches = [self._destination(area, Reinforce(area)) for area in self._front_first(self._mine)]
        return _Step(f"Where do {troops(self._waiting)} arrive?", branches, "reinforce {}")

    def _moves(self, start: str) -> _Step:
        joined = list(self._rules.land.steps(start, set(self._mine)))[1:]
        joined.sort(key=lambda area: not self._beyond(area))
        fate = "joins whatever is there" if self._rules.merge_forces else "changes places with whatever is there"
        branches = [self._destination(area, Move(start, area)) for area in joined]
        return _Step(f"Move to where? The force {fate}.", branches, f"move {start} to {{}}")
