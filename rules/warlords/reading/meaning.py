"""The orders that a clause means in a position. Whether they are legal is for `plan` to say."""

import re
from collections.abc import Callable

from rules.core.errors import Refusal
from rules.core.names import words
from rules.core.prose import listed, quoted
from rules.warlords import orders as verbs
from rules.warlords.idle import idle_cities
from rules.warlords.nouns import Nouns, items_of
from rules.warlords.orders import Order, Part
from rules.warlords.reading.clause import Clause
from rules.warlords.turn.heroes import within_reach
from rules.warlords.view import View

_PLAIN: dict[str, dict[str, Order]] = {
    "continue": dict.fromkeys(("", "all", "marches", "marching", "orders"), verbs.Onward()),
    "hire": dict.fromkeys(("", "hero"), verbs.Hire()),
    "decline": {"": verbs.Decline(), "hero": verbs.Decline(), "surrender": verbs.Refuse()},
    "accept": {"surrender": verbs.Accept(), "hero": verbs.Hire()},
    "refuse": {"surrender": verbs.Refuse(), "hero": verbs.Decline()},
    "offer": {"surrender": verbs.Surrender()},
    "end": dict.fromkeys(("", "turn", "of turn", "go"), verbs.End()),
}
_ALL = ((), ("all",), ("everything",))
_IDLE_CITIES = re.compile(r"all|(?:all |every )?(?:my )?idle(?: cit(?:y|ies))?", re.IGNORECASE)
_STACK = re.compile(r"stack ?#?\d+", re.IGNORECASE)


