from collections import Counter
from itertools import combinations, permutations

import pytest
from msgspec.structs import replace

from rules.core.dice import Dice, Whim, key_from_seed
from rules.core.errors import Refusal
from rules.core.sheet import Sheet
from rules.warlocks.rulebook import Map, ProvinceSpec
from rules.warlocks.signup import complete, computer_sheet, describe_sheet, form, read_sheet, seats, trial_sheets
from tests.rules.warlocks.kit import default_rules

RULES = default_rules()
ADA = Sheet("Ada", {"start": "EH"})


def filled(sheets, rules=RULES, seed=1):
    return {sheet.name: sheet.answers for sheet in complete(rules, sheets, Dice(key_from_seed(seed)))}


def blanks(count):
    return [Sheet(f"W{n}") for n in range(count)]


def road(length):
    places = {
        f"P{n}": ProvinceSpec(f"Mile {n}", at=(n, 0), borders=tuple(f"P{m}" for m in (n - 1, n + 1) if 0 <= m < length))
        for n in range(length)
    }
    return replace(RULES, map=Map(places))


def test_the_rulebooks_own_sheet_is_read():
    typed = {
        "start": "east heor",
        "school": "Fire Magic",
        "deity": "Mahnya, Goddess of Life",
        "colour": " Fabulous  Neon Pink",
    }
    sheet = read_sheet(RULES, "Puella the Mad", typed, [])
    assert sheet.answers == {"start": "EH", "school": "fire", "deity": "mahnya", "colour": "Fabulous Neon Pink"}
    assert describe_sheet(RULES, sheet) == "East Heor · Fire Magic · Mahnya · Fabulous Neon Pink"


def test_every_option_is_explained_briefly_and_accepted():
    for question in form(RULES, [ADA]):
        for option in question.options:
            assert len(option.hint) <= 100
            assert option.hint or question.key == "colour"
            read = read_sheet(RULES, "Bo", {question.key: option.value}, [ADA]).answers
            assert read == ({} if option.value == "anywhere" else {question.key: option.value})


def test_hints_follow_house_rules():
    rules = default_rules(units={"golem": {"attack": 7, "defense": 9}})
    assert "Golem +7/+9" in {o.value: o.hint for o in form(rules, [])[1].options}["earth"]


def test_fair_starts_come_first_and_none_borders_a_taken_one():
    offered = [option.value for option in form(RULES, [ADA])[0].options]
    fair = {code for starts in RULES.map.fair_starts.values() if "EH" in starts for code in starts} - {"EH"}
    assert offered[0] == "anywhere"
    assert set(offered[1 : 1 + len(fair)]) == fair
    assert set(offered[1:]) == RULES.map.provinces.keys() - {"EH", *RULES.borders("EH")}


@pytest.mark.parametrize(
    ("answers", "why"),
    [
        ({"start": "Heor"}, 'Heor borders East Heor, where Ada starts. Try .* or say "anywhere"'),
        ({"start": "EH"}, "Ada starts in East Heor"),
        ({"start": "East Daos"}, "no province called"),
        ({"school": "cheese"}, "Choose Fire, Water"),
        ({"colour": "pink" * 9}, "32 characters"),
        ({"class": "bard"}, "does not ask for"),
    ],
)
def test_a_bad_answer_is_refused_with_the_way_out(answers, why):
    with pytest.raises(Refusal, match=why):
        read_sheet(RULES, "Bo", answers, [ADA])


def test_joining_again_may_move_next_door():
    assert read_sheet(RULES, "Ada", {"start": "H"}, [ADA]).answers == {"start": "H"}


@pytest.mark.parametrize("count", range(2, 9))
def test_blank_sheets_are_filled_and_kept_well_apart(count):
    answers = filled(blanks(count)).values()
    assert all(each.keys() == {"start", "school", "deity", "colour", "hex"} for each in answers)
    starts = {each["start"] for each in answers}
    assert len(starts) == len({each["hex"] for each in answers}) == count
    assert starts == set(RULES.map.fair_starts.get(count, starts))
    assert min(RULES.map.distances(a)[b] for a, b in combinations(starts, 2)) >= 3


def test_choices_are_kept_and_seat_order_changes_nothing():
    sheets = [
        Sheet("Ada", {"start": "D", "colour": "pink"}),
        Sheet("Bo", {"school": "air", "colour": "pink"}),
        Sheet("Cy"),
    ]
    first = filled(sheets)
    assert (first["Ada"]["start"], first["Bo"]["school"], first["Bo"]["colour"]) == ("D", "air", "pink")
    assert all(filled(order) == first for order in permutations(sheets))
    assert len({filled(sheets, seed=seed)["Cy"]["start"] for seed in range(12)}) == 2


def test_a_gms_map_is_spread_or_refused():
    assert (seats(RULES), seats(road(5))) == (range(2, 9), range(2, 4))
    assert {each["start"] for each in filled(blanks(3), road(9)).values()} == {"P0", "P4", "P8"}
    with pytest.raises(Refusal, match="no room for 3 Towers"):
        filled(blanks(3), road(4))
    with pytest.raises(Refusal, match="borders"):
        filled([ADA, Sheet("Bo", {"start": "H"})])


def test_computer_names_never_run_out():
    sheets, whim = [], Whim(1)
    for _ in range(20):
        sheets.append(computer_sheet(RULES, sheets, whim))
    assert len({sheet.name for sheet in sheets}) == 20
    assert {sheet.answers["school"] for sheet in sheets[:5]} == RULES.schools.keys()


def test_trials_give_every_choice_its_share_and_tie_none_to_another():
    rows = [{"seat": n, **s.answers} for game in range(500) for n, s in enumerate(trial_sheets(RULES, 4, game))]
    for key in ("start", "school", "deity"):
        assert len(set(Counter((row["seat"], row[key]) for row in rows).values())) == 1
    for one, other in combinations(("start", "school", "deity"), 2):
        pairs = Counter((row[one], row[other]) for row in rows)
        mean = len(rows) / len(pairs)
        assert len(pairs) >= 20
        assert all(0.6 * mean < seen < 1.4 * mean for seen in pairs.values())
