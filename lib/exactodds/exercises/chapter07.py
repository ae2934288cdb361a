"""Keys, typical mistakes and hints for chapter 7, a battle in Risk."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, partial
from itertools import product
from operator import ge, gt
from typing import Any

from exactodds import Dist, Process, die, joint
from exactodds.exercises.kinds import Exercise, Function, Proof, Step, Value
from exactodds.models import risk_battle

Campaign = tuple[int, tuple[int, ...]]
Roll = tuple[int, ...]

ROUTES = (1, 3, 5), (5, 3, 1)


@cache
def rolls(dice: int) -> Dist:
    """A handful of dice, highest first."""
    faces = product(range(1, 7), repeat=dice)
    return Dist.from_weights(Counter(tuple(sorted(roll, reverse=True)) for roll in faces))


def after_roll(
    a: int, d: int, attack: Roll, dice: int, beats: Callable[[int, int], bool] = gt
) -> Dist:
    """The armies left once the defender has answered the attacker's roll with this many dice."""
    wins = rolls(dice).map(lambda defence: sum(map(beats, attack, defence)))
    return wins.map(lambda won: (a - min(len(attack), dice) + won, d - won))


def wins_with_ties(attackers: int, defenders: int) -> Fraction:
    def step(state: tuple[int, int]) -> Dist | None:
        a, d = state
        if not (a and d):
            return None
        return rolls(min(a, 3)).then(lambda attack: after_roll(a, d, attack, min(d, 2), ge))

    return Process((attackers, defenders), step).reach(lambda state: state[1] == 0)


def wins(attackers: int, defenders: int) -> Fraction:
    return risk_battle(attackers, defenders).reach(lambda state: state.defenders == 0)


def march(state: Campaign, stay: int = 1, stay_last: int = 0) -> Iterator[tuple[Fraction, Any]]:
    attackers, territories = state
    if attackers and territories:
        battle, rest = risk_battle(attackers, territories[0]), territories[1:]
        for (a, d), p in battle.branches(battle.start).items():
            yield p, (a, (d, *rest)) if d else (a - (stay if rest else stay_last), rest)


def march_keeping_zeros(state: Campaign) -> Iterator[tuple[Fraction, Any]]:
    for p, (a, left) in march(state):
        yield p, (a, left if len(left) == len(state[1]) else (0, *left))


def both_routes(attackers: int, stay: int = 1) -> list[Fraction]:
    games = [Process((attackers, route), partial(march, stay=stay)) for route in ROUTES]
    return [game.reach(lambda state: not state[1]) for game in games]


def ever_has(attackers: int, defenders: int, n: int) -> Fraction:
    paths = risk_battle(attackers, defenders).paths()
    return sum((p for p, states in paths if any(a == n for a, _ in states)), Fraction(0))


def roll_by_roll(pick: Callable[[list[Fraction]], Fraction]) -> Fraction:
    """The attacker's chance in 4 v 3, if the defender picks among her chances after each roll."""

    @cache
    def value(a: int, d: int) -> Fraction:
        if not (a and d):
            return Fraction(d == 0)

        def answered(roll: Roll) -> Fraction:
            options = [after_roll(a, d, roll, dice) for dice in range(1, min(d, 2) + 1)]
            return pick([option.map(lambda state: value(*state)).mean() for option in options])

        return rolls(min(a, 3)).map(answered).mean()

    return value(4, 3)


EXERCISES: dict[str, Exercise] = {
    "7.1": Value(
        key=lambda: wins_with_ties(1, 2),
        holds="chance",
        mistakes={
            "This lets both of your armies fight. One must stay behind.": lambda: wins_with_ties(
                2, 2
            ),
            "This gives the ties to the defender, as the usual rule does.": lambda: wins(1, 2),
            "This treats your die's comparisons with the two defending dice as independent.": (
                lambda: joint(die(), die()).p(lambda roll: ge(*roll)) ** 3
            ),
            "This gives the defender one die while he still has two armies.": lambda: (
                wins_with_ties(1, 1) ** 2
            ),
        },
        hints=(
            "How many of your armies fight? How many rolls must you win, against how many dice?",
            "If your die shows k, how many of the defender's 36 pairs have nothing higher than k?",
        ),
    ),
    "7.2": Value(
        key=lambda: both_routes(12),
        holds="chance",
        mistakes={
            "This leaves nobody behind in the conquered territories.": lambda: both_routes(12, 0),
            "This takes an army off at the start, but all 12 are fighting.": lambda: both_routes(
                11
            ),
            "These are the chances of failing.": lambda: [1 - p for p in both_routes(12)],
            "The two routes are the wrong way round.": lambda: both_routes(12)[::-1],
        },
        hints=(
            "When are you likeliest to be short of dice? Whom would you rather face then?",
            "`campaign` gives a `Dist` of survivors, in which 0 means that the campaign failed.",
        ),
    ),
    "7.3": Function(
        key=ever_has,
        cases=[(1, 1, 1), (2, 1, 1), (2, 2, 1), (3, 2, 0), (3, 3, 2), (5, 4, 3)],
        holds="chance",
        mistakes={
            "This still counts a battle once for each such state that it visits.": lambda a, d, n: (
                sum(risk_battle(a, d).reach({(n, left)}) for left in range(d + 1))
            ),
            "This looks only at the end of the battle.": lambda a, d, n: (
                risk_battle(a, d).outcomes().p(lambda end: end.attackers == n)
            ),
            "This counts battles that jump past `n` without ever having exactly that many.": (
                lambda a, d, n: risk_battle(a, d).reach(lambda state: state.attackers <= n)
            ),
        },
        hints=(
            "Work out by hand what it gives for 1 v 1, with `n` equal to 1.",
            "One battle can visit several of those states. Can a single event cover them all?",
        ),
    ),
    "7.4": Step(
        key=march,
        cases=[
            ((1, (1,)),),
            ((0, (2,)),),
            ((2, ()),),
            ((1, (1, 1)),),
            ((2, (1, 2)),),
            ((3, (2,)),),
            ((4, (3, 1)),),
            ((5, (2, 3, 1)),),
        ],
        mistakes={
            "Nobody stays behind when the attackers march on.": partial(march, stay=0),
            "This takes an army off after the last territory too.": partial(march, stay_last=1),
            "A conquered territory is still in the tuple, as a 0.": march_keeping_zeros,
        },
        hints=(
            "Only the first territory is under attack. `fight` gives one roll's results there.",
            "After the roll there are three cases: it holds, it falls and others remain, or it "
            "falls and was the last.",
        ),
    ),
    "7.5": Proof(
        hints=(
            "Follow the total number of armies on the two sides.",
            "How many armies does a roll remove while both sides have at least two?",
        ),
    ),
    "7.6": Value(
        key=lambda: roll_by_roll(min),
        holds="chance",
        mistakes={
            "This defender gains nothing from looking: he rolls two dice whenever he can.": (
                lambda: wins(4, 3)
            ),
            "This defender always rolls one die.": lambda: roll_by_roll(lambda chances: chances[0]),
            "This defender makes the choice that is best for the attacker.": lambda: roll_by_roll(
                max
            ),
        },
        hints=(
            "Work backwards, so that each later state has its value before the defender chooses.",
            "For each roll of her dice, find her mean chance against one die and against two. "
            "Keep the smaller, then take the mean over her rolls.",
        ),
    ),
}
