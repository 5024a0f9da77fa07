"""A GM's typed changes to a Freeform position. The stats come from the file, so the clauses are read here."""

import json
import re
from collections.abc import Sequence
from functools import cached_property

from rules.core.errors import Refusal
from rules.core.names import Fit, Names
from rules.core.prose import quoted
from rules.core.ruleset import Outcome
from rules.core.sheet import Seat
from rules.core.spelling import advice, find
from rules.freeform import roles, sheets
from rules.freeform.events import Cause, Event, Out, Working
from rules.freeform.rulebook import Rules
from rules.freeform.state import State
from rules.freeform.targets import NOBODY, province_name, province_names, seat_names
from rules.freeform.turn.context import Turn
from rules.freeform.view import View

KEYWORDS = ("owner", "give", "take", "pieces", "move", "out", "in", "win")
MOST_CHANGES = 20_000

_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*"|“[^”\n]*”|[;\n,=]|[^\s;,=+"“][^\s;,=+]*|\+[^\s;,="“]*|["“]')
_LONGEST_NAME = 8


def edit(rules: Rules, state: State, text: str) -> Outcome[State, Event]:
    """While a phase is locked, its changes are held for the update too. Raises Refusal."""
    turn, clauses = Turn(rules, state), _clauses(text)
    if not clauses:
        raise Refusal("Say what to change, such as: gold Ada +5; out Bo.")
    if len(clauses) > MOST_CHANGES:
        raise Refusal(f"That is {len(clauses):,} changes, and the limit is {MOST_CHANGES:,}. Nothing was changed.")
    editor = _Editor(turn)
    for tokens in clauses:
        try:
            with turn.because(Cause("gm")):
                editor.apply(list(tokens))
        except Refusal as refusal:
            raise Refusal(f"{quoted(_text(tokens))}: {refusal} Nothing was changed.") from None
    limits = [event.text for event in turn.events if isinstance(event, Working)]
    if len(limits) == len(turn.events):
        raise Refusal(f"That would change nothing. {limits[0] if limits else 'It is so already.'}")
    if turn.state.lock:
        turn.state.lock.events += turn.events
    else:
        roles.settle(turn)
    return turn.outcome()


def for_seat(rules: Rules, state: State, seat: Seat, text: str) -> str:
    """The same changes, with that seat's name in each clause that names nobody: `gold +5`, `out`, `owner Gaul`."""
    editor = _Editor(Turn(rules, state))
    return "; ".join(" ".join(editor.naming(seat, tokens)) for tokens in _clauses(text))


def examples(rules: Rules, view: View) -> list[str]:
    seat = next(iter(view.scores), None)
    if seat is None:
        return []
    values = {"number": "+1", "ladder": "+1", "text": '"Some words"', "list": "+ Rope", "timed": "+ Wounded 2"}
    found = [f"{key.replace('_', ' ')} {seat} {values[stat.kind]}" for key, stat in rules.stats.items()]
    if free := [province_name(rules, code) for code, land in view.lands.items() if land.owner != seat]:
        found.append(f"owner {free[0]} {seat}")
        found += [f"{key.replace('_', ' ')} {free[0]} {values[s.kind]}" for key, s in rules.province_stats.items()]
        found += [f"pieces {free[0]} {kind.replace('_', ' ')} {seat} +1" for kind in rules.pieces]
    return [*found, f"out {seat}", f"win {seat}"]


def _clauses(text: str) -> list[list[str]]:
    clauses: list[list[str]] = [[]]
    for token in _TOKEN.findall(text):
        if token in (";", "\n"):
            clauses.append([])
        else:
            clauses[-1].append(token)
    return [tokens for tokens in clauses if tokens]


def _unquoted(token: str) -> str:
    if len(token) < 2 or token[0] not in '"“':
        return token
    try:
        return str(json.loads(token, strict=False)).encode(errors="replace").decode()
    except ValueError:
        return token[1:-1]


def _text(tokens: Sequence[str]) -> str:
    return "".join(token if token == "," else f" {_unquoted(token)}" for token in tokens).strip()


def _sign(tokens: list[str]) -> str:
    """Takes the `+`, `-` or `=` off the front of a value."""
    if tokens[:1] == ["to"] and len(tokens) > 1:
        tokens[0] = "="
    sign = tokens[0][0].replace("−", "-").replace("–", "-") if tokens else ""
    if sign not in ("+", "-", "="):
        return ""
    tokens[:1] = filter(None, [tokens[0][1:]])
    if sign != "=" and tokens[:1] == ["="]:
        del tokens[0]
    return sign


