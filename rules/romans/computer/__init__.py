"""Computer players. They work from a view, and keep nothing from turn to turn."""

from rules.core.dice import Whim
from rules.romans.computer.campaign import Campaign
from rules.romans.computer.diplomacy import treat
from rules.romans.computer.navy import patrol
from rules.romans.computer.staff import TEMPERS, Staff
from rules.romans.computer.treasury import reorganise, spend
from rules.romans.orders import Order
from rules.romans.view import View


def computer(view: View, level: str, whim: Whim) -> list[Order]:
    if view.ending or not view.holdings():
        return []
    staff = Staff(view, TEMPERS[level], whim)
    reorganise(staff)
    campaign = Campaign(staff)
    campaign.wage()
    patrol(staff)
    treat(staff, campaign.designs)
    spend(staff, campaign.room_wanted)
    return staff.orders
