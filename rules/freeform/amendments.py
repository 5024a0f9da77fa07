"""What players are told of an amendment: how `/rules` now differs, which leaves out all that is for the GM alone."""

from collections.abc import Iterator

from rules.freeform import manual, voting_manual
from rules.freeform.rulebook import Rules
from rules.freeform.rulebook.common import label
from rules.freeform.wording import action_text, stat_text


def announced(before: Rules, after: Rules) -> list[str]:
    was, now = dict(_entries(before)), dict(_entries(after))
    lines = [f"The {kind} {name} is gone." for kind, name in was if (kind, name) not in now]
    for (kind, name), text in now.items():
        if (kind, name) not in was:
            lines.append(f"New {kind}, {name}: {text}.")
        elif was[kind, name] != text:
            lines.append(f"{name} is now: {text}.")
    earlier = _passages(before)
    lines += [passage for passage in _passages(after) if passage not in earlier]
    return lines + ["The roles, or what they can do, have changed."] * (_roles(before) != _roles(after))


def _entries(rules: Rules) -> Iterator[tuple[tuple[str, str], str]]:
    for kind, stats in ("stat", rules.stats), ("stat of provinces", rules.province_stats):
        yield from (((kind, label(key)), stat_text(rules, s)) for key, s in stats.items() if s.secret != "gm")
    for key, piece in rules.pieces.items():
        if piece.secret != "gm":
            yield ("piece", label(key)), "Only its owner sees it" if piece.secret else "Everyone sees it"
    yield from ((("action", label(key)), action_text(rules, a)) for key, a in rules.actions.items() if not a.roles)
    yield from ((("phase", label(key)), voting_manual.phase_text(phase)) for key, phase in rules.phases.items())


def _passages(rules: Rules) -> list[str]:
    bodies = [passage.body for passage in manual.how_to_play(rules).passages]
    told = [body if isinstance(body, str) else "; ".join(map(": ".join, body.rows)) for body in bodies]
    return [
        *told,
        f"The game is called {rules.title or 'Freeform'}.",
        f"Seats are ranked by {rules.score or 'provinces'}.",
    ]


def _roles(rules: Rules) -> object:
    actions = {key: action_text(rules, action) for key, action in rules.actions.items() if action.roles}
    return rules.roles, rules.factions, actions
