"""A position as a scenario file holds it: the state, with wizards by name and units listed under their shires.

Whatever is left out is nothing, except that a region which is only mentioned is plain land, laid east of the one
numbered before it, and a city belongs to its wizard and has the starting buildings.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import asdict

from rules.core.colours import PALETTE, named
from rules.core.errors import DataError, KeyPath
from rules.core.ruleset import Scenario
from rules.core.schema import Code, Id, convert, to_plain
from rules.core.sheet import NAME_LIMIT
from rules.core.spelling import lookup
from rules.wizards.geography import is_centre, parts, region_of, shires_of
from rules.wizards.orders import Order, StandingOrder
from rules.wizards.rulebook import Rules
from rules.wizards.signup import playable
from rules.wizards.state import Band, Hero, Region, Ship, Shire, State, Wizard
from rules.wizards.terms import ATTRIBUTES, WILD, Altitude, Spot
from rules.wizards.turn.survey import take_stock
from rules.wizards.validation import check_state
from rules.wizards.world import grid_exits, join_grid, link

MONSTERS = "monsters"
_LEVEL_KEYS: dict[Altitude, str] = {"ground": "units", "air": "flying", "tunnel": "tunnelling"}
_Counts = dict[Code, int]
_Forces = dict[str, _Counts]
_Number = Annotated[int, Meta(ge=1, le=100_000)]


def _form(kind: type[msgspec.Struct], without: Iterable[str] = (), /, **changed: tuple[Any, Any]) -> Any:
    """The struct as a file spells it: `changed` gives the type and default of each key that differs."""
    fields = [
        (each.name, each.type, msgspec.field(default=each.default, default_factory=each.default_factory))  # type: ignore[call-overload]
        for each in msgspec.structs.fields(kind)
        if each.name not in (*without, *changed)
    ]
    return msgspec.defstruct(kind.__name__, [*fields, *((key, *how) for key, how in changed.items())], kw_only=True)


_Region = _form(Region, name=(str, ""), terrain=(Id | None, None), at=(tuple[int, int] | None, None), race=(Id, ""))
_Shire = _form(
    Shire,
    owner=(str | None, None),
    morale=(float | None, None),
    buildings=(list[Code] | None, None),
    **dict.fromkeys(_LEVEL_KEYS.values(), (_Forces, {})),
)
_Wizard = _form(
    Wizard,
    ["seat"],
    number=(_Number | None, None),
    name=(str, ""),
    city=(str, msgspec.NODEFAULT),
    race=(Id, ""),
    colour=(str, ""),
    spellcraft=(int | None, None),
    artifacts=(_Counts, {}),
    allies=(list[str], []),
    repeats=(Any, None),
    standing=(Any, None),
)
_Hero = _form(
    Hero,
    ["number"],
    owner=(str, msgspec.NODEFAULT),
    name=(str, ""),
    artifacts=(_Counts, {}),
    spells=(list[Code], []),
)
_Ship = _form(
    Ship,
    ["number"],
    owner=(str, msgspec.NODEFAULT),
    name=(str, ""),
    kind=(Code, msgspec.NODEFAULT),
    units=(_Forces, {}),
)
_Position = _form(
    State,
    ["bands"],
    turn=(_Number, 1),
    regions=(dict[_Number, _Region], {}),  # type: ignore[valid-type]
    shires=(dict[str, _Shire], {}),  # type: ignore[valid-type]
    wizards=(dict[str, _Wizard], {}),  # type: ignore[valid-type]
    heroes=(dict[_Number, _Hero], {}),  # type: ignore[valid-type]
    ships=(dict[_Number, _Ship], {}),  # type: ignore[valid-type]
)


def read_scenario(rules: Rules, position: Any, trades: Any, rolls: Any) -> Scenario[State]:
    if trades:
        raise DataError(("trades",), "Wizards trade by the TRADE order. Put it among the orders.")
    if rolls:
        raise DataError(("rolls",), "This game's dice cannot be loaded. Choose a seed instead.")
    state = _Loader(rules, convert(position, _Position, ("position",))).load()
    check_state(rules, state)
    take_stock(rules, state)
    return Scenario(state)


def _spot(text: str, path: KeyPath) -> Spot:
    match = re.fullmatch(r"\(?\s*([1-9][0-9]{0,4})\s*,\s*([1-5])\s*\)?", text)
    if not match:
        raise DataError(path, 'A shire is its region, a comma and a number from 1 to 5, in quotes, such as "12,5".')
    return f"{match[1]},{match[2]}"


def _some(counts: Mapping[str, int]) -> dict[str, int]:
    return {key: count for key, count in counts.items() if count}


class _Loader:
    """Builds a state from a position, and fills in what the file leaves out."""

    def __init__(self, rules: Rules, file: Any) -> None:
        self.rules, self.file = rules, file
        self.state = State(file.turn, ending=file.ending, winners=file.winners)
        self.numbers = {seat: each.number or place for place, (seat, each) in enumerate(file.wizards.items(), 1)}

    def load(self) -> State:
        file, state = self.file, self.state
        if len(set(self.numbers.values())) < max(2, len(self.numbers)):
            raise DataError(("position", "wizards"), "A game needs two or more wizards, each with a number of its own.")
        for number in file.regions:
            self._region(number)
        for at, shire in file.shires.items():
            self._shire(at, shire)
        for seat, wizard in file.wizards.items():
            self._wizard(seat, wizard)
        for number, ship in file.ships.items():
            path: KeyPath = ("position", "ships", number)
            at, owner = self._at(ship.at, (*path, "at")), self._player(ship.owner, (*path, "owner"))
            state.ships[number] = Ship(number, owner, ship.name or f"Ship {number}", ship.kind, at)
            self._bands(ship.units, at, "ground", number, (*path, "units"))
        for number, hero in file.heroes.items():
            self._hero(number, hero)
        offered = [hero.number for wizard in state.wizards.values() for hero in wizard.offers.heroes]
        state.next_hero = max(file.next_hero, 1 + max([*state.heroes, *offered], default=0))
        state.next_ship = max(file.next_ship, 1 + max(state.ships, default=0))
        state.regions = dict(sorted(state.regions.items()))
        state.shires = {at: state.shires[at] for at in sorted(state.shires, key=parts)}
        join_grid(self.rules, state)
        return state

    def _player(self, name: str, path: KeyPath) -> int:
        return self.numbers[lookup(name, self.numbers, path, "wizard called")]

    def _at(self, text: str, path: KeyPath) -> Spot:
        at = _spot(text, path)
        self._region(region_of(at))
        return at

    def _region(self, number: int) -> None:
        if number in self.state.regions:
            return
        rules, given, path = self.rules, self.file.regions.get(number) or _Region(), ("position", "regions", number)
        terrain = lookup(given.terrain or next(iter(rules.terrains)), rules.terrains, (*path, "terrain"), "terrain")
        race = lookup(given.race or next(iter(playable(rules))), rules.races, (*path, "race"), "race")
        kind = rules.terrains[terrain]
        self.state.regions[number] = Region(
            given.name or f"Region {number}",
            terrain,
            given.at or (number - 1, 0),
            kind.plane,
            None if kind.ocean else race,
        )
        self.state.shires.update({at: Shire(morale=rules.peasants.morale) for at in shires_of(number)})

    def _shire(self, text: str, given: Any) -> None:
        path = ("position", "shires", text)
        at = self._at(text, path)
        values = asdict(given)
        for level, key in _LEVEL_KEYS.items():
            self._bands(values.pop(key), at, level, None, (*path, key))
        values["owner"] = given.owner and self._player(given.owner, (*path, "owner"))
        values["morale"] = self.rules.peasants.morale if given.morale is None else given.morale
        values |= {"buildings": given.buildings or [], "exits": self.state.shires[at].exits}
        self.state.shires[at] = Shire(**values)
        for to in given.exits:
            link(self.state, at, self._at(to, (*path, "exits")))

    def _bands(self, forces: Mapping[str, _Counts], at: Spot, level: Altitude, ship: int | None, path: KeyPath) -> None:
        for name, units in forces.items():
            wild = name.lower() == MONSTERS and name not in self.numbers
            owner = WILD if wild else self._player(name, (*path, name))
            for kind, count in units.items():
                lookup(kind, self.rules.units, (*path, name, kind), "unit")
                if not 0 <= count <= 100_000:
                    raise DataError((*path, name, kind), "This must be from 0 to 100,000.")
            if present := _some(units):
                self.state.bands.append(Band(owner, at, present, level, ship))

    def _wizard(self, seat: str, given: Any) -> None:
        path, number = ("position", "wizards", seat), self.numbers[seat]
        city = self._at(given.city, (*path, "city"))
        if not is_centre(city) or not 0 < len(seat) <= NAME_LIMIT:
            raise DataError(path, f"A wizard needs a name of up to {NAME_LIMIT} characters and a city in a shire 5.")
        values: dict[str, Any] = asdict(given) | {
            "number": number,
            "seat": seat,
            "name": given.name or seat,
            "city": city,
            "colour": named(given.colour) or list(PALETTE.values())[(number - 1) % len(PALETTE)],
            "artifacts": _some(given.artifacts),
            "magic": _some(given.magic),
            "race": given.race or self.state.region(city).race or "",
            "spellcraft": self.rules.start.spellcraft if given.spellcraft is None else given.spellcraft,
            "allies": sorted({self._player(ally, (*path, "allies")) for ally in given.allies} - {number}),
            "repeats": _orders(given.repeats, list[Order], (*path, "repeats")),
            "standing": _orders(given.standing, list[StandingOrder], (*path, "standing")),
        }
        self.state.wizards[number] = Wizard(**values)
        if given.vanquished is None:
            shire = self.state.shires[city]
            if shire.owner not in (None, number):
                raise DataError((*path, "city"), f"{city} belongs to another wizard.")
            shire.owner = number
            shire.buildings = list(dict.fromkeys([*self.rules.start.buildings, *shire.buildings]))

    def _hero(self, number: int, given: Any) -> None:
        path = ("position", "heroes", number)
        kind = self.rules.classes[lookup(given.kind, self.rules.classes, (*path, "kind"), "class of hero")]
        usual = dict.fromkeys(ATTRIBUTES, self.rules.heroes.usual_attribute)
        values: dict[str, Any] = asdict(given) | {
            "number": number,
            "owner": self._player(given.owner, (*path, "owner")),
            "name": given.name or f"{kind.name} {number}",
            "at": self._at(given.at, (*path, "at")),
            "army": _some(given.army),
            "artifacts": _some(given.artifacts),
            "attributes": usual | kind.attributes | given.attributes,
        }
        self.state.heroes[number] = Hero(**values)


def _orders(given: Any, kind: Any, path: KeyPath) -> Any:
    try:
        return msgspec.convert(given or [], kind)
    except msgspec.ValidationError as error:
        raise DataError(path, f"These are not orders as a position lists them: {error}.") from None


def position(state: State) -> dict[str, Any]:
    data = to_plain(state)
    names = {WILD: MONSTERS} | {number: wizard.seat for number, wizard in state.wizards.items()}
    grid = set(grid_exits(state))
    for at, shire in state.shires.items():
        written = data["shires"][at]
        written["morale"] = shire.morale
        written.pop("exits", None)
        if exits := [to for to in shire.exits if (at, to) not in grid]:
            written["exits"] = exits
        if shire.owner is not None:
            written["owner"] = names[shire.owner]
    for key in ("heroes", "ships"):
        for written in data.get(key, {}).values():
            del written["number"]
            written["owner"] = names[written["owner"]]
    for band in state.bands:
        holder = data["shires"][band.at] if band.ship is None else data["ships"][str(band.ship)]
        holder.setdefault(_LEVEL_KEYS[band.level], {})[names[band.owner]] = dict(band.units)
    data.pop("bands", None)
    data["wizards"] = {
        written.pop("seat"): written | {"allies": [names[ally] for ally in written.get("allies", [])]}
        for written in data["wizards"].values()
    }
    return data
