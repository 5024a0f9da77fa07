"""Every order, by taps alone. Slash commands' autocomplete walks the same paths, so they are stable:

    raise     PLACE
    summon    UNIT  COUNT
    cast      SPELL                       a spell with no target
    cast      SPELL  PLACE
    cast      SPELL  FROM  TO  FORCE      one that carries pieces; FORCE is like `army=2+avian=1`
    cast      SPELL  SITE  SITE ...       the first casting of a ritual that needs sites
    pray      [PLACE]
    move      FROM  TO                    every piece that is free there, by the safest shortest route
    move      FROM  some  PICK ...  TO  [ROUTE]
    build     KIND  PLACE
    demolish  KIND  PLACE
    research  TOPIC
    donate    all | AMOUNT                or any amount, typed
    harvest   PLACE
    hero      HERO  ANSWER
    disband   PLACE  KIND  COUNT
    say                                   the rest is typed

Places are codes, and kinds, spells and topics are ids. HERO is the first word of the name in lower case, numbered if
two share it. A PICK is `KIND=COUNT` or `@HERO`. ROUTE, asked only when there are several, is the provinces on the way,
joined by dots. Where the next step has only one answer (`raise` with no Keep), the choice before it already carries the
order, and the longer path works too.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.core.draft import Menu
from rules.core.menus import walk
from rules.warlocks.menu import estate, forces, heroes, magic, marches
from rules.warlocks.menu.tree import Branch, Step, judge
from rules.warlocks.orders import Order, Say
from rules.warlocks.plan import Plan, rehearse
from rules.warlocks.view import View
from rules.warlocks.writing import write


def menu(view: View, draft: Sequence[Order], path: Sequence[str]) -> Menu:
    if view.state.ending:
        return Menu("The game is over.")
    if view.seat not in view.state.warlocks:
        return Menu("Only a Warlock who is in the game can give orders.")
    plan = rehearse(view, draft)
    return walk(Step("Add an order", _verbs(plan)), path, partial(write, view.rules), partial(judge, plan))


def _verbs(plan: Plan) -> Iterator[Branch]:
    asked = heroes.questions(plan)
    hero = Branch("hero", "Hero", "Awaits your answer" if asked else "Dismiss", "🧝", more=partial(heroes.who, plan))
    if asked:
        yield hero
    yield forces.raising(plan)
    yield Branch("summon", "Summon", "Units, for Mana", "🐉", more=partial(forces.units, plan))
    yield Branch("cast", "Cast", "A spell", "✨", more=partial(magic.spells, plan))
    yield magic.praying(plan)
    yield Branch("move", "Move", "March, take land or attack", "⚔️", more=partial(marches.origins, plan))
    yield Branch("build", "Build", "Improvements are free", "🔨", more=partial(estate.kinds_to_build, plan))
    yield Branch("demolish", "Demolish", "Free a slot", "🧨", more=partial(estate.kinds_to_demolish, plan))
    yield Branch("research", "Research", "Choose a project", "📚", more=partial(estate.topics, plan))
    yield Branch("donate", "Donate", "Turn Mana into research", "🧪", more=partial(estate.donations, plan))
    yield Branch("harvest", "Harvest", "Destroy a Node for Mana now", "💎", more=partial(estate.nodes, plan))
    if not asked:
        yield hero
    yield Branch("disband", "Disband", "Send pieces away for good", "🏳️", more=partial(forces.garrisons, plan))
    proclaim = Step("What do you proclaim?", typed="say {}", example=Say("Hail"))
    yield Branch("say", "Say", "A proclamation for the next update", "📣", more=lambda: proclaim)
