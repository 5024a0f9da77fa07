"""The dossier of a locked turn: on the screen, one seat at a time."""

from typing import Any

from discord import ButtonStyle, ui

from bot.host.actions import locked_turns
from bot.host.actions.locked_turns import Progress
from bot.host.engine import ruling_files
from bot.store.model import Game
from cogs.common.base import Interaction
from cogs.common.context.current_game import actor
from cogs.common.text import attach, bold, clip, escape, length, split
from cogs.common.ui import form_fields
from cogs.common.ui.controls import answers, button, chosen, form, handles, option, selects
from cogs.common.ui.layouts import Card, Part, layout
from cogs.common.ui.replies import acknowledge, show
from cogs.posts.outgoing import GOLD
from cogs.posts.prose import VIOLET
from rules.core.dossier import Case
from rules.core.errors import Refusal
from rules.core.prose import first_lines, some

_ORDERS_ROOM, _FACTS_ROOM, _LEAD_ROOM, _RULING_ROOM = 2200, 400, 400, 200
_NEWS_ROOM = 1200
_OVERVIEW = -1
_MOST_IN_MENUS = 100


async def resume(interaction: Interaction, game: Game, lead: str = "") -> None:
    """Shows the first seat that waits for a ruling, or the overview if none does."""
    so_far = await locked_turns.progress(interaction.client.host, game, actor(interaction, game))
    await _show(interaction, game, so_far, _next_left(so_far, _OVERVIEW), lead)


def _next_left(so_far: Progress, after: int) -> int:
    left = [so_far.dossier.cases.index(case) for case in so_far.left]
    return next((at for at in left if at > after), left[0] if left else _OVERVIEW)


async def open_lock(interaction: Interaction, game_id: int, lock: int) -> tuple[Game, Progress]:
    game = await interaction.client.host.game(game_id)
    return game, await locked_turns.progress(interaction.client.host, game, actor(interaction, game), lock)


def _case(game: Game, so_far: Progress, chair: int) -> tuple[int, Case]:
    """The case of the seat at that place at the table, which no edit moves, after its place in the dossier."""
    seats = [each.seat for each in game.chairs[chair : chair + 1]]
    if found := next(((at, case) for at, case in enumerate(so_far.dossier.cases) if case.seat in seats), None):
        return found
    raise Refusal("That seat is no longer in the dossier. /gm orders shows those that are.")


def _chair(game: Game, case: Case) -> int:
    return game.chairs.index(game.chair(case.seat))


async def _show(interaction: Interaction, game: Game, so_far: Progress, at: int, lead: str = "") -> None:
    due = len(so_far.due)
    head = f"-# {escape(game.name)} · {escape(so_far.dossier.title)} · {due - len(so_far.left)} of {due} ruled"
    parts = _overview(game, so_far) if at == _OVERVIEW else _page(game, so_far, at)
    await show(interaction, layout(_cut(lead, _LEAD_ROOM), head, *parts))


def _cut(markdown: str, room: int) -> str:
    """Unlike `clip`, it keeps the lines apart."""
    return markdown if length(markdown) <= room else f"{split(markdown, room - 2)[0]} …"


def _orders(case: Case) -> tuple[str, bool]:
    """The prose orders with their rolls, and whether that is every word of them."""
    share = _ORDERS_ROOM // max(1, len(case.orders))
    quoted = ["\n".join(f"> {escape(line)}" for line in order.text.splitlines()) for order in case.orders]
    rolls = [f"\n🎲 {bold(clip(order.roll, 80))}" * bool(order.roll) for order in case.orders]
    if length(whole := "\n\n".join(map(str.__add__, quoted, rolls))) <= _ORDERS_ROOM:
        return whole or "*No written order.*", True
    cut = [_cut(text, max(20, share - length(roll))) + roll for text, roll in zip(quoted, rolls, strict=True)]
    return _cut("\n\n".join(cut), _ORDERS_ROOM), False


def _facts(title: str, lines: list[str], joint: str = " · ", room: int = _FACTS_ROOM) -> str:
    shown = _cut(joint.join(map(escape, lines)), room).replace(" → ", "\u00a0→\u00a0")
    return f"{bold(title)}\n{shown}" * bool(lines)


