"""How to play here, and how to run a game."""

from rules.core.manual import addition, advice, original, pace_page, page, ruling, table
from rules.core.report import Topic
from rules.wargame.language import LANGUAGE
from rules.wargame.plan import Plan
from rules.wargame.rulebook import Rules


def first_go(rules: Rules) -> Topic:
    return page(
        "start", "Your first go", "guide, tutorial, help, first turn, tips, beginner",
        advice(
            f"It is {rules.first_year}. You have one area, a little money and no army. Players take their goes one "
            "after another, and you are pinged when yours comes. Press Orders, or use /orders. If the pace is "
            "together, all draft at once instead, and nothing is fought until the close: see /rules pace."
        ),
        advice(
            "Spend your tech point on cavalry, since a unit cannot fight at tech 0 and cavalry attacks best. Press "
            "Build an army. Then tap an attack on a neutral neighbour: each shows its odds, and is fought at once."
        ),
        advice(
            "You may go on attacking while you win, but losses and garrisons thin your force. The first failure "
            "destroys it and ends your go, so make the safe attacks first, and press End my go when the odds turn "
            "poor. Sweep makes all the safe attacks at one tap."
        ),
        advice(
            "Get all three land types to tech 1 early, because a force with all three is three times as strong. "
            "Merchants soon repay their cost, until a rival builds submarines or a single warship. Fighters break the "
            "hardest defences, later on."
        ),
    )  # fmt: skip


def orders(rules: Rules) -> Topic:
    return page(
        "orders", "Orders and the order of a go", "typing, commands, turn, sequence, deadline, end, dm",
        ruling(
            "A go runs: tech, build, sea and air attacks, reinforce, land attacks. The tech point comes first. Any "
            "other part can be skipped, but you cannot go back to it."
        ),
        addition(LANGUAGE.table(rules)),
        ruling(
            "Tap orders on the panel, or type them with /order or in a DM to the bot. One message can hold a whole go: "
            "tech cavalry; build 4 cavalry; reinforce K8; attack K8 L8 M8; end. A city's name serves for its area."
        ),
        addition(
            "Unless the pace is together, orders are played as you give them in your go, and cannot be taken back. If "
            "any part of a message is refused, none of it is played: the rest waits, without its end, for you to mend "
            f"it. An order that the dice make impossible fails by itself. A message holds at most {Plan.limit:,} "
            "orders."
        ),
        ruling(
            "A missed deadline ends your go with your money saved, after playing any orders that were waiting. A tech "
            "point that you have not spent is lost."
        ),
    )  # fmt: skip


def pace() -> Topic:
    return pace_page(
        "their income",
        addition(
            "So when the pace is together, a blockade or bombing cuts the next year's income. The purse that makes up "
            "for playing late is cut to three eighths, since the order rotates."
        ),
        advice("A failed attack still ends your go, so draft the doubtful ones last."),
    )


def computers() -> Topic:
    return page(
        "computers", "Computer players", "ai, bots, levels, caretaker, practice",
        original("Computer players lean on whoever is winning."),
        addition(
            "They know only what a person in their seat would. Easy picks its tech by whim, takes risks and never "
            "redeploys. Normal builds a little of everything. Hard trades, masses fighters and makes safe attacks "
            "first. A caretaker, minding an absent player's seat, builds and takes neutral land, and attacks no player."
        ),
    )  # fmt: skip


def dice() -> Topic:
    return page(
        "dice", "Dice you can check", "rolls, fairness, luck, random, verify, key, cheating",
        addition(
            "Each update posts the SHA-256 fingerprint of a secret key. Every roll until the next update is worked out "
            "from that key and the roll's own label, by HMAC-SHA256, so nobody can roll again."
        ),
        addition(
            "The keys and the record of orders stay closed until the game ends, since they would give away its "
            'secrets. Then fetch them with /game export, and run "turnwarden verify" on the file.'
        ),
        addition("Whoever runs the bot can read its database, secrets and all. Play on a bot whose keeper you trust."),
    )  # fmt: skip


def origins() -> Topic:
    return page(
        "credits", "Where these rules come from", "about, origin, original, rulings, additions, jordan",
        advice(
            "The Wargame was designed by W. Jordan, of Melbourne, in 1991. The game is its maker's. The map, the "
            "units' names, the formulas for battle and attrition and the wording of this manual are Turnwarden's."
        ),
        advice("In 1991 one person could command several powers. Here a person has one seat in a game."),
        advice(
            "A rule marked original is from that game, a ruling settles a point that its manual leaves open, and an "
            "addition is ours. The figures are always those in force: with house rules, /rules shows that game's."
        ),
    )  # fmt: skip


def for_gms() -> Topic:
    return page(
        "gm", "For GMs", "edit, edits, house rules, presets, scenario, scenarios",
        advice(
            "An edit is posted for all to read, so it never shows what a hidden figure was. A number sets the figure, "
            "and one with a sign changes it."
        ),
        advice(
            table(
                "/gm edit | What it does",
                [
                    ("give K8 to Ada", "Hands over an area, emptied; nobody makes it neutral"),
                    ("garrison K8 with 3 infantry, 2 cavalry", "Replaces an area's force; nothing empties it"),
                    ("money of Ada +5", "Money"),
                    ("navy of Ada 4", "Units off the map, or land units waiting to arrive"),
                    ("cavalry tech of Ada 3", "A tech level"),
                    ("relieve Ada", "Lifts a blockade and any bombing"),
                ],
            )
        ),
        advice(
            table(
                "House rule | What it sets",
                [
                    ("first_year, turn_limit", "The first year, and how many are played; the preset short has 10"),
                    ("terrains", "Each one's name, letter, production, defence and look"),
                    ("top_tech, units", "The highest tech, and each type's cost, attack, defence and models"),
                    ("combat", "lowest_roll, highest_roll, winner_loses and attrition, in per cent; least_loss"),
                    ("income", "merchant, merchant_cap and bombing_cap"),
                    ("starts", "apart, least_production, and purse: the money that the last to play begins with"),
                    ("merge_forces", "true: a redeployed force joins the one that it meets"),
                    ("supply", "How many steps a go's attacks can reach from the land held as it began"),
                    ("computers", "Names for computer players"),
                    ("map", "name, rows (up to 30 of 26 letters, with ~ for sea), straits, names and seas"),
                ],
            )
        ),
        advice(
            'A scenario for "turnwarden try" plays one batch of the acting player. Its rolls are pairs of percentages, '
            "the attacker's first, fight by fight. In its position, the acting player's income is already paid."
        ),
        advice(
            table(
                "Key of position | Holds",
                [
                    ("turn, acting", "The year, counted from 1, and whose go it is"),
                    ("stage", "tech, build, strike, reinforce or land"),
                    ("struck", "The target of each arm that has attacked"),
                    ("taken", "With supply: how many steps out each area taken in this go lies"),
                    ("players", "In order of play: colour, money, tech, units, bombed, blockaded and fell"),
                    ("players, further", "What each has learnt: sightings by area, and estimates by rival and type"),
                    ("areas", "Those that are not neutral: owner, infantry, cavalry and artillery"),
                ],
            )
        ),
    )  # fmt: skip
