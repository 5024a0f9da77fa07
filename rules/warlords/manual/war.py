"""Armies, movement, battle and victory."""

from collections.abc import Mapping

from rules.core.manual import addition, advice, original, page, ruling, table
from rules.core.report import Topic
from rules.warlords.geography import TERRAINS, Terrain
from rules.warlords.rulebook import HERO, ArmyType, Rules


def likes(fights: Mapping[Terrain, int]) -> str:
    return ", ".join(f"{terrain} {value:+}" for terrain, value in fights.items() if value) or "none"


def steps(values: Mapping[int, int]) -> str:
    return ", ".join(f"{value:+} from {least}" for least, value in sorted(values.items())) or "nothing"


def victory(rules: Rules) -> Topic:
    terms, limit = rules.surrender, rules.turn_limit
    return page(
        "victory", "Victory", "win, surrender, elimination, turn limit, capital",
        original("You win by ending every rival empire. If your capital falls, another city takes its place."),
        ruling(
            "The new capital is the city with the best defence, then the best income. An empire with no city is out, "
            "armies and all. The last one standing wins, whatever is still neutral or razed."
        ),
        original(
            f"Computers offer to surrender to a player with more than {terms.share}% of the cities and a lead of more "
            f"than {terms.lead}. Accepting wins the game. After a refusal, they all fight that player to the end."
        ),
        ruling(
            "They make that offer to any leader, person or computer, and razed cities are not counted. The leader can "
            'answer once every rival has offered; a person does so with "offer surrender". People can also end a game '
            "by vote."
        ),
        addition(
            f"When turn {limit} ends, most cities wins, and a tie is shared."
            if limit
            else "A GM may set a turn limit. Most cities then wins, and a tie is shared."
        ),
    )  # fmt: skip


def _nature(key: str, kind: ArmyType) -> str:
    natures = {"flies": kind.flying, "special": kind.special, "carries": kind.sails, "hired": key == HERO}
    return ", ".join(nature for nature, has in natures.items() if has) or "ordinary"


def armies(rules: Rules) -> Topic:
    rows = [
        (kind.name, _nature(key, kind), kind.strength, kind.move, kind.cost, likes(kind.fights))
        for key, kind in rules.armies.items()
    ]
    return page(
        "armies", "Armies", "units, army types, troops, stacks",
        original(
            "Ordinary armies are produced, special ones join heroes as allies, and heroes are hired. A square holds "
            f"{rules.movement.stack} armies at most, and no army may pass through one that it would overfill."
        ),
        original(table("Army | Nature | Strength | Move | Cost | In battle", rows)),
        ruling(
            "A produced army has its own city's strength, move and cost, which may differ from the usual ones above. "
            "Allies come free, but draw upkeep on the cost shown."
        ),
        addition(
            "Several of your stacks may share a square, and defend it together. They merge only when you join them. "
            "A new army joins an idle stack in its city, or else a parked one, which wakes when it is full. It joins "
            "none that it would slow or stop on any ground, except a hero who is alone."
        ),
        names=[kind.name for key, kind in rules.armies.items() if key != HERO and not kind.sails],
    )  # fmt: skip


def movement(rules: Rules) -> Topic:
    groups: dict[tuple[object, ...], list[str]] = {}
    for kind in rules.armies.values():
        groups.setdefault(tuple(kind.costs.get(terrain, "-") for terrain in TERRAINS), []).append(kind.name)
    columns = " | ".join(["Army", *map(str.title, TERRAINS)])
    return page(
        "movement", "Movement", "move, terrain, points, flying, roads, march",
        original(
            "Each step, straight or diagonal, costs the points below. A stack pays the highest cost among its armies, "
            "stops when any of them runs out, and cannot go where one of them cannot. Enemy armies and cities that "
            "are not yours must be fought for."
        ),
        original(table(columns, [(", ".join(names), *costs) for costs, names in groups.items()])),
        ruling(
            "Heroes pay their companions' costs out of their own points, so a flyer can carry them over water and "
            f"mountains. Up to {rules.movement.carry_over} unspent points carry over to the next turn."
        ),
    )  # fmt: skip


