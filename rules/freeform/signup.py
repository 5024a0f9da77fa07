"""Freeform's sign-up form: the file's own questions, and a colour if there is room."""

from collections.abc import Mapping, Sequence

from rules.core.errors import Refusal
from rules.core.sheet import Question, Seat, Sheet
from rules.core.signup import colour_question, stated
from rules.core.spelling import slug
from rules.freeform.rulebook import Rules

ANSWER_LIMIT = 200
_MOST_QUESTIONS = 4


def form(rules: Rules, others: Sequence[Sheet]) -> list[Question]:
    asked = [Question(slug(question), question, free_text=True) for question in rules.ask]
    has_room = len(asked) < _MOST_QUESTIONS and all(question.key != "colour" for question in asked)
    return [*asked, colour_question(others)] if has_room else asked


def read_sheet(rules: Rules, name: Seat, answers: Mapping[str, str]) -> Sheet:
    given = stated(answers, list(dict.fromkeys([*map(slug, rules.ask), "colour"])))
    if longest := max((len(text) for text in given.values() if len(text) > ANSWER_LIMIT), default=0):
        raise Refusal(f"An answer can have {ANSWER_LIMIT} characters, and one has {longest:,}.")
    return Sheet(name, given)
