"""A position while a batch is being played on it."""

from itertools import count

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.core.prose import listed
from rules.core.sheet import Seat
from rules.warlords.events import Event, HeroFell
from rules.warlords.rulebook import Rules
from rules.warlords.state import Army, City, Player, Stack, State


def _working_copy(state: State) -> State:
    """A copy that shares the other players' armies, which are most of a position. A batch only ever removes those."""
    stacks = {seat: player.stacks for seat, player in state.players.items() if seat != state.acting}
    bare = {seat: replace(player, stacks={}) if seat in stacks else player for seat, player in state.players.items()}
    copied = replace(state, players=bare).copy()
    for seat, theirs in stacks.items():
        copied.players[seat].stacks = {key: replace(stack, armies=stack.armies[:]) for key, stack in theirs.items()}
    return copied


class Turn:
    def __init__(self, rules: Rules, state: State, dice: Dice | None) -> None:
        """With no dice this is a dry run, in which every battle is won without loss and no search finds anything."""
        self.rules = rules
        self.state = _working_copy(state)
        self.state.step += 1
        self.dice = dice
        self.events: list[Event] = []
        self.over = False
        """The player whose batch it is has ended their turn."""
        self.gambled: set[int] = set()
        """In a dry run, the stacks whose fate the dice will decide."""
        self.contested: set[int] = set()
        """In a dry run, the squares whose fate the dice will decide."""
        self._labels = count(1)

    @property
    def seat(self) -> Seat:
        return self.state.acting

    @property
    def me(self) -> Player:
        return self.state.players[self.state.acting]

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def label(self, topic: str) -> str:
        return f"{topic}/{self.state.step}/{next(self._labels)}"

    def roll(self, topic: str, sides: int) -> int:
        assert self.dice is not None
        return self.dice.roll(self.label(topic), sides) if sides > 1 else 1

    def chance(self, topic: str, percent: int) -> bool:
        assert self.dice is not None
        return self.dice.chance(self.label(topic), percent)

    def stack(self, number: int) -> Stack:
        if number in self.me.retired:
            raise Refusal(f"Stack {number} is gone by then.")
        if number not in self.me.stacks:
            mine = sorted(self.me.stacks)
            choice = f"Yours: {listed(map(str, mine), 'and')}." if 0 < len(mine) <= 12 else "/orders lists yours."
            raise Refusal(f"You have no stack {number}. {choice}")
        return self.me.stacks[number]

    def city(self, key: str) -> City:
        """The city, which must be the acting player's own. Raises Refusal."""
        city, name = self.state.cities[key], self.rules.cities[key].name
        if city.owner != self.seat:
            raise Refusal(f"{name} lies in ruins." if city.razed else f"{name} is not yours. Capture it first.")
        return city

    def pay(self, price: int, what: str) -> None:
        if price > self.me.gold:
            raise Refusal(f"{what} costs {price} gold, and you have {self.me.gold}.")
        self.me.gold -= price

    def form(self, seat: Seat, square: int, armies: list[Army]) -> int:
        """Makes a new stack under the lowest free number, and returns that."""
        stacks = self.state.players[seat].stacks
        number = next(each for each in count(1) if each not in stacks and each not in self.state.players[seat].retired)
        stacks[number] = Stack(square, armies, formed=self.state.step)
        return number

    def remove(self, seat: Seat, number: int, gone: list[Army], *, fell_at: int | None = None) -> None:
        """Takes armies out of a stack. With `fell_at` they have died, and their heroes' artifacts lie there."""
        stacks = self.state.players[seat].stacks
        ids = set(map(id, gone))
        for hero in stacks[number].heroes:
            if fell_at is not None and id(hero) in ids:
                if hero.items:
                    self.state.items.setdefault(fell_at, []).extend(hero.items)
                self.tell(HeroFell(seat, hero.name, fell_at, hero.items))
        stacks[number].armies = [army for army in stacks[number].armies if id(army) not in ids]
        if not stacks[number].armies:
            del stacks[number]
            if self.state.first:
                self.state.players[seat].retired.append(number)
            for other in stacks.values():
                if other.goal and other.goal.partner == number:
                    other.goal = None

    def anger(self, hater: Seat | None, points: int) -> None:
        """Changes how much somebody hates the acting player."""
        if hater is not None and hater != self.seat:
            hatred = self.state.players[hater].hatred
            hatred[self.seat] = min(self.rules.hatred.most, hatred.get(self.seat, 0) + points)
