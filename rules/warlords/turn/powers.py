"""Cities changing hands, empires falling, surrender and victory."""

from rules.core.errors import Refusal
from rules.core.report import check_proclamation
from rules.core.sheet import Seat
from rules.warlords.events import CapitalMoved, Captured, Done, Eliminated, Ended
from rules.warlords.orders import Accept, Refuse, Say, Surrender
from rules.warlords.turn.context import Turn
from rules.warlords.view import overlord, surrendered


def capture(step: Turn, key: str) -> None:
    rules, state, city = step.rules, step.state, step.state.cities[key]
    loser, lost = city.owner, 0
    if loser is not None:
        lost = state.players[loser].gold // len(state.cities_of(loser))
        state.players[loser].gold -= lost
    plunder = lost * rules.production.plunder // 100
    step.me.gold += plunder
    city.defence = max(min(1, city.defence), city.defence - rules.building.siege_loss)
    step.anger(loser, rules.hatred.city)
    step.tell(Captured(step.seat, key, loser, lost, plunder, city.defence))
    hand_over(step, key, step.seat)


def hand_over(step: Turn, key: str, owner: Seat | None) -> None:
    """Its production stops, and so does whatever was being sent to it."""
    state, city = step.state, step.state.cities[key]
    loser = city.owner
    city.owner, city.job, city.guards, city.resting = owner, None, [], False
    for other in state.cities.values():
        if other.job and other.job.to == key:
            other.job.to = None
    if loser is not None and state.players[loser].capital == key:
        _lose_capital(step, loser, owner)


def _lose_capital(step: Turn, seat: Seat, to: Seat | None) -> None:
    state, player = step.state, step.state.players[seat]
    if left := state.cities_of(seat):
        player.capital = max(left, key=lambda key: (state.cities[key].defence, step.rules.cities[key].income))
        step.tell(CapitalMoved(seat, player.capital))
        return
    for number, stack in list(player.stacks.items()):
        step.remove(seat, number, stack.armies, fell_at=stack.at)
    player.capital = player.offer = player.yields_to = None
    player.gold, player.convoys = 0, []
    state.defied = None if state.defied == seat else state.defied
    step.tell(Eliminated(seat, to))
    if len(alive := [other for other, each in state.players.items() if each.alive]) == 1:
        finish(step, "conquest", alive)


def finish(step: Turn, ending: str, winners: list[Seat]) -> None:
    step.state.ending, step.state.winners = ending, tuple(winners)
    step.tell(Ended(winners[0], ending, tuple(winners)))


def surrender(step: Turn, order: Surrender) -> None:
    leader, terms = overlord(step.rules, step.state), step.rules.surrender
    if step.state.defied:
        raise Refusal(f"{step.state.defied} has refused a surrender, so this war goes on to the end.")
    if leader is None or leader == step.seat:
        raise Refusal(
            f"You can surrender only to a rival with more than {terms.share}% of the cities and a lead of more than "
            f"{terms.lead}."
        )
    if step.me.yields_to == leader:
        raise Refusal(f"You have already offered to surrender to {leader}.")
    step.me.yields_to = leader
    step.tell(Done(step.seat, order))


def answer_surrender(step: Turn, order: Accept | Refuse) -> None:
    if not surrendered(step.rules, step.state, step.seat):
        raise Refusal("There is no surrender to answer until every rival has offered it.")
    step.tell(Done(step.seat, order))
    if isinstance(order, Accept):
        finish(step, "surrender", [step.seat])
        return
    step.state.defied = step.seat
    for seat, player in step.state.players.items():
        if seat != step.seat:
            player.hatred, player.yields_to = {step.seat: step.rules.hatred.most}, None


def say(step: Turn, order: Say) -> None:
    check_proclamation(order.text)
    step.tell(Done(step.seat, order))
