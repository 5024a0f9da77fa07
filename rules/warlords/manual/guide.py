"""How to play in chat."""

from rules.core.manual import addition, advice, original, pace_page, page, ruling
from rules.core.prose import listed
from rules.core.report import Topic
from rules.warlords.language import LANGUAGE
from rules.warlords.language.reader import MOST_MARCHES
from rules.warlords.plan import Plan
from rules.warlords.rulebook import Rules


def first_turn(rules: Rules) -> Topic:
    return page(
        "start", "Your first turn", "guide, tutorial, new, begin, how to play",
        advice(
            f"You have one city, one hero and a little gold, and you want all {len(rules.cities)} cities of "
            f"{rules.map.name}. Players take turns, and each order is played as soon as you send it. If the pace is "
            "together, all draft at once instead, and nothing is played until the close: see /rules pace."
        ),
        advice(
            "Open /orders. The panel lists each stack and city that has nothing to do. Tap your capital and have it "
            "produce its quickest army. Tap your hero's stack, then Attack: the nearest cities come with your exact "
            "chance of taking each. Sand-coloured cities are neutral, and weakly held. Then tap End my go."
        ),
        advice(
            'You can type the same with /order or in a DM: "produce archers in Elvallie", "attack Troy with 1", '
            '"end turn". A stack finds its own way and keeps going in later turns, and a city keeps producing.'
        ),
        advice("Early on, race for the neutral cities, and set each one producing. Send your hero to nearby ruins."),
    )  # fmt: skip


def large_empire() -> Topic:
    return page(
        "late", "A large empire", "stewards, bulk, late game, many cities",
        advice(
            'Type "steward all", or tap Stewards, and the computer keeps your cities producing and brings idle stacks '
            "to the front. Or keep that in your own hands with a rally point."
        ),
        advice(
            "Once you have five stacks, the panel opens on the best battles that can be fought this turn. Each shows "
            "its chance and the armies on both sides, and one tap fights it. All battles has the rest, with those "
            "that would take several waves. From afar, the map numbers only your twelve foremost stacks."
        ),
    )  # fmt: skip


def orders(rules: Rules) -> Topic:
    return page(
        "orders", "Orders", "commands, typing, syntax, park, wait, halt, split, join, disband, say",
        addition(LANGUAGE.table(rules)),
        addition(
            'A stack goes by its number, or by a hero in it: "attack Troy with 3", "search Wolf Den with Aldric". A '
            "square is a column and a row, counted from 0 at the north-west corner. Part of a stack can move, attack, "
            'search or join, as in "move 2 archers and Aldric from 3 to Troy", or "move dragons to Troy" if only one '
            'stack has any. The strongest of each type go, and take '
            "your lowest free number; when part is disbanded, the weakest go."
        ),
        addition(
            f"Send up to {Plan.limit:,} orders at once, of which {MOST_MARCHES} can be marches, one to a line or "
            "parted by semicolons. They are played in that order. An impossible one gets its reason and changes "
            "nothing. One that depends on an earlier battle, such as production in a city you are about to attack, is "
            "accepted, and fails alone if the battle is lost."
        ),
    )  # fmt: skip


def turn() -> Topic:
    return page(
        "turn", "The turn", "sequence, order of play, standing orders, end turn",
        original(
            "The empires play one after another. As your turn begins, your armies regain their points, a hero may "
            "offer to serve, new armies appear, your cities pay their income, and your armies draw their upkeep. Then "
            "you give orders until you end your turn."
        ),
        addition("If the pace is together, every empire's turn begins as the round opens, and the order rotates."),
        ruling(
            "On the first turn there is no income. An army draws no upkeep on the turn in which it appears, nor "
            "while it is being sent to another city. A hero's offer is made on the gold that you had before your "
            "income, and you can answer it at any time in the turn."
        ),
        addition(
            "A march that cannot be finished becomes a standing order. It carries on at the end of each of your "
            "turns, lowest stack number first, so you can always change it before it moves. It halts, and says why, "
            "if no path is left. A standing attack also halts if the place has changed hands, or if its chance is "
            "now under 50% and lower than when you ordered it. A stack on its way to join another falls idle if that "
            "one is destroyed or disbanded."
        ),
    )  # fmt: skip


