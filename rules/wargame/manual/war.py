"""The rules of play."""

from rules.core.manual import addition, advice, original, page, ruling, table
from rules.core.prose import listed, many, percent
from rules.core.report import Topic
from rules.wargame.language.bulk import MARGIN, MOST_SWEPT
from rules.wargame.phrases import called
from rules.wargame.rulebook import LAND, UNITS, Rules
from rules.wargame.strength import win_chance


def victory(rules: Rules) -> Topic:
    last = f"is {rules.year(rules.turn_limit)}" if rules.turn_limit else "can be set, as turn_limit"
    return page(
        "victory", "Winning", "win, elimination, last year, turn limit, conquest",
        original("A player who loses their last area is eliminated. The last player left wins."),
        ruling("Whoever takes that area captures tech: each of their levels rises to the victim's, if that is higher."),
        ruling(
            f"The last year {last}. When it is over, the player whose next income would be highest wins, counting "
            "merchants, blockades and bombing. Equals share the win."
        ),
    )  # fmt: skip


def the_map(rules: Rules) -> Topic:
    straits = [f"{rules.place(one)} to {rules.place(other)}" for one, other in rules.map.straits]
    starts = rules.starts
    return page(
        "map", "The map", "terrain, areas, sea, straits, neutrals, starts, production",
        original(
            "Every second row is offset, so that an area touches six others. Land units cannot enter the sea. An area "
            "that nobody owns has a neutral army, which never moves or attacks."
        ),
        original(
            table(
                "Terrain | Production | Defence",
                [(each.name.capitalize(), each.production, f"×{each.defence}") for each in rules.terrains.values()],
            )
        ),
        ruling("A neutral army defends with its area's production, and no multiplier. It is never worn down."),
        addition(
            f"This map of {rules.map.name} has {len(rules.ground)} land areas, named by column and row, like K8. "
            + (f"Dotted straits count as borders: {listed(straits, 'and')}." if straits else "")
        ),
        original("Each player starts with one random area and no units."),
        addition(
            f"The order of play is rolled too. Where the map has room, starts produce at least "
            f"{starts.least_production} and are at least {starts.apart} steps apart. The preset wild lifts both limits."
        ),
        addition(
            f"Playing early is an advantage, so the last to play begins with {starts.purse} money, the first with "
            "none, and the others with their share. In the preset bare, as in 1991, nobody has any. If the pace "
            "is together, the order rotates and the purse is smaller."
            if starts.purse
            else "Playing early is an advantage, and under these rules nothing makes up for it."
        ),
        names=[each.name for each in rules.terrains.values()],
    )  # fmt: skip


def units(rules: Rules) -> Topic:
    figures = [(unit, rules.units[unit]) for unit in UNITS]
    return page(
        "units", "Units and tech", "tech, technology, build, cost, research",
        original(
            f"Each year you add one point to the tech of any one type, up to {rules.top_tech}. Tech starts at 0 and "
            "multiplies a unit's strength. Land units stand on the map, any number to an area; the rest are off it."
        ),
        original(
            table(
                "Type | Cost | Attack | Defence",
                [(called(unit).capitalize(), u.cost, u.attack or "–", u.defence or "–") for unit, u in figures],
            )
        ),
        ruling(
            "A type at tech 0 adds no strength and does not count towards combined arms. With every tech at "
            f"{rules.top_tech}, the step is skipped."
        ),
        addition(
            table(
                "Type | Its names, from tech 1",
                [(called(unit).capitalize(), ", ".join(u.models[: rules.top_tech])) for unit, u in figures],
            )
        ),
        names=map(called, LAND),
    )  # fmt: skip


def income(rules: Rules) -> Topic:
    income = rules.income
    return page(
        "income", "Income", "money, saving, merchants, trade",
        original(
            "As your go begins, you are paid the production of all your areas. Money that you do not spend is saved."
        ),
        addition("If the pace is together, everyone is paid as the year opens instead."),
        original(
            f"Each merchant adds {income.merchant}, whatever its tech, up to {income.merchant_cap}% of your income "
            "from land. Blockaded merchants add nothing."
        ),
        original(f"Bombing cuts your income from land by at most {income.bombing_cap}%. It does not touch merchants."),
        ruling("The cap on merchants is reckoned before bombing."),
    )  # fmt: skip


def sea_and_air(rules: Rules) -> Topic:
    return page(
        "strikes", "Sea and air attacks",
        "air, submarines, torpedo, navy, blockade, fighters, dogfight, bombers, bomb, air defence, attrition",
        original(
            "Each year your submarines, navy, fighters and bombers may each attack one player, anywhere on the map. "
            "Any number of players may attack the same one."
        ),
        original(
            table(
                "Arm | Fights | And then",
                [
                    ("Submarines", "Merchants", "Merchants at tech 0 sink none"),
                    ("Navy", "Navy", "It may blockade, but sinks no merchants"),
                    ("Fighters", "Fighters", "Those left support all your land attacks on that player this year"),
                    ("Bombers", "Air defence", "Those left cut that player's next income"),
                ],
            )
        ),
        ruling(
            "Each side's strength is its number times its tech, scaled by a roll. Both lose units at once: "
            f"{rules.combat.attrition}% of the other's rolled strength, rounded down."
        ),
        ruling(
            "You blockade if more of your ships are left than of theirs, and it lasts through their next income. "
            "Bombers that are left cut that income by their number times their tech."
        ),
    )  # fmt: skip


