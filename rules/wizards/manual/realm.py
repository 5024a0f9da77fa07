"""Pages about land and wealth."""

from rules.core.manual import addition, original, page, ruling, table
from rules.core.prose import listed as joined
from rules.core.report import Topic
from rules.wizards.descriptions import richness
from rules.wizards.rulebook import Building, Happening, Rules
from rules.wizards.stats import listed
from rules.wizards.terms import RESOURCE_CODES


def world(rules: Rules) -> Topic:
    terrains = [
        (each.name, each.plane, each.move, each.defence, richness(each.resources)) for each in rules.terrains.values()
    ]
    return page(
        "world", "The world", "planes, regions, terrain, races, astral, underworld",
        original(
            "There are three planes: the Ground, the Astral Plane above it and the Underworld below. Each is made of "
            "regions, and a region has one terrain, one race and five shires. 71,5 means region 71, shire 5."
        ),
        ruling(
            "Shires 1 to 4 are the corners, clockwise from the north-west, and 5 is the middle. A corner touches the "
            "middle, the two corners beside it, and usually two other regions. The middle leads out of its region "
            "only to another plane."
        ),
        addition(
            "The world is made to fit the players: a grid of homelands, as near square as can be, filled from the "
            "north-west. A homeland is three regions each way, with a city in its middle, sea on one side and a "
            "stair to the Underworld. All are dealt the same regions, differently arranged. The Astral Plane is "
            "reached only by an exit that a special place opens."
        ),
        addition(table("Terrain | Plane | Points to leave | Defence | Usual resources", terrains)),
        addition(table("Race | Plane | Nature", [(it.name, it.plane, it.about) for it in rules.races.values()])),
        names=[*(each.name for each in rules.terrains.values()), *(each.name for each in rules.races.values())],
    )  # fmt: skip


def shires(rules: Rules) -> Topic:
    folk = rules.peasants
    feeds = [(feed, f"{folk.feed_morale[feed]:+g}", f"{births:+}%") for feed, births in enumerate(folk.feed_births)]
    taxes = [
        (rate.title(), f"{folk.tax_morale.get(rate, 0):+g}", *(f"{gold * times:g}" for gold in folk.gold_by_morale[2:]))
        for rate, times in folk.tax_rates.items()
    ]
    return page(
        "shires", "Shires and peasants", "peasants, morale, taxes, feeding, rebellion, slavery, garrison, births",
        original(
            "Take a shire with CONTROL YES while you have a unit on its ground. You lose it if a turn ends with none "
            "of yours there. A shire that changes hands goes back to FEED 1, low tax and its usual produce."
        ),
        ruling("A shire that an enemy overruns is lost before CONTROL is played. An ally must give one up first."),
        original("Morale runs from 0 to 5. Food, tax, buildings and deaths in battle move it."),
        addition(table("Food for each peasant | Morale | Births", feeds)),
        addition(table("Tax | Morale | Gold each at morale 2 | At 3 | At 4 | At 5", taxes)),
        original(
            f"Below a morale of 2 peasants pay no tax. At {folk.rebel_at:g} or less they rebel, and will not produce, "
            "build or enlist."
        ),
        original(
            f"With 1 point of offence for every {folk.per_offence} peasants you can ENSLAVE them. Slaves work on half "
            "the food, pay no tax, and have a morale of 0. They go free if the guard falls short."
        ),
        original(
            f"The same force can PILLAGE. You get {folk.pillage_yield} times what the peasants could make of every "
            f"resource there. Then each has {folk.pillage_deaths} chances in 100 of dying, and morale falls to 0."
        ),
        ruling(
            "You may pillage your own shire or an uncontrolled one. When food is short the city eats first, and a "
            f"part ration counts in proportion. Births are halved at a morale of {folk.rebel_at:g} or less."
        ),
        addition(f"A shire grows to {folk.most:,} peasants, or {folk.most_in_town:,} with a town."),
    )  # fmt: skip


