from bot.host.engine import emblems
from bot.host.engine.emblems import Legend, SeatStyle
from tests.cogs.kit import open_table, use_stand_in_pictures

LEGEND = Legend({"Ada": SeatStyle("#d13b2a", 0), "Ada*2": SeatStyle("#1f5fd0", 0)}, {"Hellhound": "hound"})
TEXT = "Ada*2 routs Ada’s Hellhounds, and Ada flees to Adana."


async def test_emblems_are_uploaded_once_and_stand_before_first_mentions(tmp_path, monkeypatch, logged_errors):
    use_stand_in_pictures(monkeypatch)
    monkeypatch.setattr(emblems, "known", lambda: (["hound"], ["star"]))
    async with open_table(tmp_path) as table:
        made = {each.name: f"<:{each.name}:{each.id}>\u00a0" for each in table.env.backend.application_emojis.values()}
        await table.restart()
        assert len(table.env.backend.application_emojis) == len(made)
        wanted = "{star_blue}Ada\\*2 routs {star_red}Ada’s {hound}Hellhounds, and Ada flees to Adana."
        assert table.bot.emblems.adorn(TEXT, LEGEND) == wanted.format(**made)


async def test_plain_emojis_stand_in_when_discord_refuses(table, monkeypatch):
    monkeypatch.setattr(emblems, "known", lambda: (["hound"], ["star"]))
    table.env.inject_error("POST", "/applications/*/emojis", status=400, code=30008)
    await table.restart()
    assert not table.env.backend.application_emojis
    assert table.bot.emblems.adorn(TEXT, LEGEND).startswith("🔵\u00a0Ada\\*2 routs 🔴\u00a0Ada’s 🐕\u00a0Hellhounds")
