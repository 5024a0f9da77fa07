"""The pages on how to play at all: the first turn, orders, the close, the dice and the game's origins."""

from typing import get_args

from rules.core.draft import DRAFT_LIMIT
from rules.core.manual import addition, advice, original, page, ruling, table
from rules.core.orders.language import Language
from rules.core.prose import listed, many
from rules.core.report import PROCLAMATION_LIMIT, Topic
from rules.core.typed.lines import LINE_LIMIT, MOST_LINES, TEXT_LIMIT
from rules.warlocks import orders as o
from rules.warlocks.effects import Ritual
from rules.warlocks.language import LANGUAGE
from rules.warlocks.language.reader import MOST_UNKNOWN
from rules.warlocks.phrases import describe_improvement
from rules.warlocks.rulebook import ARMY, Rules
from rules.warlocks.turn.proclamations import MOST_PROCLAMATIONS


def first_turn(rules: Rules) -> Topic:
    home, near = _example_places(rules)
    wins = [f"owning {goal} provinces"] if (goal := rules.victory.provinces) else []
    wins = ["owning enough land as a team"] if goal and rules.teams else wins
    wins += ["outlasting every rival"]
    wins += ["casting your school's greatest spell"] if any(s.effect(Ritual) for s in rules.spells.values()) else []
    works = [key for key, work in rules.improvements.items() if work.income or work.research]
    works = [key for key in works if key not in rules.start.improvements][: rules.base.builds]
    works = works[: max(0, rules.slots - len(rules.start.improvements))]
    topic = next((key for key, each in rules.topics.items() if not each.needs and key not in rules.start.knows), None)
    opening = [("raise army", "A soldier at your Tower, free, ready to march next turn")]
    opening += [
        (f"build {rules.improvements[key].name.lower()} at my tower", describe_improvement(rules.improvements[key]))
        for key in works
    ]
    opening += [(LANGUAGE.write(rules, o.Research(topic)), "Gives your scholars something to work on")] if topic else []
    return page(
        "start", "Your first turn", "first turn, guide, help, basics, beginner, new, how to play, tutorial",
        advice(
            f"You are a Warlock with one Tower, {rules.start.mana} Mana and designs on all of {rules.map.name}. "
            f"You win by {listed(wins)}. Lose the Tower and you are out."
        ),
        advice(
            "Each turn, everyone sends orders in secret. At the deadline the bot carries them all out together, rolls "
            "the dice, and posts the news with a fresh map."
        ),
        advice(
            "1. Take a seat with /game join. Pick a name; your start, school, deity and colour can be left to the bot."
        ),
        advice(
            "2. When the game starts, open /orders and choose from its menus, which offer only what is legal. Or type "
            "your orders, with /order or in a DM to the bot. This is a sound opening:"
        ),
        advice(table("Order | Why", opening)),
        advice(
            "3. Look over the draft that the bot shows you. Nobody else sees it, and you can change it until the "
            "close. Use /ready when you are done."
        ),
        advice(
            f'4. Next turn, march into a neighbouring province: "move to {rules.place(near)}", say, if you began in '
            f"{rules.place(home)}. "
            "Raise another Army and keep building. Free provinces arm themselves as time passes, so take land early, "
            "above all where there is a Mana Node. Once rivals are near, leave a guard at home."
        ),
        advice(
            "/map shows the land, /report your accounts, /odds your chances in a battle, and /rules any page of this "
            "manual. /practice starts a game against computer players at once."
        ),
    )  # fmt: skip


def orders(rules: Rules, language: Language) -> Topic:
    home, near = (rules.place(code) for code in _example_places(rules))
    march = language.write(rules, o.Move(_example_places(rules), ((ARMY, 2),)))
    codes = " -> ".join(_example_places(rules))
    return page(
        "orders", "Writing orders", "order, commands, syntax, draft, say, proclamation, conditionals, typing",
        advice("The menus of /orders write orders for you. If you would rather type, put one on each line:"),
        addition(language.table(rules)),
        addition(
            f'What is in brackets may be left out. So you might write "{march}", "donate 5" or "donate all". '
            f"An answer is {listed(get_args(o.Verdict))}."
        ),
        addition(
            "You need not be neat. Capitals, bullets, formatting, short names, province codes and small misspellings "
            f'are all understood, and "{codes}" sends everything that can march from {home} to {near}. The bot tells '
            "you whatever it corrected or assumed. If a line could mean two things it asks, and your other lines still "
            "count."
        ),
        original('Orders cannot depend on anything: there is no "if", "unless" or "otherwise".'),
        ruling(
            "Your draft is tested as a whole each time you change it, so the order of the lines rarely matters. It may "
            "rely on its own harvests and on trades already agreed, but never on a lucky roll. An order that is "
            "illegal, or clashes with an earlier one, is turned away at once. If events make an order impossible "
            "later, only that order fails, and the log gives the reason."
        ),
        ruling(
            'A new "research", "donate" or "pray" takes the place of the old one. So does a new "raise", once you '
            "have used all your raises: it displaces the earliest. If the new order is illegal, the old one stays."
        ),
        ruling("Send nothing, and your pieces stand still while your income and research carry on."),
        addition(
            f"You may make {MOST_PROCLAMATIONS} proclamations a turn, of up to {PROCLAMATION_LIMIT:,} characters each. "
            "They are printed with the turn's news."
        ),
        addition(
            f"A draft holds up to {DRAFT_LIMIT} orders. A file of orders may have {TEXT_LIMIT // 1024} kB, "
            f"{MOST_LINES:,} lines, {LINE_LIMIT:,} characters in a line and {MOST_UNKNOWN:,} words that the bot does "
            "not know."
        ),
    )  # fmt: skip


