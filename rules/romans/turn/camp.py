"""When the marching is done: boarding, stragglers, weather, training and recruiting."""

from math import prod

from rules.romans import forces
from rules.romans.orders import BOARD, FORCED, RECRUIT, TRAIN, counted, heading, roster, title
from rules.romans.state import Unit
from rules.romans.turn.context import March, Turn


def _marches(turn: Turn) -> list[March]:
    return [turn.march_of(unit) for unit in turn.state.units()]


def board(turn: Turn) -> None:
    for march in _marches(turn):
        army, nation = march.unit, turn.state.nations[march.unit.nation]
        if not march.path.endswith(BOARD) or army.aboard:
            continue
        need = forces.bulk(turn.rules, army.troops)
        fleets = [unit for unit in nation.in_order() if unit.fleet and unit.at == army.at]
        roomy = [fleet.name for fleet in fleets if forces.free_room(turn.rules, nation, fleet) >= need]
        if army.at != march.course.end:
            turn.tell(army.nation, "ashore", f"{heading(army.name)} did not board: it was kept from the port.")
        elif roomy:
            army.aboard = roomy[0]
            turn.tell(army.nation, "boarded", f"{heading(army.name)} boarded fleet {army.aboard}.")
        else:
            why = f"no fleet there had room for {need}" if fleets else "no fleet of yours was in the port"
            turn.tell(army.nation, "ashore", f"{heading(army.name)} did not board: {why}.")


def straggle(turn: Turn) -> None:
    rules = turn.rules
    for march in _marches(turn):
        army = march.unit
        if FORCED not in march.path or not march.impulses:
            continue
        if fell_out := forces.lose(army, -(-army.size * rules.movement.stragglers // 100)):
            lost = {troop: count for troop, count in fell_out.items() if rules.troops[troop].heavy}
            forces.remove(fell_out, lost)
            forces.add(turn.state.nations[army.nation].garrison, fell_out.items())
            text = f"{heading(army.name)}'s forced march sent {roster(rules, fell_out)} back to the garrison"
            turn.tell(army.nation, "stragglers", text + (f", and lost {roster(rules, lost)}." if lost else "."))
            turn.count_losses(army)


def suffer_weather(turn: Turn) -> None:
    rules = turn.rules
    for march in _marches(turn):
        unit = march.unit
        spaces = len(turn.plotter.exposed(march.entered or [unit.at]))
        if spaces and (lost := forces.lose(unit, forces.percent(unit.size, spaces * rules.movement.attrition))):
            home = sum(rules.troops[troop].men * count for troop, count in lost.items()) // 2
            turn.state.nations[unit.nation].manpower += home
            text = f"The weather cost {title(unit.name)} {roster(rules, lost)}; {home} returned to your manpower."
            turn.tell(unit.nation, "attrition", text)
            turn.count_losses(unit)


def train_and_recruit(turn: Turn) -> None:
    for march in _marches(turn):
        army = march.unit
        if march.path not in (TRAIN, RECRUIT):
            continue
        if march.entered or march.rounds > turn.rules.battle.heavy:
            work = "train" if march.path == TRAIN else "recruit"
            turn.tell(army.nation, "disturbed", f"{heading(army.name)} was too busy fighting to {work}.")
        elif march.path == TRAIN:
            gain = forces.training_gain(turn.rules, army)
            army.morale += gain
            turn.tell(army.nation, "trained", f"{heading(army.name)} trained: morale +{gain}, to {army.morale}.")
        else:
            _recruit(turn, army)


def _recruit(turn: Turn, army: Unit) -> None:
    rules, terms, nation = turn.rules, turn.rules.recruiting, turn.state.nations[army.nation]
    town, ruler = turn.geography.towns.get(army.at), turn.state.towns[turn.geography.nearest[army.at]]
    shares = (
        50 + army.morale,
        rules.rank(town).recruits if town else 100,
        terms.bad_weather if turn.plotter.weather(army.at) else 100,
        terms.players_country if turn.state.nations[ruler].seat else 100,
    )
    willing = (terms.base + terms.per_skill * army.skill) * prod(shares) // 100 ** len(shares)
    joined = min(willing, nation.treasury // terms.purse)
    nation.treasury -= joined * terms.pay
    forces.reinforce(army, {terms.troop: joined}, terms.morale)
    short = f" More would have come for {terms.purse} talents a hundred in the treasury." * (joined < willing)
    turn.tell(army.nation, "recruited", f"{heading(army.name)} recruited {counted(rules, terms.troop, joined)}.{short}")
