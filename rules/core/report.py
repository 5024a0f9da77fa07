"""A game's words, as plain text with no markup. Whoever shows them escapes all of it."""

from typing import Literal

from msgspec import Struct

from rules.core.emphasis import unmarked
from rules.core.errors import Refusal
from rules.core.sheet import Seat

PROCLAMATION_LIMIT = 1000


def check_proclamation(text: str) -> None:
    """Raises Refusal unless a player may have this quoted."""
    if not text.strip():
        raise Refusal("A proclamation needs some words.")
    if len(text) > PROCLAMATION_LIMIT:
        raise Refusal(f"A proclamation can have {PROCLAMATION_LIMIT:,} characters, and this one has {len(text):,}.")


class Headline(Struct, frozen=True):
    text: str
    icon: str = ""


class Quote(Struct, frozen=True):
    seat: Seat
    text: str
    kind: Literal["proclamation", "attempt"] = "proclamation"
    """An attempt is an order in prose that everyone may read."""


class Section(Struct, frozen=True):
    title: str
    lines: list[str] = []
    """A line that begins with two spaces is a detail of the one above."""


class Accounts(Section, frozen=True):
    """A section of a private report that says what a seat has, and so follows its story and its map."""


class File(Struct, frozen=True):
    name: str
    """Never made from a player's text."""
    content: str | bytes


class Prose(Struct, frozen=True):
    """What a person said between turns. The host adds it to a report; a game never does."""

    title: str
    """Says whose words they are."""
    text: str = ""
    """As it was typed, with its marks of emphasis."""
    lines: list[str] = []
    """The bot's own words on it, such as what an edit changed."""
    picture: bytes | None = None
    leads: bool = False
    """It comes before the news."""
    link: str = ""
    """The post that holds it, to which an update links instead of quoting it."""


class Report(Struct, frozen=True):
    title: str
    headlines: list[Headline] = []
    """The turn's story in at most six lines, the most important first."""
    alerts: list[Headline] = []
    """What everyone should know before the next close, such as a victory that is near."""
    quotes: list[Quote] = []
    log: list[Section] = []
    """Every order, its fate and every die."""
    private: list[Section] = []
    """For the seat whose view this is. Empty in a public report."""
    files: list[File] = []
    """Also for that seat alone."""
    prose: list[Prose] = []
    byline: str = ""
    """The title that these rules give the game, if they do."""

    @property
    def quotes_title(self) -> str:
        return "Attempts" if self.quotes and self.quotes[0].kind == "attempt" else "Proclamations"


def public_story(report: Report) -> list[Section]:
    """A report's headlines, alerts and proclamations as sections, for a reader who has no private part."""
    sections = [
        Section("Headlines", [headline.text for headline in report.headlines]),
        Section("Take heed", [alert.text for alert in report.alerts]),
        Section(report.quotes_title, [f"{quote.seat}: {unmarked(quote.text)}" for quote in report.quotes]),
    ]
    return [section for section in sections if section.lines]


class Answer(Struct, frozen=True):
    lines: list[str] = []
    draw: bool = False
    """The player's own map should come with it."""
    focus: str | None = None
    """Where that map zooms, as `Ruleset.scene` takes it."""


class Table(Struct, frozen=True):
    columns: list[str]
    rows: list[list[str]]


class Passage(Struct, frozen=True):
    """A paragraph or table of the manual, and where its rule comes from: `original`, `ruling` or `addition`."""

    origin: str
    body: str | Table


class Topic(Struct, frozen=True):
    """A page of `/rules`, and a section of the game's manual."""

    key: str
    title: str
    passages: list[Passage]
    aliases: tuple[str, ...] = ()
    """Other words that should find it, such as each spell's name."""


class Odds(Struct, frozen=True):
    attacker_wins: float
    lines: list[str] = []
    """The battle as it was understood, and its other outcomes, in words."""
    sides: tuple[str, str] | None = None
    """What the attackers and the defenders were taken to be, in a few words each, for the headline."""
