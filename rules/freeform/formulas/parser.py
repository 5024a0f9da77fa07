"""The grammar of a formula, with a method for each level of binding, loosest first."""

from collections.abc import Callable, Sequence

from rules.core.spelling import shown
from rules.freeform.formulas.tokens import Token
from rules.freeform.formulas.tree import (
    COMPARISONS,
    FUNCTIONS,
    Arithmetic,
    Call,
    Comparison,
    Conditional,
    Constant,
    FormulaError,
    Node,
)

DEEPEST = 20

_FALSE, _TRUE = Constant(0), Constant(1)
_CONDITIONAL = "A conditional is written “if gold > 5 then 2 else 1”, or “if(gold > 5, 2, 1)”."


def _truth(node: Node) -> Node:
    return Conditional(node, _TRUE, _FALSE)


class Parser:
    def __init__(self, text: str, tokens: Sequence[Token]) -> None:
        self._text, self._tokens = text, tokens
        self._at = self._depth = 0

    def formula(self) -> Node:
        """The whole text's tree. Raises FormulaError."""
        if not self._tokens:
            raise FormulaError("The formula is empty. Write a number, or something such as gold + 2.")
        tree = self._choice()
        if self._at < len(self._tokens):
            raise self._stray()
        return tree

    def _choice(self) -> Node:
        node = self._either()
        if not self._take("if"):
            return node
        test = self._either()
        self._expect("else")
        return Conditional(test, node, self._nested(self._choice))

    def _either(self) -> Node:
        node = self._both()
        while self._take("or"):
            node = Conditional(node, _TRUE, _truth(self._both()))
        return node

    def _both(self) -> Node:
        node = self._negation()
        while self._take("and"):
            node = Conditional(node, _truth(self._negation()), _FALSE)
        return node

    def _negation(self) -> Node:
        return Conditional(self._nested(self._negation), _FALSE, _TRUE) if self._take("not") else self._comparison()

    def _comparison(self) -> Node:
        first, links = self._sum(), []
        while sign := self._take(*COMPARISONS):
            links.append((sign, self._sum()))
        return Comparison(first, tuple(links)) if links else first

    def _sum(self) -> Node:
        node = self._product()
        while sign := self._take("+", "-"):
            node = Arithmetic(sign, node, self._product())
        return node

    def _product(self) -> Node:
        node = self._operand()
        while sign := self._take("*", "/", "//", "%"):
            first = self._at
            right = self._operand()
            typed = self._text[self._tokens[first].start : self._tokens[self._at - 1].end]
            node = Arithmetic(sign, node, right, typed)
        return node

    def _operand(self) -> Node:
        if sign := self._take("+", "-"):
            return Arithmetic(sign, _FALSE, self._nested(self._operand))
        if self._take("("):
            node = self._nested(self._choice)
            self._close()
            return node
        if self._take("if"):
            return self._conditional()
        if name := self._take(*FUNCTIONS):
            return self._call(name)
        if self._at == len(self._tokens):
            raise FormulaError(f"The formula {shown(self._text)} stops short. A number or a stat must come next.")
        if (atom := self._tokens[self._at].atom) is None:
            raise FormulaError(f"A number or a stat is missing before {self._rest()}.")
        self._at += 1
        return atom

    def _conditional(self) -> Node:
        if self._opens_arguments():
            arguments = self._arguments("if")
            if len(arguments) != 3:
                raise FormulaError(_CONDITIONAL)
            return Conditional(*arguments)
        test = self._nested(self._either)
        self._expect("then")
        then = self._nested(self._choice)
        self._expect("else")
        return Conditional(test, then, self._nested(self._choice))

    def _opens_arguments(self) -> bool:
        """Whether a bracket opens here that has a comma of its own, as that of `if (a > b) then` has not."""
        depth = 0
        for token in self._tokens[self._at :]:
            depth += (token.sign == "(") - (token.sign == ")")
            if depth <= 0 or (depth == 1 and token.sign == ","):
                return depth == 1
        return False

    def _call(self, name: str) -> Node:
        function, arguments = FUNCTIONS[name], self._arguments(name)
        if function.takes_several and len(arguments) < 2:
            raise FormulaError(f"{name} takes two numbers or more, as in {name}(gold, 10).")
        if not function.takes_several and len(arguments) > 1:
            raise FormulaError(f"{name} takes one number, as in {name}(gold / 3).")
        return Call(function, arguments)

    def _arguments(self, name: str) -> tuple[Node, ...]:
        if not self._take("("):
            raise FormulaError(f"Put what {name} works on in brackets after it.")
        arguments = [self._nested(self._choice)]
        while self._take(","):
            arguments.append(self._nested(self._choice))
        self._close()
        return tuple(arguments)

    def _nested(self, read: Callable[[], Node]) -> Node:
        self._depth += 1
        if self._depth > DEEPEST:
            raise FormulaError(f"A formula can have at most {DEEPEST} brackets or conditionals inside one another.")
        node = read()
        self._depth -= 1
        return node

    def _take(self, *signs: str) -> str:
        """The next token's sign if it is one of these, and then that token is passed. Otherwise nothing."""
        if self._at == len(self._tokens) or self._tokens[self._at].sign not in signs:
            return ""
        self._at += 1
        return self._tokens[self._at - 1].sign

    def _expect(self, word: str) -> None:
        if not self._take(word):
            raise FormulaError(f"An “if” has no “{word}”. {_CONDITIONAL}")

    def _close(self) -> None:
        if self._at == len(self._tokens):
            raise FormulaError(f"A bracket in {shown(self._text)} is never closed.")
        if not self._take(")"):
            raise self._stray()

    def _rest(self) -> str:
        return shown(self._text[self._tokens[self._at].start :])

    def _stray(self) -> FormulaError:
        """The mistake, where something follows a whole formula."""
        match self._tokens[self._at].sign:
            case ")":
                return FormulaError(f"A bracket in {shown(self._text)} is closed but was never opened.")
            case ",":
                return FormulaError(f"A comma is out of place at {self._rest()}. A decimal takes a point, as in 1.5.")
            case "then" | "else":
                return FormulaError(f"There is no “if” for {self._rest()}. {_CONDITIONAL}")
            case _:
                return FormulaError(f"A sign such as + or * is missing before {self._rest()}.")
