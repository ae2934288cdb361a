"""Keys, typical mistakes and hints for chapter 12, going first."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import product

from exactodds import Dist, Process, Race, die, joint
from exactodds.exercises.kinds import Exercise, Function, Proof, State, Value
from exactodds.models import CLASSIC

SIX = die()[6]
HEADS_TO_WIN = 3
ROUNDS = 300  # ties after this have a chance below 1e-10


def first_six(players: int) -> tuple[Fraction, ...]:
    def step(state: tuple[int, bool]) -> Dist | None:
        seat, won = state
        return None if won else Dist({(seat, True): SIX, ((seat + 1) % players, False): 1 - SIX})

    winners = Process((0, False), step).outcomes()
    return tuple(winners[seat, True] for seat in range(players))


def with_ties(share: Callable[[int], int]) -> Fraction:
    """A player's chance in a classic game for two, given their share of a tie in each round."""
    ties = [p * p for p in CLASSIC.process().durations(ROUNDS)]
    return (1 - sum(ties, Fraction(0))) / 2 + sum(p * share(t) for t, p in enumerate(ties))


def tie(wanted: Callable[[int, int], bool], lengths: Dist, n: int) -> Fraction:
    """The chance that `wanted(those home in the winning round, players)` holds."""
    return joint(*[lengths] * n).p(lambda rounds: wanted(rounds.count(min(rounds)), n))


def heads(tosses: str) -> tuple[int, int]:
    """Seat 1's heads and seat 2's."""
    return tosses[::2].count("H"), tosses[1::2].count("H")


def mover_first(tosses: str) -> tuple[int, ...]:
    return heads(tosses)[::-1] if len(tosses) % 2 else heads(tosses)


HISTORIES = ["".join(tosses) for length in range(7) for tosses in product("HT", repeat=length)]

EXERCISES: dict[str, Exercise] = {
    "12.1": Value(
        key=lambda: first_six(3),
        holds="distribution",
        mistakes={
            "These are the chances of winning in the first round only.": lambda: tuple(
                SIX * (1 - SIX) ** earlier for earlier in range(3)
            ),
            "This shares the ties out evenly, but they go to the earlier seat.": lambda: tuple(
                die(3).values()
            ),
            "The seats are the wrong way round.": lambda: first_six(3)[::-1],
        },
        hints=(
            "Find each seat's chance of winning in round 1.",
            "If nobody wins a round, the next is just like it, so the chances keep their ratio.",
        ),
    ),
    "12.2": Value(
        key=lambda: SIX / (1 - SIX),
        holds="chance",
        mistakes={
            "With equal chances on each move, seat 1 is still ahead.": lambda: SIX,
            "This forgets that seat 2 moves only if seat 1 has missed: divide, do not multiply.": (
                lambda: SIX * (1 - SIX)
            ),
            "This is seat 1's chance of winning without the handicap.": lambda: first_six(2)[0],
        },
        hints=(
            "Every round that is played at all is like the first. Make the first round fair.",
            "Seat 2 wins in round 1 with chance 5/6 times p.",
        ),
    ),
    "12.3": Value(
        key=lambda: with_ties(lambda t: t % 2),
        digits=9,
        holds="chance",
        mistakes={
            "This takes odd and even rounds to have just the same chance of a tie.": lambda: die(2)[
                1
            ],
            "This gives Ann the ties in even rounds. She moves first in round 1.": lambda: (
                with_ties(lambda t: 1 - t % 2)
            ),
            "This gives Ann every tie, as in the usual game.": lambda: Race(
                CLASSIC.process(), 2
            ).win(1),
        },
        hints=(
            "The order within a round matters only if both finish in that round.",
            "Ann wins half of the games without a tie, and the ties in odd rounds.",
        ),
    ),
    "12.4": Function(
        key=partial(tie, lambda home, n: home > 1),
        cases=[(die(2), 2), (die(1), 3), (die(2), 3), (die(3), 3), (Dist.uniform([2, 2, 5]), 4)],
        holds="chance",
        mistakes={
            "This still misses ties of three or more.": partial(tie, lambda home, n: home == 2),
            "This counts only ties among all the players.": partial(tie, lambda home, n: home == n),
            "This is the chance that there is no tie.": partial(tie, lambda home, n: home == 1),
        },
        hints=(
            "Try three players who are all certain to finish in round 1.",
            "The opposite event is simpler: one player finishes, and all the rest take longer.",
        ),
    ),
    "12.5": State(
        key=mover_first,
        cases=[(tosses,) for tosses in HISTORIES if max(heads(tosses)) < HEADS_TO_WIN],
        mistakes={
            "The scores by seat do not say which of them belongs to the next player.": heads,
            "That is enough, but the question never asks which seat the next player has.": (
                lambda tosses: (heads(tosses), len(tosses) % 2)
            ),
            "The lead is not enough: it matters how near the end the players are.": lambda tosses: (
                mover_first(tosses)[0] - mover_first(tosses)[1]
            ),
        },
        hints=(
            "Compare the histories `HT` and `THT`, as the player about to toss sees them.",
            "Name the players by who tosses next, instead of by seat.",
        ),
    ),
    "12.6": Proof(
        hints=(
            "Write a for S(t - 1) and b for S(t). What are the three seats' terms for round t?",
            "Work out seat 1's term, minus twice seat 2's, plus seat 3's. Remember a - b = f(t).",
        ),
    ),
}
