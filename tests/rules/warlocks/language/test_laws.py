"""Laws of reading, over seeded random positions and random text."""

import random

import msgspec
import pytest

from rules.warlocks import orders as o
from rules.warlocks import stats
from rules.warlocks.effects import Relocate, Ritual
from rules.warlocks.language import dry_run
from rules.warlocks.state import Hero, Province, State, Warlock
from rules.warlocks.view import View
from tests.rules.warlocks.kit import check, default_rules, read, write
from tests.rules.warlocks.language.table import view_of
from tests.rules.warlocks.language.test_habits import ONE_ORDER
from tests.rules.warlocks.language.test_traps import TRAPS

AWKWARD = [
    "Москва",
    "Нижний Новгород",
    "北京",
    "東京",
    "नई दिल्ली",
    "Αθήνα",
    "القاهرة",
    "İzmir",
    "Zürich",
    "St. Ives",
    "Stoke-on-Trent",
    "No Man's Land",
    "Salt and Pepper",
    "Isle of If",
    "Tower Hill",
    "The Keep",
    "Temple",
    "March",
    "Area 51",
    "Hell (Lower)",
    "Why Not?",
    "Wells, Old",
    "Road to Ruin",
    "Fire",
    "Army",
    "Half Moon Bay",
    "Kindle",
    "Newcastle",
    "New Castle",
    "Saint-Étienne",
    "Winter",
    "May",
    "Seven",
    "Straße",
    "To",
    "No",
]


def awkward_rules():
    """A GM's own names for the provinces, Units, spells and improvements, and a ritual with sites."""
    codes = list(default_rules().map.provinces)
    return default_rules(
        map={"provinces": {code: {"name": name} for code, name in zip(codes, AWKWARD, strict=False)}},
        army={"name": "Man-at-Arms", "plural": "Men-at-Arms"},
        units={
            "hellhound": {"name": "Волк", "plural": "Волки"},
            "golem": {"name": "Sheep", "plural": "Sheep"},
            "selkie": {"name": "Levy", "plural": "Levies"},
            "avian": {"name": "If"},
            "thunderwyrm": {"name": "Hold"},
        },
        topics={"library": {"name": "Then"}},
        improvements={"vault": {"name": "Hall of Echoes"}, "temple": {"name": "神社"}},
        spells={
            "kindle": {"name": "Stop Time"},
            "flood": {"name": "Fire & Ice"},
            "bolt": {"name": "Raise Dead"},
            "second_sun": {"cost": 20, "effects": [{"kind": "ritual", "turns": 4, "sites": 2}]},
        },
    )


def random_view(rules, luck):
    tower = luck.choice(list(rules.map.provinces)[: len(AWKWARD)])
    knows = [f"magic_{level}" for level in range(1, luck.randint(2, 4))]
    school, deity = luck.choice(list(rules.schools)), luck.choice(list(rules.deities))
    state = State(
        warlocks={"Ada": Warlock(tower, school, deity, mana=90, knows=knows)},
        provinces={code: Province() for code in sorted(rules.map.provinces)},
    )
    land = list(rules.map.distances(tower))[:9]
    for code in land:
        pieces = {kind: luck.randint(1, 4) for kind in luck.sample(list(rules.pieces), 2)}
        state.provinces[code] = Province("Ada", pieces, luck.sample(list(rules.improvements), 2), luck.random() < 0.2)
    serving, other, offered = luck.sample(rules.heroes.names, 3)
    state.heroes = {name: Hero(luck.choice(land), "Ada", ["general"]) for name in (serving, other)}
    state.heroes[offered] = Hero(tower, None, ["scholar"])
    return View(rules, state, "Ada")


