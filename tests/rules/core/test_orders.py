"""The order language, on a tiny game of carts and towns."""

import pytest
from msgspec import Struct

from rules.core.errors import Refusal
from rules.core.names import Names
from rules.core.orders.declaration import OrderType, proclamation
from rules.core.orders.edits import Editing, Edits, edit_type
from rules.core.orders.language import Language
from rules.core.orders.plan import Plan
from rules.core.orders.slots import AMOUNT, COUNT, Slot, Value, Values, named

TOWNS = {"n": "North Ford", "s": "South Ford", "k": "Kell", "b": "Bran and Tor"}
MINE = ("n", "k", "b")
TOWN = named("town", lambda rules: Names(rules, "town"))


class Haul(Struct, frozen=True):
    carts: int
    start: str
    end: str
    via: str | None = None


class Wall(Struct, frozen=True):
    town: str


class Burn(Struct, frozen=True):
    town: str


class Say(Struct, frozen=True):
    text: str


def towns(plan, given):
    return Values("Which town?", map(Value, TOWNS))


def require_own(plan, order):
    if (town := getattr(order, "town", None) or order.start) not in MINE:
        raise Refusal(f"{TOWNS[town]} is not yours.")


LANGUAGE = Language(
    OrderType(
        Haul,
        "haul {carts} [carts|cart] from {start} to {end} [via {via}]",
        [
            Slot("start", TOWN, towns, about="Where from", option="from"),
            Slot("end", TOWN, towns, about="Where to", option="to"),
            Slot("carts", COUNT, lambda *_: Values("How many?", [Value(1)], True), lambda *_: 1, about="How many"),
            Slot("via", TOWN),
        ],
        verbs="carry",
        about="Send carts",
        check=require_own,
        command=True,
    ),
    OrderType(
        Wall,
        "build wall|walls [in] {town}",
        [Slot("town", TOWN, towns, infer=True, several=True)],
        other_forms=["fortify {town}"],
        about="Wall a town",
        check=require_own,
        replaces=lambda order: order,
    ),
    OrderType(Burn, "burn {town}", [Slot("town", TOWN, towns)], grave=True, check=require_own, replaces=type),
    proclamation(Say),
)


def plan():
    return Plan(LANGUAGE, TOWNS, None)


def read(text, draft=()):
    return LANGUAGE.read(plan(), draft, text)


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("haul 2 carts from North Ford to Kell", [Haul(2, "n", "k")]),
        ("Please carry two carts to Kell from north frod.", [Haul(2, "n", "k")]),
        ("from Kell, haul 3 -> South Ford via North Ford", [Haul(3, "k", "s", "n")]),
        ("hual from Kell into South Ford (for safety)", [Haul(1, "k", "s")]),
        ("build walls in Kell and North Ford", [Wall("k"), Wall("n")]),
        ("build a wall at Bran and Tor", [Wall("b")]),
        ("fortify Kell, then burn North Ford; say Hail, all", [Wall("k"), Burn("n"), Say("Hail, all")]),
        ("burn Kell\nburn North Ford", [Burn("n")]),
        ("fortify Kell\n\nNext turn:\nburn Kell", [Wall("k")]),
    ],
)
def test_declared_forms_are_read_as_people_type_them(text, orders):
    assert read(text).orders == orders


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("haul 2 from Kell to Atlantis", "There is no town called"),
        (
            "haul 2 from Kell",
            'missing. The order is written "haul NUMBER carts from TOWN to TOWN [via TOWN]"',
        ),
        ("haul 2 from Kell to North Ford gravy", '"gravy" is not understood'),
        ("haul 2 from Kell to", "Something is missing after"),
        ("haul 2 from South Ford to Kell", "South Ford is not yours."),
        ("brun Kell", 'Did you mean "burn"?'),
        ("dance a jig", "Begin with haul, build, burn or say."),
        ("burn Kell if Bo comes", "conditional"),
    ],
)
def test_a_refusal_names_the_word_at_fault(text, why):
    reading = read(text)
    assert reading.orders == []
    assert why in reading.refused[0].why


def test_a_slot_that_is_left_out_is_asked_about_among_its_legal_values():
    (refused,) = read("build a wall").refused
    assert refused.meanings == ("build wall in North Ford", "build wall in Kell", "build wall in Bran and Tor")


def test_a_mended_or_replaced_order_is_noted():
    notes = read("burn Kel", [Burn("n")]).notes
    assert notes == [
        'Read "burn Kel" as "burn Kell".',
        "“burn Kell” replaces “burn North Ford”.",
    ]


def test_every_tap_gives_canonical_text_that_reads_back():
    paths, texts = [()], []
    for path in paths:
        for choice in LANGUAGE.menu(plan(), [], path).choices:
            (texts if choice.order else paths).append(choice.order or (*path, choice.value))
    assert len(texts) == 3 * 4 + 3 + 3
    assert [LANGUAGE.write(TOWNS, order) for text in texts for order in read(text).orders] == texts
    assert LANGUAGE.menu(plan(), [], ("haul", "k", "s")).typed == "haul {} carts from Kell to South Ford"


def test_the_slash_command_and_the_manual_come_from_the_declaration():
    (command,) = LANGUAGE.shortcuts
    assert [(blank.key, blank.required) for blank in command.blanks] == [("from", True), ("to", True), ("carts", False)]
    assert read(command.text({"from": "Kell", "to": "North Ford", "carts": ""})).orders == [Haul(1, "k", "n")]
    offered = command.blanks[1].suggest(lambda path: LANGUAGE.menu(plan(), [], path), {"from": "Kell"}, "ford")
    assert [choice.label for choice in offered] == ["North Ford", "South Ford"]
    assert ["build wall in TOWN", "Wall a town"] in LANGUAGE.table(TOWNS).rows


def test_edits_are_declared_and_read_as_orders_are():
    def grain(editing, town, amount):
        editing.state[town] = amount.applied_to(editing.state.get(town, 0))

    edits = Edits(edit_type(grain, "grain [in] {town} [to] {amount}", Slot("town", TOWN), Slot("amount", AMOUNT)))
    edits.apply(Editing(TOWNS, state := {"k": 4}), "set grain in North Ford to 7; grain Kell += 3\n- grain Kell - 1.")
    assert state == {"n": 7, "k": 6}
    with pytest.raises(Refusal, match=r"is not a whole number.*Nothing was changed"):
        edits.apply(Editing(TOWNS, state), "grain Kell lots")


def test_menus_on_one_view_and_draft_share_their_dry_run():
    view, draft = object(), [Burn("n")]
    first = LANGUAGE.dry_run(Plan(LANGUAGE, TOWNS, view), draft)
    assert LANGUAGE.dry_run(Plan(LANGUAGE, TOWNS, view), list(draft)) is first
    assert LANGUAGE.dry_run(Plan(LANGUAGE, TOWNS, view), []).orders == []
    assert LANGUAGE.dry_run(Plan(LANGUAGE, TOWNS, object()), draft) is not first


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (" ; ", "Say what to change.\nEdits are written like this:\n• raze TOWN"),
        ("raze Kell; dance", '"dance": That is not an edit. Nothing was changed.\nEdits are'),
        ("raze Kell\n" * 101, "That is 101 changes, and the limit is 100. Nothing was changed."),
    ],
)
def test_a_bad_edit_is_refused_by_name(text, why):
    edits = Edits(edit_type(lambda editing, town: town, "raze {town}", Slot("town", TOWN)))
    with pytest.raises(Refusal) as refusal:
        edits.apply(Editing(TOWNS, {}), text)
    assert str(refusal.value).startswith(why)
