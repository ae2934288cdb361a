"""Keys, typical mistakes and hints for chapter 6, when paths meet."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate
from math import comb

from exactodds import Process
from exactodds.exercises.kinds import Exercise, Function, Proof, Step, Value
from exactodds.models import glass_bridge

Triple = tuple[int, int, int]

HALF, THIRD = Fraction(1, 2), Fraction(1, 3)


def counter() -> Process:
    return Process(0, lambda square: [(HALF, square + 1), (HALF, square + 2)] * (square < 5))


def routes_to_five() -> int:
    return sum(path[-1] == 5 for _, path in counter().paths())


def team_size(panes: int) -> int:
    words = accumulate(comb(panes, falls) for falls in range(panes + 1))
    return next(size for size, count in enumerate(words, 1) if 100 * count >= 99 * 2**panes)


def three_sheets(
    state: Triple, *, second_try: Fraction = HALF, one_hole_tells: bool = False
) -> Iterator[tuple[Fraction, Triple]]:
    known, fallen, holes = state
    if known == 3 or fallen == 4:
        return
    holds = second_try if holes else THIRD
    yield holds, (known + 1, fallen, 0)
    yield (
        1 - holds,
        (known + 1, fallen + 1, 0) if holes or one_hole_tells else (known, fallen + 1, 1),
    )


def keeps_its_holes(state: Triple) -> list[tuple[Fraction, Triple]]:
    return [
        (p, (known, fallen, max(holes, state[2])))
        for p, (known, fallen, holes) in three_sheets(state)
    ]


def mean_tried(players: int, panes: int) -> Fraction:
    return glass_bridge(players, panes).expected_steps()


def last_layer_only(players: int, panes: int) -> Fraction:
    return panes * glass_bridge(players, panes).outcomes().p(lambda end: end.tried == panes)


def streak(players: int = 20, *, resets: bool = True) -> Fraction:
    def step(state: Triple) -> Iterator[tuple[Fraction, Triple]]:
        tried, fallen, run = state
        if tried < 40 and fallen < players and run < 6:
            yield HALF, (tried + 1, fallen, run + 1)
            yield HALF, (tried + 1, fallen + 1, 0 if resets else run)

    return Process((0, 0, 0), step).outcomes().p(lambda end: end[2] == 6)


POSITIONS = [(0, 0, 0), (0, 1, 1), (1, 1, 0), (1, 3, 1), (2, 2, 1), (3, 0, 0), (2, 4, 0), (2, 4, 1)]

EXERCISES: dict[str, Exercise] = {
    "6.1": Value(
        key=lambda: counter().outcomes()[5],
        holds="chance",
        mistakes={
            "This gives every route to square 5 five tosses, but some are shorter.": lambda: (
                routes_to_five() * HALF**5
            ),
            "This counts only the quickest routes. More probability arrives later.": lambda: (
                counter().after(3)[5]
            ),
            "This treats all the paths as equally likely.": lambda: Fraction(
                routes_to_five(), len(list(counter().paths()))
            ),
        },
        hints=(
            "The squares in increasing order are a topological order. Square 0 has chance 1.",
            "Each square receives half of the chance of each of the two squares before it.",
        ),
    ),
    "6.2": Value(
        key=lambda: (team_size(18), team_size(180)),
        mistakes={
            "These are numbers of falls. Someone must be left to cross.": lambda: (
                team_size(18) - 1,
                team_size(180) - 1,
            ),
            "Ten times the bridge does not need ten times the team. Compute it.": lambda: (
                team_size(18),
                10 * team_size(18),
            ),
        },
        hints=(
            "Someone crosses exactly when the last player does.",
            "Look down the last column of `reach_table` for the first chance of at least 99/100.",
        ),
    ),
    "6.3": Function(
        key=mean_tried,
        cases=[(1, 1), (1, 2), (1, 3), (2, 3), (2, 5), (4, 9)],
        mistakes={
            "This still loses the games that end before the last pane.": last_layer_only,
            "This has every game trying every pane, but some stop early.": lambda _, panes: panes,
        },
        hints=(
            "For one player and two panes, add up the chances in the final `layer`.",
            "An end has no branches, so it puts nothing into `following`. Let it stay where it is.",
        ),
    ),
    "6.4": Step(
        key=three_sheets,
        cases=[(state,) for state in POSITIONS],
        mistakes={
            "One hole leaves two sheets to choose from, so the position is not yet known.": (
                lambda state: three_sheets(state, one_hole_tells=True)
            ),
            "This lets a player choose the sheet that has already broken.": lambda state: (
                three_sheets(state, second_try=THIRD)
            ),
            "This carries the hole on to the next position, which is untouched.": keeps_its_holes,
        },
        hints=(
            "Treat `holes == 0` and `holes == 1` separately. Each has two branches.",
            "With one hole there, the position becomes known whether the guess holds or not.",
        ),
    ),
    "6.5": Value(
        key=streak,
        holds="chance",
        mistakes={
            "This plays on after all 20 players have fallen.": lambda: streak(players=40),
            "This counts six holds in all. A fall must set the run back to 0.": lambda: streak(
                resets=False
            ),
            "This gives all 20 players a full try, but the bridge may run out first.": lambda: (
                1 - (1 - HALF**6) ** 20
            ),
        },
        hints=(
            "Add a third field to the state: how many guesses the present leader has got right.",
            "Make a run of six an end, and ask `outcomes()` for the chance of those ends.",
        ),
    ),
    "6.6": Proof(
        hints=(
            "Let the guessing go on for all 2n - 1 panes. Which words get player n past them?",
            "Swap every H for a B and every B for an H. What happens to the number of Bs?",
        ),
    ),
}
