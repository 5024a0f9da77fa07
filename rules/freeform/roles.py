"""Secret roles and their factions: dealing them, revealing them, and who wins by them."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rules.core.errors import Refusal
from rules.core.prose import listed, many
from rules.core.sheet import Seat
from rules.freeform.events import Acted, Told
from rules.freeform.figures import Board
from rules.freeform.formulas import parse
from rules.freeform.orders import Act, Order, written
from rules.freeform.rulebook import Rules
from rules.freeform.rulebook.common import label
from rules.freeform.turn.context import Turn

_ICON = "🎭"


def deck(rules: Rules, players: int) -> list[str]:
    """A role for each of so many players, in the order of the file. Raises Refusal."""
    counts = {
        key: max(0, parse(role.count, ("players",)).evaluate({"players": players}))
        for key, role in rules.roles.items()
        if role.count is not None
    }
    left, rest = players - sum(counts.values()), _rest(rules)
    if left < 0 or (left and rest is None):
        way = "Raise seats.least" if left < 0 else "Leave one role without a count, to go to everyone else"
        raise Refusal(f"With {many(players, 'player')}, the counts come to {players - left:,}. {way}.")
    return [key for key in rules.roles for _ in range(counts.get(key, left))]


def _rest(rules: Rules) -> str | None:
    return next((key for key, role in rules.roles.items() if role.count is None), None)


def deal(turn: Turn) -> None:
    if not turn.rules.roles:
        return
    cards = deck(turn.rules, len(turn.state.characters))
    dealt = listed([f"{label(key)} ×{count}" for key, count in Counter(cards).items()], "and")
    for seat, character in sorted(turn.state.characters.items()):
        character.role = cards.pop(turn.dice.roll(f"role/{seat}", len(cards)) - 1)
        character.revealed = turn.rules.roles[character.role].reveal == "start"
    turn.tell(Told(f"The roles are dealt: {dealt}. Yours is in your DMs, and in /report.", _ICON))


def deal_late(turn: Turn, seat: Seat) -> None:
    """A late joiner has the role that goes to everyone else. Raises Refusal."""
    if turn.rules.roles:
        if (rest := _rest(turn.rules)) is None:
            raise Refusal("Every role has been dealt, so no seat can be added. Name a seat to give away instead.")
        character = turn.state.characters[seat]
        character.role, character.revealed = rest, turn.rules.roles[rest].reveal == "start"


def members(rules: Rules, board: Board, faction: str) -> list[Seat]:
    """Those of a faction, fallen or not, as far as the board shows."""
    return sorted(seat for seat, each in board.characters.items() if rules.faction_of(each.role) == faction)


def threads(rules: Rules, board: Board) -> dict[str, list[Seat]]:
    return {label(key): members(rules, board, key) for key, faction in rules.factions.items() if faction.thread}


def card(rules: Rules, board: Board, seat: Seat) -> list[str]:
    """What a seat is told of its own role."""
    key = board.characters[seat].role
    if (role := rules.roles.get(key)) is None:
        return []
    lines = [f"{_ICON} Your role is {_title(rules, key)}. {role.about}".strip()]
    if faction := rules.factions.get(role.faction):
        mates = [each for each in members(rules, board, role.faction) if each != seat and faction.thread]
        lines += [faction.about] * bool(faction.about)
        lines += [f"With you: {listed(mates, 'and')}. While you live, you can talk in private."] * bool(mates)
    return lines


def _title(rules: Rules, role: str) -> str:
    faction = rules.faction_of(role)
    return label(role) + f" ({label(faction)})" * (faction not in ("", role))


def share(turn: Turn, orders: Mapping[Seat, Sequence[Order]]) -> dict[Seat, list[Order]]:
    """Leaves one order of each action that a faction shares: at the target that most named, or among those by lot."""
    kept, state = {seat: list(given) for seat, given in orders.items()}, turn.state
    for key, faction in turn.rules.factions.items():
        seats = members(turn.rules, state, key)
        for action in faction.shares:
            given = [(s, o) for s in seats for o in kept.get(s, ()) if isinstance(o, Act) and o.action == action]
            if len(given) < 2:
                continue
            named = Counter(target for _, target in {(seat, order.target) for seat, order in given})
            likeliest = sorted(target for target, count in named.items() if count == max(named.values()))
            target = turn.dice.pick(f"{state.turn}.{state.phase}/{key}/{action}", likeliest)
            actor, deed = given.pop([order.target for _, order in given].index(target))
            for seat, order in given:
                kept[seat].remove(order)
                if order.target == target:
                    turn.tell(Told(f"{actor} acted for your faction: {written(deed)}.", _ICON, to=(seat,)))
                else:
                    why = f"Your faction has this once between you, and it went to {target}."
                    turn.tell(Acted(seat, written(order), why, to=(seat,)))
    return kept


def names(rules: Rules, board: Board) -> dict[str, int]:
    """What a faction's `wins` may use."""
    living = [each.role for each in board.characters.values() if not each.out]
    counts = {key: living.count(key) for key in rules.roles}
    counts |= {key: sum(rules.faction_of(role) == key for role in living) for key in rules.factions}
    return counts | {"players": len(living), "turn": board.turn}


def settle(turn: Turn) -> None:
    """Ends the game for the first faction in the file that has won, and reveals the roles that are due."""
    rules, state = turn.rules, turn.state
    _reveal_fallen(turn)
    figures = names(rules, state)
    for key, faction in rules.factions.items():
        try:
            if faction.wins and not state.ending and parse(faction.wins, tuple(figures)).evaluate(figures):
                turn.tell(Told(f"The game goes to {label(key)}.", _ICON))
                turn.end(members(rules, state, key))
        except Refusal as refusal:
            turn.fault(f"factions.{key}.wins", refusal)
    if state.ending and (last := _revealed(turn, list(state.characters), ("out", "end"))):
        turn.tell(Told("The last roles are revealed. " + "; ".join(last[:10]) + ".", _ICON, tuple(last[10:])))


def _reveal_fallen(turn: Turn) -> None:
    if fallen := _revealed(turn, [seat for seat, each in turn.state.characters.items() if each.out], ("out",)):
        turn.tell(Told("; ".join(fallen) + ".", _ICON))


def _revealed(turn: Turn, seats: Sequence[Seat], when: Sequence[str]) -> list[str]:
    said = []
    for seat in sorted(seats):
        character = turn.state.characters[seat]
        if not character.revealed and (role := turn.rules.roles.get(character.role)) and role.reveal in when:
            character.revealed = True
            said.append(f"{seat} was {_title(turn.rules, character.role)}")
    return said
