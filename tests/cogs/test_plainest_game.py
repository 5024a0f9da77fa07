"""A game with only what every game must have: no questions, costs, odds, trade or edits."""

import re

from tests.cogs.kit import labels_of, markdown_of, text_of
from tests.example.enrolment import enrol_glens


async def test_nothing_that_it_lacks_leaves_an_empty_line_or_heading(table, monkeypatch):
    enrol_glens(monkeypatch)
    await table.create(game="glens", rules=None)
    shown = [await table.slash(who, "game join", name=who.name) for who in (table.ada, table.bo)]
    assert labels_of(shown[0])[0] == "Change my name"
    shown.append(await table.board())
    await table.slash(table.gm, "game start")
    for command in "orders", "report", "rules", "game status":
        shown.append(await table.slash(table.ada, command))
    shown.append(log := await table.slash(table.ada, "report", log=True))
    assert "Nothing to report" in text_of(log)
    for each in *shown, *table.public():
        assert not re.search(r"(?m)^-# *$|^### .*\Z|\*\*\*\*", markdown_of(each)), markdown_of(each)
    assert "no odds" in text_of(await table.slash(table.ada, "odds", battle="1 v 1"))
    assert "no trading" in text_of(await table.slash(table.ada, "trade offer", to="Bo", give="Shee"))
    assert "cannot be edited" in text_of(await table.slash(table.gm, "gm edit", change="give Shee to Bo"))
