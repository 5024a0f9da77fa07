"""Every way in which people type an order, with its exact reading."""

import pytest

from tests.rules.warlocks.language.table import typed

RAISE = "raise army at East Heor"
KEEP = "build keep in Heor"
HOUND = "summon hellhound"
HOUNDS = "summon 2 hellhounds"
TWO = "move 2 armies from Heor to West Heor"
ALL = "move 2 armies, 1 hellhound from Heor to West Heor"
LAB = "build laboratory in Heor"
MYSTICISM = "research Mysticism I"

ONE_ORDER = {
    RAISE: [
        *("**Raise army**", "__raise__ *army*", "`raise army`", "||raise army||", "```text\nraise army\n```"),
        *("[b]raise army[/b]", "[color=#ff00ff]Raise army[/color]", "[quote]raise army[/quote]", "<b>raise army</b>"),
        *("1) raise army", "1. raise army", "(1) raise army", "1 - raise army", "a) raise army", "1️⃣ raise army"),
        *("- raise army", "• raise army", "> raise army", "- [x] raise army", "## raise army", "/raise army"),
        *("Orders:\nraise army", "Orders for turn 7: raise army", "Ada's orders, Spring Year 1\nraise army"),
        *("“raise army”", "raise\u00a0army", "ra\u200bise army", "\ufeffraise\tarmy", "ｒａｉｓｅ ａｒｍｙ"),
        *(
            "raise army (for later)",
            "raise army :)",
            "raise army 🔥",
            "raise army // just in time",
            "raise army, thanks",
        ),
        *("Ada raises an army", "<@123456789012345678> raise army", "Raise: yes\nPray: n/a\nSpells: -"),
        *("raise", "Raise an army at my tower.", "Recruit army", "+1 army", "new army pls", "raise troops"),
    ],
    "raise army at Lower Zeth": ["raise 1 army @ LZ", "raise army in the keep", "raise army (at LZ)", "Raise: LZ"],
    KEEP: [
        *("  BUILD   keep in HEOR!!", "bulid kepe in Hoer", "keep in H", "H keep", "Heor - keep", "H: keep"),
        *("build ~~temple~~ keep in H", "build [s]temple[/s] keep in H", "build t̶e̶m̶p̶l̶e̶ keep in H"),
        *("In Heor I’d like to build a keep please", "In Heor, build a keep", "Build - keep in H", "Heor:\n- keep"),
        *("build keep in Heor (H)", "build a keep in the province of Héor", "construct a keep for Heor"),
        *("build keep in H because Bo is coming", "build keep in H (to annoy Bo in Daos)", "**Buildings**\nKeep in H"),
    ],
    "build keep in East Heor": ["keep at my tower", "build keep in e. heor", "build keep in EHeor", "keep at home"],
    "build keep in North Ryn": ["build keep in N. Ryn", "build keep in northryn", "build keep in North-Ryn"],
    "build generator in Heor": ["gen in H", "mana generator in Heor", "gen. in H", "build manna gen in H"],
    LAB: ["labratory in H", "build a research lab in H", "build labs in H"],
    "build temple in Heor": ["build temp in H", "temple in central Heor"],
    "demolish vault in Heor": [
        "tear down the vault in H",
        "Demolish:\n\nvault in H",
        "raze vault",
        "Demolish\nvault, H",
    ],
    HOUND: ["[b]summon hellhound[/b]", "summon hell hound", "summon", "summon hellhound (4 mana)", "summon a hound"],
    HOUNDS: [
        *("hellhound x2", "two hellhounds", "2x hellhound", "summon hellhound (x2)", "Summon: Hellhound × 2"),
        *("summon 2", "summon 2hellhounds", "summon a pair of helhounds", "summon 2 hellhounds for 8 mana"),
    ],
    ALL: [
        *("H->WH", "H → WH", "H — WH", "H-WH", "H => WH", "H > WH", "WH <- H", "H ➡️ WH", "Heor to W. Heor"),
        *("Heor (2 armies, 1 hellhound) --> West Heor", "attack the army in WH", "attack the army in WH from H"),
        *("attack WH from H", "attack WH", "move to WH", "move all from H to WH", "Heor attacks West Heor"),
        *("attack WH with everything", "move 3 from H to WH", "move 2 armies and a hellhound from H to WH"),
    ],
    TWO: [
        *("march 2 armies from H into WH", "2 armies H->WH", "H -> WH (2 armies)", "H -> WH, 2 armies"),
        *("2 armies: H -> WH", "take 2 armies from H and attack WH", "use 2 armies to attack WH", "2 armies to WH"),
        *("2 armies in H attack WH", "move both armies from H to WH", "move armies from H to WH", "move 2 armies H WH"),
        *(
            "mvoe two armeis form H to WH",
            "From H, move 2 armies to WH",
            "move 2 armies from Heor (H) to West Heor (WH)",
        ),
        *("H -> WH:\n- 2 armies", "move 2 armies from H to WH (44% odds)", "3. 2 armies H->WH · 44% if all goes well"),
    ],
    "move 1 army from Heor to West Heor": ["move army from H to WH", "move an army from H to WH"],
    "move 1 army from East Heor to Upper Ryn": ["move my army from the tower to UR", "army in EH moves to UR"],
    "move 2 armies and Maya Silverhawke from Heor to West Heor": ["H -> WH with 2 armies and Maya"],
    "move 2 armies, 1 hellhound and Maya Silverhawke from Heor to West Heor": ["H -> WH with Maya"],
    "move Maya Silverhawke from Heor to East Heor": ["Maya -> EH", "Maya goes home", "send Silverhawke to my tower"],
    "disband 2 armies in Heor": ["disband all armies in H", "dismiss 2 armies"],
    "cast Kindle on West Heor": ["kindle WH", "cast kindel on WH", "cast Kindle at the army in WH - 4 mana"],
    "cast Quicken": ["quicken", "cast quicken on my tower"],
    "pray": ["• pray", "Grand Prayer", "pray to Mahnya", "cast the Great Flowering", "**Pray**"],
    "harvest Lower Zeth": ["harvest node", "harvest the mana node in Lower Zeth", "Harvest: LZ"],
    MYSTICISM: ["research mysticism", "res myst 1", "switch from attunement to mysticism", "**Research**\nMysticism"],
    "research Attunement II": ["Attunement II", "research attunement", "research attunement two", "keep researching"],
    "research Magic II": ["research fire magic", "research magic level 2", "study magic_2", "research firestorm"],
    "donate 5": ["donate five", "donate 5 mana to research", "put 5 mana into research", "donate 5 to Attunement"],
    "donate all": ["donate the rest", "donate all my mana", "dump remaining mana into research"],
    "hire Gideon Pike": ["hire Gideon", "yes hire gidoen", "hire the hero"],
    "convince Hester Crowe": ["recruit Hester"],
    "release Hester Crowe": ["free Hester", "release the prisoner"],
    "research Library": ["research Towercraft: Library", "Towercraft - library"],
    "dismiss Maya Silverhawke": ["fire Maya"],
    "say hello": ["say: hello", "Say hello", "**say hello**", "[b]say[/b] hello", "4. say hello", "proclaim hello"],
}

