"""Special places, then duels. Either takes a hero's whole turn."""

from collections import defaultdict

from rules.core.errors import Refusal
from rules.wizards.geography import is_centre, parts
from rules.wizards.luck import Luck
from rules.wizards.orders import Duel, Explore
from rules.wizards.state import Hero, Place, Wizard
from rules.wizards.stats import attribute, is_ocean, listed
from rules.wizards.stats.odds import challenge_chance, dying_chance, exploring_chance
from rules.wizards.terms import WILD, Daring, Plane, Spot
from rules.wizards.turn.battles import fight_at
from rules.wizards.turn.context import Doubt, Ticket, Turn, title
from rules.wizards.turn.experience import reward
from rules.wizards.turn.field import add
from rules.wizards.turn.losses import lose_hero
from rules.wizards.world import link

_DUEL_EXPERIENCE = (5, 3)


def explore_and_duel(turn: Turn) -> None:
    queues: dict[Spot, list[Ticket]] = defaultdict(list)
    for ticket in turn.given(Explore):
        with turn.doing(ticket):
            _approach(turn, ticket.wizard, ticket.order, queues[ticket.order.at])
            queues[ticket.order.at].append(ticket)
    for at in sorted(queues, key=parts):
        if queues[at] and not turn.dry_run:
            luck = turn.luck(f"explore/{at}")
            first, *others = luck.shuffled(queues[at])
            for ticket in others:
                turn.partly(f"Another wizard's hero was first into the place at {at}.", ticket)
            _enter(turn, turn.state.heroes[first.order.hero], first.order.daring, luck)
    turn.each(Duel, _duel)


def _free(turn: Turn, hero: Hero) -> None:
    if hero.number in turn.acted:
        raise Refusal(f"Hero {hero.number} has already {turn.acted[hero.number]} this turn.")


def _approach(turn: Turn, wizard: Wizard, order: Explore, queue: list[Ticket]) -> None:
    hero = turn.hero(wizard, order.hero, order.at)
    place = turn.state.shires[hero.at].place
    if place is None:
        raise Refusal(f"There is no special place at {hero.at}.")
    if place.conquered and not place.relic:
        raise Refusal(f"The {turn.rules.places[place.kind].name} at {hero.at} has been explored, and holds no more.")
    if hero.level != "ground" or (hero.ship is not None and not is_ocean(turn.rules, turn.state, hero.at)):
        raise Refusal(f"Hero {hero.number} must be standing on the ground to explore.")
    _free(turn, hero)
    if any(ticket.wizard is wizard for ticket in queue):
        raise Refusal("Only one hero can enter a special place in a turn.")
    turn.acted[hero.number] = "explored"


def _enter(turn: Turn, hero: Hero, daring: Daring, luck: Luck) -> None:
    at, place = hero.at, turn.state.shires[hero.at].place
    assert place is not None
    kind = turn.rules.places[place.kind]
    if place.monsters and kind.monster:
        brood = {kind.monster: place.monsters}
        place.monsters = 0
        add(turn.field.band(WILD, at).units, brood)
        turn.count(WILD, "bred", at, brood)
        turn.tell(hero.owner, "explore", f"{turn.units(brood)} rushed out of the {kind.name}.", at)
        turn.field.unmasked.add(hero.number)
        turn.ambushed.add(at)
        fight_at(turn, at, "ground", "lair")
        if not turn.field.alive(hero) or WILD in turn.field.enemies(hero.owner, at):
            return
    if luck.fraction() < exploring_chance(turn.rules, hero, kind, daring):
        _conquer(turn, hero, place, luck)
        return
    chances = {name: challenge_chance(turn.rules, hero, name, level) for name, level in kind.challenges.items()}
    failed = [name for name, chance in chances.items() if luck.fraction() >= chance]
    failed = failed or sorted(chances, key=chances.__getitem__)[:1]
    risk = dying_chance(kind, daring)
    dies = luck.fraction() < risk
    text = f"{title(hero)} failed at the {kind.name}: {' and '.join(failed)}. The chance of dying was {risk:.0%}"
    turn.tell(hero.owner, "explore", f"{text}, and the hero {'died' if dies else 'lived'}.", at, urgent=dies)
    if dies:
        lose_hero(turn, hero)
    else:
        reward(turn, hero, 1)


def _conquer(turn: Turn, hero: Hero, place: Place, luck: Luck) -> None:
    rules, wizard = turn.rules, turn.state.wizards[hero.owner]
    kind = rules.places[place.kind]
    artifacts = [kind.relic] if kind.relic else []
    finds = []
    if not place.conquered:
        if gained := turn.gain(wizard, kind.reward, "exploring"):
            finds.append(listed(gained))
        if kind.research:
            wizard.points += kind.research
            finds.append(f"scrolls worth {kind.research} research points")
        if kind.artifacts and luck.chance(rules.heroes.artifact_chance):
            artifacts.append(luck.pick(kind.artifacts))
        if kind.opens and (to := _new_exit(turn, hero.at, kind.opens, luck)):
            finds.append(f"a way to {to}, on the {kind.opens} plane")
    for code in artifacts:
        add(hero.artifacts, {code: 1})
        finds.append(rules.artifacts[code].name)
    experience = sum(kind.challenges.values()) * (1 if place.conquered else 4)
    place.conquered, place.relic = True, bool(kind.relic) and luck.chance(rules.heroes.relic_regrows)
    text = f"{title(hero)} explored the {kind.name} and found {'; '.join(finds) or 'nothing'}."
    turn.tell(hero.owner, "explore", text, hero.at, urgent=True)
    reward(turn, hero, experience)


def _new_exit(turn: Turn, at: Spot, plane: Plane, luck: Luck) -> Spot | None:
    state = turn.state
    ends = [
        to
        for to in state.shires
        if state.region(to).plane == plane != state.region(at).plane
        and not is_centre(to)
        and not is_ocean(turn.rules, state, to)
    ]
    if not ends:
        return None
    link(state, at, to := luck.pick(ends))
    return to


def _duel(turn: Turn, wizard: Wizard, order: Duel) -> None:
    pair = []
    for number in (order.hero, order.other):
        hero = turn.state.heroes.get(number)
        if not hero or hero.at != order.at or (hero.owner != wizard.number and turn.field.hidden(hero)):
            raise Refusal(f"Neither you nor an ally has a hero {number} at {order.at}.")
        if not turn.state.allied(wizard.number, hero.owner):
            why = f"Hero {number} serves {turn.named(hero.owner)}, and a duel needs each of you to ALLY with the other."
            raise (Doubt if hero.owner in wizard.allies else Refusal)(why)
        if hero.level != "ground" or hero.ship is not None or is_ocean(turn.rules, turn.state, hero.at):
            raise Refusal(f"Hero {number} must be on land to duel.")
        _free(turn, hero)
        pair.append(hero)
    if order.hero == order.other or all(hero.owner != wizard.number for hero in pair):
        raise Refusal("A duel takes two heroes, and one must be yours.")
    turn.acted.update(dict.fromkeys((order.hero, order.other), "duelled"))
    if turn.dry_run:
        return
    first, second = (
        1 + attribute(turn.rules, hero, "offence") + attribute(turn.rules, hero, "defence") for hero in pair
    )
    if turn.dice.roll(f"duel/{order.hero}/{order.other}", first + second) > first:
        pair.reverse()
    for player in sorted({hero.owner for hero in pair}):
        turn.tell(player, "hero", f"{title(pair[0])} beat {title(pair[1])} in a duel.", order.at)
    for hero, experience in zip(pair, _DUEL_EXPERIENCE, strict=True):
        reward(turn, hero, experience)
