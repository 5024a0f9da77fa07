"""The pages on those who are not Warlocks: Heroes, Unknowns and Independents."""

from rules.core.manual import original, page, ruling, table
from rules.core.prose import listed, many
from rules.core.report import Topic
from rules.warlocks.phrases import describe_trait
from rules.warlocks.rulebook import Rules, Trait


def heroes(rules: Rules) -> Topic:
    terms, traits = rules.heroes, rules.traits.values()
    stationary = [t.name for t in traits if t.builds or t.acts_as or t.extra_yield or t.research_factor > 1]
    return page(
        "heroes", "Heroes", "hero, traits, hire, decline, dismiss, retain, pay",
        original(
            f"With a {rules.chances.hero}% chance each turn, a Hero visits one Warlock's Tower in search of work. "
            f"A Hero has up to {many(terms.most_traits, 'trait')}. Hiring is free, but the wage is due every turn: "
            f"{terms.pay_per_trait} Mana for each trait, plus a d{terms.pay_die} that is rolled once, and told to you "
            "with the offer."
        ),
        original(table("Trait | Effect", [(trait.name, _trait(rules, trait)) for trait in traits])),
        ruling('Answer the offer with "hire NAME" in your next orders. If you say nothing, the Hero moves on.'),
        ruling(
            "Each number of traits is as likely as any other. A Hero whom you hire or win over can work and travel in "
            "that same turn, and is paid for it."
        ),
        original(f"Miss the wage for {many(terms.patience, 'turn')} running, and the Hero quits."),
        ruling(
            "Wages are paid after your Units' upkeep, in order of hiring, and never in part. One that you cannot "
            "afford is skipped, so a cheaper Hero may still be paid, and it leaves no debt. After a missed wage the "
            'Hero stays unless you order "dismiss NAME", as you may at any time.'
        ),
        ruling(
            "Heroes do not duel. One can ride with a marching force, and then goes wherever its survivors go, or can "
            "walk alone to a neighbouring province of yours. In attack a Hero helps only that force; in defence, every "
            "piece in the province. One who is sent home, by a trade or by a captor, does nothing else that turn."
        ),
        ruling(
            f"Travel takes a Hero's whole turn, so these traits do nothing in it: {listed(stationary, 'and')}. Where "
            "one trait multiplies a yield and another adds to it, the adding comes last. A build granted by a trait "
            "is on top of your usual number." if stationary else ""
        ),
        names=[trait.name for trait in traits],
    )  # fmt: skip


def _trait(rules: Rules, trait: Trait) -> str:
    limits = [] if trait.alone else ["never a Hero's only trait"]
    limits += [f"never with {rules.traits[trait.excludes].name}"] if trait.excludes else []
    effect = describe_trait(rules, trait)
    return f"{effect} ({', '.join(limits)})" if limits else effect


def captives(rules: Rules) -> Topic:
    choices = [
        ("release NAME", f"The Hero has a {rules.chances.hero_returns}% chance to go home, and otherwise leaves play"),
        ("convince NAME", "The Hero serves you instead, unless Loyal"),
        ("murder NAME", "The Hero dies"),
    ]
    return page(
        "captives", "Captured Heroes", "captive, prisoner, release, convince, murder",
        original(
            "Take the province where a rival's Hero stands, or wipe out the Hero's escort, and the Hero is your "
            "prisoner. You have three choices:"
        ),
        original(table("Order | Result", choices)),
        ruling(
            "Choose in your next orders; silence means release. Until then the prisoner does no work and draws no "
            "wage. Convincing needs no roll, and the wage stays what it was. Home means the employer's Tower."
        ),
        ruling(
            "A Hero who loses the escort is safe if the same Warlock's other pieces win the province. Otherwise the "
            "captor is whoever last defeated the escort, and the prisoner is kept on the spot, or in the captor's "
            "Tower if that land is not the captor's."
        ),
        ruling(
            "When a Warlock falls, that Warlock's prisoners are set free. A Hero taken at the employer's fall is a "
            "prisoner like any other, but has no home to be released to."
        ),
        original("Independents let every prisoner go."),
        ruling("So do Unknowns, and neither waits a turn to do it."),
    )  # fmt: skip


def unknowns(rules: Rules) -> Topic:
    terms = rules.unknowns
    return page(
        "unknowns", "The Unknowns", "unknown, abomination, bounty, summer",
        original(
            f"Unknowns are huge, shelled, tentacled things from outside the world, and they are hungry for magic. Each "
            f"Summer brings a {rules.chances.unknown}% chance that one appears, with {terms.bonus} points of bonus "
            "split at random between Attack and Defense."
        ),
        ruling(
            "It never appears at a Tower or on another Unknown, and you get one turn's notice: at first it only hangs "
            "over its province, which it attacks at the following close."
        ),
        original("It then travels a province a turn to the closest Mana Node or, failing any, the closest Tower."),
        ruling(
            "The map shows its next step in advance, and it takes that step even if the Node it was after is "
            "harvested. Having reached a Node, it stays a turn to devour it. If you attack it then, it is the "
            "defender, and the Node is gone whoever wins."
        ),
        ruling(
            "It fights ordinary duels: Towers and Keeps still help against it, but spells do not affect it. A draw "
            "drives it back a step, provided that the province it came from is independent and empty; if not, it hangs "
            "in place and tries again. Arriving together with a Warlock's force, it is one more invader, and rolls "
            "second. Unknowns leave each other alone."
        ),
        original(
            "Where it kills the last defender, every improvement is destroyed and the province becomes independent. "
            "Nobody can retake that land while the Unknown is in it."
        ),
        ruling("An unguarded province suffers the same. If that was your Tower, you are out of the game."),
        original(f"Killing an Unknown earns you a d{terms.bounty_die} of Mana."),
        ruling("If several Warlocks fought it, the reward is for the one whose piece struck the last blow."),
    )  # fmt: skip


def independents(rules: Rules) -> Topic:
    chances = rules.chances
    return page(
        "independents", "Independents", "independent, neutral, neutrals, militia, free provinces",
        original(
            "Provinces that no Warlock owns look to their own defence. Each turn there is a "
            f"{chances.independent_army}% chance of raising an Army, and, where there already is one, a "
            f"{chances.independent_keep}% chance of building a Keep."
        ),
        ruling(
            "Every such province rolls separately, all year round, unless an Unknown is in it or over it. One that has "
            "an Army does not raise a second, and its Army never leaves home."
        ),
    )  # fmt: skip