def production(rules: Rules) -> Topic:
    seasons = [
        (name.title(), ", ".join(f"{resource} {share}%" for resource, share in shares.items()))
        for name, shares in rules.seasons.items()
    ]
    codes = joined([f"{resource} ({code})" for resource, code in RESOURCE_CODES.items()], "and")
    return page(
        "production", "Production and seasons", "resources, seasons, winter, food, gold, stocks",
        original(f"The resources are {codes}. All go into one stock, which you can spend anywhere."),
        original(
            "A shire's rating for a resource is how much one peasant makes in a turn. PRODUCE with a number sets "
            "that many to work, and without one it sets what all the rest make. Both last until changed. Numbers "
            "are filled in the order food, wood, stone, iron, gems, mithril. Left alone, peasants grow food, or "
            "else make what is most abundant. Those who build do not produce."
        ),
        ruling("PRODUCE with 0 peasants drops that one standing order."),
        original("Each season lasts three turns, and changes the food and wood made on land."),
        addition(table("Season | Yield", seasons)),
        ruling("Turn 1 is the first of spring."),
    )  # fmt: skip


def buildings(rules: Rules) -> Topic:
    rows = [
        (code, each.name, listed(each.cost), _needs(rules, each)) for code, each in rules.buildings.items() if each.cost
    ]
    return page(
        "buildings", "Buildings and towns", "building, towns, castle, builders",
        original(
            f"Buildings stand in shire 5 of a region, one of each kind. A {rules.buildings[rules.town_hall].name} "
            "comes first, and makes it a town that can recruit. Some need another building, a race or your own city."
        ),
        original(
            "All the gold is paid when work begins. Each peasant then adds 1 of a material in a turn, and builders "
            "add more and are used first. A building works once its last material is in, and costs no upkeep."
        ),
        original(
            "You learn what a building does by owning one. A local bonus reaches your shires in its region, and a "
            "global one all your shires. A castle has five levels, which protect its defenders and open new units."
        ),
        ruling(
            "A building can be ordered in the same turn as one that it needs, if that one is finished in that turn. "
            "A global bonus counts once for each kind of building."
        ),
        addition(table("Code | Building | Cost | Needs", rows)),
        names=[each.name for each in rules.buildings.values()],
    )  # fmt: skip


def _needs(rules: Rules, building: Building) -> str:
    needs = [rules.buildings[code].name for code in building.needs]
    needs += [f"{rules.disciplines[area].name} {level}" for area, level in building.magic.items()]
    needs += [rules.races[building.race].name] if building.race else []
    return ", ".join(needs + ["your city"] * building.city_only + ["a coast"] * building.coastal) or "-"


def trade(rules: Rules) -> Topic:
    visitors = rules.visitors
    prices = [(resource, gold, 2 * gold) for resource, gold in visitors.prices.items()]
    return page(
        "caravans", "Caravans and trade", "caravan, market, prices, visitors",
        original("Caravans, mercenaries and heroes visit your city now and then, and stay for one turn."),
        addition(
            f"Each turn the chance of a caravan is {visitors.caravans}%, of mercenaries {visitors.mercenaries}% and "
            f"of a hero {visitors.heroes}%. Some buildings raise them."
        ),
        addition(table("Resource | A caravan pays | It asks", prices)),
        original(
            "TRADE gives resources to another wizard, with no promise of a return. Name a shire where they have a "
            "unit on the ground, and have one of yours in it or beside it. Yours cannot be summoned, undead, charmed "
            "or undercover. If you lack the whole amount, nothing is sent."
        ),
        ruling("Selling comes before buying. Your partner need not control the shire that you name."),
    )  # fmt: skip


def events(rules: Rules) -> Topic:
    rows = [
        (each.name, joined([rules.terrains[key].name for key in each.terrains]) or "anywhere", _effect(each))
        for each in rules.events.values()
    ]
    return page(
        "events", "Events and monsters", "random events, monsters, wandering monsters",
        original("Luck, good and bad, strikes your shires. Your report names any building that would have helped."),
        addition(table("Event | Where | Effect", rows)),
        original("Monsters breed in special places until these are conquered. They roam and attack all they meet."),
        ruling("They move at the end of the turn and fight at once. They never enter a city, and in time they leave."),
        names=[each.name for each in rules.events.values()],
    )  # fmt: skip


def _effect(event: Happening) -> str:
    parts = [f"peasants {event.peasants:+}%"] * bool(event.peasants) + [f"morale {event.morale:+g}"] * bool(
        event.morale
    )
    return ", ".join(parts + [f"{resource} {amount:+}" for resource, amount in event.goods.items()])
