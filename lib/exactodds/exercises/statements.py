"""What one statement of a cell does with the notebook's names, as far as its text can tell."""

import ast
import dis
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from inspect import CO_GENERATOR
from types import CodeType

LOADS = {"LOAD_NAME", "LOAD_GLOBAL", "LOAD_FROM_DICT_OR_GLOBALS", "DELETE_NAME"}
STORES = {"STORE_NAME", "STORE_GLOBAL", "DELETE_NAME"}
CHANGING_METHODS = {
    *("append", "appendleft", "extend", "insert", "remove", "pop", "popleft", "popitem", "rotate"),
    *("add", "discard", "clear", "sort", "reverse", "update", "setdefault", "subtract", "fill"),
    *("difference_update", "intersection_update", "symmetric_difference_update"),
}
CHANGING_FUNCTIONS = {"next", "shuffle", "heapify", "heappush", "heappop", "insort", "setattr"}
# What these return is used up a little by every use.
SOURCE_METHODS = {"Random", "default_rng", "paths", "product", "combinations", "permutations"}
SOURCE_FUNCTIONS = {*SOURCE_METHODS, "iter", "count", "cycle", "zip", "enumerate", "map", "filter"}
MAY_SKIP = ast.If | ast.Try | ast.For | ast.While | ast.Match

FunctionNode = ast.FunctionDef | ast.AsyncFunctionDef


@dataclass(frozen=True)
class Statement:
    binds: frozenset[str]
    binds_for_certain: bool
    reads: frozenset[str]
    changes: frozenset[str]  # objects that it alters in place
    # The same two for the functions that it defines, which act only when they are called.
    reads_later: frozenset[str]
    changes_later: frozenset[str]
    changes_arguments: bool
    calls: tuple[tuple[str, str], ...]  # (function, argument), where both are plain names
    makes_function: bool
    yields: bool
    makes_source: bool
    result_of: str | None  # the `f` of `x = f(...)`
    alias_of: str | None  # the `y` of `x = y`, or the `x` of `x += y`
    imports: dict[str, str]  # for each name, a line that imports it and nothing else


@lru_cache(maxsize=500)
def statements(code: str) -> tuple[Statement, ...]:
    """Raises SyntaxError if the code is not Python."""
    return tuple(map(_describe, ast.parse(code).body))


def _describe(node: ast.stmt) -> Statement:
    node = _without_star(node)
    code = compile(ast.Module([node], []), "<statement>", "exec")
    binds, reads = _top_level_names(code, in_order=not isinstance(node, ast.If | ast.Try))
    inner = [step for function in _inner_code(code) for step in dis.get_instructions(function)]
    inner_reads = {step.argval for step in inner if step.opname in LOADS}
    changed = _changed_names(node)
    inner_changes = changed & inner_reads
    inner_changes |= {step.argval for step in inner if step.opname == "STORE_GLOBAL"}
    only_defines = isinstance(node, FunctionNode)
    value = node.value if isinstance(node, ast.Assign | ast.AnnAssign) else None
    return Statement(
        binds=frozenset(binds | ({"*"} if _imports_everything(node) else set())),
        binds_for_certain=not isinstance(node, MAY_SKIP),
        reads=frozenset(reads if only_defines else reads | (inner_reads - (binds - reads))),
        changes=frozenset(() if only_defines else changed & reads | inner_changes),
        reads_later=frozenset(inner_reads),
        changes_later=frozenset(inner_changes),
        changes_arguments=isinstance(node, FunctionNode) and bool(changed & _arguments(node)),
        calls=() if only_defines else tuple(_calls(node)),
        makes_function=only_defines or isinstance(value or node, ast.ClassDef | ast.Lambda),
        yields=any(_is_generator(constant) for constant in code.co_consts) and only_defines,
        makes_source=_is_source(value),
        result_of=_name(value.func) if isinstance(value, ast.Call) else None,
        alias_of=_name(node.target if isinstance(node, ast.AugAssign) else value),
        imports=dict(_import_lines(node)),
    )


