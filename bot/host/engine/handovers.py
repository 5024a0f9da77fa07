"""Handing departments to the stewards and taking them back, by a tap or in words."""

import re
from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct

from bot.host.engine.opaque import HostedRuleset, View
from rules.core.draft import Refused
from rules.core.errors import Refusal
from rules.core.names import Names, fold
from rules.core.prose import listed, quoted, some
from rules.core.stewards import Delegation, Department

_STEWARD = r"(?:(?:the|my|a|our) )?stewards?"
_HELPER = r"(?:(?:the|my|a|our) )?(?:stewards?|computer)"
_MIND = r"(?:handles?|do(?:es)?|runs?|manages?|minds?|has|have|(?:takes? care of|takes? over|looks? after|sees? to))"
_WHAT = r"(?P<what>[^:?\"“”]+?)"
_TAKE = r"(?:take|taking|i take|i will take|i['’]?ll take)"
_SURE_FORMS = (
    (False, rf"{_TAKE}(?: back)? {_WHAT}(?: back| away)? from {_HELPER}"),
    (False, rf"(?:no(?: more)?|dismiss|fire|stop|cancel|remove) {_STEWARD}(?: (?:for|from|on|of) {_WHAT})?"),
    (False, rf"(?:do not|don['’]?t) let {_HELPER} {_MIND} {_WHAT}"),
    (False, rf"{_TAKE} back {_STEWARD}(?: {_WHAT})?"),
    (False, rf"{_STEWARD}:? (?:off|none|stop)(?: {_WHAT})?"),
    (False, rf"{_STEWARD}:? {_WHAT} off"),
    (False, rf"unsteward {_WHAT}"),
    (True, rf"(?:let|have) {_HELPER} (?:{_MIND}|take) {_WHAT}"),
    (True, rf"(?:hand|give|leave|delegate)(?: over)? {_WHAT}(?: over)? to {_HELPER}"),
    (True, rf"stewards?(?::|,| on| for|(?: can| will| should| may)? {_MIND})? {_WHAT}(?: on)?"),
)
"""Each says whether it hands over. They name the stewards, so a short one that names no department is refused."""
_LOOSE_FORMS = (
    (False, rf"{_TAKE} back {_WHAT}"),
    (False, rf"{_TAKE} {_WHAT} back"),
    (False, rf"i(?: will|['’]?ll)? {_MIND} {_WHAT} myself"),
    (True, rf"(?:delegate|automate) {_WHAT}"),
    (True, rf"{_STEWARD} (?:can |will |should |may )?{_MIND} {_WHAT}"),
)
"""These could be story or a game's own orders, and are left to the game unless all that they name is a department."""
_FORMS = [
    (handed, sure, re.compile(rf"(?:please |and |also )?{form}(?:,? (?:please|too|from now on|for me))?", re.I))
    for sure, forms in ((True, _SURE_FORMS), (False, _LOOSE_FORMS))
    for handed, form in forms
]
_ASKING = re.compile(rf"(?:show )?{_STEWARD}\??", re.IGNORECASE)
_CUE = re.compile(r"steward|computer|back|myself|delegate|automate", re.IGNORECASE)
_BREAK = re.compile(r"(;|(?<=\w)[.!] |,? (?:and |then )?(?=(?:ready|done|end)\W*$))", re.IGNORECASE)
_BULLET = re.compile(r"\A\s*(?:[-•*]|\d+[.)])\s")
_NOT_OURS = re.compile(
    r"\A\s*[>#;]|[\"“?]|\b(?:say|proclaim|announce|if|unless|when)\b|(?<!steward)(?<!stewards):", re.I
)
"""From here to the end of its line, text may be a quotation, a comment, a speech or a condition."""
_ALL = re.compile(r"(?:all |all the |the )?(?:all|everything|routine|rest)(?: work| departments)?")
_EXCEPT = re.compile(r",? (?:except(?: for)?|but(?: not)?|apart from) ", re.IGNORECASE)
_AND = re.compile(r",? (?:and|&|\+) |, ?(?!\d)", re.IGNORECASE)
_ARTICLE = re.compile(r"\A(?:all )?(?:(?:the|my|our) )?", re.IGNORECASE)
_LONGEST, _MOST_WORDS, _MOST_LINES = 400, 4, 50


class Handed(Struct):
    """What a text says to the stewards."""

    delegation: Delegation
    rest: str
    """The text without that, line for line."""
    notes: list[str] = []
    refused: list[Refused] = []


def tapped(ruleset: HostedRuleset, view: View, delegation: Delegation, key: str, handed: bool) -> Delegation:
    """An empty key hands over all routine, or takes everything back. Raises Refusal."""
    departments = _Departments(ruleset, view)
    if key and key not in departments.by_key:
        raise Refusal("That is no longer yours to hand over.")
    return departments.changed(delegation, [departments.by_key[key]] if key else departments.everything(handed), handed)


