from tests.cogs.kit import labels_of


def shown(answer):
    return answer.response.attachments[0].description


async def test_a_player_gets_their_own_land_with_the_whole_map_one_tap_or_word_away(table):
    await table.start()
    own = await table.slash(table.ada, "map")
    assert shown(own).startswith("Map of Ada") and labels_of(own.response) == ["Whole map"]
    whole = await table.click(table.ada, own.response, "Whole map")
    assert shown(whole).startswith("Map of Magica") and labels_of(whole.response) == ["My land"]
    assert shown(await table.click(table.ada, whole.response, "My land")).startswith("Map of Ada")
    assert shown(await table.slash(table.ada, "map", place="all")).startswith("Map of Magica")
    assert shown(await table.slash(table.cy, "map")).startswith("Map of Magica")
    offered = await table.ada.autocomplete(table.channel, "map", "place", "")
    assert [each["value"] for each in offered[:2]] == ["Whole map", "My Tower"]
