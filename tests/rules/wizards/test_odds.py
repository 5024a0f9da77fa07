import pytest

from rules.core.errors import Refusal
from rules.wizards import odds as module
from rules.wizards.combat import Combat
from rules.wizards.events import Battle
from rules.wizards.odds import odds
from rules.wizards.orders import Move, Party
from rules.wizards.state import Band, CombatSpell, Hero, Scouting
from tests.rules.wizards.kit import RULES, play, rules_with, state_of, view_of
from tests.rules.wizards.midgame import midgame


@pytest.fixture(autouse=True)
def few_trials(monkeypatch):
    monkeypatch.setattr(module, "TRIALS", 5)


def watched():
    """Ada has flyers over 2,1 and Bo's city, and Bo has some over hers."""
    state = midgame()
    state.bands += [Band(1, at, {"SPRIT": 1}, "air") for at in ("2,1", "3,5")] + [Band(2, "1,5", {"BIRDS": 30}, "air")]
    state.heroes[9] = Hero(9, 2, "Varek", "warrior", "3,5", {"offence": 3})
    state.wizards[1].scouted["1,1"] = Scouting(60, "monsters", 12)
    return state


def ask(text, state=None):
    return odds(RULES, text, view_of(state or watched(), "Ada"))


@pytest.mark.parametrize(
    ("text", "attacker", "defender"),
    [
        ("60 swordmen, 10 archers v 80 militia in a forest", "60 Swordsmen, 10 Archers", "80 Militia in Forest"),
        ("3 ogres,5 archers versus 1,000 SPE", "5 Archers, 3 Ogres", "1,000 Spearmen"),
        ("1,2 v 2,1", "25 Hill Dwarves Militia, 2 Scouts from 1,2", "10 Militia at 2,1"),
        ("1,2, 1,3 and 1,4 v 2, 1", "2 heroes, 1 ship and 52 units", "10 Militia at 2,1"),
        (
            "Orla and 4 cavalry v Bo’s city",
            "Orla (hero 1), 10 Swordsmen, 4 Cavalry",
            "Varek (hero 9), 50 Militia at 3,5",
        ),
        ("hero 2 v Varek", "Ivo (hero 2) from 1,3", "Varek (hero 9) at 3,5"),
        ("my worms at 1,5 attack 5 pikemen at 2,1", "4 Worms from 1,5", "5 Pikemen at 2,1"),
        ("Bo at 1,5 v my city", "30 Birds of Prey from 1,5", "90 Hill Dwarves Militia, 6 Sprites, 4 Worms at 1,5"),
        ("my army v a galley at sea", "90 Hill Dwarves Militia, 6 Sprites, 4 Worms from 1,5", "1 Galley in Ocean"),
    ],
)
def test_the_headline_says_what_the_sides_were_taken_to_be(text, attacker, defender):
    assert ask(text).sides == (attacker, defender)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("5 v 3", "5 of what"),
        ("swordsmen v 5 pikemen", "How many"),
        ("1,2 v 1,1", "count about 12 units at 1,1, but not their kind"),
        ("1,2 v 4,5", "cannot see 4,5"),
        ("1,2 v 400,5", "cannot see 400,5"),
        ("Orla v Cy's city", "not found the city of Cy"),
        ("1,2 v Bo", "several shires"),
        ("Orla v Orla", "named twice"),
        ("5 demons v 5 militia", "know of no unit"),
        ("5 militia v 5 militia in custard", "neither a shire nor a terrain"),
        ("10001 militia v 1 militia", "10,000"),
        ("1 militia v " + "1 militia, " * 40, "at most 300 characters"),
    ],
)
def test_what_cannot_be_known_or_read_is_refused(text, why):
    with pytest.raises(Refusal, match=why):
        ask(text)


def test_without_a_seat_only_described_forces_fight():
    assert odds(RULES, "50 knights v 5 militia", None).attacker_wins == 1
    with pytest.raises(Refusal, match="Only a player"):
        odds(RULES, "5 knights v 3,5", view_of(watched(), None))


def test_nothing_unseen_changes_the_answer():
    other = watched()
    other.heroes[9].attributes, other.heroes[9].artifacts = {"offence": 90}, {"BAN": 9}
    other.wizards[2].combat_spell, other.wizards[2].magic = CombatSpell("MMI"), {"sorcery": 1}
    other.bands.append(Band(2, "3,5", {"WORM": 500}, "tunnel"))
    assert ask("my city v Bo at 3,5", other) == ask("my city v Bo at 3,5")


def test_a_building_counts_only_once_its_use_is_known():
    state = watched()
    state.shires["3,5"].buildings.append("WAL")
    assert "never owned one: Wall" in " ".join(ask("1,5 v 3,5", state).lines)
    assert "Castle Level 1 (defence +1)" in " ".join(ask("1,5 v 3,5", state).lines)
    state.wizards[1].discovered.append("WAL")
    assert "Castle Level 1, Wall (defence +2)" in " ".join(ask("1,5 v 3,5", state).lines)


def test_the_askers_own_combat_spell_is_cast():
    state = watched()
    state.heroes[2].combat_spell = CombatSpell("MMI")
    assert "Counted: Ivo (hero 2) cast Magic Missile." in ask("Ivo v 2,1", state).lines


def test_the_estimate_agrees_with_played_turns(monkeypatch):
    monkeypatch.setattr(module, "TRIALS", 400)
    state = state_of("""
wizards: {Ada: {city: "1,5"}, Bo: {city: "2,5"}}
regions: {2: {terrain: mountain}}
shires: {"2,1": {units: {Ada: {SWORD: 7}}}, "2,5": {units: {Bo: {MIL: 8}}, flying: {Ada: {SPRIT: 1}}}}
""")
    attack = {"Ada": [Move("2,1", Party("units", 7, "SWORD"), ("2,5",), attack=True)]}
    battles = [each for seed in range(120) for each in play(state, attack, seed).events if isinstance(each, Battle)]
    played = sum(battle.sides[0].stands for battle in battles) / len(battles)
    assert 0.2 < played < 0.8
    assert ask("2,1 v 2,5", state).attacker_wins == pytest.approx(played, abs=0.12)


def test_a_vast_battle_gets_fewer_trials_and_an_endless_one_is_refused(monkeypatch):
    monkeypatch.setattr(module, "TRIALS", 1000)
    monkeypatch.setattr(module, "MOST_BLOWS", 10_000)
    fought, fight = [], Combat.fight
    monkeypatch.setattr(Combat, "fight", lambda self, most: (fight(self, most), fought.append(self.blows)))
    told = odds(RULES, "300 swordsmen v 300 pikemen", None)
    assert f"from {len(fought)} battles" in told.lines[0]
    assert sum(fought[:-1]) < 10_000
    with pytest.raises(Refusal, match="too long"):
        odds(rules_with(units={"PIKE": {"defence": 100, "hits": 100}}), "50 pikemen v 50 pikemen", None)
