"""The two sides of a trade, as typed."""

import re
from collections.abc import Sequence
from typing import get_args

from rules.core.errors import Refusal
from rules.core.names import Fit
from rules.core.prose import quoted
from rules.core.sheet import Seat
from rules.core.trade import Goods, Pact, Trade
from rules.core.typed.english import IDLE
from rules.core.typed.lines import LINE_LIMIT, split
from rules.core.typed.sentences import substance
from rules.core.typed.tokens import ALL, NUMBER, TIMES, UNKNOWN, VERB, VETO, Term, Token, span
from rules.warlocks.fog import hidden
from rules.warlocks.language import LANGUAGE
from rules.warlocks.language.declaration import verbs
from rules.warlocks.language.english.vocabulary import MANA, NOUN, PLACE, TOPIC, TOWER, lexicon
from rules.warlocks.rulebook import SEASONS
from rules.warlocks.state import PactKind
from rules.warlocks.trading import check_trade
from rules.warlocks.view import View

_FORM = 'Write goods like "3 mana, 5 research and a province\'s name", or "nothing".'
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_COUNT = rf"\d{{1,6}}|an?|{'|'.join(_NUMBERS)}"
_PACT = re.compile(
    rf"""(?<![\w-])(?:an?\s+)?(?:(?P<before>{_COUNT})[\s-]+(?P<unit>turn|season|year)s?'?\s+(?:of\s+)?)?
    (?:pact\s+of\s+)?(?:peace\s+and\s+(?=passage))?(?:(?:free|safe)\s+)?
    (?P<kind>peace|truce|ceasefire|non-?aggression|passage)(?:\s+(?:pact|treaty))?\b
    (?:[\s:,(]+(?:for\s+)?(?P<after>{_COUNT})(?:\s*(?P<units>turn|season|year)s?\b\)?|(?=\s*(?:,|$|and\b))))?""",
    re.IGNORECASE | re.VERBOSE,
)
_USUAL_TERMS = (4, 8)


def read_trade(view: View, partner: Seat, gives: str, gets: str) -> Trade:
    """The offer that the view's seat typed. Raises Refusal."""
    if view.seat is None or view.seat not in view.state.warlocks:
        raise Refusal("Only a Warlock still in the game can trade.")
    if partner not in view.state.warlocks:
        raise Refusal(f"No Warlock called {quoted(partner)} is in the game.")
    if max(len(gives), len(gets)) > LINE_LIMIT:
        raise Refusal(f"One side of a trade can be {LINE_LIMIT:,} characters at most.")
    pacts = {_pact(found) for typed in (gives, gets) for found in _PACT.finditer(typed)}
    if len(pacts) > 1:
        raise Refusal("An offer holds one pact, which binds you both. Passage includes peace.")
    gives, gets = (_PACT.sub("", typed).strip(" ,") for typed in (gives, gets))
    trade = Trade(
        view.seat, partner, _goods(view, view.seat, gives), _goods(view, partner, gets), next(iter(pacts), None)
    )
    check_trade(view, trade)
    return trade


def tradable(view: View, seat: Seat) -> list[str]:
    """Examples of what that seat could give, after what it has promised in the trades accepted."""
    if seat not in view.state.warlocks:
        return []
    sides = [trade.gives if trade.proposer == seat else trade.gets for trade in view.trades if seat in _parties(trade)]
    examples = []
    for kind, stock in _stocks(view, seat).items():
        left = 10 if hidden(view.state, seat) else stock - sum(goods.amounts.get(kind, 0) for goods in sides)
        examples += [f"{amount} {kind}" for amount in sorted({1, 5, 10, left}) if 0 < amount <= left]
    terms = sorted({min(turns, view.rules.longest_pact) for turns in _USUAL_TERMS} - {0})
    examples += [str(Pact(kind, turns)) for kind in get_args(PactKind) for turns in terms]
    promised = {view.state.warlocks[seat].tower, *(code for goods in sides for code in goods.places)}
    return [*examples, *(view.rules.place(code) for code in view.state.owned(seat) if code not in promised), "nothing"]


