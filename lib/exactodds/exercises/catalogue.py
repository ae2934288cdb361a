"""Finding an exercise by its id.

Chapter 4's are `WARM_UPS` in `keys.chapter04_warm_ups`, and `EXERCISES` in `keys.chapter04`.
"""

from importlib import import_module
from importlib.util import find_spec
from itertools import count

from exactodds.exercises.kinds import Exercise


def _keys_module(chapter: int) -> str:
    return f"exactodds.exercises.keys.chapter{chapter:02}"


# The chapters run up to the first that has no module of keys.
CHAPTERS = range(1, next(n for n in count(1) if not find_spec(_keys_module(n))))


def exercises_of(chapter: int) -> dict[str, Exercise]:
    warm_ups: dict[str, Exercise] = import_module(f"{_keys_module(chapter)}_warm_ups").WARM_UPS
    exercises: dict[str, Exercise] = import_module(_keys_module(chapter)).EXERCISES
    return warm_ups | exercises


def find(exercise_id: str) -> Exercise:
    if not isinstance(exercise_id, str):
        raise TypeError(f'an exercise\'s id goes in quotes, like "4.2", not {exercise_id!r}')
    chapter = exercise_id.partition(".")[0]
    if chapter not in map(str, CHAPTERS):
        raise ValueError(
            f'there is no exercise {exercise_id!r}: ids look like "4.2" or "4.a", '
            f"with a chapter from {CHAPTERS[0]} to {CHAPTERS[-1]}"
        )
    exercises = exercises_of(int(chapter))
    if exercise_id not in exercises:
        known = ", ".join(exercises)
        raise ValueError(f"there is no exercise {exercise_id!r}: chapter {chapter} has {known}")
    return exercises[exercise_id]
