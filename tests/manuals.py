"""Writes each game's manual in docs/games/ from its topics: `python -m tests.manuals`."""

import re
from pathlib import Path

from bot.host.engine.rulebooks import load_ruleset
from rules.catalogue import GAMES
from rules.core.report import Table

FOLDER = Path(__file__).parents[1] / "docs" / "games"


def manual(game):
    ruleset = load_ruleset(game)
    topics = ruleset.topics()
    blocks = [
        "<!-- Written by `python -m tests.manuals`. Change the game's topics or its YAML, not this file. -->",
        f"# {ruleset.title}",
        "The players' manual, with the default figures. In Discord, `/rules` shows the same pages with your own game's "
        "house rules. Each rule is marked as the *original* game's, as a *ruling* on a point it leaves open, or as "
        "an *addition*.",
        " · ".join(f"[{_text(topic.title)}](#{anchor(topic.title)})" for topic in topics),
    ]
    for topic in topics:
        blocks += [f"## {_text(topic.title)}", *map(_passage, topic.passages)]
    return "\n\n".join(blocks) + "\n"


def _passage(passage):
    mark = f"<sup>*{passage.origin}*</sup>" if passage.origin else ""
    if not isinstance(passage.body, Table):
        return f"{_text(passage.body)} {mark}".rstrip()
    *columns, last = map(_text, passage.body.columns)
    rows = [[*columns, f"{last} {mark}".rstrip()], ["---"] * (len(columns) + 1)]
    rows += [map(_text, row) for row in passage.body.rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _text(plain):
    """Escaped for Markdown, with slash commands set as code."""
    escaped = re.sub(r"[\\`*_|<\[]", r"\\\g<0>", plain)
    return re.sub(r"(?<!\S)/(?:(?:game|trade|gm) )?[a-z]+", r"`\g<0>`", escaped)


def anchor(title):
    return re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in GAMES:
        (FOLDER / f"{name}.md").write_text(manual(name), encoding="utf-8", newline="\n")
        print(f"Wrote docs/games/{name}.md")