def _pact(found: re.Match[str]) -> Pact:
    kind = "passage" if found["kind"].lower() == "passage" else "peace"
    if bool(found["before"]) == bool(found["after"]):
        raise Refusal(f'Say how long the pact is to last, as in "{kind} for 4 turns".')
    count = (found["before"] or found["after"]).lower()
    number = int(count) if count.isdecimal() else _NUMBERS.index(count) + 1 if count in _NUMBERS else 1
    years = (found["unit"] or found["units"] or "").lower() == "year"
    return Pact(kind, number * (len(SEASONS) if years else 1))


def _parties(trade: Trade) -> tuple[Seat, Seat]:
    return trade.proposer, trade.partner


def _stocks(view: View, seat: Seat) -> dict[str, int]:
    warlock = view.state.warlocks[seat]
    return {"mana": warlock.mana, "research": warlock.research}


def _goods(view: View, giver: Seat, typed: str) -> Goods:
    lines = split(typed)
    if any(line.speech is not None or line.fault or re.match(r"-\d", line.raw) for line in lines):
        raise Refusal(_FORM)
    text = ", ".join(line.text for line in lines)
    tokens = [_as_goods(token) for token in substance(lexicon(verbs(LANGUAGE), view).tokens(text))]
    tokens = [token for token in tokens if token.kind != NOUN or token.value != PLACE]
    if [(token.kind, token.value) for token in tokens] in ([(VERB, IDLE)], [(NUMBER, "0")]):
        return Goods()
    amounts: dict[str, int] = {}
    places: list[str] = []
    at = 0
    while at < len(tokens):
        token, pair = tokens[at], tokens[at : at + 2]
        if token.kind == TOWER or (token.kind == PLACE and token.fit is not Fit.DOUBTFUL):
            places.append(view.state.warlocks[giver].tower if token.kind == TOWER else token.value)
            at += 1
            continue
        kind, count = _amount(view, text, pair)
        if kind in amounts:
            raise Refusal(f"That names {kind} twice. Give one amount.")
        if count.kind == ALL and hidden(view.state, giver):
            raise Refusal(f"The fog hides how much {giver} has. Name a number.")
        amounts[kind] = _stocks(view, giver)[kind] if count.kind == ALL else int(count.value)
        at += 2
    return Goods({kind: amounts[kind] for kind in sorted(amounts) if amounts[kind]}, tuple(sorted(set(places))))


def _as_goods(token: Token) -> Token:
    """The sense that the word has in a trade."""
    for term in (Term(token.kind, token.value), *token.others):
        if term.kind == PLACE:
            return token.meaning(term)
        if term.kind == MANA or term == (VERB, "research") or term == (NOUN, TOPIC):
            sound = term.kind == MANA or token.text.lower().startswith(("re", "rp", "points"))
            return token.meaning(Term(MANA, "mana" if term.kind == MANA else "research") if sound else Term(UNKNOWN))
    return token


def _amount(view: View, text: str, pair: Sequence[Token]) -> tuple[str, Token]:
    for stock, count in (pair, pair[::-1]) if len(pair) == 2 else ():
        if stock.kind == MANA and (count.kind in (NUMBER, TIMES) or (count.kind, count.value) == (ALL, "all")):
            return stock.value, count
    first = pair[0]
    if first.kind == VETO:
        raise Refusal(f"A trade is plain goods for goods, with no {quoted(first.text)}. {_FORM}")
    if first.kind in (MANA, NUMBER) and (len(pair) == 1 or pair[1].kind != UNKNOWN):
        raise Refusal(f"{quoted(span(text, pair))} is not an amount of Mana or research. {_FORM}")
    typed = span(text, pair if pair[-1].kind in (PLACE, UNKNOWN) else [first])
    provinces = {place.name for place in view.rules.map.provinces.values()}
    near = [name for name in lexicon(verbs(LANGUAGE), view).names.suggest(typed) if name in provinces]
    raise Refusal(f"{quoted(typed)} cannot be traded. {f'Did you mean {near[0]}?' if near else _FORM}")
