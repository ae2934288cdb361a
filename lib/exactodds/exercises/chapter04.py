"""Keys, typical mistakes and hints for chapter 4, the glass bridge on paper."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import prod

from exactodds import Dist, Process, joint
from exactodds.exercises.kinds import Exercise, Function, Proof, Value
from exactodds.models import glass_bridge

HALF = Fraction(1, 2)
WIDENING = [Fraction(1, sheets) for sheets in (2, 3, 4)]


def lone_ends(holds: Sequence[Fraction]) -> list[Fraction]:
    falls = [prod(holds[:pane]) * (1 - hold) for pane, hold in enumerate(holds)]
    return [*falls, Fraction(prod(holds))]


def words(panes: int) -> Dist:
    return joint(*[Dist.uniform("HB")] * panes).map("".join)


def second_is_across(word: str) -> bool:
    return word.count("B") < 2


def early_fall(word: str) -> bool:
    return word[0] == "B"


def blindfolded(word: str) -> Fraction:
    """The second player's chance, when all that she can see is the first player's hole."""
    return HALF ** (len(word) - ("B" in word))


def second_crosses(sheets: int, *, holes_help: bool = True) -> Fraction:
    def step(state: tuple[int, int, int]) -> Iterator[tuple[Fraction, tuple[int, int, int]]]:
        passed, fallen, holes = state
        if passed < 2 and fallen < 2:
            hold = Fraction(1, sheets - holes * holes_help)
            yield hold, (passed + 1, fallen, 0)
            yield 1 - hold, (passed, fallen + 1, holes + 1)

    return Process((0, 0, 0), step).outcomes().p(lambda end: end[0] == 2)


def likeliest(chances: Dist) -> tuple[int, Fraction]:
    return max(chances.items(), key=lambda item: item[1])


def falls_on_six_panes() -> Dist:
    return glass_bridge(7, 6).outcomes().map(lambda end: end.fallen)


EXERCISES: dict[str, Exercise] = {
    "4.1": Value(
        key=lambda: lone_ends(WIDENING),
        holds="distribution",
        mistakes={
            "This treats the four ends as equally likely.": lambda: [Fraction(1, 4)] * 4,
            "This uses only the last branch of each path. She has to get there first.": lambda: [
                *(1 - hold for hold in WIDENING),
                WIDENING[-1],
            ],
            "This has one sheet breaking at each position, but only one holds.": lambda: lone_ends(
                [1 - hold for hold in WIDENING]
            ),
        },
        hints=(
            "The tree has the same shape as the lone player's. Only its fractions change.",
            "At the second position the branches are 1/3 and 2/3. Multiply from the start.",
        ),
    ),
    "4.2": Value(
        key=lambda: words(4).given(second_is_across).p(early_fall),
        holds="chance",
        mistakes={
            "This is the chance before you hear the news.": lambda: words(4).p(early_fall),
            "This is the chance that both things happen. Now take the news as given.": lambda: (
                words(4).p(lambda word: early_fall(word) and second_is_across(word))
            ),
            "This is the chance that player 2 crosses, given the fall: the other way round.": (
                lambda: words(4).given(early_fall).p(second_is_across)
            ),
            "This assumes that player 1 fell. Both players may have crossed.": lambda: (
                words(4).given(lambda word: word.count("B") == 1).p(early_fall)
            ),
        },
        hints=(
            "You need only the paths on which player 2 crosses. How many breaks can they have?",
            "Divide the chance of those that begin with B by the chance of all of them.",
        ),
    ),
    "4.3": Value(
        key=lambda: words(3).map(blindfolded).mean(),
        holds="chance",
        mistakes={
            "This lets player 2 know which sheets held for player 1.": lambda: words(3).p(
                second_is_across
            ),
            "This gives player 2 no help at all, but she can see a hole.": lambda: words(3)["HHH"],
            "This assumes that there is always a hole. Player 1 may cross.": lambda: blindfolded(
                "BHH"
            ),
            "This has player 2 crossing safely whenever player 1 does.": lambda: (
                words(3).map(lambda word: blindfolded(word) if "B" in word else 1).mean()
            ),
        },
        hints=(
            "Start from the four ends of player 1's tree. At each, what does player 2 know?",
            "A hole spares her one guess, wherever it is. With no hole she must make all three.",
        ),
    ),
    "4.4": Value(
        key=lambda: likeliest(falls_on_six_panes().map(lambda falls: falls + 1)),
        holds=("number", "chance"),
        mistakes={
            "That is the likeliest number of falls. Who is first across after that many?": (
                lambda: likeliest(falls_on_six_panes())
            ),
            "The last player is the likeliest to cross, but seldom crosses first.": lambda: (
                7,
                falls_on_six_panes().p(lambda falls: falls < 7),
            ),
            "That is the right place, with its chance of crossing. It must cross first.": lambda: (
                likeliest(falls_on_six_panes())[0] + 1,
                falls_on_six_panes().p(lambda falls: falls <= likeliest(falls_on_six_panes())[0]),
            ),
        },
        hints=(
            "Can all seven fall? If not, every path has six steps and they are equally likely.",
            'List the words with `product("HB", repeat=6)`. The number of Bs names the winner.',
        ),
    ),
    "4.5": Function(
        key=second_crosses,
        cases=[(2,), (3,), (4,), (5,), (10,)],
        holds="chance",
        mistakes={
            "This still assumes that a fall shows which sheet is safe.": lambda sheets: (
                1 - (1 - Fraction(1, sheets)) ** 2
            ),
            "This lets player 2 choose the sheet that has already broken.": lambda sheets: (
                second_crosses(sheets, holes_help=False)
            ),
        },
        hints=(
            "With three sheets, player 1 falls at once. What does player 2 then know?",
            "Each path with a fall needs one more branch: a guess among the sheets left.",
        ),
    ),
    "4.6": Proof(
        hints=(
            "Grow the tree from the start alone, giving one state its branches at a time.",
            "When a state of chance c gets its branches, what do the new states' chances sum to?",
        ),
    ),
}