def land(rules: Rules) -> Topic:
    meeting = "joins the force that is there" if rules.merge_forces else "changes places with the force that is there"
    return page(
        "attacks", "Reinforcing, attacking and redeploying",
        "attack, move, movement, reinforce, redeploy, exchange, sweep, gather, stragglers, supply",
        original("All of a year's new land units arrive in one of your areas, which you choose."),
        ruling(
            "They must arrive before any force moves, and do so unasked if you have only one area. If your go ends "
            "first, they wait for your next."
        ),
        original(
            "The whole force in an area attacks a neighbouring area. Attacks may go on, with any of your forces, "
            "until an attack fails. That ends your go."
        ),
        ruling(
            "After a win, as many units as the production of the area that they came from stay behind, in the force's "
            "own proportions. At least one survivor always advances, and those left behind can attack too. An area "
            "stays yours with no units in it."
        ),
        ruling(
            f"A force that enters one of your own areas {meeting}. You may do this as often as you like, so one move "
            "order can span any stretch of your own land."
        ),
        addition(
            f"An army can outrun its supply: a go's attacks reach {many(rules.supply, 'step')} from the land that you "
            "began it with, and no further."
            if rules.supply
            else "In the preset fronts, attacks reach only a little way in a year, and forces can join."
        ),
        addition(
            f"sweep stands for every attack on neutral land that your forces can make at {MARGIN} to 1, up to "
            f"{MOST_SWEPT}, with the moves that bring your garrisons up to make them. sweep Bo takes Bo's land too, "
            "guessing at what defends it, and sweep all anyone's. A failure ends your go, as ever."
        ),
        addition(
            "gather moves the forces that face no enemy to the front, first to the weakest areas that face a player. "
            + (
                "gather at K8 joins them all in K8."
                if rules.merge_forces
                else "Each changes places with a smaller force. gather at K8 fills K8 and the front nearest to it."
            )
        ),
    )  # fmt: skip


def battle(rules: Rules) -> Topic:
    combat = rules.combat
    ratios = (("1 to 2", 1, 2), ("1 to 1", 1, 1), ("3 to 2", 3, 2), ("2 to 1", 2, 1), ("3 to 1", 3, 1))
    return page(
        "combat", "Land battles", "battle, strength, odds, combined arms, losses",
        original(
            "Add up each unit's attack, or defence, times its tech. Double the total for two land types, or triple it "
            "for three. A defender then multiplies by the terrain."
        ),
        ruling(
            f"Each supporting fighter adds {rules.units['fighters'].attack} times its tech, before the doubling or "
            "tripling. Fighters cannot attack without a land unit that can fight."
        ),
        ruling(
            f"Each side's strength is scaled by a roll of {combat.lowest_roll} to {combat.highest_roll}%. The higher "
            "wins, and the defender wins a tie. The loser's force is destroyed, with any fighters that supported it."
        ),
        ruling(
            f"The winner loses a share of its land units, and of its supporting fighters: {combat.winner_loses}% of "
            "the loser's rolled strength divided by its own, rounded down."
        ),
        original("Losses are split evenly by type, so a token unit or two will not keep a force tripled for long."),
        ruling("Odd losses fall on the most numerous types, as do those for which a type has no units left."),
        ruling(
            f"A won attack costs at least {many(combat.least_loss, 'land unit')}, even "
            "against an empty area. If that was the whole force, the area is still taken. The original lets attacks go "
            "on while they succeed, so it is losses that keep one unit from taking a continent."
            * bool(combat.least_loss)
        ),
        advice(table("Attack to defence | Wins", [(name, percent(win_chance(rules, a, d))) for name, a, d in ratios])),
        advice("/odds takes two strengths, as in 12 v 8, or forces by area or city, as in my army v Berlin."),
    )  # fmt: skip


def intelligence() -> Topic:
    return page(
        "intelligence", "What you can see", "secrets, hidden, symbols, signs, fog, private",
        original(
            "Of a rival's area you see the owner, and a sign for its most numerous land type: a cross for infantry, a "
            "slash for cavalry, a dot for artillery, or nothing if no type leads. You learn more only by attacking."
        ),
        ruling(
            "An attack shows you the number and tech of what it met, and your report keeps a note of it. A defender "
            "learns who attacked and what it cost. Everyone sees each area that changes hands, and from where it was "
            "taken. Others hear nothing of a failed attack, or of one by sea or air."
        ),
        addition(
            "Your own map, from /map, counts your units. It comes by DM when your go begins, with your report, and "
            "again after each attack. If the pace is together, it comes once a year. The standings show income from "
            "land, which anyone could add up."
        ),
        advice("Someone who inspects a post's buttons can count how many messages of orders were played, and no more."),
    )  # fmt: skip
