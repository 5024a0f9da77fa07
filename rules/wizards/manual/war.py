"""Pages about marching and fighting."""

from rules.core.manual import addition, original, page, ruling
from rules.core.report import Topic
from rules.wizards.combat import LEAST_BLOWS, MOST_BLOWS
from rules.wizards.odds import TRIALS
from rules.wizards.rulebook import Rules


def movement(rules: Rules) -> Topic:
    war = rules.war
    return page(
        "movement", "Movement", "moving, flying, tunnelling, blocking, border battles",
        original(
            "Give a whole route in one order, under the shire where it starts. Leaving a shire costs its terrain's "
            "points, and anyone with a point left may take another step. Winter adds 1 on the surface, and roads "
            "bring the cost down to 1."
        ),
        original(
            "MOVE stops short of a shire that holds enemies, unless you or an ally control it. ATTACK goes in, and a "
            "battle ends the march. You cannot leave a shire that holds enemies unless your side controls it."
        ),
        ruling(
            "Everyone steps at once. A MOVE is blocked by those who are there as the step begins, so two who enter "
            "an empty shire together will fight. Paths save 1 point, and winter is added after paths and roads. "
            "A hero whose spell fades in the air or on the water is not lost, and can still make for the shore."
        ),
        original(
            "The air, the ground and the tunnels are three levels, and those on one never meet those on another. "
            "Flying or tunnelling costs 1 point a shire, and so does changing level. Nothing flies in the Underworld "
            "or tunnels in the Astral Plane, and planes are changed on foot. The ocean takes a ship or water movement."
        ),
        ruling(
            "FLYMOVE and TUNNELMOVE leave the ground by themselves. Flyers may cross the ocean, and tunnellers may "
            "not. A hero flies or tunnels with an army that all can. An artifact of flight lifts a hero "
            "with no army, and only a spell lifts an army that cannot fly."
        ),
        original("Your city must keep one unit, and a hero will not do."),
        ruling("That unit must be on the ground, in no army or ship, and not a charmed monster."),
        original("Enemies who cross one border in opposite directions may fight on it, with no bonus from the land."),
        addition(
            f"The chance of that is {war.border_battle}%, and {war.border_battle_per_scout}% more for each scout. The "
            "survivors finish their step and stop."
        ),
    )  # fmt: skip


def combat(rules: Rules) -> Topic:
    war, folk = rules.war, rules.peasants
    return page(
        "combat", "Combat", "battle, battles, fighting, leadership, healing, retaliation, odds",
        ruling(
            "Forces that are not allied and end on one level of a shire always fight. A blow lands with chance "
            "offence ÷ (offence + defence), and takes 1 hit point."
        ),
        original(
            "Combat spells come first. In round 1 ranged units shoot, then ships, flyers and tunnellers, riders and "
            "foot strike in turn, each at a random enemy. Within each group the side with more leadership goes "
            f"first; a wizard adds {war.wizard_leadership} in their own city. A target that is missed strikes back, "
            "unless it was shot at."
        ),
        original(
            "From round 2 all fight hand to hand, in random order, until one side is left. Units behind neither "
            "strike nor are struck while others stand before them, though magic reaches them."
        ),
        ruling(
            "A unit strikes back as often in a round as it has attacks. A battle in which nobody can be hurt ends. "
            "The terrain's defence goes to the shire's side and to whoever did not move. Buildings help the shire's "
            "side, and castle levels add up."
        ),
        original(
            f"Afterwards each of the winners' healers tries to save as many of their side's fallen as it can tend, at "
            f"{war.healing}% a try. One who is not saved may be tried by the next healer. The wounded recover. A "
            "wizard allied to both sides stays out. At sea only a naval hero, or one who walks on water, gives "
            "leadership."
        ),
        addition(
            f"Every {folk.deaths_per_morale} dead cost the shire 1 morale, up to 1 in all. If {folk.large_battle} or "
            f"more fight, there is a {folk.hiding}% chance that the peasants hide and do no work. Ships are not healed."
        ),
        addition(
            f"A turn's battles share {MOST_BLOWS:,} blows, and after those each has {LEAST_BLOWS:,}. A battle that "
            "runs out stops undecided at the end of the round, and enemies who stay fight again. If there are too "
            "many units for even one round, the same share of each kind stays out."
        ),
        addition(
            f"/odds fights a battle up to {TRIALS:,} times, and a large one fewer. Name the attacker first: 60 "
            "swordsmen, 10 archers v 80 militia in forest. In a game, name what is in sight: 27,1 v 27,5, or Orla and "
            "40 cavalry v Bo's city. It counts only what you know, so not a rival's spells or artifacts, nor a kind "
            "of building that you have never owned."
        ),
    )  # fmt: skip
