"""Positions to draw, made from a seed."""

import random

from bot.drawing.painter import palette_of
from bot.drawing.provinces import page
from rules.core.colours import PALETTE
from rules.core.scene import Place
from rules.warlocks import events as told
from rules.warlocks.orders import force
from rules.warlocks.state import Hero, Province, Rite, State, Unknown, Warlock
from rules.warlocks.view import View
from tests.rules.warlocks.kit import default_rules

NAMES = (
    "Puella the Mad",
    "Osric Greyvein",
    "Ilse of the Fens",
    "Brother Quill",
    "Zoë Stormcaller",
    "Karsk",
    "Vex",
    "Maud",
)
AWKWARD_NAMES = (
    "W" * 32,
    "Ægir Þórðarson-Çelik the Ångry Ő",
    "Владислава Щербатая-Чернокнижная",
    "Nguyễn Thị Phượng Hoàng Lửa Đỏ Ợ",
    "🔥🔥🔥",
    "李小龍",
    "𝓓𝓪𝓻𝓴 𝓛𝓸𝓻𝓭 😈 Z̷̢̛a̴l̵g̶o",
    "Ψυχή jgpqy Θανάτου the Ninth 999",
)
AROUND = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
TOWERS = ("EH", "EM", "LF", "WG", "J", "UC", "D", "NB")


def _settle(rules, warlocks, luck, share):
    provinces = {code: Province() for code in sorted(rules.map.provinces)}
    for seat, warlock in warlocks.items():
        provinces[warlock.tower].owner = seat
    for _ in range(int(len(provinces) * share) - len(warlocks)):
        edge = [(p.owner, near) for code, p in provinces.items() if p.owner for near in rules.borders(code)]
        seat, code = luck.choice([(seat, near) for seat, near in edge if not provinces[near].owner])
        provinces[code].owner = seat
    return provinces


def _war(rules, state, luck, marches):
    events = [told.Closed(state.turn - 1)]
    for origin in luck.sample([code for code, province in state.provinces.items() if province.owner], marches):
        seat, to, army = state.provinces[origin].owner, luck.choice(rules.borders(origin)), force({"army": 1})
        events.append(told.Marched(seat, (origin, to), army))
        if (defender := state.provinces[to].owner) != seat:
            events.append(told.Battle(to, (told.Side(seat, army),), told.Side(defender, army), ()))
            events += [told.Retreated(seat, to, origin, army)] * (luck.random() < 0.5)
        elif luck.random() < 0.3:
            events.append(told.Captured(seat, to, None))
    for seat in state.warlocks:
        events.append(told.SpellCast(seat, "kindle", luck.choice(state.owned(seat))))
    origin, *_, destination = state.owned(seat := max(state.warlocks, key=lambda seat: len(state.owned(seat))))
    return [*events, told.Carried(seat, "Skybridge", origin, destination, force({"army": 2}))]


def late_game(seed=1, names=NAMES[:6], colours=None, turn=23, crowded=False, rules=None):
    """A view and the events that led to it. A crowded one has more in every province than a real game would."""
    rules, luck = rules or default_rules(), random.Random(seed)
    schools, deities, colours = list(rules.schools), list(rules.deities), colours or list(PALETTE.values())
    towers = rules.map.fair_starts[len(names)] if any(rules.map.size) else TOWERS
    warlocks = {
        name: Warlock(
            towers[k], schools[k % 5], luck.choice(deities), luck.randrange(60), "magic_2", luck.randrange(60),
            ["magic_1"], hex=colours[k],
        )
        for k, name in enumerate(names)
    }  # fmt: skip
    state = State(turn, dict(sorted(warlocks.items())), _settle(rules, warlocks, luck, 1 if crowded else 0.84))
    units = list(rules.units)
    for province in state.provinces.values():
        province.node = luck.random() < (0.3 if crowded else 0.11)
        if province.owner is None:
            province.pieces, province.improvements = {"army": 1}, ["keep"] * luck.randrange(2)
            continue
        province.add("army", luck.randrange(1, 30) if crowded else luck.choice((0, 0, 1, 1, 2, 3)))
        own = units[schools.index(warlocks[province.owner].school)]
        province.add(own, luck.randrange(1, 13) if crowded else luck.choice((0, 0, 0, 1, 2)))
        province.improvements = luck.sample(list(rules.improvements), 3 if crowded else luck.randrange(4))
    for index, seat in enumerate(names if crowded else names[:2]):
        state.heroes[f"Hero {index}"] = Hero(warlocks[seat].tower, seat)
    lair = "T" if towers is TOWERS else max(state.provinces)
    state.unknowns = [Unknown(lair, 4, 2, heading="SD" if towers is TOWERS else rules.borders(lair)[0])]
    if crowded:
        state.provinces["EH"].pieces |= dict.fromkeys(units, 12)
        state.heroes["Captive"] = Hero("EH", names[1], captor=names[0])
        state.unknowns.append(Unknown("SJ", 3, 3, newborn=True))
        warlocks[names[0]].ritual = Rite("second_sun", 0, tuple(state.owned(names[0])[:2]))
    return View(rules, state), _war(rules, state, luck, 45 if crowded else min(18, len(state.provinces) // 3))


def odd_map(seed, size=30):
    """A GM's map, grown at random, with the lakes, islands and spits that come of it."""
    luck, cells = random.Random(seed), {(0, 0)}
    while len(cells) < size:
        (q, r), (dq, dr) = luck.choice(sorted(cells)), luck.choice(AROUND)
        reach = 2 if luck.random() < 0.08 else 1
        cells.add((q + dq * reach, r + dr * reach))
    return map_of(cells)


def map_of(cells):
    names = ("Ash", "Upper Wyrmwood", "Великая Чернолесская Пустошь", "Île-aux-Épées", "W" * 32)
    return tuple(Place(f"P{k}", names[k % len(names)], cell) for k, cell in enumerate(sorted(cells)))


def lay_out(scene):
    return page.lay_out(scene, palette_of(scene, scene.season), scene.season)
