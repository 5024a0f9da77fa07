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


def pace_page(opening: str, *particulars: Passage) -> Topic:
    """The two paces of a game whose order can rotate. `opening` is what each player gets as a round opens."""
    return page(
        "pace", "Pace: in turn or together", "together, in turn, queue, queued go, skipped",
        addition(
            "The GM sets the pace before the start, and the pinned message says if it is together. In turn, each go "
            "has its own deadline, and orders are played as they are given. While you wait you can draft your next "
            "go, and queue it to be played when it comes."
        ),
        addition(
            "Together, a round has one deadline. Everyone drafts a whole go and presses Ready, and can change it "
            "until the close. The goes are then played one by one, in the order that the update gives, and the next "
            f"round starts one seat further on. Everyone gets {opening} as the round opens."
        ),
        addition(
            "A draft is checked as though its attacks all won and no rival moved first. Together, an order that has "
            "become impossible by its moment is skipped, and your report says why. One that is still legal is played "
            "even if its odds have changed."
        ),
        *particulars,
    )  # fmt: skip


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
