"""A draft's dry run. Costs and needs are judged on the position as the phase opened, so gains are spent next turn."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property

from rules.core.draft import Fact, Preview
from rules.core.errors import Refusal
from rules.core.prose import listed, many, some
from rules.freeform import phases
from rules.freeform.figures import Figures
from rules.freeform.orders import PROSE_LIMIT, Act, Order, Say
from rules.freeform.rulebook import Action, Rules
from rules.freeform.rulebook.common import label
from rules.freeform.sheets import shown
from rules.freeform.targets import Aim, aim_of, allowed, figures_for, province_codes, province_name
from rules.freeform.view import View
from rules.freeform.wording import a_roll

MOST_DRAFTED = 100
WORDS_LIMIT = 80
_MOST_FACTS = 4


class Plan:
    def __init__(self, rules: Rules, view: View, draft: Iterable[Order] = ()) -> None:
        self.rules, self.view, self.seat = rules, view, view.seat or ""
        self.orders: list[Order] = []
        self.spent: Counter[str] = Counter()
        self._allowed: dict[Aim, list[str]] = {}
        for order in draft:
            with suppress(Refusal):
                self.add(order)

    @cached_property
    def _codes(self) -> dict[str, str]:
        return province_codes(self.rules)

    @property
    def most_prose(self) -> int:
        return self.rules.prose.most if phases.current(self.rules, self.view.phase)[1].prose else 0

    def add(self, order: Order) -> None:
        """Adds the order and its cost, or raises Refusal and changes nothing."""
        self.spent.update(self.judge(order))
        self.orders.append(order)

    def judge(self, order: Order) -> dict[str, int]:
        """What the order would cost. Raises Refusal."""
        if self.seat not in self.view.scores or self.view.locked:
            raise Refusal("The turn is locked while the GM rules." if self.view.locked else "You are out of the game.")
        if isinstance(order, Say):
            self._judge_prose(order)
            return {}
        action, name = self.available(order.action), label(order.action)
        earlier = [each for each in self.orders if isinstance(each, Act)]
        if action.most and order.times + sum(e.times for e in earlier if e.action == order.action) > action.most:
            raise Refusal(f"{name} can be ordered {many(action.most, 'time')} a turn at most.")
        if order.times + sum(each.times for each in earlier) > MOST_DRAFTED:
            raise Refusal(f"A draft holds {MOST_DRAFTED} actions at most.")
        repeated = order.times > 1 or any((e.action, e.target) == (order.action, order.target) for e in earlier)
        if repeated and (action.contested or action.do.strip() == "take"):
            raise Refusal(f"{name} can be ordered only once for {order.target}.")
        figures = self._figures(order, action)
        if action.needs and not figures.work_out(action.needs):
            raise Refusal(f"{name} needs {action.needs}.")
        cost = self.cost(order)
        for key, amount in cost.items():
            if amount > (left := max(0, self.left(key))):
                raise Refusal(f"That costs {amount:,} {label(key).lower()}, and you have {left:,} left.")
        return cost

    def _judge_prose(self, order: Say) -> None:
        if not self.most_prose:
            raise Refusal("No prose orders are taken now. The panel lists what you can do.")
        if len(order.text) > PROSE_LIMIT:
            raise Refusal(f"A prose order can have {PROSE_LIMIT:,} characters, and this has {len(order.text):,}.")
        if sum(isinstance(each, Say) for each in self.orders) >= self.most_prose:
            raise Refusal(f"You can send {many(self.most_prose, 'prose order')} a turn. Remove one first.")

    def available(self, key: str) -> Action:
        """The action, if this seat has it in this phase. Raises Refusal."""
        if (action := self.rules.actions.get(key)) is None:
            raise Refusal(f"There is no longer an action called {label(key)}.")
        if action.phases and phases.current(self.rules, self.view.phase)[0] not in action.phases:
            raise Refusal(f"{label(key)} is for {listed(map(label, action.phases))} only.")
        role = self.view.characters[self.seat].role
        faction = self.rules.faction_of(role)
        if action.roles and {role, faction}.isdisjoint(action.roles):
            raise Refusal(f"{label(key)} is for {listed(map(label, action.roles))} only.")
        return action

    def targets(self, aim: Aim) -> list[str]:
        """The names of what may be aimed at."""
        if aim not in self._allowed:
            found = allowed(self.rules, self.view, self.seat, aim)
            self._allowed[aim] = found if aim.kind == "player" else sorted(province_name(self.rules, c) for c in found)
        return self._allowed[aim]

    def _figures(self, order: Act, action: Action) -> Figures:
        aim, name = aim_of(action.target), label(order.action)
        if bool(aim.kind) != bool(order.target) or order.words != (aim.kind == "text"):
            raise Refusal(f"{name} takes {'a target: ' + action.target if aim.kind else 'no target'}.")
        if aim.kind == "text" and len(order.target) > WORDS_LIMIT:
            raise Refusal(f"{name} takes {WORDS_LIMIT} characters at most. Send the rest as a prose order.")
        if aim.kind in ("player", "province") and order.target not in (targets := self.targets(aim)):
            choices = f"Choose from {some(targets, 8)}." if targets else "There is none now."
            raise Refusal(
                f"{name} takes any {action.target.removeprefix('any ')}, which {order.target} is not. {choices}"
            )
        target = self._codes[order.target] if aim.kind == "province" else order.target
        return figures_for(self.rules, self.view, self.seat, aim, target)

    def cost(self, order: Act) -> dict[str, int]:
        action = self.rules.actions[order.action]
        figures = self._figures(order, action)
        return {key: max(0, figures.work_out(price)) * order.times for key, price in action.cost.items()}

    def left(self, key: str) -> int:
        """What can still be spent of a stat: down to its `min`, or to 0."""
        figures, least = Figures(self.rules, self.view, self.seat), self.rules.stats[key].min
        floor = 0
        with suppress(Refusal):
            floor = figures.work_out(least) if least and set(least) <= set("-0123456789") else 0
        return figures[key] - self.spent[key] - floor

    def preview(self) -> Preview:
        stats = self.view.characters[self.seat].stats if self.seat in self.view.characters else {}
        purses = dict.fromkeys(key for action in self.rules.actions.values() for key in action.cost)
        facts = [Fact(f"{label(key)} left", f"{self.left(key):,}") for key in purses if key in stats]
        facts += [
            Fact(label(key), shown(stats[key]))
            for key, value in stats.items()
            if key not in purses and _is_brief(value)
        ]
        prose = f"for the GM, with {a_roll(self.rules)}" if self.rules.roll else "for the GM"
        remarks = [prose if isinstance(order, Say) else price(self.cost(order)) for order in self.orders]
        return Preview(facts[:_MOST_FACTS], remarks)


def _is_brief(value: object) -> bool:
    return isinstance(value, int) or (isinstance(value, str) and 0 < len(value) <= 20)


def price(cost: dict[str, int]) -> str:
    return listed((f"{amount:,} {label(key).lower()}" for key, amount in cost.items() if amount), "and")
