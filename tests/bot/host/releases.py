"""A tiny game in three releases: the first, one whose shapes gain fields, and one that renames them."""

from msgspec import defstruct, structs

from rules.core.draft import Reading
from rules.core.report import Headline, Report
from rules.core.ruleset import Outcome, Ruleset, Standing
from rules.core.scene import Scene


class Race(Ruleset):
    """Each order rolls a die, and adds that many times its number."""

    name = title = "race"
    revision = 1
    seats = range(2, 3)

    def setup(self, sheets, dice):
        return Outcome(self.state_type(1, {sheet.name: 0 for sheet in sheets}), [])

    def standing(self, state):
        seats = tuple(state.miles)
        return Standing(state.turn, "Lap", (seats[state.turn % 2],) if self.stepwise else seats, state.miles)

    def view(self, state, seat, trades=()):
        return state

    def read(self, view, draft, text):
        return Reading([*draft, *(self.order_type(int(word)) for word in text.split())])

    def write(self, order):
        return str(order.pace)

    def resolve(self, state, orders, trades, dice):
        miles, events = dict(state.miles), []
        for seat, given in orders.items():
            for order in given:
                miles[seat] += order.pace * dice.roll(f"{state.turn}/{seat}/{miles[seat]}", self.rules.sides)
                events.append(self.event_type(miles[seat]))
        going_on = self.stepwise and bool(events)
        return Outcome(structs.replace(state, turn=state.turn + (not going_on), miles=miles), events)

    def report(self, view, events):
        return Report("Lap", [Headline("", f"Mile {event.mile}") for event in events])

    def scene(self, *shown, **options):
        return Scene("Track")

    signup_scene = scene
    menu = places = chart = topics = computer = None


def _shape(name, fields, extra=(), **options):
    return defstruct(name, [*fields, *extra], forbid_unknown_fields=True, **options)


def release(*, stepwise, extra=(), rename=None, **members):
    shapes = {
        "rules_type": [("sides", int)],
        "state_type": [("turn", int), ("miles", dict[str, int])],
        "order_type": [("pace", int)],
        "event_type": [("mile", int)],
    }
    types = {name: _shape(name, fields, extra, rename=rename) for name, fields in shapes.items()}
    return type("Race", (Race,), {"stepwise": stepwise, **types, **members})


def with_new_fields(*, stepwise):
    return release(stepwise=stepwise, extra=[("weather", str, "fair")])


def with_new_names(*, stepwise):
    def upgrade(data):
        return {key.upper(): value for key, value in data.items()}

    return release(
        stepwise=stepwise, rename="upper", upgrades=dict.fromkeys(["rules", "state", "order", "event"], upgrade)
    )
