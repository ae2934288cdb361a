"""The cells to run for one submission, each with what it is there for."""

from collections.abc import Collection
from dataclasses import dataclass

from exactodds.course.cells import Cell, new_cell
from exactodds.course.grader.layout import Layout
from exactodds.course.grader.notebooks import SubmittedCell
from exactodds.course.scores.results import Part


@dataclass
class Step:
    cell: Cell
    problems: frozenset[str] = frozenset()  # those that it belongs to
    work: Part | None = None  # if it is the student's own
    is_added: bool = False  # own work, outside the cell that was meant for it
    sets_an_answer: bool = False
    is_test: bool = False
    is_retry: bool = False  # a test that is repeated, unless it has passed


def own_cell(cell: SubmittedCell, problems: Collection[str], is_added: bool = True) -> Step:
    is_code = cell.cell_type == "code"
    work = Part(is_code, cell.source.strip("\n"), dict(cell.pictures))
    copy = new_cell("code" if is_code else "markdown", cell.source)
    return Step(copy, frozenset(problems), work if cell.source.strip() else None, is_added)


def retry(layout: Layout, problem: str) -> Step:
    test = new_cell("code", layout.source[problem].source)
    return Step(test, frozenset([problem]), is_test=True, is_retry=True)
