import re
from pathlib import Path

import msgspec.inspect
import pytest

from bot.host.engine.rulebooks import load_ruleset
from bot.host.offline.scenarios import load_case
from rules.core.errors import Refusal
from rules.warlocks.rulebook import Rules

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs" / "house-rules-warlocks.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"### (A \w+)\n.*?```yaml\n(.*?)```", MANUAL, re.DOTALL))
ROAD = "provinces:\n  A: {name: Ash, at: [0, 0]}\n  B: {name: Birch, at: [1, 0]}\n  C: {name: Cedar, at: [2, 0]}\n"


def rules(text, **more):
    return load_ruleset("warlocks", house=("house.yaml", text.encode()), **more).rules


def test_things_go_by_their_names_in_any_spelling():
    typed = "Improvements:\n  Mana Generator: {Income: +3}\nSpells:\n  The Second Sun: {Needs: Magic II}"
    assert rules(typed) == rules("improvements: {generator: {income: 3}}\nspells: {second_sun: {needs: magic_2}}")


def test_a_new_entry_gets_an_id_and_a_name():
    got = rules("units: {Sea Wolf: {school: WATER}}\ntopics: {warcraft 3: {cost: 9, needs: Warcraft II}}")
    assert (got.units["sea_wolf"].name, got.units["sea_wolf"].school) == ("Sea Wolf", "water")
    assert got.topics["warcraft_3"].needs == "warcraft_2"


def test_a_removed_school_takes_its_unit_and_spells_along():
    got = rules("schools: {fire: null}\ndeities: {larka: null}")
    assert not {"hellhound", "kindle", "veil"} & {*got.units, *got.spells}
    assert got.units["selkie"].antithesis is None


def test_the_packaged_map_is_a_map_file():
    text = (ROOT / "config" / "games" / "warlocks" / "map.yaml").read_text(encoding="utf-8")
    assert (
        rules(text) == rules(re.sub(r", borders: \[.*\]", "", text).lower().title()) == load_ruleset("warlocks").rules
    )


def test_a_map_replaces_magica_and_scales_the_conquest():
    got = rules(ROAD)
    assert {code: set(got.borders(code)) for code in got.map.provinces} == {"A": {"B"}, "B": {"A", "C"}, "C": {"B"}}
    assert (got.map.fair_starts, got.victory.provinces) == ({}, 2)
    assert rules(ROAD + "victory: {provinces: 3}").victory.provinces == 3
    assert rules(ROAD, preset="last-tower").victory.provinces is None
    assert load_ruleset("warlocks", house=("road.yaml", ROAD.encode())).seats == range(2, 3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("units:\n  selky: {attack: 2}", "line 2, units.selky: There is no Unit “selky”. Did you mean “selkie”?"),
        ("units:\n  army: {attack: 2}", "line 2, units.army: “army” cannot be a Unit"),
        ("units:\n  wolf: {school: fir}", "line 2, units.wolf.school: There is no school “fir”. Did you mean “fire”?"),
        ("units:\n  wolf: {name: Selkies}", "line 2, units.wolf.name: “Selkies” already stands for selkie"),
        ("units:\n  selkie: {name: Thunderwyrm}", "line 2, units.selkie.name: "),
        ("units:\n  wolf: {name: '@everyone'}", "Players could not type"),
        ("improvements:\n  keep: {}\n  Magic Vault: {income: x}", "line 3, improvements.Magic Vault.income"),
        ("slots: 2\ntopics:\n  magic_1: null", "line 3, topics.magic_1: This is removed, but spells.kindle.needs"),
        ("topics:\n  magic_1: {needs: magic_3}", "magic_1 needs magic_3 needs magic_2 needs magic_1"),
        ("spells:\n  zap: {cost: 1}", "line 2, spells.zap.effects: This has no effects"),
        ("spells:\n  bolt: {target: none}", "A strike effect needs"),
        ("spells:\n  zap: {effects: [{kind: spawn, what: army}]}", "needs “target: own” or “target: none”"),
        ("spells:\n  zap: {target: own, effects: [{kind: spawn, what: armmy}]}", "Did you mean “army”?"),
        ("spells:\n  zap: {effects: [{kind: raze, improvement: moat}]}", "There is no improvement “moat”"),
        ("spells:\n  zap: {effects: [{kind: modify, stat: income, amount: 1, whose: enemies}]}", "Warlock's own"),
        ("spells:\n  zap: {effects: [{kind: modify, stat: move, amount: 99}]}", "from -6 to 6"),
        ("deities:\n  larka: {prayer: {effects: [{kind: relocate}]}}", "A Grand Prayer cannot relocate"),
        ("deities:\n  larka: {passives: [{kind: strike}]}", "Choose from ward, modify"),
        ("start: {improvements: [keep, vault]}\nslots: 1", "“slots” allows 1"),
        ("start: {knows: [magic_2]}", "magic_2 needs magic_1"),
        ("heroes: {names: []}", "set chances.hero to 0"),
        ("chances: {node: 150}", "at most 100"),
        (ROAD + "victory: {provinces: 4}", "line 5, victory.provinces: Nobody could own 4"),
        (ROAD + "  D: {name: Dell, at: [5, 5]}", "line 5, provinces.D: No path leads from D to A"),
        (ROAD + "  D: {name: Dell, at: [2, 0]}", "line 5, provinces.D.at: C is already at [2, 0]"),
        (ROAD + "  D: {name: ash, at: [3, 0]}", "line 5, provinces.D.name: “ash” already stands for A"),
        (ROAD + "  D: {name: Keep, at: [3, 0]}", "line 5, provinces.D.name: “Keep” already stands for an improvement"),
        (ROAD + "  c: {name: Dell, at: [3, 0]}", "given twice"),
        (ROAD + "  D: {name: Dell, at: [3, 0], borders: [C, A]}", "does not touch A"),
        (ROAD + "  D: {name: Dell, at: [1, 1], borders: [C]}", "also touches B"),
        (ROAD + "  D: {name: Dell, at: [3]}", "list of 2 values"),
        (ROAD + "fair_starts:\n  2: [A, B]", "line 6, fair_starts.2: A borders B"),
        (ROAD + "fair_starts:\n  3: [A, C]", "3 players need 3 starts"),
        (ROAD + "fair_starts:\n  2: [A, EH]", "There is no province “EH”"),
        (ROAD.replace("[2, 0]", "[0, 1]"), "could not start apart"),
        ("map:\n  provinces:\n    EH: {name: Home}", "line 2, map.provinces: A map replaces Magica whole"),
        ("provinces:\n" + "".join(f"  P{n}: {{name: Plot {n}, at: [{n}, 0]}}\n" for n in range(50)), "limit is 40"),
    ],
    ids=lambda value: value[-30:],
)
def test_rules_that_could_not_be_played_are_refused(text, message):
    with pytest.raises(Refusal) as caught:
        rules(text)
    assert message in str(caught.value)


