"""Stories of battles and of land changing hands."""

from collections.abc import Iterator

from rules.core.sheet import Seat
from rules.warlocks import events as e
from rules.warlocks.phrases import many
from rules.warlocks.report.battles import is_unknown
from rules.warlocks.report.headlines.story import Story, grouped, story
from rules.warlocks.report.telling import Telling, size, some

_A_STAND = 3
"""The kills by a lone piece that make a story of it."""


def stories(t: Telling) -> Iterator[Story]:
    towers = {fall.tower for fall in t.all(e.Eliminated)}
    battles = {b.at: b for b in t.all(e.Battle) if not any(map(is_unknown, (*b.attackers, b.defender)))}
    # The fall of a Tower is a story of its own, and what the fallen took is not theirs to keep.
    captures = [taken for taken in t.all(e.Captured) if taken.at not in towers and taken.seat in t.state.warlocks]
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
        if battle.defender.seat is None and len(battle.attackers) > 1:
            yield _scramble(t, battle)
        elif battle.victor is None and battle.defender.pieces and battle.at not in towers:
            yield _repulse(t, battle) if battle.defender.seat else _defiance(t, battle)
    contested = {code for code, battle in battles.items() if len(battle.attackers) > 1}
    yield from _expansion(t, [c for c in captures if c.former is None and c.at not in contested], battles)


def _dead(battle: e.Battle | None) -> int:
    return sum(size(side.lost) for side in (*battle.attackers, battle.defender)) if battle else 0


def _conquest(t: Telling, seat: Seat, former: Seat, codes: list[str], battle: e.Battle | None) -> Story:
    where, dead = t.places(codes, 3), _dead(battle)
    nodes = [code for code in codes if t.state.provinces[code].node]
    weight = 44 + 4 * len(codes) + min(dead, 10) + 3 * bool(nodes)
    if len(codes) > 1:
        return story(
            weight, "offensive", "⚔️",
            f"{seat} tears {where} from {former}.",
            f"{former}'s border gives way: {seat} pours into {where}.",
            f"A black season for {former}, who loses {where} to {seat}.",
            f"{seat} advances on a broad front, and {former} is driven from {where}.",
            f"{seat} takes {len(codes)} provinces from {former}." if len(where) > 60 else "",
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
        )  # fmt: skip
    own = next(side for side in battle.attackers if side.seat == seat)
    slain, outnumbered = t.force(battle.defender.lost), size(own.pieces) < size(battle.defender.pieces)
    if size(own.lost) > size(battle.defender.lost):
        return story(
            weight, "dear victory", "⚔️",
            f"{seat} wrests {prize} from {former}, but buries {t.force(own.lost)} to do it.",
            f"{former} sells {where} dearly: it costs {seat} {t.force(own.lost)}.",
            f"{where} falls to {seat}, but not before {former}'s garrison has killed {t.force(own.lost)}.",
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
    one, other = t.places(won, 2), t.places(lost, 2)
    return story(
        50 + 3 * len(won + lost), "exchange", "⚔️",
        f"Blow for blow: {seat} takes {one} from {rival}, who takes {other} in return.",
        f"The border writhes as {seat} seizes {one} and {rival} answers in {other}.",
        f"{rival} marches into {other}, only to find that {seat} has marched into {one}.",
        f"{seat} and {rival} clash, and {len(won + lost)} provinces change hands." if len(won + lost) > 3 else "",
    )  # fmt: skip


def _repulse(t: Telling, battle: e.Battle) -> Story:
    holder, where = battle.defender.seat, t.place(battle.at)
    foe = some([side.seat or "" for side in battle.attackers], 2)
    kills = sum(duel.result == "defender_wins" and not duel.rivals for duel in battle.duels)
    dead = _dead(battle)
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
        )  # fmt: skip
    return story(
        36 + 2 * min(dead, 10), "repulse", "🛡️",
        f"{holder} holds {where} against {foe}.",
        f"The attack by {foe} breaks on {holder}'s defences at {where}.",
        f"{where} stays in {holder}'s hands, and the assault costs {foe} {many(kills, 'piece')}." if kills else "",
        f"{holder} is ready for {foe} at {where}, and gives no ground.",
        f"A bloody day at {where}: {dead} pieces fall, and {holder} still holds it against {foe}." if dead > 3 else "",
    )  # fmt: skip


def _scramble(t: Telling, battle: e.Battle) -> Story:
    where, rivals = t.place(battle.at), some([side.seat or "" for side in battle.attackers], 3)
    if battle.victor is None:
        return story(
            38 + min(_dead(battle), 10), "collision", "💥",
            f"{rivals} collide in {where}, and the locals end the day still free.",
            f"{rivals} come for {where} in the same season. Nobody gets it.",
        )  # fmt: skip
    winner = battle.attackers[battle.victor].seat
    losers = some([side.seat or "" for side in battle.attackers if side.seat != winner], 2)
    return story(
        41 + min(_dead(battle), 10), "scramble", "💥",
        f"{winner} runs into {losers} on the road to {where}, and wins both the fight and the province.",
        f"Rival banners meet in {where}. {winner} stays, having seen off {losers}.",
        f"{winner} beats {losers} to {where}, sword in hand.",
    )  # fmt: skip


def _defiance(t: Telling, battle: e.Battle) -> Story:
    side, where = battle.attackers[0], t.place(battle.at)
    lost = t.force(side.lost)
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
            f"{count} more provinces lose their independence, to {warlocks} different Warlocks.",
        )  # fmt: skip
    for seat, taken in by_seat.items():
        codes = [each.at for each in taken]
        where, fought = t.places(codes, 3), any(code in battles for code in codes)
        if nodes := [code for code in codes if t.state.provinces[code].node]:
            yield story(
                33, "node won", "💎",
                f"{seat} claims the Mana Node in {t.place(nodes[0])}.",
                f"The Node in {t.place(nodes[0])} now hums for {seat}.",
                f"{seat} gets to {t.place(nodes[0])} first, and its Mana Node is the prize.",
            )  # fmt: skip
        else:
            yield story(
                17 + 4 * len(codes) + fought, "expansion", "🚩",
                f"{seat} scatters the militia and annexes {where}." if fought else f"{seat} annexes {where} unopposed.",
                f"{seat}'s banner goes up over {where}.",
                f"The people of {where} learn that they have always been loyal to {seat}.",
                f"{seat} adds {where} to a realm of {len(t.state.owned(seat))} provinces.",
                f"{seat}'s tax collectors arrive in {where}, just behind the soldiers.",
            )  # fmt: skip
