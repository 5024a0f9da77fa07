"""The kinds of phase that a turn can have."""

from datetime import timedelta

from msgspec import Struct

from rules.core.ballot import Ballot


class TurnPhase(Struct, frozen=True, omit_defaults=True):
    """How the seats in `Standing.acting` play until the next post. By default they all draft at once, in secret."""

    name: str = ""
    """Such as "Night". Where a turn has several phases, each needs its own; otherwise leave it empty."""
    one_by_one: bool = False
    """One seat acts, and each batch that it sends is resolved at once, until `acting` or the phase moves on.

    One dice key serves many such steps, so each step's labels must differ from every other's.
    """
    secret_orders: bool = True
    """If not, each draft is posted in the channel whenever it changes."""
    secret_actors: bool = False
    """Nothing shows who acts. The phase runs to its deadline whoever is ready, and nobody misses it."""
    waits_for_gm: bool = False
    """It has no deadline. The GMs are called and reminded, and it lasts until one of them closes it."""
    length: timedelta | None = None
    """Its own length, in place of the schedule's, unless the game is played without deadlines."""
    ballot: Ballot | None = None
    """The vote that is held during it. The host takes the votes, and hands them to `Ruleset.with_poll`."""
    implied: bool = False
    """Its name goes without saying, so posts leave it out."""

    def __post_init__(self) -> None:
        if self.secret_actors and (self.one_by_one or not self.secret_orders):
            raise ValueError("Goes and open orders show who acts, so a phase with secret actors can have neither.")
        if self.ballot and (self.secret_actors or self.one_by_one):
            raise ValueError("A ballot is held in public, and by all at once.")

    @property
    def shown_name(self) -> str:
        return "" if self.implied else self.name

    @property
    def divides_turn(self) -> bool:
        """Whether a turn has several posts: one for each go, or for each phase."""
        return self.one_by_one or bool(self.name)
