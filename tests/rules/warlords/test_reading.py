import pytest

from rules.core.draft import TOO_MANY
from rules.warlords.language import empty_plan
from rules.warlords.language.reader import Reader
from rules.warlords.orders import Attack, Produce, Search
from rules.warlords.view import View
from tests.rules.warlords.kit import illuria, read, small_rules, state_of, write

POSITION = """
cities: {loremark: {owner: Ada}}
items: {"4,3": [icesword]}
players:
  Ada:
    empire: elvallie
    gold: 500
    offer: {name: Brida, city: elvallie, price: 200}
    stacks:
      1: {at: "4,3", armies: [{kind: hero, name: Aldric, items: [firesword]}, 2 elven_archers, light_infantry]}
      2: {at: loremark, armies: [cavalry]}
      3: {at: "17,2", armies: [giants]}
      4: {at: "8,9", armies: [navy]}
  Bo: {empire: sirians}
"""


def reading(text, seat="Ada"):
    found = read(View(small_rules(), state_of(POSITION), seat), [], text)
    return [write(small_rules(), order) for order in found.orders], found


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Move stack 1 to loremark.", "move 1 to Loremark"),
        ("1 -> Lormark", "move 1 to Loremark"),
        ("**march #1 to (6, 3)**", "move 1 to 6,3"),
        ("Aldric moves to 6 3", "move 1 to 6,3"),
        ("send 1 and 2 to my capital", "move 1 to Elvallie; move 2 to Elvallie"),
        ("move from Loremark to Troy", "move 2 to Troy"),
        ("move two archers, aldric from 1 to Khamar", "move 2 Elven Archers and Aldric from 1 to Khamar"),
        ("split off the infantry from 1", "split 1 Light Infantry from 1"),
        ("attack troy", "attack Troy with 3"),
        ("take Troy with 3", "attack Troy with 3"),
        ("produce pegasi in all", "produce Pegasi in Elvallie; produce Pegasi in Loremark"),
        (
            "stop Loremark; make archers in idle cities",
            "stop production in Loremark; produce Elven Archers in Elvallie",
        ),
        ("3 attacks Troy, then produce cavalry in Troy", "attack Troy with 3; produce Cavalry in Troy"),
        ("atack Khamar with my hero", "attack Khamar with 1"),
        ("search the barrow with Aldric", "search Old Barrow with 1"),
        ("search Hermitage with 1 for the ring", "search Hermitage with 1 about Ring of Power"),
        ("merge 1 and 2", "join 1 to 2"),
        ("board 4 with 2", "join 2 to 4"),
        ("move 2 to stack 1", "join 2 to 1"),
        ("produce archers in Elvallie for Loremark", "produce Elven Archers in Elvallie for Loremark"),
        ("build infantry at Loremark", "produce Heavy Infantry in Loremark"),
        ("make pegasi in Elvallie and Loremark", "produce Pegasi in Elvallie; produce Pegasi in Loremark"),
        ("fortify Loremark and stop Elvallie", "build walls in Loremark; stop production in Elvallie"),
        ("stop 2", "halt 2"),
        ("name Aldric as अर्जुन; park अर्जुन", "name Aldric as अर्जुन; park 1"),
        ("pick up the icesword; drop Firesword", "take Icesword with Aldric; drop Firesword with Aldric"),
        ("hire Brida\nrename Brida to Zoë d'Arc", "hire hero; name Brida as Zoë d'Arc"),
        ("Turn 1 orders:\n1. wait 1\n2) park all // safe\n- done", "wait 1; park 2; park 3; park 4; end turn"),
        ("say If you come, we fight, or not?", "say If you come, we fight, or not?"),
    ],
)
def test_orders_as_people_type_them(typed, meant):
    texts, found = reading(typed)
    assert (found.refused, "; ".join(texts)) == ([], meant)
    assert reading("\n".join(texts))[0] == texts


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("if Bo comes, attack Troy with 3", "conditional"),
        ("don't attack Troy with 3", "not what to leave undone"),
        ("attack Troy with 3?", "question"),
        ("attack Troy with 3 for Gravy", '"Gravy" is not understood'),
        ("move 1 to Troy next turn", "this turn only"),
        ("move 9 to Troy", "no stack 9"),
        ("move 1", "The place is missing"),
        ("move 3 archers from 1 to Troy", "cannot spare"),
        ("move dragons to Khamar", "No stack of yours has them"),
        ("disband archers", "Say what"),
        ("search temple with 1", "Dawn Temple or Dusk Temple"),
        ("raze Lormark", "must be exact"),
        ("disbnad 2", "not an order"),
        ("disband", "Say what"),
        ("produce 3 archers in Elvallie", "one army at a time"),
        ("name Aldric as Cavalry", "already means something"),
        ("name Aldric as @everyone", "letters"),
        ("produce cavalry in all", "None of your idle cities"),
        ("you surrender", "not understood"),
        ("accept", "accept surrender"),
        ("attack Troy with 3 (giants)", "cannot spare"),
        ("the end", "not an order"),
        ("produce archers in Elvallie for", "missing after"),
        ("end the war", "end turn"),
    ],
)
def test_what_is_not_a_plain_legal_order_is_refused_with_its_reason(typed, why):
    texts, found = reading(typed)
    assert texts == []
    assert why in found.refused[0].why