def _page(game: Game, so_far: Progress, at: int) -> list[Part]:
    cases = so_far.dossier.cases
    case, ruling = cases[at], so_far.rulings.get(cases[at].seat)
    where, (orders, whole) = (game.id, so_far.lock, _chair(game, case)), _orders(case)
    room = _FACTS_ROOM + (_ORDERS_ROOM - length(orders)) // 2
    facts = _facts("This turn", case.played, "\n", room), _facts("Sheet", case.sheet)
    parts: list[Part] = [Card([f"## {escape(case.seat)}\n{orders}", "\n".join(filter(None, facts))], GOLD)]
    if not whole or any(each.endswith("…") for each in facts):
        parts.append(attach("in-full.txt", "\n".join(ruling_files.facts(case))))
    if ruling:
        readers = f"{escape(case.seat)} alone" if ruling.secret else "everyone"
        parts.append(Card([f"-# Your ruling, for {readers}\n{clip(escape(ruling.text), _RULING_ROOM)}"], VIOLET))
    rule = button("Change ruling" if ruling else "Rule", "case-rule", *where, style=ButtonStyle.primary)
    parts.append([rule, button("Roll", "case-roll", *where), button("Edit", "case-edit", *where)])
    around = {"Back": cases[:at][-1:], "Next": cases[at + 1 :][:1]}
    row = [button(label, "case", *where[:2], _chair(game, each)) for label, one in around.items() for each in one]
    return [*parts, [*row, button("All seats", "cases", *where[:2])]]


def _overview(game: Game, so_far: Progress) -> list[Part]:
    cases, where = so_far.dossier.cases, (game.id, so_far.lock)
    if so_far.left:
        state = f"Still to rule on: {escape(some([case.seat for case in so_far.left], 12))}."
    else:
        state = "Every order has its ruling." if so_far.due else "No seat has a written order to rule on."
    choices = [
        option(
            case.seat,
            str(_chair(game, case)),
            " ".join(case.orders[0].text.split()) if case.orders else "No written order",
            emoji="✅" if case.seat in so_far.rulings else "⏳" if case.orders else "",
        )
        for case in cases[:_MOST_IN_MENUS]
    ]
    style = ButtonStyle.secondary if so_far.left else ButtonStyle.success
    row = [button("Publish…", "publish-preview", game.id, style=style), button("Narrate", "narrate", game.id)]
    row.append(button(f"Petitions ({so_far.petitions})" if so_far.petitions else "Notes", "petitions", game.id, 0))
    return [
        f"## The dossier\n{state} Players see nothing until you publish.",
        Card([_cut("\n".join(map(escape, so_far.dossier.news)), _NEWS_ROOM)], GOLD),
        warnings(so_far.dossier.notices),
        *selects("Go to a seat", choices, "case-chosen", *where),
        row,
        [button("Get as a file", "cases-out", *where), button("Send the file", "cases-in", *where)],
    ]


def warnings(notices: list[str]) -> str:
    return "\n".join(first_lines([f"⚠️ {clip(escape(notice), 300)}" for notice in notices], 5))


@handles("cases")
async def _all_seats(click: Interaction, game_id: int, lock: int) -> None:
    await acknowledge(click, in_place=True)
    await _show(click, *await open_lock(click, game_id, lock), _OVERVIEW)


@handles("case")
async def _turn_to(click: Interaction, game_id: int, lock: int, chair: int) -> None:
    await acknowledge(click, in_place=True)
    game, so_far = await open_lock(click, game_id, lock)
    await _show(click, game, so_far, _case(game, so_far, chair)[0])


@handles("case-chosen")
async def _chosen(click: Interaction, game_id: int, lock: int, _menu: int) -> None:
    await _turn_to(click, game_id, lock, int(chosen(click)))


def _changes_field(case: Case, *, required: bool) -> ui.Label[Any]:
    hint = clip("; ".join(case.examples), 100) or None
    box = ui.TextInput[Any](custom_id="change", placeholder=hint, required=required, max_length=1000)
    about = clip(f"To {case.seat}, unless you name another. Part several with ;", 100)
    return ui.Label(text="Changes", description=about, component=box)


