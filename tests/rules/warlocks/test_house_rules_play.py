"""Whatever house rules are accepted can be played: seeded rules at the edges of what is allowed, through every door."""

import random

import msgspec
import pytest

from bot.host.engine.rulebooks import load_ruleset
from rules.core.dice import Whim
from rules.core.errors import Refusal
from tests.rules.warlocks.kit import random_game

EFFECTS = {
    "near": [
        {"kind": "bind"},
        {"kind": "strike", "count": 100, "chance": 100},
        {"kind": "strike", "chance": 0},
        {"kind": "raze", "improvement": "generator"},
    ],
    "own": [
        {"kind": "relocate", "count": 100},
        {"kind": "spawn", "what": "node", "count": 3},
        {"kind": "spawn", "what": "army", "count": 9, "usual_rules": True},
        {"kind": "bind"},
    ],
    "none": [{"kind": "ritual", "turns": 9, "sites": 1}, {"kind": "spawn", "what": "node"}],
}
STATS = ["attack", "rolls", "move", "builds", "raises", "income", "mana_limit", "army_limit", "temples", "spell_range"]


def modifier(luck):
    stat = luck.choice(STATS)
    whose = luck.choice(["own", "enemies"]) if stat in STATS[:3] else "own"
    return {"kind": "modify", "stat": stat, "amount": luck.choice([-6, 0, 1, 6]), "whose": whose}


def magic(luck):
    target = luck.choice(list(EFFECTS))
    effects = [*EFFECTS[target], {"kind": "ward"}, {"kind": "gain", "mana": 9, "research": 9}, modifier(luck)]
    return {"target": target, "range": luck.choice([0, 100]), "effects": luck.sample(effects, luck.randint(1, 3))}


def land(luck):
    cells = [(0, 0), (1, 0), (2, 0)]
    for _ in range(luck.choice([0, 3, 25])):
        (q, r), (right, down) = luck.choice(cells), luck.choice([(1, 0), (0, 1), (-1, 1), (0, -1)])
        cells.append((q + right, r + down))
    return {"provinces": {f"P{n}": {"name": f"Plot {n}", "at": at} for n, at in enumerate(dict.fromkeys(cells))}}


def house_rules(luck):
    default = load_ruleset("warlocks").rules

    def without(table, kept=0):
        return dict.fromkeys(list(getattr(default, table))[kept:])

    def edges(part, high):
        return {key: luck.choice([0, high]) for key in part.__struct_fields__ if luck.random() < 0.5}

    menu = [
        {"map": land(luck)},
        {"chances": edges(default.chances, 100)},
        {"chances": {"hero": 100, "unknown": 100}, "heroes": {"names": ["Solo"], "most_traits": 10, "patience": 1}},
        {"base": edges(default.base, 20)},
        {"start": {"mana": luck.choice([0, 500]), "nodes": luck.choice([0, 100]), "armies": luck.choice([0, 20])}},
        {"slots": luck.choice([0, 10]), "harvest": 0, "prayer_cost": 0, "kept_on_switch": 0},
        {"combat": {"die": luck.choice([2, 100])}, "unknowns": {"bonus": 0, "bounty_die": 1}},
        {"victory": {"provinces": luck.choice([None, 3])}, "turn_limit": luck.choice([None, 1])},
        {
            "army": {
                "name": "Pikeman",
                "plural": "Pikemen",
                "move": luck.choice([0, 6]),
                "attack": luck.choice([-20, 20]),
            }
        },
        {"units": {"wisp": {"upkeep": 0, "move": luck.choice([0, 6]), "antithesis": "wisp"}}},
        {"units": without("units")},
        {"schools": without("schools", 1), "deities": without("deities")},
        {"topics": without("topics"), "spells": without("spells")},
        {"improvements": without("improvements", 1), "traits": without("traits", 1), "spells": without("spells", 7)},
        {"spells": {name: magic(luck) for name in ("alpha", "omega", "gamma")}},
        {"spells": {name: magic(luck) for name in ("alpha", "omega", "gamma")}},
        {"deities": {"zed": {"passives": [modifier(luck)], "prayer": luck.choice([None, magic(luck)])}}},
        {"topics": {"roads": {"cost": 1, "effects": [modifier(luck)]}}, "schools": {"void": {}}},
    ]
    return {key: value for change in luck.sample(menu, 5) for key, value in change.items()}


def play(seed):
    luck = random.Random(seed)
    while True:
        try:
            ruleset = load_ruleset("warlocks", overrides=house_rules(luck))
            break
        except Refusal:
            continue
    rules = ruleset.rules
    assert msgspec.json.decode(msgspec.json.encode(rules), type=ruleset.rules_type) == rules
    assert ruleset.topics()
    assert ruleset.form([])
    assert ruleset.signup_scene([]).alt
    for played in random_game(seed, seats=min(3, ruleset.seats[-1]), turns=6, rules=rules):
        public = ruleset.view(played.after, None)
        assert ruleset.report(public, played.events).title
        assert ruleset.scene(public, played.events).alt
        assert ruleset.read_scenario(ruleset.position(played.after), None, None).state == played.after
        for seat, orders in list(played.orders.items())[:1]:
            view = ruleset.view(played.before, seat, played.trades)
            reading = ruleset.read(view, [], "\n".join(map(ruleset.write, orders)))
            assert (reading.refused, reading.orders) == ([], list(orders))
            assert len(ruleset.preview(view, orders).remarks) == len(orders)
            for choice in ruleset.menu(view, [], []).choices:
                assert choice.order or ruleset.menu(view, [], [choice.value]).prompt
            thought = ruleset.computer(view, "hard", Whim(seed))
            assert set(ruleset.check(view, thought).orders) <= set(thought)
            assert ruleset.edit_examples(view)


@pytest.mark.parametrize("seed", range(4))
def test_accepted_rules_can_be_played(seed):
    play(seed)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(4, 200))
def test_many_more_accepted_rules_can_be_played(seed):
    play(seed)
