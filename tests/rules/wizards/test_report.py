import io
import json
import re
import zipfile

from rules.core.ruleset import Outcome
from rules.wizards.events import Rated
from tests.rules.wizards.kit import RULES, play, read, start, view_of, write
from tests.rules.wizards.midgame import after, midgame, paper, told


def titles(text):
    return re.findall(r"^(.+)\n=+$", text, re.MULTILINE)


def section(text, title):
    return re.search(rf"^{title}\n=+\n(.*?)(?=\n\n[^\n]+\n=+$|\Z)", text, re.MULTILINE | re.DOTALL)[1]


def test_the_first_report_has_every_section_and_the_starting_figures():
    text = paper(Outcome(start(2), []), "Azimar")
    assert titles(text) == [
        "Settings", "Battles", "Errors", "Events", "Your wizard", "In the city, for this turn only", "Shires",
        "Spells", "Rankings", "Abbreviations", "Orders for turn 1",
    ]  # fmt: skip
    for figure in (
        "Military rating: 250",
        "Empire rating: 70",
        "Winter of Year 0, which gives way next turn to Spring of Year 1",
        "(60 can be recruited)",
        "morale 2.20",
        "Blacksmith (BKS): 800 gold, 200 wood, 200 stone",
        "[M:1 UT:O O:1 D:3 A:1 H:1 BP:F]",
    ):
        assert figure in text
    assert re.search(r"Gold +1500 +0 +0", text)


def test_the_settings_choose_the_sections():
    outcome = after(midgame(), Ada="ABBREVIATIONS no\nDESCRIPTION no\nHEROSUMMARY yes\nTEMPLATE no")
    (file,) = told(outcome, "Ada").files
    assert titles(file.content)[-3:] == ["Scouting", "Heroes", "Rankings"]
    assert "Artifacts: Magic Sword" in section(file.content, "Heroes")


def test_a_battle_is_told_to_both_sides_and_to_nobody_else():
    outcome = after(midgame(), Ada="SHIRE 1,2\nATTACK 24 HDMIL 2,1")
    for seat in "Ada", "Bo":
        assert "Ada (1): 24 Hill Dwarves Militia" in section(paper(outcome, seat), "Battles")
        assert any(
            "2,1" in line for part in told(outcome, seat).private if part.title == "Battles" for line in part.lines
        )
    assert "2,1" not in repr(told(outcome, "Cy")) + repr(told(outcome, None))


def test_an_order_that_fails_is_among_the_errors():
    outcome = after(midgame(), Ada="SHIRE 1,2\nMOVE 5 HDMIL 2,1")
    assert 'SHIRE 1,2: MOVE 5 "Hill Dwarves Militia" 2,1' in section(paper(outcome, "Ada"), "Errors")


def test_out_and_in_account_for_the_change_in_each_stock():
    state = midgame()
    text = paper(after(state, Ada="BUY 10 IRN\nRECRUIT 10 HDSPE\nBUILD GRA WOD 50"), "Ada")
    rows = re.findall(r"^  (\w+) +(\d+) +(\d+) +(\d+)$", text, re.MULTILINE)
    assert len(rows) == 7
    for name, now, spent, gained in rows:
        assert int(now) + int(spent) - int(gained) == state.wizards[1].stock.get(name.lower(), 0)


def test_info_is_answered_and_a_building_keeps_its_use_until_it_is_built():
    asked = "SHIRE 1,5\nINFO HDMIL UNIT\nINFO GRA BUILDING\nINFO TAV BUILDING\nINFO Hill Dwarves RACE\n"
    asked += "SHIRE 1,3\nINFO 1 HERO\nINFO MSW ARTIFACT\nSHIRE 1,4\nINFO 1 SHIP"
    text = paper(after(midgame(), Ada=asked), "Ada")
    for answer in "upkeep 2 gold, 1 food", "mercenaries come 15%", "Orla the Warrior", "offence +2", "carries 80":
        assert answer in section(text, "Information")
    assert "food +25%" not in text


