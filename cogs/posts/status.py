"""The sign-up post, and the pinned status that shows who has joined or is ready."""

from discord import ButtonStyle, ui

from bot.host.actions.endings import verdict
from bot.host.core import deadlines
from bot.host.core.transport import SignUpPost
from bot.host.engine.emblems import Legend
from bot.host.engine.opaque import HostedRuleset
from bot.host.time.describing import describe
from bot.host.time.game_length import forecast
from bot.store.model import Chair, Game, Phase, Status
from bot.store.posts import Action
from cogs.common.api.emojis import Emojis
from cogs.common.text import bold, escape, render
from cogs.common.ui.controls import button
from cogs.common.ui.layouts import Part
from cogs.posts.finale import closing_buttons
from cogs.posts.outgoing import OutgoingMessage, action_button, image, mentions
from cogs.posts.turn import names_turn
from rules.core.shades import other_shade

_MOST_GMS_SHOWN = 10
_MOST_EMBLEMS = 12
"""With more seats than this, their emojis would crowd the names out of one message."""
_MOST_PACTS = 8
_TOGETHER = (
    "**The pace is together.** Everyone drafts at once. At the deadline the goes are played one by one, and an order"
    " that has become impossible is skipped."
)
_PAUSED_BY = {"gm": "by a GM", "vote": "by vote"}


def sign_up(game: Game, ruleset: HostedRuleset, post: SignUpPost) -> OutgoingMessage:
    guide = button("How to play", "guide", game.id)
    dice = f"SHA-256 of the key for the set-up’s dice: {post.commitment}"
    if game.practice:
        waits = (
            "each go lasts until you end it" if game.turn_phase.one_by_one else "each turn waits until you are Ready"
        )
        welcome = f"{bold(ruleset.title)}, against the computer. Take your time: {waits}."
        return OutgoingMessage(f"{welcome}\n-# {dice}", buttons=[guide])
    sizes = " to ".join(map(str, sorted({_fewest(ruleset), ruleset.seats[-1]})))
    lines = [f"## {escape(game.name)}", f"-# {escape(ruleset.title)}", escape(ruleset.blurb)]
    if post.ping:
        lines.append(f"A rematch, {mentions(post.ping)}! Your seats are kept; `/game leave` gives one up.")
    call = f"**Sign-up is open**, for {sizes} players. Press **Join** to take a seat."
    if not _fewest(ruleset):
        call = "**No seat is needed** to take part: anyone here can vote, once the GM has pressed **Start**."
    call += " The computer plays the seats that are left." * ruleset.fills_table
    if start := game.starts_from:
        call = f"This game carries on from the GM’s position in turn {start.turn}. Press **Join** to claim your seat."
    if game.anonymous:
        call += "\n🎭 **This game is anonymous.** Until it ends, nobody is told who holds a seat, not even the GM."
    if game.open_orders:
        how = "" if game.anonymous else " Post your orders here and mention me."
        call += f"\n**This is an open table.**{how} Everyone reads every draft."
        call += " Orders can give away what the game would hide; their results stay private." * ruleset.has_secrets
    call += f"\n{_TOGETHER}" * game.together
    parts: list[Part] = ["\n".join(lines), image("starts.png", post.picture), call]
    return OutgoingMessage(parts=parts, buttons=[_join(game), guide], ping=post.ping, footer=dice)


