"""The demo's transport: each post becomes files in a folder."""

import re
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from bot.host.actions.endings import verdict
from bot.host.core.transport import Address, Content, FinalPost, TurnPost, UnreachableError
from bot.host.engine.retelling import Retelling

_OURS = re.compile(r"turn-\d{3,}\.(png|md)")


class FileTransport:
    """Writes posts as files. `turn-001` is the post that closes turn 1, and `turn-000` the opening one."""

    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self._path = path
        self._tell = tell
        self._sent = 0
        self.retold = False
        self.error: OSError | None = None
        path.mkdir(parents=True, exist_ok=True)
        for old in path.iterdir():  # from a longer game, they would read as part of this one
            if _OURS.fullmatch(old.name):
                old.unlink()

    async def send(self, address: Address, content: Content) -> int:
        try:
            if isinstance(content, TurnPost):
                self._write_turn(content, last=address.game.has_seatless_gm and bool(content.standing.ending))
            elif isinstance(content, FinalPost):
                self._tell(verdict(address.game))
                if content.retelling:
                    self.keep(content.retelling)
        except OSError as error:
            self.error = error
            raise UnreachableError("its folder cannot be written") from error
        self._sent += 1
        return self._sent

    async def find(self, address: Address, since: datetime) -> int | None:
        """Writing a file twice does no harm, so nothing is ever looked for."""
        return None

    async def is_member(self, guild_id: int, user_id: int) -> bool:
        return True

    def keep(self, retelling: Retelling) -> None:
        for name, picture in ("timelapse.gif", retelling.timelapse), ("chart.png", retelling.chart):
            if picture:
                (self._path / name).write_bytes(picture.data)
        (self._path / "index.html").write_text(retelling.chronicle, "utf-8")
        self.retold = True

    def _write_turn(self, post: TurnPost, *, last: bool) -> None:
        """The `last` update of a refereed game opens no turn, so it stands in the one that it closes."""
        stem, report = f"turn-{post.standing.turn - (not last):03}", post.report
        lines = [f"# {report.title}", ""]
        lines += ["- " + f"{line.icon} {line.text}".strip() for line in report.headlines + report.alerts]
        lines += [f"\n> {quote.seat}: {quote.text}" for quote in report.quotes]
        lines += [f"\n**{each.title}**\n\n{each.text}" for each in report.prose]
        if post.picture:
            (self._path / f"{stem}.png").write_bytes(post.picture.data)
            lines.append(f"\n![{post.picture.alt}]({stem}.png)")
        for section in report.log:
            lines += ["", f"## {section.title}", ""]
            lines += [f"{'  ' * line.startswith('  ')}- {line.strip()}" for line in section.lines]
        dice = {"Key used": post.key, "Hash of the next key": post.commitment, "Seal": post.seal}
        lines += ["", "## Dice", "", *(f"- {label}: `{value}`" for label, value in dice.items() if value)]
        (self._path / f"{stem}.md").write_text("\n".join(lines) + "\n", "utf-8")
        self._tell(f"{stem}  {report.title}: {report.headlines[0].text if report.headlines else ''}")
