"""The movement chapter."""

from rules.core.manual import addition, original, ruling
from rules.core.report import Table, Topic
from rules.romans.rulebook import Province, Rules, Sea


def paths(rules: Rules) -> Topic:
    move = rules.movement
    costs = [
        ["4 ←, 6 →", f"{move.across}"],
        ["8 ↑, 2 ↓", f"{move.down}"],
        ["7 ↖, 9 ↗, 1 ↙, 3 ↘", f"{move.diagonal}"],
        ["5, a pause", f"{move.pause}"],
        *([f"An army entering {each.name}", f"+{each.extra}"] for each in rules.terrains.values() if each.extra),
        ["An army entering an enemy's town", f"+{move.enemy_town}"],
    ]
    passages = [
        original("A path is a string of keypad digits: 44414 is three steps west, one south-west and one more west."),
        original(Table(["Step", "km"], costs)),
        original(
            f"A unit has the range of its slowest troops. With no leader an army has {move.leaderless_army}% of that, "
            f"and a battle fleet {move.leaderless_fleet}%. One space is always allowed, whatever it costs. A path is "
            "cut at the first step that is not allowed, and echoed as arrows that end in a star."
        ),
        ruling(
            "The free space must be the first key. A fleet of transports alone is no battle fleet. A path that is cut "
            "loses its B, and one whose first step is impossible is refused."
        ),
        original(
            f"F in front makes a forced march: {move.forced} km more, starting an impulse before everyone else, but "
            "never across a strait or with B or D. Stragglers return to your garrison, though engines and elephants "
            "that fall out are lost."
        ),
        ruling(f"{move.stragglers}% straggle, rounded up. The extra km are added after the cut for having no leader."),
    ]
    return Topic("movement", "Paths", passages, ("path", "keypad", "forced march", "terrain", "strait"))


def journeys() -> Topic:
    passages = [
        addition(
            "An army or a fleet that is sent to a place over a month away carries on by itself, at the same "
            "aggressiveness. The panel lists it, and your map shows its way. Any other move for that unit takes the "
            "journey's place: to call it off, write army 1 halt, or tap Move, the unit and Call off."
        ),
        addition(
            "It stops, and your report says why, if a battle halts it or drives it back; if its goal passes between "
            "friend and foe, other than by your own declaration of war; if an enemy in sight that looks stronger lies "
            "on next month's path, unless it is going all out; or if it is about to leave shelter for snow, storm or "
            "ice. Order it there again to go on regardless."
        ),
    ]
    return Topic("journeys", "Long marches", passages, ("journey", "far", "halt", "call off", "standing orders"))


def impulses(rules: Rules) -> Topic:
    order = ", ".join(map(rules.called, rules.powers))
    passages = [
        original(
            f"In each impulse every unit carries out one key: country by country ({order}), armies by number and then "
            "fleets by letter. After a vertical or diagonal step a unit sits out the next impulse."
        ),
        original("Bad omens keep a country still for the first impulse, so that later countries get ahead of it."),
        ruling(
            f"The omens are bad {rules.omens}% of the time. They delay all that country's units by one impulse, and "
            "cost no km, so a forced march then starts with everyone else. Barbarians and kingdoms move after the "
            "powers."
        ),
        addition(
            "A turn runs: splits and joins, impulses, boarding, stragglers, weather, training and recruiting, sieges, "
            "purchases, revenue and upkeep, war and peace."
        ),
    ]
    return Topic("impulses", "Impulses", passages, ("omens", "order of play"))


def fleets(rules: Rules) -> Topic:
    move = rules.movement
    passages = [
        original(
            "Armies cross the sea only as passengers, and fleets enter land only at ports. A power's navigation says "
            "how far from land its fleets may go."
        ),
        ruling(
            "Coastal water, drawn pale, lies within one row or two columns of land, and is sailed at the ships' range. "
            "Each point of navigation above 1 reaches as far again. A fleet stops on entering the open sea, and moves "
            "one space in a turn that it begins there. Coasts and straits are open to armies and fleets alike."
        ),
        original(
            "B at the end of a path boards a fleet in that port once all movement is over: the first, by letter, with "
            f"room. An army aboard takes no order until D, which lands it in a port for {move.debark} km."
        ),
        ruling(
            "Any port will do, an enemy's too. An army lands where its fleet's path ends, in the same turn, and may "
            "march on; if that is no port, it lands before the fleet sails. If the fleet is stopped short, the army "
            f"stays aboard. Landing takes {move.debark // move.across} impulses, and meets enemies as a step does. "
            "Passengers drown when their transports sink."
        ),
    ]
    return Topic("fleets", "Fleets and landings", passages, ("sea", "board", "debark", "navigation", "ports"))


def weather(rules: Rules) -> Topic:
    regions: list[tuple[str, Province | Sea]] = [*rules.map.provinces.items(), *rules.map.seas.items()]
    rows = [
        [", ".join(names), climate.weather, " ".join(map(str, climate.chances))]
        for key, climate in rules.climates.items()
        if any(climate.chances) and (names := [name for name, region in regions if region.climate == key])
    ]
    passages = [
        original(
            "Snow, storm and ice halve movement. Outside towns they also wear a unit down, in each space that it "
            "enters or ends in. Half of those lost die, and half return to your manpower."
        ),
        ruling(
            f"A key that ends in such a space costs double, as does landing in one. Each space takes "
            f"{rules.movement.attrition}%, from passengers as from their ships. The month's weather is on the map "
            "before you give orders."
        ),
        addition(Table(["Where", "Weather", "Per cent, January to December"], rows)),
    ]
    return Topic("weather", "Weather", passages, ("snow", "storm", "ice", "winter", "attrition"))
