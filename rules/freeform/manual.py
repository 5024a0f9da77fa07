"""`/rules` for Freeform: how to play under this file, and then how a GM writes and runs one."""

from rules.core.manual import advice, page, table
from rules.core.prose import listed, many
from rules.core.report import Topic
from rules.freeform import voting_manual
from rules.freeform.rulebook import Action, Rules, Stat
from rules.freeform.rulebook.common import Secrecy, label

_SEEN: dict[Secrecy, str] = {False: "Everyone", True: "Its owner", "gm": "The GM"}


def topics(rules: Rules) -> list[Topic]:
    found = [_start(rules), _sheets(rules), _actions(rules), *voting_manual.topics(rules), _edits()]
    return [topic for topic in found if topic.passages]


def _start(rules: Rules) -> Topic:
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
        f"You are out when {rules.out}." if rules.out else "",
        f"You win when {rules.win}." if rules.win else "",
        *(each.about or f"{label(key)} wins when {each.wins}." for key, each in rules.factions.items() if each.wins),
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
        advice(f"Each prose order gets a roll of {roll.dice}." if roll else ""),
        advice(table("Roll | Result", roll.table.items() if roll else ())),
        advice(listed_actions if rules.actions else ""),
        advice(closing),
        advice(" ".join(filter(None, endings)) or "The GM says when the game is over, and who has won."),
    )


def _sheets(rules: Rules) -> Topic:
    def rows(stats: dict[str, Stat]) -> list[tuple[str, str, str]]:
        return [(label(key), _SEEN[s.secret], _stat(s)) for key, s in stats.items() if s.secret != "gm"]

    return page(
        "sheets",
        "Sheets",
        "stats, sheet",
        advice(table("Stat | Seen by | How it works", rows(rules.stats))),
        advice(table("A province's stat | Seen by | How it works", rows(rules.province_stats))),
    )


def _stat(stat: Stat) -> str:
    parts = [
        stat.about.rstrip("."),
        f"From {listed(stat.ladder, 'up to')}" if stat.ladder else "",
        f"Starts at {stat.start_text}" if stat.start_text else "",
        f"At least {stat.min}" if stat.min else "",
        f"At most {stat.max}" if stat.max else "",
        f"Each turn it becomes {stat.each_turn}" if stat.each_turn else "",
    ]
    return ". ".join(filter(None, parts)) or "The GM sets it"


def _actions(rules: Rules) -> Topic:
    rows = [
        (
            f"{key.replace('_', ' ')}{': WORDS' if action.target == 'text' else ' ' + action.target.upper()}".strip(),
            listed((f"{price} {label(stat).lower()}" for stat, price in action.cost.items()), "and") or "Free",
            _action(action),
        )
        for key, action in rules.actions.items()
    ]
    order = "All costs are paid first, from what you had as the turn opened. Then actions are played in this order."
    passages = advice(order * bool(rows)), advice(table("Type | Cost | What it does", rows))
    return page("actions", "Actions", "costs", *passages, names=map(label, rules.actions))


def _action(action: Action) -> str:
    parts = [
        (action.about or action.do).rstrip("."),
        f"Needs {action.needs}" if action.needs else "",
        f"At most {action.most} a turn" if action.most else "",
        f"Rivals for one target roll {action.contested}" if action.contested else "",
        f"For {listed(map(label, (*action.roles, *action.phases)), 'and')} only"
        if action.roles + action.phases
        else "",
    ]
    return ". ".join(filter(None, parts)) or "The GM rules on it"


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
