"""Orders that share one line. `/order` takes no line break, so there a `;` parts orders, and may begin a comment."""

import re

from rules.core.typed.changes import says_ready
from rules.core.typed.lines import LINE_LIMIT
from rules.core.typed.sentences import substance
from rules.wizards.language.envelope import QUOTES, without_comment
from rules.wizards.language.plain.reading import has_verb
from rules.wizards.language.plain.vocabulary import english, lexicon_of
from rules.wizards.language.reader import VERBS
from rules.wizards.language.redaction import redact
from rules.wizards.language.words import after, keyword, lex
from rules.wizards.view import View

_SET_ASIDE = re.compile(r"^[^\w@]|#|//|~~|^[a-z ]*turn[\d ]*:", re.IGNORECASE)
"""What may hold for the whole line, as a quotation's mark does."""
_THERE = re.compile(r"\b(?:there|it|him|her|them|he|she|they)\b", re.IGNORECASE)


def parted(view: View, text: str) -> str:
    """The text with a line for each order, if it is a single line. A part that orders nothing stays a comment."""
    if ";" not in text or len(text) > LINE_LIMIT or len(text.strip().splitlines()) > 1:
        return text
    first, rest = without_comment(redact(text).translate(QUOTES))
    if _SET_ASIDE.search(first) or not _may_order(view, first):
        return text
    lines = [first]
    while rest:
        part, rest = without_comment(rest)
        if not _may_order(view, part):
            lines[-1] += f"; {part}"
        elif _THERE.search(part) and ";" not in lines[-1]:  # it refers to the order before, and so must share its line
            lines[-1] += f". {part}"
        else:
            lines.append(part)
    return "\n".join(lines)


def _may_order(view: View, words: str) -> bool:
    said = substance(english(lexicon_of(view), words))
    return keyword(after(lex(words), "@"), "SHIRE", *VERBS) or has_verb(said) or says_ready(words)
