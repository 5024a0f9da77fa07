"""The manual's pages on teams, pacts and what friends may do."""

from rules.core.manual import addition, advice, page
from rules.core.prose import many
from rules.core.report import Topic
from rules.warlocks.rulebook import Rules


def pacts(rules: Rules) -> Topic:
    heading = "pacts", "Pacts", "pact, peace, truce, treaty, betray, betrayal, diplomacy"
    if not rules.longest_pact:
        return page(*heading, advice("This game has no pacts, so no promise binds anybody."))
    return page(
        *heading,
        addition(
            'Offer a pact with /trade offer: give "peace for 4 turns" or "passage for 4 turns", with any goods that '
            f"sweeten it. It binds you both for up to {many(rules.longest_pact, 'turn')}, from the turn in which it is "
            "accepted. A new pact takes the place of your old one. All pacts are public."
        ),
        addition(
            "Peace makes you friends, who cannot attack each other. Passage is peace, and the right to cross each "
            "other's land as well. The page on friends has the details."
        ),
        addition(
            'Nobody breaks a pact by accident: the bot refuses the attack until you order "betray WARLOCK". That is '
            "secret until the close, when the pact ends before anything moves. Your victim's marches through your land "
            "lose their passage. The news tells everyone, and the status and every report remember it."
        ),
        advice(
            "Computer players make and take pacts. One keeps its word unless its partner is about to win. It never "
            "again deals with a Warlock who has betrayed it, and is slow to trust one who has betrayed another."
        ),
    )  # fmt: skip


def teams(rules: Rules) -> Topic:
    goal = rules.victory.provinces
    return page(
        "teams", "Teams", "team, teammate, teammates",
        advice(f"This game has {rules.teams} teams." if rules.teams else "A GM gets teams with the preset “teams”."),
        addition(
            "Choose a team when you join, or leave it blank and be dealt to the smallest. Teams need not be of one "
            "size. Teammates are friends for good, and have passage through each other's land."
        ),
        addition(
            "When one of you wins, the whole team does, its fallen included. The last team with a Tower wins, and "
            "your provinces count together at a last turn."
        ),
        addition(
            f"They count together for conquest too, but a team needs {rules.victory.per_teammate}% more than the usual "
            f"{goal} for each member after the first, living or fallen." if goal else ""
        ),
        advice(
            "/orders shows your teammates' drafts beside your own, those of computer players included. A team of two "
            "people or more gets a private thread, or in an anonymous game uses /whisper."
        ),
    )  # fmt: skip


def friends(rules: Rules) -> Topic:
    free = many(rules.free_crossings, "province")
    return page(
        "friends", "Friends and passage", "friend, passage, ally, allies, alliance, crossing",
        addition(
            "Allies are friends, and so are two Warlocks with a pact. You cannot end a march in a friend's land, or "
            "aim a harmful spell or prayer at it. Your curses and wards spare a friend, and your forces never halt or "
            "fight each other."
        ),
        addition(
            "With passage, a march may cross a friend's provinces on its way to somewhere else, and nothing halts it "
            "there. " + f"It crosses {free} at no cost in steps, so even an Army can attack what lies beyond. "
            * bool(rules.free_crossings) + "Name where it is going, and the bot finds the way."
        ),
        addition(
            "When friends invade the same province, they face its defenders in turn, the more numerous first and "
            "equals by lot. The one who finishes the defenders takes it, and the other retreats."
        ),
    )  # fmt: skip
