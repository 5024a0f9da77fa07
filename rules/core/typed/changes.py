"""The sentences that change a draft instead of adding to it, and the one that says it is finished."""

import re
from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from rules.core.typed.english import ORDINALS


class Change(Struct, frozen=True):
    """Takes something out of the draft, and may put an order in its place."""

    old: str = ""
    """The words for what goes. With none, it is whatever `new` is most like, or else the order just before."""
    new: str = ""
    numbers: tuple[int, ...] = ()
    """What goes, by its numbers in the draft as it was shown."""
    everything: bool = False
    text: str = ""
    """The sentence as it was typed."""
    line: int = 0
    or_added: bool = False
    """If the draft has nothing like it, it is a plain order, as `only summon one` may be."""
    added: bool = False
    """What it replaces has been removed already."""
    among_story: bool = False
    """If it fits no order, it is story too."""


_SECOND_THOUGHT = (
    r"(?:no+|nope|nah|wait|actually|oops|oh|sorry|hm+|um+|ugh|ok|okay|hang on|hold on|on second thoughts?"
    r"|on reflection|correction"
    r"|edit|eta|scratch that|never ?mind|nvm|changed my mind|change of plans?|please|pls|also|and|but|just|lets|let's"
    r"|so|(?:one |two |small |quick |slight )changes?|update)"
)
_OPENERS = re.compile(rf"(?:{_SECOND_THOUGHT}(?![\w'])[\s,.:;!…–—-]*)+", re.IGNORECASE)
_CORRECTING = re.compile(
    r"\b(?:(?:no+|nope|nah|oops|sorry|correction) ?[,:–—-]"
    r"|no wait|wait,? no|actually,? no|scratch that|never ?mind|nvm)",
    re.IGNORECASE,
)
_REMOVING = re.compile(
    r"(?P<verb>remove|delete|cancel|scratch|scrap|forget(?: about)?|withdraw(?= my (?:decl|offer|order))|undo|unorder"
    r"|retract|drop|strike(?: out)?|ignore"
    r"|disregard|take (?:back|out)|leave out|cross (?:out|off)|get rid of|never ?mind|nvm|skip|clear|wipe|erase"
    r"|call off)\b[\s:]*(?P<what>.*?)"
    r"(?:,? (?:from|in|off) (?:my|the) (?:draft|orders|list))?(?:,? (?:please|pls|then|actually|thanks))?",
    re.IGNORECASE,
)
_NUMBERS = re.compile(
    r"(?:(?:orders?|lines?|numbers?|items?|no\.?) ?)?#?\d{1,4}(?: ?(?:,|&|\+|-|–|to|,? ?and| ) ?#?\d{1,4}){0,40}",
    re.IGNORECASE,
)
_ORDINAL = re.compile(rf"(?:the |my )?({'|'.join(ORDINALS)}) (?:one|order|line)", re.IGNORECASE)
_EVERYTHING = re.compile(
    r"all|everything|(?:everything|all|what) i(?:'ve)? (?:sent|said|wrote|ordered)(?: you)?(?: \w+| so far)?"
    r"|all (?:of )?(?:that|it|this|those|them|the above)|it all|(?:the |my )?draft"
    r"|(?:all )?(?:of )?(?:my |the )?(?:previous |earlier |old |other )?orders",
    re.IGNORECASE,
)
_AFRESH = re.compile(r"start(?:ing)? (?:over|again|afresh)|clear|reset", re.IGNORECASE)
_SUPERSEDES = re.compile(
    r"(?:(?:these|this|new orders|orders|revised orders|the following)[ ,(]+)?(?:replac|supersed|overrid)(?:es?|ing) "
    r"(?:all )?(?:my |the )?(?:previous |earlier |old |last )?(?:orders|ones|draft)(?: with(?: these| this)?)?[):]*",
    re.IGNORECASE,
)
_THAT = re.compile(r"(?:that|it|this|(?:that|the|my) last (?:one|order|line)|that one)?", re.IGNORECASE)
_SWAPS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?:instead of|rather than) (?P<old>[^,]+), (?P<new>.+)",
        r"(?:make (?:that|it) )?(?P<new>.+?),? (?:instead of|rather than|in place of) (?P<old>.+)",
        r"(?:change|switch|swap|replace) (?:from )?(?P<old>.+?) (?:to|into|for|with|by) (?P<new>.+?)(?: instead)?",
        r"(?:up|bump|lower|cut) (?P<old>the .+?)(?: up| down)? to (?P<new>\d+)",
        r"(?:make (?:that|it)|(?:i )?meant|i mean) (?P<new>.+?)(?: instead)?(?:,? not (?P<old>.+))?",
        r"(?P<new>.+?),? instead(?:,? (?:please|pls|then|thanks))?",
        r"instead,? (?P<new>.+)",
        r"(?P<old>.+?) (?:should|ought to|was meant to|is meant to) (?:go|be|have been) (?P<new>.+?)(?:, not .+)?",
    )
]
_TAKING_BACK = re.compile(
    r"(?:take|leave|cross) (.+) (?:out|off|back)"
    r"|(?:let's not|(?:i )?(?:don't|dont|do not|won't)(?: want(?: to)?)?) (.+?)"
    r" (?:after all|any ?more)|(?:i(?:'ve| have)? )?changed my mind (?:about|on) ([^,:]+)(?:, (?:\w+) (?:it|that))?"
    r"|(?:(?:the )?same|as before|keep (?:it all|everything))[a-z ]{0,20},? (?:but |just )?(?:without|minus) (.+)",
    re.IGNORECASE,
)
_REAIMING = re.compile(
    r"(?:put|stick|build|make) the (?!.*\b(?:too|also|as well)\b)\w+(?: \w+)? (?:in|at) .+", re.IGNORECASE
)
_OF_DRAFT = re.compile(r"(?:cancel|remove|delete) (?:the|my|that|order|line|all|everything)\b", re.IGNORECASE)
_NOT = re.compile(r"(?P<new>[^,]+?),? not (?P<old>.+)", re.IGNORECASE)
_HINT = re.compile(
    r"instead|rather|in place|remove|delete|cancel|scra|forget|undo|unorder|retract|drop|strike|ignore|disregard|take"
    r"|should|ought|leave|withdraw|without|minus"
    r"|cross|call|after all|more|actually|only|up the|bump|lower|cut"
    r"|rid|mind|nvm|skip|clear|wipe|erase|start|reset|change|switch|swap|replac|supersed|overrid|make|mean|no|nah"
    r"|oops|sorry|correction",
    re.IGNORECASE,
)
_READY = re.compile(
    r"(?:(?:ok|okay|and|so|right|alright|now|then|thanks|thus|here|status|ooc|with that|thats (?:it"
    r"|all)(?: from me)?)\s+){0,3}"
    r"(?:(?:im|i am|were|we are|all|orders|im all|(?:you can )?(?:mark|count) me(?: as)?) )?"
    r"(?:ready|rdy|done|finished|all set|eot|good to go|(?:you can )?ends? (?:of )?(?:my |our |her |his )?(?:turn|go)"
    r"|end there"
    r"|(?:my|our) (?:turn|go) (?:ends|is over|is done|is ended)|over to you"
    r"|(?:thats|that is|(?:that|this) (?:ends|concludes|completes|finishes))(?: the end of| it for| all for)? "
    r"(?:me|(?:my|our) (?:go|turn|year|orders))(?: done| over| finished| ready)?"
    r"|lock(?:ing|ed)?(?: it| them| me| these| that)? in|submit|ready(?:ing)? (?:me )?up)"
    r"(?: (?:now|up|to go|here|there|for (?:this|the) turn|this turn|yes|y|thanks|thx|ty|please|pls|gm|cheers)){0,2}"
)
_MARKS = re.compile(r"[^\w\s?❌🚫⛔]")


