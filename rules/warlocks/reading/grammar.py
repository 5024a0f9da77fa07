"""Warlocks' part in reading a line: which order each clause is, and what to say when it is none."""

from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace

from rules.core.draft import Refused
from rules.core.errors import Refusal
from rules.core.names import Fit, fold, listed, quoted
from rules.core.typed.english import IDLE
from rules.core.typed.lines import Line
from rules.core.typed.sentences import is_label, senses, sentences, substance
from rules.core.typed.settling import Wish
from rules.core.typed.tokens import AT, FROM, LABEL, PREPOSITIONS, UNKNOWN, VERB, Token, span
from rules.warlocks.orders import Order, Say
from rules.warlocks.plan import Plan
from rules.warlocks.reading import magic, marches, realm
from rules.warlocks.reading.clause import Clause, sort_words
from rules.warlocks.reading.grouping import clauses
from rules.warlocks.reading.meaning import Desk, Meaning, Misfit, stray
from rules.warlocks.reading.vocabulary import (
    BUILDING,
    FORCES,
    HERO,
    MAKING,
    MANA,
    NODE,
    NOUN,
    PIECE,
    PLACE,
    PRAYER,
    SPELL,
    TOPIC,
    TOWER,
    TRACK,
    VERDICTS,
    lexicon,
)
from rules.warlocks.rulebook import ARMY
from rules.warlocks.view import View

_Reader = Callable[[Desk, Clause], list[Meaning]]
_Outcome = list[Meaning] | Refusal | str

_READERS: dict[str, tuple[_Reader, str]] = {
    "raise": (realm.raise_armies, "raise army at PLACE"),
    "summon": (realm.summon, "summon 2 UNITS"),
    "disband": (realm.disband, "disband 1 army in PLACE"),
    "move": (marches.march, "move 2 armies from PLACE to PLACE"),
    "cast": (magic.cast, "cast SPELL on PLACE"),
    "pray": (magic.pray, "pray"),
    "harvest": (realm.harvest, "harvest PLACE"),
    "build": (realm.build, "build IMPROVEMENT in PLACE"),
    "demolish": (realm.demolish, "demolish IMPROVEMENT in PLACE"),
    "research": (realm.research, "research TOPIC"),
    "donate": (realm.donate, "donate 5"),
    "answer": (realm.answer, "hire HERO"),
}
_BY_THING = {BUILDING: "build", SPELL: "cast", PRAYER: "pray", TOPIC: "research", TRACK: "research"}
_START = "Begin an order with raise, summon, move, build, cast, research or say, or pick one in /orders."


