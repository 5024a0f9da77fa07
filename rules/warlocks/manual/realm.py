"""The pages on running a realm: land, building, Mana, research and trade."""

from collections.abc import Iterator

from rules.core.manual import addition, advice, original, page, ruling, table
from rules.core.prose import listed, many
from rules.core.report import Topic
from rules.core.sheet import NAME_LIMIT
from rules.warlocks.phrases import article, describe_improvement, describe_topic
from rules.warlocks.rulebook import ARMY, Rules, terrain_name, turn_title


def _exceptions(rules: Rules) -> str:
    places = rules.map.provinces.values()
    linked = ", or if a dotted line joins them" * any(place.links for place in places)
    return " with no wall between them" * any(place.shape for place in places) + linked


def _terrains(rules: Rules) -> Iterator[str]:
    for key, terrain in rules.terrains.items():
        gifts = {"Defense": terrain.defense, "Mana a turn": terrain.income, "research a turn": terrain.research}
        bonuses = [f"{amount:+} {what}" for what, amount in gifts.items() if amount]
        codes = [code for code, place in rules.map.provinces.items() if place.terrain == key]
        if bonuses and codes:
            yield f"{terrain_name(key)}: {listed(bonuses, 'and')}, in each of {', '.join(codes)}."


def land(rules: Rules) -> Topic:
    start = rules.start
    goods = [f"{start.mana} Mana", *([rules.counted(ARMY, start.armies)] if start.armies else [])]
    goods += [article(rules.improvements[key].name) for key in start.improvements]
    goods += [rules.topics[key].name for key in start.knows]
    codes = ", ".join(f"{place.name} ({code})" for code, place in rules.map.provinces.items())
    return page(
        "map", "The land and your start", "land, provinces, codes, tower, setup, sign-up, join, sheet, colour, color",
        original(
            "Your character sheet has a name, a starting province, a school of Low Magic, a deity and a colour. Your "
            "Tower stands in that province, which may not border another Warlock's start."
        ),
        ruling(
            f"Your name and your colour may each have {NAME_LIMIT} characters. Schools and deities can be shared. "
            "A colour can be any name you like, or a hex code; the map picks a shade that stands apart from the rest. "
            "Sign-up lists the best-spaced starts first, and fills in whatever you leave blank."
        ),
        ruling(
            f"Play opens in {turn_title(1)}. Besides your Tower you have {listed(goods, 'and')}. All other provinces "
            "are independent, and as yet unarmed."
        ),
        addition(
            f"{rules.map.name} has {len(rules.map.provinces)} provinces. Two are neighbours if they touch on the map"
            f"{_exceptions(rules)}. In orders, a code does as well as a name: {codes}."
        ),
        *map(addition, _terrains(rules)),
    )  # fmt: skip


def building(rules: Rules) -> Topic:
    works = rules.improvements.values()
    return page(
        "building", "Building", "build, buildings, improvements, demolish, slots, lab",
        original(
            f"You may build {many(rules.base.builds, 'improvement')} a turn in your own provinces, and research can "
            f"raise that number. A province has room for {rules.slots}, all different."
        ),
        original(table("Improvement | Gives", [(work.name, describe_improvement(work)) for work in works])),
        ruling(
            "Building costs no Mana, and your Tower does not use up any room. Since building follows combat, you may "
            "order an improvement in a province that you are attacking. It goes up only if you win the province. The "
            "same goes for demolition."
        ),
        original("You can demolish your own improvements, with no refund."),
        ruling("Demolishing does not count as a build, and the space is free for a new improvement in the same turn."),
        names=[name for key, work in rules.improvements.items() for name in (work.name, key)],
    )  # fmt: skip