SEVERAL = [
    ("raise army, lab in H; research mysticism", [RAISE, LAB, MYSTICISM]),
    ("raise army build keep in H", [RAISE, KEEP]),
    ("1) raise army 2) build keep in H 3) pray", [RAISE, KEEP, "pray"]),
    ("[list][*]raise army[*]build keep in H[/list]", [RAISE, KEEP]),
    ("raise army\r\n\r\npray\rsummon hellhound\u2028keep in H", [RAISE, "pray", HOUND, KEEP]),
    ("raise army and hellhound", [RAISE, HOUND]),
    ("keep in H lab in NR", [KEEP, "build laboratory in North Ryn"]),
    ("Research project: Mysticism", [MYSTICISM]),
    ("build keep and lab in H", [KEEP, LAB]),
    ("Heor: build keep; build lab", [KEEP, LAB]),
    ("build keeps in H & NR", [KEEP, "build keep in North Ryn"]),
    ("demolish vault in H, temple in EH", ["demolish vault in Heor", "demolish temple in East Heor"]),
    ("H->WH EH->UR", [ALL, "move 1 army from East Heor to Upper Ryn"]),
    ("H->WH; hellhound x2", [ALL, HOUNDS]),
    ("2 armies from H to WH, rest to LH", [TWO, "move 1 hellhound from Heor to Lower Heor"]),
    ("take WH, then build a keep there", [ALL, "build keep in West Heor"]),
    ("cast kindle on WH, H->WH", ["cast Kindle on West Heor", ALL]),
    ("pray, kindle WH", ["pray", "cast Kindle on West Heor"]),
    ("donate 5, 2 armies H->WH", ["donate 5", TWO]),
    ("research mysticism and donate 5 mana to it", [MYSTICISM, "donate 5"]),
    ("raise army; say hello, all", [RAISE, "say hello, all"]),
    ('say "Hear me\nattack WH from H\nand tremble"\npray', ['say "Hear me attack WH from H and tremble"', "pray"]),
    ("~~raise army\nbuild keep in H~~\npray", ["pray"]),
    (
        "move 1 army from H and 1 army from EH to NR",
        ["move 1 army from Heor to North Ryn", "move 1 army from East Heor to North Ryn"],
    ),
]

SWIFT = "move 2 avians from West Daos to South Fenn to Lower Fenn"
BRIDGE = "cast Skybridge from Daos to South Fenn with 2 armies, 1 avian"
AIR = [
    ("avians WD -> SF -> LF", SWIFT),
    ("2 avians to LF", SWIFT),
    ("2 avains from WD to LF via SF", SWIFT),
    ("2 avians WD to SF then LF", SWIFT),
    (BRIDGE, BRIDGE),
    ("use skybridge to move 2 armies and an avian from D to SF", BRIDGE),
    ("skybridge WD -> SF", "cast Skybridge from West Daos to South Fenn with 2 avians"),
    ("pray on Ada's tower", "pray on East Heor"),
]


@pytest.mark.parametrize(("text", "order"), [(text, order) for order, texts in ONE_ORDER.items() for text in texts])
def test_one_order(text, order):
    orders, reading = typed(text)
    assert (orders, reading.refused) == ([order], [])


@pytest.mark.parametrize(("text", "expected"), SEVERAL)
def test_several_orders(text, expected):
    orders, reading = typed(text)
    assert (orders, reading.refused) == (expected, [])


@pytest.mark.parametrize(("text", "order"), AIR)
def test_long_marches_and_aimed_magic(text, order):
    orders, reading = typed(text, "Bo")
    assert (orders, reading.refused) == ([order], [])


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("labratory in H", LAB),
        ("move to WH", ALL),
        ("research mysticism", MYSTICISM),
        ("build ~~temple~~ keep in H", "temple"),
        ("raise army (for later)", "for later"),
        ("Orders:", "Orders:"),
        ("---", "line 1"),
        ("pass", "pass"),
        ("donate 3\ndonate 4", "donate 3"),
        ("say hi; build keep in H", "public"),
    ],
)
def test_nothing_happens_in_silence(text, told):
    assert any(told in note for note in typed(text)[1].notes)


def test_a_plain_order_needs_no_note():
    assert typed(f"{RAISE}\n{TWO}\nkeep in H")[1].notes == []