def keys_of(kind):
    """Every key, effect kind and fixed word that a file can hold."""
    if isinstance(kind, msgspec.inspect.StructType):
        yield from [kind.tag] if kind.tag else []
        for field in kind.fields:
            yield field.name
            yield from keys_of(field.type)
    yield from getattr(kind, "values", ())
    for inner in [*getattr(kind, "types", ()), *(getattr(kind, part, None) for part in ("value_type", "item_type"))]:
        yield from keys_of(inner) if inner else ()


def test_the_manual_names_every_key():
    assert {
        key for key in keys_of(msgspec.inspect.type_info(Rules)) if not re.search(rf"[`.]{key}[`.]", MANUAL)
    } == set()


@pytest.mark.parametrize(
    ("example", "ada", "provinces", "orders", "expect"),
    [
        (
            "A spell",
            "knows: [magic_1]",
            "EH: {pieces: {army: 1}}, H: {pieces: {army: 1}}",
            "[cast choking smoke on H, move 1 army from EH to H]",
            "{provinces: {H: {owner: Ada}}, warlocks: {Ada: {mana: 6}}}",
        ),
        ("A Unit", "", "", "summon a phoenix", "{provinces: {EH: {pieces: {phoenix: 1}}}}"),
        ("A deity", "deity: orrin", "", "cast tithe", "{warlocks: {Ada: {mana: 15}}}"),
        (
            "A topic",
            "knows: [roads]",
            "EH: {pieces: {army: 1}}",
            "move 1 army from EH to H to WH",
            "{provinces: {WH: {owner: Ada}}}",
        ),
        ("A map", "", "E: {pieces: {army: 1}}", "attack Crown from Eastmarch", "{provinces: {C: {owner: Ada}}}"),
    ],
    ids=lambda value: value if value.startswith("A ") else "",
)
def test_the_manuals_examples_play(example, ada, provinces, orders, expect):
    east, west = ("E", "W") if example == "A map" else ("EH", "LF")
    house = "".join(f"  {line}\n" for line in EXAMPLES[example].splitlines())
    text = f"""
rules:
  chances: {{node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}}
{house}
position:
  warlocks: {{Ada: {{tower: {east}, school: fire, mana: 10, {ada}}}, Bo: {{tower: {west}, school: water}}}}
  provinces: {{{provinces}}}
orders: {{Ada: {orders}}}
rolls: [[4, 5]]
expect: {{refused: {{}}, position: {expect}}}
"""
    assert load_case("example.yaml", text.encode()).play().mismatches() == []
