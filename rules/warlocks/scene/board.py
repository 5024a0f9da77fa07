"""The map of a game under way."""

from collections.abc import Collection, Sequence
from functools import partial

from rules.core.framing import located
from rules.core.prose import fitted, listed
from rules.core.report import Section
from rules.core.scene import ALT_LIMIT, Scene, Season, Token
from rules.warlocks import fog
from rules.warlocks.events import Battle, Event, Rumour
from rules.warlocks.orders import Order
from rules.warlocks.rulebook import turn_title
from rules.warlocks.scene.atlas import atlas, ground
from rules.warlocks.scene.caption import summary, text_form
from rules.warlocks.scene.focus import locate, places, realm
from rules.warlocks.scene.happenings import draw_draft, draw_events
from rules.warlocks.scene.position import draw_position
from rules.warlocks.scene.sketch import Sketch
from rules.warlocks.scene.standings import GAUGE_MEANINGS, everyone, sides
from rules.warlocks.view import View

_SEASONS: tuple[Season, ...] = ("spring", "summer", "autumn", "winter")


def scene(view: View, events: Sequence[Event] = (), focus: str | None = None, draft: Sequence[Order] = ()) -> Scene:
    """The whole map, or a zoom on what `focus` names. Raises Refusal."""
    place, focused = locate(view, focus) if focus and focus.strip() else ("", ())
    return _scene(view, events, draft, place, focused)


def close_up(view: View, events: Sequence[Event], marked: Sequence[str], draft: Sequence[Order]) -> Scene:
    """The reader's realm and its neighbours. The view widens only for a mark or an order that lies outside it."""
    codes = [code for _, found in located(marked, places(view), partial(locate, view)) for code in found]
    planned = Sketch(view.rules, everyone(view.state))
    if view.seat is not None and view.seat in view.state.warlocks:
        draw_draft(planned, view.state, view.seat, draft)
    focused = realm(view, [*codes, *(code for concerned, _ in planned.notes for code in concerned)])
    return _scene(view, events, draft, (view.seat or "") if focused else "", focused, codes)


def _scene(
    view: View,
    events: Sequence[Event],
    draft: Sequence[Order],
    place: str,
    focused: tuple[str, ...],
    marked: Collection[str] = (),
) -> Scene:
    """The map, with a draft's arrows or else the last close's, never both. A public view never shows a draft."""
    rules, state = view.rules, view.state
    shown = {each for code in focused for each in (code, *rules.borders(code))} or set(state.provinces)
    sketch, cards = Sketch(rules, everyone(state), view.seat), sides(rules, state)
    draw_position(sketch, state)
    drafting = bool(draft) and view.seat in state.warlocks
    if drafting and view.seat:
        draw_draft(sketch, state, view.seat, draft)
    else:
        draw_events(sketch, state, events)
    for emblem in {gauge.emblem for card in cards for gauge in card.gauges}:
        sketch.explain(GAUGE_MEANINGS[emblem], Token("sign", emblem))

    turn = max(1, state.turn - 1) if state.ending else state.turn
    caption = f"Turn {turn}" + (f" of {rules.turn_limit}" if rules.turn_limit else "")
    caption += " · your secret draft" if drafting else " · the end" if state.ending else ""
    notes = [note for codes, note in sketch.notes if shown & {*codes}]
    battles = sorted({rules.place(e.at) for e in events if isinstance(e, Battle | Rumour) and e.at in shown})
    news = [f"{note}." for note in notes] if drafting else [f"Fighting in {listed(battles, 'and')}."] * bool(battles)
    opening = f"Map of {place or rules.map.name}, {turn_title(turn)}{', with your draft' if drafting else ''}."
    return Scene(
        title=place or rules.map.name,
        subtitle=turn_title(turn),
        caption=caption,
        season=_SEASONS[(turn - 1) % len(_SEASONS)],
        places=atlas(rules),
        ground=ground(rules),
        sides=cards,
        holdings={
            code: sketch.holding(code, province.owner, marked=code in marked, fogged=fog.unseen(state, code))
            for code, province in state.provinces.items()
        },
        arrows=sketch.arrows(),
        legend=sketch.legend(),
        focus=focused,
        alt=fitted([opening, *summary(rules, state, focused), *news], ALT_LIMIT),
        text=[
            *text_form(rules, state, cards, shown, focused),
            *([Section("Your draft" if drafting else "What just happened", notes)] if notes else []),
        ],
    )
