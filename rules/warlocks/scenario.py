"""Warlocks' part of a scenario file: the position, the accepted trades and the loaded duels."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from rules.core.errors import DataError, KeyPath, blamed_on
from rules.core.ruleset import Scenario
from rules.core.scenario import duel_faces
from rules.core.schema import convert, to_plain
from rules.core.sheet import NAME_LIMIT
from rules.core.spelling import check_once, find, lookup
from rules.core.trade import Goods, Pact, Trade
from rules.warlocks.effects import Ritual
from rules.warlocks.inventions import MOST_MONSTERS, check_boon, check_name
from rules.warlocks.relations import friends
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import Betrayal, Fallen, Fog, Hero, Province, Rite, Sighting, State, Stock, Treaty, Warlock
from rules.warlocks.trading import MANA, RESEARCH

T = TypeVar("T")

MOST_PIECES = 1000
"""Of one kind in one province."""
MOST_FIGURES = 100
"""Of Warlocks, of Heroes and of Unknowns."""


class _Given(Struct):
    mana: Stock = 0
    research: Stock = 0
    provinces: list[str] = []
    peace: Stock = 0
    passage: Stock = 0
    """These two are a pact's turns, under either Warlock."""


def read_scenario(rules: Rules, position: Any, trades: Any, rolls: Any) -> Scenario[State]:
    state = _Loader(rules, convert(position, State, ("position",))).load()
    deals = convert(trades, Annotated[list[dict[str, _Given | None]], Meta(max_length=MOST_FIGURES)], ("trades",))
    return Scenario(
        state,
        [_trade(rules, state, deal, ("trades", index)) for index, deal in enumerate(deals)],
        loaded_label="duel/",
        loaded_faces=duel_faces(rolls, rules.combat.die),
    )


def position(state: State) -> dict[str, Any]:
    data: dict[str, Any] = {"turn": state.turn, "warlocks": {}, "provinces": {}, "heroes": {}, "unknowns": []}
    data |= to_plain(state)
    data["provinces"] = {code: province for code, province in data["provinces"].items() if province}
    return data


def _trade(rules: Rules, state: State, deal: dict[str, _Given | None], path: KeyPath) -> Trade:
    sides, pacts = {}, set()
    for name, given in deal.items():
        given = given or _Given()
        pacts |= {Pact(kind, turns) for kind, turns in (("peace", given.peace), ("passage", given.passage)) if turns}
        amounts = {kind: amount for kind, amount in ((MANA, given.mana), (RESEARCH, given.research)) if amount}
        places = [_code(rules, text, (*path, name, "provinces", index)) for index, text in enumerate(given.provinces)]
        sides[lookup(name, state.warlocks, (*path, name), "Warlock")] = Goods(amounts, tuple(places))
    if len(sides) != 2:
        raise DataError(path, "A trade names two Warlocks, each with what that one gives. Write {} for nothing.")
    if len(pacts) > 1:
        raise DataError(path, "A trade holds one pact. Passage includes peace.")
    (proposer, gives), (partner, gets) = sides.items()
    return Trade(proposer, partner, gives, gets, next(iter(pacts), None))


def _code(rules: Rules, text: str, path: KeyPath) -> str:
    """A province by its code, or by its name."""
    if text in rules.map.provinces:
        return text
    codes = {place.name: code for code, place in rules.map.provinces.items()}
    if name := find(text, codes):
        return codes[name]
    return lookup(text, rules.map.provinces, path, "province")


def _put(table: dict[str, T], key: str, value: T, path: KeyPath) -> None:
    check_once(key, table, path)
    table[key] = value


