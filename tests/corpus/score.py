"""How well whole messages are read: `python -m tests.corpus.score [FOLDER] [--game GAME] [--show]`.

The corpus is model-written and model-labelled. FOLDER holds a GAME.yaml for each game, which lists entries:

    voice     the manner of writing
    position  a scenario in positions/, in which Ada sends the message
    draft     her orders before it, in canonical text (optional)
    text      the message
    means     her whole draft after it, in canonical text
    ready     true if it says that she is done (optional)

A message is misread if the draft then holds an order that is in neither `means` nor `draft`, or lacks one that is in
both, or if Ready is set unasked. A change is an order to add, alter or remove, or a Ready. Every message is one that a
GM would take without asking, so any refusal or question is needless. Drafts are compared without regard to sequence,
or to how the same march, purchase or chain of attacks is split into orders, or to the quotation marks
around a proclamation.
"""

import argparse
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from bot.host.offline.scenarios import load_case

FOLDER = Path(__file__).parent
GAMES = ("warlocks", "wizards", "warlords", "romans", "wargame")
SEAT = "Ada"
COUNTED = re.compile(r"((?:SHIRE \S+ )?(?:summon|disband|buy|sell|recruit|move|attack)) (\d+) (?!HERO|SHIP)(.+)", re.I)


@cache
def position(name):
    """The ruleset of that position, Ada's view of it, and the order that ends a go if it is played seat by seat."""
    path = FOLDER / "positions" / f"{name}.yaml"
    case = load_case(path.name, path.read_bytes())
    ruleset = case.ruleset
    view = ruleset.view(case.start.state, SEAT)
    return ruleset, view, [ruleset.write(order) for order in ruleset.last_orders(view)[-1:]]


def singular(noun):
    return re.sub(r"s\b", "", noun.replace("armies", "army"))


def effects(game, orders):
    """What canonical orders ask for, as the amounts under each heading, so that equivalent splits are equal."""
    found = defaultdict(Counter)
    chains = []
    for order in orders:
        verb, _, rest = order.partition(" ")
        if (game, verb) == ("warlocks", "move"):
            pieces, _, route = rest.partition(" from ")
            for piece in re.split(", | and ", pieces):
                number, kind = piece.split(" ", 1) if piece[0].isdigit() else (1, piece)
                found[f"move from {route}"][singular(kind)] += int(number)
        elif (game, verb) == ("wargame", "build"):
            for item in rest.split(", "):
                number, kind = item.split(" ", 1)
                found[f"build {singular(kind)}"]["units"] += int(number)
        elif (game, verb) == ("wargame", "attack"):
            areas = rest.split()
            if chains and chains[-1][-1] == areas[0]:
                chains[-1] += areas[1:]
            else:
                chains.append(areas)
        elif verb == "say":
            found["say " + rest.strip('"“”')]["units"] += 1
        elif verb == "summon" and not rest[0].isdigit():
            found[f"summon {singular(rest)}"]["units"] += 1
        elif game != "warlords" and (counted := COUNTED.fullmatch(order)):
            found[f"{counted[1]} {singular(counted[3])}"]["units"] += int(counted[2])
        else:
            found[order]["units"] += 1
    for chain in chains:
        found[f"attack {' '.join(chain)}"]["units"] += 1
    return dict(found)


@dataclass(frozen=True)
class Verdict:
    read: list
    ready: bool
    refused: list
    misread: bool
    changes: int
    taken: int

    @property
    def failed(self):
        return self.misread or self.taken < self.changes or bool(self.refused)


def judge(game, entry):
    """Reads one entry's message, and compares the result with what it means."""
    ruleset, view, ending = position(entry["position"])
    earlier = entry.get("draft", [])
    draft = ruleset.read(view, [], "\n".join(earlier)).orders
    if sorted(map(ruleset.write, draft)) != sorted(earlier):
        raise ValueError(f"This draft is not legal, canonical text: {earlier}")
    reading = ruleset.read(view, draft, entry["text"])
    read = [ruleset.write(order) for order in reading.orders]
    ready, meant_ready = reading.ready, entry.get("ready", False)
    if ready and ending:  # seat by seat, to be ready is to end the go
        read, ready = read + [order for order in ending if order not in read], False

    before, meant, after = (effects(game, orders) for orders in (earlier, entry["means"], read))
    rows = [(before.get(key), meant.get(key), after.get(key)) for key in {*before, *meant, *after}]
    rows.append((False, meant_ready, ready))
    return Verdict(
        read,
        ready,
        reading.refused,
        misread=any(got not in (was, wanted) for was, wanted, got in rows),
        changes=sum(wanted != was for was, wanted, _ in rows),
        taken=sum(got == wanted != was for was, wanted, got in rows),
    )


def entries(game, folder=FOLDER):
    return yaml.load((folder / f"{game}.yaml").read_bytes(), yaml.CSafeLoader)


def show(game, number, entry, verdict):
    fault = "MISREAD" if verdict.misread else "NOT TAKEN" if verdict.taken < verdict.changes else "NEEDLESS REFUSAL"
    print(f"{fault}: {game} {number} ({entry['voice']}, {entry['position']})")
    for line in entry["text"].splitlines():
        print(f"  | {line}")
    if "draft" in entry:
        print(f"  draft: {'; '.join(entry['draft'])}")
    print(f"  meant: {'; '.join(entry['means'])}{' [ready]' * entry.get('ready', False)}")
    print(f"  read:  {'; '.join(verdict.read)}{' [ready]' * verdict.ready}")
    for refused in verdict.refused:
        print(f"  refused: {refused.line!r}: {refused.why}")
    print()


def summary(name, verdicts):
    taken, changes = sum(each.taken for each in verdicts), sum(each.changes for each in verdicts)
    misread, refused = sum(each.misread for each in verdicts), sum(bool(each.refused) for each in verdicts)
    return (
        f"{name:<9}{len(verdicts):>4} messages, {misread:>3} misread, {taken:>3} of {changes:>3} changes taken "
        f"({taken / max(changes, 1):.1%}), {refused} with a needless refusal"
    )


def main():
    parser = argparse.ArgumentParser(description="Scores the reading of a model-labelled corpus of whole messages.")
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--show", action="store_true", help="print each failure")
    arguments = parser.parse_args()
    verdicts = defaultdict(list)
    for game in [arguments.game] if arguments.game else GAMES:
        for number, entry in enumerate(entries(game, arguments.folder), 1):
            verdict = judge(game, entry)
            verdicts[game].append(verdict)
            if arguments.show and verdict.failed:
                show(game, number, entry, verdict)
    for game, each in verdicts.items():
        print(summary(game, each))
    print(summary("all", [verdict for each in verdicts.values() for verdict in each]))


if __name__ == "__main__":
    main()
