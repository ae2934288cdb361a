"""Keys, typical mistakes and hints for chapter 3, duality."""

from fractions import Fraction
from functools import cache
from math import comb
from typing import Any

from exactodds import Network, die
from exactodds.exercises.kinds import Exercise, Function, Proof, Value
from exactodds.models import river, river_positions

TWO_ROUTES = Network([(0, 1), (0, 2), (1, 3), (2, 3)], 0, 3)


def p() -> Any:
    import sympy

    return sympy.Symbol("p")


def boat_between_two_routes(gap: Any) -> Any:
    return TWO_ROUTES.dual(river_positions(2)).reliability(gap)


def under_a_die(faces: int) -> Fraction:
    """The answer is the same for every river, so a small one stands in for the wide one."""
    return die(faces).map(lambda face: river(3).reliability(Fraction(face, 6))).mean()


def water(n: int) -> Network:
    return river(n).dual(river_positions(n))


def falling(chances: list[Fraction]) -> list[Fraction]:
    return [1 - chance for chance in chances]


@cache
def blockades(n: int) -> int:
    """Counted on narrow rivers. The count is a cubic in n, so those settle the wide ones."""
    if n > 6:
        # The fourth differences of a cubic are 0.
        return 4 * blockades(n - 1) - 6 * blockades(n - 2) + 4 * blockades(n - 3) - blockades(n - 4)
    size = len(river(n).edges)
    return comb(size, n + 1) - river(n).counts()[size - n - 1]


def straight_channels(n: int) -> int:
    return n * (len(river(n).edges) - n)


EXERCISES: dict[str, Exercise] = {
    "3.1": Value(
        key=lambda: boat_between_two_routes(1 - p()),
        mistakes={
            "This opens a gap with chance `p`, but `p` is the chance that its bridge stands.": (
                lambda: boat_between_two_routes(p())
            ),
            "This sends the boat along the fallen bridges from land to land, or keeps it to one "
            "lane. It goes across them, and the pool spans both lanes.": (
                lambda: TWO_ROUTES.reliability(1 - p())
            ),
            "This is the walker's chance.": lambda: TWO_ROUTES.reliability(p()),
        },
        hints=(
            "With all four bridges up, how many separate stretches of water are there?",
            "The boat must get into the one pool and then out of it, and has two gaps for each.",
        ),
    ),
    "3.2": Value(
        key=lambda: under_a_die(6),
        holds="chance",
        mistakes={
            "The faces do not all pair off. What happens after a 6?": lambda: under_a_die(5),
            "This is the boat's chance, or else it counts a 6 as a failure for the walker.": (
                lambda: 1 - under_a_die(6)
            ),
        },
        hints=(
            "Write the answer as an average of six values of R. You need only their sum.",
            "R(p) + R(1 - p) = 1. Which faces pair off, and which two are left?",
        ),
    ),
    "3.3": Function(
        key=lambda n, chances: water(n).reliability(falling(chances)),
        cases=[
            (2, [Fraction(1)] * 5),
            (2, [Fraction(1, 3)] * 5),
            (2, [Fraction(k, 6) for k in range(1, 6)]),
            (3, [Fraction(k, 14) for k in range(1, 14)]),
        ],
        holds="chance",
        mistakes={
            "This still opens a gap when its bridge stands.": lambda n, chances: water(
                n
            ).reliability(chances),
            "This either uses the walker's map, whose edges are in another order, or keeps the "
            "bug and takes the result from 1. Each gap needs its own chance of being open.": (
                lambda n, chances: river(n).reliability(falling(chances))
            ),
            "This is the walker's chance.": lambda n, chances: river(n).reliability(chances),
        },
        hints=(
            "What should the answer be if every bridge is certain to stand?",
            "`reliability` wants the chance that each edge is usable. When is a gap usable?",
        ),
    ),
    "3.4": Function(
        key=lambda rows, across: (across - 1, rows + 1),
        cases=[(1, 2), (2, 2), (1, 3), (2, 3), (3, 2), (4, 7)],
        mistakes={
            "This turns the grid of islands. The boat's nodes are the pools between them.": (
                lambda rows, across: (across, rows)
            ),
            "This counts the pools, but does not turn them: the boat goes from west to east.": (
                lambda rows, across: (rows + 1, across - 1)
            ),
            "This leaves out the pools beside the two shores.": lambda rows, across: (
                across - 1,
                rows - 1,
            ),
        },
        hints=(
            "Draw two rows of four islands and mark every pool. How many lanes? How many in each?",
            "The walker meets her rows one after another. What does the boat meet in that way?",
        ),
    ),
    "3.5": Function(
        key=blockades,
        cases=[(n,) for n in (2, 3, 4, 5, 6, 100)],
        mistakes={
            "This counts only straight channels. With a gap to spare, the boat can change lane.": (
                straight_channels
            ),
            "This counts only the channels that use every gap. One gap may be of no use at all.": (
                lambda n: blockades(n) - straight_channels(n)
            ),
            "This lets the boat change lane in only one of the two directions.": lambda n: (
                (blockades(n) + straight_channels(n)) // 2
            ),
        },
        hints=(
            "The walker is cut off exactly when the boat has a channel. How short can one be?",
            "Count straight channels with one spare gap, then channels that change lane once.",
        ),
    ),
    "3.6": Proof(
        hints=(
            "The square grid is `river(n)` with one more row. Compare the two.",
            "What is the chance of reaching the last row of islands? What is needed after that?",
        ),
    ),
}
