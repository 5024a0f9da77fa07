"""The one YAML reader.

It builds plain data from the parser's events, so that limits are met before any work is done and no tag is obeyed.
Keys are always text. Of values, only `true`, `false`, `null` and plainly written numbers are not: `NO`, `18:00`, `007`
and dates stay as typed, for whoever knows what was meant.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from config.text import Unreadable, decode
from config.tidy import NeedsRepair, as_written, tab_line, tidy

MAX_BYTES = 1024 * 1024
MAX_DEPTH = 32
MAX_NODES = 200_000

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"0|-?[1-9]\d{0,29}|-?(0|[1-9]\d{0,9})(?P<fraction>\.\d{0,4}[1-9]|\.0)", re.ASCII)
_UNPRINTABLE = re.compile("[\x7f-\x9f\ufffe\uffff]")
_TOO_DEEP = f"This file is nested too deeply. The limit is {MAX_DEPTH} levels."
_HINTS = (
    ("mapping values are not allowed", "Check this line's indentation, and put quotes around text that has a colon"),
    ("expected ':'", "A colon is missing after a key"),
    ("expected ',' or ']'", "A list that opens with [ lacks a comma or its ]"),
    ("expected ',' or '}'", "A set of keys that opens with { lacks a comma or its }"),
    ("quoted scalar", "A quote is not closed, or a backslash inside it needs doubling"),
    ("while parsing a block", "Check that this line is indented like its neighbours, and its quotes and brackets"),
    ("", "Put quotes around a value that begins with a symbol"),
)


@dataclass(slots=True)
class _Node:
    value: Any
    line: int
    children: dict[str | int, tuple[int, "_Node"]] = field(default_factory=dict)
    """By key or index: the line of the key, and its value."""
    size: int = 1
    height: int = 0
    blank: bool = False
    """Nothing at all was written, not even `null`."""


class _Fault(Exception):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"line {line}: {problem}")


class _Mistake(_Fault):
    """The text is wrong, and a repair may put it right."""


class _TooMuch(_Fault):
    """A limit was passed, so nothing more is tried."""


@dataclass(frozen=True)
class Document:
    name: str
    _root: _Node
    _text: str

    @property
    def data(self) -> Any:
        """The file as plain data. It must not be changed, since an alias shares its anchor's value."""
        return self._root.value

    def repaired(self) -> "Document | None":
        """The reading after repairs, if it is another: for a file that is valid YAML, but not what its reader wants."""
        try:
            root = _repair(self._text, items=True)
        except _Fault:
            return None
        return None if root.value == self.data else Document(self.name, root, self._text)

    def follow(self, path: Sequence[str | int]) -> tuple[int, int]:
        """How many steps of the path the file has, in any letter case or spacing, and the line where they end."""
        node, line = self._root, self._root.line
        for depth, step in enumerate(path):
            if step == 0 and not isinstance(node.value, list):  # one item, written without its brackets
                continue
            spelt = (child for key, child in node.children.items() if _loose(key) == _loose(step))
            if (child := node.children.get(step) or next(spelt, None)) is None:
                return depth, line
            line, node = child
        return len(path), line

    def blanks(self) -> list[tuple[str | int, ...]]:
        """The path of each value that is left blank."""
        return list(_blanks(self._root, ()))

    def explain(self, path: Sequence[str | int], problem: str) -> str:
        """A message that names the file, the line and the key. Items of a list are counted from 1."""
        key = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step[:40]}" for step in path).lstrip(".")
        return f"{self.name}, line {self.follow(path)[1]}{', ' if key else ''}{key}: {problem}"


def _blanks(node: _Node, path: tuple[str | int, ...]) -> Iterator[tuple[str | int, ...]]:
    if node.blank:
        yield path
    for key, (_, child) in node.children.items():
        yield from _blanks(child, (*path, key))


