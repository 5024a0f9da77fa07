"""Empires, cities, gold, heroes and what they search for."""

from rules.core.manual import addition, original, page, ruling, table
from rules.core.prose import listed
from rules.core.report import Topic
from rules.warlords.manual.war import likes
from rules.warlords.rulebook import Rules


def empires(rules: Rules) -> Topic:
    rows = [(e.name, rules.cities[e.capital].name, e.gold, likes(e.fights)) for e in rules.empires.values()]
    return page(
        "empires", "Empires", "sides, races, factions",
        original("Each empire begins with its capital and a free hero. They play in this order."),
        original(table("Empire | Capital | Gold | In battle", rows)),
        names=[empire.name for empire in rules.empires.values()],
    )  # fmt: skip


def gold(rules: Rules) -> Topic:
    return page(
        "gold", "Gold", "money, income, upkeep, treasury",
        original(
            f"Each of your cities pays its income every turn, and each army draws {rules.production.upkeep}% of what "
            "it cost to produce. Disband armies to save their upkeep; heroes cannot be disbanded."
        ),
        ruling("Gold stops at 0. No army deserts, but a city that cannot be paid waits until it can."),
    )  # fmt: skip


def production(rules: Rules) -> Topic:
    terms = rules.production
    return page(
        "production", "Production", "produce, vectoring, send",
        original(
            "A city produces one army at a time, paid for when it is begun. It can send its armies to another of your "
            f"cities, which takes {terms.transit} turns more; at most {terms.senders} cities may send to one. "
            "Each army is named for its city and numbered by its type, as in Marthos 3rd Cavalry."
        ),
        ruling(
            "Production repeats until you stop it. Changing only the destination keeps the work done; changing the "
            "type loses it. An army waits if its city is full. One that is on its way to a city that falls returns "
            "home, and is lost if that has fallen too."
        ),
    )  # fmt: skip


def rallies(rules: Rules) -> Topic:
    terms = rules.production
    return page(
        "rally", "Rally points", "rally point, gather, muster, reinforcements",
        addition(
            '"rally everywhere to Troy" has every new army make its own way to Troy, from the cities that you take '
            'later too. "rally Kor to Gluk" gives one city another point, until your next "rally everywhere". '
            '"stop rally in Kor" keeps its armies at home, and "stop rally" all of them. On the panel it is Rally '
            "point, and your map marks each with a banner."
        ),
        addition(
            f"If the point is a city of yours, the farthest cities send their armies there in {terms.transit} turns, "
            f"as long as it has fewer than {terms.senders} senders. The others march, at the end of your turn. They "
            "join up as they meet and when they arrive, unless one would slow the other, and stop outside a place that "
            "is full or is not yours. Navies, and armies that cannot get there, stay at home."
        ),
        addition(
            'Of a rally point and a "produce … for", the later order holds. Armies that are sent stay where they '
            "arrive, unless that city has a point of its own. When you lose a city, its rally point goes, and those "
            "bound for it halt."
        ),
    )  # fmt: skip


def building(rules: Rules) -> Topic:
    terms = rules.building
    prices = [(f"{least} or more", price) for least, price in sorted(terms.walls.items())]
    return page(
        "building", "Building and razing", "walls, towers, raze, defence, fortify",
        original(
            f"With an army on the spot you can raise a city's defence, up to {terms.most_defence}, or build a tower on "
            "a plain. You can also raze your own city or a tower. What is razed can never be rebuilt."
        ),
        addition(f"A tower costs {terms.tower} gold, and serves whoever stands in it. Walls rise a point at a time."),
        addition(table("Present defence | Gold", prices)),
        ruling("You cannot raze your last city. A razed one pays nothing, and anyone may walk through it."),
    )  # fmt: skip


def heroes(rules: Rules) -> Topic:
    terms = rules.heroes
    return page(
        "heroes", "Heroes", "hero, hire, allies, offers",
        original(
            "On some turns you can hire a hero, who appears in a city you hold, perhaps with allies. Each hero you "
            "already have makes the next one dearer."
        ),
        addition(
            f"The chance is {terms.offer}% a turn, if you can pay. The price is {terms.price} gold, "
            f"{terms.price_per_hero} more for each hero you have, and up to {terms.price_spread} more by chance. "
            f"{terms.allies}% of heroes bring up to {terms.most_allies} special armies."
        ),
        ruling("A hero's artifacts lie where the hero falls, or where the battle was, for any hero to take."),
    )  # fmt: skip


def searching(rules: Rules) -> Topic:
    terms = rules.searching
    monsters = listed((f"{each.name} {each.strength}" for each in terms.monsters.values()), "or")
    named = [
        (kind.title(), listed(found, "and"))
        for kind in ("temple", "library", "sage")
        if (found := [site.name for site in rules.map.sites.values() if site.kind == kind])
    ]
    return page(
        "searching", "Searching", "search, ruins, temples, libraries, sages, blessing, monsters",
        original(
            "A search takes all of a hero's remaining points. A ruin can be explored once, by slaying its monster. "
            f"Any army can search a temple, and gains {terms.blessing} strength from each temple once, up to "
            f"{rules.combat.cap}."
        ),
        addition(
            "The stack's strongest hero duels the monster alone, with the stack's modifiers. By strength, it is one of "
            f"{monsters}. The artifacts are shuffled among the ruins. Of the others, {terms.allies}% hold up to "
            f"{terms.most_allies} allies, and the rest {terms.gold[0]} to {terms.gold[1]} gold."
        ),
        addition(
            f"A library tells what some ruin holds {terms.library}% of the time, and otherwise gives a saying. A sage "
            "answers truly about the artifact or the ruin that you name, or else tells where the mightiest hidden "
            f"artifact lies, and gives {terms.sage_gold} gold to the first hero who comes."
        ),
        ruling(
            "A search needs no points, so a stack that arrives with none still makes it. You can search each library "
            "or sage's once a turn, and what you learn there is told to everyone."
        ),
        addition(table("Kind | Where", named)),
    )  # fmt: skip


def artifacts(rules: Rules) -> Topic:
    return page(
        "artifacts", "Artifacts", "items, take, drop",
        original(
            "A hero can carry any number. A battle artifact adds to that hero's strength, and a command artifact to "
            "every army on that side. To pass one on, drop it and have another hero take it."
        ),
        original(table("Artifact | Kind | Bonus", [(a.name, a.kind, f"+{a.bonus}") for a in rules.artifacts.values()])),
        ruling("Where the original gives the Crimson Banner two values, the one in its list of artifacts stands."),
        names=[item.name for item in rules.artifacts.values()],
    )  # fmt: skip


def cities(rules: Rules) -> Topic:
    rows = [
        (
            town.name,
            rules.geography.label(rules.geography.squares[key][0]),
            town.defence,
            town.income,
            ", ".join(
                f"{rules.armies[k].name} {r.time}/{r.cost}/{r.strength}/{r.move}" for k, r in town.armies.items()
            ),
        )
        for key, town in sorted(rules.cities.items())
    ]
    return page(
        "cities", "The cities", "city, castles, city table",
        original("What each city can produce is given as turns/gold/strength/move."),
        original(table("City | Square | Defence | Income | Produces", rows)),
        names=[town.name for town in rules.cities.values()],
    )  # fmt: skip
