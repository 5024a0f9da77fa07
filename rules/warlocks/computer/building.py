"""What to build, where, and what to tear down for it."""

from msgspec import Struct

from rules.warlocks import stats
from rules.warlocks.computer.economy import Economy
from rules.warlocks.computer.purse import Purse
from rules.warlocks.orders import Answer, Build, Demolish, Order

_INERTIA = 4
"""How many times better an improvement must be to replace another, so that none goes up and down by turns."""
_FOR_THE_RITUAL = 12
"""A Vault without which the ritual cannot be paid for."""
_KEEP = 1.0
"""For each point of a Keep's Defense, in a province that is both threatened and garrisoned."""


class _Site(Struct, frozen=True):
    gain: float
    code: str
    improvement: str
    replaces: str | None = None


def build(economy: Economy, purse: Purse, prayer: float, travelling: set[str]) -> None:
    """Orders this turn's builds and demolitions, the best first.

    `prayer` is the worth of an answered prayer. `travelling` names the Heroes who move, and so build nothing.
    """
    survey, works = economy.survey, _BuildPlan(economy, prayer)
    off_duty = travelling | survey.sent_home | {order.hero for order in purse.orders if isinstance(order, Answer)}
    posts = {hero.at for hero in survey.state.heroes.values()}.intersection(survey.settled)
    builders = {
        code: sum(each.builds for each in stats.working_traits(survey.rules, survey.state, survey.seat, code, off_duty))
        for code in posts
    }
    allowance = economy.builds
    while sites := [site for site in works.sites.values() if site and (allowance or builders.get(site.code))]:
        site = max(sites, key=lambda each: survey.with_noise(each.gain))
        purse.orders += works.begin(site)
        if builders.get(site.code):
            builders[site.code] -= 1
        else:
            allowance -= 1
        if not (survey.thinks_of_it() or purse.reserve):
            return


class _BuildPlan:
    """The improvements in the player's land and the land it invades, as they will be after the orders so far."""

    def __init__(self, economy: Economy, prayer: float) -> None:
        self._economy = economy
        self._survey = survey = economy.survey
        self._fronts = fronts = economy.campaign.fronts
        # The chance that each province is its own when the builders come.
        self._held = {code: 1 - fronts[code].forecast()[0] if code in fronts else 1.0 for code in survey.land}
        self._held |= {code: front.forecast()[0] for code, front in fronts.items() if front.ours and not front.holding}
        self._built = {code: survey.state.provinces[code].improvements[:] for code in self._held}
        self._new: set[tuple[str, str]] = set()
        """What goes up or comes down this turn, and is then left alone."""
        self._limit_added = 0
        improvements, temple = survey.rules.improvements, economy.temple(prayer)
        self._yields = {
            key: each.income * economy.income + each.research * economy.research + each.temples * temple
            for key, each in improvements.items()
        }
        self._staples = {key for key, each in improvements.items() if each.income or each.research}
        self.sites = {code: self._best(code) for code in self._held}

    def begin(self, site: _Site) -> list[Order]:
        improvements, code = self._survey.rules.improvements, site.code
        self._built[code] = [each for each in self._built[code] if each != site.replaces] + [site.improvement]
        self._new |= {(code, site.improvement), (code, site.replaces or site.improvement)}
        room = improvements[site.improvement].mana_limit
        room -= improvements[site.replaces].mana_limit if site.replaces else 0
        self._limit_added += room
        self.sites |= {each: self._best(each) for each in (self._held if room else [code])}
        return [*([Demolish(site.replaces, code)] if site.replaces else []), Build(site.improvement, code)]

    def _best(self, code: str) -> _Site | None:
        built = self._built[code]
        if len(built) >= self._survey.rules.slots and not self._survey.owns(code):
            return None
        sites = [self._site(code, key) for key in self._yields if key not in built and (code, key) not in self._new]
        return max((site for site in sites if site and site.gain > 0), key=lambda site: site.gain, default=None)

    def _site(self, code: str, key: str) -> _Site | None:
        """What building that improvement there would gain and replace, or None if it should not be built.

        Room is kept for the staples, which yield Mana or research, and only the ritual's Vaults push them out.
        """
        survey, built, value = self._survey, self._built[code], self._value(key, code, False)
        staple, for_ritual = (
            key in self._staples and value > 0,
            key in self._economy.vaults and value >= _FOR_THE_RITUAL / 2,
        )
        spare = survey.rules.slots - len(built)
        if spare > (0 if staple or for_ritual else len(self._staples.difference(built))):
            return _Site(value * self._held[code], code, key)
        if spare or not survey.owns(code) or survey.level.caretaker:
            return None
        kept = self._economy.vaults if self._economy.ritual_shortfall is not None else set()
        kept = kept if for_ritual and value >= _FOR_THE_RITUAL else kept | self._staples
        old = [
            (self._value(each, code, True), each)
            for each in built
            if each not in kept and (code, each) not in self._new
        ]
        if not old:
            return None
        loss, ousted = min(old)
        gain = max(1, value - loss) if staple else value - loss * (1 if for_ritual else _INERTIA) - 0.5
        return _Site(gain * self._held[code], code, key, ousted)

    def _value(self, key: str, code: str, standing: bool) -> float:
        improvement = self._survey.rules.improvements[key]
        value = self._yields[key]
        if improvement.mana_limit:
            value += self._vault(improvement.mana_limit, code, standing)
        if improvement.defense or improvement.musters:
            value += self._wall(code) * (improvement.defense + improvement.musters / 2)
        return value

    def _vault(self, size: int, code: str, standing: bool) -> float:
        economy = self._economy
        added = self._limit_added - (size if standing else 0)
        if (short := economy.ritual_shortfall) is not None and added < short + size:
            # The one beyond the shortfall is a spare, in case another is captured.
            return _FOR_THE_RITUAL * (0.5 if code in self._fronts or added >= short else 1)
        return max(0.1, economy.limit(size, added))

    def _wall(self, code: str) -> float:
        """The worth of one point of Defense in that province."""
        if code == self._survey.me.tower:
            return 2.5 * self._economy.danger
        if code in self._economy.worth.sites:
            return 6 * _KEEP
        if not self._survey.owns(code) or code not in self._fronts:
            return _KEEP / 4
        return _KEEP if self._fronts[code].ours else _KEEP / 2
