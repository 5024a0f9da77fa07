"""Stories of battles and of land changing hands."""

from collections.abc import Iterator

from rules.core.prose import some
from rules.core.sheet import Seat
from rules.warlocks import events as e
from rules.warlocks.report.battles import is_unknown
from rules.warlocks.report.headlines.story import Story, grouped, story
from rules.warlocks.report.telling import Telling, size, spelt

_A_STAND = 3
"""The kills by a lone piece that make a story of it."""


def stories(t: Telling) -> Iterator[Story]:
    towers = {fall.tower for fall in t.all(e.Eliminated)}
    battles = {b.at: b for b in t.all(e.Battle) if not any(map(is_unknown, (*b.attackers, b.defender)))}
    contested = {code for code, battle in battles.items() if _is_scramble(battle)}
    # The fall of a Tower is a story of its own, and what the fallen took is not theirs to keep.
    captures = [c for c in t.all(e.Captured) if c.at not in towers | contested and c.seat in t.state.warlocks]
    fronts = grouped(captures, lambda taken: (taken.seat, taken.former))
    for (seat, former), taken in fronts.items():
        codes = sorted((each.at for each in taken), key=lambda code: -_dead(battles.get(code)))
        if former is None:
            continue
        if (former, seat) not in fronts:
            yield _conquest(t, seat, former, codes, battles.get(codes[0]))
        elif seat < former:
            yield _exchange(t, seat, former, codes, [each.at for each in fronts[former, seat]])
    for battle in battles.values():
        if battle.at in contested - towers:
            yield _scramble(t, battle)
        elif battle.victor is None and battle.defender.pieces and battle.at not in towers:
            yield _repulse(t, battle) if battle.defender.seat else _defiance(t, battle)
    yield from _expansion(t, [taken for taken in captures if taken.former is None], battles)


def _is_scramble(battle: e.Battle) -> bool:
    """Whether it is a fight between invaders, over land that no Warlock was defending."""
    return len(battle.attackers) > 1 and not (battle.defender.seat and battle.defender.pieces)


def _dead(battle: e.Battle | None) -> int:
    return sum(size(side.lost) for side in (*battle.attackers, battle.defender)) if battle else 0


def _conquest(t: Telling, seat: Seat, former: Seat, codes: list[str], battle: e.Battle | None) -> Story:
    where, dead = t.places(codes, 3), _dead(battle)
    nodes = [code for code in codes if t.state.provinces[code].node]
    weight = 42 + 4 * min(len(codes), 5) + min(dead, 10) + 3 * bool(nodes)
    if len(codes) > 1:
        return story(
            weight, "offensive", "⚔️",
            f"{seat} tears {where} from {former}.",
            f"{former}'s border gives way: {seat} pours into {where}.",
            f"A black season for {former}, who loses {where} to {seat}.",
            f"{seat} advances on a broad front, and {former} is driven from {where}.",
            f"{seat} takes {len(codes)} provinces from {former} in a single season." if len(codes) > 2 else "",
            f"Smoke rises over {where} as {seat} rolls back {former}.",
            f"Riders bring {former} nothing but bad news: {seat} has {where}.",
        )  # fmt: skip
    prize = f"{where} and its Mana Node" if nodes else where
    if battle is None or not battle.defender.pieces:
        return story(
            weight - 6, "walkover", "🚩",
            f"{former} leaves the gate open, and {seat} strolls into {prize}.",
            f"{seat} takes {prize} from {former} without a blow struck.",
            f"{where} goes to bed under {former} and wakes under {seat}.",
            f"Nobody is guarding {prize} for {former}. {seat} notices.",
            f"{seat} slips over the border and relieves {former} of {prize}.",
            f"{seat} finds the barracks empty in {where}, and hauls down {former}'s flag.",
            f"{former} was looking the other way, and {seat} now has {prize}.",
        )  # fmt: skip
    own = next(side for side in battle.attackers if side.seat == seat)
    slain, outnumbered = t.few(battle.defender.lost), size(own.pieces) < size(battle.defender.pieces)
    if size(own.lost) > size(battle.defender.lost):
        return story(
            weight, "dear victory", "⚔️",
            f"{seat} wrests {prize} from {former}, but buries {t.few(own.lost)} to do it.",
            f"{former} sells {where} dearly: it costs {seat} {t.few(own.lost)}.",
            f"{where} falls to {seat}, but not before {former}'s garrison has killed {t.few(own.lost)}.",
        )  # fmt: skip
    return story(
        weight, "victory", "⚔️",
        f"{seat} storms {prize}, and {former} loses {slain}.",
        f"{former}'s line breaks at {where}. The province is {seat}'s.",
        f"{seat} cuts down {slain} and takes {prize} from {former}.",
        f"Outnumbered, {seat} still drives {former} out of {where}." if outnumbered else "",
        f"{seat} routs {former} at {where} without a single loss." if not own.lost else "",
        f"The crows feast at {where}: {dead} pieces fall as {seat} takes it from {former}." if dead > 3 else "",
    )  # fmt: skip


