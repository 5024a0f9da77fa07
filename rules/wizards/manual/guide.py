"""Pages about playing: the first turn, the ending, reports, computer players and the game's makers."""

from rules.core.manual import addition, advice, original, page, ruling, table
from rules.core.report import Topic
from rules.wizards.computer.dealings import LEAD
from rules.wizards.computer.levels import LEVELS
from rules.wizards.computer.teleport import AHEAD
from rules.wizards.rulebook import Rules
from rules.wizards.signup import playable
from rules.wizards.stats import affords, listed
from rules.wizards.terms import PRODUCE, RESOURCE_CODES

CITY = "8,5"
_POSITION = (
    ("wizards", "name, in order of player number", "city, stock, points, magic, spellcraft, artifacts, allies, offers"),
    ("regions", "number", "terrain, race, at"),
    (
        "shires",
        "region,shire",
        "owner, peasants, morale, resources, buildings, place, exits, units, flying, tunnelling",
    ),
    ("heroes", "number", "owner, kind, at, army"),
    ("ships", "number", "owner, kind, at, units"),
)


def first_orders(rules: Rules) -> list[tuple[str, str]]:
    """A sound opening for a city at CITY, line by line, with the reason for each."""
    start = rules.start
    militia = next(iter(playable(rules).values())).militia
    lines = [
        ("AUTOCONTROL YES", "From now on your units claim each free shire that they stop in."),
        (f"SHIRE {CITY}", "The lines below are for your city."),
        (f"MOVE {max(1, start.militia // 10)} {militia} 8,1", "Send a few militia to a corner of your region."),
        (f"MOVE {max(1, start.militia // 10)} {militia} 8,2", "And to the next. Do the same for 8,3 and 8,4."),
        ("FEED 2", "Well-fed peasants multiply faster and grow happier."),
    ]
    for code, building in rules.buildings.items():
        barred = code in start.buildings or building.race or building.magic or building.coastal
        ready = set(building.needs) <= set(start.buildings) and not barred
        if ready and building.local.resources.get("food", 0) > 0 and affords(start.stock, building.cost):
            for resource in [each for each in PRODUCE if building.cost.get(each)][:1]:
                hands = max(1, min(building.cost[resource], start.peasants // 2))
                why = f"{hands} peasants begin a {building.name}. Its gold is paid now, and the rest as they work."
                lines.append((f"BUILD {code} {RESOURCE_CODES[resource]} {hands}", why))
            break
    return lines


def first_turn(rules: Rules) -> Topic:
    start = rules.start
    return page(
        "start", "Your first turn", "first turn, guide, tutorial, walkthrough, begin, help",
        original(
            f"You are a wizard with one city, {start.peasants} peasants, {start.militia} militia and "
            f"{listed(start.stock)}. The rest of the world is hidden. Spread over it, grow rich, learn magic, and "
            "raze the other wizards' castles before they raze yours."
        ),
        advice(
            "1. Open /report. It has a short summary, your own map, the full report, and a template for your orders. "
            f"Find your city's shire: {CITY} would be region 8, shire 5."
        ),
        advice(
            "2. Open /orders and tap, or type lines like these, or fill in the template and send it back by DM. Use "
            "your own region's number, and your own militia's abbreviation."
        ),
        advice(table("Order | Why", first_orders(rules))),
        advice(
            "3. Read the answer. Each bad line is given back with its reason, and the others stand. You can change "
            "anything until the turn closes. Press Ready when you are done."
        ),
        advice(
            "4. Everyone's orders are played at once, and a new report comes. Its exits show where to go next. Leave "
            "one unit in every shire, or you lose it, and march the others on."
        ),
        advice(
            "In the turns after: claim shires as fast as you can, since each brings tax and food. Finish what you "
            "began to build. Store food before winter. Hire the first hero who comes, and explore the place beside "
            "your city. RESEARCH once you have the points. Never leave the city weak. "
            "/practice is a safe place to learn."
        ),
        advice(
            "Once your empire is large, press Stewards on the panel, or type “steward all”. The computer then feeds, "
            "taxes, builds and settles for you every turn, and any order of your own comes first."
        ),
    )  # fmt: skip


def winning(rules: Rules) -> Topic:
    limit = f"This game ends after turn {rules.turn_limit}." if rules.turn_limit else "A GM may set a last turn."
    return page(
        "victory", "Winning and losing", "win, ending, vanquished, spoils, alliances, allies, concede, ratings",
        original(
            "The last wizard standing wins. You are vanquished when enemies or their charmed monsters win a battle "
            "in your city, or when Armageddon finds you without the Ultimate Shield. Your units disband, your shires "
            "go free, and your city becomes a town with no castle and no city-only buildings."
        ),
        original(
            "One conqueror takes half of the loser's stocks; two take a third each, and three a quarter. Spells and "
            "artifacts are never captured."
        ),
        original(
            "Two wizards are allies once each has ordered ALLY for the other. Allies share shires, pass through each "
            "other's land, fight side by side and never fight each other."
        ),
        ruling(
            "Allied victory and concession go by the players' vote in Discord. A concession to one wizard is a win "
            "for their allies too, and a draw needs no alliance."
        ),
        ruling(
            "Cities fall at the same moment, so two wizards can destroy each other, and if all fall nobody wins. A "
            "captured town goes to the victor with most units there. Armageddon spares allies and yields no spoils."
        ),
        addition(
            "Your military, magic, economic and political ratings make up your empire rating, which alone is public. "
            f"{limit} At a turn limit the highest empire rating wins."
        ),
    )  # fmt: skip


def reports(rules: Rules) -> Topic:
    war = rules.war
    return page(
        "report", "Reports, maps and scouts", "map, scouting, scouts, secrets, template, fog",
        original(
            "Your report shows each shire where you have a unit: its people, resources, exits, special place and "
            "forces. It lists your battles, errors and events, and ends with a template for your next orders."
        ),
        original(
            "Scouts also report on the ground in the shires beside theirs: the terrain, whose side holds it, about "
            "how many units stand there, and how many monsters a lair holds."
        ),
        addition(
            f"One scout is {war.scout_accuracy}% accurate, and each other with it adds {war.accuracy_per_scout}%. A "
            "shore shows its sea without scouts."
        ),
        addition(
            "/map draws your own shires and forces, and Whole map each plane that you have seen. Shires out of sight "
            "are dimmed, and show what you last knew. Forces in the air or in a tunnel are diamonds. To zoom, give "
            "/map a region's name or number, a shire, a plane, a hero, a ship, a wizard, or the word city."
        ),
        addition(
            "The channel is told only the season, the rankings and who rose or fell in them, tournaments and who is "
            "vanquished. Its picture has a castle for each wizard, in order of player number, and is no map."
        ),
        advice(
            "Unit figures: M movement, WM on water, FM flying, TM tunnelling, O offence, R ranged offence, D defence, "
            "A attacks, H hit points. UT is the type: Ordinary, Hired, Summoned, Undead or Wandering. BP is the "
            "battle position: Ranged, Ship, Go anywhere, Mounted, Foot or Behind."
        ),
    )  # fmt: skip


def computers(rules: Rules) -> Topic:
    rows = [
        (level.title(), it.shires, it.towns, it.heroes, it.war_from or "never", "yes" if it.summons else "no")
        for level, it in LEVELS.items()
    ]
    return page(
        "computers", "Computer players", "computer, ai, bots, levels, caretaker, practice",
        advice(
            "A computer wizard knows only what its own report would show, and plays by your rules. It settles, "
            "feeds, builds, researches and sends heroes exploring. Scouts watch its borders, and its nearest troops "
            "turn on intruders. Once it is armed, it gathers a host, hunts for a near or weak rival's city, strips "
            "the land around it and storms it. If a war drags on, it studies for Armageddon."
        ),
        advice(table("Level | Shires it settles | Towns | Heroes | Arms from turn | Summons", rows)),
        advice(
            "Normal and Hard also deal with caravans, hold tournaments, send boats to fish, and take clerics to war. "
            "They ferry an army when the sea is the quicker way. Their flyers scout and raid, and their tunnellers "
            "can wait unseen beneath your city to join an assault. "
            f"Once rated {AHEAD} times as high as you, they may teleport an army into your city if it is weakly held."
        ),
        advice(
            f"Once they are armed, they unite against a leader who is rated over {LEAD} times as high as the next "
            "wizard and has a third of all the ratings. Each declares every other wizard an ally, so you can join "
            "them with ALLY. They send spare gold to a poorer ally whose land touches theirs. They end an alliance "
            "when that ally becomes such a leader, or when no other rival is left."
        ),
        advice(
            "The caretaker minds an absent player's empire, and never attacks, trades or changes an alliance. No "
            "computer sets out to learn the Ultimate Shield."
        ),
    )  # fmt: skip


def for_gms(rules: Rules) -> Topic:
    return page(
        "gm", "For GMs", "edit, edits, house rules, presets, scenario, scenarios",
        advice(
            "/gm edit changes a wizard's stocks, research points, spellcraft and disciplines, their city's peasants "
            "and morale, or gives them units or artifacts. Write: gold of Ada +500; sorcery of Ada 2; give 20 "
            "Swordsmen to Ada. A player's number will do for the name."
        ),
        advice(
            "Edits are posted in public, and a GM may be playing. So an edit never tells the old figure, and none "
            "names a shire."
        ),
        advice(
            "A house-rules file has the shape of the files in config/games/wizards, with only the keys it changes. "
            "The preset short is a strong start and a turn limit, and high-magic speeds research."
        ),
        advice(
            'A scenario for "turnwarden try" plays one turn, and tests/cases/wizards has examples. It takes no trades '
            "or rolls, and at most 500,000 units. Its position has a turn and these keys:"
        ),
        advice(table("Key | Listed by | Each may have", _POSITION)),
        advice(
            "Troops are written as {Ada: {MIL: 50}}, with monsters for a wizard's name if they are wild. What is left "
            "out is nothing, with two exceptions. A region that is only mentioned is plains, east of the one "
            "numbered before it. A city is its wizard's, and has the starting buildings."
        ),
    )  # fmt: skip


def about(rules: Rules) -> Topic:
    return page(
        "about", "About this game", "credits, designers, differences, original",
        advice(
            "War of Wizards was designed by David Harris and Chris Horn, who ran it by email. This is an independent "
            "edition, in its own words."
        ),
        addition(
            "The original left its players to discover most of its contents, and its rulebook does not list them. "
            "The world, the tax and season tables, and most terrains, buildings, units, heroes, ships, artifacts, "
            "places, events and spells are Turnwarden's. The starting stocks and units and the costs of the first "
            "buildings are the original's."
        ),
        ruling(
            "What a building does stays hidden until you have owned one, and spells until you learn them, so these "
            "pages leave both out."
        ),
    )  # fmt: skip
