"""What to build, where, and what to tear down for it."""

from rules.warlocks import stats
from rules.warlocks.computer.economy import Economy
from rules.warlocks.computer.purse import Purse
from rules.warlocks.orders import Build, Demolish

_BETTER_BY = 1.2
"""How much more an improvement must yield to replace another, so that nothing is built and torn down by turns."""
_FOR_THE_RITUAL = 9


class _Works:
    """The improvements of its land and of the land it is invading, as they will be after the orders so far."""

    def __init__(self, economy: Economy) -> None:
        self._economy = economy
        self._survey = survey = economy.survey
        fronts = economy.campaign.fronts
        self.held = {code: 1 - fronts[code].forecast()[0] if code in fronts else 1.0 for code in survey.land}
        """The chance that each will be its own when the builders come."""
        self.held |= {code: front.forecast()[0] for code, front in fronts.items() if front.ours and not front.holding}
        self.built = {code: survey.state.provinces[code].improvements[:] for code in self.held}
        self._limit_added = 0
        self._yields = {
            key: each.income * min(1.3, economy.worth.mana)
            + each.research * economy.research
            + (each.temples and each.temples * economy.temple)
            for key, each in survey.rules.improvements.items()
        }

    def best(self, code: str) -> tuple[float, str, str | None] | None:
        """The gain from the best build there, what it is, and what must make way for it."""
        survey, built = self._survey, self.built[code]
        options = [(self._value(key, code, False), key) for key in self._yields if key not in built]
        if not options or not survey.rules.slots:
            return None
        value, key = max(options)
        if len(built) < survey.rules.slots:
            return value * self.held[code], key, None
        if survey.temperament.steward or not survey.owns(code) or len(built) > survey.rules.slots:
            return None
        loss, old = min((self._value(each, code, True), each) for each in built)
        return (value - loss - _BETTER_BY) * self.held[code], key, old

    def add(self, code: str, key: str, old: str | None) -> bool:
        """Returns whether that changes what is worth building elsewhere."""
        improvements = self._survey.rules.improvements
        self.built[code] = [each for each in self.built[code] if each != old] + [key]
        change = improvements[key].mana_limit - (improvements[old].mana_limit if old else 0)
        self._limit_added += change
        return bool(change)

    def _value(self, key: str, code: str, standing: bool) -> float:
        improvement = self._survey.rules.improvements[key]
        value = self._yields[key]
        if improvement.mana_limit:
            value += self._vault(improvement.mana_limit, code, standing)
        if improvement.defense or improvement.musters:
            value += self._keep(code) * (improvement.defense / 2 + improvement.musters / 4)
        return value

    def _vault(self, size: int, code: str, standing: bool) -> float:
        economy = self._economy
        added = self._limit_added - (size if standing else 0)
        # One Vault more than the ritual needs, in case another is taken.
        if economy.ritual_shortfall is not None and added < economy.ritual_shortfall + size:
            needed = _FOR_THE_RITUAL if added < economy.ritual_shortfall or standing else _FOR_THE_RITUAL / 3
            return needed - (code in economy.campaign.fronts)
        return 0.45 * size if self._survey.realm.mana_limit + added < economy.limit_wanted else 0.1

    def _keep(self, code: str) -> float:
        if code == self._survey.me.tower:
            return 1 + 2 * self._economy.danger
        if not self._survey.owns(code) or code not in self._economy.campaign.fronts:
            return 0.5
        return 1.8 if self._economy.campaign.fronts[code].ours else 0.9


def build(economy: Economy, purse: Purse, travelling: set[str]) -> None:
    """`travelling` names the Heroes who move, and so build nothing."""
    survey, works = economy.survey, _Works(economy)
    posts = {hero.at for hero in survey.state.heroes.values() if hero.serves(survey.seat) and hero.at in survey.settled}
    free = {
        code: sum(
            trait.builds for trait in stats.working_traits(survey.rules, survey.state, survey.seat, code, travelling)
        )
        for code in posts
    }
    allowance = economy.builds
    plans = {code: works.best(code) for code in works.held}
    while open_plans := [
        (plan, code) for code, plan in plans.items() if plan and plan[0] > 0 and (allowance or free.get(code))
    ]:
        (_, key, old), code = max(open_plans, key=lambda each: survey.blurred(each[0][0]))
        purse.orders += [Demolish(old, code), Build(key, code)] if old else [Build(key, code)]
        if free.get(code):
            free[code] -= 1
        else:
            allowance -= 1
        purse.net_income += survey.rules.improvements[key].income if survey.owns(code) else 0
        if not survey.thinks_of_it():
            return
        changed = list(plans) if works.add(code, key, old) else [code]
        plans |= {each: works.best(each) for each in changed if plans[each]}
        if old or (plans[code] or (0, "", None))[2]:
            plans[code] = None