def _exchange(t: Telling, seat: Seat, rival: Seat, won: list[str], lost: list[str]) -> Story:
    """The story of two Warlocks who took land from each other, told from the side of whoever took more."""
    if len(won) < len(lost):
        seat, rival, won, lost = rival, seat, lost, won
    one, other, moved = t.places(won, 2), t.places(lost, 2), len(won + lost)
    named = len(lost) <= 2
    other = other if named else str(len(lost))
    weight = 42 + min(2 * moved + 3 * (len(won) - len(lost)), 18)
    if len(won) > len(lost):
        return story(
            weight, "upper hand", "⚔️",
            f"{seat} has the better of the war with {rival}, taking {one} for the loss of {other}.",
            f"{rival} snatches {other}, but it is small comfort: {seat} has taken {one}." if named else "",
            f"The front rolls {seat}'s way. {rival} gives up {one}, and gains only {other}.",
            f"{seat} lets {rival} have {other}, and takes {one} as the price." if named else "",
            f"War rages from {t.place(won[0])} to {t.place(lost[0])}, and {seat} comes out ahead of {rival}.",
            f"{rival}'s counterstroke wins {other}: a poor return for losing {one} to {seat}." if named else "",
            f"{seat} presses {rival} hard: {len(won)} provinces taken, and {len(lost)} lost.",
        )  # fmt: skip
    return story(
        weight, "exchange", "⚔️",
        f"Blow for blow: {seat} takes {one} from {rival}, who takes {other} in return.",
        f"The border writhes. {seat} seizes {one}; {rival} answers in {other}." if named else "",
        f"{rival} marches into {other}, only to find that {seat} has marched into {one}." if named else "",
        f"{seat} and {rival} wrest {moved} provinces from each other, and end the season even.",
        f"The mapmakers despair of {seat} and {rival}, who have swapped {one} for {other}." if named else "",
        f"Honours are even between {seat}, now in {t.place(won[0])}, and {rival}, now in {t.place(lost[0])}.",
        f"{seat} gains {one} and loses {other}. {rival} is no happier." if named else "",
        f"Neither {seat} nor {rival} will stay at home, and {moved} provinces change masters.",
    )  # fmt: skip


def _repulse(t: Telling, battle: e.Battle) -> Story:
    holder, where = battle.defender.seat, t.place(battle.at)
    foe = some([side.seat or "" for side in battle.attackers], 2, "others")
    kills = sum(duel.result == "defender_wins" and not duel.rivals for duel in battle.duels)
    dead, lost = _dead(battle), t.few(battle.attackers[0].lost) if len(battle.attackers) == 1 else ""
    if holder in t.state.warlocks and t.state.warlocks[holder].tower == battle.at:
        return story(
            62 + min(dead, 10), "siege", "🏰",
            f"{holder}'s Tower shakes, but stands: the assault by {foe} is thrown back from {where}.",
            f"{holder} lives to see another season, beating {foe} off the very steps of the Tower.",
            f"The Tower in {where} holds against {foe}. {holder} will not forget this.",
        )  # fmt: skip
    if size(battle.defender.pieces) == 1 and kills >= _A_STAND:
        hero = t.rules.pieces[battle.defender.pieces[0][0]].name
        return story(
            58, "stand", "🛡️",
            f"One {hero} holds {where} for {holder}, and kills {kills} of those sent by {foe}.",
            f"They will sing of {where}, where {holder}'s lone {hero} slew {kills} and sent {foe} home.",
            f"Against all reason, {holder}'s single {hero} kills {kills} attackers and keeps {where}.",
        )  # fmt: skip
    return story(
        36 + 2 * min(dead, 10), "repulse", "🛡️",
        f"{holder} holds {where} against {foe}.",
        f"The attack by {foe} breaks on {holder}'s defences at {where}.",
        f"{where} stays in {holder}'s hands, and the assault costs {foe} {lost}." if lost else "",
        f"{holder} is ready for {foe} at {where}, and gives no ground.",
        f"A bloody day at {where}: {dead} pieces fall, and {holder} still holds it against {foe}." if dead > 3 else "",
    )  # fmt: skip


