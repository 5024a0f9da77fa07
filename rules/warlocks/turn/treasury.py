"""Step 2: the choice of research, donations and harvests; and `donate all`, which waits until step 4 is paid for."""

from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.events import NodeSpent
from rules.warlocks.orders import Donate, Harvest, Research
from rules.warlocks.turn.context import Turn


def choose_research(turn: Turn) -> None:
    turn.obey(Research, _choose)


def donate(turn: Turn) -> None:
    turn.obey(Donate, _donate)


def harvest(turn: Turn) -> None:
    turn.obey(Harvest, _harvest)


def donate_the_rest(turn: Turn) -> None:
    turn.obey(Donate, _donate_the_rest)


def _choose(turn: Turn, seat: Seat, order: Research) -> str | None:
    rules, warlock = turn.rules, turn.state.warlocks[seat]
    topic = rules.topics[order.topic]
    if order.topic in warlock.knows:
        ahead = [key for key in stats.open_topics(rules, warlock) if rules.topics[key].needs == order.topic]
        return f"You already know {topic.name}." + (f" {rules.topics[ahead[0]].name} comes next." if ahead else "")
    if topic.needs and topic.needs not in warlock.knows:
        return f"{topic.name} needs {rules.topics[topic.needs].name}. Research that first."
    if turn.done["research", seat]:
        return "You can choose one project a turn."
    turn.done["research", seat] += 1
    if warlock.project not in (None, order.topic):
        turn.add_research(seat, "switch", warlock.research * rules.kept_on_switch // 100 - warlock.research, topic.name)
    warlock.project = order.topic
    return None


def _donate(turn: Turn, seat: Seat, order: Donate) -> str | None:
    if turn.state.warlocks[seat].project is None:
        return "You have no project to donate to. Choose one with a research order."
    if turn.done["donate", seat]:
        return "You can make one donation a turn."
    if order.amount is not None:
        if order.amount < 1:
            return "Donate at least 1 Mana, or all."
        if why := turn.too_dear(seat, "That donation", order.amount):
            harvests = any(entry.seat == seat for entry in turn.given(Harvest))
            return why + (" A stated amount is paid before the harvest; “donate all” comes after it." * harvests)
        _give(turn, seat, order.amount)
    turn.done["donate", seat] += 1
    return None


def _donate_the_rest(turn: Turn, seat: Seat, order: Donate) -> None:
    if order.amount is None:
        _give(turn, seat, turn.state.warlocks[seat].mana)


def _give(turn: Turn, seat: Seat, amount: int) -> None:
    turn.add_mana(seat, "donation", -amount)
    turn.add_research(seat, "donation", amount)


def _harvest(turn: Turn, seat: Seat, order: Harvest) -> str | None:
    province, place = turn.state.provinces[order.at], turn.rules.place(order.at)
    if why := turn.not_held(seat, order.at):
        return f"{why} You can harvest only a Node that you hold before anything marches."
    if not province.node:
        return f"You already harvest {place}." if turn.done["harvest", order.at] else f"{place} has no Mana Node."
    turn.done["harvest", order.at] += 1
    province.node = False
    turn.events.append(NodeSpent(order.at, seat))
    turn.windfall(seat, "harvest", turn.rules.harvest, place)
    return None