class _Loader:
    """Checks every reference in a position as it was typed, and spells each as the rules do."""

    def __init__(self, rules: Rules, typed: State) -> None:
        self.rules = rules
        self.state = typed

    def load(self) -> State:
        state = self.state
        if not state.warlocks and not state.ending:
            raise DataError(("position", "warlocks"), "A position needs a Warlock, such as Ada: {tower: EH}.")
        for key, figures in (("warlocks", state.warlocks), ("heroes", state.heroes), ("unknowns", state.unknowns)):
            if len(figures) > MOST_FIGURES:
                raise DataError(("position", key), f"A position can have {MOST_FIGURES} of these.")
        self._provinces()
        for seat, warlock in state.warlocks.items():
            self._warlock(seat, warlock, ("position", "warlocks", seat))
        for seat, warlock in state.warlocks.items():
            self._rite(seat, warlock, ("position", "warlocks", seat, "ritual"))
        state.warlocks = dict(sorted(state.warlocks.items()))
        state.fallen = {seat: self._fallen(seat, gone) for seat, gone in state.fallen.items()}
        self._lieges()
        for name, hero in state.heroes.items():
            self._hero(name, hero, ("position", "heroes", name))
        for index in range(len(state.unknowns)):
            self._unknown(index, ("position", "unknowns", index))
        if sum(bool(unknown.name) for unknown in state.unknowns) > MOST_MONSTERS:
            raise DataError(("position", "unknowns"), f"The map can hold {MOST_MONSTERS} named monsters.")
        for name, holder in state.holders():
            for boon, effects in holder.boons.items():
                with blamed_on("position", "heroes" if isinstance(holder, Hero) else "warlocks", name, "boons", boon):
                    check_boon(holder, boon, effects)
        state.winners = self._ids(state.winners, [*state.warlocks, *state.fallen], ("position", "winners"), "Warlock")
        self._relations()
        if state.fog:
            self._fog(state.fog, ("position", "fog"))
        return state

    def _relations(self) -> None:
        state, everyone = self.state, [*self.state.warlocks, *self.state.fallen]
        for team, members in state.teams.items():
            self._name(team, path := ("position", "teams", team))
            state.teams[team] = sorted(self._ids(members, everyone, path, "Warlock"))
        listed = [seat for members in state.teams.values() for seat in members]
        if self.rules.teams not in (0, len(state.teams)):
            problem = f"Teams are fixed at the start, and the position has {len(state.teams)}, not {self.rules.teams}."
            raise DataError(("position", "teams"), problem)
        if state.teams and sorted(listed) != sorted(everyone):
            raise DataError(("position", "teams"), "Put each Warlock in one team, as in Team Sun: [Ada, Bo].")
        typed, state.pacts = state.pacts, []
        for index, pact in enumerate(typed):
            where = ("position", "pacts", index)
            one, other = sorted(self._ids([*pact.between], state.warlocks, (*where, "between"), "Warlock"))
            if friends(state, one, other):
                raise DataError((*where, "between"), "These two are allies, or have another pact.")
            if pact.until < state.turn:
                raise DataError((*where, "until"), f"This is the pact's last turn, and it is now turn {state.turn}.")
            state.pacts.append(Treaty((one, other), pact.kind, pact.until))
        for index, wrong in enumerate(state.betrayals):
            by, of = self._ids([wrong.by, wrong.of], everyone, ("position", "betrayals", index), "Warlock")
            state.betrayals[index] = Betrayal(by, of, wrong.turn)

    def _provinces(self) -> None:
        rules, given = self.rules, dict[str, Province]()
        for typed, province in self.state.provinces.items():
            path = ("position", "provinces", typed)
            _put(given, _code(rules, typed, path), province, path)
            province.owner = self._id(province.owner, self.state.warlocks, (*path, "owner"), "Warlock")
            self._contents(province, path)
            if len(province.improvements) > rules.slots:
                raise DataError((*path, "improvements"), f"A province has room for {rules.slots} improvements.")
        self.state.provinces = {code: given.get(code) or Province() for code in sorted(rules.map.provinces)}

    def _contents(self, province: Province | Sighting, path: KeyPath) -> None:
        rules = self.rules
        pieces: dict[str, int] = {}
        for kind, count in province.pieces.items():
            where = (*path, "pieces", kind)
            if count > MOST_PIECES:
                raise DataError(where, f"A province can be given {MOST_PIECES:,} pieces of a kind.")
            _put(pieces, lookup(kind, rules.pieces, where, "kind of piece"), count, where)
        province.pieces = {kind: count for kind, count in pieces.items() if count}
        province.improvements = self._ids(
            province.improvements, rules.improvements, (*path, "improvements"), "improvement"
        )

    def _fog(self, fog: Fog, path: KeyPath) -> None:
        seats = [*self.state.warlocks, *self.state.fallen]

        def checked(sightings: dict[str, Sighting], path: KeyPath) -> dict[str, Sighting]:
            found: dict[str, Sighting] = {}
            for typed, sighting in sightings.items():
                _put(found, _code(self.rules, typed, (*path, typed)), sighting, (*path, typed))
                sighting.owner = self._id(sighting.owner, seats, (*path, typed, "owner"), "Warlock")
                self._contents(sighting, (*path, typed))
            return found

        fog.heard = checked(fog.heard, (*path, "heard"))
        fog.seen = {
            lookup(seat, seats, (*path, "seen", seat), "Warlock"): checked(sightings, (*path, "seen", seat))
            for seat, sightings in fog.seen.items()
        }
        fog.scried = {
            lookup(seat, seats, where := (*path, "scried", seat), "Warlock"): self._ids(rivals, seats, where, "Warlock")
            for seat, rivals in fog.scried.items()
        }

    def _warlock(self, seat: str, warlock: Warlock, path: KeyPath) -> None:
        rules = self.rules
        self._name(seat, path)
        warlock.tower = _code(rules, warlock.tower, (*path, "tower"))
        home = self.state.provinces[warlock.tower]
        if home.owner not in (None, seat):
            raise DataError((*path, "tower"), f"{rules.place(warlock.tower)} is {home.owner}'s. Choose another.")
        home.owner = seat
        warlock.school = self._id(warlock.school, rules.schools, (*path, "school"), "school")
        warlock.deity = self._id(warlock.deity, rules.deities, (*path, "deity"), "deity")
        warlock.project = self._id(warlock.project, rules.topics, (*path, "project"), "topic")
        warlock.knows = self._ids(warlock.knows, rules.topics, (*path, "knows"), "topic")
        if warlock.project in warlock.knows:
            raise DataError((*path, "project"), f"{seat} already knows this. Choose another project, or none.")
        self._hex(warlock.hex, path)

    def _rite(self, seat: str, warlock: Warlock, path: KeyPath) -> None:
        if rite := warlock.ritual:
            rituals = [key for key, spell in self.rules.spells.items() if spell.effect(Ritual)]
            sites = sorted({_code(self.rules, site, (*path, "sites", index)) for index, site in enumerate(rite.sites)})
            if any(self.state.provinces[code].owner != seat for code in sites):
                raise DataError((*path, "sites"), f"These must be {seat}'s own provinces.")
            warlock.ritual = Rite(lookup(rite.spell, rituals, (*path, "spell"), "ritual"), rite.done, tuple(sites))

    def _lieges(self) -> None:
        state, path = self.state, ("position", "lieges")
        state.lieges = {
            lookup(vassal, state.warlocks, path, "Warlock"): lookup(liege, state.warlocks, (*path, vassal), "Warlock")
            for vassal, liege in state.lieges.items()
        }
        if state.lieges and (state.teams or not state.lieges.keys().isdisjoint(state.lieges.values())):
            raise DataError(path, "A vassal can have no vassals, and a game of teams has no oaths.")

    def _fallen(self, seat: str, gone: Fallen) -> Fallen:
        path = ("position", "fallen", seat)
        self._name(seat, path)
        if seat in self.state.warlocks:
            raise DataError(path, f"{seat} is also among the living Warlocks. Keep one of them.")
        self._hex(gone.hex, path)
        return msgspec.structs.replace(
            gone,
            tower=_code(self.rules, gone.tower, (*path, "tower")),
            school=self._id(gone.school, self.rules.schools, (*path, "school"), "school"),
            deity=self._id(gone.deity, self.rules.deities, (*path, "deity"), "deity"),
        )

    def _hero(self, name: str, hero: Hero, path: KeyPath) -> None:
        state = self.state
        self._name(name, path)
        hero.at = _code(self.rules, hero.at, (*path, "at"))
        hero.traits = self._ids(hero.traits, self.rules.traits, (*path, "traits"), "trait")
        hero.captor = self._id(hero.captor, state.warlocks, (*path, "captor"), "Warlock")
        employers = [*state.warlocks, *(state.fallen if hero.captor else ())]
        hero.employer = self._id(hero.employer, employers, (*path, "employer"), "Warlock")
        keeper, owner = hero.captor or hero.employer, state.provinces[hero.at].owner
        if hero.captor and hero.captor == hero.employer:
            raise DataError((*path, "captor"), "A Hero's captor cannot be the employer.")
        if keeper is None and owner is None:
            raise DataError((*path, "at"), "A Hero with no employer is on offer, and waits at a Warlock's Tower.")
        if keeper not in (None, owner):
            raise DataError((*path, "at"), f"{name} must be in {keeper}'s land, and {hero.at} is not.")

    def _unknown(self, index: int, path: KeyPath) -> None:
        unknown = self.state.unknowns[index]
        unknown.at = _code(self.rules, unknown.at, (*path, "at"))
        if unknown.name:
            with blamed_on(*path, "name"):
                check_name(unknown.name)
        if unknown.heading is not None:
            if unknown.guards:
                raise DataError((*path, "heading"), "A monster that guards its province is heading nowhere.")
            unknown.heading = _code(self.rules, unknown.heading, (*path, "heading"))
            if unknown.heading not in self.rules.borders(unknown.at):
                raise DataError((*path, "heading"), f"This must border {self.rules.place(unknown.at)}.")

    @staticmethod
    def _id(text: str | None, known: Iterable[str], path: KeyPath, what: str) -> str | None:
        return None if text is None else lookup(text, known, path, what)

    @staticmethod
    def _ids(texts: list[str], known: Mapping[str, Any] | list[str], path: KeyPath, what: str) -> list[str]:
        found: dict[str, None] = {}
        for index, text in enumerate(texts):
            _put(found, lookup(text, known, (*path, index), what), None, (*path, index))
        return list(found)

    @staticmethod
    def _name(name: str, path: KeyPath) -> None:
        if not name.strip() or len(name) > NAME_LIMIT:
            raise DataError(path, f"A name has from 1 to {NAME_LIMIT} characters.")

    @staticmethod
    def _hex(code: str, path: KeyPath) -> None:
        if code and not re.fullmatch("#[0-9a-fA-F]{6}", code):
            raise DataError((*path, "hex"), 'Write this like "#c0392b", with the quotes.')
