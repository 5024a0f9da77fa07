"""What everyone should know before the next close."""

from collections.abc import Iterator

from rules.core.prose import listed, many
from rules.core.report import Headline
from rules.core.sheet import Seat
from rules.warlocks import fog, stats
from rules.warlocks.effects import Gain, Ritual
from rules.warlocks.phrases import capital, signed
from rules.warlocks.relations import conquest_goal, land_of_side, side, team_of
from rules.warlocks.report.telling import Telling
from rules.warlocks.rulebook import Magic, Spell, season

NOTICE = 3
"""How many turns ahead a winning spell's research, or the last turn, is announced."""


def alerts(t: Telling) -> list[Headline]:
    if t.state.ending:
        return []
    casters_first = sorted(t.state.warlocks, key=lambda seat: t.state.warlocks[seat].ritual is None)
    victories = [alert for seat in casters_first for alert in (*near_victory(t, seat), *_last_towers(t, seat))]
    return [*victories, *_last_turn(t), *_unknowns(t), *_winter(t)]


def near_victory(t: Telling, seat: Seat) -> list[Headline]:
    """Warnings that the seat may soon win by a spell or by conquest."""
    return [*_spell(t, seat), *_conquest(t, seat)]


def _conquest(t: Telling, seat: Seat) -> Iterator[Headline]:
    goal, held = conquest_goal(t.rules, t.state, seat), land_of_side(t.state, seat)
    team = team_of(t.state, seat)
    if seat in t.state.lieges:
        return
    if team and seat != next(member for member in side(t.state, seat) if member in t.state.warlocks):
        return
    if goal is not None and goal - held <= max(1, goal // 5):
        short = f"{goal - held} short of victory by conquest" if held < goal else "enough to win at the close"
        holder = team or (f"{seat}, with vassals," if seat in t.state.lieges.values() else seat)
        yield Headline(f"{holder} holds {many(held, 'province')}, {short}.", "👑")


def _last_towers(t: Telling, seat: Seat) -> Iterator[Headline]:
    towers = [rival.tower for name, rival in t.state.warlocks.items() if name not in side(t.state, seat)]
    # Swift pieces are in reach of much, so several Towers are warned of only if each could be matched piece for piece.
    guards = {tower: sum(t.state.provinces[tower].pieces.values()) if towers[1:] else 0 for tower in towers}
    if towers and all(stats.in_reach(t.rules, t.state, seat, tower) >= max(1, guards[tower]) for tower in towers):
        prize = f"the last rival Tower, in {t.place(towers[0])}" if len(towers) == 1 else "every rival Tower"
        yield Headline(f"{seat} can strike at {prize}. Success would win the game.", "🏰")


def _spell(t: Telling, seat: Seat) -> Iterator[Headline]:
    warlock = t.state.warlocks[seat]
    known = stats.known_spells(t.rules, warlock)
    for key, spell in t.rules.spells.items():
        ritual = spell.effect(Ritual)
        if ritual is None or not stats.is_heir(warlock, spell) or seat in t.state.lieges:
            continue
        if (rite := warlock.ritual) and rite.spell == key:
            left = many(ritual.turns - rite.done, "casting")
            anchors = listed(map(t.place, rite.sites or [warlock.tower]))
            text = f"{seat} is {left} from winning with {spell.name}. To break the ritual, take {anchors}."
        elif fog.hidden(t.state, seat):
            text = _felt(t, seat, spell)
        else:
            text = _ready(t, seat, spell, ritual) if key in known else _studying(t, seat, spell)
        if text:
            yield Headline(text, "🔮")


def _felt(t: Telling, seat: Seat, spell: Spell) -> str:
    """What everyone feels, through the fog, of a winning spell that is not yet begun."""
    warlock = t.state.warlocks[seat]
    if spell.needs is not None and spell.needs in warlock.knows:
        return f"The fog trembles: {seat} knows the winning spell, {spell.name}, and may cast it in any turn."
    if spell.needs is not None and spell.needs == warlock.project:
        return f"All feel it coming: {seat} is over halfway through the research for the winning spell, {spell.name}."
    return ""


def _ready(t: Telling, seat: Seat, spell: Spell, ritual: Ritual) -> str:
    mana, realm = t.state.warlocks[seat].mana, stats.realm(t.rules, t.state, seat)
    prize = "cast it this turn and win" if ritual.turns == 1 else f"begin its {ritual.turns} castings this turn"
    if mana >= spell.cost:
        return f"{seat} knows {spell.name} and has the Mana to {prize}."
    if min(realm.mana_limit, mana + realm.nodes * t.rules.harvest) >= spell.cost:
        return f"{seat} knows {spell.name}, and by harvesting could {prize}."
    if mana + NOTICE * max(0, realm.net_income) < spell.cost and ritual.turns > 1:
        return ""
    limit = f", but can hold only {realm.mana_limit}" if realm.mana_limit < spell.cost else ""
    return f"{seat} knows the winning spell {spell.name}, and has {mana} of the {spell.cost} Mana it takes{limit}."


def _studying(t: Telling, seat: Seat, spell: Spell) -> str:
    warlock = t.state.warlocks[seat]
    if spell.needs is None or spell.needs not in stats.open_topics(t.rules, warlock):
        return ""
    realm, cost = stats.realm(t.rules, t.state, seat), t.rules.topics[spell.needs].cost
    kept = 100 if warlock.project in (None, spell.needs) else t.rules.kept_on_switch
    pool = warlock.research * kept // 100
    study = max(0, stats.total(realm.research)) + _inspiration(t, seat, realm)
    income, harvest = max(0, realm.net_income), min(t.rules.harvest, realm.mana_limit)

    def at_best(turns: int) -> int:
        return pool + warlock.mana + turns * study + (turns - 1) * income + min(turns, realm.nodes) * harvest

    horizon = NOTICE if warlock.project == spell.needs else 1
    turns = next((n for n in range(1, horizon + 1) if at_best(n) >= cost), None)
    if turns is None:
        return ""
    when = "this turn" if turns == 1 else f"in {turns} turns"
    return f"{seat} has {pool} of the {cost} research for the winning spell, {spell.name}, and could finish {when}."


def _inspiration(t: Telling, seat: Seat, realm: stats.Realm) -> int:
    """How much more research a turn's spells and prayer could bring than donating their price would."""
    rules, warlock = t.rules, t.state.warlocks[seat]
    priced: list[tuple[Magic, int]] = [
        (rules.spells[key], rules.spells[key].cost) for key in stats.known_spells(rules, warlock)
    ]
    if realm.piety and warlock.deity and (prayer := rules.deities[warlock.deity].prayer):
        priced.append((prayer, rules.prayer_cost))
    return sum(max(0, gain.research - price) for magic, price in priced if (gain := magic.effect(Gain)))


def _last_turn(t: Telling) -> Iterator[Headline]:
    if t.rules.turn_limit is not None and (left := t.rules.turn_limit - t.state.turn + 1) <= NOTICE:
        when = "This is the last turn" if left <= 1 else f"{left} turns remain"
        yield Headline(f"{when}. Whoever then holds the most provinces wins.", "⏳")


def _unknowns(t: Telling) -> Iterator[Headline]:
    for unknown in t.state.unknowns:
        if unknown.newborn:
            doing = f"will attack {_whose(t, unknown.at)}"
        elif unknown.guards:
            doing = f"guards {t.place(unknown.at)}"
        elif unknown.heading:
            doing = f"will leave {t.place(unknown.at)} to attack {_whose(t, unknown.heading)}"
        elif t.state.provinces[unknown.at].node:
            doing = f"will eat the Mana Node in {t.place(unknown.at)}"
        else:
            doing = f"hangs over {t.place(unknown.at)}"
        strength = f"Attack {signed(unknown.attack)}, Defense {signed(unknown.defense)}"
        yield Headline(f"{capital(unknown.name or 'an Unknown')} ({strength}) {doing}.", "🐙")


def _whose(t: Telling, code: str) -> str:
    owner = t.state.provinces[code].owner
    if owner is None:
        return t.place(code)
    tower = "'s Tower" if t.state.warlocks[owner].tower == code else ""
    return f"{owner}{tower} in {t.place(code)}"


def _winter(t: Telling) -> Iterator[Headline]:
    if season(t.state.turn) == "Winter":
        yield Headline("It is Winter: no Armies can be raised this turn.", "❄️")
    elif season(t.state.turn + 1) == "Winter" and t.state.turn != t.rules.turn_limit:
        yield Headline("Winter is next: this is the year's last turn for raising Armies.", "🍂")
