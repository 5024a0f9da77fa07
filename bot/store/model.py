"""A game as the host keeps it: its people, its clock and its open business. The position is the Ruleset's."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Literal

from msgspec import Raw, Struct, field, structs

from bot.store.note import Note
from bot.store.schedules import Every, Schedule, Wait
from rules.catalogue import GAMES
from rules.core.ballot import Ballot
from rules.core.phase import TurnPhase
from rules.core.rounds import starting_with
from rules.core.ruleset import Standing
from rules.core.sheet import Seat, Sheet
from rules.core.trade import Trade

CARETAKER_AFTER = 2
SUBSTITUTE_AFTER = 4

THE_GM = ""
"""In whispers, it stands for the GMs among the names of seats."""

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
        """The same, with a round of goes as one phase in which every seat drafts. `acting` is in the order of play."""
        if not (self.phase and self.phase.one_by_one):
            return self
        acting = tuple(starting_with(self.acting[0], self.scores)) if self.acting else ()
        return structs.replace(self, acting=acting, phase=structs.replace(self.phase, one_by_one=False))

    def with_teammates(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        mates = (mate for members in self.teams.values() if set(members) & set(seats) for mate in members)
        return tuple(dict.fromkeys([*seats, *mates]))


Parting = Literal["left", "absence", "gm"]
"""How a person lost a seat: of their own accord, to a substitute after missing turns, or by a GM's word."""


class Tenure(Struct):
    """A person's past time in a seat."""

    user_id: int | None
    """None once they have asked to be forgotten."""
    ended: Parting


class Chair(Struct, omit_defaults=True):
    """A seat, and whoever sits in it."""

    sheet: Sheet
    user_id: int | None = None
    level: str | None = None
    """Set for a computer player. A chair with neither a person nor a level is empty."""
    ready: bool = False
    """While it waits for its go: its draft is to be played as soon as that comes."""
    queued: bool = False
    """Its open go was Ready before it came."""
    drafted: bool = False
    missed: int = 0
    """Turns in a row without a word."""
    extensions_used: int = 0
    former: list[Tenure] = []
    """Those who have held the seat since the start and lost it, the earliest first."""
    returning: bool = False
    """Its away player was heard from while the turn was closing, and is back as soon as it has."""
    missed_in: int = 0
    """The last turn of several phases that was counted in `missed`, so that it counts once."""
    added_at: int = 0
    """For a seat that was added in play, the revision of the record that added it."""
    quiet_until: int = 0
    """The first turn in which a computer player may make it an offer unasked."""
    offers_passed: int = 0
    """How many such offers in a row it has not accepted."""
    stewards: dict[str, bool] = {}
    """The choices of its `Remit`. They are the seat's secret, and pass to a substitute."""
    lapsed: list[tuple[int, str, bool]] = []
    """Those that went with their piece or place, each after the revision at which it did, for a rollback."""
    masked: bool = False
    """A copy of `Game.masked`, which `Change.finish` keeps."""

    @property
    def known_holder(self) -> int | None:
        """Its person, if others may know who that is. Whatever shows a holder, or finds a seat by one, asks this."""
        return None if self.masked else self.user_id

    @property
    def seat(self) -> Seat:
        return self.sheet.name

    @property
    def empty(self) -> bool:
        return self.user_id is None and self.level is None

    @property
    def present(self) -> bool:
        """A person holds the seat and is playing it, so the game waits for them."""
        return self.user_id is not None and self.missed < CARETAKER_AFTER

    @property
    def on_offer(self) -> bool:
        return self.empty or self.missed >= SUBSTITUTE_AFTER


class Attendance(Struct, frozen=True):
    """How a seat's player stood when a turn or a go opened, for a rollback to put back."""

    missed: int
    extensions_used: int
    tenures: int
    """How many had held the seat before them."""
    missed_in: int = 0


class Pause(Struct, frozen=True):
    cause: Literal["gm", "vote", "fault", "channel", "deserted", "restore"]
    reason: str
    until: datetime | None = None
    time_left: timedelta | None = None


class Offer(Struct):
    number: int
    trade: Trade
    accepted: bool = False
    why: str = ""
    """What a computer player said as it answered."""
    counters: int = 0
    """For a computer player's counter-offer, the number of the offer that it declined."""


