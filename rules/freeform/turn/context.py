"""A Freeform position while it is being changed, by a turn or by an edit."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.core.ruleset import Outcome
from rules.core.sheet import Seat
from rules.freeform import sheets
from rules.freeform.events import Cause, Changed, Ended, Event, Fault, Out, Owned, Placed, Value, Working
from rules.freeform.figures import Figures, MiddlingDice
from rules.freeform.formulas import LARGEST, Worked, parse
from rules.freeform.rulebook import Rules, Stat
from rules.freeform.rulebook.common import label
from rules.freeform.state import Character, Land, Piece, State
from rules.freeform.targets import province_name

MOST_WORK = 400_000
"""The terms and dice of all the formulas in one turn."""


def filled(rules: Rules, state: State) -> State:
    """The state with every stat that the rules now have. It is copied only if an amendment has left it without one."""
    groups = (rules.stats, state.characters.values()), (rules.province_stats, state.lands.values())
    whole = all(
        each.stats.keys() == stats.keys() and all(sheets.fits(stat, each.stats[key]) for key, stat in stats.items())
        for stats, holders in groups
        for each in holders
    )
    return state if whole else Turn(rules, state).state


class Turn:
    """The turn in play, on a copy of the state in which any stat that an amendment has added is filled in."""

    def __init__(self, rules: Rules, state: State, dice: Dice | None = None) -> None:
        self.rules, self.state = rules, state.copy()
        self.events: list[Event] = []
        self._work, self._rolled = 0, Counter[str]()
        self._cause: Cause | None = None
        self.dice: Dice = MiddlingDice()
        self.fill_sheets()
        self.dice = dice or self.dice

    def outcome(self) -> Outcome[State, Event]:
        return Outcome(self.state, self.events)

    def tell(self, event: Event) -> None:
        self.events.append(replace(event, cause=self._cause) if self._cause else event)

    @contextmanager
    def because(self, cause: Cause) -> Iterator[None]:
        """Whatever is told within has that cause."""
        self._cause = cause
        try:
            yield
        finally:
            self._cause = None

    def fault(self, where: str, why: object) -> None:
        self.tell(Fault(f"{where}: {why} It changed nothing.", to=()))

    def work_out(self, formula: str, where: str, seat: Seat, extra: Mapping[str, int] | None = None) -> int | None:
        """A formula's value for a seat. If it has none, the GM is told, with `where` it stands in the file."""
        return self.evaluate(formula, f"{where}, for {seat}", Figures(self.rules, self.state, seat, extra=extra))

    def evaluate(self, formula: str, where: str, figures: Figures) -> int | None:
        worked = self.work(formula, where, figures)
        return None if worked is None else worked.value

    def work(self, formula: str, where: str, figures: Figures) -> Worked | None:
        """Dice are labelled by `where`, so that nobody's orders change another's rolls."""
        try:
            parsed = parse(formula, tuple(figures))
            self._work += parsed.cost
            if self._work > MOST_WORK:
                raise Refusal("This turn's formulas are too much work together, and this one was not reached.")
            self._rolled[where] += parsed.has_dice
            return parsed.work(
                figures, self.dice, f"{self.state.turn}.{self.state.phase}/{self._rolled[where]}/{where}"
            )
        except Refusal as refusal:
            self.fault(where, refusal)
            return None

    def fill_sheets(self) -> None:
        """Gives every seat and province the start of each stat that it lacks, and drops those that the rules lack."""
        for seat in self.state.characters:
            self._fill(seat, self.rules.stats, province=False)
        for code in self.state.lands if self.rules.province_stats else ():
            self._fill(code, self.rules.province_stats, province=True)

    def _fill(self, subject: str, stats: Mapping[str, Stat], *, province: bool) -> None:
        holder = self._holder(subject, province)
        lacking = [key for key, stat in stats.items() if not sheets.fits(stat, holder.stats.get(key))]
        holder.stats = {key: sheets.blank(stat) if key in lacking else holder.stats[key] for key, stat in stats.items()}
        for key in lacking:
            stat = stats[key]
            if stat.kind == "number":
                figures = Figures(self.rules, self.state, subject, province=province)
                start = self.evaluate(stat.start_text or "0", self.where(subject, key, "start", province), figures)
                holder.stats[key] = start or 0
            elif stat.start_text:
                holder.stats[key] = sheets.read_value(stat, stat.start_text)
        for key in lacking:  # only now, since a bound may name a later stat
            if isinstance(number := holder.stats[key], int):
                holder.stats[key] = self._bounded(subject, key, number, province)

    def where(self, subject: str, key: str, part: str, province: bool) -> str:
        if province:
            return f"province_stats.{key}.{part}, for {province_name(self.rules, subject)}"
        return f"stats.{key}.{part}, for {subject}"

    def _holder(self, subject: str, province: bool) -> Character | Land:
        return self.state.lands[subject] if province else self.state.characters[subject]

    def stat(self, key: str) -> Stat:
        return self.rules.stats.get(key) or self.rules.province_stats[key]

    def value(self, subject: str, key: str) -> Value:
        return self._holder(subject, key in self.rules.province_stats).stats[key]

    def set_stat(self, subject: str, key: str, value: Value) -> None:
        """Sets a seat's stat, or a province's, within its bounds. A ladder takes a word or a rung."""
        stat, province = self.stat(key), key in self.rules.province_stats
        holder = self._holder(subject, province)
        if stat.kind in ("number", "ladder"):
            wanted = sheets.as_number(stat, value)
            value = self._bounded(subject, key, wanted, province)
            if (kept := sheets.as_number(stat, value)) != wanted:
                self._tell_limit(subject, key, f"stops at {value}, its {'most' if kept < wanted else 'least'}.")
        before, holder.stats[key] = holder.stats[key], value
        if value != before:
            owner = holder.owner if isinstance(holder, Land) else subject
            self.tell(Changed(subject, key, before, value, province, to=sheets.readers(stat.secret, owner)))

    def _tell_limit(self, subject: str, key: str, said: str) -> None:
        """Tells whoever pushed a stat past its limit, if they may read it. Anyone else would learn of an order."""
        province, cause = key in self.rules.province_stats, self._cause
        if cause is None or (province and cause.kind == "books"):
            return
        seat = subject if cause.kind == "books" else cause.seat
        name = province_name(self.rules, subject) if province else subject
        whose = label(key) if subject == seat else f"{name}'s {label(key).lower()}"
        self.tell(Working(f"{whose} {said}", subject, key, to=(seat,) if self.may_read(seat, subject, key) else ()))

    def may_read(self, seat: Seat, subject: str, key: str) -> bool:
        """Whether a seat may know that stat of that seat or province."""
        owner = self.state.lands[subject].owner if key in self.rules.province_stats else subject
        readers = sheets.readers(self.stat(key).secret, owner)
        return bool(seat) and (readers is None or seat in readers)

    def _bounded(self, subject: str, key: str, number: int, province: bool) -> Value:
        stat = self.stat(key)
        for part, formula, keep in (("max", stat.max, min), ("min", stat.min, max)):
            if formula is not None:
                figures = Figures(self.rules, self.state, subject, province=province)
                bound = self.evaluate(formula, self.where(subject, key, part, province), figures)
                number = number if bound is None else keep(number, bound)
        if stat.ladder:
            return stat.ladder[max(0, min(number, len(stat.ladder) - 1))]
        return max(-LARGEST, min(number, LARGEST))

    def set_owner(self, code: str, seat: Seat | None) -> None:
        land = self.state.lands[code]
        if land.owner != seat:
            self.tell(Owned(code, land.owner, seat))
            land.owner = seat

    def pieces(self, code: str, kind: str, seat: Seat | None) -> int:
        return sum(each.count for each in self.state.lands[code].pieces if (each.kind, each.seat) == (kind, seat))

    def set_pieces(self, code: str, kind: str, seat: Seat | None, count: int) -> None:
        land, before, count = self.state.lands[code], self.pieces(code, kind, seat), max(0, count)
        if count != before:
            others = [each for each in land.pieces if (each.kind, each.seat) != (kind, seat)]
            land.pieces = others + [Piece(kind, seat, count)] * bool(count)
            self.tell(Placed(code, kind, seat, before, count, to=sheets.readers(self.rules.pieces[kind].secret, seat)))

    def put_out(self, seat: Seat) -> None:
        """Puts a seat out and frees its provinces. Its sheet is kept, in case the GM brings it back."""
        if not self.state.characters[seat].out:
            self.state.characters[seat].out = True
            self.tell(Out(seat))
            for code, land in self.state.lands.items():
                if land.owner == seat:
                    self.set_owner(code, None)

    def end(self, winners: Sequence[Seat], ending: str = "victory") -> None:
        self.state.ending, self.state.winners = ending, tuple(winners)
        self.tell(Ended(tuple(winners)))
