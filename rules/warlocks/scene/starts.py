"""The map at sign-up: the starts that are taken, fair and barred."""

from collections.abc import Sequence

from rules.core.colours import assign
from rules.core.prose import fitted, listed, many
from rules.core.report import Section
from rules.core.scene import ALT_LIMIT, Scene, Side, Token
from rules.core.sheet import Sheet
from rules.warlocks.rulebook import Rules
from rules.warlocks.scene.atlas import atlas, ground
from rules.warlocks.scene.sketch import Sketch
from rules.warlocks.scene.standings import alias, allegiance
from rules.warlocks.signup.starts import claimed, free_starts


def _card(rules: Rules, sheet: Sheet, colour: str) -> Side:
    start, school, deity = (sheet.answers.get(key) for key in ("start", "school", "deity"))
    note = " · ".join([rules.place(start) if start else "Anywhere", *allegiance(rules, school, deity)])
    return Side(sheet.name, sheet.answers.get("hex") or colour, note, alias=alias(rules, start))


def signup_scene(rules: Rules, sheets: Sequence[Sheet]) -> Scene:
    colours = assign({sheet.name: sheet.answers.get("colour", "") for sheet in sheets})
    cards = tuple(_card(rules, sheet, colours[sheet.name][1]) for sheet in sorted(sheets, key=lambda sheet: sheet.name))
    taken, sketch = claimed(sheets), Sketch(rules, colours)
    free = free_starts(rules, taken)
    fair = [code for code, numbers in free.items() if numbers]
    barred = [code for code in rules.map.provinces if code not in free and code not in taken]
    for code, seat in taken.items():
        sketch.piece(code, Token("tower", side=sketch.sides[seat]), "Taken")
    for code in fair:
        sketch.piece(code, Token("beacon", "star"), "Free, and a fair start")
    for code in barred:
        sketch.piece(code, Token("flag", "cross", faded=True), "Too near a Tower")

    def named(codes: Sequence[str]) -> str:
        return listed(sorted(f"{rules.place(code)} ({code})" for code in codes), "and") or "none"

    joined = [f"{card.name}: {card.note}" for card in cards]
    starts = [f"Fair and free: {named(fair)}", f"Too near a Tower: {named(barred)}", "Any other province is free."]
    return Scene(
        title=rules.map.name,
        subtitle="Choose your start",
        caption=f"{many(len(sheets), 'Warlock')} so far" if sheets else "Every province is free",
        season="spring",
        places=atlas(rules),
        ground=ground(rules),
        sides=cards,
        holdings={code: sketch.holding(code, taken.get(code)) for code in rules.map.provinces},
        legend=sketch.legend(),
        alt=fitted(
            [f"Map of {rules.map.name} at sign-up.", f"{starts[0]}.", *(f"{line}." for line in joined)], ALT_LIMIT
        ),
        text=[*([Section("Warlocks", joined)] if joined else []), Section("Starts", starts)],
    )
