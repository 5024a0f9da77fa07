"""Random events: at most one in a turn for each shire that a wizard rules."""

from rules.wizards.geography import centre_of
from rules.wizards.rulebook import Happening
from rules.wizards.state import Wizard
from rules.wizards.stats import listed
from rules.wizards.terms import TOP_MORALE, Spot
from rules.wizards.turn.context import Turn


def random_events(turn: Turn) -> None:
    luck, state = turn.luck("events"), turn.state
    for at, shire in state.shires.items():
        if shire.owner is None or not shire.peasants:
            continue
        terrain = state.region(at).terrain
        for event in turn.rules.events.values():
            if (not event.terrains or terrain in event.terrains) and luck.chance(event.chance):
                wizard = state.wizards[shire.owner]
                turn.tell(wizard.number, "event", f"{event.name} at {at}: {_befall(turn, wizard, at, event)}.", at)
                break


def _befall(turn: Turn, wizard: Wizard, at: Spot, event: Happening) -> str:
    shire, centre = turn.state.shires[at], turn.state.shires[centre_of(at)]
    cure = turn.rules.buildings[event.stopped_by].name if event.stopped_by else None
    if event.stopped_by in centre.buildings and centre.owner == wizard.number:
        return f"your {cure} stopped it"
    results = []
    if change := int(shire.peasants * event.peasants / 100):
        shire.peasants += change
        results.append(f"{abs(change):,} peasants {'arrived' if change > 0 else 'died'}")
    if event.morale and not shire.enslaved:
        shire.morale = min(TOP_MORALE, max(0.0, round(shire.morale + event.morale, 2)))
        results.append(f"morale {'rose' if event.morale > 0 else 'fell'} to {shire.morale:.2f}")
    for resource, amount in turn.gain(wizard, event.goods, "event").items():
        results.append(f"you {'gained' if amount > 0 else 'lost'} {listed({resource: abs(amount)})}")
    told = ", and ".join(results) or "nothing came of it"
    return f"{told}. A town in the region with its own {cure} would have stopped it" if cure else told
