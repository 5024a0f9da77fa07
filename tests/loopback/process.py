"""The real `turnwarden`, as a process that can reach the loopback Discord and nothing else."""

import asyncio
import os
import signal
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

from bot.store.database import FILE_NAME
from tests.loopback.people import PATIENCE, until
from tests.loopback.server import TOKEN

ROOT = Path(__file__).parents[2]
READY = "Connected to Discord"


def proc_file(pid, name):
    """It is empty if the process has ended, as a worker may at any moment."""
    with suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/{name}").read_text()
    return ""


class Bot:
    def __init__(self, discord, folder, **settings):
        self.discord, self.folder, self.log, self.process = discord, folder, "", None
        self.settings = {"TURNWARDEN_WORKERS": "1", "TURNWARDEN_BACKUPS": "0", **settings}
        self.module = "bot"

    async def _spawn(self, *arguments, **settings):
        environment = {
            "PYTHONPATH": str(ROOT),
            "DISCORD_TOKEN": TOKEN,
            "TURNWARDEN_DATA": str(self.folder),
            **self.settings,
            **settings,
            "TURNWARDEN_API_URL": f"{self.discord.url}/api",
            "TURNWARDEN_GATEWAY_URL": self.discord.gateway.url,
        }
        streams = {"stdin": asyncio.subprocess.DEVNULL, "stdout": asyncio.subprocess.PIPE}
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", self.module, *map(str, arguments)),
            env=environment,
            cwd=self.folder.parent,
            stderr=asyncio.subprocess.STDOUT,
            **streams,
        )

    async def command(self, *arguments, **settings):
        """Its exit status, and what it printed."""
        process = await self._spawn(*arguments, **settings)
        try:
            said, _ = await asyncio.wait_for(process.communicate(), PATIENCE)
        finally:
            with suppress(ProcessLookupError):
                process.kill()
        return process.returncode, said.decode()

    async def launch(self):
        (self.folder / "starts.log").unlink(missing_ok=True)  # or it would rightly back off, as from a crash loop
        self.process, self._from = await self._spawn("run"), len(self.log)
        self._reading = asyncio.create_task(self._read(self.process))

    async def start(self):
        await self.launch()
        await until(lambda: READY in self.log[self._from :] or self.process.returncode is not None)
        assert self.process.returncode is None, self.log

    async def _read(self, process):
        async for line in process.stdout:
            self.log += line.decode()

    async def stop(self, how=signal.SIGTERM):
        """Its exit status. Workers share its output, so this returns only when they have gone too."""
        if self.process is None:
            return None
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        await asyncio.wait_for(asyncio.gather(self.process.wait(), self._reading), PATIENCE)
        return self.process.returncode

    async def kill(self):
        if self.process is not None:
            with suppress(OSError):
                self.signal_workers(signal.SIGCONT)  # or one that a test has stopped would outlive it
        await self.stop(signal.SIGKILL)

    def children(self):
        found = []
        for listing in Path(f"/proc/{self.process.pid}/task").glob("*/children"):
            with suppress(OSError):
                found += map(int, listing.read_text().split())
        return found

    def workers(self):
        return [pid for pid in self.children() if "spawn_main" in proc_file(pid, "cmdline")]

    def signal_workers(self, how):
        for pid in self.workers():
            os.kill(pid, how)

    def rows(self, sql, *values):
        with closing(sqlite3.connect(f"{(self.folder / FILE_NAME).as_uri()}?mode=ro", uri=True)) as db:
            return db.execute(sql, values).fetchall()

    async def settle(self):
        """Returns when nothing is due and every post that can leave has left."""
        busy = (
            "SELECT 1 FROM games WHERE wake_at <= CAST(strftime('%s') AS REAL) + 1 UNION ALL SELECT 1 FROM outbox"
            " WHERE id IN (SELECT min(id) FROM outbox GROUP BY lane) AND due_at IS NOT NULL LIMIT 1"
        )
        await until(lambda: not self.rows(busy))