def read_file(path: Path) -> bytes:
    """No more of the file than it takes to know that it is too large. Raises Unreadable."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"{path}: This file cannot be read: {error.strerror}.") from None


def parse(name: str, raw: bytes) -> Document:
    """A YAML file, repaired only if it is not right as written. Raises Unreadable, with the name and line."""
    if len(raw) > MAX_BYTES:
        raise Unreadable(f"{name}: This file is too large. The limit for a YAML file is 1 MB.")
    try:
        return Document(name, _parse_text(text := decode(raw)), text)
    except Unreadable as error:
        raise Unreadable(f"{name}: {error}") from None
    except _Fault as error:
        raise Unreadable(f"{name}, {error}") from None


def _loose(key: str | int) -> str:
    return re.sub(r"[\W_]", "", str(key).casefold()).replace("defence", "defense").replace("color", "colour")


def _parse_text(text: str) -> _Node:
    """The first reading that works: as written, with the repairs that are sure, or with all of them."""
    if odd := _UNPRINTABLE.search(text):
        raise _Mistake(text.count("\n", 0, odd.start()) + 1, f"Remove the control character U+{ord(odd[0]):04X}.")
    if tab_line(text) is None:
        with suppress(NeedsRepair, yaml.YAMLError, _Mistake):
            return _Builder(as_written(text, yaml.parse(text, Loader=_Loader))).document()
    with suppress(_Mistake):
        return _repair(text, items=False)
    return _repair(text, items=True)


def _repair(text: str, *, items: bool) -> _Node:
    line = tab_line(text)
    if line is None:
        return _build(tidy(text, 2, items=items))
    # Nobody knows how wide the author's tabs were, so the file must mean one thing at every width that fits.
    mixed = re.search(r"^\t*+ [ \t]*+[^\s#]", text, re.MULTILINE)
    readings: list[_Node] = []
    mistakes = []
    for width in (2, 4, 8) if mixed else (2,):
        try:
            readings.append(_build(tidy(text, width, items=items)))
        except _Mistake as mistake:
            mistakes.append(mistake)
    if not readings:
        raise mistakes[0]
    if any(reading.value != readings[0].value for reading in readings):
        raise _Mistake(line, "Tabs and spaces are mixed, so it is unclear what belongs to what. Indent with spaces.")
    return readings[0]


def _build(text: str) -> _Node:
    try:
        return _Builder(yaml.parse(text, Loader=_Loader)).document()
    except yaml.MarkedYAMLError as error:
        said = f"{error.context} {error.problem}"
        unclosed = "flow" in str(error.context) or "scanning" in str(error.context)
        mark = (error.context_mark if unclosed else None) or error.problem_mark
        line = min(mark.line if mark else 0, text.rstrip().count("\n")) + 1
        if "nesting depth" in said:  # the parser's own limit, which it meets while looking ahead
            raise _TooMuch(line, _TOO_DEEP) from None
        hint = next(hint for sign, hint in _HINTS if sign in said)
        raise _Mistake(line, f"This is not valid YAML ({error.problem}). {hint}.") from None


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


class _Builder:
    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events = events
        self._anchors: dict[str, _Node] = {}
        self._count = 0

    def document(self) -> _Node:
        root = _Node(None, 1)
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event, 0)).value is not None:
                if root.value is not None:
                    raise _Mistake(node.line, "A second document begins here. Remove the --- above it.")
                root = node
        return root

    def _spend(self, event: yaml.Event, nodes: int, depth: int) -> None:
        self._count += nodes
        if self._count > MAX_NODES:
            raise _TooMuch(_line(event), f"This file passes the limit of {MAX_NODES:,} values, with aliases expanded.")
        if depth > MAX_DEPTH:
            raise _TooMuch(_line(event), _TOO_DEEP)

    def _node(self, event: Any, depth: int) -> _Node:
        if isinstance(event, yaml.AliasEvent):
            if (node := self._anchors.get(str(event.anchor))) is None:
                raise _Mistake(
                    _line(event), "This alias (*) has no finished anchor (&) above it. If it is text, quote it."
                )
            self._spend(event, node.size, depth + node.height)
            return node
        if event.tag is not None and event.tag != "tag:yaml.org,2002:str":
            raise _Mistake(_line(event), "Tags (!) are not allowed. If this is text, put quotes around it.")
        before = self._count
        if isinstance(event, yaml.ScalarEvent):
            self._spend(event, 1 + len(event.value) // 1000, depth)  # or aliases could multiply one long text
            node = _Node(event.value if event.style or event.tag else _resolve(event.value), _line(event))
            node.blank = node.value is None and not event.value
        else:
            self._spend(event, 1, depth + 1)
            listed = isinstance(event, yaml.SequenceStartEvent)
            children = self._items(depth + 1) if listed else self._pairs(depth + 1)
            values = {key: child.value for key, (_, child) in children.items()}
            node = _Node(list(values.values()) if listed else values, _line(event), children)
            node.height = 1 + max((child.height for _, child in children.values()), default=0)
        node.size = self._count - before
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _items(self, depth: int) -> dict[str | int, tuple[int, _Node]]:
        items: dict[str | int, tuple[int, _Node]] = {}
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items[len(items)] = (_line(event), self._node(event, depth))
        return items

    def _pairs(self, depth: int) -> dict[str | int, tuple[int, _Node]]:
        pairs: dict[str | int, tuple[int, _Node]] = {}
        inherited: dict[str | int, tuple[int, _Node]] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            line, named = _line(event), self._node(event, depth)
            if isinstance(named.value, dict | list):
                raise _Mistake(line, "A key must be a word or a number. Check the brackets on this line.")
            key = event.value if isinstance(event, yaml.ScalarEvent) else str(named.value)
            if key in pairs:
                raise _Mistake(line, f"The key “{key[:40]}” is a duplicate of the one on line {pairs[key][0]}.")
            node = self._node(next(self._events), depth)
            if key != "<<":
                pairs[key] = (line, node)
                continue
            for source in [item for _, item in node.children.values()] if isinstance(node.value, list) else [node]:
                if not isinstance(source.value, dict):
                    raise _Mistake(line, "Only sets of keys can be merged in with <<.")
                inherited = source.children | inherited
        return inherited | pairs


def _resolve(text: str) -> Any:
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if found := _NUMBER.fullmatch(text):
        return float(text) if found["fraction"] else int(text)
    return text
