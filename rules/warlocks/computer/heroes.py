"""Which Heroes are worth their pay, what becomes of captives, and where Heroes go."""

from typing import get_args

from rules.warlocks import stats
from rules.warlocks.computer.campaign import Campaign, Path
from rules.warlocks.computer.purse import Purse
from rules.warlocks.computer.survey import Survey
from rules.warlocks.effects import Modify, RealmStat
from rules.warlocks.orders import Answer
from rules.warlocks.rulebook import ARMY
from rules.warlocks.state import Hero

_AT_HOME = ("defense", *get_args(RealmStat))
"""What a boon is worth having for, though its Hero never rides to war."""


def answer_heroes(survey: Survey, purse: Purse) -> None:
    """Hires, convinces, dismisses or murders each Hero who awaits an answer."""
    for name, verdicts in stats.hero_questions(survey.rules, survey.state, survey.seat).items():
        hero = survey.state.heroes[name]
        useful = survey.with_noise(_at_work(survey, hero) + _at_war(survey, hero)) >= hero.pay
        affordable = stats.total(survey.realm.income) - stats.total(survey.realm.pay) >= 2 * hero.pay
        affordable &= not purse.reserve or purse.spare >= 2 * hero.pay
        if useful and affordable and ("hire" in verdicts or "convince" in verdicts):
            purse.pay(Answer("hire" if "hire" in verdicts else "convince", name))
            purse.net_income -= hero.pay
        elif not survey.level.caretaker and "dismiss" in verdicts and not useful:
            purse.pay(Answer("dismiss", name))
        elif not survey.level.caretaker and "murder" in verdicts and useful:
            purse.pay(Answer("murder", name))


def escorts(campaign: Campaign, purse: Purse) -> dict[Path, list[str]]:
    """The Heroes who move this turn, by path.

    A fighter goes with the force that gains most by it. Others, and a fighter left behind, walk to a better post.
    """
    survey = campaign.survey
    answered = survey.sent_home | {order.hero for order in purse.orders if isinstance(order, Answer)}
    going: dict[Path, list[str]] = {}
    for name, hero in sorted(survey.state.heroes.items()):
        if hero.serves(survey.seat) and hero.at in survey.settled and name not in answered:
            fighter = _at_war(survey, hero) > _at_work(survey, hero)
            path = _to_war(campaign, hero) if fighter else _to_work(survey, hero)
            if len(path) > 1:
                going.setdefault(path, []).append(name)
    return going


def _at_work(survey: Survey, hero: Hero) -> float:
    """What a Hero's work is worth each turn, in a province that has every improvement."""
    value, improvements = 0.0, survey.rules.improvements.values()
    for trait in (survey.rules.traits[key] for key in hero.traits):
        value += (trait.research_factor - 1) * sum(each.research for each in improvements)
        value += trait.extra_yield * sum(bool(each.income or each.research) for each in improvements)
        value += 1.5 * trait.builds + 2 * bool(trait.acts_as)
    for _, effect in stats.borne([hero]):
        value += effect.amount * (effect.stat in _AT_HOME) if isinstance(effect, Modify) else 1
    return value


def _at_war(survey: Survey, hero: Hero) -> float:
    units = sum(survey.realm.pieces.values()) - survey.realm.armies
    for_armies, for_units = _bonuses(survey, hero)
    return for_armies * min(5, survey.realm.armies) + for_units * min(5, units)


def _bonuses(survey: Survey, hero: Hero) -> tuple[int, int]:
    """What the Hero's traits and boons add to the Attack of an Army, and of a Unit."""
    traits = [survey.rules.traits[key] for key in hero.traits]
    return (
        sum(trait.army_bonus for trait in traits) + sum(stats.helped([hero], "attack", army=True).values()),
        sum(trait.unit_bonus for trait in traits) + sum(stats.helped([hero], "attack", army=False).values()),
    )


def _to_war(campaign: Campaign, hero: Hero) -> Path:
    survey = campaign.survey
    bonus = _bonuses(survey, hero)

    def helped(path: Path) -> int:
        return sum(count * bonus[kind != ARMY] for kind, count in campaign.marches[path].items())

    if hero.at == survey.me.tower and hero.at in campaign.fronts:
        return (hero.at,)
    leaving = [path for path in campaign.marches if path[0] == hero.at and helped(path) > 0]
    return max(leaving, key=helped) if leaving else _step_home(survey, hero)


def _to_work(survey: Survey, hero: Hero) -> Path:
    """A working Hero's next step: a Builder's to where there is room, any other's towards the safety of the Tower."""
    provinces = survey.state.provinces
    if hero.at in survey.land and all(_only_builds(survey, key) for key in hero.traits):
        room = [code for code in (hero.at, *survey.rules.borders(hero.at)) if code in survey.settled]
        best = min(room, key=lambda code: (len(provinces[code].improvements) >= survey.rules.slots, code != hero.at))
        return (hero.at,) if best == hero.at else (hero.at, best)
    return _step_home(survey, hero)


def _only_builds(survey: Survey, key: str) -> bool:
    trait = survey.rules.traits[key]
    return trait.research_factor == 1 and not trait.extra_yield and not trait.acts_as


def _step_home(survey: Survey, hero: Hero) -> Path:
    steps = survey.distance(survey.me.tower, hero.at)
    for code in survey.rules.borders(hero.at):
        if code in survey.settled and survey.distance(survey.me.tower, code) < steps:
            return hero.at, code
    return (hero.at,)
