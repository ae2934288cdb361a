"""Keys, typical mistakes and hints for chapter 8, the cards in Risk."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from itertools import product
from typing import Any

from exactodds import Dist, Process
from exactodds.exercises.kinds import Exercise, Function, Proof, State, Step, Value
from exactodds.models import risk_cards

Counts = tuple[int, ...]

SHORT_DECK = 14, 14, 10


def counts(cards: str) -> Counts:
    return tuple(cards.count(kind) for kind in "ICA")


def shape(hand: Counts) -> Counts:
    return tuple(sorted(hand, reverse=True))


def has_set(hand: Counts) -> bool:
    return max(hand) >= 3 or min(hand) >= 1


def next_card(deck: Counts, gone: Counts) -> Dist:
    return Dist.from_weights({kind: deck[kind] - gone[kind] for kind in range(3)})


def with_card(hand: Counts, kind: int) -> Counts:
    return tuple(count + (k == kind) for k, count in enumerate(hand))


def drawing(
    deck: Counts,
    start: Counts = (0, 0, 0),
    tidy: Callable[[Counts], Counts] = tuple,
    replace: bool = False,
) -> Process:
    def step(hand: Counts) -> Dist | None:
        if has_set(hand):
            return None
        card = next_card(deck, (0, 0, 0) if replace else hand)
        return card.map(lambda kind: tidy(with_card(hand, kind)))

    return Process(start, step)


def artillery_after(seen: str, hidden: int = 0) -> Fraction:
    """The chance of artillery next, if `hidden` more cards are known to be of other kinds."""
    return next_card((14 - hidden, 14, 14), counts(seen))[2]


def artillery_behind_two_hidden() -> Fraction:
    gone = Dist({counts("ICAAA"): 1})
    for _ in range(2):
        gone = gone.then(lambda g: next_card((14, 14, 14), g).map(partial(with_card, g)))
    return gone.then(partial(next_card, (14, 14, 14)))[2]


def take_sock(state: Any, in_a_pair: int = 2, broken: int = 1) -> Iterator[tuple[Fraction, Any]]:
    if state != "match":
        pairs, odd = state
        weights = {"match": odd, (pairs - broken, odd + 1): in_a_pair * pairs}
        yield from ((p, after) for after, p in Dist.from_weights(weights).items())


def outlook(cards: str) -> tuple[int, tuple[Fraction, ...]]:
    return len(cards), tuple(drawing(SHORT_DECK, counts(cards)).durations(5))


SETLESS_HANDS = [
    (cards,)
    for size in range(5)
    for cards in map("".join, product("ICA", repeat=size))
    if not has_set(counts(cards))
]

EXERCISES: dict[str, Exercise] = {
    "8.1": Value(
        key=artillery_behind_two_hidden,
        holds="chance",
        mistakes={
            "This assumes that neither of the hidden cards is artillery.": lambda: artillery_after(
                "ICAAA", hidden=2
            ),
            "This ignores the cards that lie face up.": lambda: artillery_after("IC"),
            "This leaves your own two cards in the deck.": lambda: artillery_after("AAA"),
            "This draws from a full deck.": lambda: artillery_after(""),
        },
        hints=(
            "Which kind do you need? How many cards of that kind have you not seen?",
            "Is any card that you have not seen likelier than another to be on top of the deck?",
        ),
    ),
    "8.2": Value(
        key=lambda: risk_cards(wilds=2).outcomes().p(lambda end: end.wilds > 0),
        holds="chance",
        mistakes={
            "This looks at the first three cards only.": lambda: (
                risk_cards(wilds=2).after(3).p(lambda hand: hand.wilds > 0)
            ),
            "This leaves out the hands with both wild cards.": lambda: (
                risk_cards(wilds=2).outcomes().p(lambda end: end.wilds == 1)
            ),
            "This is the mean number of wild cards, which counts some hands twice.": lambda: (
                risk_cards(wilds=2).outcomes().map(lambda end: end.wilds).mean()
            ),
        },
        hints=(
            "You see three, four or five cards, and any of them might be wild.",
            "The end states of `wild_game` record how many wild cards the hand holds.",
        ),
    ),
    "8.3": Step(
        key=take_sock,
        cases=[((1, 0),), ((0, 1),), ("match",), ((1, 1),), ((2, 1),), ((3, 2),), ((4, 6),)],
        mistakes={
            "This counts a complete pair as one sock.": partial(take_sock, in_a_pair=1),
            "A pair that has lost a sock is still counted as complete.": partial(
                take_sock, broken=0
            ),
        },
        hints=(
            "How many socks are in the drawer? Remember the partners of those in your hand.",
            "There are two branches: you take one of those partners, or you break up a pair.",
        ),
    ),
    "8.4": Function(
        key=lambda deck: drawing(deck).expected_steps(),
        cases=[((2, 2, 2),), ((3, 2, 2),), ((2, 2, 3),), ((4, 3, 2),), (SHORT_DECK,)],
        mistakes={
            "This still sorts the hand, so its counts no longer line up with the deck's.": (
                lambda deck: drawing(deck, tidy=shape).expected_steps()
            ),
            "Sorting the deck too does not help: you may hold most of its rarest kind.": (
                lambda deck: drawing(shape(deck), tidy=shape).expected_steps()
            ),
            "This puts each card back before the next is drawn.": lambda deck: drawing(
                deck, replace=True
            ).expected_steps(),
        },
        hints=(
            "Should it matter which of the three kinds is the one with cards missing?",
            "Draw one artillery and follow the code. Which kind does it now think you hold?",
        ),
    ),
    "8.5": Proof(
        hints=(
            "Take whole orders of the deck as the outcomes, and avoid going card by card.",
            "Find a change to an order that turns one event into the other, and can be undone.",
        ),
    ),
    "8.6": State(
        key=outlook,
        cases=SETLESS_HANDS,
        mistakes={
            "The shape forgets too much: artillery is rarer than the other kinds.": lambda cards: (
                shape(counts(cards))
            ),
            "The three counts are enough, but two of the kinds are still alike.": counts,
            "That uses all the symmetry, but some larger hands have the same future anyway.": (
                lambda cards: (shape(counts(cards)[:2]), cards.count("A"))
            ),
        },
        hints=(
            "Which two kinds can still be swapped? Then look hard at hands of three and of four.",
            "A hand of three is a pair and a lone card. Which next cards fail to make a set?",
        ),
    ),
}
