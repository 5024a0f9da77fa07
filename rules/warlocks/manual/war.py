"""The pages on winning, and on the pieces that do it."""

from rules.core.manual import addition, advice, original, page, ruling, table
from rules.core.prose import listed, many
from rules.core.report import Topic
from rules.warlocks.effects import Ritual
from rules.warlocks.odds.duels import SIDE_LIMIT, duel_chances
from rules.warlocks.phrases import article, describe_piece, signed
from rules.warlocks.rulebook import ARMY, Rules
from rules.warlocks.turn.context import LEAST_DUELS, MOST_DUELS
from rules.warlocks.turn.mustering import MOST_SUMMONED


def victory(rules: Rules) -> Topic:
    goal = rules.victory.provinces
    rituals = list(rules.rituals.values())
    slow = any(ritual.turns > 1 or ritual.sites for ritual in rituals)
    spoils = "go to whoever took the Tower" if rules.victory.spoils else "become independent"
    return page(
        "victory", "Winning and losing", "win, winning, conquest, elimination, eliminated, ritual, draw, turn limit",
        original(f"Conquest: own {goal} of the {len(rules.map.provinces)} provinces." if goal else ""),
        addition("Teammates win together, and need more land: see the page on teams." if rules.teams else ""),
        addition("" if goal else "In this game no amount of land wins by itself."),
        original("Elimination: a Warlock whose Tower is captured is out, and the last one left wins."),
        original("The great spell: research your school's highest spell, and cast it." if rituals else ""),
        ruling("The spell counts only if your Tower is still yours when that turn's battles end." if rituals else ""),
        addition(
            f"The great spell is a ritual, which takes {_castings(rituals)}, one a turn and each paid for. Skipping a "
            "turn only delays it." if slow else ""
        ),
        addition(
            'The first casting names its sites ("cast SPELL on PLACE and PLACE"): provinces of yours other than '
            "the Tower, which every map then shows. To stop a ritual, take any one of its sites. The caster then "
            "starts from nothing, as also after trading a site away or naming different ones."
            if any(ritual.sites for ritual in rituals) else ""
        ),
        ruling(
            "Victory is judged after building. Warlocks who win in the same turn win together, and if the last Towers "
            "all fall at once, their owners draw. A game won in several ways at once is recorded under the first of "
            "those above. The news warns everyone when a win is getting close."
        ),
        ruling(
            "A captured Tower becomes a province like any other. Its Warlock's pieces and Heroes vanish, and the "
            f"remaining provinces {spoils}, keeping what was built in them. If two Warlocks capture each "
            "other's Towers, both fall, and neither keeps anything."
        ),
        addition(
            f"If nobody has won by the close of turn {rules.turn_limit}, the most provinces wins, and equals share."
            if rules.turn_limit
            else "A GM may set a last turn, after which the most provinces wins. By default there is none."
        ),
    )  # fmt: skip


def _castings(rituals: list[Ritual]) -> str:
    if len(set(rituals)) > 1:
        return "the castings that your school's page gives"
    return many(rituals[0].turns, "casting")


def armies(rules: Rules) -> Topic:
    musters = [article(work.name) for work in rules.improvements.values() if work.musters]
    units = [(unit.name, describe_piece(unit), unit.upkeep) for unit in rules.units.values()]
    return page(
        "armies", "Armies and Units", "army, units, pieces, raise, raising, summon, summoning, disband, winter, "
        "army limit",
        advice('Armies are soldiers, and Units are summoned creatures. This manual calls them both "pieces".'),
        original(
            f"You may raise {rules.counted(ARMY, rules.base.raises)} a turn, free of charge, at "
            f"{listed(['your Tower', *musters])}. There is no raising in Winter, or once you have reached your Army "
            f"limit, which is your number of provinces plus {rules.base.army_limit}."
        ),
        ruling(
            "That allowance is for your whole realm, and a province you muster in must have been yours when the turn "
            "began. Units do not count towards the limit. If losing land puts you over it, no Army deserts."
        ),
        original(
            "Units appear at your Tower, and your school decides which kind. You pay a Unit's upkeep once to summon "
            "it, and again every turn."
        ),
        ruling(f"Summon as many as you can pay for (up to {MOST_SUMMONED:,} a turn), in any season, from the start."),
        addition(table("Piece | Figures | Upkeep", [(rules.army.name, describe_piece(rules.army), "none"), *units])),
        original("A piece cannot move in the turn in which it appears."),
        ruling("It does defend straight away. Not even a spell can shift it before the next turn."),
        ruling("You may disband any of your pieces. That comes first in the close, so it makes room under the limit."),
        names=[rules.pieces[ARMY].name, rules.pieces[ARMY].plural],
    )  # fmt: skip


