"""The standing orders, each with a button that calls it off."""

from rules.wizards.language.menu.steps import Branch, Step
from rules.wizards.orders import Halt
from rules.wizards.plan import Plan
from rules.wizards.standing import columns, halt_for, progress


def halts(plan: Plan) -> Step:
    ended: dict[Halt, list[str]] = {}
    for column in columns(plan.standing):
        ended.setdefault(halt_for(column[0]), []).append(progress(plan.rules, plan.known, column))
    branches = (
        Branch(f"{halt.at}{halt.building}", _label(plan, halt), "; ".join(lines), order=halt, sure=True)
        for halt, lines in ended.items()
    )
    return Step("These go on by themselves. Call off which?", branches)


def _label(plan: Plan, halt: Halt) -> str:
    return f"Halt {plan.rules.buildings[halt.building].name} at {halt.at}" if halt.building else f"Halt {halt.at}"