class Grammar:
    prices: Collection[str] = (MANA,)
    weighty: Collection[str] = (PIECE, FORCES, HERO)

    def __init__(self, view: View) -> None:
        if view.state.ending or view.seat is None or view.seat not in view.state.warlocks:
            raise Refusal(
                "The game is over." if view.state.ending else "Only a Warlock still in the game gives orders."
            )
        self._desk = Desk(view.rules, view.state, view.seat)
        self.lexicon = lexicon(view)
        self.turn = view.state.turn

    def is_heading(self, said: Sequence[Token]) -> bool:
        kinds = [token.kind for token in said if token.kind not in (LABEL, NOUN)]
        if len(kinds) == 1 and kinds[0] in (PIECE, FORCES, TRACK):
            return fold(said[0].text) in ("armies", "units", "troops", "forces", "magic")
        kinds = kinds[1:] if kinds[:1] in ([AT], [FROM]) else kinds
        places = {token.value for token in said if token.kind == PLACE}
        placed = bool(kinds) and set(kinds) <= {PLACE, TOWER} and len(places) <= 1
        return kinds == [VERB] or placed or (not kinds and any(token.kind == NOUN for token in said))

    def stands_alone(self, verb: Token) -> bool:
        return verb.value in ("raise", "pray", IDLE) and verb.fit is not Fit.PLURAL

    def speech(self, line: Line) -> Meaning:
        order = Say(line.speech or "")
        return Wish(lambda _: [order], text=f"say {order.text}" if line.text else line.raw, number=line.number)

    def orders(
        self, line: Line, tokens: Sequence[Token], heading: Sequence[Token], asides: Sequence[Token]
    ) -> list[Meaning | Refused | str]:
        above = sort_words(token for token in heading if token.kind != LABEL)
        read: list[tuple[str, _Outcome]] = []
        last: Clause | None = None
        for sentence in sentences(tokens):
            found, last = self._sentence(line.text, sentence, above, last)
            read += found
        outcomes: list[Meaning | Refused | str] = []
        placed = any(token.kind in (PLACE, TOWER) for token in tokens)
        for text, outcome in read:
            shown = line.raw if len(read) == 1 and line.speech is None else text
            if not placed and any(token.kind == PLACE and token.fit is Fit.EXACT for token in asides):
                outcome = Refusal("The only province here is in an aside. Work it into the order, or leave it out.")
            if isinstance(outcome, Refusal):
                outcomes.append(Refused(shown, str(outcome), line.number))
            elif isinstance(outcome, str):
                outcomes.append(f"{quoted(text)} {outcome}")
            else:
                outcomes += [replace(wish, text=shown, number=line.number) for wish in outcome]
        return outcomes

    def _sentence(
        self, text: str, sentence: list[Token], heading: Clause, before: Clause | None
    ) -> tuple[list[tuple[str, _Outcome]], Clause | None]:
        """Where a word has two senses, the sense in which the sentence makes orders is the one meant."""
        try:
            takes = [clauses(sense, heading, before) for sense in senses(sentence)]
        except Refusal as refusal:
            return [(span(text, sentence), refusal)], None
        readings = [[(span(text, clause.tokens), self._outcome(text, clause)) for clause in take] for take in takes]
        faults = [sum(isinstance(outcome, Refusal) for _, outcome in reading) for reading in readings]
        best = [reading for reading, count in zip(readings, faults, strict=True) if count == min(faults) and reading]
        chosen = takes[faults.index(min(faults))]
        last = chosen[-1] if chosen else None
        if not best:
            return [(span(text, sentence), "orders nothing.")], last
        if len({tuple(part for part, _ in reading) for reading in best}) > 1 and any(len(each) > 1 for each in best):
            return [
                (span(text, sentence), Refusal("That can be read in two ways. Put each order on its own line."))
            ], last
        return [(parts[0][0], _merged([outcome for _, outcome in parts])) for parts in zip(*best, strict=True)], last

    def _outcome(self, text: str, clause: Clause) -> _Outcome:
        if is_label(clause.tokens) and not clause.amounts:
            return "orders nothing."
        kind = _kind(clause)
        try:
            if clause.strays:
                raise self._puzzled(text, clause)
            if clause.fault:
                raise Refusal(clause.fault)
            if kind == IDLE:
                return _idle(clause)
            if kind is None:
                raise Misfit("That does not say what to do.")
            wishes = _READERS[kind][0](self._desk, clause)
        except Misfit as misfit:
            form = f'The order is written "{_READERS[kind][1]}".' if kind in _READERS else _START
            return Refusal(f"{misfit} {form}")
        except Refusal as refusal:
            return refusal
        mended = any(token.fit is Fit.SLIP for token in clause.tokens)
        return [replace(wish, ask=wish.ask or clause.doubtful, mended=wish.mended or mended) for wish in wishes]

    def _puzzled(self, text: str, clause: Clause) -> Refusal:
        """Names the first words that were not understood, and what they may have been meant for."""
        tokens = substance(clause.tokens)
        start = next((index for index, token in enumerate(tokens) if token.kind == UNKNOWN), None)
        if start is None:
            first = clause.strays[0]
            return (
                Misfit(f"Something is missing after {quoted(first.text)}.")
                if first.kind in PREPOSITIONS
                else stray(first)
            )
        end = start + 1
        while end < len(tokens) and tokens[end].kind == UNKNOWN:
            end += 1
        names = self.lexicon.names
        qualifies = names.knows(fold(tokens[end - 1].text)) or len(tokens[end - 1].text) <= 5
        if end - start == 1 and end < len(tokens) and tokens[end].kind == PLACE and qualifies:
            if tokens[start].text.isalpha() and len(tokens[end].text) > 2:
                typed = span(text, tokens[start : end + 1])
                land = fold(tokens[end].text).split()[-1:]
                alike = [p.name for p in self._desk.rules.map.provinces.values() if fold(p.name).split()[-1:] == land]
                hint = f" Did you mean {listed(alike[:6])}?" if alike else ""
                return Refusal(f"There is no province called {quoted(typed)}.{hint}")
        typed = span(text, tokens[start:end])
        near = names.suggest(typed, 2, closeness=75) if end - start <= 2 else []
        if near:
            return Refusal(f"{quoted(typed)} is not understood. Did you mean {listed(near)}?")
        return Misfit(f"{quoted(typed)} is not understood.")


