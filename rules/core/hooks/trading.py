"""Trade and pacts, and how computer players bargain."""

from typing import Generic

from rules.core.dice import Whim
from rules.core.errors import Refusal
from rules.core.hooks.types import StateT, ViewT
from rules.core.sheet import Seat
from rules.core.trade import Goods, Reply, Trade, TradeOffer


class TradeHooks(Generic[StateT, ViewT]):
    title: str

    def read_trade(self, view: ViewT, partner: Seat, gives: str, gets: str) -> Trade:
        """The offer that the view's seat typed. Raises Refusal."""
        raise Refusal(f"{self.title} has no trading.")

    def check_trade(self, view: ViewT, trade: Trade) -> None:
        """Raises Refusal unless both sides still have the goods, after the trades already accepted."""
        raise Refusal(f"{self.title} has no trading.")

    def describe_goods(self, goods: Goods) -> str:
        return ", ".join([*(f"{amount} {kind}" for kind, amount in goods.amounts.items()), *goods.places]) or "nothing"

    def explain_trade(self, view: ViewT, trade: Trade) -> list[str]:
        """Sentences on what goes with the goods, and on what would be lost. All may read them: the view is public."""
        return []

    def tradable(self, view: ViewT, seat: Seat) -> list[str]:
        """Examples of what that seat could give, as `read_trade` takes them."""
        return []

    def pacts(self, state: StateT) -> list[str]:
        """Short lines for the pinned status, on the pacts that everyone knows of."""
        return []

    def accepts(self, view: ViewT, trade: Trade, level: str) -> bool:
        """Whether a computer player takes the offer made to it."""
        return False

    def reply(self, view: ViewT, trade: Trade, level: str) -> Reply:
        """A computer player's answer, perhaps with a reason and a counter-offer. By default, what `accepts` says."""
        return Reply(self.accepts(view, trade, level))

    def offers(self, view: ViewT, level: str, whim: Whim) -> list[TradeOffer]:
        """What it would offer as a turn opens, the best first. The host makes one at most, and spares people most."""
        return []