def joined(before: Change, change: Change) -> list[Change]:
    """Two changes that follow one another. In `Remove the lab. A vault instead`, the second goes with the first."""
    if before.new or not change.new or change.old or change.numbers:
        return [before, change]
    if len(before.numbers) == 1 or (before.old and not re.search(r",| and ", before.old)):
        return [replace(before, new=change.new, text=f"{before.text}, {change.text}")]
    return [before, replace(change, added=bool(before.old or before.numbers or before.everything))]


def says_ready(text: str) -> bool:
    """Whether the sentence is `ready`, `I'm done` or the like."""
    return len(text) < 60 and bool(_READY.fullmatch(" ".join(_MARKS.sub("", text.lower().replace(",", " ")).split())))


def only_hesitates(text: str) -> bool:
    """Whether the sentence is no more than `No, wait`."""
    return bool(_OPENERS.fullmatch(text)) and change_in(text, ()) is None


def change_in(text: str, verbs: Collection[str]) -> Change | None:
    """The change that the sentence asks for, if it does. One that begins with one of the game's `verbs` is an order."""
    if len(text) > 400 or text.endswith("?") or not _HINT.search(text):
        return None
    text = " ".join(text.replace("’", "'").split()).rstrip(".!…, ").removesuffix(" sorry").rstrip(",")
    openers = found[0] if (found := _OPENERS.match(text)) else ""
    rest, correcting = text[len(openers) :], _CORRECTING.search(openers)
    if other_way := _TAKING_BACK.fullmatch(text) or _TAKING_BACK.fullmatch(rest):
        rest = f"remove {other_way[other_way.lastindex or 0]}"
    if not (rest.partition(" ")[0].lower() in verbs and not _OF_DRAFT.match(rest)) and (removal := _removal(rest)):
        return removal
    for pattern in [*_SWAPS, *[_NOT] * bool(openers)]:
        if pattern is _SWAPS[-1] and not (openers or ", not " in rest):
            continue
        if (swap := pattern.fullmatch(rest)) and not (pattern is _SWAPS[2] and _is_games_swap(rest, verbs)):
            old = swap.groupdict().get("old") or ""
            numbers = _numbers(old) if "," not in old and (pattern is _SWAPS[2] or not old.isdecimal()) else ()
            return Change("" if numbers or _THAT.fullmatch(old) else old, swap["new"], numbers)
    if re.fullmatch(r"(?i)thanks|thank you|thx|please", rest):
        return None
    if re.fullmatch(r"(?i)only [^\W\d]+ (?:\d+|one|two|three)(?: \w+)?", rest) and rest.split()[1].lower() in verbs:
        return Change(new=rest[5:], or_added=True)
    if re.match(r"(?i)actually|on second|wait|change of plan", text) and _REAIMING.fullmatch(rest):
        return Change(new=re.sub(r"(?i)^(?:put|stick) ", "", rest), or_added=True)
    if "actually" in text.lower()[:12] and (only := re.fullmatch(r"(?i)(?:only )?(\d+(?: \w+)?)", rest)):
        return Change(new=only[1])
    if correcting and re.search("scratch|mind|nvm", openers, re.IGNORECASE):
        return Change(rest) if re.match(r"(?:the|about|my) ", rest) else Change(new=rest)
    return Change(new=rest) if correcting and rest and not re.match("sorry|oops", correcting[0].lower()) else None