Motion = Literal["draw", "concede", "cancel", "pause", "resume"]


class Vote(Struct):
    number: int
    motion: Motion
    lapses_at: datetime
    ballots: dict[Seat, bool]
    """Secret: only the result is ever shown."""
    winner: Seat | None = None
    until: datetime | None = None


class Polling(Struct, omit_defaults=True):
    """What the host keeps of the open ballot besides its votes. Between ballots, what is set for the next."""

    number: int = 0
    """Given when its tally is first due."""
    message: tuple[int, int] | None = None
    """The tally's channel and id."""
    question: str = ""
    options: tuple[str, ...] | None = None
    """The GM's, in place of those in the rules."""
    merged: dict[str, str] = {}
    """For each write-in that the GM has merged, the choice that it counts as."""


class Guest(Struct, frozen=True):
    """Someone who is offered a new seat in a game that has started."""

    user_id: int
    name: str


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


class Proposal(Struct, frozen=True):
    """A seated GM's edit, rollback to `turn`, amended rules or new seat, waiting for another player's consent."""

    number: int
    user_id: int
    edit: str | None = None
    turn: int | None = None
    go: Seat | None = None
    lapses_at: datetime | None = None
    reason: str = ""
    """The edit's."""
    ruling: Note | None = None
    """Set instead for a ruling on the GM's own side."""
    rules: str | None = None
    guest: Guest | None = None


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
        """Those whom a public post calls to play: everyone, where the game hides who acts."""
        return self.living if self.hides_actors else self.acting

    @property
    def awaited(self) -> list[Chair]:
        """Those for whom the game may be said to wait: nobody, where it hides who acts."""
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
        """Of the offers, the vote and the proposal that still take an answer."""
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


class OpenQuestion(Struct, frozen=True):
    """A typed line that could mean several things, and is in no draft until its player says which."""

    line: str
    meanings: tuple[str, ...]
    why: str = ""


class Draft(Struct):
    """A seat's orders for the open turn, as the Ruleset's JSON."""

    orders: Raw = Raw(b"[]")
    earlier: list[Raw] = []
    """For Undo, the latest last."""
    serial: int = 0
    """Counts changes, so that a double tap is seen for what it is."""
    struck: list[str] = []
    """Orders that a trade or an edit removed, shown until the player next changes anything."""
    questions: list[OpenQuestion] = []
    """The oldest first."""
    story: str = ""
    """The prose of the latest message that had any, which the player may yet proclaim."""
    stewards_before: dict[str, bool] | None = None
    """For Undo, if the latest change was to the seat's stewards."""
    referents: dict[str, str] = {}
    """For a queued go: by each order's text, its `Ruleset.referent` when it was given."""

    @property
    def has_orders(self) -> bool:
        """An open question counts, since it may become one."""
        return bytes(self.orders) != b"[]" or bool(self.questions)


class HeldText(Struct, frozen=True):
    """Orders sent by a player of several games, kept until they say which."""

    text: str
    replace: bool
    sent_at: datetime
    games: tuple[int, ...] = ()
    """The games that it could be for. With none, any of its sender's."""


class Whisper(Struct, frozen=True):
    """What the bot has relayed in an anonymous game."""

    number: int
    at: datetime
    sender: str
    named: tuple[str, ...]
    """The seats that it was addressed to by name."""
    factions: tuple[str, ...]
    """The teams and factions that it was addressed to."""
    readers: tuple[str, ...]
    """All the seats that it reached."""
    text: str


class Person(Struct, frozen=True):
    user_id: int
    reminders: Literal["dm", "channel", "off"] = "dm"
    pings: bool = True
    """Mentioned in each update."""
    reports: bool | None = None
    """Sent the private report by DM. With None, only in games that have hidden information."""
    dms_closed: bool = False
    dm_channel_id: int | None = None
    last_dm_id: int = 0


class Server(Struct, frozen=True):
    guild_id: int
    zone: str = "UTC"
    creator_role_id: int | None = None
    """Only this role, and those who manage the server, may create games. With None, anyone may."""
