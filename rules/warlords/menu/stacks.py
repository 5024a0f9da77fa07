"""What one stack can be told to do."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TypeVar

from rules.core.menus import Branch, Step
from rules.warlords import orders as verbs
from rules.warlords.armies import muster, part_of, part_text
from rules.warlords.battle import defenders
from rules.warlords.orders import Order
from rules.warlords.phrases import artifact_text, duty_text, lore_text, stack_text
from rules.warlords.rulebook import Place
from rules.warlords.turn.heroes import within_reach
from rules.warlords.view import View
from rules.warlords.ways import is_city

P = TypeVar("P", bound=Place)
_TRIED = 24
_SHOWN = 10


def stack_branch(view: View, number: int) -> Branch[Order]:
    stack = view.me.stacks[number]
    label, icon = f"Stack {number} at {view.rules.where(stack.at)}", "🦸" if stack.heroes else "🚩"
    hint = f"{muster(view.rules, stack.armies)}, {duty_text(view.rules, stack)}"
    return Branch(f"s{number}", label, hint, icon, more=_Stack(view, number).page, sure=True)


class _Stack:
    def __init__(self, view: View, number: int) -> None:
        self.view, self.rules, self.number, self.stack = view, view.rules, number, view.me.stacks[number]

    def page(self) -> Step[Order]:
        strengths = ", ".join(map(str, sorted((army.strength for army in self.stack.armies), reverse=True)))
        prompt = f"Stack {self.number}: {stack_text(self.rules, self.stack)}. Strength {strengths}."
        return Step(prompt, self._branches())

    def _branches(self) -> Iterator[Branch[Order]]:
        number, stack = self.number, self.stack
        for hero in stack.heroes:
            for _, item in within_reach(self.rules, self.view.state, stack.at):
                label = f"{hero.name}: take {artifact_text(self.rules, item)}"
                yield Branch(f"t{stack.heroes.index(hero)}{item}", label, icon="💎", order=verbs.Take(hero.name, item))
        yield Branch("attack", "Attack", "The nearest enemies, with the odds", "⚔️", more=self._attacks)
        yield Branch("move", "Move", "To a city, a site or a square", "🧭", more=self._moves)
        yield Branch("search", "Search", "Ruins, temples, libraries and sages", "🔍", more=self._searches)
        yield Branch("join", "Join", "Another stack, or a navy", "🤝", more=self._joins)
        yield Branch("split", "Split", "Make a new stack of some", "✂️", more=partial(self._parts, verbs.Split))
        if not stack.rest:
            yield Branch("wait", "Wait", "Nothing more this turn", "⏸️", verbs.Wait(number))
        if stack.rest != "parked":
            yield Branch("park", "Park", "Stand guard until further orders", "🛡️", verbs.Park(number))
        if stack.goal or stack.rest:
            yield Branch("halt", "Halt" if stack.goal else "Wake", "Await new orders", "✋", verbs.Halt(number))
        yield Branch("tower", "Build a tower", icon="🗼", order=verbs.BuildTower(number))
        raze = Branch[Order]("yes", "Raze it", order=verbs.RazeTower(number))
        yield Branch("raze", "Raze the tower", icon="🔥", more=lambda: Step("It can never be rebuilt.", [raze]))
        yield Branch("drop", "Drop an artifact", icon="💎", more=self._drops)
        for index, hero in enumerate(stack.heroes):
            naming = partial(Step, f"What is {hero.name} to be called?", typed=f"name {hero.name} as {{}}")
            yield Branch(f"name{index}", f"Rename {hero.name}", icon="✏️", more=naming)
        yield Branch("disband", "Disband", "Saves their upkeep", "🗑️", more=partial(self._parts, verbs.Disband))

    def _nearest(self, places: Iterable[P]) -> list[P]:
        land = self.rules.land
        return sorted(places, key=lambda place: land.apart(self.stack.at, land.spread(place)[0]))[:_TRIED]

    def _attacks(self) -> Step[Order]:
        rules, state, seat = self.rules, self.view.state, self.view.seat
        places: list[Place] = [key for key, city in state.cities.items() if city.owner != seat and not city.razed]
        places += sorted({s.at for owner, _, s in state.stacks() if owner != seat and not is_city(rules, state, s.at)})

        def branch(place: Place) -> Branch[Order]:
            holder, armies = defenders(rules, state, place)
            label = f"{rules.place_name(place)} ({holder or 'neutral'})"
            hint, icon = muster(rules, armies) or "undefended", "🏰" if isinstance(place, str) else "🚩"
            return Branch(str(place), label, hint, icon, verbs.Attack(self.number, place))

        return Step("Attack what?", map(branch, self._nearest(places)), f"attack {{}} with {self.number}", most=_SHOWN)

    def _moves(self) -> Step[Order]:
        rules, state = self.rules, self.view.state
        mine = [key for key, city in state.cities.items() if city.owner == self.view.seat]
        places: list[Place] = [*self._nearest(mine)[:_SHOWN], *(state.items if self.stack.heroes else ())]
        places += self._nearest(key for key in state.cities if key not in mine)

        def branch(place: Place) -> Branch[Order]:
            if isinstance(place, int):
                hint = ", ".join(rules.artifacts[item].name for item in state.items[place])
            else:
                hint = "yours" if place in mine else "razed" if state.cities[place].razed else "stops outside"
            return Branch(str(place), rules.place_name(place), hint, order=verbs.Move(self.number, place))

        prompt = "Move where? You can also type any city, site or square, such as 34,56."
        return Step(prompt, map(branch, places), f"move {self.number} to {{}}", most=_SHOWN + 5)

    def _searches(self) -> Step[Order]:
        rules, state = self.rules, self.view.state
        sites = [key for key, site in rules.map.sites.items() if site.kind == "temple" or self.stack.heroes]
        fresh = [key for key in sites if rules.map.sites[key].kind != "ruin" or key not in state.explored]

        def branch(key: str) -> Branch[Order]:
            hint = lore_text(rules, key, state.lore[key]) if key in state.lore else rules.map.sites[key].kind
            return Branch(key, rules.place_name(key), hint, order=verbs.Search(self.number, key))

        return Step("Search where?", map(branch, self._nearest(fresh)), most=_SHOWN)

    def _joins(self) -> Step[Order]:
        land, stacks = self.rules.land, self.view.me.stacks
        others = sorted(stacks.keys() - {self.number}, key=lambda key: (land.apart(self.stack.at, stacks[key].at), key))
        branches = (
            Branch[Order](
                str(key), f"Stack {key}", stack_text(self.rules, stacks[key]), order=verbs.Join(self.number, key)
            )
            for key in others[:_TRIED]
        )
        return Step("Join which stack?", branches, most=_SHOWN)

    def _parts(self, verb: type[verbs.Split | verbs.Disband]) -> Step[Order]:
        branches = [
            Branch[Order](f"{index}x{n}", part_text(self.rules, ((key, n),)), order=verb(self.number, ((key, n),)))
            for index, (key, count) in enumerate(part_of(self.stack.armies))
            for n in range(1, count + 1)
        ]
        if verb is verbs.Split:
            return Step("Who leaves the stack?", branches)
        whole = Branch[Order]("all", "The whole stack", order=verbs.Disband(self.number))
        return Step("Who is disbanded? It cannot be undone.", [*branches, whole])

    def _drops(self) -> Step[Order]:
        branches = (
            Branch[Order](item, self.rules.artifacts[item].name, hero.name, order=verbs.Drop(hero.name, item))
            for hero in self.stack.heroes
            for item in hero.items
        )
        return Step("Drop what?", branches)
