"""Cities changing hands, empires falling, surrender and victory."""

from rules.core.errors import Refusal
from rules.core.report import check_proclamation
from rules.core.sheet import Seat
from rules.warlords.events import CapitalMoved, Captured, Done, Eliminated, Ended, RallyLost
from rules.warlords.orders import Accept, Refuse, Say, Surrender
from rules.warlords.state import City, Player
from rules.warlords.turn.context import Turn
from rules.warlords.view import overlord, surrendered


def capture(turn: Turn, key: str) -> None:
    rules, state, city = turn.rules, turn.state, turn.state.cities[key]
    loser, lost = city.owner, 0
    if loser is not None:
        lost = state.players[loser].gold // len(state.cities_of(loser))
        state.players[loser].gold -= lost
    plunder = lost * rules.production.plunder // 100
    turn.me.gold += plunder
    city.defence = max(min(1, city.defence), city.defence - rules.building.siege_loss)
    turn.anger(loser, rules.hatred.city)
    turn.tell(Captured(turn.seat, key, loser, lost, plunder, city.defence))
    hand_over(turn, key, turn.seat)


def hand_over(turn: Turn, key: str, owner: Seat | None) -> None:
    """Gives a city a new owner. Its production stops, and so does whatever was being sent to it."""
    state, city = turn.state, turn.state.cities[key]
    loser = city.owner
    city.owner, city.job, city.guards, city.resting, city.rally = owner, None, [], False, None
    if loser is not None:
        _lose_rally(turn, loser, key)
    for other in state.cities.values():
        if other.job and other.job.to == key:
            other.job.to = None
    if loser is not None and state.players[loser].capital == key:
        _lose_capital(turn, loser, owner)


def _lose_rally(turn: Turn, seat: Seat, key: str) -> None:
    """Armies stop gathering in a city that is lost, or they would come to the enemy one by one."""
    player, inside = turn.state.players[seat], (key, *turn.rules.geography.squares[key])
    rallying = [turn.state.cities[own] for own in turn.state.cities_of(seat)]
    holders: list[Player | City] = [player, *rallying]
    stacks = [s for s in player.stacks.values() if s.goal and s.goal.verb == "gather" and s.goal.place in inside]
    if lost := [each for each in holders if each.rally in inside]:
        turn.tell(RallyLost(seat, key))
    for each in lost:
        each.rally = None
    for stack in stacks:
        stack.goal = None


def _lose_capital(turn: Turn, seat: Seat, to: Seat | None) -> None:
    state, player = turn.state, turn.state.players[seat]
    if left := state.cities_of(seat):
        player.capital = max(left, key=lambda key: (state.cities[key].defence, turn.rules.cities[key].income))
        turn.tell(CapitalMoved(seat, player.capital))
        return
    for number, stack in list(player.stacks.items()):
        turn.remove(seat, number, stack.armies, fell_at=stack.at)
    player.capital = player.offer = player.yields_to = None
    player.gold, player.convoys = 0, []
    state.defied = None if state.defied == seat else state.defied
    turn.tell(Eliminated(seat, to))
    if len(alive := [other for other, each in state.players.items() if each.alive]) == 1:
        finish(turn, "conquest", alive)


def finish(turn: Turn, ending: str, winners: list[Seat]) -> None:
    turn.state.ending, turn.state.winners = ending, tuple(winners)
    turn.tell(Ended(winners[0], ending, tuple(winners)))


def surrender(turn: Turn, order: Surrender) -> None:
    leader, terms = overlord(turn.rules, turn.state), turn.rules.surrender
    if turn.state.defied:
        raise Refusal(f"{turn.state.defied} has refused a surrender, so this war goes on to the end.")
    if leader is None or leader == turn.seat:
        raise Refusal(
            f"You can surrender only to a rival with more than {terms.share}% of the cities and a lead of more than "
            f"{terms.lead}."
        )
    if turn.me.yields_to == leader:
        raise Refusal(f"You have already offered to surrender to {leader}.")
    turn.me.yields_to = leader
    turn.tell(Done(turn.seat, order))


def answer_surrender(turn: Turn, order: Accept | Refuse) -> None:
    if not surrendered(turn.rules, turn.state, turn.seat):
        raise Refusal("There is no surrender to answer until every rival has offered it.")
    turn.tell(Done(turn.seat, order))
    if isinstance(order, Accept):
        finish(turn, "surrender", [turn.seat])
        return
    turn.state.defied = turn.seat
    for seat, player in turn.state.players.items():
        if seat != turn.seat:
            player.hatred, player.yields_to = {turn.seat: turn.rules.hatred.most}, None


def say(turn: Turn, order: Say) -> None:
    check_proclamation(order.text)
    turn.tell(Done(turn.seat, order))