def random_order(view, luck):
    rules, state = view.rules, view.state
    land = state.owned("Ada")
    at = luck.choice(land)
    there = state.provinces[at].pieces
    force = o.force({kind: luck.randint(0, min(count, 2)) for kind, count in there.items()})
    path = [at, step := luck.choice(rules.borders(at)), luck.choice(rules.borders(step))][: luck.choice([2, 2, 3])]
    heroes = tuple(sorted(name for name, hero in state.heroes.items() if hero.at == at and luck.random() < 0.7))
    key = luck.choice(stats.known_spells(rules, state.warlocks["Ada"]))
    spell = rules.spells[key]
    cast = o.Cast(key, None if spell.target == "none" else luck.choice(path))
    if spell.effect(Relocate):
        cast = o.Cast(key, at, luck.choice(land), force)
    elif (ritual := spell.effect(Ritual)) and ritual.sites:
        cast = o.Cast(key, sites=tuple(sorted(luck.sample(land, ritual.sites))))
    built = luck.choice(list(rules.improvements))
    return luck.choice(
        [
            *(o.Move(tuple(path), force, heroes), o.Move(tuple(path), force), cast, cast),
            *(o.Raise(at), o.Summon(luck.choice(list(rules.units)), luck.randint(1, 3)), o.Harvest(at)),
            *(o.Disband(at, luck.choice(list(there)), luck.randint(1, 2)), o.Pray(luck.choice([None, at]))),
            *(o.Build(built, step), o.Demolish(built, at), o.Research(luck.choice(list(rules.topics)))),
            *(o.Donate(luck.choice([None, 1, 12])), o.Say("If so, 2 armies to Heor?")),
            o.Answer(luck.choice(["hire", "decline", "dismiss", "retain"]), luck.choice(list(state.heroes))),
        ]
    )


def canonical_text_reads_back(rules, seeds):
    kinds = set()
    for seed in seeds:
        luck = random.Random(seed)
        view = random_view(rules, luck)
        plan = dry_run(view, [])
        for order in (random_order(view, luck) for _ in range(40)):
            plan = plan if plan.why_not(order) else plan.plus(order)
        draft = list(plan.orders)
        luck.shuffle(draft)
        text = "\n".join(f"{f'{n}. ' * (seed % 2)}{write(rules, order)}" for n, order in enumerate(draft, 1))
        reading = read(view, [], text)
        assert (reading.refused, reading.orders) == ([], draft), seed
        kinds |= set(map(type, draft))
    assert kinds == set(o.Order.__args__) - {o.Betray, o.Swear}  # test_pacts and test_fealty have those


@pytest.mark.parametrize("rules", [default_rules, awkward_rules])
def test_canonical_text_reads_back(rules):
    canonical_text_reads_back(rules(), range(12))


@pytest.mark.soak
@pytest.mark.parametrize("rules", [default_rules, awkward_rules])
def test_canonical_text_reads_back_at_length(rules):
    canonical_text_reads_back(rules(), range(12, 400))


def any_text_is_answered(seeds):
    lines = [line for table in (ONE_ORDER, TRAPS) for texts in table.values() for line in texts]
    marks = "()[]{}<>~*_|\"':;,.-#/\\\n\x00\u202e\ud800\u0301²½٣ﷺ💥"
    for seed in seeds:
        luck = random.Random(seed)
        words = " ".join(luck.sample(lines, 3)).split(" ")
        words = [word for word in words if luck.random() < 0.6] + luck.choices(marks, k=luck.randint(0, 2))
        for _ in range(luck.randint(0, 3)):
            words.insert(luck.randint(0, len(words)), words.pop() if words else "")
        text = luck.choice([" ", " ", " ", "", ", "]).join(words)
        view = view_of(luck.choice(["Ada", "Bo"]))
        reading = read(view, [], text)
        assert reading.orders or reading.refused or reading.notes or not text.strip(), text
        assert check(view, reading.orders).orders == reading.orders, text
        assert msgspec.json.encode(reading), text


def test_any_text_is_answered_and_leaves_a_legal_draft():
    any_text_is_answered(range(60))


@pytest.mark.soak
def test_any_text_is_answered_at_length():
    any_text_is_answered(range(60, 5000))
