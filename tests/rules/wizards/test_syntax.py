"""Each order's form, whatever the position allows."""

import pytest
from msgspec.structs import replace

from rules.wizards import orders as o
from rules.wizards.language.reader import VERBS
from rules.wizards.orders import Party
from tests.rules.wizards.kit import RULES, parse, rules_with, view_of, write
from tests.rules.wizards.midgame import midgame

VIEW = view_of(midgame(), "Ada")
AT = "7,5"


def units(number, kind):
    return Party("units", number, kind)


def hero(number):
    return Party("hero", number)


def ship(number):
    return Party("ship", number)


def code(table, name):
    return next(key for key, each in table.items() if each.name == name)


# The original rulebook's examples, and the forms for which it gives none.
EXAMPLES = {
    "ABBREVIATIONS yes": o.Setting("abbreviations", True),
    "ADDRESS chris@example.com": None,
    "AUTOCONTROL no": o.Setting("autocontrol", False),
    "CLIENTINFO yes": o.Setting("clientinfo", True),
    "COMPRESS yes 30": o.Compress(30),
    "COMPRESS n": o.Compress(None),
    "DESCRIPTION <no>": o.Setting("description", False),
    "HEROSUMMARY <no>": o.Setting("herosummary", False),
    "PASSWORD fireball": None,
    "TEMPLATE no": o.Template(False),
    "TEMPLATE yes no": o.Template(True),
    "TEMPLATE y y": o.Template(True, True),
    "ALLY 4 YES": o.Ally(4, True),
    "BUY 300 Wood": o.Buy(300, "wood"),
    'CAST "Armageddon"': o.Cast("ARM"),
    'CAST "Sword of Flame"': o.Cast("SOF"),
    "@cast ush": o.Cast("USH", repeat=True),
    "CAST Teleport 3 12,5": o.Cast("TEL", 3, "12,5"),
    "CAST Summon Sprites 12": o.Cast("SPR", count=12),
    "HIRE 23 HERO": o.Hire(hero(23)),
    'HIRE 22 HERO "Hand of Death"': o.Hire(hero(22), "Hand of Death"),
    'HIRE 20 "Orc Wolf Riders"': o.Hire(units(20, "ORWOL")),
    "RESEARCH Necromancy": o.Research("necromancy"),
    "RESEARCH Spellcraft": o.Research("spellcraft"),
    "SELL 100 Gems": o.Sell(100, "gems"),
    "TOURNAMENT 2000": o.Tournament(2000),
    "TRADE 200 IRN 14 125,1": o.Trade(200, "iron", 14, "125,1"),
    "ATTACK 60 MIL 1,3": o.Move(AT, units(60, "MIL"), ("1,3",), attack=True),
    "ATTACK 3 SHIP 1,3 1,4": o.Move(AT, ship(3), ("1,3", "1,4"), attack=True),
    "BUILD Infirmary WOD 100": o.Build(AT, "INF", "wood", 100),
    "BUILD Infirmary STN 50": o.Build(AT, "INF", "stone", 50),
    "BUILD Castle Level 2 STN 50": o.Build(AT, "CA2", "stone", 50),
    'CANCEL 4 "Fast Move"': o.Cancel(AT, 4, "FMO"),
    'CONSTRUCT "Battleship" "Titanic" 12,2': o.Construct(AT, "BAT", "Titanic", "12,2"),
    "CONSTRUCT Galley Tern": o.Construct(AT, "GAL", "Tern"),
    "CONTROL Yes": o.Control(AT, True),
    "DISBAND 20 hemil": o.Disband(AT, units(20, "HEMIL")),
    "DISBAND 36 HERO": o.Disband(AT, hero(36)),
    "DISBAND 21 SHIP": o.Disband(AT, ship(21)),
    "E.g. DUEL 12 54": o.Duel(AT, 12, 54),
    "EXPLORE 2 BOLD": o.Explore(AT, 2, "bold"),
    "EXPLORE 2": o.Explore(AT, 2),
    "EXPLORE 2 madly": o.Explore(AT, 2),
    "ENSLAVE": o.Enslave(AT),
    "FEED 2": o.Feed(AT, 2),
    'FLYATTACK 12 "Birds of Prey" 1,2': o.Move(AT, units(12, "BIRDS"), ("1,2",), True, "air"),
    'FLYMOVE 34 "Birds of Prey" 1,3 Ground': o.Move(AT, units(34, "BIRDS"), ("1,3",), False, "air", True),
    "FLYMOVE 2 HERO GROUND": o.Move(AT, hero(2), (), False, "air", True),
    "FREE": o.Free(AT),
    'GIVE 34 "High Elf Militia" 6': o.Give(AT, units(34, "HEMIL"), 6),
    "GIVE 23 HERO 7": o.Give(AT, hero(23), 7),
    "GIVE 10 SHIP 8": o.Give(AT, ship(10), 8),
    'INFO "High Elf Militia" UNIT': o.Info(AT, "unit", "HEMIL"),
    "INFO church building": o.Info(AT, "building", "CHR"),
    "INFO 23 HERO": o.Info(AT, "hero", "23"),
    "INFO 36 SHIP": o.Info(AT, "ship", "36"),
    'INFO "Tryvorn Lance" ARTIFACT': o.Info(AT, "artifact", "TRY"),
    "INFO Plains TERRAIN": o.Info(AT, "terrain", code(RULES.terrains, "Plains")),
    "INFO Hill Dwarves RACE": o.Info(AT, "race", "hill_dwarves"),
    "MOVE 40 MIL 4,2": o.Move(AT, units(40, "MIL"), ("4,2",)),
    'NAMEHERO 10 "Vonblack the Destroyer"': o.NameHero(AT, 10, "Vonblack the Destroyer"),
    'NAMEHERO 0 "Joran Darksword"': o.NameHero(AT, 0, "Joran Darksword"),
    'NAMESHIP 13 "Dreadnought"': o.NameShip(AT, 13, "Dreadnought"),
    "PILLAGE": o.Pillage(AT),
    "PRODUCE FOD 300": o.Produce(AT, "food", 300),
    "PRODUCE IRN": o.Produce(AT, "iron"),
    "PRODUCE NONE": o.Produce(AT, None),
    "produce irn 6": o.Produce(AT, "iron", 6),
    "produce stn": o.Produce(AT, "stone"),
    "produce gem 5": o.Produce(AT, "gems", 5),
    "produce wod 10": o.Produce(AT, "wood", 10),
    "RECRUIT 10 MIAXE": o.Recruit(AT, 10, "MIAXE"),
    'SPELL 3 "Magic Missile" 40 1': o.SetSpell(AT, 3, "MMI", 40, 1),
    "SPELL 3 MMI 2": o.SetSpell(AT, 3, "MMI", 0, 2),
    "SPELL 3 NONE": o.SetSpell(AT, 3, None),
    'SPELL 0 "Wizard\'s Curse" 200 2': o.SetSpell(AT, 0, "WCU", 200, 2),
    "TAX High": o.Tax(AT, "high"),
    "TAX M": o.Tax(AT, "medium"),
    "Transfer ARTIFACT 1 1 MSW 0": o.TransferArtifact(AT, 1, 1, "MSW", 0),
    "Transfer ARTIFACT 0 1 MSW 2": o.TransferArtifact(AT, 0, 1, "MSW", 2),
    'TRANSFER ARTIFACT 12 4 "Sword of Flame" 0': o.TransferArtifact(AT, 12, 4, "SOF", 0),
    "TRANSFER 12 hemil 12 HERO": o.Transfer(AT, units(12, "HEMIL"), hero(12)),
    "TRANSFER 12 HERO 5 hemil": o.Transfer(AT, units(5, "HEMIL"), hero(12), off=True),
    "TRANSFER 5 hemil 2 SHIP": o.Transfer(AT, units(5, "HEMIL"), ship(2)),
    "TRANSFER 2 SHIP 5 hemil": o.Transfer(AT, units(5, "HEMIL"), ship(2), off=True),
    "TRANSFER 34 HERO 12 SHIP": o.Transfer(AT, hero(34), ship(12)),
    "TRANSFER 12 SHIP 34 HERO": o.Transfer(AT, hero(34), ship(12), off=True),
    'TUNNELATTACK 13 "Worms" 1,5 Ground': o.Move(AT, units(13, "WORM"), ("1,5",), True, "tunnel", True),
    'TUNNELMOVE 12 "Worms" 1,4 1,3': o.Move(AT, units(12, "WORM"), ("1,4", "1,3"), False, "tunnel"),
}


