"""Keys, typical mistakes and hints for chapter 2, the bridges after the storm."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import Any

from exactodds import Network
from exactodds.exercises.kinds import Exercise, Function, Proof, State, Value
from exactodds.frontier import Edge
from exactodds.models import river
from exactodds.plane import reached

HALF = Fraction(1, 2)
RIVER = river(3)
ISLANDS = range(1, 7)
PLANS = 1, 3, 6
NORTHERN, SOUTHERN = range(5), range(5, 13)


def subsets(items: Sequence[int]) -> list[tuple[int, ...]]:
    return [chosen for size in range(len(items) + 1) for chosen in combinations(items, size)]


def p() -> Any:
    import sympy

    return sympy.Symbol("p")


def back_way() -> Network:
    return Network([("N", "S"), ("N", "island"), ("island", "S")], "N", "S")


def one_pass(edges: Sequence[Edge], source: int, target: int) -> bool:
    found = {source}
    for edge in edges:
        if found.intersection(edge):
            found.update(edge)
    return target in found


def one_way(edges: Sequence[Edge], source: int, target: int) -> bool:
    found = {source}
    for _ in edges:
        found |= {v for u, v in edges if u in found}
    return target in found


def with_one_bridge_at(chance: int) -> list[Fraction]:
    return [RIVER.reliability([chance if i == plan else HALF for i in range(13)]) for plan in PLANS]


def with_floods(stands: Fraction) -> Fraction:
    chances = [
        RIVER.reliability([0 if {*edge} & {*wet} else stands for edge in RIVER.edges])
        for wet in subsets(ISLANDS)
    ]
    return Fraction(sum(chances), len(chances))


@cache
def verdicts(up: tuple[int, ...]) -> tuple[bool, ...]:
    """Whether the river can be crossed, for each thing that the second surveyor might find."""
    return tuple(RIVER.connects(up + rest) for rest in subsets(SOUTHERN))


def joined_to(node: int, up: tuple[int, ...]) -> frozenset[int]:
    return frozenset(reached([RIVER.edges[i] for i in up], node))


EXERCISES: dict[str, Exercise] = {
    "2.1": Value(
        key=lambda: back_way().reliability(p()),
        mistakes={
            "This adds the chances of the two ways over, but both can be open at once.": (
                lambda: p() + p() ** 2
            ),
            "This needs both ways over to be open. One is enough.": lambda: p() * p() ** 2,
            "This is the chance of being stuck.": lambda: 1 - back_way().reliability(p()),
            "This takes `p` as the chance that a bridge falls.": lambda: back_way().reliability(
                1 - p()
            ),
        },
        hints=(
            "Find the chance that each of the two ways over is open.",
            "You are stuck only if both ways are closed, and they share no bridge.",
        ),
    ),
    "2.2": Function(
        key=lambda edges, source, target: target in reached(edges, source),
        cases=[
            ([(0, 1)], 0, 1),
            ([(1, 0)], 0, 1),
            ([(0, 1), (0, 2)], 0, 2),
            ([(0, 2), (0, 1)], 0, 2),
            ([(0, 1), (2, 3)], 0, 3),
            ([(1, 2), (0, 1)], 0, 2),
            ([(2, 3), (1, 2), (0, 1)], 0, 3),
            ([(0, 3), (2, 3), (1, 2)], 0, 1),
            ([(0, 1), (1, 2), (2, 0), (3, 4)], 0, 4),
            ([(0, 1), (1, 2), (2, 0), (3, 4)], 4, 3),
            ([(5, 6), (3, 4), (1, 2), (0, 1), (3, 2), (5, 4), (6, 7)], 0, 7),
            ([(i, i + 1) for i in reversed(range(30))], 0, 30),
        ],
        mistakes={
            "This still looks at each edge only once, perhaps before it can be reached.": one_pass,
            "This walks each edge only from its first node to its second.": one_way,
            "Two passes are not always enough: a longer path can need more.": (
                lambda edges, source, target: one_pass([*edges, *edges], source, target)
            ),
        },
        hints=(
            "Take a path of two edges, and list the edges in each of the two orders.",
            "An edge that is of no use yet may be of use later. Search, or repeat the pass.",
        ),
    ),
    "2.3": Value(
        key=lambda: with_one_bridge_at(1),
        holds="chance",
        mistakes={
            "This takes the bridge away, when it should always stand.": lambda: with_one_bridge_at(
                0
            ),
            "This divides by all the patterns, including those in which the bridge falls.": (
                lambda: [chance * HALF for chance in with_one_bridge_at(1)]
            ),
        },
        hints=(
            "A storm-proof bridge stands with chance 1.",
            "Give `network.reliability` a list of 13 chances, or count patterns with that bit set.",
        ),
    ),
    "2.4": Value(
        key=lambda: with_floods(HALF),
        holds="chance",
        mistakes={
            "This finds a dry route and a standing route separately. One route must be both.": (
                lambda: with_floods(Fraction(1)) * RIVER.reliability(HALF)
            ),
            "This floods an island afresh for each of its bridges. One flood takes them all.": (
                lambda: RIVER.reliability(
                    [HALF ** (1 + len({*edge} & {*ISLANDS})) for edge in RIVER.edges]
                )
            ),
            "This lets the islands flood, but no bridge fall.": lambda: with_floods(Fraction(1)),
        },
        hints=(
            "Settle the floods first. There are 64 equally likely sets of flooded islands.",
            "For each set, give the bridges that touch it the chance 0. Average the 64 answers.",
        ),
    ),
    "2.5": State(
        key=verdicts,
        cases=[(up,) for up in subsets(NORTHERN)],
        mistakes={
            "The islands that she can reach are not enough: a route may come back to her row.": (
                lambda up: joined_to(0, up)
            ),
            "That is enough, but if she can reach no island then nothing else matters.": (
                lambda up: tuple(joined_to(node, up) for node in range(4))
            ),
            "The whole pattern is enough, but some differences cannot matter to him.": (
                lambda up: up
            ),
        },
        hints=(
            "He cares about what is joined to what, and not about which bridges do the joining.",
            "Compare `(0,)` with `(0, 4)`: could bridge 4 ever help? Then try `()` and `(4,)`.",
        ),
    ),
    "2.6": Proof(
        hints=(
            "Each side is the chance of crossing when a set of that size is picked at random.",
            "Pick both sets in one experiment: rebuild the bridges one by one, in a random order.",
        ),
    ),
}
