"""What a close did to one Warlock: the fate of each order, battles, land, and all else gained or lost."""

from rules.core.prose import listed
from rules.core.sheet import Seat
from rules.core.story import Story, Verdict
from rules.warlocks import events as e
from rules.warlocks import orders as o
from rules.warlocks.language import LANGUAGE
from rules.warlocks.phrases import describe_goods
from rules.warlocks.report import pacts
from rules.warlocks.report.battles import is_unknown, side_name
from rules.warlocks.report.lines import tell
from rules.warlocks.report.telling import Telling, d100, who


def tell_story(story: Story, t: Telling, seat: Seat) -> None:
    given = [each for each in t.all(e.Ordered) if each.seat == seat]
    for each in given:
        text = "your proclamation" if isinstance(each.order, o.Say) else LANGUAGE.write(t.rules, each.order)
        if why := each.why or _thwarted(t, seat, each.order):
            story.failed(text, why)
        else:
            story.done(text, routine=isinstance(each.order, o.Move))
    warlock = t.state.warlocks.get(seat)
    if warlock and not given and any(each.turn >= warlock.joined for each in t.all(e.Closed)):
        story.failed("You gave no orders.")
    answered = {each.order.hero for each in given if isinstance(each.order, o.Answer) and each.why is None}
    for event in t.events:
        if isinstance(event, e.Battle):
            _battle(story, t, seat, event)
        elif isinstance(event, e.Traded):
            _trade(story, t, seat, event)
        elif not (isinstance(event, e.HeroChanged) and event.hero in answered and event.roll is None):
            _land(story, t, seat, event)
            story.news += _news(t, seat, event) + _news_of_rituals(t, seat, event) + pacts.news(seat, event)


def _thwarted(t: Telling, seat: Seat, order: o.Order) -> str:
    """Why an order that was carried out did not do what it was for, if it did not."""
    match order:
        case o.Pray():
            for prayer in t.all(e.Prayed):
                if prayer.seat == seat and not prayer.granted:
                    return f"{t.rules.deities[prayer.deity].name} did not answer ({d100(prayer.roll, prayer.piety)})."
        case o.Cast():
            if e.SpellCast(seat, order.spell, order.target, warded=True) in t.all(e.SpellCast):
                return "A ward stopped it, and its Mana is spent."
        case o.Move(path):
            for march in t.all(e.Marched):
                if march.seat == seat and march.halted and march.path == path[: len(march.path)] != path:
                    return f"Hostile pieces halted it in {t.place(march.path[-1])}."
            for battle in t.all(e.Battle):
                beaten = [side.seat for index, side in enumerate(battle.attackers) if index != battle.victor]
                if battle.at == path[-1] and seat in beaten:
                    return pacts.forestalled(t, seat, path[-1]) or "It was beaten off."
            return pacts.forestalled(t, seat, path[-1])
    return ""


def _battle(story: Story, t: Telling, seat: Seat, battle: e.Battle) -> None:
    sides = [side for side in (*battle.attackers, battle.defender) if side.pieces]
    if (ours := next((side for side in sides if side.seat == seat), None)) is None:
        return
    foes = [side for side in sides if side is not ours and not pacts.were_friends(t, seat, side.seat)]
    attacking = ours is not battle.defender
    victor = battle.defender if battle.victor is None else battle.attackers[battle.victor]
    verdict: Verdict = "won" if victor.pieces and victor not in foes else "lost" if victor.pieces else "drawn"
    slain = [
        side_name(battle, foe) if is_unknown(foe) else t.force(foe.lost) + f" ({who(foe.seat)})" * (len(foes) > 1)
        for foe in foes
        if foe.lost
    ]
    retreats = [
        f"{t.force(back.pieces, back.heroes)} fell back to {t.place(back.to)}."
        for back in t.all(e.Retreated)
        if back.seat == seat and back.origin == battle.at and back.to
    ]
    story.battle(
        t.place(battle.at),
        listed((side_name(battle, foe) for foe in foes), "and"),
        verdict,
        attacking=attacking,
        lost=t.force(ours.lost) if ours.lost else "",
        slain=listed(slain, "and"),
        then=" ".join(retreats),
    )


def _trade(story: Story, t: Telling, seat: Seat, event: e.Traded) -> None:
    trade = event.trade
    if seat not in (trade.proposer, trade.partner):
        return
    other, gives, gets = trade.partner, trade.gives, trade.gets
    if seat == trade.partner:
        other, gives, gets = trade.proposer, gets, gives
    given, got = describe_goods(t.rules, gives), describe_goods(t.rules, gets)
    terms = f"trade with {other}, giving {given} for {got}"
    if trade.pact:
        terms = f"pact with {other}: {trade.pact}" + f", giving {given}" * bool(gives) + f", getting {got}" * bool(gets)
    if event.why:
        story.failed(terms, event.why)
        return
    story.done(terms)
    for code in gives.places:
        story.land_lost(t.place(code), f"to {other} by trade, with all the pieces there")
    for code in gets.places:
        story.land_won(t.place(code), f"from {other} by trade, with all the pieces there")


