"""Computer players. Each turn is planned afresh from the wizard's own view, with no memory but the map's."""

from collections.abc import Callable

from rules.core.dice import Whim
from rules.wizards.computer.armies import campaign, gather, storm
from rules.wizards.computer.council import Council
from rules.wizards.computer.dealings import bargain, treat
from rules.wizards.computer.defence import defend, watch
from rules.wizards.computer.ferries import disembark, ferry
from rules.wizards.computer.fleet import fish
from rules.wizards.computer.flyers import reconnoitre
from rules.wizards.computer.heroes import hire_and_quest
from rules.wizards.computer.levels import LEVELS
from rules.wizards.computer.magic import cast, study
from rules.wizards.computer.recruiting import recruit
from rules.wizards.computer.settlers import raid, settle
from rules.wizards.computer.shires import govern
from rules.wizards.computer.teleport import teleport
from rules.wizards.computer.wings import swoop
from rules.wizards.computer.works import build
from rules.wizards.orders import Order
from rules.wizards.view import View


def computer(view: View, level: str, whim: Whim) -> list[Order]:
    if view.player is None or view.me.vanquished is not None or view.known.ending:
        return []
    return propose(view, level, whim)


def propose(view: View, level: str, whim: Whim) -> list[Order]:
    """A living wizard's orders. The host checks them, as it does a person's."""
    council = Council(view, LEVELS[level], whim)
    for matter in matters(council):
        matter(council)
    return council.orders


def matters(council: Council) -> tuple[Callable[[Council], None], ...]:
    """The parts of a turn. The earlier a matter comes, the better its claim on the stocks and the troops."""
    spending = (recruit, study, build) if council.hard_pressed else (study, build, recruit)
    openings = bargain, disembark, reconnoitre, storm, teleport, hire_and_quest, cast, fish
    marches = defend, watch, settle, raid, ferry, swoop, gather, campaign
    return *openings, *marches, *spending, treat, govern