class _Editor:
    """Each method takes what it reads off the front of the clause's tokens."""

    def __init__(self, turn: Turn) -> None:
        self._turn, self._rules = turn, turn.rules
        self._seats = seat_names(turn.state)
        self._heads = [*KEYWORDS, *turn.rules.stats, *turn.rules.province_stats]

    @cached_property
    def _provinces(self) -> Names[str]:
        if self._rules.map is None:
            raise Refusal("This game has no map.")
        return province_names(self._rules)

    def apply(self, tokens: list[str]) -> None:
        turn, head = self._turn, self._head(tokens)
        if head == "owner":
            codes, owner = self._several(tokens, province=True), self._owner(tokens)
            for code in codes:
                turn.set_owner(code, owner)
        elif head in ("pieces", "move"):
            self._pieces(tokens) if head == "pieces" else self._move(tokens)
        elif head in ("give", "take"):
            self._give(tokens, "+" if head == "give" else "-")
        elif head == "win":
            winners = [] if _text(tokens).casefold() in NOBODY and tokens.pop() else self._several(tokens)
            turn.end(winners, "victory" if winners else "called")
        elif head in ("out", "in"):
            for seat in self._several(tokens):
                turn.put_out(seat) if head == "out" else self._bring_back(seat)
        else:
            subjects = self._several(tokens, province=head in self._rules.province_stats)
            self._set(subjects, head, _sign(tokens), tokens)
        if tokens:
            raise Refusal(f"{quoted(_text(tokens))} is left over. Part changes with semicolons, and names with commas.")

    def naming(self, seat: Seat, tokens: list[str]) -> list[str]:
        rest, name = list(tokens), json.dumps(seat, ensure_ascii=False)
        head = self._head(rest)
        if head == "owner" and not any(word.casefold() in NOBODY for word in rest[-1:]):
            self._several(rest, province=True)
            return tokens if rest else [*tokens, name]
        if head == "move" and rest and (rest[0].isdecimal() or self._key(list(rest), [*self._rules.pieces])):
            return [head, name, *rest]
        if head not in ("give", "take", "out", "in", "win", *self._rules.stats) or self._names_someone(rest):
            return tokens
        if head in ("out", "in", "win") and rest:
            return tokens
        return [head.replace("_", " "), name, *rest]

    def _names_someone(self, tokens: list[str]) -> bool:
        """Whether a seat comes first. So does any word before a signed number, which can only be a mistyped seat."""
        if not tokens or tokens[0][0] in "+-−–=" or tokens[0].isdecimal():
            return False
        starts = (self._seats.match(_text(tokens[:end])) for end in range(1, min(len(tokens), _LONGEST_NAME) + 1))
        signed = any(token[0] in "+-−–=" for token in tokens[1:])
        return signed or tokens[0].casefold() in ("all", "everyone") or any(m and m.fit is Fit.EXACT for m in starts)

    def _head(self, tokens: list[str]) -> str:
        """The keyword or stat, which comes first or straight after one name."""
        if tokens[0].casefold() == "set" and len(tokens) > 1 and "set" not in self._heads:
            del tokens[0]
        for start in range(min(len(tokens), _LONGEST_NAME)):
            may_follow = not start or self._seats.match(_text(tokens[:start]))
            if may_follow and (key := self._key(tokens, self._heads, start)):
                return key
        raise Refusal(f"There is no stat or edit called {quoted(tokens[0])}. {advice(tokens[0], self._heads)}")

    def _key(self, tokens: list[str], keys: Sequence[str], start: int = 0) -> str | None:
        for end in range(min(len(tokens), start + 4), start, -1):
            words = tokens[start:end]
            if all(word[0].isalnum() or word[0] == '"' for word in words) and (key := find(_text(words), keys)):
                del tokens[start:end]
                return key
        return None

    def _one(self, tokens: list[str], names: Names[str]) -> str:
        if tokens and tokens[0][0] not in '"“':
            for length in range(min(len(tokens), _LONGEST_NAME), 1, -1):
                signed = any(token[0] in "+-=" for token in tokens[1:length]) or tokens[length - 1] == ","
                match = None if signed else names.match(_text(tokens[:length]))
                if match and match.fit is Fit.EXACT and match.value is not None:
                    del tokens[:length]
                    return match.value
        return names.find(_unquoted(tokens.pop(0)) if tokens else "")

    def _several(self, tokens: list[str], *, province: bool = False) -> list[str]:
        names, state = self._provinces if province else self._seats, self._turn.state
        if tokens and tokens[0].casefold() in ("all", "everyone"):
            del tokens[0]
            return list(state.lands) if province else state.living
        found = [self._one(tokens, names)]
        while tokens[:1] in ([","], ["and"]):
            del tokens[: 2 if tokens[:2] == [",", "and"] else 1]
            found.append(self._one(tokens, names))
        return list(dict.fromkeys(found))

    def _owner(self, tokens: list[str]) -> Seat | None:
        if tokens[:1] in (["to"], ["="]):
            del tokens[0]
        if tokens and tokens[0].casefold() in NOBODY:
            del tokens[0]
            return None
        return self._one(tokens, self._seats)

    def _set(self, subjects: list[str], key: str, sign: str, tokens: list[str]) -> None:
        turn, stat, text = self._turn, self._turn.stat(key), _text(tokens)
        if not tokens and sign != "=":
            raise Refusal("Give the new value, or a change such as +1.")
        tokens.clear()
        for subject in subjects:
            held = turn.value(subject, key)
            if sign == "=" or stat.text or (not sign and stat.kind in ("number", "ladder")):
                more = f"{held} " if stat.text and sign == "+" else "-" * (sign == "-")
                turn.set_stat(subject, key, sheets.read_value(stat, more + text))
            elif stat.kind in ("number", "ladder"):
                turn.set_stat(subject, key, sheets.as_number(stat, held) + sheets.read_number(sign + text))
            elif sign == "-":
                turn.set_stat(subject, key, sheets.without_things(held, text))
            else:
                turn.set_stat(subject, key, sheets.with_things(stat, held, text))

    def _give(self, tokens: list[str], sign: str) -> None:
        """`give Cy 5 gold` changes that number, and `give Cy Rope` the first list."""
        seats, stats = self._several(tokens), self._rules.stats
        counted = find(_text(tokens[1:]), stats) if tokens and tokens[0].isdecimal() else None
        if counted and stats[counted].kind == "number":
            del tokens[1:]
            self._set(seats, counted, sign, tokens)
        elif key := next((key for key, stat in stats.items() if stat.list), None):
            self._set(seats, key, sign, tokens)
        else:
            raise Refusal("No stat is a list of things. Add one with “list: true”.")

    def _kind(self, tokens: list[str]) -> str:
        if kind := self._key(tokens, [*self._rules.pieces]):
            return kind
        return self._one(tokens, Names({kind: kind for kind in self._rules.pieces}, "piece"))

    def _pieces(self, tokens: list[str]) -> None:
        """`pieces Gaul army Ada +2`."""
        codes, kind, seat = self._several(tokens, province=True), self._kind(tokens), self._owner(tokens)
        sign = _sign(tokens)
        count = sheets.read_number(_text(tokens))
        tokens.clear()
        for code in codes:
            now = self._turn.pieces(code, kind, seat)
            self._turn.set_pieces(code, kind, seat, {"+": now + count, "-": now - count}.get(sign, count))

    def _move(self, tokens: list[str]) -> None:
        """`move Ada 2 army Gaul to Kent`. With no count, all of them go."""
        turn, seat = self._turn, self._owner(tokens)
        count = sheets.read_number(tokens.pop(0)) if tokens and tokens[0].isdecimal() else None
        kind, ends = self._kind(tokens), []
        for word in "from", "to":
            tokens[:1] = [token for token in tokens[:1] if token != word]
            ends.append(self._one(tokens, self._provinces))
        there = turn.pieces(ends[0], kind, seat)
        if not there or (count or 0) > there:
            raise Refusal(f"{seat or 'Nobody'} has {there} of those in {province_name(self._rules, ends[0])}.")
        moved = there if count is None else count
        turn.set_pieces(ends[0], kind, seat, there - moved)
        turn.set_pieces(ends[1], kind, seat, turn.pieces(ends[1], kind, seat) + moved)

    def _bring_back(self, seat: Seat) -> None:
        if self._turn.state.characters[seat].out:
            self._turn.state.characters[seat].out = False
            self._turn.tell(Out(seat, back=True))
