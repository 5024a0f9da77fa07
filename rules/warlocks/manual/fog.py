"""The manual's page on fog and scrying."""

from rules.core.manual import addition, advice, page, table
from rules.core.report import Topic
from rules.warlocks.rulebook import Rules


def fog(rules: Rules) -> Topic:
    radius = rules.scry.radius
    around = {0: "", 1: " and its neighbours"}.get(radius, f" and all within {radius} steps")
    heard = [
        ("From the start", "Each Warlock's Tower, school and deity, and the first Nodes"),
        (
            "War",
            "Where Warlocks fight or take each other's land, who they are and who holds it, not their forces",
        ),
        ("A coming ritual", "When its research is half done, when it is learned, and each casting, with its sites"),
        ("A great realm", "All the provinces of a side that has two thirds of a conquest"),
        ("Wonders", "The Unknowns, each Node that erupts by chance, and each Hero's offer"),
        ("Public acts", "Proclamations, trades, pacts, oaths, boons and the fall of a Tower"),
    ]
    return page(
        "fog", "Fog and scrying", "fog of war, scry, scrying, sight, memory, scouting, secrets, rumours",
        advice("" if rules.fog else 'This game has no fog. A GM chooses it with the preset fog, or with "fog: true".'),
        addition(
            "Under fog you see your own land, your allies', and all that borders either. You also see, for one turn, "
            "whatever your forces marched through and whatever has just passed out of your sight. Rivals' Mana, "
            "research and orders are secret, but for what you watch them do. Allies share everything."
        ),
        addition(
            "The rest of your map is grey. It shows each province as you last saw or heard of it, and a number beside "
            'its code says how many turns ago that was. "Holds 6+" on a card counts only provinces that you know of.'
        ),
        addition(
            f'Every Warlock knows the spell Scry, at {rules.scry.cost} Mana: "scry Heor". Aim it anywhere. You watch '
            f"that province{around} during the close, and see them for the next turn. Aimed at a Tower, it also shows "
            "that Warlock's Mana and research. Nobody notices it, but a ward on the target stops it."
        ),
        addition(table("Everyone knows | What of it", heard)),
        addition(
            "An order is never refused because of something that you cannot see. It is kept, and the close settles it: "
            "a march into the fog may meet a garrison, and a build there may find no room. A trade falls through if "
            "your partner no longer has the goods."
        ),
        addition(
            "The channel's post and map have only what everyone knows. Your own report comes by DM, and /report and "
            "/map repeat it. Dice keys and the export stay closed until the end. The chronicle then shows every turn "
            "with the fog lifted. Computer players see no more than you would in their place."
        ),
        advice(
            "A GM sees no more than any other reader. An edit is announced as it was typed, and is checked against "
            "what everyone knows, so it can change only a Hero whom it also brings in. A change that the hidden "
            "position does not allow is skipped, and a figure stops at 0. A late joiner whose chosen start is not free "
            "gets the best that is. The joiner's gift is not measured by rivals: for each turn missed it is an "
            "Army, up to the limit, and the new Tower's income as research."
        ),
    )  # fmt: skip
