"""The Mana that a computer player has left this turn, and the orders it has given."""

from collections import Counter

from rules.warlocks import stats
from rules.warlocks.computer.survey import Survey
from rules.warlocks.orders import Order


class Purse:
    def __init__(self, survey: Survey) -> None:
        self.orders: list[Order] = []
        self.mana = survey.me.mana
        self.net_income: float = survey.realm.net_income
        """What the coming close should add, after upkeep and pay."""
        self.saving_for = 0
        """The price of something that it wants to be able to afford next turn."""
        self.reserve: float = 0
        """What the ritual needs in hand next turn."""
        self.summoned: Counter[str] = Counter()
        self.donated = False
        """There is only one donation a turn."""
        self.army_room = survey.realm.army_limit - survey.realm.armies
        self.research = stats.total(survey.realm.research)

    @property
    def spare(self) -> float:
        """The Mana that can be spent with the upkeep and the ritual still paid for."""
        return min(self.mana, self.mana + self.net_income - self.reserve)

    def pay(self, order: Order, cost: int = 0) -> None:
        self.orders.append(order)
        self.mana -= cost
