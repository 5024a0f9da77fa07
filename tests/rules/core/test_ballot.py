"""Counting a ballot, and reading a voter's choice."""

import pytest

from rules.core.ballot import Ballot, Poll, Vote
from rules.core.ballot_choices import DoubtfulChoice, read_choices
from rules.core.errors import Refusal

SEATS = Poll(Ballot(seats=("Ada", "Adam Smith", "Marian", "Marion"), options=("No lynch",)))
WAYS = "Open the gate", "Do not open the gate", "Wait, then run"
OPTIONS = Poll(Ballot(options=WAYS, approval=True))
WRITTEN = Poll(Ballot(options=WAYS, write_ins=True, anyone=True, approval=True), (Vote(None, ("Pay +5 gold",)),))


@pytest.mark.parametrize(
    ("poll", "typed", "meant"),
    [
        (SEATS, "ada", ["Ada"]),
        (SEATS, "@Ada", ["Ada"]),
        (SEATS, "VOTE: smith", ["Adam Smith"]),
        (SEATS, "no-lynch", ["No lynch"]),
        (OPTIONS, "2", [WAYS[1]]),
        (OPTIONS, "1; 3", [WAYS[0], WAYS[2]]),
        (OPTIONS, "wait, then run", [WAYS[2]]),
        (WRITTEN, "1, 2", list(WAYS[:2])),
        (WRITTEN, "[x] open the gate!", [WAYS[0]]),
        (WRITTEN, "Sing  a\u202e song", ["Sing a song"]),
    ],
)
def test_a_choice_is_read(poll, typed, meant):
    assert read_choices(poll, typed, {}) == meant


@pytest.mark.parametrize(
    ("poll", "typed"),
    [
        (SEATS, "Mari"),
        (SEATS, "Marien"),
        (SEATS, "lynch"),
        (SEATS, "Adam Smyth"),
        (OPTIONS, "open"),
        (WRITTEN, "Pay -5 gold"),
        (WRITTEN, "gate"),
        (WRITTEN, "1; sing a song"),
    ],
)
def test_a_doubtful_choice_is_asked_about(poll, typed):
    with pytest.raises(DoubtfulChoice):
        read_choices(poll, typed, {})


@pytest.mark.parametrize(
    ("poll", "typed"),
    [(SEATS, "not Ada"), (SEATS, "Ada, Marian"), (SEATS, "1"), (OPTIONS, "1, 4"), (WRITTEN, "4"), (WRITTEN, "a" * 101)],
)
def test_what_is_no_choice_is_refused(poll, typed):
    with pytest.raises(Refusal):
        read_choices(poll, typed, {})


def test_votes_by_and_for_those_who_are_out_do_not_count():
    ballot = Ballot(seats=("Ada", "Bo"), weights={"Ada": 2, "Bo": 2}, majority=True)
    poll = Poll(ballot, (Vote("Cy", ("Bo",)), Vote("Bo", ("Cy",)), Vote("Ada", ("Bo",))))
    assert [(each.choice, each.weight) for each in poll.tally()] == [("Bo", 2)]
    assert not poll.has_majority()
