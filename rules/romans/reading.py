"""Typed orders. The core takes off markup and refuses conditions; what is legal is `plan`'s to say."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import cache

from rules.core.draft import TOO_MANY, Reading, Refused
from rules.core.errors import Refusal
from rules.core.land import Cell
from rules.core.prose import quoted
from rules.core.typed.lexicon import Lexicon
from rules.core.typed.lines import Line
from rules.core.typed.pages import Page
from rules.core.typed.reading import unread
from rules.core.typed.sentences import sentences
from rules.core.typed.tokens import Token, span
from rules.romans import naming
from rules.romans.geography import ARROWS
from rules.romans.naming import UNIT
from rules.romans.orders import (
    BOARD,
    DEBARK,
    FORCED,
    RECRUIT,
    STANCES,
    STANDARD,
    TRAIN,
    Buy,
    Disband,
    Hire,
    Join,
    Move,
    Muster,
    Order,
    Peace,
    Say,
    Split,
    War,
    title,
)  # fmt: skip
from rules.romans.plan import ORGANISING, THE_REST, Plan, Wish, moving_stage, settle, way_to, wish_for
from rules.romans.state import FLEETS
from rules.romans.view import View

MOST_WISHES = 600
_HELP = (
    'Orders look like "army 1 F44414 3", "army 2 to Capua", "fleet A 662", "buy 20 infantry at Rome" or '
    '"war on Carthage". /rules orders has them all.'
)
_KEYS = str.maketrans({arrow: key for key, arrow in ARROWS.items()} | dict.fromkeys("★'\"‘’“”"))
_NEXT_UNIT = re.compile(rf"(?:,|,? and|,? then) (?=(?:move )?{UNIT})", re.IGNORECASE)
_WEIGHTY = re.compile(r"\b(?:forced?|board|embark|debark|aggr\w*|[fbd])\b", re.IGNORECASE)
_STANCE = re.compile(r"(?:^|,? )(?:(?:at |with )?aggr[a-z]*\.?[ :=]*(\d{1,3})|(\d{1,3}))$")
_STANCE_NAMES = {name.lower(): level for level, name in STANCES.items()}
_NAMED_STANCE = re.compile(rf"(?:^| )({'|'.join(_STANCE_NAMES)})$")
_COMPASS = re.compile(r"^(?:[FD] )?(?:(?:north|south|east|west|up|down|left|right)[ ,0-9-]*)+(?: B)?$")
_DESTINATION = re.compile(
    r"((?:[FDBfd] )*)(?:(?:to|towards?|at|attack|besiege) |-> ?|(?=(?![fbdtr]+\b)[^\W\d]{3}))(.+?)((?: [FBDb])*)"
)
"""Letters, a town or a space, and more letters."""
_LETTERS = (
    (r"\bforced?(?: ?march)?\b", FORCED),
    (r"\b(?:debark|disembark|land)\b", DEBARK),
    (r"\b(?:board|embark)\b", BOARD),
    (r"\btrain\b", TRAIN),
    (r"\brecruit\b", RECRUIT),
    (r"\b(?:hold|stay|wait)\b", "H"),
    (r"\b(?:and|then|move|march|sail|go)\b|[:=]|,(?! ?\d)", ""),
)
_BUY = "(?:buy|purchase|build|raise)"
_VERB_FIRST = r"(move|march|sail|send|force(?:d)? ?march|train|recruit|hold|board|debark|disembark|land) (?:with )?"

Made = tuple[int, Callable[[Plan], Order]]


def read(view: View, draft: Sequence[Order], text: str) -> Reading[Order]:
    """Adds typed orders to a draft. Never raises: each line becomes an order, a refusal or a note."""
    try:
        page = Page(_Grammar(view), text)
    except Refusal as refusal:
        return unread(draft, text, refusal)
    unreached = [Refused(wish.line, TOO_MANY, wish.number) for wish in page.wishes[MOST_WISHES:]]
    _, reading = settle(view, [*(wish_for(view, order) for order in draft), *page.wishes[:MOST_WISHES]])
    refused = sorted([*page.refused, *reading.refused, *unreached], key=lambda refusal: refusal.number)
    return Reading(reading.orders, refused, list(dict.fromkeys([*reading.notes, *page.notes])))


@cache
def _lexicon() -> Lexicon:
    return Lexicon({}, {})


class _Grammar:
    def __init__(self, view: View) -> None:
        self.view, self.rules = view, view.rules
        self.lexicon, self.turn = _lexicon(), view.turn
        self.prices: Collection[str] = ()
        self.weighty: Collection[str] = ()

    def is_heading(self, said: Sequence[Token], below: Sequence[Token]) -> bool:
        return False

    def stands_alone(self, verb: Token) -> bool:
        return True

    def speech(self, line: Line) -> Wish:
        return Wish(THE_REST, lambda _: Say(" ".join((line.speech or "").split())), line.raw, line.number)

    def orders(
        self, line: Line, tokens: Sequence[Token], heading: Sequence[Token], asides: Sequence[Sequence[Token]]
    ) -> list[Wish | Refused | str]:
        if any(_WEIGHTY.search(span(line.text, aside)) for aside in asides):
            raise Refusal("That aside might change the order. Work it in, or leave it out.")
        texts = [span(line.text, sentence) for sentence in sentences(tokens)]
        parts = [part for text in texts for part in _parted(text)]
        found: list[Wish | Refused | str] = []
        for part in parts:
            shown, words = line.raw if len(parts) == 1 else part, " ".join(part.translate(_KEYS).lower().split())
            if re.fullmatch(r"hold|pass|wait|nothing|do nothing|no orders", words):
                found.append("Units without orders hold.")
                continue
            try:
                stage, make = self._order(re.sub(r"^(?:please |i will |then )|,? please$|[ ,]+$", "", words))
                found.append(Wish(stage, make, shown, line.number, inferred=True))
            except Refusal as refusal:
                found.append(Refused(shown, str(refusal), line.number))
        return found

    def _order(self, text: str) -> Made:
        if found := re.fullmatch(rf"(?:{_VERB_FIRST})?{UNIT}(.*)", text):
            verb = (found[1] or "").replace("send", "")
            return self._move(naming.unit(found[2], found[3]), f"{verb} {found[4]}")
        if found := re.fullmatch(rf"(?:attack|besiege) (.+) with {UNIT}(.*)", text):
            return self._move(naming.unit(found[2], found[3]), f"to {found[1]} {found[4]}")
        if found := re.fullmatch(rf"(?:split|detach) (?:off )?(.+) from {UNIT}(?: (?:as|into|to) {UNIT})?", text):
            return self._split(naming.unit(found[2], found[3]), found[1], naming.unit(found[4], found[5]))
        if found := re.fullmatch(rf"split {UNIT}:? (.+)", text):
            return self._split(naming.unit(found[1], found[2]), found[3], "")
        if found := re.fullmatch(rf"{_BUY} (\d{{1,6}}) ?(.+?)(?: (?:at|in) (.+))?", text):
            return self._buy(int(found[1]), found[2], found[3])
        order = self._simple(text)
        return (ORGANISING if isinstance(order, Join | Disband) else THE_REST), lambda _: order

    def _simple(self, text: str) -> Order:
        if found := re.fullmatch(rf"(?:join|merge) {UNIT} (?:to|into|with) {UNIT}", text):
            return Join(naming.unit(found[1], found[2]), naming.unit(found[3], found[4]))
        if found := re.fullmatch(rf"disband {UNIT}", text):
            return Disband(naming.unit(found[1], found[2]))
        if found := re.fullmatch(rf"hire (?:an? )?(?:(?:leader|general|admiral) )?(?:for )?{UNIT}", text):
            return Hire(naming.unit(found[1], found[2]))
        if found := re.fullmatch(r"muster (?:(?:the )?garrison )?(?:at |in )?(.+)", text):
            return Muster(naming.towns(self.rules).find(found[1]))
        if found := re.fullmatch(r"(?:declare |make |offer )?(war|peace) (?:(?:on|with|to|against) )?(.+)", text):
            return (War if found[1] == "war" else Peace)(naming.nation(self.rules, self.view.seats, found[2]))
        if re.match(rf"(?:{_BUY}|recruit) ", text):
            raise Refusal('Say how many hundreds, of what and where, as in "buy 20 infantry at Rome".')
        raise Refusal(f"That is not an order. {_HELP}")

    def _buy(self, count: int, what: str, where: str | None) -> Made:
        troop = naming.troops(self.rules).find(what)
        cities = [town for town in self.view.holdings() if self.rules.rank(town).produces]
        if where is None and len(cities) != 1:
            raise Refusal(f'Say where, as in "buy {count} {what} at {(cities or ["Rome"])[0]}".')
        order = Buy(troop, count, naming.towns(self.rules).find(where) if where else cities[0])
        return THE_REST, lambda _: order

    def _split(self, unit: str, listing: str, into: str) -> Made:
        troops = naming.listing(self.rules, listing)
        return ORGANISING, lambda plan: Split(
            unit, tuple(troops.items()), into or plan.nation.free_name(fleet=unit in FLEETS) or unit
        )

    def _move(self, unit: str, text: str) -> Made:
        for pattern, letter in _LETTERS:
            text = re.sub(pattern, f" {letter} ", text)
        text, aggression = _stance(" ".join(text.split()))
        if re.search(r"\bB (?:fleet|navy)\b", text):
            raise Refusal(f'An army boards the first fleet in the port that has room. Write "{title(unit)} board".')
        if _COMPASS.search(text):
            raise Refusal(f'Directions are keypad digits: 8 north, 6 east, 2 south, 4 west. Try "{title(unit)} 669".')
        if named := _DESTINATION.fullmatch(text):
            goal, letters = naming.space(self.rules, named[2]), (named[1] + named[3]).upper()
            return moving_stage(unit), lambda plan: Move(unit, _way(plan, unit, goal, letters), aggression)
        if re.search(r"\d \d", text):
            raise Refusal('Write the path without spaces, and then the aggressiveness: "army 1 44414 3".')
        path = text.replace(" ", "").upper()
        if not path:
            raise Refusal(f"Give it a path, a town, or one of hold, train and recruit. {_HELP}")
        if not re.fullmatch(r"H?|[1-9FBDTR]+", path):
            raise Refusal(f"{quoted(text)} is not a path, which is made of 1 to 9, F, B, D, T and R. {_HELP}")
        return moving_stage(unit), lambda _: Move(unit, path.replace("H", ""), aggression)


def _stance(text: str) -> tuple[str, int]:
    """Takes the aggressiveness off the end. A last number is none if it is the whole path, or the row of a space."""
    if found := _NAMED_STANCE.search(text):
        level, before = _STANCE_NAMES[found[1]], text[: found.start()]
        return re.sub(rf"(?<=[^,Ff]) {level}$", "", before) or "H", level
    if found := _STANCE.search(text):
        before = text[: found.start()]
        if found[1] or not re.search(r"^[Ff]?$|\bto \d+$", before):
            return before or "H", int(found[1] or found[2])
    return text, STANDARD


def _way(plan: Plan, name: str, goal: Cell, letters: str) -> str:
    unit = plan.unit(name)
    if letters.strip():  # they are judged as they would be in a written path
        plan.check_letters(unit, "".join(key for key in "FD5B" if key in letters + "5" + DEBARK * bool(unit.aboard)))
    return way_to(plan, unit, goal, forced=FORCED in letters, board=BOARD in letters)


def _parted(text: str) -> list[str]:
    """Several units may be ordered in one sentence, and several kinds of troop bought."""
    if found := re.fullmatch(rf"({_BUY}) (\d.*?)((?: (?:at|in) [^\d,]+)?)", text, re.IGNORECASE):
        wares = re.split(r"(?<=\D)(?:,? and|,) (?=\d)", found[2])
        if not re.search(r" (?:at|in) ", found[2], re.IGNORECASE):
            return [f"{found[1]} {each}{found[3]}" for each in wares]
    if re.match(r"(?:join|merge|split|detach|disband|hire)\b", text, re.IGNORECASE):
        return [text]
    return _NEXT_UNIT.sub("\n", text).splitlines()
