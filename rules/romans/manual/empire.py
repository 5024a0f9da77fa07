"""Victory, money and the nations."""

from rules.core.manual import addition, original, ruling
from rules.core.report import Table, Topic
from rules.romans import realm
from rules.romans.geography import geography_of
from rules.romans.rulebook import Rules
from rules.romans.setup import first_owners


def victory(rules: Rules) -> Topic:
    last = realm.last_turn(rules)
    limit = (
        f"After {realm.date(rules, last)}, turn {last}, the highest revenue wins." if last else "No turn is the last."
    )
    rows = [
        [
            name,
            str(rules.map.provinces[name].revenue),
            ", ".join(f"{town} {rules.rank(town).revenue}" for town in towns),
        ]
        for name, towns in geography_of(rules).members.items()
    ]
    passages = [
        original(
            f"A revenue of {rules.victory:,} wins. Each town yields its own, and holding two thirds of a province's "
            "towns yields the province's too."
        ),
        ruling(f"{limit} Equals share the win. A nation with no town is out, and the last power left wins."),
        addition(Table(["Province", "Revenue", "Towns"], rows)),
    ]
    return Topic("victory", "Victory and revenue", passages, ("revenue", "provinces", "winning"))


def troops(rules: Rules) -> Topic:
    economy = rules.economy
    rows = [
        [
            troop.replace("_", " "),
            *(f"{figure:g}" for figure in (kind.range, kind.price, kind.upkeep)),
            f"{kind.hit}%" if kind.ship else f"{kind.blows} × morale",
            f"{kind.survive}%",
            f"carries {kind.carries}" if kind.ship else str(kind.room),
        ]
        for troop, kind in rules.troops.items()
    ]
    passages = [
        original(
            "Troops are counted in hundreds, and cost upkeep. Purchases arrive next turn, in production cities. The "
            "ranges, the ships' chances and the room for infantry and cavalry are the original's."
        ),
        addition(Table(["Kind", "km", "Price", "Upkeep", "Hits", "Survives", "Room"], rows)),
        addition(
            f"Bought troops have morale {economy.morale}, and join the first army or fleet in their city, or form one. "
            "Each hundred, and each warship, takes one manpower. Ships need a port. A city that is besieged or lost "
            "delivers nothing, and you are repaid. The garrison is paid, but fights only once it has been mustered."
        ),
        addition(
            f"A leader costs {economy.leader} talents, and has a skill of {economy.skills[0]} to {economy.skills[1]}. "
            f"When units join, the better leader stays. In a month without full pay {economy.desertion}% desert. You "
            "may have 12 armies and 10 fleets."
        ),
    ]
    return Topic("troops", "Troops and money", passages, ("buy", "prices", "leaders", "garrison", "upkeep"))


def nations(rules: Rules) -> Topic:
    revenue = realm.revenues(rules, first_owners(rules))
    rows = [[rules.called(key), str(revenue[key]), str(rules.nations[key].navigation)] for key in rules.powers]
    passages = [
        addition(Table(["Power", "First revenue", "Navigation"], rows)),
        addition(
            "Powers begin at peace, and then pass through each other freely. A declaration of war is public, and holds "
            "from the next turn. Peace is made when both order it, in one turn or in two turns running."
        ),
        addition(
            "Barbarians and small kingdoms, drawn without a colour, are at war with every power. Their armies relieve "
            f"their towns within {rules.natives.reach} km of home, and regain their strength there. Barbarians also "
            "raid that far."
        ),
        addition(
            "Computer players take the powers that nobody has chosen. They declare war as their armies draw near, and "
            "offer peace when they are losing or have two wars. They make none with a power that they are marching "
            "against, or that is close to victory."
        ),
    ]
    return Topic("nations", "Nations, war and peace", passages, ("war", "peace", "powers", "barbarians"))
