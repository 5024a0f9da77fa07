"""`/rules` for Freeform: how to play under this file, and then how a GM writes and runs one."""

from rules.core.manual import advice, page, table
from rules.core.prose import many
from rules.core.report import Topic
from rules.freeform import voting_manual
from rules.freeform.rulebook import Rules, Stat
from rules.freeform.rulebook.common import label
from rules.freeform.wording import a_roll, action_text, open_formula, readable, stat_text


def topics(rules: Rules) -> list[Topic]:
    found = [how_to_play(rules), _sheets(rules), _actions(rules), *voting_manual.topics(rules), _edits()]
    return [topic for topic in found if topic.passages]


def how_to_play(rules: Rules) -> Topic:
    prose = (
        "Write what you do in your own words, by DM or with /orders. A message is one order, and a numbered list is "
        f"one for each line. You can send {many(rules.prose.most, 'order')} of this kind a turn, and "
        f"{'the update shows them to everyone' if rules.prose.public else 'only the GM reads them'}."
    )
    listed_actions = (
        "Listed actions are checked, priced and played by the bot. Tap one in /orders, or type it on a line of its "
        "own. An action that is only mentioned in a sentence is prose, and spends nothing."
    )
    closing = "Change your orders until the deadline: “remove 2” takes out the second. Then the turn is locked" + (
        ", the GM rules on it, and the update is posted." if rules.publish == "gm" else " and the update is posted."
    )
    endings = [
        f"You are out when {readable(rules.out)}." if open_formula(rules, rules.out) else "",
        f"You win when {readable(rules.win)}." if open_formula(rules, rules.win) else "",
        *(
            each.about or f"{label(key)} wins when {readable(each.wins)}."
            for key, each in rules.factions.items()
            if each.wins
        ),
        f"After turn {rules.turn_limit}, the highest {rules.score or 'score'} wins." if rules.turn_limit else "",
    ]
    roll = rules.roll
    return page(
        "start",
        "How to play",
        "orders, prose, roll",
        advice(rules.about),
        *(advice(voting_manual.on_ballot(ballot)) for ballot in rules.ballots.values()),
        advice(prose if rules.prose.most else ""),
        advice(f"Each prose order gets {a_roll(rules)}." if roll else ""),
        advice(table("Roll | Result", roll.table.items() if roll else ())),
        advice(listed_actions if rules.actions else ""),
        advice(closing),
        advice(" ".join(filter(None, endings)) or "The GM says when the game is over, and who has won."),
    )


def _sheets(rules: Rules) -> Topic:
    def rows(stats: dict[str, Stat]) -> list[tuple[str, str]]:
        return [(label(key), stat_text(rules, stat)) for key, stat in stats.items() if stat.secret != "gm"]

    of_land = rows(rules.province_stats)
    return page(
        "sheets",
        "Sheets",
        "stats, sheet",
        advice(table("Stat | How it works", rows(rules.stats))),
        advice("Each province has these:" * bool(of_land)),
        advice(table("Stat | How it works", of_land)),
    )


def _actions(rules: Rules) -> Topic:
    rows = [(label(key), action_text(rules, action)) for key, action in rules.actions.items()]
    order = "All costs are paid first, from what you had as the turn opened. Then actions are played in this order."
    passages = advice(order * bool(rows)), advice(table("Action | What it does", rows))
    return page("actions", "Actions", "costs", *passages, names=map(label, rules.actions))


def _edits() -> Topic:
    rows = [
        ("gold Ada +5", "Changes a number. Without a sign, or after =, it sets it"),
        ("gold Ada, Bo -1", "Does so for several. “all” is everyone"),
        ("economy Bo rich", "Sets a ladder. +1 is one rung up"),
        ('notes Ada "Owes the Duke"', "Sets a text"),
        ('give Cy "Sword of Ash"', "Adds to the first list. “take” removes, and “items Cy + Rope” names the list"),
        ("conditions Cy Poisoned 3", "Adds something that runs out in 3 turns. A minus sign ends it"),
        ("owner Gaul, Kent Ada", "Gives provinces to a seat, or to nobody"),
        ("fort Gaul +1", "Changes a province's stat"),
        ("pieces Gaul army Ada +2", "Puts pieces down, or takes them off"),
        ("move Ada 2 army Gaul to Kent", "Moves pieces"),
        ("out Dee", "Puts a seat out and frees its land. “in Dee” brings it back"),
        ("win Ada, Bo", "Ends the game"),
    ]
    return page(
        "edits",
        "The GM's edits",
        "edit, gm",
        advice(
            "/gm edit takes these, parted by semicolons. While a turn is locked, nobody sees them until it is "
            "published. A secret stat's change is never announced."
        ),
        advice(table("Edit | What it does", rows)),
        advice("To write a game of your own, see docs/freeform.md, which starts from a file of five lines."),
    )