def movement(rules: Rules) -> Topic:
    fast = [f"{piece.plural} ({piece.move})" for piece in rules.pieces.values() if piece.move > 1]
    return page(
        "movement", "Movement", "move, moving, march, speed, fast, intercept, interception, capture, retreat, borders",
        original("Most pieces march one province a turn. All marches happen together, and battles wait until after."),
        addition(f"These can take more steps: {listed(fast, 'and')}." if fast else ""),
        ruling(
            "For a longer march, name each province on the way, none of them twice. All forces take their first step, "
            "then their second. One that finds itself with another side's piece or an Unknown stops there and fights; "
            "pieces that have just left are no obstacle. Only the province where it finishes can be captured."
        ),
        ruling(
            "Everything that you send by the same route is one force, even if you wrote several orders."
        ),
        ruling(
            "Two forces that swap provinces slip past one another without fighting. Beware: the enemy you march at may "
            "be marching into the land you left." if not rules.combat.interception else
            "Attack a rival's province from next door, and you intercept each force that is leaving it to invade your "
            "land, if you bring at least as many pieces as that force has. It stays, and defends where it stood. So "
            "two forces that march at each other always fight, on the smaller one's ground; between equals, lots "
            "decide. Larger attacks intercept first, and one that has done so is not intercepted in its turn."
        ),
        ruling(
            "End a march in a province that nobody defends and it is yours, with its improvements and any Node, even "
            "if it holds a Tower. It stays yours when you march on. A province has one owner, and only a friend with "
            "passage can cross it in peace."
        ),
        original("An attacker who draws a duel goes back the way it came."),
        ruling(
            "Retreats are made once all captures are settled. The piece stops at the nearest province on its route "
            "that you still own, and dies if you own none of them. It retreats even if its comrades go on to win."
        ),
    )  # fmt: skip


def combat(rules: Rules) -> Topic:
    die = rules.combat.die
    forts = [(work.name, work.defense) for work in rules.improvements.values() if work.defense]
    shelter = [f"{signed(rules.base.tower_defense)} at your Tower"]
    shelter += [f"{signed(amount)} with {article(name)}" for name, amount in forts]
    opposed = [
        f"{rules.pieces[one].plural} and {rules.pieces[other].plural}"
        for one in rules.units
        for other in rules.units
        if one < other and rules.antitheses(one, other)
    ]
    return page(
        "combat", "Combat", "battle, battles, fight, duel, attack, defense, defence, antithesis, odds, bonuses",
        original(
            f"March into a province that someone else's pieces hold, and you fight. In a duel each piece rolls a "
            f"d{die}: the attacker adds its Attack and the defender its Defense. The lower total dies. If the totals "
            "are level, the attacker retreats."
        ),
        original(f"Defenders get {listed(shelter, 'and')}."),
        ruling(
            "With several pieces, each side sends in whichever has the highest bonus, duel after duel. A winner stays "
            "in; a draw removes only that one attacker. The province falls if an attacker is left when the defenders "
            "are all dead. Pieces that have just marched in defend along with the rest."
        ),
        ruling(
            "The defender's piece is picked first, and the attacker's is the best against that one. Between pieces "
            "that are just as good, whichever survived the last duel carries on; otherwise lots are drawn."
        ),
        ruling("Different bonuses add up, but two copies of one spell or Hero's trait in a province count as one."),
        advice(table("Attacker's edge | Wins a duel | Draws", [_duel_odds(die, edge) for edge in range(-3, 4)])),
        original(
            f"Some Units are antitheses: {'; '.join(opposed)}. When they meet, the attacker gets "
            f"{signed(rules.combat.antithesis_bonus)}, but a draw kills it." if opposed else ""
        ),
        ruling(
            "When several Warlocks invade one province, they settle it among themselves before anyone faces the "
            "defender. Lots pick the two sides for each duel, and both use Attack. A draw makes both retreat, and "
            "between antitheses it kills both."
        ),
        addition(
            f"A turn's battles share {MOST_DUELS:,} duels, and after those each has {LEAST_DUELS}; fewer, among very "
            "many forces. If a battle runs out, the invaders retreat."
        ),
        advice(f"/odds works out the exact chances of a whole battle, with up to {SIDE_LIMIT} pieces a side."),
    )  # fmt: skip


def _duel_odds(die: int, edge: int) -> tuple[str, str, str]:
    wins, draws, _ = duel_chances(die, edge)
    return signed(edge) if edge else "none", f"{wins:.0%}", f"{draws:.0%}"
