"""The released import path of the rule for a student's numbers."""

from exactodds.course.student.variants import canonical, variant

__all__ = ["canonical", "variant"]