def _is_games_swap(text: str, verbs: Collection[str]) -> bool:
    """In a game whose own order begins so, `swap the bolt for a ward` is still a change to the draft."""
    return text.split()[0].lower() in verbs and not re.match(r"(?i)\w+ (?:the|my) \D+ for \D", text)


def _removal(text: str) -> Change | None:
    if _AFRESH.fullmatch(text) or _SUPERSEDES.fullmatch(text):
        return Change(everything=True)
    if not (found := _REMOVING.fullmatch(text)) or text.lower() in ("skip", "skip turn", "skip my turn", "strike"):
        return None
    what = found["what"]
    if found["verb"].lower() == "drop" and re.match(
        r"(?i)an? |(?:them|it|those|\d+ \w+)(?: all)? (?:on|in|at|into) ", what
    ):
        return None
    if _EVERYTHING.fullmatch(what):
        return Change(everything=True)
    numbers = _numbers(what)
    return Change("" if numbers or _THAT.fullmatch(what) else what, numbers=numbers)


def _numbers(text: str) -> tuple[int, ...]:
    if ordinal := _ORDINAL.fullmatch(text):
        return (ORDINALS.index(ordinal[1].lower()) + 1,)
    if not _NUMBERS.fullmatch(text):
        return ()
    ranges = re.findall(r"(\d+)(?: ?(?:-|–|to) ?#?(\d+))?", text)
    return tuple(dict.fromkeys(n for low, high in ranges for n in range(int(low), max(int(low), int(high or 0)) + 1)))
