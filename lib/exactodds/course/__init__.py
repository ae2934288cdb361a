"""Problem sets, and the `exactodds course` commands that hand them out and grade them.

A student's notebook imports only `student/`. Each command is a module beside this one, and draws
on `authoring/`, `platforms/`, `grader/`, `scores/` and `pages/`.
"""

from exactodds.course.student.problem_set import ProblemSet

__all__ = ["ProblemSet"]
