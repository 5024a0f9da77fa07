"""The wizard's own affairs: settings, standing, stocks, magic and what is on offer in the city."""

from collections import Counter
from collections.abc import Sequence

from rules.core.report import Section
from rules.wizards import descriptions, stats
from rules.wizards.events import Event, Ledger
from rules.wizards.report.people import combat_spell, hero_abilities, hero_sheet, hero_title, ordinal, wizard
from rules.wizards.state import Ratings
from rules.wizards.stats import listed
from rules.wizards.terms import RESOURCES, SPELLCRAFT, Resource
from rules.wizards.view import View


def settings(view: View) -> Section:
    chosen = view.me.settings
    values = {
        "ABBREVIATIONS": _yes(chosen.abbreviations),
        "DESCRIPTION": _yes(chosen.description),
        "HEROSUMMARY": _yes(chosen.herosummary),
        "TEMPLATE": _yes(chosen.template) + ", detailed" * (chosen.template and chosen.detailed),
        "AUTOCONTROL": _yes(chosen.autocontrol),
        "CLIENTINFO": _yes(chosen.clientinfo),
        "COMPRESS": "no" if chosen.compress is None else f"above {chosen.compress} kB",
    }
    return Section("Settings", [f"Your {name} setting: {value}" for name, value in values.items()])


def standing(view: View, events: Sequence[Event]) -> Section:
    rules, known, me = view.rules, view.known, view.me
    book = [rules.spells[code].name for code in stats.spell_book(rules, me)]
    levels = [f"{rules.disciplines[area].name} {level}" for area, level in me.magic.items() if level]
    lines = [
        f"Wizard: {me.name}, player {me.number}",
        f"City: {known.region(me.city).name} at {me.city}, castle level "
        f"{stats.castle_level(rules, known.shires[me.city])}",
        f"Allies: {', '.join(wizard(view, ally) for ally in me.allies) or 'none'}",
        *["  A star marks one who has declared you too. Without it there is no alliance yet."] * bool(me.allies),
        *(
            f"{key.title()} rating: {getattr(me.ratings, key):,} ({ordinal(getattr(me.ranks, key))})"
            for key in Ratings.__struct_fields__
        ),
        f"Season: {_season(known.turn)}",
        f"Spellcraft: {me.spellcraft}",
        f"Research points: {me.points:,}, gaining {stats.research_income(rules, known, me.number)} a turn",
        *(f"  {line}" for line in studies(view)),
        f"Magic levels: {', '.join(levels) or 'none'}",
        f"Spell book: {', '.join(book) or 'empty'}",
        f"Artifacts: {descriptions.artifacts(rules, me.artifacts) or 'none'}",
        f"Combat spell: {combat_spell(view, me.combat_spell)}",
    ]
    return Section("Your wizard", [*lines, *_stocks(view, events)])


def studies(view: View) -> list[str]:
    """The areas of research for which there are points enough, or else how many the first will take."""
    costs = stats.researchable(view.rules, view.me)
    ready = [
        f"You can research {area_name(view, area)}: {cost.points} points, {listed(cost.cost)}"
        for area, cost in costs.items()
        if cost.points <= view.me.points
    ]
    return ready or [f"The cheapest study takes {min(cost.points for cost in costs.values())} points"]


def area_name(view: View, area: str) -> str:
    """The name of an area of research, with the level that is next."""
    if area == SPELLCRAFT:
        return f"Spellcraft {view.me.spellcraft + 1}"
    return f"{view.rules.disciplines[area].name} {view.me.magic.get(area, 0) + 1}"


def flows(events: Sequence[Event]) -> tuple[Counter[Resource], Counter[Resource]]:
    """The goods that were spent, and those that were gained."""
    spent: Counter[Resource] = Counter()
    gained: Counter[Resource] = Counter()
    for ledger in (event for event in events if isinstance(event, Ledger)):
        for resource, amount in ledger.goods.items():
            (gained if amount > 0 else spent)[resource] += abs(amount)
    return spent, gained


def offers(view: View) -> Section:
    rules, here = view.rules, view.me.offers
    lines = []
    for hero in here.heroes:
        lines.append(f"{hero_title(view, hero)}, will serve for {rules.classes[hero.kind].cost:,} gold")
        lines += [*hero_abilities(view, hero), f"  Army: {descriptions.troops(rules, hero.army) or 'none'}"]
    for code, count in here.mercenaries.items():
        unit = rules.units[code]
        lines += [f"Mercenaries: {count} {unit.name}, at {listed(unit.cost)} each", f"  {descriptions.figures(unit)}"]
    for verb, deals in (("sells", here.selling), ("buys", here.buying)):
        lines += [f"A caravan {verb} {deal.amount:,} {each}, at {deal.price} gold each" for each, deal in deals.items()]
    return Section("In the city, for this turn only", lines)


def heroes(view: View) -> Section:
    return Section("Heroes", [line for hero in view.heroes for line in hero_sheet(view, hero)])


def spells(view: View) -> Section:
    rules, lines = view.rules, []
    for code in stats.spell_book(rules, view.me):
        spell = rules.spells[code]
        lines += [
            f"{spell.name} ({code}), {spell.type.replace('_', ' ')}: {descriptions.spell_cost(spell)}",
            f"  {descriptions.spell(rules, spell)}" + " You need a unit there or beside it." * spell.presence,
            f"  Order: {descriptions.spell_order(code, spell)}",
        ]
        if bar := stats.casting_bar(rules, view.known, view.me, code):
            lines.append(f"  {bar}")
    return Section("Spells", lines)


def _yes(on: bool) -> str:
    return "yes" if on else "no"


def _season(turn: int) -> str:
    now, coming = stats.season(turn - 1), stats.season(turn)
    then = "lasts through next turn" if now == coming else f"gives way next turn to {coming.title()}"
    new_year = f" of Year {stats.year(turn)}" * (stats.year(turn) != stats.year(turn - 1))
    return f"{now.title()} of Year {stats.year(turn - 1)}, which {then}{new_year}"


def _stocks(view: View, events: Sequence[Event]) -> list[str]:
    spent, gained = flows(events)
    causes: dict[str, Counter[Resource]] = {}
    for ledger in (event for event in events if isinstance(event, Ledger)):
        causes.setdefault(ledger.cause, Counter()).update(ledger.goods)
    lines = [f"{'Resources':<10}{'Now':>9}{'Out':>9}{'In':>9}"]
    lines += [
        f"  {each.title():<8}{view.me.stock.get(each, 0):>9}{spent[each]:>9}{gained[each]:>9}" for each in RESOURCES
    ]
    for cause, goods in causes.items():
        if changes := ", ".join(f"{goods[each]:+,} {each}" for each in RESOURCES if goods[each]):
            lines.append(f"  By {cause}: {changes}")
    return [*lines, f"Upkeep of your forces: {listed(stats.upkeep(view.rules, view.known, view.me.number))} a turn"]
