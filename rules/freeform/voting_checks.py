"""The checks on a Freeform file's phases, ballots, roles and factions."""

from rules.core.errors import DataError, KeyPath, blamed_on
from rules.core.house_rules import check_distinct
from rules.core.spelling import lookup, shown
from rules.freeform import phases, roles
from rules.freeform.formula_check import check_formula
from rules.freeform.rulebook import Rules
from rules.freeform.rulebook.voting import Ballot
from rules.freeform.state import State


def check(rules: Rules) -> None:
    """Raises DataError. A ballot's `weight` and `do` are checked with the file's other formulas and effects."""
    for key, phase in rules.phases.items():
        with blamed_on("phases", key, "length"):
            phases.length_of(phase)
    for key, ballot in rules.ballots.items():
        _check_ballot(rules, ballot, ("ballots", key))
    for index in range(len(rules.phases) or 1):
        if len(held := phases.ballots_in(rules, index)) > 1:
            why = f"This shares a phase with {held[0][0]}, and a phase has one ballot. Give each its own “phases”."
            raise DataError(("ballots", held[1][0]), why)
    if not rules.seats.least and not any(ballot.voters == "anyone" for ballot in rules.ballots.values()):
        raise DataError(("seats", "least"), "A game needs a seat, unless it has a ballot with “voters: anyone”.")
    _check_roles(rules)
    figures = tuple(roles.names(rules, State({})))
    for key, faction in rules.factions.items():
        if not any(role.faction == key for role in rules.roles.values()):
            raise DataError(("factions", key), f"No role has “faction: {key}”.")
        for action in faction.shares:
            lookup(action, rules.actions, ("factions", key, "shares"), "action")
        check_formula(rules, faction.wins, figures, ("factions", key, "wins"), dice=False)


def _check_ballot(rules: Rules, ballot: Ballot, path: KeyPath) -> None:
    for name in ballot.phases:
        if rules.phases[lookup(name, rules.phases, (*path, "phases"), "phase")].secret:
            raise DataError((*path, "phases"), f"{shown(name)} is secret, and a tally would show who acts in it.")
    check_distinct((option, (*path, "options"), f"option {at}") for at, option in enumerate(ballot.options, 1))
    if ballot.majority and ballot.voters == "anyone":
        raise DataError((*path, "majority"), "A channel's voters cannot be counted. Use “voters: living” for this.")
    if ballot.seats and ballot.write_ins:
        raise DataError((*path, "write_ins"), "A ballot on seats takes none, or a misspelt name would become one.")
    if ballot.do and not ballot.seats:
        raise DataError((*path, "do"), "This befalls the seat that is chosen, so it needs “seats: true”.")


def _check_roles(rules: Rules) -> None:
    for group, keys in ("roles", rules.roles), ("factions", rules.factions):
        if taken := next((key for key in keys if key in ("players", "turn")), None):
            raise DataError((group, taken), f"{shown(taken)} already means something here. Choose another name.")
    for key, role in rules.roles.items():
        if role.faction:
            lookup(role.faction, rules.factions, ("roles", key, "faction"), "faction")
        check_formula(rules, role.count, ("players",), ("roles", key, "count"), dice=False)
    if len(rest := [key for key, role in rules.roles.items() if role.count is None]) > 1:
        raise DataError(("roles", rest[1]), f"Give this a count, or give {rest[0]} one. Only one role takes the rest.")
    for players in range(max(1, rules.seats.least), rules.seats.most + 1) if rules.roles else ():
        with blamed_on("roles"):
            roles.deck(rules, players)
