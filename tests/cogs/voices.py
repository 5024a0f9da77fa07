"""What the tests of narration, petitions and rulings share."""

import io
from functools import cache

from PIL import Image

from bot.host.engine import exports
from bot.host.offline import audit
from tests.cogs.kit import markdown_of


@cache
def painting(width=640, height=360, kind="PNG"):
    Image.linear_gradient("L").resize((width, height)).convert("RGB").save(saved := io.BytesIO(), kind)
    return f"dusk.{kind.lower()}", saved.getvalue()


async def confirmed(table, command, label, *, gm=None, **options):
    gm = gm or table.gm
    result = await table.click(gm, await table.slash(gm, command, **options), label)
    await table.settle()
    return result


async def close(table, gm=None):
    """Closes the turn, and returns its update."""
    await confirmed(table, "gm close", "Close it", gm=gm)
    return table.post_with("My report")


async def submit(table, who, opened, /, **fields):
    table.clock.advance(0.5)
    result = await who.submit_modal(opened, fields)
    await table.settle()
    return result


async def exported(table, who):
    (data,) = table.files_of(await table.slash(who, "game export")).values()
    return data


def verified(data):
    return audit.verify(exports.read(data))


def dms_of(who):
    return markdown_of(list(who.user.dm_channel.history()))
