"""A game as the host keeps it: its people, its clock and its open business. The position is the Ruleset's."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Literal

from msgspec import Struct, field, structs

from bot.store.model.business import Guest, Offer, Polling, Proposal, Vote
from bot.store.model.chair import Chair
from bot.store.schedules import Every, Schedule, Wait
from rules.catalogue import GAMES
from rules.core.ballot import Ballot
from rules.core.phase import TurnPhase
from rules.core.rounds import starting_with
from rules.core.ruleset import Standing
from rules.core.sheet import Seat, Sheet
from rules.core.trade import Trade

_SECRET_PHASE_LENGTH = timedelta(days=1)
"""In a game without deadlines, since closing on the last Ready would show that someone had been awaited."""


class Phase(StrEnum):
    SIGNUP = "signup"
    PLAYING = "playing"
    OVER = "over"


class Status(Standing, frozen=True):
    """All that the host needs to know of a position, kept so that it never runs a game's code to find out."""

    phase: TurnPhase | None = None
    """None in a game that format 1 stored. `Game.turn_phase` allows for that."""
    teams: dict[str, tuple[Seat, ...]] = field(default_factory=dict)
    has_factions: bool = False
    pacts: tuple[str, ...] = ()

    def team_of(self, seat: Seat) -> str | None:
        return next((team for team, members in self.teams.items() if seat in members), None)

    def all_at_once(self) -> "Status":
        """This status with a round of goes as one phase for all seats. `acting` is in the order of play."""
        if not (self.phase and self.phase.one_by_one):
            return self
        acting = tuple(starting_with(self.acting[0], self.scores)) if self.acting else ()
        return structs.replace(self, acting=acting, phase=structs.replace(self.phase, one_by_one=False))

    def with_teammates(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        mates = (mate for members in self.teams.values() if set(members) & set(seats) for mate in members)
        return tuple(dict.fromkeys([*seats, *mates]))


class Pause(Struct, frozen=True):
    cause: Literal["gm", "vote", "fault", "channel", "deserted", "restore"]
    reason: str
    until: datetime | None = None
    time_left: timedelta | None = None


class EarlierRules(Struct, frozen=True):
    """Rules that an amendment or a rollback has replaced."""

    rulebook: str
    label: str
    until: int
    """The revision of the record that replaced them."""


class StartingPosition(Struct, frozen=True):
    """A GM's position, from which a game that was begun elsewhere carries on."""

    state: str
    turn: int
    seats: tuple[Seat, ...]


class Game(Struct, kw_only=True, omit_defaults=True):
    id: int
    ruleset: str
    rulebook: str
    """The digest of its frozen rules."""
    rules_label: str
    """The preset and house-rules file, as people know them."""
    earlier_rules: list[EarlierRules] = []
    starts_from: StartingPosition | None = None
    """Kept only until the start, whose record then holds it."""
    name: str
    guild_id: int | None
    """None for a practice game in a DM."""
    channel_id: int
    board_id: int | None = None
    """The pinned message that shows who has joined, or who is ready."""
    practice: bool = False
    open_orders: bool = False
    """It is an open table, where everyone may read every draft."""
    together: bool = False
    """Its pace: the game is played seat by seat, but a round's goes are drafted at once and have one deadline."""
    anonymous: bool = False
    gms: list[int]
    chairs: list[Chair] = []
    guests: list[Guest] = []

    phase: Phase = Phase.SIGNUP
    revision: int = 0
    """Of its latest record."""
    seal: str = ""
    """That record's hash."""
    standing: Status | None = None
    first_commitment: str
    """The one in the sign-up post."""
    commitment: str
    """The SHA-256 of the dice key that will be used next."""
    announced: bool = False
    """The commitment has been posted. Until then nothing is rolled."""
    closing: bool = False
    """Sheets or orders are frozen, and the start or the close is under way."""
    ending: str | None = None
    winners: tuple[Seat, ...] = ()

    schedule: Schedule
    zone: str = "UTC"
    opened_at: datetime
    """When the sign-up or this turn began, or the game ended."""
    touched_at: datetime
    """When a person last did anything."""
    deadline: datetime | None = None
    deadline_set_at: datetime | None = None
    deadline_moved_at: datetime | None = None
    """Like `deadline_set_at`, but an extension counts too."""
    reminded: int = 0
    nudged_at: datetime | None = None
    """When people were last told that the game is waiting with no end in sight."""
    pause: Pause | None = None

    unposted_drafts: dict[Seat, list[str]] = {}
    """Public drafts that have changed since the channel was last shown them."""
    unposted_steps: dict[Seat, list[str]] = {}
    """Likewise the orders that have been played, where seats act one by one."""
    drafts_posted_at: datetime | None = None
    mentions_given_up_at: datetime | None = None
    """When players were told that their posts could not be read. Those are then never read."""

    offers: list[Offer] = []
    vote: Vote | None = None
    proposal: Proposal | None = None
    polling: Polling = field(default_factory=Polling)
    last_number: int = 0
    """Offers, votes and proposals are numbered, so that an old button never answers a new one."""
    rolls_made: int = 0
    """The number of the latest `/roll`. A rollback leaves it."""
    asked_in: dict[int, tuple[int, int]] = {}
    """By its number, the channel and the message in which each has its buttons."""
    whispers_sent: int = 0
    blocked: dict[str, list[str]] = {}
    """For each seat, those whose whispers it refuses. Either may be `THE_GM`."""

    def __post_init__(self) -> None:
        self.zone = getattr(self.schedule, "zone", self.zone)  # format 1 could give a schedule a zone of its own

    @property
    def turn(self) -> int:
        return self.standing.turn if self.standing else 0

    @property
    def masked(self) -> bool:
        """Whether nothing may show who holds a seat."""
        return self.anonymous and self.phase is not Phase.OVER

    @property
    def turn_phase(self) -> TurnPhase:
        """The kind of phase that is open. Before the start, the kind that the game's class declares."""
        if self.standing and self.standing.phase:
            return self.standing.phase
        return TurnPhase(one_by_one=self.ruleset in GAMES and GAMES[self.ruleset].stepwise and not self.together)

    @property
    def ballot(self) -> Ballot | None:
        """The open ballot, with the GM's question and options."""
        ballot, asked = self.turn_phase.ballot, self.polling
        if ballot is None or self.phase is not Phase.PLAYING:
            return None
        options = ballot.options if asked.options is None else asked.options
        return structs.replace(ballot, question=asked.question or ballot.question, options=options)

    @property
    def runs_to_deadline(self) -> bool:
        """Whether no Ready can end the open phase: it would show who acts, or shut out voters who have no seat."""
        return self.hides_actors or bool(self.turn_phase.ballot and self.turn_phase.ballot.anyone and not self.practice)

    @property
    def has_caretaker(self) -> bool:
        """Whether a computer minds absent players' seats. A game that the catalogue lacks is taken to have one."""
        return self.ruleset not in GAMES or bool(GAMES[self.ruleset].levels)

    @property
    def has_seatless_gm(self) -> bool:
        """Whether its GMs see everything, and so may not play."""
        return self.ruleset in GAMES and GAMES[self.ruleset].seatless_gm

    @property
    def locked(self) -> bool:
        """Whether the orders are in, and nothing of them is told until the GM has ruled and published."""
        return self.phase is Phase.PLAYING and self.has_seatless_gm and self.turn_phase.waits_for_gm

    @property
    def hides_actors(self) -> bool:
        """Whether nothing may show who is in `acting`. A practice game has nobody to hide that from."""
        return self.turn_phase.secret_actors and not self.practice

    @property
    def drafts_are_public(self) -> bool:
        """Even an open table keeps them secret in a phase that hides who acts."""
        return not self.turn_phase.secret_orders or (self.open_orders and not self.hides_actors)

    @property
    def whose_go(self) -> Seat | None:
        """The one seat that acts, where seats act one by one."""
        return self.acting[0].seat if self.turn_phase.one_by_one and self.acting else None

    @property
    def phase_title(self) -> str:
        """What is open, for the start of a sentence: "Turn 3", or "Turn 3 (Night)"."""
        return f"Turn {self.turn}" + f" ({self.turn_phase.shown_name})" * bool(self.turn_phase.shown_name)

    @property
    def phase_label(self) -> str:
        """`phase_title` for the middle of a sentence."""
        return self.phase_title.replace("Turn", "turn", 1)

    @property
    def phase_schedule(self) -> Schedule:
        """The schedule by which the open phase closes."""
        phase = self.turn_phase
        if phase.waits_for_gm:
            return Wait()
        if isinstance(self.schedule, Wait):
            return Every(phase.length or _SECRET_PHASE_LENGTH) if self.runs_to_deadline else self.schedule
        return Every(phase.length) if phase.length else self.schedule

    @property
    def living(self) -> list[Chair]:
        return [chair for chair in self.chairs if self.standing is None or chair.seat in self.standing.scores]

    @property
    def acting(self) -> list[Chair]:
        return [chair for chair in self.chairs if self.standing and chair.seat in self.standing.acting]

    @property
    def to_call(self) -> list[Chair]:
        """The chairs that a public post calls to play: everyone, where the game hides who acts."""
        return self.living if self.hides_actors else self.acting

    @property
    def awaited(self) -> list[Chair]:
        """The chairs for which the game may be said to wait: nobody, where it hides who acts."""
        return [] if self.hides_actors else [chair for chair in self.acting if chair.present and not chair.ready]

    @property
    def closes_when_ready(self) -> bool:
        """Whether the last Ready closes the open phase."""
        return not (self.runs_to_deadline or self.turn_phase.waits_for_gm)

    @property
    def sheets_for_setup(self) -> list[Sheet]:
        return [chair.sheet.played_at(chair.level) for chair in self.chairs]

    @property
    def trades(self) -> list[Trade]:
        return [offer.trade for offer in self.offers if offer.accepted]

    @property
    def open_numbers(self) -> set[int]:
        """The numbers of the offers, the vote and the proposal that still take an answer."""
        waiting = *(offer for offer in self.offers if not offer.accepted), self.vote, self.proposal
        return {each.number for each in waiting if each}

    def paced(self, standing: Status) -> Status:
        """A position's standing at this game's pace."""
        return standing.all_at_once() if self.together else standing

    def may_queue(self, chair: Chair) -> bool:
        """Whether that seat is waiting for its go, and can draft it meanwhile."""
        return self.whose_go not in (None, chair.seat) and not self.turn_phase.name and chair in self.living

    def may_draft(self, chair: Chair) -> bool:
        return chair in self.acting or self.may_queue(chair)

    def side_of(self, seat: Seat) -> tuple[Seat, ...]:
        """That seat and its teammates."""
        return self.standing.with_teammates([seat]) if self.standing else (seat,)

    def chair_of(self, user_id: int) -> Chair | None:
        return next((chair for chair in self.chairs if chair.user_id == user_id), None)

    def seat_held_by(self, user_id: int) -> Chair | None:
        """The seat that a person holds, or held earlier."""
        earlier = (chair for chair in self.chairs if any(tenure.user_id == user_id for tenure in chair.former))
        return self.chair_of(user_id) or next(earlier, None)

    def forget_tenures(self, user_id: int) -> None:
        for chair in self.chairs:
            for tenure in chair.former:
                if tenure.user_id == user_id:
                    tenure.user_id = None

    def free_chair(self, chair: Chair) -> None:
        """Takes a player out of the sign-up. A seat of the starting position stays, for another to claim."""
        if self.starts_from:
            chair.user_id = chair.level = None
        else:
            self.chairs.remove(chair)

    def invites(self, user_id: int) -> bool:
        return any(guest.user_id == user_id for guest in self.guests)

    def drop_guest(self, user_id: int) -> None:
        self.guests = [guest for guest in self.guests if guest.user_id != user_id]

    def rules_at(self, revision: int) -> tuple[str, str]:
        """The digest and the label of the rules that were in force after that record, or with 0 at the start."""
        then = next((each for each in self.earlier_rules if revision < each.until), None)
        return (then.rulebook, then.label) if then else (self.rulebook, self.rules_label)

    def change_rules(self, rulebook: str, label: str) -> None:
        """Puts the game under other rules, from its latest record on."""
        if (rulebook, label) != (self.rulebook, self.rules_label):
            self.earlier_rules.append(EarlierRules(self.rulebook, self.rules_label, self.revision))
            self.rulebook, self.rules_label = rulebook, label

    def chair(self, seat: Seat) -> Chair:
        return next(chair for chair in self.chairs if chair.seat == seat)

    def next_number(self) -> int:
        self.last_number += 1
        return self.last_number


class Secrets(Struct, frozen=True):
    dice_key: bytes
    computer_seed: str

    def __repr__(self) -> str:
        return "Secrets(…)"
