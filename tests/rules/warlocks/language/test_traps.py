"""A wrong reading is worse than a refusal."""

import pytest

from tests.rules.warlocks.language.table import typed

TRAPS = {
    "conditional": [
        *("if Bo attacks, build a keep", "raise army; build keep in H unless Bo attacks", "raise army (if possible)"),
        *("If Bo attacks:\n- build keep in H\n- raise army", "if Bo attacks\n  raise army", "if Bo attacks,\npray"),
        *("when WH falls\nthen raise army", "if Bo attacks, say hello"),
    ],
    "leave undone": [
        "don't build keep in H",
        "do NOT attack WH",
        "no keep in H",
        "❌ raise army",
        "Pray: no",
        "raise army (skip)",
    ],
    "question": ["build keep in H?", "should I build a keep in H", "do I raise army"],
    "choice open": ["build keep in H or NR", "maybe raise army"],
    "this turn only": ["build keep in H, next turn", "Next turn:\nBuilds:\nkeep in H\n\npray", "raise army (later)"],
    "Undo": ["cancel build keep in H", "build keep in H, just kidding"],
    "take one back": [
        "unbuild keep in H",
        "unsummon hellhound",
        "desummon hellhound",
        "unhire Gideon",
        "undonate 5",
        "undismiss Maya",
        "unraise army",
    ],
    "with numbers": ["move all but one from H to WH", "H -> WH (leave 1 behind)", "move half from H to WH"],
    "stay where they are": ["H -> WH, keep 1 army in H", "H -> WH; hellhound stays", "H -> WH (keep 1 home)"],
    "aside": ["attack WH (Maya comes along)", "attack WH # just the hellhound", "raise army (near the LZ front)"],
    "might change the order": ["build temple in Heor (East)", "keep in (E) Heor", "keep in Heor // east one"],
    "Work it in": ["research mysticism (II)", "research attunement (I)", "move 1 army from EH to Heor (Lower)"],
    "order before it": ["attack WH from H. Only the armies.", "build keep in H... actually NR", "H->WH; with 1 army"],
    "line of its own": ["H -> WH, hellhound x2", "build 3 keeps in H and NR"],
    "one place": ["move 2 armies from H to WH and LH"],
    "no province called": ["build keep in East Daos", "build keep in E Daos", "attack South Heor from H"],
    "not understood": [
        *(
            "donate -5",
            "-1 hellhound",
            "donate 1.5",
            "donate 5%",
            "keep/temple in H",
            "H <-> WH",
            "I built a keep in H",
        ),
        *("Bo will attack WH", "hide Maya", "move 1st army from H to WH", "attack Heor West"),
        *("I say build a keep in H", "move some armies, say 2, to WH", "attack WH from H, carefully"),
    ],
    "no place in this order": [
        "move 2-3 armies from H to WH",
        "build keep in H, to WH",
        "raze army",
        "pray 3",
        "Pray - none",
        "H (NR) -> WH",
    ],
    "own land": ["attack the tower", "attack H from EH"],
    "only 1 Army": ["raise 2 armies"],
    "how many": ["summon hellhounds", "move to armies from H to WH", "move for armies from H to WH"],
    "not the pieces in it": ["attack 2 armies in WH"],
    "1 or more": ["move 0 armies from H to WH", "summon 0 hellhounds"],
    "one project": ["research mysticism then warcraft"],
    "your own deity": ["pray to Vutar"],
    "your project": ["donate 5 to Mysticism"],
    "costs 4 Mana": ["summon hellhound for 3 mana"],
    "/trade": ["give Bo 5 mana", "trade NR for 3 mana"],
    "never ends": ["build ~~keep in H"],
    "Morv is not yours": ["M vault"],
    "in full which pieces": ["A H-WH", "move a from H to WH"],
    "as the map does": ["army in EH goes north"],
    "demolish the old one": ["replace the vault in H with a lab"],
    "No research of yours": ["research flood", "research quicken"],
    "second thing": ["research mysticism library"],
    'mean "research Library"': ["build a library in my tower"],
    "Choose Mana Generator": ["build castle in H"],
}


@pytest.mark.parametrize(("text", "why"), [(text, why) for why, texts in TRAPS.items() for text in texts])
def test_refused_whole(text, why):
    orders, reading = typed(text)
    assert orders == []
    assert reading.refused
    assert all(why in refused.why for refused in reading.refused)


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        (
            "move to NR",
            ["move 1 army from East Heor to North Ryn", "move 2 armies, 1 hellhound from Heor to North Ryn"],
        ),
        ("build keep", ["build keep in East Heor", "build keep in Heor", "build keep in North Ryn"]),
        ("move my army from H to WH", ["move 1 army from Heor to West Heor", "move 2 armies from Heor to West Heor"]),
        ("move army 2 from H to WH", ["move 1 army from Heor to West Heor", "move 2 armies from Heor to West Heor"]),
        ("kindle Wast Heor", ["cast Kindle on East Heor", "cast Kindle on West Heor"]),
        ("Gideon", ["decline Gideon Pike", "hire Gideon Pike"]),
        ("summon hellhound (4)", ["summon hellhound"]),
        ("remove 1 army from H", ["disband 1 army in Heor"]),
        ("LZ: 1 army", ["raise army at Lower Zeth"]),
        ("Magic", ["research Magic II"]),
        ("hell", ["summon hellhound"]),
        ("harness LZ", ["harvest Lower Zeth"]),
        ("obstruct keep in H", ["build keep in Heor"]),
        ("harvest", ["harvest Lower Zeth"]),
    ],
)
def test_asked_about(text, meanings):
    orders, reading = typed(text)
    assert (orders, [sorted(refused.meanings) for refused in reading.refused]) == ([], [meanings])
    assert [typed(meaning)[0] for meaning in meanings] == [[meaning] for meaning in meanings]


@pytest.mark.parametrize(
    ("text", "kept", "refused"),
    [
        ("raise army\nbuild blorp in H\npray", ["raise army at East Heor", "pray"], [(2, "build blorp in H")]),
        ("pray, build blorp in H", ["pray"], [(1, "build blorp in H")]),
        ("if Bo attacks build a keep\npray", ["pray"], [(1, "if Bo attacks build a keep")]),
        ("If so:\nraise army\n\npray", ["pray"], [(1, "If so:"), (2, "raise army")]),
        ("Turn 1:\npray\nTurn 2:\nraise army", ["pray"], []),
        ("~~raise army\npray", ["pray"], [(1, "~~raise army")]),
        ("summon hellhound and send to H", ["summon hellhound"], [(1, "send to H")]),
        ("raise army and move it to H", ["raise army at East Heor"], [(1, "move it to H")]),
        ("demolish vault in H, keep in H", ["demolish vault in Heor"], [(1, "keep in H")]),
    ],
)
def test_one_bad_order_spoils_no_other(text, kept, refused):
    orders, reading = typed(text)
    assert (orders, [(each.number, each.line) for each in reading.refused]) == (kept, refused)
