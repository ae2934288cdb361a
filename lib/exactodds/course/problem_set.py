"""The released import path of what a problem set's notebook calls."""

from exactodds.course.student.problem_set import STUDENT_VARIABLE, BrokenKey, NoMarks, ProblemSet

__all__ = ["STUDENT_VARIABLE", "BrokenKey", "NoMarks", "ProblemSet"]
