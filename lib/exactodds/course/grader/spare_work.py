"""Work in the cell for one answer that could be the answer to a problem which was left blank."""

import ast
import re
from collections.abc import Iterable

from exactodds.course.cells import exercise_id_of, number_in
from exactodds.course.grader.additions import assigned, is_import, statements_in
from exactodds.course.scores.results import Answer

WORDS_OF_PROSE = 10  # fewer, in one cell's comments or above the problems, are no answer
WAYS_TO_LOOK = {"print", "display", "float", "type"}
OUR_CALLS = {"check", "hint", "problem_set", "get_ipython"}
DEFINITIONS = ast.Assign | ast.AnnAssign | ast.FunctionDef | ast.ClassDef


def has_words_on(blank: Answer, code: str) -> bool:
    """Whether its comments are long, or are labelled as that problem's answer."""
    comments = "\n".join(re.findall(r"#(.*)", code))
    labels = [rf"\b{re.escape(blank.problem)} *[=:]"]
    numbers = filter(None, [number_in(blank.title), exercise_id_of(blank.problem)])
    for number in map(re.escape, numbers):
        labels += [rf"\b(problem|question|exercise|p|q) *{number}\b", rf"^ *{number}[.:)] "]
    is_labelled = re.search("|".join(labels), comments, re.IGNORECASE | re.MULTILINE)
    return bool(is_labelled) or len(comments.split()) >= WORDS_OF_PROSE


def has_spare_code(cells: Iterable[str], answers: set[str], given: Iterable[str] = ()) -> bool:
    """Whether some statement neither leads to one of these variables, nor looks at one.

    `given` is what the cells held when they were handed out. A change to a rule there is no answer.
    """
    ours = [node for cell in given for node in statements_in(cell)]
    unchanged = set(map(ast.dump, ours))
    typed = [node for cell in cells for node in statements_in(cell)]
    spare = [node for node in typed if not is_import(node) and ast.dump(node) not in unchanged]
    needed = answers.union(*map(assigned, ours))
    while working := [node for node in spare if _is_working(node, needed, answers)]:
        spare = [node for node in spare if node not in working]
        needed.update(*map(_names, working))
    return bool(spare)


def _is_working(node: ast.stmt, needed: set[str], answers: set[str]) -> bool:
    if isinstance(node, ast.Assert | ast.Pass) or (assigned(node) | _altered(node)) & needed:
        return True
    if isinstance(node, DEFINITIONS):
        return False
    return bool(_names(node) & (answers | OUR_CALLS)) or _only_shows(node, needed)


def _only_shows(node: ast.stmt, needed: set[str]) -> bool:
    """As `print("so far:", total)` does, with no number or arithmetic of its own."""
    shown = _names(node) - WAYS_TO_LOOK
    computes = any(
        isinstance(inner, ast.BinOp)
        or (isinstance(inner, ast.Constant) and isinstance(inner.value, int | float))
        for inner in ast.walk(node)
    )
    return bool(shown) and shown <= needed and not computes


def _altered(node: ast.stmt) -> set[str]:
    """The `terms` of `terms.append(1)` or of `terms[0] = 1`."""
    names = set()
    for inner in ast.walk(node):
        match inner:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name)))):
                names.add(name)
            case ast.Subscript(value, ctx=ast.Store()):
                names |= _names(value)
    return names


def _names(node: ast.AST) -> set[str]:
    return {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}
