"""A batch of orders in the course of being played, or of a dry run."""

from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.wargame.events import Event
from rules.wargame.rulebook import Rules
from rules.wargame.state import Stage, State

_DOINGS = {
    Stage.BUILD: "Building",
    Stage.STRIKE: "Attacking by sea and air",
}
_SINCE = {
    Stage.STRIKE: "you have attacked by sea or air",
    Stage.REINFORCE: "your reinforcements have arrived",
    Stage.LAND: "your land forces have moved",
}


class Turn:
    """A batch in play, which changes the state given. With no dice, every attack succeeds at the least loss."""

    def __init__(self, rules: Rules, state: State, dice: Dice | None) -> None:
        self.rules, self.state, self.dice = rules, state, dice
        self.seat = state.acting
        self.me = state.players[state.acting]
        self.events: list[Event] = []
        self.over = bool(state.ending)
        """The go has ended."""
        self.joined: frozenset[str] = frozenset()
        """Areas of the player's that are known to be joined, which saves a search at each redeployment."""
        self._fights = 0

    @property
    def may_research(self) -> bool:
        return self.state.go.stage is Stage.TECH and any(
            self.me.level(unit) < self.rules.top_tech for unit in self.rules.units
        )

    def require(self, stage: Stage) -> None:
        """Refuses an order that comes too early or too late in the go."""
        if self.may_research:
            raise Refusal("Spend this year's tech point first, as in: tech cavalry.")
        if stage in _DOINGS and self.state.go.stage > stage:
            raise Refusal(
                f"{_DOINGS[stage]} is over for this year, since {_SINCE[self.state.go.stage]}. "
                "A go runs: tech, build, sea and air attacks, reinforce, land attacks."
            )

    def require_own(self, area: str) -> None:
        if self.state.owners.get(area) != self.seat:
            raise Refusal(f"{area} is not yours.")

    def rolls(self) -> tuple[int, int]:
        """The rolls of one fight, in per cent: the attacker's and the defender's."""
        if self.dice is None:
            return 100, 0
        self._fights += 1
        low, high = self.rules.combat.lowest_roll, self.rules.combat.highest_roll
        label = f"fight/{self.state.step}/{self._fights}"
        attacker = self.dice.roll(f"{label}/attacker", high - low + 1)
        defender = self.dice.roll(f"{label}/defender", high - low + 1)
        return low + attacker - 1, low + defender - 1