def test_scouts_tell_of_the_shires_beside_them():
    scouting = section(paper(after(midgame()), "Ada"), "Scouting")
    assert re.search(r"At 2,1, \w+: an enemy's; \d+ units \(60% accurate\)", scouting)
    assert re.search(r"At 1,3, .* inside", scouting)


def test_the_template_and_the_whole_report_can_be_sent_back_unchanged():
    outcome = after(midgame(), Ada="TEMPLATE yes yes\n@HIRE 5 ORWOL\n@CAST SPR 1\nSHIRE 1,5\n@RECRUIT 2 HDMIL\nFEED 2")
    outcome.state.wizards[1].offers.mercenaries = {}
    template = paper(outcome, "Ada", "orders")
    assert '; @HIRE 5 "Orc Wolf Riders"\n; Not possible now' in template
    assert "Hero 1, Orla" in template
    for text in template, paper(outcome, "Ada"):
        reading = read(view_of(outcome.state, "Ada"), [], text)
        assert reading.refused == []
        assert [write(RULES, order) for order in reading.orders] == [
            '@CAST "Summon Sprites" 1',
            'SHIRE 1,5: @RECRUIT 2 "Hill Dwarves Militia"',
        ]


def test_compress_zips_a_report_only_above_its_size_and_clientinfo_adds_json():
    def files(size):
        outcome = after(midgame(), Ada=f"COMPRESS yes {size}\nCLIENTINFO yes")
        return {file.name: file.content for file in told(outcome, "Ada").files}

    plain, packed = files(4000), files(1)
    assert list(plain) == ["report-014.txt", "report-014.json", "orders-015.txt"]
    assert list(packed) == ["report-014.zip", "orders-015.txt"]
    archive = zipfile.ZipFile(io.BytesIO(packed["report-014.zip"]))
    assert archive.read("report-014.txt").decode() == plain["report-014.txt"].replace("4000 kB", "1 kB")
    data = json.loads(archive.read("report-014.json"))
    assert data["known"]["wizards"]["1"]["stock"]["gold"] > 0
    assert "stock" not in data["known"]["wizards"]["2"]
    assert data["events"]
    assert not any("to" in event for event in data["events"])


def test_the_public_hears_of_tournaments_the_season_and_the_rankings():
    public = told(after(midgame(), Bo="TOURNAMENT 2000"), None)
    tournament, ranks, season = (headline.text for headline in public.headlines)
    assert tournament == "Bo holds a tournament in the city at 3,5, for a purse of 2,000 gold."
    assert ranks.startswith("The greatest empires: Ada ")
    assert season == "Spring goes on."
    assert (public.private, public.files, public.log[-1].title) == ([], [], "Rankings")


def test_the_news_tells_how_the_ratings_moved_from_nothing_but_the_ratings():
    state = midgame()
    for wizard, rating in zip(state.wizards.values(), (900, 1100, 500), strict=True):
        wizard.ratings.empire = rating
    news = told(Outcome(state, [Rated({1: 1000, 2: 950, 3: 490})]), None).headlines
    assert [headline.text for headline in news[:4]] == [
        "Bo takes the lead from Ada.",
        "Ada has had a hard turn, and is down 10%.",
        "Bo grew fastest, by 16%.",
        "The greatest empires: Bo 1,100 (+150), Ada 900 (-100), Cy 500 (+10).",
    ]


def test_the_vanquished_get_one_last_report():
    state = midgame()
    next(band for band in state.bands if band.at == "3,5").units = {"MIL": 1}
    state.heroes[1].at, state.heroes[1].army = "3,1", {"SWORD": 80}
    outcome = after(state, Ada="ATTACK 1 HERO 3,5")
    assert "Bo is vanquished: Ada stormed" in told(outcome, None).headlines[0].text
    assert titles(paper(outcome, "Bo")) == ["Battles", "Errors", "Events", "Rankings"]
    later = told(play(outcome.state), "Bo")
    assert (later.files, later.log[-1].lines[-1]) == ([], "Vanquished in turn 14: Bo")
