"""Gather a reader's answers, by exercise id, from a chapter that was handed in for a set."""

import re
from collections.abc import Sequence

from exactodds.course.authoring.book import (
    chapter_cells,
    chapter_of,
    exercise_named_in,
    needed_code,
)
from exactodds.course.cells import new_cell
from exactodds.course.grader.additions import as_python
from exactodds.course.grader.layout import Layout
from exactodds.course.grader.notebooks import SubmittedCell
from exactodds.course.grader.steps import Step, own_cell, retry

NOT_RUN = {"solution", "hide-input", "colab"}  # tags of cells that an answer never needs


def gather(
    chapter: int, cells: Sequence[SubmittedCell], layout: Layout
) -> tuple[list[Step], list[str]]:
    """The answers, and as much of the reader's copy of the chapter as they need, in its order.

    Also the problems whose answers rest on code of the chapter's that the reader has changed.
    """
    printed = {cell.source.strip() for cell in chapter_cells(chapter)}
    answers = {
        problem: _answer_to(problem_id, cells, chapter)
        for problem, problem_id in ((p.name, p.exercise_id) for p in layout.problems)
        if problem_id and chapter_of(problem_id) == chapter
    }
    sources = {
        position: as_python(cell.source)
        for position, cell in enumerate(cells)
        if cell.cell_type == "code" and not NOT_RUN & set(cell.tags)
    }
    needed = {
        problem: needed_code(sources, [position for position in own if position in sources])
        for problem, own in answers.items()
    }
    tested = {problem.name for problem in layout.problems if not problem.is_written}
    imports = sorted({line for code in needed.values() for line in code.imports})
    steps = [Step(new_cell("code", line)) for line in imports]
    edited = []
    for position, cell in enumerate(cells):
        own = [problem for problem in answers if position in answers[problem]]
        users = [problem for problem in answers if position in needed[problem].cells]
        if cell.source.strip() not in printed and (own or users):
            steps.append(own_cell(cell, own + users, is_added="work" not in cell.tags))
            edited += users if _is_chapter_code(cell, chapter) else []
        elif users:
            steps.append(Step(new_cell("code", cell.source)))
        if cell.cell_type == "code":
            steps += [retry(layout, problem) for problem in own if problem in tested]
    return steps, edited


def _is_chapter_code(cell: SubmittedCell, chapter: int) -> bool:
    return not cell.tags and any(cell.cell_id == given.id for given in chapter_cells(chapter))


def _answer_to(exercise_id: str, cells: Sequence[SubmittedCell], chapter: int) -> list[int]:
    """The reader's own cells under the exercise's wording, and any others that check it."""
    printed = {cell.source.strip() for cell in chapter_cells(chapter)} | {""}
    book_ids = {cell.id for cell in chapter_cells(chapter)}
    checks_it = re.compile(rf"""check\(\s*["']{re.escape(exercise_id)}["']""")
    found = []
    current, is_past_solution = "", False
    for position, cell in enumerate(cells):
        is_printed = cell.source.strip() in printed
        if wording := exercise_named_in(cell.source):
            current, is_past_solution = wording, False
        elif "solution" in cell.tags or "<summary>Solution" in cell.source:
            is_past_solution = True
        elif is_past_solution and (cell.cell_id in book_ids or cell.source.strip() and is_printed):
            current = ""  # the chapter goes on
        elif not is_printed and (current == exercise_id or checks_it.search(cell.source)):
            found.append(position)
    return found