def mana(rules: Rules) -> Topic:
    base, works = rules.base, rules.improvements.values()
    income = [f"{base.income} for being a Warlock"]
    income += [f"{work.income} from each {work.name}" for work in works if work.income]
    income += [f"{base.mana_per_node} from each Mana Node you own"]
    vaults = "".join(f", and {work.mana_limit} more for each {work.name}" for work in works if work.mana_limit)
    return page(
        "mana", "Mana and Nodes", "income, upkeep, mana limit, node, nodes, mana node, harvest, economy",
        original(f"Your Mana grows every turn: {listed(income, 'and')}."),
        original(f"You can hold {base.mana_limit}{vaults}. Anything beyond that limit is wasted."),
        addition("Research and some deities improve these figures."),
        ruling(
            "Income is measured against the limit only after your Units and Heroes have been paid out of it. Mana from "
            "a harvest, trade, bounty or spell has to fit the moment it arrives, though it never costs you Mana that "
            "you already held."
        ),
        original("Every Unit takes its upkeep each turn. Fall short, and you lose one Unit of your costliest kind."),
        ruling(
            "Only one dies in a turn, picked by lot, however great the shortfall. You are left with no Mana."
            if rules.starvation == 1
            else f"Here up to {rules.starvation:,} die in a turn, the costliest first and picked by lot, until the "
            "rest could have been fed. You are left with no Mana."
        ),
        original(
            f"The game opens with {many(rules.start.nodes, 'Mana Node')} in independent provinces chosen at random, "
            f"and each turn there is a {rules.chances.node}% chance of another."
        ),
        ruling("A new Node may turn up in any province that lacks one, whoever owns it."),
        original(f"Harvesting a Node of yours destroys it, and gives you {rules.harvest} Mana at a stroke."),
        ruling(
            "You cannot harvest a Node in the turn in which you capture it. Donations of a set amount are paid before "
            "harvests, so you can donate what you hold to make room, harvest, and spend the proceeds in one turn."
        ),
    )  # fmt: skip


def research(rules: Rules) -> Topic:
    labs = [f"each {work.name} adds {work.research}" for work in rules.improvements.values() if work.research]
    steadily = f"every turn ({listed(labs, 'and')}), and " if labs else ""
    return page(
        "research", "Research", "donate, donation, switch, switching, project, pool, study",
        original(
            "You work on one project at a time. The levels of a track must be learned in order; Towercraft topics can "
            "be taken in any."
        ),
        original(
            f"Points build up {steadily}when you donate Mana, at one "
            f"point for each. Changing project lets you keep {rules.kept_on_switch}% of your points."
        ),
        ruling(
            "All your points sit in a single pool, and never turn back into Mana. A change of project rounds the pool "
            "down, and does so before that turn's donation goes in."
        ),
        ruling(
            "At the end of a close, a project that the pool can pay for is finished. Its benefit starts there and "
            "then, in time for that turn's income, and spare points are saved for the next project."
        ),
        ruling(
            "While you have no project, nothing yields research and you cannot donate, though points from trades, "
            "spells and prayers still reach the pool. There is no penalty for starting from idle, or for naming your "
            "current project again, so pick a new one as soon as one is done."
        ),
        advice("The page called Research topics lists them all, with their costs."),
    )  # fmt: skip


def projects(rules: Rules) -> Topic:
    rows = []
    for key, topic in rules.topics.items():
        needs = f" (needs {rules.topics[topic.needs].name})" if topic.needs and key not in rules.levelled else ""
        track = f" ({topic.track})" if topic.track and key not in rules.levelled else ""
        rows.append((topic.name + track, topic.cost, describe_topic(rules, key) + needs))
    return page(
        "topics", "Research topics", "projects, tech, tracks",
        addition("Each level of a track needs the one before it, and its benefit comes on top."),
        addition(table("Topic | Cost | Gives", rows)),
        names=[name for topic in rules.topics.values() for name in (topic.name, topic.track) if name],
    )  # fmt: skip


def trade(rules: Rules) -> Topic:
    limits = rules.trade_limits
    capped = (
        (limits.mana, "Mana", "Mana"),
        (limits.research, "research", "research"),
        (limits.provinces, "province", ""),
    )
    most = listed([many(limit, noun, plural) for limit, noun, plural in capped if limit is not None], "and")
    return page(
        "trade", "Trade", "trading, gift, deal, offer, whisper",
        original(
            "Two Warlocks may swap Mana, research points and provinces. A province comes with the pieces and "
            "improvements in it. The deal is made in public, and binds once both have agreed."
        ),
        ruling(
            "Propose one with /trade offer; either side may be empty. When your partner presses Accept, the goods are "
            "set aside, and they are delivered at the very start of the close. An offer that is still unanswered by "
            "then expires."
        ),
        ruling(
            "Your Tower's province is not for sale, nor is anything that another of this turn's deals is to bring you. "
            "In all the deals together, everything is paid out before anything is received."
        ),
        ruling(
            "Pieces that change owner cannot move until the next turn, and you cannot raise at a Keep that you have "
            "just been given. Your Heroes in a province that you give away return to your Tower."
        ),
        ruling(
            "If a deal, or a change by the GM, leaves one of your orders impossible, the bot removes it, lets you "
            "know, and takes back your Ready."
        ),
        addition(f"In this game a Warlock may receive at most {most} a turn by trade." if most else ""),
        advice("A computer player answers at once, with a reason or a counter-offer, and makes offers too."),
        advice("/whisper is for plotting in private. Promises made there bind nobody."),
    )  # fmt: skip
