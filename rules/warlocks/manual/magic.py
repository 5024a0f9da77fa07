"""The pages on spells and prayer, with one for each school and each deity."""

from collections.abc import Iterator, Sequence

from rules.core.manual import addition, advice, original, page, ruling, table
from rules.core.report import Passage, Topic
from rules.warlocks.effects import Relocate
from rules.warlocks.phrases import (
    article,
    describe_magic,
    describe_passives,
    describe_piece,
    describe_reach,
    sentence,
)
from rules.warlocks.rulebook import Magic, Rules, Spell

_KILLS = "Only Warlocks' pieces count, not Independents or Unknowns. The Mana comes once captures are settled."


def spells(rules: Rules) -> Topic:
    return page(
        "spells", "Spells and schools", "spell, cast, casting, low magic, schools, strike, ward, range",
        original(
            "Your school of Low Magic gives you a kind of Unit, and spells that you must research. Your deity gives "
            "you more spells."
        ),
        addition(table("School | Character", [(school.name, school.blurb) for school in rules.schools.values()])),
        addition(
            "Each school and deity has its own page, with its spells. You may cast as many different spells as you can "
            "afford, but none twice in a turn. Range is measured from the land you own before anyone marches, and a "
            "bonus or penalty wears off when the close ends."
        ),
        addition(
            "Everyone's magic takes effect together, kind by kind: wards, bindings, strikes, razings, carryings, new "
            "pieces, gains, bonuses, and rituals last."
        ),
        addition(
            "A strike is a percentage chance to kill one piece. Strikes on a province, whoever cast them, each seek a "
            "fresh victim, starting with the lowest Attack plus Defense and then the lowest upkeep; two spells share a "
            "victim only when there are no more. The dead are taken first from pieces that were staying put. Survivors "
            "of a force still march, but a Hero whose whole escort is killed stays behind."
        ),
        addition(
            'Your own magic never strikes your pieces or razes your improvements. "Enemy" pieces are all that are not '
            "yours, those of the Independents too."
        ),
        addition(
            "A ward makes your rivals' spells fail in one province, and they still pay. It does not hinder your own "
            "spells, or anybody's Grand Prayer."
        ),
        addition(
            "A binding stops enemy pieces and Heroes from setting out from a province, on foot or by magic. They may "
            "still pass through it, and retreat."
        ),
        addition(
            "Pieces that a spell carries may march on from where they land. Heroes cannot be carried, and a ward at "
            "either end spoils the journey. If a ward stops a spell that lengthens a march, a march that depended on "
            "it does not start at all."
        ),
        addition(
            "An Army made by a spell does not use up your raise. Mana that a spell brings comes too late to pay for "
            "the same turn's casting."
        ),
        ruling("No spell has any effect on an Unknown."),
    )  # fmt: skip


def schools(rules: Rules) -> Iterator[Topic]:
    for key, school in rules.schools.items():
        kinds = [kind for kind, unit in rules.units.items() if unit.school == key]
        known = [spell for spell in rules.spells.values() if spell.school == key]
        yield page(
            key, f"{school.name} magic", "",
            advice(school.blurb and sentence(school.blurb)),
            *(_unit(rules, kind) for kind in kinds),
            *(_spell(rules, spell) for spell in known),
            addition("" if kinds or known else "It has no Units or spells of its own."),
            names=[school.name, *_names(rules, kinds, known)],
        )  # fmt: skip