class Meaning:
    def __init__(self, view: View, nouns: Nouns, clause: Clause) -> None:
        self.view, self.me, self.nouns, self.clause = view, view.me, nouns, clause

    def orders(self) -> list[Order]:
        """Raises Refusal."""
        readers: dict[str, Callable[[], list[Order]]] = {
            "move": self._move,
            "attack": self._attack,
            "search": self._search,
            "join": self._join,
            "board": self._board,
            "split": lambda: [verbs.Split(*each) for each in self._who(self.clause.take("").removeprefix("off "))],
            "disband": self._disband,
            "park": lambda: [verbs.Park(number) for number in self._stacks()],
            "wait": lambda: [verbs.Wait(number) for number in self._stacks()],
            "halt": lambda: [verbs.Halt(number) for number in self._stacks()],
            "produce": self._produce,
            "stop": self._stop,
            "build": self._build,
            "fortify": lambda: [verbs.Fortify(key) for key in self._cities(self.clause.take("", "in"))],
            "raze": self._raze,
            "take": self._take,
            "drop": self._drop,
            "name": self._name,
        }
        found = readers.get(self.clause.verb, self._plain)()
        self.clause.finish()
        return found

    def _plain(self) -> list[Order]:
        clause, forms = self.clause, _PLAIN[self.clause.verb]
        rest = " ".join(word for word in words(clause.take("")) if word not in ("the", "my"))
        if self.me.offer and clause.verb != "end" and rest == " ".join(words(self.me.offer.name)):
            rest = "hero"
        if order := forms.get(rest or ("surrender" if clause.word == "surrender" else "")):
            return [order]
        raise Refusal(f"Write {listed(quoted(f'{clause.verb} {form}') for form in list(forms)[:2])}.")

    def _who(self, text: str) -> list[tuple[int, Part]]:
        if source := self.clause.take("from"):
            number = self.nouns.stack(self.me, source)
            return [(number, self.nouns.part(self.me, number, text))]
        return [(number, ()) for number in dict.fromkeys(self.nouns.stack(self.me, each) for each in items_of(text))]

    def _stacks(self) -> list[int]:
        text = self.clause.take("", "with")
        if words(text) in (("all",), ("rest",), ("the", "rest")) and self.clause.verb != "halt":
            if idle := [number for number, stack in self.me.stacks.items() if not (stack.goal or stack.rest)]:
                return idle
            raise Refusal("None of your stacks is idle.")
        return [self.nouns.stack(self.me, each) for each in items_of(text)]

    def _cities(self, text: str) -> list[str]:
        assert self.view.seat is not None
        mine = self.view.state.cities_of(self.view.seat)
        if not text and len(mine) == 1:
            self.nouns.inferred = True
            return mine
        if words(text) in (("capital",), ("my", "capital"), ("the", "capital")) and self.me.capital:
            return [self.me.capital]
        return [self.nouns.city(each) for each in ([text] if re.search(r"\d", text) else items_of(text))]

    def _move(self) -> list[Order]:
        who, target = self.clause.take("", "with"), self.clause.take("to")
        if not target:
            raise Refusal('Say where to, as in "move 3 to Gildenhome" or "move 3 to 34,56".')
        if _STACK.fullmatch(target):
            return [verbs.Join(number, self.nouns.stack(self.me, target), part) for number, part in self._who(who)]
        place = self._cities(target)[0] if words(target)[-1:] == ("capital",) else self.nouns.place(target)
        return [verbs.Move(number, place, part) for number, part in self._who(who)]

    def _attack(self) -> list[Order]:
        land, place = self.view.rules.land, self.nouns.place(self.clause.take("", "in"))
        who = self.clause.take("with")
        ring = land.ring(land.city_at.get(land.spread(place)[0], place))
        beside = [number for number, stack in self.me.stacks.items() if stack.at in ring]
        if not who and "from" not in self.clause.slots and len(beside) == 1:
            who, self.nouns.inferred = str(beside[0]), True
        return [verbs.Attack(number, place, part) for number, part in self._who(who)]

    def _search(self) -> list[Order]:
        rules, where, about = self.view.rules, self.clause.take("", "in"), self.clause.take("about", "for")
        found: list[Order] = []
        for number, part in self._who(self.clause.take("with")):
            stack = self.me.stacks.get(number)
            site = self.nouns.site(where) if where else rules.land.site_at.get(stack.at) if stack else None
            if site is None:
                raise Refusal(f'Stack {number} is not at anything to search. Name it: "search PLACE with {number}".')
            found.append(verbs.Search(number, site, self.nouns.subject(about) if about else "", part))
        return found

    def _join(self) -> list[Order]:
        who, partner = self.clause.take(""), self.clause.take("to", "with")
        if not partner and len(named := items_of(who)) > 1:
            who, partner = ", ".join(named[:-1]), named[-1]
        if not partner:
            raise Refusal('Name both stacks, as in "join 3 to 5".')
        return [verbs.Join(number, self.nouns.stack(self.me, partner), part) for number, part in self._who(who)]

    def _board(self) -> list[Order]:
        navy = self.nouns.stack(self.me, self.clause.take(""))
        return [verbs.Join(number, navy, part) for number, part in self._who(self.clause.take("with"))]

    def _disband(self) -> list[Order]:
        if not self.clause.slots.get(""):
            raise Refusal('Say what to disband, as in "disband 3" or "disband 2 cavalry from 3".')
        return [verbs.Disband(*each) for each in self._who(self.clause.take(""))]

    def _produce(self) -> list[Order]:
        kind, to = re.sub(r"(?i)^(?:an?|1) ", "", self.clause.take("")), self.clause.take("for", "to")
        if re.match(r"\d", kind):
            raise Refusal("A city produces one army at a time, and goes on until it is stopped. Leave the number out.")
        where = self.clause.take("in")
        cities = self._able(kind) if _IDLE_CITIES.fullmatch(where) else self._cities(where)
        destination, *others = self._cities(to) if to else [None]
        if others:
            raise Refusal("A city can send its armies to only one other.")
        towns = self.view.rules.cities
        return [verbs.Produce(key, self.nouns.kind(kind, towns[key].armies), destination) for key in cities]

    def _able(self, text: str) -> list[str]:
        """The idle cities that can produce that type."""
        rules, kind = self.view.rules, self.nouns.kind(text)
        if able := [key for key in idle_cities(self.view) if kind in rules.cities[key].armies]:
            return able
        raise Refusal(f"None of your idle cities can produce {rules.armies[kind].name}.")

    def _stop(self) -> list[Order]:
        text = re.sub(r"(?i)^produc(?:tion|ing) ?", "", self.clause.take("")) or self.clause.take("in")
        if re.fullmatch(r"(?i)(?:stack )?\d+", text):
            return [verbs.Halt(self.nouns.stack(self.me, text))]
        return [verbs.Stop(key) for key in self._cities(text)]

    def _build(self) -> list[Order]:
        what = words(self.clause.slots.get("", ""))
        if what in (("tower",), ("a", "tower")):
            self.clause.take("")
            return [verbs.BuildTower(self.nouns.stack(self.me, self.clause.take("with", "in")))]
        if what in (("walls",), ("wall",), ("defence",), ("defense",), ("defences",), ("defenses",)):
            self.clause.take("")
            return [verbs.Fortify(key) for key in self._cities(self.clause.take("in"))]
        return self._produce()

    def _raze(self) -> list[Order]:
        what = self.clause.take("")
        if words(what) in (("tower",), ("the", "tower")):
            return [verbs.RazeTower(self.nouns.stack(self.me, self.clause.take("with", "in")))]
        key = self.nouns.city(what)
        if words(what) != words(name := self.view.rules.cities[key].name):
            raise Refusal(f'Razing is for ever, so the name must be exact: "raze {name}".')
        return [verbs.Raze(key)]

    def _take(self) -> list[Order]:
        said = self.clause.slots.get("", "")
        if self.clause.word == "take" and words(said) not in _ALL and self.nouns.is_place(said):
            self.nouns.inferred = True
            return self._attack()
        what, view = re.sub(r"(?i)^up\b ?", "", self.clause.take("")), self.view
        hero = self.nouns.hero(self.me, self.clause.take("with"))
        if words(what) in _ALL:
            return [verbs.Take(hero)]
        square = self.me.stacks[self.nouns.stack(self.me, hero)].at
        lying = [item for _, item in within_reach(view.rules, view.state, square)]
        return [verbs.Take(hero, self.nouns.artifact(each, lying)) for each in items_of(what)]

    def _drop(self) -> list[Order]:
        holders = {item: hero.name for stack in self.me.stacks.values() for hero in stack.heroes for item in hero.items}
        named = self.clause.take("with", "from")
        items = [self.nouns.artifact(each, holders) for each in items_of(self.clause.take(""))]
        return [verbs.Drop(self.nouns.hero(self.me, named or holders.get(item, "")), item) for item in items]

    def _name(self) -> list[Order]:
        hero, name = self.nouns.hero(self.me, self.clause.take("")), self.clause.take("as", "to").strip('"“”')
        if not name:
            raise Refusal(f'Give the new name, as in "name {hero} as Roger".')
        return [verbs.Rename(hero, name)]
