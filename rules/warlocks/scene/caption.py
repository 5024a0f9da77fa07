"""The map in words: briefly, as alt text, and in full, as its text form."""

from collections.abc import Collection, Iterator, Sequence

from rules.core.prose import listed, many
from rules.core.report import Section
from rules.core.scene import Side
from rules.warlocks import fog, hints
from rules.warlocks.orders import force
from rules.warlocks.phrases import capital, describe_boon, impersonal, signed
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import Hero, State, Unknown

_TO_A_LINE = 12


def _hero(name: str, hero: Hero) -> str:
    status = " (captive)" if hero.captor else "" if hero.employer else " (on offer)"
    return f"Hero {name}{status}" + f" bearing {listed(hero.boons, 'and')}" * bool(hero.boons)


def _unknown(rules: Rules, unknown: Unknown) -> str:
    plan = f", heading for {rules.place(unknown.heading)}" if unknown.heading else ", on guard" * unknown.guards
    strength = f"{signed(unknown.attack)}/{signed(unknown.defense)}"
    return f"{unknown.name or 'an Unknown'} ({strength}{', about to strike' if unknown.newborn else plan})"


def _contents(rules: Rules, state: State, code: str) -> str:
    province = state.provinces[code]
    things = [
        *("Tower" for warlock in state.warlocks.values() if warlock.tower == code),
        *(rules.counted(kind, count) for kind, count in force(province.pieces)),
        *(_hero(name, hero) for name, hero in state.heroes.items() if hero.at == code),
        *(_unknown(rules, unknown) for unknown in state.unknowns if unknown.at == code),
        *(["Mana Node"] if province.node else []),
        *("ritual site" for warlock in state.warlocks.values() if warlock.ritual and code in warlock.ritual.sites),
        *(improvement.name for key, improvement in rules.improvements.items() if key in province.improvements),
    ]
    if memory := fog.memory_of(state, code):
        things.append(hints.remembered(rules, memory))
    return ", ".join(things) or "empty"


def _card(side: Side) -> str:
    progress = [f"{gauge.label} {gauge.done} of {gauge.goal}" for gauge in side.gauges]
    return " · ".join(filter(None, ["Winner" if side.crowned else "", side.note, side.figure, *progress]))


def _is_blank(state: State, code: str) -> bool:
    """Whether the fog has hidden even its owner since the game began."""
    return fog.memory_of(state, code) == fog.Memory() and state.provinces[code].owner is None


def _holder(state: State, code: str) -> str:
    owner = state.provinces[code].owner
    return f"held by {owner}" if owner else "owner unknown" if _is_blank(state, code) else "independent"


def _entry(rules: Rules, state: State, code: str, focus: Collection[str]) -> Iterator[str]:
    yield f"{rules.place(code)} ({code}): {_contents(rules, state, code)}"
    if code in focus:
        yield f"  borders {listed(sorted(map(rules.place, rules.borders(code))), 'and') or 'nothing'}"


def _never_seen(rules: Rules, state: State, codes: Sequence[str], focus: Collection[str]) -> list[str]:
    """The caption's lines for provinces never seen. Those of which there is nothing to say share lines."""
    haunted = {unknown.at for unknown in state.unknowns}
    notable = [code for code in codes if code in focus or code in haunted or state.provinces[code].node]
    rest = [f"{rules.place(code)} ({code})" for code in codes if code not in notable]
    shared = [", ".join(rest[start : start + _TO_A_LINE]) for start in range(0, len(rest), _TO_A_LINE)]
    return [*(line for code in notable for line in _entry(rules, state, code, focus)), *shared]


def text_form(
    rules: Rules, state: State, sides: Sequence[Side], shown: set[str], focus: Collection[str]
) -> list[Section]:
    """Every province in words, by owner. One that is zoomed on has its neighbours listed too."""
    sections, blank = [], {code for code in shown if _is_blank(state, code)}
    seen = shown - blank
    for seat, card in (*((side.name, [_card(side)]) for side in sides), (None, [])):
        lines: list[str] = []
        for code in sorted((code for code in state.owned(seat) if code in seen), key=rules.place):
            lines += _entry(rules, state, code, focus)
        if lines or (card and not focus):
            sections.append(Section(seat or "Independents", [*card, *lines]))
    if blank:
        sections.append(Section("Never seen", _never_seen(rules, state, sorted(blank, key=rules.place), focus)))
    if boons := list(_boons(rules, state, shown)):
        sections.append(Section("Artifacts and boons", boons))
    return sections


def _boons(rules: Rules, state: State, shown: Collection[str]) -> Iterator[str]:
    for name, holder in state.holders():
        if (holder.at if isinstance(holder, Hero) else holder.tower) in shown:
            yield from (f"{boon} ({name}): {impersonal(describe_boon(rules, holder, boon))}" for boon in holder.boons)


def summary(rules: Rules, state: State, focus: Collection[str]) -> list[str]:
    """Sentences for the alt text, the most important first."""
    if focus:
        around = sorted({other for code in focus for other in rules.borders(code)} - {*focus})
        return [
            f"{rules.place(code)}, {_holder(state, code)}: {_contents(rules, state, code)}."
            for code in (*focus, *around)
        ]
    fogged = sum(fog.unseen(state, code) for code in state.provinces)
    held = {seat: len(state.owned(seat)) for seat in state.warlocks}
    return [
        *([f"Won by {listed(state.winners, 'and')}."] if state.winners and state.ending != "draw" else []),
        *(
            f"{seat} holds {'at least ' * (not fog.counted(state, seat))}{many(held[seat], 'province')}, "
            f"with the Tower in {rules.place(state.warlocks[seat].tower)}."
            for seat in sorted(held, key=lambda seat: -held[seat])
        ),
        f"Fog hides {fogged} of the provinces." if fogged else f"The Independents hold {len(state.owned(None))}.",
        *(f"{capital(each.name or 'an Unknown')} is in {rules.place(each.at)}." for each in state.unknowns),
        *(f"{seat} has fallen." for seat in state.fallen),
    ]
