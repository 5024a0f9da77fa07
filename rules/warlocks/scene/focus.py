"""What the map can zoom on: a Warlock's realm, and whatever orders name."""

from collections.abc import Collection

from rules.core.errors import Refusal
from rules.core.framing import bare
from rules.core.names import Fit, Names
from rules.warlocks.language.english.vocabulary import HERO, PLACE, TOWER, lexicon
from rules.warlocks.scene import atlas
from rules.warlocks.view import View

_MOST = 0.65
"""A close-up that would show more than this share of the provinces is no closer than the whole map."""

Found = tuple[str, tuple[str, ...]]
"""A title, and provinces."""


def places(view: View) -> list[str]:
    state = view.state
    own = ["My Tower"] if view.seat in state.warlocks else []
    return [*own, *state.warlocks, *sorted(state.heroes), *atlas.places(view)]


def realm(view: View, also: Collection[str] = ()) -> tuple[str, ...]:
    """The provinces that frame the reader's own land and those others, or none for the whole map."""
    rules, state = view.rules, view.state
    if view.seat is None or view.seat not in state.warlocks:
        return ()
    framed = set(state.owned(view.seat))
    framed |= set(also) - {near for code in framed for near in rules.borders(code)}
    shown = framed | {near for code in framed for near in rules.borders(code)}
    return tuple(sorted(framed)) if len(shown) <= _MOST * len(state.provinces) else ()


def locate(view: View, text: str) -> Found:
    """A province, a land, a Tower, a Hero's province or a Warlock's realm. Raises Refusal."""
    state = view.state
    if text in state.provinces:
        return view.rules.place(text), (text,)
    warlock = Names({seat: seat for seat in state.warlocks}, parts=True).match(text)
    held = (warlock.value, tuple(sorted(state.owned(warlock.value)))) if warlock and warlock.value else None
    if held and warlock and warlock.fit is Fit.EXACT:
        return held
    try:
        return atlas.find_focus(view.rules, text)
    except Refusal:
        if held:
            return held
        if code := state.heroes[text].at if text in state.heroes else _as_in_orders(view, text):
            return view.rules.place(code), (code,)
        raise


def _as_in_orders(view: View, text: str) -> str:
    """The province that an order would take the text for, if any."""
    state, words = view.state, lexicon((), view)
    if text in state.heroes:
        return state.heroes[text].at
    for first, *rest in filter(None, (words.tokens(text), words.tokens(bare(text)))):
        if rest or first.fit is Fit.DOUBTFUL:
            continue
        if first.kind == PLACE:
            return str(first.value)
        if first.kind == HERO:
            return state.heroes[first.value].at
        if first.kind == TOWER and view.seat in state.warlocks:
            return state.warlocks[view.seat].tower
    return ""
