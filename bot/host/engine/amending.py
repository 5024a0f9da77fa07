"""The jobs that amend a game's rules in play: reading the amendment, and trying the position and drafts under it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial

from msgspec import Struct, structs

from bot.host.engine import draft_jobs, rule_changes, rulebooks
from bot.host.engine.frozen import Frozen, dump_orders, load_orders, load_state, plain
from bot.host.engine.jobs import Position
from bot.host.engine.opaque import HostedRuleset, Order, View
from bot.host.engine.perspective import Perspective
from bot.host.engine.pictures import Turn
from bot.host.engine.playing import Run, status_of
from bot.store.model import Draft, Status
from config.yamlfile import Document
from rules.core.dice import Dice, key_from_seed
from rules.core.errors import DataError, Refusal
from rules.core.prose import listed, quoted
from rules.core.ruleset import CARETAKER, TURN_LIMIT
from rules.core.sheet import Seat
from rules.core.spelling import find

_MOST_TO_TELL = 1400


class Amended(Struct, frozen=True):
    frozen: Frozen
    differences: list[str]
    """For the GM."""
    announced: list[str]
    """For the players."""
    cautions: list[str] = []
    """What may have been a slip, such as a value that the file leaves blank."""


def read(frozen: Frozen, preset: str | None, house: tuple[str, bytes] | None) -> Amended:
    """Today's rules with a preset and then a file laid over them. Raises Refusal."""
    load = partial(_laid_over, frozen, preset)
    amended = rulebooks.load_file(*house, load) if house else load(None)
    if not amended.differences:
        raise Refusal("That changes nothing: the rules already say so. /rules shows them.")
    if max(sum(map(len, lines)) for lines in (amended.differences, amended.announced)) > _MOST_TO_TELL:
        raise Refusal("That changes too much to be announced in one post. Make it in several parts.")
    return amended


def _laid_over(frozen: Frozen, preset: str | None, document: Document | None) -> Amended:
    before, game = frozen.open(), frozen.ruleset
    layers = rulebooks.preset_layers(game, preset)
    if document:
        heading, body = rulebooks.split_heading(document)
        if heading.game not in (None, game):
            raise Refusal(document.explain(("game",), f"This file is for {heading.game}, and this game is {game}."))
        if key := find("position", body):
            raise Refusal(document.explain((key,), "This game has its position already. /gm edit changes that."))
        layers += [*rulebooks.preset_layers(game, heading.preset, document), rulebooks.Layer(body, document)]
    after = rulebooks.build_over(before, layers)
    if getattr(before.rules, "map", None) != getattr(after.rules, "map", None):
        problem = "The map was frozen when the game started."
        if document and (key := find("map", document.data)):
            raise Refusal(document.explain((key,), f"{problem} Leave it out of an amendment."))
        raise Refusal(f"{problem} That preset would change it.")
    blanks = rule_changes.blanks(before.rules, after.rules, document) if document else []
    cautions = [each for each in after.cautions() if each not in before.cautions()] + blanks
    amended = Frozen.of(after)
    return Amended(amended, rule_changes.in_full(before.rules, after.rules), announced(frozen, amended), cautions)


def announced(before: Frozen, after: Frozen) -> list[str]:
    old, new = before.open(), after.open()
    own = new.announce_amendment(old.rules)
    return rule_changes.in_full(old.rules, new.rules) if own is None else own


def standing_under(frozen: Frozen, turn: Turn, untold: Sequence[Turn]) -> Status:
    """The standing of the open turn under other rules. Raises Refusal if the game could not go on under them.

    `untold` are earlier posts of which a report may yet tell. No refusal says where anything is in a game with secrets.
    """
    old, new = turn.position.frozen.open(), frozen.open()
    state = load_state(old, turn.position.state)
    open_turn = old.standing(state).turn
    if (limit := plain(new.rules).get(TURN_LIMIT)) and limit < open_turn:
        raise Refusal(f"The game is in turn {open_turn}, so {TURN_LIMIT} cannot be less than that.")
    written, removed = plain(old.position(state)), rule_changes.removed_ids(old.rules, new.rules)
    if (mistake := _mistake_in(new, written)) and not _mistake_in(old, written):
        lacking = re.match(r"There is no (.+? “.+?”)", mistake.problem)
        where = "" if old.has_secrets else f" (at {'.'.join(map(str, mistake.path[1:]))})"
        cause = f"it still has the {lacking[1]}" if lacking else mistake.problem.rstrip(".")
        raise Refusal(_cannot(cause + where))
    moved = [structs.replace(each, position=Position(frozen, turn.position.state)) for each in (turn, *untold)]
    try:
        _try_playing(new, turn.position.state)
    except (LookupError, ArithmeticError, ValueError, Refusal) as error:
        missing = quoted(str(error.args[0])) if isinstance(error, KeyError) else ""
        cause = f"the position and those rules would not agree about {missing}" if missing else ""
        raise Refusal(_cannot(cause or "a trial of the open turn could not be played under them")) from None
    try:
        for each in moved:
            for seat in (None, *old.standing(state).scores):
                _show(each.seen_by(seat))
    except LookupError:
        gone = listed([*map(quoted, removed)], "or") if removed else "something that this removes"
        raise Refusal(f"The latest reports still tell of {gone}. Send this again after a turn without it.") from None
    return status_of(new, load_state(new, turn.position.state))


def _cannot(cause: str) -> str:
    return f"The position could not survive those rules: {cause}. Change the file, or first the position (/gm edit)."


def _mistake_in(ruleset: HostedRuleset, position: object) -> DataError | None:
    try:
        ruleset.read_scenario(position, None, None)
    except DataError as error:
        return error
    return None


def _show(seen: Perspective) -> None:
    seen.report()
    if seen.ruleset.has_map:
        seen.scene()


def _try_playing(ruleset: HostedRuleset, state: str) -> None:
    """Shows the position, and has caretakers play out its turn, with a key that is not the game's."""
    loaded = load_state(ruleset, state)
    seats = ruleset.standing(loaded).scores
    _show(Perspective(ruleset, loaded, None, []))
    Run(ruleset, loaded, Dice(key_from_seed(0)), dict.fromkeys(seats, CARETAKER), "").close({})


def carry_drafts(before: Position, after: Position, drafts: Mapping[Seat, Draft], cause: str) -> dict[Seat, Draft]:
    """Every draft without the orders that name what the rules no longer have, and with no older one to go back to."""
    old, carried = before.frozen.open(), {}
    removed = set(rule_changes.removed_ids(old.rules, after.frozen.open().rules))
    for seat, draft in drafts.items():
        new, view = structs.replace(after, ahead=True).view(seat)
        orders = load_orders(old, draft.orders)
        lost = [each for each in orders if removed & set(_texts(plain(each))) and not _is_legal(new, view, each)]
        struck = [f"Struck after {cause}: {old.write(each)}. That is no longer in the rules." for each in lost]
        kept = structs.replace(draft, orders=dump_orders([each for each in orders if each not in lost]), earlier=[])
        if checked := draft_jobs.recheck(after, {seat: kept}, cause).get(seat):
            kept, struck = checked, struck + checked.struck
        carried[seat] = structs.replace(kept, struck=struck, serial=draft.serial + 1) if struck else kept
    return carried


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from _texts(item)


def _is_legal(ruleset: HostedRuleset, view: View, order: Order) -> bool:
    """A game's checks take it that an order's ids are in its rules."""
    with suppress(LookupError):
        return bool(ruleset.check(view, [order]).orders and ruleset.write(order))
    return False