def _example_places(rules: Rules) -> tuple[str, str]:
    starts = [code for codes in rules.map.fair_starts.values() for code in codes]
    home = next((code for code in (*starts, *rules.map.provinces) if rules.borders(code)), None)
    first, second, *_ = rules.map.provinces
    return (home, rules.borders(home)[0]) if home else (first, second)


def closing(rules: Rules) -> Topic:
    steps = [
        "Answers about Heroes take effect, trades and pacts are made, pacts are broken, and disbanded pieces go.",
        "Research projects are chosen. Donations of a set amount are paid, and then Nodes are harvested.",
        "Armies are raised and Units summoned.",
        'Spells are cast and prayers said. After them, "donate all" sweeps up the Mana that remains.',
        "Everything moves, Unknowns included.",
        "Battles are fought. Then land changes hands, the repulsed go home, Heroes are seized and Warlocks fall.",
        "Improvements are pulled down, and then new ones go up.",
        "If somebody has won, the game stops here." + " If not, oaths of fealty bind." * bool(rules.fealty),
        "The next season arrives, with its rolls for a Node, an Unknown, a Hero and the Independents.",
        "Research is gathered and completed. Income arrives, Units and Heroes are paid, and excess Mana drains away.",
    ]
    return page(
        "turn", "How a turn closes", "close, closing, sequence, turn order, phases, steps, seasons, deadline, secrets",
        original(
            "A turn is a season, and four make a year. Everyone acts at once: first new pieces, then magic, then "
            "marches and the battles they cause, and building last."
        ),
        ruling("In full, the close has these steps. Within a step nobody goes first; what is still tied goes by lot."),
        ruling(table("Step | What happens", enumerate(steps, 1))),
        ruling(
            "The Mana that an update shows is therefore yours to spend in full, and what you have just built has "
            "already paid its first yield."
        ),
        addition("This game has fog, which hides much of the position. Its page says what you can see.")
        if rules.fog
        else ruling("Only the open turn's orders are hidden. Everyone can see all land, pieces, Mana and research."),
        ruling(
            "The original waits until every player has sent orders. Here a deadline closes the turn without the "
            "latecomers, unless the GM has set the game to wait for all."
        ),
        addition(f"This game lasts at most {many(rules.turn_limit, 'turn')}." if rules.turn_limit else ""),
    )  # fmt: skip


def dice(rules: Rules) -> Topic:
    return page(
        "dice", "Dice you can check", "rolls, fairness, luck, random, verify, key, cheating",
        addition(
            "Before you give orders, the bot publishes the SHA-256 fingerprint of a secret key. Every roll of that "
            "turn is worked out from the key and the roll's own label, by HMAC-SHA256. The update then reveals the "
            "key, along with the fingerprint of the next one."
            + " Under fog the keys would give away secrets, so they are revealed when the game ends." * rules.fog
        ),
        addition(
            "The dice are thus fixed before anyone's orders exist, and neither the GM nor the bot can roll again. "
            'To check a whole game, fetch it with /game export and run "turnwarden verify" on the file.'
        ),
        addition(
            "One thing this cannot prevent: the person who runs the bot can read its database, with the key and the "
            "secret orders in it. Play on a bot whose keeper you trust."
        ),
    )  # fmt: skip


def origins() -> Topic:
    return page(
        "credits", "Where these rules come from", "about, origin, original, rulings, additions, house rules, haspen",
        advice(
            "Warlocks of Magica is a forum game, written to be refereed by a person. Its rulebook credits no author; "
            "the only name in it is Haspen's, on the sample character sheet. The game is its maker's. The wording of "
            "this manual is Turnwarden's."
        ),
        advice(
            table(
                "Mark | Meaning",
                [
                    ("original", "A rule from that rulebook"),
                    ("ruling", "Turnwarden's decision on a point that the rulebook leaves open"),
                    ("addition", "Something Turnwarden supplies, such as the map, the spells and the research costs"),
                ],
            )
        ),
        advice(
            "The marks tell you where a rule came from. The figures are always those in force: in a game with house "
            "rules, /rules shows that game's."
        ),
    )  # fmt: skip
