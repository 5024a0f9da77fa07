"""Shires change hands."""

from collections import defaultdict

from rules.core.errors import Refusal
from rules.wizards.geography import parts
from rules.wizards.orders import Control
from rules.wizards.terms import Spot
from rules.wizards.turn.context import Ticket, Turn


def take_control(turn: Turn) -> None:
    """Settles control: shires that were overrun are lost, then those given up; only then are any claimed."""
    state = turn.state
    for at in sorted(turn.field.occupied(), key=parts):
        owner = state.shires[at].owner
        if owner and not _held(turn, at, owner) and turn.field.enemies(owner, at):
            _lose(turn, at, owner, "to the enemy")
    released = _release(turn)
    claims: dict[Spot, dict[int, Ticket | None]] = defaultdict(dict)
    for ticket in turn.given(Control):
        if ticket.order.on:
            with turn.doing(ticket):
                _check_claim(turn, ticket.wizard.number, ticket.order.at)
                claims[ticket.order.at][ticket.wizard.number] = ticket
    eager = {wizard.number for wizard in turn.wizards if wizard.settings.autocontrol}
    for at in turn.field.occupied() if eager else ():
        if at not in claims and state.shires[at].owner is None:
            claims[at] = {one: None for one in turn.field.holders(at) if one in eager and (one, at) not in released}
    for at in sorted(claims, key=parts):
        if claims[at] and state.shires[at].owner not in claims[at]:
            _award(turn, at, claims[at])


def _release(turn: Turn) -> set[tuple[int, Spot]]:
    released = set()
    for ticket in turn.given(Control):
        if not ticket.order.on:
            with turn.doing(ticket):
                wizard, at = ticket.wizard, ticket.order.at
                if at == wizard.city:
                    raise Refusal("You cannot give up your city.")
                if not wizard.settings.autocontrol or wizard.number not in turn.field.holders(at):
                    turn.ruled(wizard, at)
                released.add((wizard.number, at))
                if turn.state.shires[at].owner == wizard.number:
                    hand_over(turn, at, None)
                    turn.tell(wizard.number, "control", f"You gave up {at}.", at)
    return released


def _check_claim(turn: Turn, player: int, at: Spot) -> None:
    if player not in turn.field.holders(at):
        raise Refusal(f"You have nobody on the ground at {at} who can take control.")
    owner = turn.state.shires[at].owner
    if owner and owner != player and (_held(turn, at, owner) or turn.state.allied(player, owner)):
        raise Refusal(f"{turn.named(owner)} controls {at}, and has not given it up.")


def _award(turn: Turn, at: Spot, claims: dict[int, Ticket | None]) -> None:
    winner = turn.dice.pick(f"control/{at}", sorted(claims))
    if owner := turn.state.shires[at].owner:
        _lose(turn, at, owner, "to the enemy")
    hand_over(turn, at, winner)
    turn.tell(winner, "control", f"You took control of {at}.", at)
    for player, ticket in claims.items():
        if ticket and player != winner:
            turn.partly(f"{turn.named(winner)} claimed {at} too, and the lot fell to them.", ticket)


def lose_empty_shires(turn: Turn) -> None:
    playing = {wizard.number for wizard in turn.wizards}
    for at, shire in turn.state.shires.items():
        if shire.owner in playing and not _held(turn, at, shire.owner):
            _lose(turn, at, shire.owner, "for want of a garrison")


def _held(turn: Turn, at: Spot, owner: int) -> bool:
    """Whether a shire's owner still holds it. A city is lost only with its wizard."""
    return turn.field.holds(owner, at) or (turn.state.wizards[owner].city == at and not _stormed(turn, at, owner))


def _stormed(turn: Turn, at: Spot, owner: int) -> bool:
    """Whether this is a dry run that attacks that city, and so supposes that it wins."""
    return turn.dry_run and owner != turn.wizards[0].number and bool(turn.field.enemies(owner, at))


def _lose(turn: Turn, at: Spot, owner: int, how: str) -> None:
    hand_over(turn, at, None)
    turn.remember(turn.state.wizards[owner], [at])
    turn.tell(owner, "control", f"You lost control of {at} {how}.", at, urgent=True)


def hand_over(turn: Turn, at: Spot, player: int | None) -> None:
    shire = turn.state.shires[at]
    shire.owner, shire.feed, shire.tax, shire.enslaved = player, 1, "low", False
    shire.quotas, shire.default = {}, None
