import msgspec
import pytest

from bot.host.engine.rulebooks import load_ruleset, presets
from rules.core.errors import Refusal


def rules(text, **more):
    return load_ruleset("warlocks", house=("house.yaml", text.encode()), **more).rules


def test_there_are_seven_presets_and_only_the_first_changes_nothing():
    assert list(presets("warlocks")) == [
        "classic",
        "blitz",
        "fog",
        "isles",
        "last-tower",
        "lively",
        "long-ritual",
        "skarn",
        "sudden-spell",
        "teams",
    ]
    assert all(presets("warlocks").values())
    default = load_ruleset("warlocks").rules
    same = [name for name in presets("warlocks") if load_ruleset("warlocks", preset=name).rules == default]
    assert same == ["classic"]


def test_the_long_ritual_covers_every_level_3_spell():
    spells = load_ruleset("warlocks", preset="Long Ritual").rules.spells.values()
    rituals = [(spell.cost, spell.effects[0].turns) for spell in spells if spell.needs == "magic_3"]
    assert rituals == [(20, 4)] * 5


def test_each_layer_lies_over_the_last():
    got = rules("preset: last-tower\nturn_limit: 30\nstart: {mana: 3}", preset="blitz", overrides={"turn_limit": 5})
    assert (got.start.armies, got.victory.provinces, got.start.mana, got.turn_limit) == (2, None, 3, 5)


def test_house_rules_leave_the_defaults_alone():
    assert rules("units: {selkie: {move: 3}}").units["selkie"].move == 3
    assert rules("slots: 2").units["selkie"].move == 2


def test_rules_survive_being_stored():
    ruleset = load_ruleset("warlocks", preset="long-ritual")
    assert msgspec.json.decode(msgspec.json.encode(ruleset.rules), type=ruleset.rules_type) == ruleset.rules


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("units:\n  selkie:\n    atack: 2", "line 3, units.selkie.atack: There is no key “atack” here. Did you mean"),
        ("slots: 2\nversion: 2", "line 2, version: This file is in format 2"),
        ("game: warlock", "line 1, game: There is no game “warlock”. Did you mean “warlocks”?"),
        ("preset: livly", "line 1, preset: There is no preset “livly”. Did you mean “lively”?"),
        ("slots: 2\npresett: lively", "line 2, presett: There is no key “presett” here. Did you mean “preset”?"),
        ("# nothing", "This file is empty"),
        ("- a", "must be made of “key: value” lines"),
        ("a: [", "line 1: This is not valid YAML"),
    ],
)
def test_a_refusal_names_the_file_the_line_and_the_key(text, message):
    with pytest.raises(Refusal, match=r"^house\.yaml") as caught:
        rules(text)
    assert message in str(caught.value)


def test_a_bad_setting_is_not_blamed_on_the_file():
    with pytest.raises(Refusal, match=r"^turn_limit: This must be at least 1"):
        rules("slots: 2", overrides={"turn_limit": 0})
