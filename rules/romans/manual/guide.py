"""How to play here."""

from rules.core.manual import addition, original, ruling
from rules.core.report import Table, Topic
from rules.romans.language import LANGUAGE
from rules.romans.rulebook import Rules


def first_turn(rules: Rules) -> Topic:
    passages = [
        original(
            f"You lead a power of {rules.first_year} BC. Take towns until your revenue is {rules.victory:,}, and you "
            "win. Everyone gives orders in secret, and they are all carried out together."
        ),
        addition(
            "Press Orders, then Move, and pick an army. Choose To a town and pick one that no power holds, or "
            "tap out a path on the keypad. Choose 3 Standard. The path comes back with its kilometres, and on a map."
        ),
        addition(
            "An army that ends the month in an enemy town besieges it, and a large one takes a small town at once. "
            "Spend some talents under Buy, and press Ready. A unit without orders holds."
        ),
    ]
    return Topic("start", "Your first turn", passages, ("guide", "help"))


def orders(rules: Rules) -> Topic:
    moves = [
        ["army 1 F44414 3", "Unit, path and aggressiveness, which is 3 if you leave it out"],
        ["army 1 to Capua 4", "The shortest way to a town, or to a space such as 33,8, however many months it takes"],
        ["army 1 to Capua, all out", "Aggressiveness can be given by its name"],
        ["army 1 forced to Capua", "The same, with a forced march this month"],
        ["army 1 to Rome board", "March to a port and board there; by keys, 47B"],
        ["fleet A to Syracuse", "Fleets take paths and ports too"],
        ["army 1 D66", "Debark, and march on"],
        ["army 1 T", "Train; R recruits"],
        ["army 1 hold 2", "Stay, at that aggressiveness. This calls off a journey, as does army 1 halt"],
    ]
    passages = [
        addition("Type one order a line, with /order or in a direct message, in any order."),
        addition(LANGUAGE.table(rules)),
        addition(Table(["A move", "Meaning"], moves)),
        ruling(
            "A unit's later order replaces its earlier one. A line that cannot be followed gets its reason, and spoils "
            "no other. Orders last one turn, but for a journey to a far place."
        ),
    ]
    return Topic("orders", "Orders", passages, ("syntax", "typing", "split", "join", "disband"))


def secrets(rules: Rules) -> Topic:
    passages = [
        ruling(
            f"You see your own forces, and the troops of others within {rules.sight} rows and {2 * rules.sight} "
            "columns of your units and towns, but not their morale, leaders or passengers. Of a battle in sight you "
            "learn who won. Everyone knows who holds each town, the revenues, the wars and the weather. Treasuries "
            "are secret."
        ),
        addition(
            "The map in your report shows your units by number or letter, each with its size. A space is column,row, "
            "as on the rulers. A dotted line crosses a strait, reeds mark a coast, and an anchor a port."
        ),
        addition(
            "Dice keys are revealed when the game ends. A battle's blows all follow from one roll: the bytes of "
            "SHAKE-256 of “roll/1”, “roll/2” and so on that are below 200, each modulo 100. Computer players see only "
            "what a person in their seat would. Whoever runs the bot can read its database."
        ),
    ]
    return Topic("secrets", "What you can see", passages, ("sight", "fog", "dice"))


def game_master() -> Topic:
    passages = [
        addition(
            "A GM's edits are: give Capua to Carthage; add 100 talents to Rome; take 20 manpower from Rome; place 10 "
            "infantry at Rome; war (or peace) between Rome and Egypt; weather snow (storm, ice, clear) in Italia. "
            "None reveals a secret, so none moves or removes a unit."
        ),
        addition(
            "House rules may change most figures. One that gives map.rows replaces the whole map, with its towns and "
            "forces. A scenario's position has nations (each with seat, treasury, manpower, garrison, units and "
            "journeys, such as 1: {to: Capua, aggression: 4}), and may have turn, towns, wars, offers, sieges and "
            "weather. Its rolls are the d100 faces for omens."
        ),
    ]
    return Topic("gm", "Edits, house rules and scenarios", passages, ("edits", "scenarios"))


def origins() -> Topic:
    passages = [
        original(
            "Romans at War is Steven R. Lorenz's door game of 1994. Its movement chapter is followed here in full. The "
            "six powers, the revenues, the ships' figures and the role of morale come from its other help files."
        ),
        addition(
            "The map, leaders, prices, land combat, sieges, climates and treaties are our own. Recruiting is open to "
            "everyone, where the original kept it for registered games. Undo and Ready stand in for its yes or no."
        ),
    ]
    return Topic("origins", "Credits", passages, ("credits", "designer"))
