import pytest
from hypothesis import strategies as st

from tests.fuzzing import examples
from tests.rules.romans.kit import GAME, opening, read, texts

VIEW = GAME.view(opening(), "Rome")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("army 1 F66 3", "army 1 F66 3"),
        ("ARMY1 f66 5", "army 1 F66 5"),
        ("Army #1: '66', aggressiveness 2", "army 1 66 2"),
        ("army 1 66, 2", "army 1 66 2"),
        ("- **army 1** F 66", "army 1 F66 3"),
        ("army 1 F 6", "army 1 F6 3"),
        ("army 1 6", "army 1 6 3"),
        ("army 1 6 4", "army 1 6 4"),
        ("army 1 →→↘ 4", "army 1 663 4"),
        ("army 1 force march 66", "army 1 F66 3"),
        ("move army 1 to capau 4", "army 1 63 4"),
        ("army 1 -> Capua", "army 1 63 3"),
        ("army 1 to 33,8", "army 1 63 3"),
        ("army 1 to 33, 8 2", "army 1 63 2"),
        ("army 1 to Capua, 2", "army 1 63 2"),
        ("army 1 Capua", "army 1 63 3"),
        ("army 2 attack Aquileia", "army 2 to Aquileia 3"),
        ("besiege Aquileia with army 2, all out", "army 2 to Aquileia 5"),
        ("army 1 to Capua, Probe", "army 1 63 2"),
        ("army 1 66 4 stubborn", "army 1 66 4"),
        ("army 2 F 2 probe", "army 2 F2 2"),
        ("army 1 to 33, 8 scout", "army 1 63 1"),
        ("army 1 scout", "army 1 hold 1"),
        ("army 1 capua board", "army 1 63B 3"),
        ("army 1 forced to Capua", "army 1 F63 3"),
        ("army 1 to Capua and board", "army 1 63B 3"),
        ("army 1 board 2", "army 1 B 2"),
        ("train army 2", "army 2 T 3"),
        ("army 2 r", "army 2 R 3"),
        ("army 2 hold 1", "army 2 hold 1"),
        ("navy a 33", "fleet A 33 3"),
        ("fleet A to Capua", "fleet A 36 3"),
        ("Buy 3 quinquiremes in rome.", "buy 3 quinqueremes at Rome"),
        ("split army 1: 20 inf and 2 horse", "split 20 infantry, 2 cavalry from army 1 as army 3"),
        ("at Rome buy twenty infantry", "buy 20 infantry at Rome"),
        ("disband my army 2 (too slow)", "disband army 2"),
        ("hold army 2 1", "army 2 hold 1"),
        ("army 1 →↘ (for safety)", "army 1 63 3"),
        ("army 1 to Capua, then board", "army 1 63B 3"),
        ("declare war on Macedon", "war on Macedonia"),
        ("hire an admiral for fleet a", "hire leader for fleet A"),
        ("say If you dare, why not?", "say If you dare, why not?"),
    ],
)
def test_an_order_is_read_however_it_is_typed(typed, meant):
    reading = read(typed)
    assert (texts(reading), reading.refused) == ([meant], [])


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("if Carthage lands, army 1 66", "conditional"),
        ("don't move army 1 66", "not what to leave undone"),
        ("army 1 66 (forced)", "might change the order"),
        ("army 1 6 6 6", "without spaces"),
        ("army 1", "Give it a path"),
        ("army 1 660", "not a path"),
        ("army 1 66 0", "from 1 (scout)"),
        ("army 1 to Atlantis", "no town called"),
        ("army 1 to 99,99", "off the map"),
        ("army 1 to Caralis", "no way to Caralis by land"),
        ("army 1 D to Capua", "not aboard"),
        ("army 1 board fleet B", "first fleet in the port"),
        ("army 1 north-east", "keypad digits"),
        ("buy infantry at Rome", "how many hundreds"),
        ("army 1 T66", "T and R stand alone"),
        ("fleet A F33", "are for armies"),
        ("fleet A to Babylon", "only at ports"),
        ("buy 2000 infantry at Rome", "counted in hundreds"),
        ("buy 5 infantry at Rhegium", "not one of your production cities"),
        ("buy 5 infantry", "Say where"),
        ("join army 2 to army 1", "in one space"),
        ("split 999 infantry from army 1", "cannot be split off"),
        ("war on Gauls", "always your enemies"),
        ("peace with Egypt", "already at peace"),
        ("hire leader for army 1", "Fabius already leads"),
        ("conquer the world", "not an order"),
    ],
)
def test_a_bad_line_gets_its_reason_and_spoils_no_other(typed, why):
    reading = read(f"{typed}\narmy 2 T")
    assert texts(reading) == ["army 2 T 3"]
    assert [(each.number, why in each.why) for each in reading.refused] == [(1, True)], reading.refused


def test_several_orders_may_share_a_line():
    assert texts(read("army 1 66 4, army 2 T; fleet A 3")) == ["army 1 66 4", "army 2 T 3", "fleet A 3 3"]
    assert texts(read("buy 9 foot and 2 horse in Capua")) == ["buy 9 infantry at Capua", "buy 2 cavalry at Capua"]


def test_a_later_order_replaces_an_earlier_one_only_if_it_is_legal():
    draft = read("army 1 66").orders
    assert texts(read("army 1 4", draft=draft)) == ["army 1 66 3"]
    replaced = read("army 1 8 3", draft=draft)
    assert texts(replaced) == ["army 1 8 3"]
    assert "replaces" in replaced.notes[0]


def test_a_path_is_echoed_as_far_as_it_is_allowed_and_drawn():
    reading = read("army 1 66366666666")
    assert "the next step would make 290 km, and it has 250" in reading.notes[0]
    preview = GAME.preview(VIEW, reading.orders)
    assert preview.remarks == ["→→↘→→★ 250 of 250 km, to 36,8 near Tarentum; standard"]
    assert preview.draw
    (land,) = GAME.scene(VIEW, [], draft=reading.orders).lands
    (route,) = land.routes
    left, top, width, height = land.window
    assert route.star
    assert route.cells == ((31, 7), (32, 7), (33, 7), (34, 8), (35, 8), (36, 8))
    assert width <= 24
    assert all(left <= x < left + width and top <= y < top + height for x, y in route.cells)


def test_the_preview_warns_of_a_fleet_too_small_and_of_a_battle():
    warnings = GAME.preview(VIEW, read("army 1 B\narmy 2 to Mediolanum 3\nfleet A 3").orders).warnings
    assert any("no fleet with that much" in warning for warning in warnings)
    state = opening()
    state.nations["rome"].units["2"].at = (29, 3)
    (warning,) = GAME.preview(GAME.view(state, "Rome"), read("army 2 44", state).orders).warnings
    assert "will fight the Gauls" in warning


PIECES = "army fleet 1 2 A to Capua F B D T 66 5 , ; buy split from as infantry at Rome join ٣ ² ß ( ) → say - \n"


@examples(
    st.sampled_from(["", "army 1 ", "fleet A ", "split "]),
    st.lists(st.sampled_from(PIECES.split(" ")), max_size=7),
    quick=30,
    long=200,
)
def test_whatever_is_accepted_reads_back_as_itself(start, pieces):
    orders = GAME.read(VIEW, [], start + " ".join(pieces)).orders
    again = GAME.read(VIEW, [], "\n".join(map(GAME.write, orders)))
    assert (again.orders, again.refused) == (orders, [])