def read(ruleset: HostedRuleset, view: View, delegation: Delegation, text: str) -> Handed:
    """Takes out of a message each line or sentence that is wholly about the stewards. Never raises."""
    result = Handed(delegation, text)
    if not ruleset.departments:
        return result
    departments, lines = _Departments(ruleset, view), text.split("\n")
    cued = [at for at, line in enumerate(lines) if len(line) <= _LONGEST and _CUE.search(line)]
    for at in cued[:_MOST_LINES]:
        pieces = _BREAK.split(lines[at])
        kept, ours = "", True
        for piece, gap in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
            said = " ".join(_BULLET.sub("", piece).strip("*_`/.! \r\t").split())
            ours = ours and bool(_ASKING.fullmatch(said) or not _NOT_OURS.search(piece if said else piece + gap))
            if not (ours and _hear(departments, result, said, at + 1)):
                kept += piece + gap
        lines[at] = kept if kept == lines[at] else kept.strip("; ")
    result.rest = "\n".join(lines)
    return result


def _hear(departments: "_Departments", result: Handed, said: str, number: int) -> bool:
    """Whether those words were for the stewards. If so, `result` has what came of them."""
    if _ASKING.fullmatch(said):
        result.notes.append(f"You can hand over {departments.offer}. Send “steward all” for the routine ones.")
        return True
    for handed, sure, form in _FORMS:
        if not (found := form.fullmatch(said)) or not (sure or handed or result.delegation):
            continue
        what, *but = _EXCEPT.split(found["what"] or "all", 1)
        try:
            named, spared = departments.named(what, handed), departments.named(but[0], handed) if but else []
        except Refusal as refusal:
            story = said[0].isupper() and not said.isupper() and len(what.split()) > 1 and said[:7] == "Steward"
            if not sure or story or len(_AND.split(what)[-1].split()) > _MOST_WORDS:
                return False
            result.refused.append(Refused(said, str(refusal), number))
            return True
        before, named = result.delegation, [each for each in named if each not in spared]
        spared_parts = [each for each in spared if each.within]
        result.delegation = departments.changed(departments.changed(before, named, handed), spared_parts, not handed)
        result.notes.append(departments.told(before, result.delegation, named, spared_parts, handed))
        return True
    return False


class _Departments:
    """One seat's departments and their parts."""

    def __init__(self, ruleset: HostedRuleset, view: View) -> None:
        self._ruleset, self._view, self._departments = ruleset, view, ruleset.departments

    @cached_property
    def by_key(self) -> dict[str, Department]:
        return {each.key: each for each in (*self._departments, *self._ruleset.department_parts(self._view))}

    @cached_property
    def _names(self) -> Names[str]:
        return Names({key: (each.title, *each.words) for key, each in self.by_key.items()}, "department")

    @property
    def offer(self) -> str:
        single = [f"one alone, such as {each.title}" for each in self.by_key.values() if each.within][:1]
        return listed([*(each.title for each in self._departments), *single])

    def everything(self, handed: bool) -> list[Department]:
        return [each for each in self._departments if each.routine or not handed]

    def named(self, text: str, handed: bool) -> list[Department]:
        """Raises Refusal unless every part of the list is a name."""
        if _ALL.fullmatch(fold(text)):
            return self.everything(handed)
        match = self._names.match(name := _ARTICLE.sub("", text.strip()))
        if match and match.value:
            return [self.by_key[match.value]]
        if len(items := _AND.split(text)) > 1:
            return list(dict.fromkeys(each for item in items for each in self.named(item, handed)))
        if match and len(match.values) > 1:
            raise Refusal(f"{quoted(name)} could be {listed(map(self._names.name, match.values[:8]))}. Say which.")
        raise Refusal(f"There is no department called {quoted(name)}. Choose {self.offer}.")

    def changed(self, delegation: Delegation, named: Sequence[Department], handed: bool) -> Delegation:
        """A department goes with all its parts. A part is noted only where it differs from its department."""
        whole = {each.key for each in named if not each.within}
        if not handed and len(whole) == len(self._departments):
            return Delegation()
        reset = whole | {key for key, each in self.by_key.items() if each.within in whole or each in named}
        choices = {key: value for key, value in delegation.choices.items() if key not in reset}
        choices |= dict.fromkeys(sorted(whole) if handed else (), True)
        parts = [
            each
            for each in named
            if each.within and Delegation(choices).covers_whole(each, self._departments) != handed
        ]
        return Delegation(choices | {each.key: handed for each in parts})

    def told(
        self,
        before: Delegation,
        delegation: Delegation,
        named: Sequence[Department],
        spared: Sequence[Department],
        handed: bool,
    ) -> str:
        titles = ", ".join(each.title for each in named) or "nothing"
        but = f", but for {some([each.title for each in spared], 6)}" * bool(spared)
        left = ", ".join(each.title for each in self._departments if not delegation.covers(each.key))
        if delegation == before:
            whose = (
                f"The stewards have that already, but none of this: {left}" if handed and left else "That is so already"
            )
            return f"Nothing was changed. {whose}."
        if not handed:
            return f"Taken back from the stewards: {titles}{but}." if delegation else "You have no stewards now."
        still = f" Still yours: {left}." * bool(left and len(named) > 1)
        return f"Handed to the stewards, until you take it back: {titles}{but}.{still}"