def _kind(clause: Clause) -> str | None:
    """The kind of order. A loose verb such as `make` or `destroy` takes it from its object."""
    verb = clause.does
    thing = clause.things[0].token.kind if clause.things else None
    if verb in (*MAKING, "hire") and not clause.heroes and (clause.forces or thing == BUILDING):
        return _made(clause)
    if verb in ("destroy", "dismiss") and not clause.heroes and (clause.forces or verb == "destroy"):
        return "disband" if clause.forces else "harvest" if NODE in clause.sorts else "demolish"
    if verb in VERDICTS or (verb == "raise" and clause.heroes):
        return "answer"
    if verb == "put":
        aimed = thing in (TOPIC, TRACK) or any(noun.value == TOPIC for noun in clause.nouns)
        return "donate" if aimed else "build" if thing == BUILDING else None
    if verb == "research" and clause.verb and clause.amounts and clause.amounts[0].start < clause.verb.start:
        return "donate"
    if verb == "cast" and thing == PRAYER:
        return "pray"
    return ("move" if verb == "attack" else verb) if verb else _verbless(clause, thing)


def _made(clause: Clause) -> str:
    if not clause.forces:
        return "raise" if clause.does == "raise" and clause.things[0].role in (AT, FROM) else "build"
    token = clause.forces[0].token
    if token.kind == FORCES:
        return "summon" if clause.does == "summon" or token.value == "units" else "raise"
    return "raise" if token.value == ARMY else "summon"


def _verbless(clause: Clause, thing: str | None) -> str | None:
    if thing in (TOPIC, TRACK) and clause.amounts and MANA in clause.sorts:
        return "donate"
    if thing == BUILDING and clause.things[0].token.text.lower() == "keep" and clause.company and not clause.routed:
        return "answer" if clause.heroes and not clause.spots and not clause.forces else IDLE
    if thing == BUILDING and clause.forces and clause.things[0].role == AT:
        return _made(clause)
    if thing:
        return _BY_THING[thing]
    if clause.marching:
        return "move"
    if clause.heroes:
        return "answer"
    return _made(clause) if clause.forces and clause.forces[0].token.kind == PIECE else None


def _idle(clause: Clause) -> str:
    if clause.routed or (clause.things and clause.verb) or clause.amounts or any(item.count for item in clause.forces):
        raise Refusal("Pieces with no order stay where they are. Leave this out, and give the number that move.")
    return "needs no order: whatever has none stays as it is."


def _merged(outcomes: Sequence[_Outcome]) -> _Outcome:
    """One clause in each of its senses. What is legal chooses among them, and the player does if that cannot."""
    ways = [outcome for outcome in outcomes if isinstance(outcome, list)]
    if len(ways) < 2:
        return ways[0] if ways else outcomes[0]
    if len({len(way) for way in ways}) > 1:
        return Refusal("That can be read in two ways. Write its names in full.")
    return [_either(wishes) for wishes in zip(*ways, strict=True)]


def _either(wishes: Sequence[Meaning]) -> Meaning:
    def guess(plan: Plan) -> list[Order]:
        orders: list[Order] = []
        refusals = []
        for wish in wishes:
            try:
                orders += wish.guess(plan)
            except Refusal as refusal:
                refusals.append(refusal)
        if refusals and not orders:
            raise refusals[0]
        return orders

    return Wish(guess, max(w.stage for w in wishes), any(w.ask for w in wishes), any(w.mended for w in wishes))