def _top_level_names(code: CodeType, in_order: bool) -> tuple[set[str], set[str]]:
    """The names bound, and those read. If `in_order`, a read that follows a binding is its own."""
    binds: set[str] = set()
    reads: set[str] = set()
    for step in dis.get_instructions(code):
        if step.opname in LOADS and not (in_order and step.argval in binds):
            reads.add(step.argval)
        if step.opname in STORES:
            binds.add(step.argval)
    return binds, reads


def _inner_code(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _inner_code(constant)


def _is_generator(constant: object) -> bool:
    return isinstance(constant, CodeType) and bool(constant.co_flags & CO_GENERATOR)


def _changed_names(statement: ast.stmt) -> set[str]:
    targets: list[ast.expr] = []
    for node in ast.walk(statement):
        if isinstance(node, ast.Subscript | ast.Attribute) and not isinstance(node.ctx, ast.Load):
            targets.append(node)
        elif isinstance(node, ast.AugAssign):
            targets.append(node.target)
        elif isinstance(node, ast.Call):
            draws = _root(node.func) == "random" and _called(node) != "Random"
            if isinstance(node.func, ast.Attribute) and (
                draws or _called(node) in CHANGING_METHODS
            ):
                targets.append(node.func)
            if _called(node) in CHANGING_FUNCTIONS:
                targets += node.args[:1]
    return {name for name in map(_root, targets) if name}


def _root(node: ast.expr) -> str | None:
    """The `a` of `a.b[c].d`."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    if isinstance(node, ast.Call) and _called(node) == "getcontext":  # Decimal's shared settings
        return _root(node.func)
    return _name(node)


def _name(node: ast.expr | None) -> str | None:
    return node.id if isinstance(node, ast.Name) else None


def _is_source(node: ast.expr | None) -> bool:
    if isinstance(node, ast.Call):
        return _name(node.func) in SOURCE_FUNCTIONS or _called(node) in SOURCE_METHODS
    return isinstance(node, ast.GeneratorExp)


def _called(node: ast.expr | None) -> str | None:
    """The `f` of `f(x)` or `a.f(x)`."""
    if not isinstance(node, ast.Call):
        return None
    return getattr(node.func, "attr", None) or getattr(node.func, "id", None)


def _arguments(function: FunctionNode) -> set[str]:
    """The parameters that stay bound to the caller's own objects."""
    names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
    rebound = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)} - rebound


def _calls(statement: ast.stmt) -> Iterator[tuple[str, str]]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            for argument in [*node.args, *(keyword.value for keyword in node.keywords)]:
                if isinstance(argument, ast.Name):
                    yield node.func.id, argument.id


def _imports_everything(node: ast.stmt) -> bool:
    return isinstance(node, ast.ImportFrom) and node.names[0].name == "*"


def _without_star(node: ast.stmt) -> ast.stmt:
    """`from math import *` with its names spelt out, if the module is at hand to ask."""
    if not (isinstance(node, ast.ImportFrom) and _imports_everything(node)):
        return node
    if (module := sys.modules.get(node.module or "")) is None:
        return node
    names = getattr(module, "__all__", [name for name in vars(module) if name[0] != "_"])
    return ast.parse(f"from {node.module} import {', '.join(names)}").body[0] if names else node


def _import_lines(node: ast.stmt) -> Iterator[tuple[str, str]]:
    if isinstance(node, ast.Import):
        for alias in node.names:
            yield alias.asname or alias.name.partition(".")[0], ast.unparse(ast.Import([alias]))
    elif isinstance(node, ast.ImportFrom) and not _imports_everything(node):
        for alias in node.names:
            line = ast.unparse(ast.ImportFrom(node.module, [alias], node.level))
            yield alias.asname or alias.name, line
