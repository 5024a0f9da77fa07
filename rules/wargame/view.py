"""What one reader may know."""

from msgspec import Struct

from rules.core.ruleset import Standing
from rules.core.sheet import Seat
from rules.wargame import strength
from rules.wargame.rulebook import LAND, Rules
from rules.wargame.state import Go, Player, State


class View(Struct, frozen=True):
    rules: Rules
    seat: Seat | None
    known: State
    """The position with every secret of the others taken out, so that they seem to have nothing but land."""
    signs: dict[str, str]
    """The most numerous land type in each area that has one."""

    @property
    def me(self) -> Player:
        assert self.seat is not None
        return self.known.players[self.seat]

    @property
    def my_go(self) -> bool:
        return self.known.acting == self.seat and not self.known.ending

    @property
    def rivals(self) -> list[Seat]:
        return [seat for seat in self.known.living if seat != self.seat]

    def known_defence(self, area: str) -> int | None:
        """An area's defence: exact if it is neutral, and a rival's as it was when last attacked, if it has been."""
        owner = self.known.owners.get(area)
        if owner is None:
            return self.rules.ground[area].production
        if self.seat is None or area not in self.me.sightings:
            return None
        estimates = self.me.estimates.get(owner, {})
        tech = {unit: estimates[unit].tech for unit in LAND if unit in estimates}
        return strength.defence(self.rules, self.me.sightings[area].force, tech, area)


def view_of(rules: Rules, state: State, seat: Seat | None) -> View:
    seat = seat if seat in state.players else None
    known = State(
        state.turn,
        state.acting,
        {
            name: player.copy() if name == seat else Player(player.colour, player.hex, fell=player.fell)
            for name, player in state.players.items()
        },
        dict(state.owners),
        # In the owners' order: that of `forces` would tell which areas were filled when.
        {area: state.forces[area] for area, owner in state.owners.items() if owner == seat and area in state.forces},
        state.go.copy() if seat == state.acting else Go(),
        ending=state.ending,
        winners=state.winners,
        first=state.first,
    )
    signs = {area: sign for area in state.owners if (sign := strength.dominant(state.force(area)))}
    return View(rules, seat, known, signs)


def standing(rules: Rules, state: State) -> Standing:
    acting = () if state.ending else (state.acting,)
    scores = strength.production(rules, state)
    return Standing(state.turn, f"Year {rules.year(state.turn)}", acting, scores, state.ending, state.winners)
