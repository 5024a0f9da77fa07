"""The turn's story: everything that could be told is weighed, and the weightiest few are."""

from collections import Counter

from rules.core.report import Headline
from rules.warlocks.report.headlines import heroes, magic, milestones, oaths, pacts, peace, rumours, unknowns, war
from rules.warlocks.report.headlines.story import Story
from rules.warlocks.report.telling import Telling

_PLACES = (0, 0, 0, 15, 22, 32)
"""The least weight that earns each place, so that a quiet turn gets three lines and a great one six."""
_STALER = 6
"""What a story loses for each already told of its kind, and again for each under the same icon."""


def headlines(t: Telling) -> list[Headline]:
    waiting = [
        story
        for subject in (milestones, oaths, war, rumours, unknowns, magic, heroes, pacts, peace)
        for story in subject.stories(t)
    ]
    told: Counter[str] = Counter()

    def weight(story: Story) -> int:
        repeats = told[story.kind] + told[story.icon] if story.weight < milestones.MOMENTOUS else 0
        return max(0, story.weight - _STALER * repeats)

    chosen = []
    for least in _PLACES:
        best = max(waiting, key=weight, default=None)
        if best is None or weight(best) < least:
            break
        waiting.remove(best)
        told.update((best.kind, best.icon))
        chosen.append(Headline(best.told(t), best.icon))
    return chosen