def parsed(text, view=VIEW):
    orders, refused = parse(view, text)
    assert refused == []
    return orders


@pytest.mark.parametrize(("text", "order"), EXAMPLES.items(), ids=list(EXAMPLES))
def test_an_example_is_read_and_its_canonical_text_reads_back_alone(text, order):
    assert parsed(f"Shire {AT}\n{text}") == [order] * bool(order)
    for each in [order, replace(order, repeat=True)] if order else []:
        assert parsed(write(RULES, each)) == [each]


def test_the_examples_cover_all_43_orders():
    verbs = {text.removeprefix("E.g. ").lstrip("@").split()[0].upper() for text in EXAMPLES}
    assert verbs == set(VERBS) - {"FINISH", "HALT"}
    assert len(verbs) == 43


@pytest.mark.parametrize("name", ["Ground Hogs", "Ship Rats", "7 Samurai", "Ørks", "Mil-Men", "Ogres (big)"])
def test_whatever_a_gm_calls_a_unit_its_orders_read_back(name):
    rules = rules_with(units={"OGRE": {"name": name}})
    order = o.Move(AT, units(3, "OGRE"), ("4,2",))
    assert parsed(write(rules, order), view_of(midgame(), "Ada", rules)) == [order]


@pytest.mark.parametrize("name", ["a;b", "*_`x`_*", "#END", "~~gone~~", "12,5", "Password King", "Zoë · 🐉", "@all"])
def test_a_chosen_name_stays_as_it_was_typed(name):
    order = o.NameHero(AT, 1, name)
    assert parsed(write(RULES, order)) == [order]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("FEED 6", "from 0 to 5"),
        ("FEED -1", '"-1" stands where the ration should be'),
        ("FEED 1.5", '"1.5" stands where'),
        ("FEDE 2", "Did you mean FEED"),
        ("MOVE 10 HDMIL", 'written "MOVE <number>'),
        ("MOVE 10 HDMIL 4,7", "numbered 1 to 5"),
        ("MOVE 10 HDMIL 4,2 if safe", "conditional"),
        ("RECRUIT 10 Dragoons", "no unit type called"),
        ("RECRUIT 99999999999 HDMIL", "1,000,000,000"),
        ("BUILD Granary 100", "then one resource"),
        ("COMPRESS yes 4001", "from 0 to 4,000"),
        ("SPELL 1 MMI 40", "cast order must be from 1 to 3"),
        ('NAMEHERO 1 "Orla', "never closed"),
        (f'NAMEHERO 1 "{"x" * 33}"', "32 characters"),
        ("TRANSFER 1 HERO 2 HERO", "Units join or leave"),
        ("PRODUCE NONE PRODUCE WOD", "one order to a line"),
    ],
)
def test_a_syntax_error_gets_its_reason(text, why):
    (refused,) = parse(VIEW, f"SHIRE 1,5\n{text}")[1]
    assert (refused.number, refused.line) == (2, text)
    assert why in refused.why


def test_no_suggestion_names_a_spell_that_is_not_in_the_book():
    (refused,) = parse(VIEW, "CAST Armagedon")[1]
    assert "Armageddon" not in refused.why