def navies(rules: Rules) -> Topic:
    return page(
        "navies", "Navies", "navy, ships, sea, boarding, sailing",
        original(f"A navy carries up to {rules.movement.stack - 1} other armies, and only its own points are spent."),
        ruling(
            'A new navy appears on the water beside its city. Armies board with "join", and the step aboard costs '
            f"{rules.movement.boarding} points. Send a loaded navy to a place ashore, and it sails to the best "
            "landing: its passengers march on under the stack's number, and the navy stays behind with a new one."
        ),
        ruling(
            "Passengers can attack the land from aboard, without their navy. On the water they fight before it, "
            "heroes too, so nobody drowns after a victory. Over water or mountains, one flyer likewise outlasts the "
            "heroes. Those who do lose the last navy or flyer of their own stack die with it."
        ),
    )  # fmt: skip


def combat(rules: Rules) -> Topic:
    terms = rules.combat
    modifiers = [
        ("The strongest hero, by strength", steps(terms.hero)),
        ("Any flying army", f"{terms.flying:+}"),
        ("Any special army", f"{terms.special:+}"),
        ("Command artifacts", "all of their bonuses"),
        ("The empire's liking for the terrain", "see Empires"),
        ("Defending a tower", f"{terms.tower:+}"),
        ("Defending a ruin or a temple", f"{terms.site:+}"),
        ("Defending a city, by its defence", steps(terms.walls)),
    ]
    return page(
        "combat", "Combat", "battle, attack, odds, duel, modifiers, strength",
        original(
            f"An attack on a neighbouring square costs {rules.movement.attack} points. Each side adds up these "
            "modifiers, and gives the total to every one of its armies."
        ),
        original(table("For | Modifier", modifiers)),
        original(
            "Each army also adds its own liking for the terrain, and a hero adds the battle artifacts carried. No "
            f"strength goes above {terms.cap}."
        ),
        original(
            f"Armies then duel one against one until a side is gone. Both roll a d{terms.die}, and a roll is low if it "
            "is no more than the foe's strength. When just one is low, that army takes a hit, and "
            f"{terms.hits} hits destroy it."
        ),
        ruling(
            "Strength is at least 1. The most valuable fight last: the weakest go first, then navies, then heroes. "
            "Wounds last until the battle ends. "
            "A battle artifact does not raise a hero's bonus to the stack. The terrain is the defender's: a bridge "
            "counts as road, a city as none, and a library, a sage's or anything razed as a ruin. Attackers must be "
            "able to enter the square, and move into it if they win."
        ),
        advice(
            '/odds gives exact chances: "attack Troy with 3", "Troy with 3 then 5" for waves, or final strengths '
            'such as "6,6,8,9 v 5,8,9". Either side can be anybody\'s, by a hero, a place or a number: "Aldric v Ulf", '
            '"stack 2 of Bo v Troy".'
        ),
    )  # fmt: skip


def sieges(rules: Rules) -> Topic:
    rows = [
        (f"{least} or more", ", ".join(map(str, each)) or "none") for least, each in rules.neutrals.garrisons.items()
    ]
    return page(
        "sieges", "Taking cities", "siege, capture, neutral, garrison, plunder",
        original(
            f"A city is four squares, so up to {4 * rules.movement.stack} armies defend it together. Destroy them all "
            f"and it is yours, with its defence lowered by {rules.building.siege_loss}. Its owner loses that city's "
            f"equal share of their treasury, and you get {rules.production.plunder}% of that."
        ),
        ruling("A siege never lowers a defence below 1. A captured city stops producing, and stops being sent to."),
        addition("A neutral city never attacks, produces or replaces its losses. It starts with this garrison."),
        addition(table("Defence | Strengths, before the walls", rows)),
    )  # fmt: skip
