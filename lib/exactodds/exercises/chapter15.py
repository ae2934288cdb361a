"""Keys, typical mistakes and hints for chapter 15, the forest fire."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial

from exactodds import Dist, Process, joint
from exactodds.exercises.kinds import Exercise, Proof, State, Step, Value
from exactodds.models import forest_fire

DAMP = Dist.uniform(range(4))


def small_wood() -> Process:
    return forest_fire(5, spread=DAMP, crews={3: 0})


def burns_without_a_pause() -> Fraction:
    paths = forest_fire(5, crews={3: 0}).paths()
    moves = 1 - DAMP[0]
    return sum((p * moves ** (len(path) - 1) for p, path in paths if path[-1] == 5), Fraction(0))


def burn(alight: int, trees: int, keep: Callable[[list[int]], Iterable[int]]) -> Dist | None:
    """A tick in which `keep` turns the three raw counts into equally likely next states."""
    return Dist.uniform(keep([alight + 1, alight + 2, alight + 3])) if alight < trees else None


def post(choose: Callable[..., int]) -> tuple[int, Fraction]:
    stops = {count: forest_fire(40, crews={count: 0}).reach({0}) for count in range(2, 40)}
    count = choose(stops, key=stops.get)
    return count, stops[count]


def gusty(state: tuple[int, bool], change: str = "1/4", weather_first: bool = False) -> Dist | None:
    alight, windy = state
    if alight == 10:
        return None

    def catch(next_windy: bool) -> Dist:
        blowing = next_windy if weather_first else windy
        catches = Dist.uniform([2, 3] if blowing else [1])
        return catches.map(lambda more: (min(alight + more, 10), next_windy))

    return Dist({not windy: change, windy: 1 - Fraction(change)}).then(catch)


def stretches(row: str) -> tuple[int, int]:
    return len(row) - len(row.lstrip(".")), len(row) - len(row.rstrip("."))


def time_to_go(row: str) -> tuple[Fraction, ...]:
    """The start of the distribution, which is enough to tell short rows apart."""

    def tick(unlit: tuple[int, int]) -> Dist | None:
        return joint(*(Dist.uniform([n, max(n - 1, 0)]) for n in unlit)) if any(unlit) else None

    return tuple(Process(stretches(row), tick).durations(8))


ROWS = [
    ("." * left + "#" * (size - left - right) + "." * right,)
    for size in range(1, 6)
    for left in range(size)
    for right in range(size - left)
]

EXERCISES: dict[str, Exercise] = {
    "15.1": Value(
        key=lambda: small_wood().reach({5}),
        holds="chance",
        mistakes={
            "This is the chance that the ranger puts the fire out.": lambda: small_wood().reach(
                {0}
            ),
            "This gives the ranger only the first tick.": lambda: 1 - small_wood().after(1)[0],
            "This drops the fires that pause for a tick, but they burn on.": burns_without_a_pause,
        },
        hints=(
            "Write a first-step equation for the chance from each of the counts 4, 2 and 1.",
            "A tick with 0 puts the same unknown on both sides. Can such ticks affect the end?",
        ),
    ),
    "15.2": Step(
        key=lambda alight, trees: burn(alight, trees, lambda raw: [min(n, trees) for n in raw]),
        cases=[(1, 2), (2, 2), (1, 3), (1, 4), (2, 4), (7, 40), (38, 40)],
        mistakes={
            "Two steps that both finish the forest are still counted as one.": lambda n, trees: (
                burn(n, trees, lambda raw: {min(count, trees) for count in raw})
            ),
            "This lets more trees catch than the forest has.": partial(burn, keep=list),
        },
        hints=(
            "Compare its mean for four trees with the one that we found by hand.",
            "Write out what is inside the braces when two trees are left.",
        ),
    ),
    "15.3": Value(
        key=lambda: post(max),
        holds=("number", "chance"),
        mistakes={
            "This is the post at which the fire most often gets through.": lambda: post(min),
            "This starts the count at 0, but one tree is alight already.": lambda: (
                post(max)[0] - 1,
                post(max)[1],
            ),
            "That is the post, but with the chance that the forest burns.": lambda: (
                post(max)[0],
                1 - post(max)[1],
            ),
        },
        hints=(
            "In how many ways can the fire land on 2? On 3? On 4? On 5?",
            "Try every post: `forest_fire(40, crews={post: 0}).reach({0})`.",
        ),
    ),
    "15.4": Step(
        key=gusty,
        cases=[((alight, windy),) for alight in (1, 7, 8, 9, 10) for windy in (False, True)],
        mistakes={
            "This changes the weather before the trees catch.": partial(gusty, weather_first=True),
            "The chances of changing and of staying are swapped.": partial(gusty, change="3/4"),
            "The weather never changes.": partial(gusty, change="0"),
        },
        hints=(
            "A windy state has up to four branches, and a calm one has two.",
            "Loop over the numbers that may catch. For each, yield one branch in which the "
            "weather stays and one in which it changes.",
        ),
    ),
    "15.5": State(
        key=time_to_go,
        cases=ROWS,
        mistakes={
            "The number alight does not say how far the fire has to go.": lambda row: row.count(
                "#"
            ),
            "The number unlit does not say how it is shared between the two sides.": lambda row: (
                row.count(".")
            ),
            "The shorter side matters too: its front may be the slower.": lambda row: max(
                stretches(row)
            ),
            "That is enough, but a row and its mirror image burn alike.": stretches,
        },
        hints=(
            "Compare `.#.` with `#..`, and then with `.###.`. Which of them burn alike?",
            "Think of the two ends of the fire separately. Does it matter which is which?",
        ),
    ),
    "15.6": Proof(
        hints=(
            "Burn the old forest and the new one side by side, using the same rolls for both.",
            "Show that if the new fire is level or ahead before a tick, it is so afterwards.",
        ),
    ),
}
