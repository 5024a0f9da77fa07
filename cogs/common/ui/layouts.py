"""Messages laid out with Discord's Components V2, in which text, pictures and controls come in any order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

import discord
from discord import ui

from cogs.common.text import attach, clip

TEXT_LIMIT = 4000
"""Of all the markdown in one layout. It also holds at most 40 components, rows and cards included."""


class Image(NamedTuple):
    """A picture, at full width. Without `data` the message has it already, by that name or URL."""

    name: str
    data: bytes | None
    alt: str = ""


class Gallery(NamedTuple):
    """Up to ten small pictures in a grid."""

    images: Sequence[Image]


class Beside(NamedTuple):
    """Markdown with a button, or a small picture, at its side."""

    markdown: str
    accessory: ui.Button[Any] | Image


class Card(NamedTuple):
    """Parts in a box, with a stripe of colour."""

    parts: Sequence["Part"]
    colour: discord.Colour | None = None


class Divider(NamedTuple):
    line: bool = True


Part = str | Image | Gallery | Beside | Card | Divider | discord.File | ui.Select[Any] | list[ui.Button[Any]] | None
"""A string is markdown, and a list is a row of buttons, which wraps after five. An empty part is left out."""


@dataclass
class Layout:
    """A message that is ready to send once. Make it with `layout`."""

    view: ui.LayoutView
    files: list[discord.File] = field(default_factory=list)
    keeps_files: bool = False
    """Whether it shows a picture that the message has already. It can then upload no other."""

    def as_edit(self) -> dict[str, Any]:
        """The arguments that turn any message into this one. A plain message must lose its content and embeds."""
        files = {} if self.keeps_files else {"attachments": self.files}
        return {"content": None, "embeds": [], "view": self.view, **files}

    def as_new(self) -> dict[str, Any]:
        """The arguments of any `send`."""
        return {"view": self.view, **({"files": self.files} if self.files else {})}


def layout(*parts: Part) -> Layout:
    made = Layout(ui.LayoutView(timeout=None))
    for item in _items(parts, made):
        made.view.add_item(item)
    made.view.stop()  # or discord.py would keep it for ever
    return made


def _items(parts: Iterable[Part], made: Layout) -> Iterator[ui.Item[Any]]:
    for part in filter(None, parts):
        match part:
            case str():
                yield ui.TextDisplay(part)
            case Image() | Gallery([_, *_]):
                yield _gallery(part.images if isinstance(part, Gallery) else [part], made)
            case Beside(markdown, Image() as image):
                yield ui.Section(markdown, accessory=ui.Thumbnail(_url(image, made), description=_alt(image)))
            case Beside(markdown, ui.Button() as button):
                yield ui.Section(markdown, accessory=button)
            case Card(inner, colour):
                if items := list(_items(inner, made)):
                    yield ui.Container(*items, accent_colour=colour)
            case Divider(line):
                yield ui.Separator(visible=line)
            case discord.File():
                made.files.append(part)
                yield ui.File(f"attachment://{part.filename}")
            case ui.Select():
                yield ui.ActionRow(part)
            case list():
                yield from (ui.ActionRow(*part[at : at + 5]) for at in range(0, len(part), 5))


def _gallery(images: Sequence[Image], made: Layout) -> ui.MediaGallery[Any]:
    return ui.MediaGallery(*(discord.MediaGalleryItem(_url(each, made), description=_alt(each)) for each in images))


def _url(image: Image, made: Layout) -> str:
    if image.data is None:
        made.keeps_files = True
    else:
        made.files.append(attach(image.name, image.data, image.alt))
    return image.name if "://" in image.name else f"attachment://{image.name}"


def _alt(image: Image) -> str | None:
    return clip(image.alt, 1024) or None


def from_plain(
    content: str, embeds: Sequence[discord.Embed], files: Sequence[discord.File], view: ui.View | None
) -> Layout:
    """A plain message as a layout, for replacing one: Discord never lets a layout become plain again."""
    parts: list[Part] = [content, *(Card([_embed_markdown(embed)], embed.colour) for embed in embeds)]
    for file in files:
        drawn = file.filename.endswith((".png", ".gif"))
        parts.append(Image(file.filename, file.fp.read(), file.description or "") if drawn else file)
    for _, row in groupby(view.children if view else (), lambda control: control.row):
        controls = list(row)
        parts += [control for control in controls if isinstance(control, ui.Select)]
        parts.append([control for control in controls if isinstance(control, ui.Button)])
    return layout(*parts)


def _embed_markdown(embed: discord.Embed) -> str:
    fields = [f"**{each.name}**\n{each.value}" for each in embed.fields]
    lines = embed.author.name, embed.title and f"### {embed.title}", embed.description, *fields
    return "\n".join(filter(None, [*lines, embed.footer.text and f"-# {embed.footer.text}"]))


def components_in(message: discord.Message) -> list[Any]:
    """Every component of a message, plain or laid out, in reading order."""

    def walk(component: Any) -> Iterator[Any]:
        yield component
        for child in filter(None, [*getattr(component, "children", ()), getattr(component, "accessory", None)]):
            yield from walk(child)

    return [found for component in message.components for found in walk(component)]


def texts_in(message: discord.Message) -> list[str]:
    """A message's markdown: its content, or each text of its layout."""
    texts = [each.content for each in components_in(message) if isinstance(each, discord.TextDisplay)]
    return texts or [message.content]