def status_message(game: Game, ruleset: HostedRuleset, legend: Legend, emojis: Emojis) -> OutgoingMessage:
    """The pinned status. It is text, since in an embed phones show a stranger's mention as a bare number."""
    emblems = {seat: f"{emojis.seat(style)}\u00a0" for seat, style in legend.seats.items()}
    if len(game.chairs) > _MOST_EMBLEMS:
        emblems = {}
    map_button = [button("Map", "map", game.id)] * ruleset.has_map
    if game.phase is Phase.SIGNUP:
        title = f"Sign-up: {seats_taken(game, ruleset)}"
        lines = [emblems.get(chair.seat, "") + _joined(ruleset, chair, legend) for chair in game.chairs]
        if game.starts_from:
            lines = [_who(chair) + " · unclaimed" * chair.empty for chair in game.chairs]
        if game.masked and any(chair.user_id for chair in game.chairs):  # a name would appear as its person joined
            lines = ["🎭 The seats’ names are shown at the start."]
        start = button("Start", "start", game.id, disabled=len(game.chairs) < _fewest(ruleset))
        buttons = [_join(game), *map_button, button("Settings", "settings", game.id), start]
    elif game.phase is Phase.PLAYING and game.standing:
        title = escape(_title(game, game.standing.title))
        lines = [_state(game, ruleset, chair, emblems.get(chair.seat, "")) for chair in game.chairs]
        lines += _pacts(game, game.standing)
        buttons = [action_button(Action.ORDERS, game.id), *map_button]
        buttons += [action_button(Action.DRAFTS, game.id)] * game.drafts_are_public
        if vacant := next((chair for chair in game.living if chair.on_offer), None):
            buttons.append(action_button(Action.TAKE_SEAT, game.id, game.chairs.index(vacant)))
    else:
        title = "The game is over"
        lines = [f"{'🏆' if chair.seat in game.winners else '▫️'} {_who(chair)}" for chair in game.chairs]
        buttons = closing_buttons(game)
    terms = f"{game.name} · {ruleset.title} · Rules: {game.rules_label} · Turns close {describe(game.schedule)}"
    terms += " · Open orders" * game.open_orders + " · Pace: together" * game.together
    terms += " · Anonymous" * game.anonymous
    gms = f" · GM {mentions(game.gms[:_MOST_GMS_SHOWN])}" * (not game.practice)
    parts = (
        f"### {title}",
        f"-# {escape(terms)}{gms}",
        *(lines or ["Nobody has joined yet." * bool(_fewest(ruleset))]),
        f"🗓️ {escape(forecast(game, ruleset))}" if game.phase is Phase.SIGNUP else _clock(game),
    )
    outgoing = OutgoingMessage(buttons=buttons)
    outgoing.set_text("\n".join(filter(None, parts)))
    return outgoing


def most_seats(game: Game, ruleset: HostedRuleset) -> int:
    return len(game.chairs) if game.starts_from else ruleset.seats[-1]


def seats_taken(game: Game, ruleset: HostedRuleset) -> str:
    return f"{sum(not chair.empty for chair in game.chairs)} of {most_seats(game, ruleset)} seats taken"


def _title(game: Game, own: str) -> str:
    if not names_turn(own, game.turn) and own != f"{game.turn_phase.name} {game.turn}":
        return f"{game.phase_title}: {own}"
    phase = game.turn_phase.shown_name
    return own if phase.casefold() in own.casefold() else f"{own} ({phase})"


def _fewest(ruleset: HostedRuleset) -> int:
    return 1 if ruleset.fills_table else ruleset.seats[0]


def _join(game: Game) -> ui.Button[ui.View]:
    return button("Join", "join", game.id, style=ButtonStyle.success)


def _who(chair: Chair) -> str:
    holder = chair.known_holder
    player = f"<@{holder}>" if holder else f"computer ({escape(chair.level)})" if chair.level else ""
    return f"{bold(chair.seat)} {player}".strip()


def _joined(ruleset: HostedRuleset, chair: Chair, legend: Legend) -> str:
    choices = escape(ruleset.describe_sheet(chair.sheet))
    if (style := legend.seats.get(chair.seat)) and (shade := other_shade(chair.sheet, style.colour)):
        choices += f", drawn as {shade}"
    return _who(chair) + f"\n-# {choices}" * bool(choices)


def _state(game: Game, ruleset: HostedRuleset, chair: Chair, emblem: str) -> str:
    """A seat's line in the status. It never shows whether the seat has a draft."""
    caretaker = ", with a caretaker" * bool(ruleset.levels)
    if chair not in game.living:
        icon, words = "💀", "out"
    elif chair.level:
        icon, words = "🤖", ""
    elif chair.on_offer:
        icon, words = "🪑", f"open seat{caretaker}"
    elif not chair.present:
        icon, words = "💤", f"away{caretaker}"
    elif game.hides_actors or chair not in game.acting:
        icon, words = "▫️", ""
    elif game.whose_go:
        icon, words = "⏳", "playing now"
    else:
        icon, words = ("✅", "ready") if chair.ready else ("⏳", "not ready")
    team = game.standing.team_of(chair.seat) if game.standing else None
    return " · ".join(filter(None, [f"{icon} {emblem}{_who(chair)}", escape(team or ""), words]))


def _pacts(game: Game, standing: Status) -> list[str]:
    agreed = [f"🤝 {each.proposer} and {each.partner}: {each.pact}, just agreed" for each in game.trades if each.pact]
    lines = [*agreed, *standing.pacts]
    if len(lines) > _MOST_PACTS:
        lines[_MOST_PACTS - 1 :] = [f"And {len(lines) - _MOST_PACTS + 1} more, which /report has"]
    return [f"-# {escape(line)}" for line in lines]


def _clock(game: Game) -> str:
    if game.phase is Phase.OVER:
        return escape(verdict(game))
    why = game.pause and _PAUSED_BY.get(game.pause.cause, f"because {escape(game.pause.reason)}")
    paused = f"⏸️ **Paused** {why}." if why else ""
    return f"{paused}{render(deadlines.when(game))}".strip()