def _land(story: Story, t: Telling, seat: Seat, event: e.Event) -> None:
    match event:
        case e.Captured() if event.seat == seat:
            story.land_won(t.place(event.at), f"from {who(event.former)}")
        case e.Captured() if event.former == seat:
            story.land_lost(t.place(event.at), f"to {event.seat}")
        case e.Devastated() if event.former == seat:
            ruins = listed(map(t.improvement, event.improvements), "and")
            foe = event.monster or "the Unknown"
            story.land_lost(t.place(event.at), f"to {foe}" + f", which destroyed its {ruins}" * bool(ruins))
        case e.Eliminated() if event.seat == seat:
            for code in event.freed:
                story.land_lost(t.place(code), "with your Tower")
        case e.Eliminated() if event.heir == seat:
            for code in event.freed:
                story.land_won(t.place(code), f"with {event.seat}'s Tower")


def _news(t: Telling, seat: Seat, event: e.Event) -> list[str]:
    match event:
        case e.Retreated(to=None) if event.seat == seat:
            force = t.force(event.pieces, event.heroes)
            return [f"You lost {force}, with no way back from {t.place(event.origin)}."]
        case e.Starved() if event.seat == seat:
            return [f"You lost {t.rules.counted(event.kind, 1)} in {t.place(event.at)} to unpaid upkeep."]
        case e.Struck(killed=True) if event.victim == seat:
            piece = t.rules.counted(event.kind, 1)
            return [f"You lost {piece} in {t.place(event.at)} to {event.seat}'s {event.source}."]
        case e.Struck() if event.seat == seat:
            victim = f"{t.piece(event.victim, event.kind)} in {t.place(event.at)}"
            return [f"Your {event.source} {'killed' if event.killed else 'missed'} {victim}."]
        case e.Razed() if seat in (event.seat, event.victim):
            whose, its = ("Your", "the") if event.seat == seat else (f"{event.seat}'s", "your")
            work = t.improvement(event.improvement)
            return [f"{whose} {event.source} destroyed {its} {work} in {t.place(event.at)}."]
        case e.Mustered() if event.seat == seat and event.source:
            return [f"{event.source} brought you {t.rules.counted(event.kind, event.count)} in {t.place(event.at)}."]
        case e.NodeAppeared() | e.NodeSpent(seat=None) if t.state.provinces[event.at].owner == seat:
            return tell(event, t)
        case e.Learned() if event.seat == seat:
            return tell(event, t)
        case e.HeroChanged() if seat in (event.seat, event.captor) and event.what != "unpaid":
            return tell(event, t)
        case e.BoonsLost() if event.seat == seat:
            return tell(event, t)
        case _:
            return _news_of_rivals(t, seat, event)


def _news_of_rituals(t: Telling, seat: Seat, event: e.Event) -> list[str]:
    match event:
        case e.RitualBroken() if event.seat == seat:
            spell = t.rules.spells[event.spell].name
            return [f"💔 Losing {t.place(event.at)} broke {spell}. Your castings so far are lost."]
        case e.RitualAdvanced() if event.seat == seat and event.done < event.turns:
            done = f"You made casting {event.done} of {event.turns} of {t.rules.spells[event.spell].name}."
            return [] if any(each.seat == seat for each in t.all(e.RitualBroken)) else [done]
        case e.RitualAdvanced() if event.seat == seat:
            return tell(event, t)
        case e.RitualBroken() if any((each.seat, each.at) == (seat, event.at) for each in t.all(e.Captured)):
            return [f"🔮 By taking {t.place(event.at)} you broke {event.seat}'s ritual."]
        case _:
            return []


def _news_of_rivals(t: Telling, seat: Seat, event: e.Event) -> list[str]:
    match event:
        case e.Eliminated() if event.by == seat:
            return [f"You have eliminated {event.seat}."]
        case e.Intercepted() if event.by == seat:
            return [f"You intercepted {event.seat}'s {t.force(event.pieces)} in {t.place(event.at)}."]
        case e.Swore() if event.liege == seat:
            return [f"{event.seat} is now your vassal: you are at peace, and your land counts as one."]
        case e.Freed() if event.seat == seat:
            return tell(event, t)
        case _:
            return []
