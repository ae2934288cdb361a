"""Exercises as the site and the PDF lay them out, with their hints from the library.

On the site, hints and solution fold under the question. Paper cannot fold, so there they go to
the end of the chapter.
"""

import re
from dataclasses import dataclass, field

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell
from sphinx.util import logging

from exactodds.exercises.checker.notation import as_markdown

HEADING = re.compile(r"(?:#+ Exercise|\*\*Warm-up) (\w+\.(?:\d+|[a-z]))")
FOLD = re.compile(r"\s*<details>\s*<summary>.*?</summary>(.*)</details>\s*", re.DOTALL)
CELL_TAG = "id-"  # MyST-NB makes a class of each tag, and live_cells finds a cell by this one


@dataclass
class Exercise:
    id: str
    question: list[NotebookNode]
    solution: list[NotebookNode] = field(default_factory=list)

    def hints(self) -> list[str]:
        from exactodds.exercises import hint

        return [as_markdown(hint(self.id, number).message) for number in (1, 2)]


def unfolded(cell: NotebookNode) -> NotebookNode:
    """A solution without the fold that it needs in a notebook."""
    if cell.cell_type != "markdown" or not (fold := FOLD.fullmatch(cell.source)):
        raise ValueError("a solution must be a Markdown cell that is all inside <details>")
    return new_markdown_cell(fold[1].strip())


def grouped(cells: list[NotebookNode]) -> list[NotebookNode | Exercise]:
    """The cells in order, with those of each exercise gathered into one item."""
    items: list[NotebookNode | Exercise] = []
    exercise = None
    for cell in cells:
        tags = cell.metadata.get("tags", [])
        if "exercise" in tags and (heading := HEADING.match(cell.source)):
            exercise = Exercise(heading[1], [cell])
            items.append(exercise)
        elif "solution" in tags:
            if exercise is None:
                raise ValueError("a solution comes before any '### Exercise N.M' cell")
            exercise.solution.append(unfolded(cell))
        elif exercise and not exercise.solution:
            if "work" in tags and cell.cell_type == "markdown":
                cell.source = f'<div class="tag_{CELL_TAG}{cell.id}"></div>'  # a proof's place
            elif "work" in tags:
                tags.append("remove-output")
            exercise.question.append(cell)
        else:
            items.append(cell)
    return items


def fold(kind: str, label: str, cells: list[NotebookNode]) -> list[NotebookNode]:
    opening = f'<details class="{kind}"><summary>{label}</summary>'
    return [new_markdown_cell(opening), *cells, new_markdown_cell("</details>")]


def for_site(items: list[NotebookNode | Exercise]) -> list[NotebookNode]:
    cells = []
    for item in items:
        if not isinstance(item, Exercise):
            cells.append(item)
            continue
        laid_out = list(item.question)
        for number, hint in enumerate(item.hints(), start=1):
            laid_out += fold("exercise-hint", f"Hint {number}", [new_markdown_cell(hint)])
        laid_out += fold("exercise-solution", f"Solution {item.id}", item.solution)
        if item.id[-1].isalpha():  # a box shows where the chapter resumes after a warm-up
            opening = new_markdown_cell('<div class="warm-up">')
            laid_out = [opening, *laid_out, new_markdown_cell("</div>")]
        cells += laid_out
    return cells


def for_print(items: list[NotebookNode | Exercise]) -> list[NotebookNode]:
    cells = []
    for item in items:
        cells += item.question if isinstance(item, Exercise) else [item]
    exercises = [item for item in items if isinstance(item, Exercise)]
    if not exercises:
        return cells
    cells.append(new_markdown_cell("## Hints"))
    for index, label in enumerate(["First hints", "Second hints"]):
        hints = [f"**{exercise.id}** {exercise.hints()[index]}" for exercise in exercises]
        cells.append(new_markdown_cell("\n\n".join([f"### {label}", *hints])))
    cells.append(new_markdown_cell("## Solutions"))
    for exercise in exercises:
        cells += [new_markdown_cell(f"### Solution {exercise.id}"), *exercise.solution]
    return cells


def arrange_exercises(app, docname, source):
    if not app.env.doc2path(docname).endswith(".ipynb"):
        return
    notebook = nbformat.reads(source[0], as_version=4)
    arrange = for_site if app.builder.format == "html" else for_print
    for cell in notebook.cells:
        cell.metadata.setdefault("tags", []).append(f"{CELL_TAG}{cell.id}")
    try:
        notebook.cells = arrange(grouped(notebook.cells))
    except ValueError as error:
        logging.getLogger(__name__).warning(str(error), location=docname)
    else:
        source[0] = nbformat.writes(notebook)


def setup(app):
    app.connect("source-read", arrange_exercises)
    return {"parallel_read_safe": True}