def _scramble(t: Telling, battle: e.Battle) -> Story:
    where, rivals = t.place(battle.at), some([side.seat or "" for side in battle.attackers], 3, "others")
    if battle.victor is None:
        return story(
            38 + min(_dead(battle), 10), "collision", "💥",
            f"{rivals} collide in {where}, to the great relief of the locals.",
            f"{rivals} come for {where} in the same season. Nobody gets it.",
        )  # fmt: skip
    winner = battle.attackers[battle.victor].seat
    losers = some([side.seat or "" for side in battle.attackers if side.seat != winner], 2, "others")
    if former := battle.defender.seat:
        return story(
            45 + min(_dead(battle), 10), "spoils", "💥",
            f"{former} leaves {where} unguarded, and {winner} fights off {losers} to get it.",
            f"{rivals} quarrel over {former}'s province of {where}. It goes to {winner}.",
            f"{winner} takes {where} from {former}, though the only fight is with {losers}.",
            f"{former} is not even consulted as {winner} beats {losers} to {where}.",
            f"The vultures gather over {where}. {winner} is the strongest, and {former} the loser.",
        )  # fmt: skip
    return story(
        41 + min(_dead(battle), 10), "scramble", "💥",
        f"{winner} runs into {losers} on the road to {where}, and wins both the fight and the province.",
        f"Rival banners meet in {where}. {winner} stays, having seen off {losers}.",
        f"{winner} beats {losers} to {where}, sword in hand.",
        f"{where} is not big enough for {rivals}. {winner} keeps it.",
        f"A race for {where} ends in blood, with {winner} in possession, and {losers} shut out.",
        f"{rivals} have the same idea about {where}. {winner} has the last word.",
        f"{winner} wins the scramble for {where}, at the expense of {losers}.",
    )  # fmt: skip


def _defiance(t: Telling, battle: e.Battle) -> Story:
    side, where = battle.attackers[0], t.place(battle.at)
    lost = t.few(side.lost)
    return story(
        20 + 4 * min(size(side.lost), 6), "defiance", "🌾",
        f"The free folk of {where} send {side.seat} packing.",
        f"{where} declines to be conquered, and {side.seat} loses {lost} in the argument." if side.lost else "",
        f"Pitchforks prevail in {where}: {side.seat} is the poorer by {lost}." if side.lost else "",
        f"{side.seat} had expected {where} to be easy. It remains independent.",
        f"The militia of {where} stands firm against {side.seat}.",
    )  # fmt: skip


def _expansion(t: Telling, captures: list[e.Captured], battles: dict[str, e.Battle]) -> Iterator[Story]:
    by_seat = grouped(captures, lambda taken: taken.seat)
    if len(by_seat) > 2:
        count, warlocks = len(captures), len(by_seat)
        yield story(
            25, "rush", "🗺️",
            f"The free lands shrink: {warlocks} Warlocks swallow {count} provinces between them.",
            f"A busy season for flag-makers, as {count} independent provinces find they have masters.",
            f"{spelt(count)} more provinces lose their independence, to {warlocks} different Warlocks.",
        )  # fmt: skip
    for seat, taken in by_seat.items():
        codes = [each.at for each in taken]
        where, fought = t.places(codes, 3), any(code in battles for code in codes)
        if nodes := [code for code in codes if t.state.provinces[code].node]:
            yield story(
                33, "node won", "💎",
                f"{seat} claims the Mana Node in {t.place(nodes[0])}.",
                f"The Node in {t.place(nodes[0])} now hums for {seat}.",
                f"{seat} marches into {t.place(nodes[0])}, and its Mana Node is the prize.",
            )  # fmt: skip
        else:
            yield story(
                17 + 4 * len(codes) + fought, "expansion", "🚩",
                f"{seat} scatters the militia and annexes {where}." if fought else f"{seat} annexes {where} unopposed.",
                f"{seat}'s banner goes up over {where}.",
                f"The people of {where} learn that they have always been loyal to {seat}.",
                f"{seat} adds {where} to a realm of {len(t.state.owned(seat))} provinces." * (not t.foggy),
                f"{seat}'s tax collectors arrive in {where}, just behind the soldiers.",
            )  # fmt: skip
