"""The words and marks that mean the same in every game's orders."""

from rules.core.typed.tokens import (
    ALL,
    AND,
    AT,
    CLOSE,
    COLON,
    DASH,
    FILLER,
    FROM,
    LABEL,
    NUMBER,
    OPEN,
    REMARK,
    STOP,
    THERE,
    TO,
    UNKNOWN,
    VERB,
    VETO,
    VIA,
    WITH,
    Term,
)

CONDITIONAL = "Orders cannot be conditional."
NEGATION = "Orders say what to do, not what to leave undone. Leave it out, or write only what should happen."
QUESTION = "That reads as a question, so it is not an order. To give it, write it plainly; to ask, try /rules or /help."
UNDECIDED = "That leaves a choice open. Settle it, and write the one thing that should happen."
DEFERRED = "Orders are for this turn only. Send that one when its turn comes."
RETRACTION = "Typed lines only add orders. To take one back, use Undo or remove it in /orders."
EXCEPTION = "Exceptions and shares are not read. Write what does happen, with numbers."

IDLE = "idle"
"""The verb of a line that orders nothing, such as `pass`."""

_PHRASES = {
    Term(VETO, CONDITIONAL): "if, iff, unless, when, whenever, else, otherwise, in case, provided, providing, "
    "assuming, as long as, so long as, depending, depends, until, till, in the event, on condition, as soon as, once, "
    "whether, failing that, were, suppose, supposing, whichever, wherever",
    Term(VETO, NEGATION): "no, not, dont, never, wont, cant, cannot, shouldnt, wouldnt, doesnt, didnt, isnt, mustnt, "
    "neither, nor, without, stop, avoid, refrain, instead of, rather than, skip, nope, nah, don t",
    Term(VETO, QUESTION): "what, whats, how, why, where, which, who, should, can, could, may, do i, do we, did, does, "
    "will i, will we, would i, shall i, shall we, is it, am i",
    Term(VETO, UNDECIDED): "or, either, maybe, perhaps, might, probably, possibly, idk, unsure, thinking, considering",
    Term(VETO, DEFERRED): "next turn, next season, next year, next round, next time, next spring, next summer, next "
    "autumn, next winter, last turn, every turn, each turn, per turn, turn after, later, tomorrow, eventually, future, "
    "someday, next turns, next month, next go, last month, last year, last season, last go, following turn, turn "
    "after next, last turns, old orders, previous orders, previous turn, after the winter, after the summer",
    Term(VETO, RETRACTION): "cancel, cancelled, canceled, undo, scratch that, nevermind, never mind, nvm, forget, make "
    "that, i mean, i meant, ignore, disregard, retract, unorder, jk, kidding, joking",
    Term(VETO, EXCEPTION): "except, but, leave, leaving, half, minus, apart from, other than",
    Term(VERB, IDLE): "hold, holds, pass, wait, stay, stays, nothing, none, do nothing, no orders, no change, no "
    "changes, stay put, hold position, defend, skip turn, nothing else",
    Term(FROM): "from, frm, fro, form, fom, fron, out of, off",
    Term(TO): "to, into, in to, onto, on to, over to, up to, back to, toward, towards, unto",
    Term(AT): "at, in, on, upon, inside, within, against, targeting, target, stationed in, stationed at",
    Term(VIA): "via, through, thru, by way of",
    Term(WITH): "with, using, along with, together with, led by, escorted by, accompanied by, carrying, taking",
    Term(THERE): "there, it, them, him, her",
    Term(AND, "and"): "and, plus, as well as",
    Term(AND, "then"): "then, and then, after that, afterwards",
    Term(REMARK): "because, cuz, bc, since, ooc",
    Term(ALL, "all"): "all, every, everything, everyone, everybody, whole, entire, max, maximum, all of it, all of "
    "them, all i have, all i can, everything i have, everything i can",
    Term(ALL, "rest"): "rest, remaining, remainder, leftover, left over, whats left, whatever is left, all remaining, "
    "everything left, everything left over, all that is left, all thats left, everything thats left, what is left, "
    "whatevers left, all i have left, everything i have left, whatever i have left, whatever remains, what remains, "
    "all the rest, everything else, everyone else, all other, all the other, all my remaining",
    Term(ALL, "both"): "both",
    Term(NUMBER, "1"): "single, a single",
    Term(NUMBER, "2"): "couple, pair, a couple, a pair",
    Term(FILLER, "a"): "a, an",
    Term(FILLER, "the"): "the, that, those, these, this",
    Term(FILLER, "my"): "my, our",
    Term(FILLER, "only"): "only, just",
    Term(FILLER, "homophone"): "too, for",
    Term(FILLER, "more"): "more, another, extra, additional, again",
    Term(FILLER): "i, we, id, ill, im, wed, well, lets, let us, let me, me, us, you, will, shall, would like, would "
    "like to, id like, id like to, wed like to, like to, want, want to, wanna, wish to, need to, going to, gonna, am, "
    "hereby, please, pls, plz, kindly, thanks, thank you, thx, ty, cheers, ok, okay, yes, yeah, hi, hello, hey, so, "
    "also, as well, now, right now, for now, of, new, first, firstly, next, finally, lastly, meanwhile, instead, "
    "actually, do, go ahead and, this turn, for this turn, this season, as usual, lol, available, free, own, time to, "
    "start, begin, current, oh, btw, by the way, forgot, almost forgot, one more thing, alright, anyway, can you, "
    "could you, would you, this month, this year, this go, this round, this time, decided to, have decided to, intend "
    "to, oops, sorry",
    Term(
        FILLER, "aside"
    ): "can u, could u, already, today, need, time for, and thats it, and thats all, secondly, thirdly, after all, "
    "in the meantime, at the same time, in addition, additionally",
    Term(LABEL): "step, order, orders, turn, round, month, year, season, spring, summer, autumn, fall, winter, draft, "
    "action, actions, here are, heres, as follows, plan, plans, economy, military, other, misc, diplomacy, edit, "
    "edited, update, updated, final, ready, done, end, end turn, end of turn, thats all, thats it, gm, ps",
    # Ordinary words that lie one slip, or a few letters, from a verb or a name.
    Term(UNKNOWN): "for later, hide, hate, hare, here, play, pay day, cost, costs, case, last, lose, love, mode, most, "
    "sell, some, same, win, war, over, man, men, many, far, bold, fine, burn, tired, match, much, time, temper, sand, "
    "sent, seen, give up, remain, rain, kept, built, raised, moved, summoned, attacked, mine, bad, bit, boot, food",
}

