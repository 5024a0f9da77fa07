"""Battles, morale and sieges."""

from rules.core.manual import addition, original, ruling
from rules.core.report import Table, Topic
from rules.romans.odds import TRIALS, margin
from rules.romans.rulebook import Rules
from rules.romans.turn.combat import MOST_DICE, MOST_ROUNDS, SAMPLE


def battle(rules: Rules) -> Topic:
    fight = rules.battle
    stances = [
        ["1 Scout", "Retreats after one round, and may leave engines and poor troops behind"],
        ["2 Probe", "Retreats after two rounds, which is enough to beat a scout"],
        ["3 Standard", f"Fights unless it is hopeless; halts for the turn after more than {fight.long} rounds"],
        ["4 Stubborn", "As 3, but fights on when it is hopeless"],
        ["5 All out", "Stops only if broken or destroyed; with more cavalry, makes a scout fight as 3"],
    ]
    passages = [
        original("An army fights when it enters an enemy's space, or the space just west of one."),
        original(Table(["Aggressiveness", "In battle"], stances)),
        ruling(
            "Fleets meet fleets in the same way, and enemies who still share a space when movement ends fight then. "
            "Two units fight each other once a turn at most. A unit without orders "
            f"fights as 3. Odds of {fight.hopeless} to 1 are hopeless, and an attacker gives up after {MOST_ROUNDS} "
            "rounds. A retreat is one space, back the way the unit came if it can, and ends its movement."
        ),
        ruling(
            "A winner at 4 or 5 pursues, and strikes one free round unless the loser is faster. A scouting army "
            f"leaves its engines {fight.abandon}% of the time, and with them {fight.poor_lost}% of its troops if its "
            f"morale is under {fight.poor_morale}. All mounted troops count as cavalry."
        ),
        addition(
            "In a round both sides strike at once. Each hundred strikes its blows, each of which hits at the army's "
            f"morale, plus its leader's skill, plus a fortune of up to {fight.fortune} either way. Ships have their "
            "own chance, plus skill. Hits are spread evenly, warships screening transports, and each may be survived. "
            f"A unit breaks when the percentage that it has lost reaches {fight.bear}% of its morale."
        ),
        addition(
            f"A turn's battles throw {MOST_DICE:,} dice at most. After that, {SAMPLE} stand for each larger throw, "
            "scaled to give the same average and spread."
        ),
        addition(
            f"/odds fights a short battle {TRIALS:,} times, which gives its chances to about {margin(TRIALS)} points. "
            "A longer one is fought fewer times, and the answer says how many. Name the "
            "attacker first: army 1 v Syracuse, or 100 infantry, 10 cavalry v 80 infantry. A force in sight can be "
            "named by its place, its nation or its player, and your own by its leader. Either side can be followed "
            "by morale 70, skill 5 or aggressiveness 4."
        ),
    ]
    return Topic("battle", "Battle", passages, ("combat", "aggressiveness", "retreat", "pursuit", "odds"))


def morale(rules: Rules) -> Topic:
    fight, train, terms = rules.battle, rules.training, rules.recruiting
    passages = [
        original(
            "Morale is both the chance to hit and the losses that troops will bear. Victory raises it and retreat "
            f"lowers it. T trains an army, for {train.share}% of the gap between its morale and {train.ceiling}."
        ),
        ruling(
            "The gain is rounded to the nearest point; this formula outranks the original's remark that only victory "
            f"lifts morale above 78. Victory gives {fight.victory}, up to {fight.best_morale}, and retreat takes "
            f"{fight.retreat}. A retreat, or more than {fight.heavy} rounds of battle, spoils training and recruiting."
        ),
        original(
            f"R recruits local men, of morale {terms.morale}. The treasury must hold {terms.purse} talents for each "
            "hundred, though they get only part of that. It is very hard in any player's country."
        ),
        ruling(
            f"{terms.base} hundreds come, and {terms.per_skill} more for each point of leadership, times (50 + "
            f"morale)%, times the town's figure (see Sieges). Bad weather leaves {terms.bad_weather}% of them, and a "
            f"player's holding the nearest town {terms.players_country}%. Each is paid {terms.pay}, and needs no "
            "manpower."
        ),
    ]
    return Topic("morale", "Morale, training and recruiting", passages, ("train", "recruit"))


def sieges(rules: Rules) -> Topic:
    siege = rules.siege
    rows = [
        [
            kind.replace("_", " "),
            *map(str, (rank.revenue, rank.walls, rank.manpower, rank.produces)),
            f"{rank.recruits}%",
        ]
        for kind, rank in rules.settlements.items()
    ]
    engines = "".join(
        f" Each of its {troop} counts {kind.siege}." for troop, kind in rules.troops.items() if kind.siege > 1
    )
    passages = [
        addition(
            "An army that ends a turn in an enemy's town, with none of the owner's armies there, brings down a point "
            f"of its walls for each hundred, give or take {siege.luck}%.{engines} The town falls with the last point."
        ),
        addition(
            f"Work of less than {siege.least}% of the walls does nothing. Each month costs the besieger {siege.losses} "
            "hundreds for each 100 of walls. Walls are whole again as soon as the siege is lifted or won."
        ),
        addition(Table(["Kind", "Revenue", "Walls", "Manpower", "Produces", "Recruits"], rows)),
    ]
    return Topic("sieges", "Sieges", passages, ("towns", "walls", "cities"))
