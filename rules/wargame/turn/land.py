"""Land attacks and redeployment."""

from itertools import pairwise

from rules.core.errors import Refusal
from rules.core.prose import listed, many
from rules.core.sheet import Seat
from rules.wargame import strength, supply
from rules.wargame.events import Battle, Eliminated, Moved
from rules.wargame.orders import Attack, Move
from rules.wargame.phrases import troops
from rules.wargame.rulebook import LAND, UNITS
from rules.wargame.state import NO_FORCE, Assault, Estimate, Player, Sighting, Stage
from rules.wargame.turn import home, succession
from rules.wargame.turn.context import Turn


def attack(turn: Turn, order: Attack) -> None:
    """Plays a chain of attacks. A step into the player's own land is a redeployment, as it was in the original."""
    if len(order.path) < 2:
        raise Refusal("Name the area to attack from, and then each area to attack.")
    for start, area in pairwise(order.path):
        if turn.over:
            return
        _set_out(turn, start)
        if area not in (borders := turn.rules.geography.borders[start]):
            raise Refusal(f"{area} does not border {start}. From there you can reach {listed(borders)}.")
        if turn.state.owners.get(area) == turn.seat:
            _exchange(turn, start, area)
        else:
            _fight(turn, start, area)


def move(turn: Turn, order: Move) -> None:
    """Redeploys a force anywhere in joined land, since exchanges between neighbours are unlimited."""
    _set_out(turn, order.start)
    if turn.state.owners.get(order.end) != turn.seat:
        raise Refusal(f"{order.end} is not yours. To take it, attack it from an area beside it.")
    if order.start == order.end:
        raise Refusal("Name two different areas.")
    if not turn.joined >= {order.start, order.end}:
        turn.joined = frozenset(turn.rules.geography.steps(order.start, set(turn.state.held(turn.seat))))
    if order.end not in turn.joined:
        raise Refusal(f"No chain of your own areas joins {order.start} to {order.end}.")
    _exchange(turn, order.start, order.end)


def take_the_field(turn: Turn, start: str) -> None:
    """Refuses a move from that area of a player who has yet to spend the tech point, or to bring in new units."""
    turn.require(Stage.LAND)
    turn.require_own(start)
    home.arrive_unasked(turn)
    if any(strength.waiting(turn.me)):
        raise Refusal(f"First say where your new land units arrive, as in: reinforce {start}.")


def _set_out(turn: Turn, start: str) -> None:
    take_the_field(turn, start)
    if start not in turn.state.forces:
        raise Refusal(f"You have no units in {start}.")


def _exchange(turn: Turn, start: str, end: str) -> None:
    state = turn.state
    force, met = state.force(start), state.force(end)
    state.redeploy(start, end, merge=turn.rules.merge_forces)
    state.go.stage, state.go.spearhead = Stage.LAND, end
    turn.events.append(Moved(turn.seat, start, end, force, met))


def _fight(turn: Turn, start: str, area: str) -> None:
    state = turn.state
    if not supply.reaches(turn.rules, state, area):
        steps = many(turn.rules.supply or 0, "step")
        raise Refusal(f"{area} is out of supply: attacks reach {steps} from the land that you began this go with.")
    battle = _battle(turn, start, area)
    turn.events.append(battle)
    state.go.stage = Stage.LAND
    turn.me.add("fighters", -battle.fighters_lost)
    state.station(start, strength.minus(strength.minus(battle.attackers, battle.attackers_lost), battle.advanced))
    if battle.owner is not None:
        _exchange_news(turn, battle, battle.owner)
    if not battle.won:
        state.station(area, strength.minus(battle.defenders, battle.defenders_lost))
        succession.end_go(turn)
        return
    supply.occupy(turn.rules, state, area)
    if start in turn.joined:
        turn.joined |= {area}
    state.station(area, battle.advanced)
    state.go.spearhead = area
    if battle.owner is not None and battle.owner not in state.owners.values():
        _eliminate(turn, battle.owner)


def _battle(turn: Turn, start: str, area: str) -> Battle:
    rules, state = turn.rules, turn.state
    owner, attackers, defenders = state.owners.get(area), state.force(start), state.force(area)
    fighters = strength.support(state, area)
    ours = strength.attack(rules, attackers, turn.me.tech, fighters)
    if not ours:
        raise Refusal(f"The force in {start} ({troops(attackers)}) cannot fight: each type in it is at tech 0.")
    theirs = rules.ground[area].production
    if owner is not None:
        theirs = strength.defence(rules, defenders, state.players[owner].tech, area)
    rolls = turn.rolls()
    blow, parry = ours * rolls[0], theirs * rolls[1]
    won = blow > parry
    lost = strength.price_of_conquest(rules, attackers, parry, blow) if won else attackers
    survivors = strength.minus(attackers, lost)
    return Battle(
        turn.seat,
        start,
        area,
        owner,
        (ours, theirs),
        rolls,
        won,
        attackers,
        defenders,
        fighters,
        attackers_lost=lost,
        defenders_lost=defenders if won else strength.thinned(rules, defenders, blow, parry),
        fighters_lost=strength.toll(rules, fighters, parry, blow) if won else fighters,
        advanced=strength.minus(survivors, strength.left_behind(rules, survivors, start)) if won else NO_FORCE,
    )


def _exchange_news(turn: Turn, battle: Battle, owner: Seat) -> None:
    """The attacker learns what was there. The defender learns only who came, and what it cost."""
    them, now = turn.state.players[owner], turn.state.turn
    them.news.append(Assault(turn.seat, battle.area, battle.defenders_lost, not battle.won))
    for unit, count in zip(LAND, battle.defenders, strict=True):
        if count:
            turn.me.estimates.setdefault(owner, {})[unit] = Estimate(now, them.level(unit))
    if not battle.won:
        turn.me.sightings[battle.area] = Sighting(now, strength.minus(battle.defenders, battle.defenders_lost))


def _eliminate(turn: Turn, victim: Seat) -> None:
    state, them = turn.state, turn.state.players[victim]
    gains = {unit: them.level(unit) for unit in UNITS if them.level(unit) > turn.me.level(unit)}
    turn.me.tech.update(gains)
    state.players[victim] = Player(them.colour, them.hex, fell=state.turn, news=them.news)
    turn.events.append(Eliminated(turn.seat, victim, gains))
    if len(state.living) == 1:
        state.ending, state.winners, turn.over = succession.CONQUEST, (turn.seat,), True