def pace() -> Topic:
    return pace_page(
        "their movement points, new armies, income and any hero's offer",
        advice("In turn, a queued go knows nothing of a hero who will offer to serve, and lets the offer lapse."),
    )


def reports() -> Topic:
    return page(
        "reports", "Maps and reports", "map, zoom, find, inventory, charts, winning",
        original("Six reports compare the empires: armies, cities, gold, hatred, production and winning."),
        addition(
            "/map shows your empire, with each stack's armies counted and its number after a #. Whole map shows all "
            "the land. Give /map a city, a site, a square, an empire, a stack's number or a hero to zoom in on "
            "every square, or the name of a report to see that on the map. /report lists your heroes and what they "
            "carry, your stacks and their armies, your cities, and who hates you. Each update's log has every "
            "modifier, duel and die."
        ),
        addition(
            "/report also brings the six reports as charts. Winning is the mean of an empire's shares of all cities, "
            "income and army strength that players hold."
        ),
        original("There is no fog: everyone sees every army."),
    )  # fmt: skip


def computers(rules: Rules) -> Topic:
    hatred = rules.hatred
    return page(
        "computers", "Computers and hatred", "hatred, levels, knight, baron, lord, warlord, difficulty",
        original(
            "Computers take the seats that people leave, and play by the same rules. From the weakest, they are "
            f"Knight, Baron, Lord and Warlord. Each feels one of these for every rival: {listed(hatred.grades)}."
        ),
        addition("Easy is a Knight, normal is a Lord, and hard is a Warlord."),
        addition(
            "All of them take neutral cities, search ruins, raid by sea and mass for sieges. Their heroes fight only "
            "when nearly sure to win, run from danger, and want a blessing or an ally before a first ruin."
        ),
        addition(
            "A Knight often forgets its stacks, produces at random and wastes gold. A Baron forgets less, chooses its "
            "armies, and disbands those that it cannot pay. A Lord also sends production to the front. A Warlord "
            "forgets nothing, has its armies blessed, breeds flyers, relieves its cities, ambushes stacks in the open, "
            "and razes a city that it has taken from a hated rival and cannot hold."
        ),
        addition(
            "While neutral cities lie near it, a computer leaves your cities alone unless it has come to hate you, "
            "and Knights are the slowest to anger. After that it prefers the cities of whoever it hates most."
        ),
        addition(
            f"A grade is {hatred.step} points, and each feeling starts at up to {hatred.start}. Attacking an empire "
            f"adds {hatred.battle}, taking its city {hatred.city}, and razing any city {hatred.raze} with everyone. "
            f"Each turn, hatred of the player with the most cities grows by {hatred.envy}, and the rest fades by "
            f"{hatred.fade}."
        ),
        addition(
            "The difficulty rating counts 1 for each Knight, 2 for a Baron, 3 for a Lord and 4 for a Warlord, as a "
            "share of the hardest table: one person against nothing but Warlords is 100%."
        ),
    )  # fmt: skip


def dice() -> Topic:
    return page(
        "dice", "Dice you can check", "rolls, fairness, luck, random, verify, key, cheating",
        addition(
            "Each update publishes the SHA-256 fingerprint of a secret key, which makes every roll until the next "
            "update, computers' turns included, and is then revealed. To check a whole game, fetch it with "
            '/game export and run "turnwarden verify" on the file. Whoever runs the bot can read the key in its '
            "database, so play on a bot whose keeper you trust."
        ),
    )  # fmt: skip


def origins() -> Topic:
    return page(
        "credits", "Where these rules come from", "about, origin, original, rulings, additions, house rules",
        advice(
            "This game follows Warlords (Strategic Studies Group, 1990), designed by Steve Fawkner, with computer "
            "players by Roger Keating, and developed with Stephen Hart and Gregor Whiley. Turnwarden is not connected "
            "with them. The words, the pictures and the computer players here are our own."
        ),
        addition(
            "The map is ours, after the original manual's geography. So are incomes, starting gold, prices, monsters, "
            "neutral garrisons, the figures of heroes and special armies, and the production of Herzag and Gimlad, "
            "which the original's table leaves out."
        ),
        addition(
            "Unlike the original: stacks are numbered, and orders name them, not regiments; marches and production "
            "carry on unasked; what a sage or a library tells is heard by all; a hero picks up what a ruin yields; "
            "and the last empire standing wins without taking the remaining neutral cities."
        ),
    )  # fmt: skip
