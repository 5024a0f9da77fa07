"""The map's emblems as the application's own emojis, which the bot uploads once, and plain ones until it has."""

import asyncio
import logging
import re
from collections.abc import Callable

import discord

from bot.host.actions import legends
from bot.host.core.host import Host
from bot.host.engine.emblems import Legend, SeatStyle
from bot.host.workers.errors import JobError
from cogs.common.api import failures
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.api.rate_limiter import RateLimiter
from cogs.common.text import escape
from rules.core.shades import SHADES, shade_of

log = logging.getLogger(__name__)

_BATCH = 20
_BEFORE_THE_START = "pennant"
"""The emblem of a seat that has a colour and no crest yet."""
_PLAIN_SHADES = {
    "🔴": "red, dark red, coral",
    "🟠": "orange",
    "🟡": "gold, olive",
    "🟢": "green, lime, dark green, teal",
    "🔵": "blue, navy",
    "🩵": "sky blue, turquoise, periwinkle",
    "🟣": "purple, violet",
    "🩷": "pink, magenta",
    "🟤": "brown, dark brown",
    "⚫": "charcoal",
    "⚪": "grey, silver",
}
_PLAIN_SEATS = {shade: plain for plain, shades in _PLAIN_SHADES.items() for shade in shades.split(", ")}
_PLAIN_PIECES = {
    "hound": "🐕", "seal": "🦭", "golem": "🗿", "bird": "🦅", "eagle": "🦅", "wyrm": "🐉", "dragon": "🐉",
    "ammonite": "🐚", "helm": "🪖", "hero": "🪖", "bolt": "⚡", "flask": "🧪", "jewel": "💎", "temple": "🏛️",
    "fort": "🏰", "swords": "⚔️", "spark": "✨", "flame": "🔥", "skull": "💀", "crown": "👑", "pennant": "🚩",
    "soldier": "🗡️", "spear": "🛡️", "archer": "🏹", "rider": "🐎", "wolf": "🐺", "ghost": "👻", "wizard": "🧙",
    "elephant": "🐘", "ship": "⛵", "galley": "⛵", "anchor": "⚓", "plane": "✈️", "bomber": "💣", "factory": "🏭",
    "coin": "🪙", "book": "📖", "tent": "⛺", "hammer": "🔨", "wheat": "🌾",
}  # fmt: skip


def _name(emblem: str, shade: str = "") -> str:
    return f"{emblem} {shade}".strip().replace(" ", "_")


class Emojis:
    """The emblems that are there to be used. A seat's is its crest, in the nearest of a few colours."""

    def __init__(self) -> None:
        self._uploaded: dict[str, str] = {}
        self._crests: list[str] = []
        self._task: asyncio.Task[None] | None = None

    def piece(self, emblem: str) -> str:
        """The emoji for a `Token.emblem`, for markdown, a button or a menu. Empty if there is none."""
        return self._uploaded.get(emblem) or _PLAIN_PIECES.get(emblem, "")

    def seat(self, style: SeatStyle | None) -> str:
        if style is None:
            return ""
        shade = shade_of(style.colour)
        crest = self._crests[style.side or 0] if (style.side or 0) < len(self._crests) else ""
        crest = crest if style.side is not None else _BEFORE_THE_START
        return self._uploaded.get(_name(crest, shade)) or _PLAIN_SEATS[shade]

    def adorn(self, text: str, legend: Legend, style: Callable[[str], str] = escape) -> str:
        """Plain text as markdown, with an emblem before the first mention of each seat and piece."""
        marks = {name: self.piece(emblem) for name, emblem in legend.pieces.items()}
        marks |= {seat: self.seat(drawn) for seat, drawn in legend.seats.items()}
        names = "|".join(map(re.escape, sorted(marks, key=len, reverse=True)))
        parts, done = [], 0
        for found in re.finditer(rf"(?<!\w)({names})s?(?!\w)", text) if marks else ():
            if mark := marks.pop(found[1], ""):
                parts += [style(text[done : found.start()]), f"{mark}\u00a0"]
                done = found.start()
        return "".join([*parts, style(text[done:])])

    def start(self, client: discord.Client, host: Host, rate_limiter: RateLimiter) -> None:
        """Uploads what is missing, in the background. If that fails, the next gateway session carries on."""
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._upload(client, host, rate_limiter))

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    async def _upload(self, client: discord.Client, host: Host, rate_limiter: RateLimiter) -> None:
        try:
            await rate_limiter.wait()
            self._uploaded = {emoji.name: str(emoji) for emoji in await client.fetch_application_emojis()}
            pieces, self._crests = await legends.known_emblems(host)
            crests = dict.fromkeys([*self._crests, *[_BEFORE_THE_START] * bool(pieces)])
            wanted = [(crest, shade) for shade in SHADES for crest in crests] + [(piece, "") for piece in pieces]
            missing = [each for each in wanted if _name(*each) not in self._uploaded]
            for at in range(0, len(missing), _BATCH):
                batch = missing[at : at + _BATCH]
                images = await legends.paint_emblems(host, [(each, SHADES.get(shade, "")) for each, shade in batch])
                for each, image in zip(batch, images, strict=True):
                    await rate_limiter.wait()
                    emoji = await client.create_application_emoji(name=_name(*each), image=image)
                    self._uploaded[emoji.name] = str(emoji)
        except REQUEST_ERRORS as error:
            log.info("Plain emojis stand in for some emblems, because %s", failures.cause(error))
        except JobError as error:
            log.error("The emblems could not be painted: %s", error)