@pytest.mark.parametrize("name", ["May", "No", "Summer", "Since", "Game Over", "Roger the Bold"])
def test_a_hero_may_be_named_with_ordinary_words(name):
    orders = [f"name Aldric as {name}", f"take Icesword with {name}", f"move {name} from 1 to Khamar"]
    assert reading("\n".join([*orders, f"move {name} to Loremark"]))[0] == [*orders, "move 5 to Loremark"]


def test_a_remark_is_passed_over_and_next_turns_orders_are_held_back():
    texts, found = reading("park 1 (for safety)\nNext turn:\nattack Troy with 3")
    assert texts == ["park 1"]
    assert any("meant for another turn" in note for note in found.notes)


def test_the_marches_of_one_text_have_a_limit(monkeypatch):
    monkeypatch.setattr("rules.warlords.language.reader.MOST_MARCHES", 20)
    texts, found = reading("move 2 to Khamar\n" * 21 + "park 1")
    assert texts[-1] == "park 1"
    assert (found.refused[-1].number, found.refused[-1].why) == (21, TOO_MANY)


def test_production_in_all_my_cities_changes_the_busy_ones_too():
    busy = "produce archers in Elvallie\nproduce pegasi in Loremark for Elvallie\n"
    assert reading(busy + "produce pegasi in all my cities")[0][2:] == ["produce Pegasi in Elvallie"]
    assert "all my cities" in reading(busy + "produce pegasi in all")[1].refused[0].why


def test_a_slip_or_a_guess_is_told():
    assert reading("attack Troi")[1].notes == ['Read "attack Troi" as "attack Troy with 3".']


def test_nobody_gives_orders_out_of_turn():
    assert "Ada's turn" in reading("end turn", "Bo")[1].refused[0].why


def test_a_batch_has_a_limit():
    texts, found = reading("park 1, 2, 3 and 4\n" * 251)
    assert len(texts) == 1000
    assert "1,000 orders" in found.refused[0].why


def test_every_name_in_illuria_reads_back():
    rules = illuria()
    view = View(rules, state_of("players: {Ada: {empire: elvallie}, Bo: {empire: sirians}}", rules), "Ada")
    orders = [Attack(1, place) for place in rules.geography.squares] + [Search(1, site) for site in rules.map.sites]
    orders += [Produce(key, kind, key) for key, town in rules.cities.items() for kind in town.armies]
    for order in orders:
        reader, text = Reader(empty_plan(view), ""), write(rules, order)
        assert reader.meanings(text, reader.tokens(text), reader.plan).options == [order]
