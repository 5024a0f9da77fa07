"""What the caster and the rivals are told of the winning spell. Its rules are in tests/cases/warlocks/victory/."""

import pytest

from rules.warlocks.orders import Cast, Move
from rules.warlocks.preview import preview
from rules.warlocks.report import report
from rules.warlocks.turn import resolve
from rules.warlocks.view import View
from tests.rules.warlocks.kit import default_rules, dice, read, state_from

RULES = default_rules()
BEGUN = "mana: 20, ritual: {spell: second_sun, done: 2, sites: [H, SZ]}"
CAST = Cast("second_sun")


def view_of(zed, knows="magic_3, mysticism_1"):
    position = f"""
    warlocks:
      Bo: {{tower: LF, school: air, mana: 20, knows: [magic_3]}}
      Zed: {{tower: EH, school: fire, knows: [{knows}], {zed}}}
    provinces: {{H: {{owner: Zed}}, SZ: {{owner: Zed}}, UR: {{owner: Zed}}, WH: {{owner: Bo, pieces: {{army: 1}}}}}}
    """
    return View(RULES, state_from(position, RULES), "Zed")


def test_the_first_alert_says_how_to_break_a_ritual():
    told = report(view_of(BEGUN), []).alerts[0].text
    assert told == "Zed is 2 castings from winning with The Second Sun. To break the ritual, take Heor or South Zeth."


def test_one_who_cannot_soon_pay_for_it_raises_no_alarm():
    assert not any("Zed" in alert.text for alert in report(view_of("mana: 3"), []).alerts)


@pytest.mark.parametrize(
    ("view", "draft", "warning"),
    [
        (view_of(BEGUN), [CAST], "Your ritual site in Heor will be empty, and Bo can reach it."),
        (view_of(BEGUN), [CAST], "The next casting costs 20 Mana, and you will have 2."),
        (view_of("mana: 20"), [], "You have the Mana to cast The Second Sun"),
        (view_of("mana: 9", "magic_3"), [], "The Second Sun costs 20 Mana, and you can hold only 15."),
    ],
)
def test_the_preview_warns_the_caster(view, draft, warning):
    assert warning in " ".join(preview(view, draft).warnings)


def test_the_preview_counts_the_castings():
    assert preview(view_of(BEGUN), [CAST]).remarks == ["20 Mana, casting 3 of 4"]


@pytest.mark.parametrize(
    ("mana", "why"), [(20, 'The safest: "cast The Second Sun on'), (9, "costs 20 Mana, and you have 9")]
)
def test_a_first_casting_with_no_sites_is_told_what_it_lacks(mana, why):
    (refused,) = read(view_of(f"mana: {mana}"), [], "cast the second sun").refused
    assert why in refused.why
    assert "Heor" not in refused.why


def test_a_rival_is_warned_until_they_march_and_both_are_told_of_the_break():
    bo = View(RULES, view_of(BEGUN).state, "Bo")
    march = read(bo, [], "WH -> H").orders
    assert [type(order) for order in march] == [Move]
    warning = "Zed is 2 castings from winning. To break the ritual, take Heor or South Zeth."
    assert warning in preview(bo, []).warnings
    assert warning not in preview(bo, march).warnings
    outcome = resolve(RULES, bo.state, {"Bo": march, "Zed": [CAST]}, [], dice())
    to_bo, to_zed = (str(report(View(RULES, outcome.state, seat), outcome.events).private) for seat in ("Bo", "Zed"))
    assert "By taking Heor you broke Zed" in to_bo
    assert "Losing Heor broke The Second Sun" in to_zed
    assert "casting 3" not in to_zed
