"""How a page of the manual is put together."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.core.names import fold
from rules.core.report import Passage, Table, Topic

Body = str | Table


def original(body: Body) -> Passage:
    """A rule of the original game."""
    return Passage("original", body)


def ruling(body: Body) -> Passage:
    """What Turnwarden decides where the original is silent."""
    return Passage("ruling", body)


def addition(body: Body) -> Passage:
    """What Turnwarden supplies where the original names a thing and does not define it."""
    return Passage("addition", body)


def advice(body: Body) -> Passage:
    """A tip on how to play, which is no rule of the game."""
    return Passage("", body)


def table(columns: str, rows: Iterable[Sequence[object]]) -> Table:
    return Table(columns.split(" | "), [[str(cell) for cell in row] for row in rows])


def page(key: str, title: str, aliases: str, *passages: Passage, names: Iterable[str] = ()) -> Topic:
    """A topic of the manual, without its empty parts. `aliases` are parted by commas; `names` come from the rules."""
    kept = [each for each in passages if (each.body.rows if isinstance(each.body, Table) else each.body)]
    return Topic(key, title, kept, (*names, *filter(None, aliases.split(", "))))


def with_unique_names(topics: Sequence[Topic]) -> list[Topic]:
    """Each key and alias leads to one page, whatever a house rule calls things."""
    keys: list[str] = []
    for topic in topics:
        key = topic.key
        while fold(key) in map(fold, keys):
            key += " 2"
        keys.append(key)
    taken = {fold(name) for name in (*keys, *(topic.title for topic in topics))}
    unique = []
    for key, topic in zip(keys, topics, strict=True):
        aliases = {fold(alias): alias for alias in topic.aliases if fold(alias) not in taken}
        taken.update(aliases)
        unique.append(replace(topic, key=key, aliases=tuple(aliases.values())))
    return unique
