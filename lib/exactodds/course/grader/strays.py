"""Find work that no test can have read. Where points were lost, a person must see it."""

import re
from collections.abc import Sequence

from exactodds.course.grader.additions import names_set_by
from exactodds.course.grader.steps import Step

WORDS_OF_PROSE = 10  # in one cell's comments


def mark_strays(steps: Sequence[Step], written: set[str]) -> None:
    """Work under one of the `written` problems is no stray, since a person reads it anyway."""
    for position, step in enumerate(steps):
        if step.work and step.is_added and not (step.sets_an_answer or step.problems & written):
            later = "\n".join(other.cell.source for other in steps[position + 1 :] if other.work)
            step.work.is_stray = not _serves_other_code(step, later)


def has_prose_in_comments(step: Step) -> bool:
    comments = re.findall(r"#(.*)", step.work.text) if step.work and step.work.is_code else []
    return len(" ".join(comments).split()) >= WORDS_OF_PROSE


def _serves_other_code(step: Step, later: str) -> bool:
    """Whether it only imports things, or quietly sets a name that later code uses."""
    if step.cell.cell_type != "code" or not step.cell.source:
        return False
    lines = [line for line in step.cell.source.splitlines() if line.strip()]
    if all(re.match(r"import |from |[%!]|get_ipython|pass ", line) for line in lines):
        return True
    shows = any(o.output_type in ("execute_result", "stream") for o in step.cell.outputs)
    return not shows and bool(names_set_by(step.cell.source) & set(re.findall(r"\w+", later)))
