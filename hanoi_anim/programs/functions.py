"""What a file's functions look like, read from its syntax. Nothing is run here."""

import ast
import builtins
import symtable
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property


@dataclass(eq=False)
class Function:
    node: ast.FunctionDef
    owner: str | None = None
    """The class, for a method."""
    is_nested: bool = False

    @property
    def name(self) -> str:
        return self.node.name

    @property
    def line(self) -> int:
        return self.node.lineno

    @cached_property
    def parameters(self) -> list[str]:
        given = self.node.args
        return [each.arg for each in (*given.posonlyargs, *given.args, *given.kwonlyargs)]

    @property
    def required(self) -> list[str]:
        given = self.node.args
        return self.parameters[: len(given.posonlyargs) + len(given.args) - len(given.defaults)]

    @property
    def receiver(self) -> str | None:
        """A method's `self`."""
        is_static = any(ast.unparse(each) == "staticmethod" for each in self.node.decorator_list)
        return self.parameters[0] if self.owner and self.parameters and not is_static else None

    @cached_property
    def own_calls(self) -> list[ast.Call]:
        """Its calls to itself, in the order that they are written."""
        receivers = [*self.parameters, self.owner]
        spellings = {f"{each}.{self.name}" for each in receivers} if self.owner else {self.name}
        calls = (call for call in self._calls if ast.unparse(call.func) in spellings)
        return sorted(calls, key=lambda call: (call.lineno, call.col_offset))

    def passed(self, call: ast.Call) -> dict[str, ast.expr]:
        """What one of its own calls gives each parameter."""
        receiver = (
            [call.func.value] if self.receiver and isinstance(call.func, ast.Attribute) else []
        )
        named = {keyword.arg: keyword.value for keyword in call.keywords if keyword.arg}
        return dict(zip(self.parameters, [*receiver, *call.args], strict=False)) | named

    @cached_property
    def count(self) -> str | None:
        """The number of disks: the parameter that is lowered, or else tested, or else the first."""
        names = [name for name in self.parameters if name != self.receiver]
        lowered, tested = [], []
        for node in ast.walk(self.node):
            match node:
                case ast.BinOp(ast.Name(name), ast.Sub(), ast.Constant()):
                    lowered.append(name)
                case ast.AugAssign(ast.Name(name), ast.Sub()):
                    lowered.append(name)
                case ast.Compare(ast.Name(name), _, [ast.Constant(int())]):
                    tested.append(name)
        both = [name for name in lowered if name in tested]
        return next((name for name in (*both, *lowered, *tested, *names) if name in names), None)

    @cached_property
    def pegs(self) -> list[str]:
        """The parameters that its calls shuffle. Without such calls, all that may be pegs."""
        others = [name for name in self.parameters if name != self.count]
        shuffled = [name for name in others if any(self._replaces(c, name) for c in self.own_calls)]
        plain = [name for name in others if name != self.receiver]
        # A faulty solver may leave a peg where it is in every call.
        return plain if len(plain) in (2, 3) and len(shuffled) < 2 else self._completed(shuffled)

    @property
    def test_lines(self) -> list[int]:
        """Those that ask about the number of disks."""
        tests = (node for node in ast.walk(self.node) if isinstance(node, ast.If | ast.While))
        return sorted(test.lineno for test in tests if self.count in names_in(test.test))

    @property
    def only_calls_itself(self) -> bool:
        """Then it has no way to make a move, not even one that could not be seen."""
        acts = ast.Attribute, ast.Subscript, ast.Yield, ast.List, ast.Tuple, ast.JoinedStr
        body = [node for statement in self.node.body for node in ast.walk(statement)]
        return len(self._calls) == len(self.own_calls) and not any(
            isinstance(n, acts) for n in body
        )

    def mentions(self, other: "Function") -> bool:
        return any(ast.unparse(call.func).rpartition(".")[2] == other.name for call in self._calls)

    @cached_property
    def _calls(self) -> list[ast.Call]:
        return [node for node in ast.walk(self.node) if isinstance(node, ast.Call)]

    def _replaces(self, call: ast.Call, name: str) -> bool:
        given = self.passed(call).get(name)
        # `depth + 1` is no other peg, though `6 - source - target` is.
        return given is not None and names_in(given) != {name}

    def _completed(self, shuffled: list[str]) -> list[str]:
        """With the parameters that are passed on in a shuffled one's place."""
        given = (self.passed(call).get(name) for call in self.own_calls for name in shuffled)
        moved = {each.id for each in given if isinstance(each, ast.Name)} - {self.count}
        return [name for name in self.parameters if name in shuffled or name in moved]


def names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def functions_in(
    node: ast.AST, owner: str | None = None, is_nested: bool = False
) -> Iterator[Function]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef):
            yield Function(child, owner, is_nested)
            yield from functions_in(child, None, True)
        else:
            inside = child.name if isinstance(child, ast.ClassDef) else owner
            yield from functions_in(child, inside, is_nested)


def unbound_names(text: str) -> list[str]:
    """Those that a file uses and never defines: what it expects of `from turtle import *`."""
    table = symtable.symtable(text, "", "exec")
    tables, used = [table], set()
    for each in tables:
        tables += each.get_children()
        used |= {symbol.get_name() for symbol in each.get_symbols() if symbol.is_global()}
    own = {s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()}
    return sorted(name for name in used - own - vars(builtins).keys() if name[0] != "_")
