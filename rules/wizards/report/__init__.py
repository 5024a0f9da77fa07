"""A turn in words: the news for everyone, and for a wizard a summary and the full report as files."""

from collections.abc import Sequence

from rules.core.report import Report, Section
from rules.wizards import stats
from rules.wizards.events import Event, known_to
from rules.wizards.report import happenings, news
from rules.wizards.report.papers import papers
from rules.wizards.report.summary import summary
from rules.wizards.view import View


def report(view: View, events: Sequence[Event]) -> Report:
    events, turn = known_to(view.player, events), view.known.turn
    title, headlines, alerts = stats.season_title(turn), news.headlines(view, events), news.alerts(view)
    if view.player is None:
        tidings = Section("Events", [headline.text for headline in news.proclaimed(view, events)])
        return Report(title, headlines, alerts, log=[*[tidings] * bool(tidings.lines), news.rankings(view)])
    told = [part(view, events) for part in (happenings.battles, happenings.errors, happenings.happenings)]
    log = [*(section for section in told if section.lines), news.rankings(view)]
    long_gone = view.me.vanquished is not None and view.me.vanquished < turn - 1
    files = [] if long_gone else papers(view, events)
    return Report(title, headlines, alerts, log=log, private=summary(view, events), files=files)