_MARKS = {
    Term(AND, ","): ", 、",
    Term(AND, "and"): "& +",
    Term(STOP): "; . ! | 。 • · ¡",
    Term(COLON): ": =",
    Term(OPEN): "( [ { <",
    Term(CLOSE): ") ] }",
    Term(DASH): "- – — ‒ ― ‐ −",
    Term(AT): "@",
    Term(REMARK): "// #",
    Term(VETO, QUESTION): "? ¿ ؟ ❓ ❔ ‽",
    Term(VETO, NEGATION): "❌ ❎ 🚫 ⛔ ✗ ✘ ✖ 🛑",
    Term(FILLER): "\" ' “ ” ‘ ’ „ ‚ « » ‹ › * _ `",
}

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def phrases(table: dict[Term, str]) -> dict[tuple[str, ...], Term]:
    """Turns a table of comma-separated phrases inside out."""
    return {tuple(phrase.split()): term for term, listing in table.items() for phrase in listing.split(", ")}


def _numbers() -> dict[tuple[str, ...], Term]:
    small = _SMALL.split()
    values: dict[tuple[str, ...], int] = {(word,): number for number, word in enumerate(small)}
    for tens, word in enumerate(_TENS.split(), 2):
        values[word,] = tens * 10
        values |= {(word, small[units]): tens * 10 + units for units in range(1, 10)}
    return {spelling: Term(NUMBER, str(number)) for spelling, number in values.items()}


WORDS = phrases(_PHRASES) | _numbers()
MARKS = {mark: term for term, marks in _MARKS.items() for mark in marks.split()}
