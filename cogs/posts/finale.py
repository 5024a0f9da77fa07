"""The closing post."""

from collections.abc import Mapping

from discord import ui

from bot.host.actions.endings import verdict
from bot.host.core.transport import FinalPost
from bot.host.engine.opaque import HostedRuleset
from bot.host.engine.retelling import Retelling
from bot.store.model import Chair, Game
from bot.store.posts import Action
from cogs.common.api.emojis import Emojis
from cogs.common.text import attach, bold, clip, escape, length
from cogs.common.ui.controls import button
from cogs.common.ui.layouts import TEXT_LIMIT, Card
from cogs.posts import prose
from cogs.posts.outgoing import FILE_LIMIT, GOLD, OutgoingMessage, action_button, image, mentions
from rules.core.sheet import Seat

_REQUEST_LIMIT = 24 * 2**20
_LONGEST_VERDICT = 600


def finale(game: Game, ruleset: HostedRuleset, post: FinalPost, emojis: Emojis) -> OutgoingMessage:
    if game.standing is None:
        return OutgoingMessage(f"{bold(game.name)}: {escape(verdict(game))}", buttons=closing_buttons(game))
    victors = [chair.user_id for chair in game.chairs if chair.user_id and chair.seat in game.winners]
    head = f"## {'🏆 ' * bool(game.winners)}{escape(clip(verdict(game), _LONGEST_VERDICT))}"
    head += f"\n-# {escape(game.name)} · {escape(ruleset.title)}"
    head += f"\nWell played, {mentions(victors)}!" * bool(victors)
    outgoing = OutgoingMessage(buttons=closing_buttons(game))
    outgoing.footer = "Export gives the record, by which anyone can check every roll."
    told = post.retelling or Retelling(None, None, "")
    drawn = sum(len(picture.data) for picture in (told.timelapse, told.chart) if picture)
    page, chronicle = told.chronicle.encode(), None
    if 0 < len(page) <= min(FILE_LIMIT, _REQUEST_LIMIT - drawn):
        chronicle = attach("chronicle.html", page)
        outgoing.footer = f"Open chronicle.html in a browser to relive the game. {outgoing.footer}"
    elif page:
        outgoing.footer = f"The chronicle is too large for this post: its button gives it. {outgoing.footer}"
    places = _places(game, {seat: emojis.seat(style) for seat, style in post.legend.seats.items()})
    if length(head + places + outgoing.footer) > TEXT_LIMIT - 10:
        places = _places(game, {})
    if length(head + places + outgoing.footer) > TEXT_LIMIT - 10:  # the pinned status names the holders too
        places = _places(game, {}, unmask=False)
    standings = Card([places, image("chart.png", told.chart)], GOLD)
    said, _, whole = prose.cards(post.prose, TEXT_LIMIT - 10 - length(head + places + outgoing.footer))
    outgoing.parts = [head, *said, image("timelapse.gif", told.timelapse), *[standings] * bool(game.chairs), chronicle]
    outgoing.buttons += [button("Whole story", "prose", game.id, game.revision)] * (not whole)
    return outgoing


def closing_buttons(game: Game) -> list[ui.Button[ui.View]]:
    """The buttons that keep a finished game in reach, whatever is played in its channel afterwards."""
    kept = {"chronicle": "Chronicle", "history": "History", "gm-log": "GM log", "export": "Export"}
    looking_back = [button(label, action, game.id) for action, label in kept.items() if game.standing]
    return [action_button(Action.REMATCH, game.id), *looking_back]


def _places(game: Game, emblems: Mapping[Seat, str], *, unmask: bool = True) -> str:
    scores = game.standing.scores if game.standing else {}
    ranked = sorted(game.chairs, key=lambda chair: (chair.seat not in game.winners, -scores.get(chair.seat, -1)))
    lines = ["### 🎭 The masks come off" if game.anonymous and unmask else "### Final standings"]
    for chair in ranked:
        fate = " 🏆" if chair.seat in game.winners else "" if chair.seat in scores else " 💀"
        lines.append(
            f"{emblems.get(chair.seat, '▫️')} {bold(chair.seat)}{fate}{_holders(chair) * (game.anonymous and unmask)}"
        )
    return "\n".join(lines)


def _holders(chair: Chair) -> str:
    """Who played a seat, the latest first."""
    held = [chair.user_id, *(tenure.user_id for tenure in reversed(chair.former))]
    people = ", and earlier ".join(f"<@{user_id}>" for user_id in dict.fromkeys(filter(None, held)))
    return f" was {people}" if people else " was the computer" * bool(chair.level)
