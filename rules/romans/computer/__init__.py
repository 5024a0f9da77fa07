"""Computer players. They work from a view, and keep nothing from turn to turn."""

from rules.core.dice import Whim
from rules.romans.computer.campaign import Campaign
from rules.romans.computer.diplomacy import treat
from rules.romans.computer.levels import LEVELS
from rules.romans.computer.navy import patrol
from rules.romans.computer.player import Player
from rules.romans.computer.treasury import reorganise, spend
from rules.romans.orders import Order
from rules.romans.view import View


def computer(view: View, level: str, whim: Whim) -> list[Order]:
    if view.ending or not view.holdings():
        return []
    player = Player(view, LEVELS[level], whim)
    reorganise(player)
    campaign = Campaign(player)
    campaign.wage()
    patrol(player)
    treat(player, campaign.designs)
    spend(player, campaign.room_wanted)
    return player.orders
