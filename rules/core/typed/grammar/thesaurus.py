"""English verbs: their forms, and the plain verbs that the games have for them."""

from collections.abc import Iterator
from enum import Enum, auto


class Form(Enum):
    BASE = auto()
    THIRD_PERSON = auto()
    ING = auto()
    PAST = auto()


_PLAINER = {
    "move": "go, march, ride, head, send, dispatch, despatch, proceed, advance, travel, walk, run, rush, hurry, "
    "hasten, "
    "push, press, sail, fly, cross, enter, shift, relocate, redeploy, transfer, return, retreat, withdraw, pull, "
    "fall back, set out, set off, set sail, make for, journey, trek, stride, lope, bound, pad, swoop, soar, gallop, "
    "roll, steam, row, wander, venture, sally, lead, bring, take, escort, shuffle, scoot, slide, nip, pop, shove, "
    "loose, unleash, yeet, expand, post, station, recall, get, creep, trudge, tramp, wing, depart, steer, put",
    "attack": "ride into, march into, roll into, drive into, break into, have a go, thunder, pounce, swarm, assault, "
    "storm, invade, strike, hit, smash, charge, raid, besiege, "
    "conquer, capture, seize, take, crush, "
    "fall upon, fall on, descend on, descend upon, march on, march against, move against, advance on, go for, go "
    "after, grab, retake, recapture, reclaim, overrun, rush, engage, fight, assail, stomp, punch, sweep, liberate, "
    "occupy, claim, annex, lay siege, nab, snag, bash, batter, hammer, push, press, clear, throw, hurl",
    "build": "construct, erect, raise, make, put, add, found, establish, commission, lay down, lay, set up, throw up, "
    "stick, plonk, plop, slap, pop, drop, install, create, dig, open, start, begin, get, want, like, queue, order, "
    "go with, go for, start on, place, finish, launch, manufacture, assemble, forge, chuck",
    "recruit raise summon produce build buy": "train, enlist, levy, muster, conscript, draft, mobilise, mobilize, call "
    "up, call forth, call, rally, drill, arm, equip, hire, get, want, like, add, make, order, queue, churn out, pump "
    "out, crank out, turn out, roll out, field, form, breed, hatch, conjure, spawn, commission, lay down, raise, "
    "recruit, produce, build",
    "buy": "purchase, get, grab, order, acquire, procure, pick up, take, pay for, stock up on, import, want, like",
    "sell": "offload, flog, unload, dump, export",
    "cast": "hurl, throw, fling, unleash, loose, invoke, weave, work, chant, intone, speak, call down, drop, fire, "
    "launch, lay, put, use, blast, zap, lob, sling, pop, conjure, utter, channel, beat, sound, send, slap, chuck",
    "research": "go with, invest in, invest, study, learn, investigate, pursue, develop, delve, work on, focus on, "
    "look into, pore over, master, "
    "explore, unlock, improve, upgrade, advance, bump, boost, level up, start, begin, take",
    "donate": "give, pour, put, sink, dump, invest, contribute, devote, dedicate, spend, channel, funnel, throw, toss, "
    "chuck, pump, commit, allocate, grant, add, feed, go",
    "pray": "beseech, entreat, implore",
    "reinforce": "deploy, deliver, place, put, station, drop, land, muster, assemble, arrive, go, send, stick, dump, "
    "post, mass",
    "search": "explore, investigate, delve, visit, enter, loot, plunder, scour, rummage, check, check out, brave, "
    "inspect, poke around, try",
    "join": "merge, combine, unite, link up, meet up, team up, fold, attach",
    "hire": "employ, engage, appoint, recruit, take on, sign, get, accept, assign, find",
    "hold wait": "stay, remain, rest, sit, sit tight, stand, stand by, stand fast",
    "park": "guard, garrison, dig in, defend",
    "train": "drill, exercise, practise, practice",
    "disband": "dismiss, demobilise, demobilize, stand down",
    "demolish": "raze, tear down, knock down, pull down, dismantle, flatten, bulldoze",
    "torpedo": "sink, hunt, prey upon, prey on",
    "bomb": "blitz, flatten",
}
PLAINER: dict[str, list[str]] = {}
"""For each verb, in its base form: the games' verbs that it may mean, the likeliest first."""
for _plain, _listing in _PLAINER.items():
    for _verb in filter(None, _listing.split(", ")):
        PLAINER.setdefault(_verb, []).extend(_plain.split())

NOUNS = {
    "donation": "donate",
    "contribution": "donate",
    "prayer": "pray",
    "prayers": "pray",
    "movement": "move",
    "placement": "reinforce",
    "construction": "build",
    "work": "build",
    "production": "produce",
    "recruitment": "recruit",
    "offensive": "attack",
    "invasion": "attack",
    "assault": "attack",
    "attack": "attack",
    "purchase": "buy",
    "sale": "sell",
    "study": "research",
    "alliance": "ally",
    "studies": "research",
    "research": "research",
    "search": "search",
    "blockade": "blockade",
    "demolition": "demolish",
    "exploration": "explore",
}
"""The verb for each noun that names an action."""
LIGHT = frozenset(
    "add make offer launch mount begin start order do give conduct perform commence lead say turn "  # noqa: SIM905
    "devote impose "
    "continue resume like want".split()
)
"""Verbs that leave their meaning to such a noun, as in `make a donation`."""
BIDDING = frozenset("have get want like order command decree bid need let make".split())  # noqa: SIM905
"""Verbs under which a participle is an order, as in `have a keep built`."""

_IRREGULAR = {
    "built": "build",
    "sent": "send",
    "bought": "buy",
    "sold": "sell",
    "made": "make",
    "led": "lead",
    "taken": "take",
    "took": "take",
    "given": "give",
    "gave": "give",
    "fed": "feed",
    "laid": "lay",
    "flown": "fly",
    "flew": "fly",
    "spent": "spend",
    "held": "hold",
    "torn": "tear",
    "tore": "tear",
    "went": "go",
    "rode": "ride",
    "struck": "strike",
    "thrown": "throw",
    "threw": "throw",
    "brought": "bring",
    "fell": "fall",
    "began": "begin",
    "begun": "begin",
    "got": "get",
    "bade": "bid",
}


def stems(word: str) -> Iterator[tuple[str, Form]]:
    """Each base form that the word could be a form of. The word itself comes last."""
    if word in _IRREGULAR:
        yield _IRREGULAR[word], Form.PAST
    for ending, form in (("ing", Form.ING), ("ed", Form.PAST), ("es", Form.THIRD_PERSON)):
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 1:
            yield from ((each, form) for each in (f"{stem}e", stem, stem[:-1] * (stem[-1] == stem[-2])) if each)
            if stem.endswith("i"):
                yield f"{stem[:-1]}y", form
    if word.endswith("s"):
        yield word[:-1], Form.THIRD_PERSON
    yield word, Form.BASE
