"""Keys, typical mistakes and hints for chapter 1, outcomes and events."""

from fractions import Fraction
from itertools import combinations_with_replacement

from exactodds import Dist, die, joint
from exactodds.exercises.kinds import Exercise, Function, Proof, State, Value

Roll = tuple[int, ...]

TWO_DICE = joint(die(), die())


def unordered(dice: int) -> Dist:
    return Dist.uniform(combinations_with_replacement(range(1, 7), dice))


def neighbours(roll: Roll) -> bool:
    return abs(roll[0] - roll[1]) == 1


def nine_and_ten(totals: Dist) -> tuple[Fraction, Fraction]:
    return totals[9], totals[10]


def best_of(face: int) -> Fraction:
    """What a die is worth to someone who may roll it again."""
    return max(Fraction(face), die().mean())


EXERCISES: dict[str, Exercise] = {
    "1.1": Value(
        key=lambda: TWO_DICE.p(neighbours),
        holds="chance",
        mistakes={
            "This treats the differences 0 to 5 as equally likely.": lambda: Dist.uniform(range(6))[
                1
            ],
            "This treats (2, 3) and (3, 2) as one outcome.": lambda: unordered(2).p(neighbours),
            "This counts only the rolls in which one particular die is the higher.": lambda: (
                TWO_DICE.p(lambda roll: roll[0] - roll[1] == 1)
            ),
        },
        hints=(
            "Draw the six by six grid, and write the difference in each cell.",
            "The cells that you want lie on two diagonals, one on each side of the doubles.",
        ),
    ),
    "1.2": Value(
        key=lambda: nine_and_ten(joint(die(), die(), die()).map(sum)),
        holds="chance",
        mistakes={
            "This treats 3, 3, 3 as being as likely as 1, 2, 6, which comes in six orders.": (
                lambda: nine_and_ten(unordered(3).map(sum))
            ),
            "This counts each set of faces once, but most can fall in several orders.": lambda: [
                chance * len(unordered(3)) / 6**3 for chance in nine_and_ten(unordered(3).map(sum))
            ],
            "This treats the 16 totals as equally likely.": lambda: nine_and_ten(
                Dist.uniform(range(3, 19))
            ),
        },
        hints=(
            "Paint the dice three colours. Which outcomes are equally likely now?",
            "`joint` takes any number of distributions, and `map(sum)` turns rolls into totals.",
        ),
    ),
    "1.3": Value(
        key=lambda: TWO_DICE.given(lambda roll: 6 in roll)[6, 6],
        holds="chance",
        mistakes={
            "This takes the news to be about one particular die. It could be about either.": (
                lambda: TWO_DICE.given(lambda roll: roll[0] == 6)[6, 6]
            ),
            "This is the chance before you hear anything.": lambda: TWO_DICE[6, 6],
            "This counts (6, 6) twice among the rolls that have a six.": lambda: (
                TWO_DICE[6, 6] / (2 * die()[6])
            ),
        },
        hints=(
            "Cross out the cells of the grid that the answer rules out.",
            "One row and one column are left. How many cells is that?",
        ),
    ),
    "1.4": Function(
        key=lambda sides: joint(die(sides), die(sides)).map(max),
        cases=[(2,), (3,), (4,), (6,), (10,)],
        mistakes={
            "This still counts each double twice, once for each die.": lambda sides: {
                top: Fraction(2 * top, sides**2) for top in die(sides)
            },
            "This leaves the doubles out altogether.": lambda sides: {
                top: Fraction(2 * (top - 1), sides**2) for top in die(sides)
            },
            "This treats every score as equally likely.": die,
        },
        hints=(
            "Add up the probabilities that the program gives for two-sided dice.",
            "List the rolls where red shows `top`, then those where blue does. Is any in both?",
        ),
    ),
    "1.5": State(
        key=lambda roll: (roll[0] == roll[1], sum(roll) % 2, sum(roll) == 7),
        cases=[(roll,) for roll in sorted(TWO_DICE, key=sum)],
        mistakes={
            "The total alone cannot tell a double from another even roll.": sum,
            "The whole roll is enough, but it keeps much that no bet asks about.": lambda roll: (
                roll
            ),
            "That is enough, but no bet needs the exact total.": lambda roll: (
                sum(roll),
                roll[0] == roll[1],
            ),
        },
        hints=(
            "Two rolls can share a note if they settle all three bets in the same way.",
            "Try returning the three answers themselves. Can all eight patterns occur?",
        ),
    ),
    "1.6": Value(
        key=lambda: TWO_DICE.map(lambda roll: max(roll) + best_of(min(roll))).mean(),
        mistakes={
            "This always rolls the lower die again, even when it shows a 5.": lambda: (
                TWO_DICE.map(max).mean() + die().mean()
            ),
            "This picks which die may be rolled again before seeing them.": lambda: (
                die().mean() + die().map(best_of).mean()
            ),
            "This never takes the extra throw.": lambda: TWO_DICE.map(sum).mean(),
            "This lets both dice be rolled again.": lambda: 2 * die().map(best_of).mean(),
            "This keeps the better of the old face and the new, but the new one stands.": lambda: (
                joint(die(), die(), die()).map(lambda roll: sum(roll) - min(roll)).mean()
            ),
        },
        hints=(
            "What does a fresh die score on average? Which faces are worse than that?",
            "Write a function from the first roll to the `Dist` of final totals, and use `then`.",
        ),
    ),
    "1.7": Proof(
        hints=(
            "Given that the red die shows r, how many faces of the blue die make the total t?",
            "For a total below 7, try a red 6. Which red face does the same for a total above 7?",
        ),
    ),
}