async def _ask(click: Interaction, verb: str, case: Case, fields: list[Any], action: str, *where: int) -> None:
    """Opens a form under the seat's orders and sheet, since on a phone it covers the dossier."""
    sheet = f"\n-# {clip(escape(' · '.join(case.sheet)), _FACTS_ROOM)}" * bool(case.sheet)
    recap = ui.TextDisplay[Any](_orders(case)[0] + sheet)
    await click.response.send_modal(form(f"{verb} for {case.seat}", [recap, *fields], action, *where))


@handles("case-rule")
async def _rule(click: Interaction, game_id: int, lock: int, chair: int) -> None:
    game, so_far = await open_lock(click, game_id, lock)
    _, case = _case(game, so_far, chair)
    ruling = so_far.rulings.get(case.seat)
    secret = ruling.secret if ruling else not case.public
    about = "Empty it to withdraw it" * bool(ruling)
    fields = [
        form_fields.prose_field("Your ruling", about, "ruling", ruling.text if ruling else "", required=not ruling),
        _changes_field(case, required=False),
        form_fields.secrecy_field("Everyone, in the update", f"Only {case.seat}, in their report", hidden=secret),
    ]
    await _ask(click, "Rule", case, fields, "case-ruled", game_id, lock, chair, int(secret))


@handles("case-ruled")
async def _ruled(sent: Interaction, game_id: int, lock: int, chair: int, was_secret: int) -> None:
    await acknowledge(sent, in_place=True)
    host, given = sent.client.host, answers(sent)
    text, change = given.get("text", ""), given.get("change", "")
    secret = given["who"] == "secret" if given.get("who") else bool(was_secret)
    async with form_fields.returning_text(sent, f"{text}\n\n{change}"):
        game, so_far = await open_lock(sent, game_id, lock)
        seat = _case(game, so_far, chair)[1].seat
        await locked_turns.rule(host, game_id, actor(sent, game), lock, seat, text, secret=secret)
    lead = f"✅ Your ruling for {bold(seat)} is saved." if text.strip() else "That ruling is withdrawn."
    said, made = await _change(sent, game, lock, seat, change) if change.strip() else ("", True)
    game, so_far = await open_lock(sent, game_id, lock)
    at = next((at for at, case in enumerate(so_far.dossier.cases) if case.seat == seat), _OVERVIEW)
    await _show(sent, game, so_far, _next_left(so_far, at) if made and text.strip() else at, f"{lead}\n{said}".strip())


async def _change(sent: Interaction, game: Game, lock: int, seat: str, text: str) -> tuple[str, bool]:
    """What to say of a change, and whether it was made. One that is refused is handed back, to be copied."""
    try:
        lines = await locked_turns.edit(sent.client.host, game.id, actor(sent, game), lock, seat, text)
    except Refusal as refusal:
        return f"⚠️ {escape(str(refusal))} Tap **Edit** to try again. You typed:\n{escape(text)}", False
    return f"-# {escape(' · '.join(lines))}", True


@handles("case-edit")
async def _edit(click: Interaction, game_id: int, lock: int, chair: int) -> None:
    _, case = _case(*await open_lock(click, game_id, lock), chair)
    await _ask(click, "Edit", case, [_changes_field(case, required=True)], "case-edited", game_id, lock, chair)


@handles("case-edited")
async def _edited(sent: Interaction, game_id: int, lock: int, chair: int) -> None:
    await acknowledge(sent, in_place=True)
    async with form_fields.returning_text(sent, text := answers(sent).get("change", "")):
        game, so_far = await open_lock(sent, game_id, lock)
        seat = _case(game, so_far, chair)[1].seat
    said, made = await _change(sent, game, lock, seat, text)
    game, so_far = await open_lock(sent, game_id, lock)
    at = next((at for at, case in enumerate(so_far.dossier.cases) if case.seat == seat), _OVERVIEW)
    await _show(sent, game, so_far, at, "✅ Changed.\n" * made + said)


@handles("case-roll")
async def _roll(click: Interaction, game_id: int, lock: int, chair: int) -> None:
    _, case = _case(*await open_lock(click, game_id, lock), chair)
    await _ask(click, "Roll", case, form_fields.roll_fields(hidden=not case.public), "petition-rolled", game_id, chair)
