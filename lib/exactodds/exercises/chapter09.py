"""Keys, typical mistakes and hints for chapter 9, Chutes and Ladders as a Markov chain."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from itertools import product
from math import comb

from exactodds import Dist, die
from exactodds.exercises.kinds import Exercise, Function, Proof, State, Step, Value
from exactodds.models import CLASSIC, Board

Rolls = tuple[int, ...]

SMALL = Board({1: 3, 4: 2}, squares=6, sides=2).process()
RINGS = (5, 6)
RING_MOVES = 20


def second_and_third() -> Dist:
    return SMALL.after(2).then(lambda here: SMALL.branches(here).map(lambda there: (here, there)))


def home_chance(is_home: Callable[[int], bool]) -> Fraction:
    """The chance that clockwise moves less anticlockwise ones is a number that counts as home."""
    ways = [comb(RING_MOVES, k) for k in range(RING_MOVES + 1) if is_home(2 * k - RING_MOVES)]
    return Fraction(sum(ways), 2**RING_MOVES)


def home_on_ring(size: int) -> Fraction:
    return home_chance(lambda net: net % size == 0)


def all_on(square: int) -> list[Fraction]:
    return [Fraction(other == square) for other in range(7)]


def advanced(chances: list[Fraction]) -> list[Fraction]:
    following = Dist(dict(enumerate(chances))).then(SMALL.branches)
    return [following[square] for square in range(7)]


def advanced_in_place(order: Iterable[int], chances: list[Fraction]) -> list[Fraction]:
    chances = list(chances)
    for square in order:
        heap, chances[square] = chances[square], Fraction(0)
        for after, p in SMALL.branches(square).items():
            chances[after] += heap * p
    return chances


def winded_step(
    state: tuple[int, bool],
    winds: Callable[[int, int, int], bool] = lambda began, landed, ended: ended < landed,
    rests: bool = True,
) -> Dist | None:
    square, winded = state

    def move(roll: int) -> tuple[int, bool]:
        landed = CLASSIC.landing(square, roll)
        ended = CLASSIC.jumps.get(landed, landed)
        return ended, winds(square, landed, ended)

    if square == CLASSIC.squares:
        return None
    return Dist({(square, False): 1}) if winded and rests else die().map(move)


def since_restart(rolls: Rolls) -> Rolls:
    for i in range(len(rolls)):
        if rolls[i : i + 3] == (6, 6, 6):
            return since_restart(rolls[i + 3 :])
    return rolls


def square_and(extra: Callable[[Rolls], object]) -> Callable[[Rolls], object]:
    return lambda rolls: (sum(since_restart(rolls)), extra(since_restart(rolls)))


EXERCISES: dict[str, Exercise] = {
    "9.1": Value(
        key=lambda: second_and_third().given(lambda squares: squares[1] == 2)[3, 2],
        holds="chance",
        mistakes={
            "This is the chance of going from 3 to 2. You are asked where the counter came from.": (
                lambda: SMALL.branches(3)[2]
            ),
            "This is the chance of square 3 before you have seen anything.": lambda: SMALL.after(2)[
                3
            ],
            "This is the chance that both things happen, but you know that one of them did.": (
                lambda: second_and_third()[3, 2]
            ),
        },
        hints=(
            "This is a conditional probability. What have you been given?",
            "Find the paths of the tree that are on square 2 after three moves.",
        ),
    ),
    "9.2": Value(
        key=lambda: tuple(map(home_on_ring, RINGS)),
        holds="chance",
        mistakes={
            "This takes the probability to be spread evenly round each ring.": lambda: tuple(
                Fraction(1, size) for size in RINGS
            ),
            "This forgets that the counter can come home by going right round the ring.": lambda: (
                (home_chance(lambda net: net == 0),) * len(RINGS)
            ),
        },
        hints=(
            "Number the squares from 0. The remainder operator `%` joins the ends of the row.",
            "`after(20)` works on a process that has no end states.",
        ),
    ),
    "9.3": Function(
        key=advanced,
        cases=[(all_on(square),) for square in (0, 2, 3, 5, 6)]
        + [([Fraction(weight, 10) for weight in (0, 0, 1, 2, 0, 3, 4)],)],
        holds="distribution",
        mistakes={
            "Probability that has gone forward is still moved again in the same move.": partial(
                advanced_in_place, range(6)
            ),
            "Going from the top down, probability that has slid back is moved again.": partial(
                advanced_in_place, range(5, -1, -1)
            ),
            "This loses the players who had already finished.": lambda chances: [
                *advanced(chances)[:6],
                advanced(chances)[6] - chances[6],
            ],
        },
        hints=(
            "Try `one_move([1, 0, 0, 0, 0, 0, 0])`. How far can a player get in one move?",
            "What is in `chances[2]` by the time that the loop reaches square 2?",
        ),
    ),
    "9.4": Step(
        key=winded_step,
        cases=[((square, False),) for square in (0, 6, 14, 50, 52, 53, 97, 99, 100)]
        + [((square, True),) for square in (6, 53, 78)],
        mistakes={
            "This winds a player who climbs a ladder too.": partial(
                winded_step, winds=lambda began, landed, ended: ended != landed
            ),
            "This misses a slide that ends no lower than the move began.": partial(
                winded_step, winds=lambda began, landed, ended: ended < began
            ),
            "This lets a winded player roll at once.": partial(winded_step, rests=False),
        },
        hints=(
            "There are three cases: winded, finished, and about to roll.",
            "A jump in `CLASSIC.jumps` is a chute if it ends below where the roll landed.",
        ),
    ),
    "9.5": State(
        key=square_and(lambda rolls: (rolls[-1:] == (6,), rolls[-2:] == (6, 6))),
        cases=[
            (rolls,)
            for length in range(9)
            for rolls in product((1, 5, 6) if length < 6 else (1, 6), repeat=length)
        ],
        mistakes={
            "The square alone cannot tell whether the next six is the third.": square_and(
                lambda rolls: None
            ),
            "This cannot tell one six in a row from two.": square_and(
                lambda rolls: rolls[-1:] == (6,)
            ),
            "This counts sixes that are not part of the present run.": square_and(
                lambda rolls: rolls.count(6)
            ),
            "The last two rolls are enough, but they hold more than the rule asks about.": (
                square_and(lambda rolls: rolls[-2:])
            ),
        },
        hints=(
            "Find two ways to reach square 12 that another six treats differently.",
            "Keep the square and one small count. When does that count go back to 0?",
        ),
    ),
    "9.6": Proof(
        hints=(
            "Rewrite the table with denominators 2, 4, 8 and so on. Look at square 3 too.",
            "Assume formulas for squares 2 and 3 after n moves, and follow the edges into each.",
        ),
    ),
}
