"""Computer Warlocks. They see what a person sees, and judge everything by its effects, never by its name."""

from rules.core.dice import Whim
from rules.core.sheet import Seat
from rules.core.trade import Reply, Trade, TradeOffer
from rules.warlocks.computer import dealing
from rules.warlocks.computer.building import build
from rules.warlocks.computer.campaign import Campaign
from rules.warlocks.computer.economy import Economy
from rules.warlocks.computer.fealty import swear
from rules.warlocks.computer.friends import betray
from rules.warlocks.computer.guessing import fill_in, scry
from rules.warlocks.computer.harvest import harvest
from rules.warlocks.computer.heroes import answer_heroes, escorts
from rules.warlocks.computer.levels import LEVELS
from rules.warlocks.computer.magic import Sorcery
from rules.warlocks.computer.purse import Purse
from rules.warlocks.computer.research import choose_project, donate
from rules.warlocks.computer.ritual import cast_ritual, lighten
from rules.warlocks.computer.spending import raise_armies, spend, summon_guards
from rules.warlocks.computer.survey import Survey
from rules.warlocks.computer.worth import Worth
from rules.warlocks.odds.duels import SIDE_LIMIT
from rules.warlocks.orders import Move, Order, force
from rules.warlocks.view import View

_FIRST_OFFERS, _OFFERS_EVERY = 5, 4
"""In turns."""


def computer(view: View, level: str, whim: Whim) -> list[Order]:
    """A computer player's orders for this turn."""
    if view.seat not in view.state.warlocks or view.state.ending:
        return []
    betrayals, free = betray(view, view.seat, LEVELS[level])
    seen = _thinned(free)
    savings = [] if LEVELS[level].caretaker else lighten(seen, view.seat)
    survey = Survey(seen, view.seat, LEVELS[level], whim)
    purse = Purse(survey)
    campaign = Campaign(Worth(survey, sites=cast_ritual(survey, purse)))
    answer_heroes(survey, purse)
    raise_armies(campaign, purse)
    summon_guards(campaign, purse)
    campaign.deploy()
    economy = Economy(campaign)
    research = choose_project(economy, purse)
    harvest(campaign, purse, studying=bool(research))
    sorcery = Sorcery(campaign, purse.army_room, research)
    spend(campaign, sorcery, purse)
    scry(survey, purse)
    campaign.advance()
    heroes = escorts(campaign, purse)
    for path in campaign.marches | heroes:
        purse.pay(Move(path, force(campaign.marches.get(path, {})), tuple(heroes.get(path, ()))))
    build(economy, purse, sorcery.prayer.value, {name for names in heroes.values() for name in names})
    if research and not purse.donated and survey.thinks_of_it():
        donate(economy, purse)
    return [*betrayals, *savings, *purse.orders, *swear(survey)]


def _thinned(view: View) -> View:
    """The view with at most SIDE_LIMIT pieces of a kind in each province, since planning goes piece by piece.

    What fog hides is guessed.
    """
    state = view.state.copy()
    fill_in(view.rules, state, view.seat or "")
    for province in state.provinces.values():
        if province.pieces and max(province.pieces.values()) > SIDE_LIMIT:
            province.pieces = {kind: min(count, SIDE_LIMIT) for kind, count in province.pieces.items()}
    return View(view.rules, state, view.seat, view.trades)


def reply(view: View, trade: Trade, level: str) -> Reply:
    """A computer player's answer to an offer.

    Every level but the caretaker bargains as well as the best, or a person could farm the easy ones.
    """
    warlocks = view.state.warlocks
    if LEVELS[level].caretaker or view.seat != trade.partner or not {trade.proposer, trade.partner} <= set(warlocks):
        return Reply(False)
    return dealing.answer(view, _bargainer(view, trade.partner), trade)


def offers(view: View, level: str) -> list[TradeOffer]:
    """What a computer player would offer as the turn opens. It looks about only every few turns, to save work."""
    state = view.state
    if view.seat not in state.warlocks or LEVELS[level].caretaker or state.ending or state.turn < _FIRST_OFFERS:
        return []
    if (state.turn + sorted(state.warlocks).index(view.seat)) % _OFFERS_EVERY:
        return []
    return dealing.offers(view, _bargainer(view, view.seat))


def _bargainer(view: View, seat: Seat) -> Worth:
    return Worth(Survey(_thinned(view), seat, LEVELS["hard"], Whim(view.state.turn)))
