"""Keys, typical mistakes and hints for chapter 13, second place."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, partial
from itertools import accumulate, permutations
from math import prod

from exactodds import Dist, Process, Race, die, joint
from exactodds.exercises.kinds import Exercise, Function, Proof, Step, Value
from exactodds.models import CLASSIC

Seats = tuple[int, ...]
Line = tuple[Seats, Seats]

HALF = Fraction(1, 2)
SEATS = (1, 2, 3)
ROUNDS = 200  # all three players outlast this with a chance below 1e-9


def toss(
    state: Line, *, to_back: bool = True, restart: bool = False, least: int = 1
) -> Iterator[tuple[Fraction, Line]]:
    waiting, home = state
    if len(waiting) >= least:
        first, rest = waiting[:1], waiting[1:]
        yield HALF, (tuple(sorted(rest)) if restart else rest, home + first)
        yield HALF, (rest + first if to_back else waiting, home)


def coin_places(place: int, *, restart: bool = False) -> tuple[Fraction, ...]:
    ends = Process((SEATS, ()), partial(toss, restart=restart)).outcomes()
    holder = ends.map(lambda end: end[1][place - 1])
    return tuple(holder[seat] for seat in SEATS)


@cache
def classic_win(seat: int, players: int) -> Fraction:
    return Fraction(Race(CLASSIC.process(), players).win(seat))


@cache
def mean_place(seat: int) -> Fraction:
    race = Race(CLASSIC.process(), 4, digits=8)
    return sum((j * Fraction(race.place(seat, j)) for j in range(1, 5)), Fraction(0))


@cache
def two_one_three() -> Fraction:
    """The chance of that finishing order, summed over the round in which seat 1 finishes."""
    f = CLASSIC.process().durations(ROUNDS)
    return sum((b * p * (1 - b) for b, p in zip(accumulate(f), f[1:])), Fraction(0))


def last(
    lengths: Dist, seat: int, n: int, *, early_ties: bool = True, late_ties: bool = False
) -> Fraction:
    """The flags say whether an earlier and a later rival who tie with the seat are ahead of it."""

    def all_ahead(rounds: Seats) -> bool:
        own, early, late = rounds[seat - 1], rounds[: seat - 1], rounds[seat:]
        return all(t < own + early_ties for t in early) and all(t < own + late_ties for t in late)

    return joint(*[lengths] * n).p(all_ahead)


EXERCISES: dict[str, Exercise] = {
    "13.1": Value(
        key=lambda: coin_places(2),
        holds="distribution",
        mistakes={
            "This hands the coin back to the earliest seat after a win.": lambda: coin_places(
                2, restart=True
            ),
            "These are the chances of coming first.": lambda: coin_places(1),
            "These are the chances of coming last.": lambda: coin_places(3),
        },
        hints=(
            "Find each seat's chance of winning with three players, and with two.",
            "If seat 2 wins, who tosses next? That player is seat 1 of a game for two.",
        ),
    ),
    "13.2": Value(
        key=lambda: mean_place(1),
        digits=6,
        mistakes={
            "This is the mean place in a fair game.": lambda: die(4).mean(),
            "This is the mean number of rivals ahead. The place is one more.": lambda: (
                mean_place(1) - 1
            ),
            "This is the last seat's mean place.": lambda: mean_place(4),
        },
        hints=(
            "A place is 1, plus 1 for each rival who finishes ahead.",
            "The mean of a sum is the sum of the means. How often does one rival beat seat 1?",
        ),
    ),
    "13.3": Function(
        key=last,
        cases=[
            (lengths, seat, n)
            for n in (2, 3)
            for lengths in (die(1), die(2), Dist.uniform([2, 2, 5]))
            for seat in range(1, n + 1)
        ],
        holds="chance",
        mistakes={
            "This still lets the later seat take a tie.": partial(
                last, early_ties=False, late_ties=True
            ),
            "This puts the seat behind every rival who ties with it.": partial(
                last, late_ties=True
            ),
            "This puts the seat ahead of every rival who ties with it.": partial(
                last, early_ties=False
            ),
        },
        hints=(
            "Try two players who are both certain to finish in round 1. Who is last?",
            "An earlier seat that finishes in the same round as you is ahead of you.",
        ),
    ),
    "13.4": Step(
        key=toss,
        cases=[
            ((order[:cut], order[cut:]),)
            for n in (1, 2, 3, 4)
            for order in permutations(range(1, n + 1))
            for cut in range(n + 1)
        ],
        mistakes={
            "After tails the same player tosses again here.": partial(toss, to_back=False),
            "This goes back to seat order whenever someone finishes.": partial(toss, restart=True),
            "This stops with one player still waiting.": partial(toss, least=2),
        },
        hints=(
            "Split `waiting` into `waiting[:1]` and `waiting[1:]`. Tuples join with `+`.",
            "The tosser joins the end of `home` on heads, and the end of `waiting` on tails.",
        ),
    ),
    "13.5": Value(
        key=lambda: two_one_three() / classic_win(2, 3),
        digits=5,
        holds="chance",
        mistakes={
            "This starts a fresh game for two, with seat 1 to move.": lambda: classic_win(1, 2),
            "This starts a fresh game for two, with seat 3 to move.": lambda: classic_win(2, 2),
            "This is the chance of the whole order. You are given that seat 2 won.": two_one_three,
            "This treats the two events as independent.": lambda: prod(
                [classic_win(2, 3), classic_win(1, 2)]
            ),
        },
        hints=(
            "You need the chance of the order 2, 1, 3, divided by the chance that seat 2 wins.",
            "Let seat 1 finish in round t. Seat 2 must finish before round t, and seat 3 must not.",
        ),
    ),
    "13.6": Proof(
        hints=(
            "Pair each outcome with another: reverse the seats, and turn each length t into c - t.",
            "Take two players. Show that the one ahead is now behind, whether or not they tied.",
        ),
    ),
}
