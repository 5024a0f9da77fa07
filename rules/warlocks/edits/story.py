"""An edit's differences as sentences, for the update."""

import re
from collections.abc import Sequence

from rules.core.prose import listed
from rules.warlocks.edits.differences import NONE
from rules.warlocks.events import AS_TYPED, Edited
from rules.warlocks.phrases import capital

_OWNER = "Owner of "
_WORDINGS = {
    # A fact of `differences`: how it is told when it begins, when it changes, and when it ends.
    r'Artifact "(.+?)" of (.+)': (
        "{1} now bears {0}: {after}.",
        "{0}, borne by {1}, is changed: {after}.",
        "{1} no longer bears {0}.",
    ),
    r'Boon "(.+?)" of (.+)': (
        "{1} is granted {0}: {after}.",
        "{0}, granted to {1}, is changed: {after}.",
        "{1} loses {0}.",
    ),
    r'Monster "(.+?)" in (.+)': (
        "{First} appears in {1} ({after}).",
        "{First}, in {1}, is changed ({after}).",
        "{First} is gone from {1}.",
    ),
    r"The turn": ("", "It is now {after}.", ""),
    r"(.+)'s Tower": ("", "{0}'s Tower rises in {after}, and stands no more in {before}.", ""),
    r"(.+)'s Mana": ("", "{0} now has {after} Mana, where there was {before}.", ""),
    r"(.+)'s research points": ("", "{0} now has {after} research, where there was {before}.", ""),
    r"(.+)'s known topics": ("{0} now knows {after}.", "{0} now knows {after}.", "{0} forgets {before}."),
    r"(.+)'s project": (
        "{0} takes up {after}.",
        "{0} turns from {before} to {after}.",
        "{0} is no longer researching {before}.",
    ),
    r"(.+)'s ritual": ("", "", "{0}'s casting of {before} is undone."),
    r"Pieces in (.+)": (
        "{0} is now held by {after}.",
        "{0} is now held by {after}, in place of {before}.",
        "{0} is emptied of its {before}.",
    ),
    r"Improvements in (.+)": (
        "{0} now has: {after}.",
        "{0} now has: {after} (it had: {before}).",
        "{0} loses its {before}.",
    ),
    r"Unknown in (.+)": (
        "An Unknown takes shape over {0} ({after}).",
        "The Unknown in {0} is changed ({after}).",
        "The Unknown is gone from {0}.",
    ),
    r"The Hero (.+)": ("{0} enters the story, {after}.", "{0} is now {after}.", "{0} leaves the story."),
}


def sentences(edits: Sequence[Edited]) -> list[str]:
    """Provinces that pass between the same two owners share a sentence, and come first."""
    passed: dict[tuple[str, str], list[str]] = {}
    for edit in edits:
        if edit.what.startswith(_OWNER):
            passed.setdefault((edit.before, edit.after), []).append(edit.what.removeprefix(_OWNER))
    lines = [
        f"{listed(places, 'and')} {'passes' if len(places) == 1 else 'pass'} from {before} to {after}."
        for (before, after), places in passed.items()
    ]
    return lines + [_sentence(edit) for edit in edits if not edit.what.startswith(_OWNER)]


def _sentence(edit: Edited) -> str:
    if edit.what == AS_TYPED:
        return f"{AS_TYPED}: {edit.after}."
    if node := re.fullmatch("Node in (.+)", edit.what):
        return f"A Mana Node opens in {node[1]}." if edit.after == "yes" else f"The Mana Node in {node[1]} fades."
    for fact, (begins, changes, ends) in _WORDINGS.items():
        wording = begins if edit.before == NONE else ends if edit.after == NONE else changes
        if wording and (found := re.fullmatch(fact, edit.what)):
            first = capital("".join(found.groups()[:1]))
            return wording.format(*found.groups(), First=first, before=edit.before, after=edit.after)
    return f"{edit.what} goes from {edit.before} to {edit.after}."
