"""The pages on what a GM may add to a game: artifacts and boons, monsters and late joiners."""

from rules.core.manual import addition, advice, page, table
from rules.core.report import Topic
from rules.core.sheet import NAME_LIMIT
from rules.warlocks.inventions import MOST_MONSTERS, MOST_STEPS, MOST_YIELD
from rules.warlocks.state import MOST_BONUS, MOST_BOONS, MOST_EFFECTS


def boons() -> Topic:
    effects = [
        ("+1 attack, +1 defense", "All of the Warlock's pieces", "The force that the Hero rides with or defends"),
        ("+1 move", "All of the Warlock's pieces", "Pieces that set out from the Hero's province"),
        ("-1 attack for enemies", "Every other side's pieces", "Cannot be given"),
        ("ward", "Rivals' spells fail at the Tower", "Rivals' spells fail where the Hero starts the turn"),
        ("+2 income, and the other figures", "The realm", "The employer's realm"),
    ]
    return page(
        "boons", "Artifacts and boons", "boon, artifact, artifacts, artefact, relic, gift",
        addition(
            "The GM can give a Warlock or a Hero a named artifact or boon. It works from that turn on, and is "
            "named in every sum that it adds to. All are public: a chest marks the holder on the "
            "map, the map's text lists them all, and your report lists yours."
        ),
        addition(table("Effect | A Warlock's acts on | A Hero's acts on", effects)),
        addition(
            "Attack, defense and move can be for Armies or for Units alone. The other figures are income, research, "
            "builds, raises, temples, army limit, mana limit, spell range, tower defense, mana per kill, mana per node "
            "and research per temple."
        ),
        addition(
            "An artifact stays with its Hero. It is idle while the Hero is a captive or only on offer, and serves "
            "whoever convinces or hires the Hero. When the Hero is murdered, quits, is dismissed or leaves play in any "
            "other way, it is lost, and so are a fallen Warlock's. They cannot be traded."
        ),
        advice(
            'A GM types these in /gm edit: give Maya "Sword of Ash": +1 attack, ward. To hand it on: give Bo "Sword of '
            f'Ash". To end it: take "Sword of Ash". A name has up to {NAME_LIMIT} characters, with no semicolon or '
            f"double quotation mark. A holder has up to {MOST_BOONS} boons, each of up to {MOST_EFFECTS} effects. One "
            f"effect changes attack or defense by {MOST_BONUS} at most, move by {MOST_STEPS} and the rest by "
            f"{MOST_YIELD}."
        ),
    )  # fmt: skip


def monsters() -> Topic:
    return page(
        "monsters", "The GM's monsters", "monster, beast, lair",
        addition(
            "The GM can set a named monster on the map, where it is drawn with its initials. It fights as an Unknown "
            "does, is as proof against spells, and earns its slayer the same bounty. /odds takes its name."
        ),
        addition(
            "Set in empty independent land, it is there at once. Anywhere else it attacks at the next close, and lays "
            "the province waste if it wins. It is never set on a Tower."
        ),
        addition(
            "It then guards its province, and any Node there, until it is slain: it halts every march, and defends "
            "against whoever comes. One that the GM lets roam hunts Nodes and Towers instead, as an Unknown does, "
            "and like one it always gives a turn's notice, by first attacking the province where it is."
        ),
        advice(
            'A GM types these in /gm edit: monster "The Worm" in Heor: attack 3, defense 4. Add "roams" to let it '
            'wander. The same edit changes or moves it, and this removes it: monster "The Worm" leaves. Attack and '
            f"defense run to {MOST_BONUS}, and the map holds {MOST_MONSTERS} monsters."
        ),
    )  # fmt: skip


def late_joiners() -> Topic:
    return page(
        "latecomers", "Joining late", "late, latecomer, late joiner",
        addition(
            "The GM can seat a new Warlock in a game that has begun. The Tower goes in an independent province that "
            "borders no Tower and is clear of Unknowns: the one you choose, or else the one with the fewest Warlocks' "
            "provinces beside it and the most free land nearby. Its Independents disband, and its buildings stay."
        ),
        addition(
            "You get the usual start or, if it is more, the least that any living Warlock has: of Mana, up to your "
            "limit; of pieces, as Armies, up to your limit; and of research gathered so far, as points to spend."
        ),
    )  # fmt: skip
