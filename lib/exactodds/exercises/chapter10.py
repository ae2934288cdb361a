"""Keys, typical mistakes and hints for chapter 10, summing for ever."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import Any

from exactodds import Dist, Process, die
from exactodds.exercises.kinds import Exercise, Function, Proof, Value
from exactodds.models import CLASSIC

POINT = Fraction(3, 5)
GAME = CLASSIC.process()


def rolls_until(stops: Callable[[tuple[int, ...]], bool], faces: Dist | None = None) -> Process:
    """A game that remembers its last two rolls."""

    def step(last: tuple[int, ...]) -> Dist | None:
        return None if stops(last) else (faces or die()).map(lambda face: (*last[-1:], face))

    return Process((), step)


def is_pair(last: tuple[int, ...]) -> bool:
    return len(last) == 2 and last[0] == last[1]


def deuce() -> Process:
    return Process(
        0, lambda lead: [(POINT, lead + 1), (1 - POINT, lead - 1)] if abs(lead) < 2 else []
    )


@cache
def moves_left(square: int) -> Fraction:
    return Process(square, GAME.step).expected_steps()


def worst_squares(badness: Callable[[int], Any]) -> tuple[int, int]:
    squares = sorted(GAME.states())
    return max(squares, key=badness), max((s for s in squares if s > 70), key=badness)


def snail_days(top: int, slip: Callable[[int], int] = lambda h: max(h - 1, 0)) -> Fraction:
    def step(height: int) -> Dist | None:
        return Dist.uniform([height + 1, slip(height)]) if height < top else None

    return Process(0, step).expected_steps()


def snail_days_without_the_loop(top: int) -> Fraction:
    gains = [snail_days(1)]
    while len(gains) < top:
        gains.append(1 + gains[-1] / 2)
    return sum(gains, Fraction(0))


def until_six_or_odd() -> Process:
    return rolls_until(lambda last: any(face == 6 or face % 2 for face in last))


def all_even_chance() -> Fraction:
    return until_six_or_odd().outcomes().p(lambda last: 6 in last)


EXERCISES: dict[str, Exercise] = {
    "10.1": Value(
        key=lambda: rolls_until(is_pair).expected_steps(),
        mistakes={
            "This leaves out the first roll, which has nothing to match.": lambda: 1 / die()[1],
            "This waits for one particular face to come twice. Any face will do.": lambda: (
                rolls_until(lambda last: last == (6, 6)).expected_steps()
            ),
            "This rolls in separate pairs, but the second roll can also match the third.": lambda: (
                2 / die()[1]
            ),
        },
        hints=(
            "Write down S(0), S(1), S(2) and S(3).",
            "After the first roll, every roll has the same chance of ending the game.",
        ),
    ),
    "10.2": Value(
        key=lambda: deuce().outcomes()[2],
        holds="chance",
        mistakes={
            "This counts only winning the next two points. The score can return to deuce.": (
                lambda: deuce().after(2)[2]
            ),
            "This cuts the sum off after one return to deuce.": lambda: deuce().after(4)[2],
            "This is the chance of winning one point.": lambda: POINT,
        },
        hints=(
            "There are three states short of an end: level, one ahead and one behind.",
            "Write the chances for one ahead and one behind in terms of the chance at deuce.",
        ),
    ),
    "10.3": Value(
        key=lambda: worst_squares(moves_left),
        mistakes={
            "This takes the square furthest from the finish to be the worst.": lambda: (
                worst_squares(lambda square: -square)
            ),
            "This looks only one move ahead, for the greatest loss of ground.": lambda: (
                worst_squares(lambda square: square - GAME.branches(square).mean())
            ),
        },
        hints=(
            "A player on any square is at the start of a game with the same step function.",
            "Try `Process(square, game.step).expected_steps()` for each of `game.states()`.",
        ),
    ),
    "10.4": Function(
        key=snail_days,
        cases=[(1,), (2,), (3,), (5,), (12,)],
        mistakes={
            "This still counts the job as done once the snail has recovered from a slip.": (
                snail_days_without_the_loop
            ),
            "This makes the snail climb for certain from height 0, where it can also stay.": (
                lambda top: snail_days(top, lambda height: abs(height - 1))
            ),
            "This sends the snail all the way down at every slip.": lambda top: snail_days(
                top, lambda height: 0
            ),
        },
        hints=(
            "The snail slips from 1 to 0, and later gets back to 1. What has it still to do?",
            "The new `gain` belongs on both sides of its equation. Solve for it.",
        ),
    ),
    "10.5": Value(
        # The face that stops this game is independent of its length, so the news changes nothing.
        key=lambda: until_six_or_odd().expected_steps(),
        mistakes={
            "This uses a die with only even faces. The news also makes long games less likely.": (
                lambda: rolls_until(
                    lambda last: 6 in last, Dist.uniform([2, 4, 6])
                ).expected_steps()
            ),
            "This is the mean before you hear the news.": lambda: 1 / die()[6],
            "This has not been divided by the chance that every roll is even.": lambda: (
                until_six_or_odd().expected_steps() * all_even_chance()
            ),
        },
        hints=(
            "Find the chance that the game lasts exactly t rolls and that all of them are even.",
            "Given the news, how does the chance of t + 1 rolls compare with that of t rolls?",
        ),
    ),
    "10.6": Proof(
        hints=(
            "Choose one path to an end from each state. Which is longest? Which least likely?",
            "If any L moves end the game with chance at least c, what do k times as many do?",
        ),
    ),
}
