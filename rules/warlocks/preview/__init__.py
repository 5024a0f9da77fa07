"""What a draft will cost and risk, in lines short enough for a phone."""

from collections.abc import Sequence

from rules.core.draft import Fact, Preview
from rules.warlocks import stats
from rules.warlocks.language import dry_run
from rules.warlocks.orders import Order
from rules.warlocks.phrases import signed
from rules.warlocks.preview.forecast import Forecast, forecast
from rules.warlocks.preview.remarks import remark
from rules.warlocks.preview.warnings import warnings
from rules.warlocks.view import View


def preview(view: View, draft: Sequence[Order]) -> Preview:
    if view.state.ending or view.seat is None or view.seat not in view.state.warlocks:
        return Preview(remarks=[""] * len(draft))
    ahead = forecast(dry_run(view, draft), view.seat)
    remarks, found = [remark(ahead, index) for index in range(len(draft))], warnings(ahead)
    remedies = {warning: remedy for warning, remedy in found if remedy}
    return Preview(_facts(ahead), remarks, [warning for warning, _ in found], remedies=remedies)


def _facts(ahead: Forecast) -> list[Fact]:
    plan, seat = ahead.plan, ahead.seat
    rules, left = plan.rules, plan.state.warlocks[seat].mana
    now = stats.realm(rules, plan.state, seat, plan.moved)
    facts = [
        Fact("Mana left", str(left)),
        Fact("Next turn", f"{ahead.mana} of {ahead.realm.mana_limit} Mana ({signed(ahead.realm.net_income)} a turn)"),
        Fact("Builds left", str(plan.builds_left)),
        Fact("Armies", f"{now.armies} of {now.army_limit}"),
        Fact("Research", _research(ahead)),
    ]
    return [*facts, Fact("Piety", f"{now.piety}%")] if now.piety else facts


def _research(ahead: Forecast) -> str:
    warlock = ahead.plan.state.warlocks[ahead.seat]
    if warlock.project is None:
        return f"no project ({warlock.research} saved)" if warlock.research else "no project"
    topic = ahead.plan.rules.topics[warlock.project]
    progress = f"{topic.name} {warlock.research}/{topic.cost}"
    if ahead.learns:
        return f"{progress}, done this turn"
    if not ahead.study:
        return f"{progress}, nothing coming in"
    return f"{progress}, {-(-(topic.cost - warlock.research) // ahead.study)} turns at {ahead.study:+}"