def prayer(rules: Rules) -> Topic:
    provinces, temples = 5, 3
    return page(
        "prayer", "Deities, Piety and prayer", "pray, grand prayer, piety, deity, deities, gods, high magic, divine",
        original("Your deity grants you a lasting blessing and some spells, and may answer a Grand Prayer."),
        addition(table("Deity | Of | Character", [(d.name, d.domain, d.blurb) for d in rules.deities.values()])),
        original(
            f"A Grand Prayer costs {rules.prayer_cost} Mana, and your Piety is its chance of being heard. To find your "
            f"Piety, divide your Temples by one more than your provinces: {temples} Temples in {provinces} provinces "
            f"make {100 * temples // (provinces + 1)}%."
        ),
        ruling(
            "Piety is a whole percentage, with fractions dropped, and stops at 100. The prayer is granted if a d100 "
            "does not exceed it. You may pray once a turn, and an unanswered prayer still costs its Mana. With no "
            "Piety at all you cannot try."
        ),
        ruling(
            "Piety is counted before that turn's spells land, and leaves out a Preacher who has orders to travel. You "
            "cannot pray for a Node where there already is one."
        ),
    )  # fmt: skip


def deities(rules: Rules) -> Iterator[Topic]:
    for key, deity in rules.deities.items():
        known = [spell for spell in rules.spells.values() if spell.deity == key]
        gift = deity.prayer
        granted = f"Grand Prayer ({rules.prayer_cost} Mana), {gift.name or 'if granted'}: " if gift else ""
        yield page(
            key, f"{deity.name}, deity of {deity.domain}" if deity.domain else deity.name, "",
            advice(deity.blurb and sentence(deity.blurb)),
            addition(f"Blessing: {describe_passives(rules, deity.passives)}." if deity.passives else ""),
            addition(_KILLS if any(getattr(each, "stat", "") == "mana_per_kill" for each in deity.passives) else ""),
            *(_spell(rules, spell) for spell in known),
            addition(granted + _working(rules, gift) if gift else f"{deity.name} answers no Grand Prayer."),
            names=filter(None, [deity.name, deity.domain, gift.name if gift else "", *_names(rules, (), known)]),
        )  # fmt: skip


def common(rules: Rules) -> Iterator[Topic]:
    """The page of the Units and spells that belong to no school or deity, which only house rules add."""
    kinds = [kind for kind, unit in rules.units.items() if unit.school is None]
    known = [spell for spell in rules.spells.values() if spell.school is None and spell.deity is None]
    known = [spell for spell in known if not (rules.fog and spell is rules.spells.get("scry"))]  # the fog's page has it
    if kinds or known:
        yield page(
            "common", "Magic open to all", "",
            *(_unit(rules, kind) for kind in kinds),
            *(_spell(rules, spell) for spell in known),
            names=_names(rules, kinds, known),
        )  # fmt: skip


def _names(rules: Rules, kinds: Sequence[str], known: Sequence[Spell]) -> list[str]:
    units = [name for kind in kinds for name in (rules.pieces[kind].name, rules.pieces[kind].plural)]
    return [*units, *(name for spell in known for name in (spell.name, spell.name.removeprefix("The ")))]


def _unit(rules: Rules, kind: str) -> Passage:
    unit = rules.pieces[kind]
    needs = f" Needs {rules.topics[unit.needs].name}." if unit.needs else ""
    foes = "".join(
        f" Its antithesis is the {other.name}." for key, other in rules.units.items() if rules.antitheses(kind, key)
    )
    summons = f"Summon {article(unit.name)} for {unit.upkeep} Mana, and as much again each turn"
    return addition(f"{summons}: {describe_piece(unit)}.{needs}{foes}")


def _spell(rules: Rules, spell: Spell) -> Passage:
    terms = [f"{spell.cost} Mana"]
    terms += [f"needs {rules.topics[spell.needs].name}"] if spell.needs else []
    if spell.school and spell.deity:
        terms.append(f"only with both {rules.schools[spell.school].name} and {rules.deities[spell.deity].name}")
    form = f' Write "cast {spell.name} from PLACE to PLACE with PIECES".' if spell.effect(Relocate) else ""
    return addition(f"{spell.name} ({', '.join(terms)}): {_working(rules, spell)}{form}")


def _working(rules: Rules, magic: Magic) -> str:
    reach = describe_reach(magic)
    return f"{describe_magic(rules, magic)}.{f' Target: {reach}.' if reach else ''}"
