"""The laws of chance in a battle, over many seeded ones."""

import pytest

from rules.core.dice import Dice, key_from_seed
from rules.wizards.combat import Combat, Fighter
from rules.wizards.luck import Luck
from rules.wizards.orders import SetSpell
from rules.wizards.stats import attribute, in_use
from rules.wizards.stats.odds import dying_chance, exploring_chance, tournament_chance
from tests.rules.wizards.kit import RULES, play, state_of

TWO = "wizards: {Ada: {city: '1,5', stock: {gold: 9000, food: 9000}}, Bo: {city: '4,5'}}\n"


def fighter(player, position="foot", offence=1, defence=1, *, ranged=0, attacks=1, hits=1):
    return Fighter(player, position, offence, ranged, defence, attacks, hits)


def combat(fighters, seed=0, leadership=(0, 0)):
    luck = Luck(Dice(key_from_seed(seed)), "battle")
    return Combat(fighters, lambda one, other: one == other, dict(enumerate(leadership, 1)), luck)


def wins(make, leadership=(0, 0), runs=1500):
    battles = [combat(make(), seed, leadership) for seed in range(runs)]
    for battle in battles:
        battle.fight()
    return sum(battle.stands(1) for battle in battles) / runs


def test_a_blow_lands_with_chance_offence_over_offence_and_defence():
    battle = combat([fighter(1), *(fighter(2, defence=3) for _ in range(5000))])
    assert battle.blast(1, 4000, 1) == pytest.approx(1000, abs=80)


def test_the_better_led_strike_first():
    def duel():
        return [fighter(1, defence=0), fighter(2, defence=0)]

    assert wins(duel, (5, 4), 50) == 1
    assert wins(duel) == pytest.approx(0.5, abs=0.04)


@pytest.mark.parametrize(
    ("first", "second"), [("ship", "anywhere"), ("anywhere", "mounted"), ("mounted", "foot"), ("foot", "behind")]
)
def test_position_counts_before_leadership(first, second):
    assert wins(lambda: [fighter(1, first, defence=0), fighter(2, second, defence=0)], (0, 9), 30) == 1


def test_a_miss_is_answered_but_an_arrow_is_not():
    def facing(ranged):
        ours = fighter(1, "ranged" if ranged else "mounted", 1, 0, ranged=ranged, attacks=2)
        theirs = fighter(2, defence=1)
        return [ours, theirs]

    assert wins(lambda: facing(0)) == pytest.approx(0.5, abs=0.04)
    assert wins(lambda: facing(1)) == pytest.approx(0.75, abs=0.04)


def test_archers_cannot_be_reached_in_the_first_round_and_those_behind_until_the_last():
    for seed in range(30):
        shield, archer, cleric = (
            fighter(2, offence=0, defence=0),
            fighter(2, "ranged", 0, 0, ranged=1),
            fighter(2, "behind", 9, 0),
        )
        battle = combat([fighter(1, "mounted", defence=10**9), shield, archer, cleric], seed)
        battle._first_round()
        assert (shield.hits, archer.hits, cleric.hits, battle.stands(1)) == (0, 1, 1, True)


def test_magic_reaches_those_behind():
    clerics = [fighter(2, "behind", defence=0) for _ in range(50)]
    combat([fighter(1), *clerics, *(fighter(2, defence=0) for _ in range(50))]).blast(1, 50, 5)
    assert 15 < sum(not cleric.hits for cleric in clerics) < 35


def test_a_cleric_heals_half_of_up_to_five():
    state = state_of(TWO + "shires: {'2,1': {units: {Ada: {SWORD: 300, CLERC: 4}, Bo: {SWORD: 90}}}}")
    battles = [event for seed in range(30) for event in play(state, seed=seed).events if hasattr(event, "sides")]
    assert sum(battle.sides[0].healed for battle in battles) / 30 == pytest.approx(10, abs=1.2)


def test_cast_order_gives_no_start_over_an_enemy_of_equal_leadership():
    wizard = "stock: {gems: 99}, magic: {will: 2}"
    mage = "kind: mage, at: '2,1'"
    state = state_of(
        f"wizards: {{Ada: {{city: '1,5', {wizard}}}, Bo: {{city: '4,5', {wizard}}}}}\n"
        f"heroes: {{1: {{owner: Ada, {mage}}}, 2: {{owner: Bo, {mage}}}}}"
    )
    orders = {"Ada": [SetSpell("2,1", 1, "COU", 0, 1)], "Bo": [SetSpell("2,1", 2, "COU", 0, 3)]}
    battles = [event for seed in range(20) for event in play(state, orders, seed).events if hasattr(event, "sides")]
    assert {"(hero 1)" in battle.spells[0] for battle in battles} == {True, False}


def test_only_the_best_artifact_of_each_type_is_used():
    hero = "{owner: Ada, kind: warrior, at: '1,5', artifacts: {MSW: 3, SOF: 1, GOM: 1, CLK: 1, SPY: 1}}"
    hero = state_of(TWO + f"heroes: {{1: {hero}}}").heroes[1]
    assert in_use(RULES, hero) == {"CLK": 1, "GOM": 1, "SOF": 1, "SPY": 1}
    assert attribute(RULES, hero, "offence") == 7 + 4 + 2


def test_caution_halves_success_and_boldness_adds_half_to_success_and_to_danger():
    hero, keep = state_of(TWO + "heroes: {1: {owner: Ada, kind: mage, at: '1,5'}}").heroes[1], RULES.places["keep"]
    ways = ("cautious", "normal", "bold")
    normal = exploring_chance(RULES, hero, keep, "normal")
    assert [exploring_chance(RULES, hero, keep, way) / normal for way in ways] == pytest.approx([0.5, 1, 1.5])
    assert [dying_chance(keep, way) for way in ways] == [0, 0.25, 0.375]


def test_a_tournament_draws_more_with_its_purse_and_less_with_rivals_and_repeats():
    plain = tournament_chance(RULES, 1000, 0, 0)
    assert tournament_chance(RULES, 2000, 0, 0) > plain
    assert max(tournament_chance(RULES, 1000, 1, 0), tournament_chance(RULES, 1000, 0, 1)) < plain
