"""The menu and the preview."""

import pytest

from rules.wizards.language import LANGUAGE
from rules.wizards.language.reader import VERBS
from rules.wizards.preview import preview
from tests.rules.wizards.kit import menu, read, start, view_of
from tests.rules.wizards.midgame import midgame, typed

VIEW = view_of(midgame(), "Ada")


def tap(view, draft, *labels):
    path = []
    for label in labels:
        choices = {choice.label: choice for choice in menu(view, draft, path).choices}
        path.append(choices[label].value)
    return choices[label].order or menu(view, draft, path)


def crawl(view, path=(), widest=99):
    """The text of the first and last order at each step, and of one typed."""
    step = menu(view, [], path)
    assert step.choices or step.typed, path
    assert len({choice.value for choice in step.choices}) == len(step.choices), path
    orders = [choice.order for choice in step.choices if choice.order]
    yield from orders if len(orders) < 4 or not step.typed else (orders[0], orders[-1])
    if step.typed and not step.choices:
        yield step.typed.replace("{}", "Tern")
    for choice in [choice for choice in step.choices if not choice.order][:widest]:
        yield from crawl(view, (*path, choice.value), widest)


def verbs(view, texts):
    found = set()
    for text in texts:
        reading = read(view, [], text)
        assert (reading.refused, bool(reading.orders)) == ([], True), text
        found |= {LANGUAGE.type_of(order).verb.upper() for order in reading.orders}
    return found


def test_a_first_turn_by_tapping():
    view = view_of(start(2), "Azimar")
    city, corner = view.me.city, view.me.city[:-1] + "1"
    expand = tap(view, [], "Expand", corner, "5")
    assert expand.endswith(f"{corner}\nSHIRE {corner}: CONTROL YES")
    build = tap(view, [], "Build", "Granary", "All hands")
    assert build == f"SHIRE {city}: BUILD Granary Wood 300"
    reading = read(view, [], f"{expand}\n{build}")
    assert (len(reading.orders), reading.refused) == (3, [])
    assert not {"Cast", "Heroes", "Ships", "Research"} & {choice.label for choice in menu(view, [], ()).choices}


def test_the_menu_counts_what_the_draft_has_used():
    draft = typed(midgame(), "Ada", "SHIRE 1,5\nRECRUIT 70 HDMIL\nSHIRE 1,2\nMOVE 20 HDMIL 1,1")
    assert tap(VIEW, draft, "Recruit", "Hill Dwarves Spearmen").choices[-1].label == "10"
    marching = tap(VIEW, draft, "Move", "1,2", "Hill Dwarves Militia", "1,5")
    assert marching.choices[-1].label == "5"
    assert marching.typed == 'SHIRE 1,2: MOVE {} "Hill Dwarves Militia" 1,5'


def test_a_shire_that_is_attacked_can_be_taken_in_the_same_turn():
    draft = typed(midgame(), "Ada", "SHIRE 1,2\nATTACK 20 HDMIL 2,1")
    assert tap(VIEW, draft, "Shires", "2,1", "Take control") == "SHIRE 2,1: CONTROL YES"


def test_flyers_take_off_and_land_by_themselves():
    assert tap(VIEW, [], "Attack", "1,5", "Sprites, by air", "2,1", "6").endswith("Sprites 1,5 1,2 2,1 GROUND")


def test_the_first_way_down_each_branch_gives_legal_orders():
    tops = [choice.value for choice in menu(VIEW, [], ()).choices]
    assert len(tops) == 12
    assert len(verbs(VIEW, [text for top in tops for text in crawl(VIEW, (top,), widest=1)])) > 10


@pytest.mark.soak
def test_every_order_can_be_tapped_and_every_tap_is_legal():
    state = midgame()
    state.shires["1,4"].enslaved = True
    state.heroes[2].at = state.heroes[1].at
    state.wizards[1].allies, state.wizards[2].allies = [2], [1]
    state.bands.append(type(state.bands[0])(2, "1,2", {"MIL": 1}))
    view = view_of(state, "Ada")
    assert verbs(view, crawl(view)) == set(VERBS) - {"ADDRESS", "PASSWORD", "HALT"}


def test_the_preview_gives_costs_what_is_left_and_dangers():
    state = midgame()
    draft = typed(state, "Ada", "RECRUIT 10 HDSPE\nSHIRE 1,2\nMOVE 25 HDMIL 1,1\nMOVE 2 SCOUT 1,1")
    shown = preview(VIEW, draft)
    assert shown.remarks == ["100 gold, 100 wood", "out of sight", "out of sight"]
    assert shown.facts[0].value.startswith("9,000 → ")
    assert shown.warnings == ["You would no longer control 1,2."]
    state.wizards[1].stock = {}
    assert any("desert" in warning for warning in preview(view_of(state, "Ada"), []).warnings)


def test_the_preview_warns_that_a_tournament_gives_the_city_away():
    (warning,) = preview(VIEW, typed(midgame(), "Ada", "TOURNAMENT 1000")).warnings
    assert "where your city is" in warning
