"""Keys, typical mistakes and hints for chapter 16, the capstone."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import product
from typing import Any

from exactodds import Dist, Process
from exactodds.exercises.kinds import Exercise, Function, Proof, State, Step, Value

Counts = tuple[int, ...]

TRIO = ("HHT", "THH", "TTH")


def tossing(*patterns: str) -> Process:
    """Toss until one of some equally long patterns appears, remembering that many tosses."""

    def step(recent: str) -> Dist | None:
        following = [(recent + toss)[-len(patterns[0]) :] for toss in "HT"]
        return None if recent in patterns else Dist.uniform(following)

    return Process("", step)


def in_trio_order(winners: Dist) -> tuple[Fraction, ...]:
    return tuple(winners[pattern] for pattern in TRIO)


def beats_each_rival(pattern: str) -> Fraction:
    first, second = (tossing(pattern, b).outcomes()[pattern] for b in TRIO if b != pattern)
    return first * second


def bent_coin(changed: dict[str, tuple[str, str]]) -> Any:
    """The chance of HHT before HTT, from where heads and tails lead in each state."""
    import sympy

    leads = {"H": ("HH", "HT"), "HH": ("HH", "HHT"), "HT": ("H", "HTT")} | changed
    p, unknowns = sympy.Symbol("p"), {state: sympy.Symbol(state) for state in leads}
    w = unknowns | {"HHT": 1, "HTT": 0}
    equations = [w[s] - p * w[heads] - (1 - p) * w[tails] for s, (heads, tails) in leads.items()]
    return sympy.solve(equations, list(unknowns.values()))[w["H"]]


def seen_in_independent_places(pattern: str, places: int) -> Fraction:
    return 1 - (1 - Fraction(1, 2 ** len(pattern))) ** places


def seen_by_a_forgetful_watcher(pattern: str, n: int) -> Fraction:
    def step(matched: int) -> Dist | None:
        return Dist.uniform([matched + 1, 0]) if matched < len(pattern) else None

    return Process(0, step).after(n)[len(pattern)]


def counters_step(
    state: Counts,
    prize: Callable[[Counts], int] = lambda state: sum(map(bool, state)) - 1,
    may_win: Callable[[int], bool] = bool,
    most_out: int = 1,
) -> Dist | None:
    def won_by(lucky: int) -> Counts:
        return tuple(n + prize(state) if i == lucky else n - (n > 0) for i, n in enumerate(state))

    if state.count(0) > most_out:
        return None
    return Dist.uniform(won_by(i) for i, n in enumerate(state) if may_win(n))


def unfinished_rolls() -> list[tuple[int, ...]]:
    """Every order of up to three rolls, and then one order for each larger tally."""
    short = [rolls for length in range(4) for rolls in product(range(1, 7), repeat=length)]
    tallies = [Counter(dict(enumerate(counts, 1))) for counts in product(range(3), repeat=6)]
    long = [tuple(tally.elements()) for tally in tallies if tally.total() > 3]
    return [rolls for rolls in short if len(rolls) < 3 or len({*rolls}) > 1] + sorted(long, key=len)


EXERCISES: dict[str, Exercise] = {
    "16.1": Value(
        key=lambda: in_trio_order(tossing(*TRIO).outcomes()),
        holds="distribution",
        mistakes={
            "Equally common patterns need not be equally likely to come first.": lambda: (
                in_trio_order(Dist.uniform(TRIO))
            ),
            "This multiplies the chances of beating each rival, but the races share a coin.": (
                lambda: tuple(map(beats_each_rival, TRIO))
            ),
        },
        hints=(
            "Does the newcomer change the argument about games that open with two heads?",
            "`penney` takes any number of patterns.",
        ),
    ),
    "16.2": Value(
        key=lambda: bent_coin({}),
        mistakes={
            "This counts HT as a lost game, but a head next keeps HHT in the race.": lambda: (
                bent_coin({"HT": ("HTT", "HTT")})
            ),
            "After HT a head leaves you with one H of progress, and this gives you two.": lambda: (
                bent_coin({"HT": ("HH", "HTT")})
            ),
            "This is the chance that HTT comes first.": lambda: 1 - bent_coin({}),
        },
        hints=(
            "Draw the graph, with the states start, H, HH and HT and the two ends.",
            "From HH only one pattern can win. Where does a head lead from HT?",
        ),
    ),
    "16.3": Function(
        key=lambda pattern, n: sum(tossing(pattern).durations(n)),
        cases=[("H", 2), ("HH", 2), ("HH", 3), ("HT", 3), ("HHT", 5), ("HTH", 6), ("HTHH", 12)],
        holds="chance",
        mistakes={
            "This still treats overlapping places as independent.": lambda pattern, n: (
                seen_in_independent_places(pattern, n - len(pattern) + 1)
            ),
            "This looks only at separate blocks of tosses. A pattern can start anywhere.": (
                lambda pattern, n: seen_in_independent_places(pattern, n // len(pattern))
            ),
            "This forgets all progress after a wrong toss, though some may still count.": (
                seen_by_a_forgetful_watcher
            ),
        },
        hints=(
            "Write out the eight strings of three tosses. How many contain HH, and how many HT?",
            "`penney(pattern)` is a game that ends when the pattern first appears.",
        ),
    ),
    "16.4": State(
        key=lambda rolls: tuple(sorted(Counter(rolls).values())),
        cases=[(rolls,) for rolls in unfinished_rolls()],
        mistakes={
            "A count for each face is enough, but it does not matter which face is which.": (
                lambda rolls: tuple(sorted(rolls))
            ),
            "The number of rolls does not say how many faces are one short of three.": len,
            "Pairs decide the next roll, but faces seen once matter for the roll after.": (
                lambda rolls: len(rolls) - len(set(rolls))
            ),
        },
        hints=(
            "Do (4, 1, 4) and (2, 2, 5) have different futures? Do (4, 4) and (4, 4, 1)?",
            "Sort the faces into those seen never, once and twice.",
        ),
    ),
    "16.5": Step(
        key=counters_step,
        cases=[((1, 1, 1),), ((1, 1, 0),), ((0, 3, 0),), ((2, 0, 3),), ((1, 2, 3),), ((6, 0, 0),)],
        mistakes={
            "This pays the winner two counters even when only one other player is in.": partial(
                counters_step, prize=lambda state: len(state) - 1
            ),
            "This lets a player with no counters be chosen.": partial(
                counters_step, may_win=lambda count: True
            ),
            "This ends the game as soon as one player is out.": partial(counters_step, most_out=0),
        },
        hints=(
            "First list the players who are still in. When is the game over?",
            "Let everyone still in put one counter in a pot, and give the pot to one of them.",
        ),
    ),
    "16.6": Proof(
        hints=(
            "What must the first t tosses, and the next k, look like if the wait is exactly t + k?",
            "Write f(t + k) in terms of S(t), and add over all t.",
        ),
    ),
}
