"""The data behind the picture of a board."""

from itertools import pairwise
from math import dist

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.path import Path

from exactodds.drawing import board
from exactodds.drawing.boards import centres
from exactodds.models import CLASSIC, Board


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


def square_under(point, squares):
    at = centres(squares)
    return min(at, key=lambda square: dist(at[square], point))


@pytest.mark.parametrize("squares", [1, 6, 9, 10, 30, 100, 144])
def test_each_square_has_its_own_place_beside_the_last(squares):
    at = centres(squares)
    assert len(set(at.values())) == squares + 1
    assert {dist(a, b) for a, b in pairwise(at.values())} == {1}


@pytest.mark.parametrize("game", [CLASSIC, Board({1: 3, 4: 2}, 6, 2)], ids=["classic", "small"])
def test_numbers_ladders_and_chutes_are_on_their_squares(game):
    ax, last = board(game), game.squares
    numbers = [square_under(spot, last) for spot in ax.collections[-1].get_offsets()]
    assert numbers == list(range(last + 1))
    rails = [ladder.get_segments()[0] for ladder in ax.collections[1:-2]]
    ladders = {square_under(rail[0], last): square_under(rail[-1], last) for rail in rails}
    outlines = [chute.get_xy()[:-1] for chute in ax.patches[::2]]
    chutes = {square_under(o[0], last): square_under(o[len(o) // 2], last) for o in outlines}
    assert ladders == {a: b for a, b in game.jumps.items() if b > a}
    assert chutes == {a: b for a, b in game.jumps.items() if b < a}


def test_no_ladder_or_chute_touches_a_number():
    ax = board(CLASSIC)
    ax.figure.draw_without_rendering()
    ladders = [Path(line) for ladder in ax.collections[1:-2] for line in ladder.get_segments()]
    jumps = [ax.transData.transform_path(line) for line in ladders]
    jumps += [part.get_transform().transform_path(part.get_path()) for part in ax.patches]
    numbers, dots_per_point = ax.collections[-1], ax.figure.dpi / 72
    spots = ax.transData.transform(np.array(numbers.get_offsets()))
    touched = []
    for square, (outline, spot) in enumerate(zip(numbers.get_paths(), spots)):
        box = outline.get_extents().expanded(dots_per_point, dots_per_point).translated(*spot)
        if any(jump.intersects_bbox(box, filled=False) for jump in jumps):
            touched.append(square)
    assert touched == []


def test_likelier_squares_are_darker_and_impossible_ones_white():
    heat = CLASSIC.process().after(3)
    light = [sum(fill[:3]) for fill in board(CLASSIC, heat).collections[0].get_facecolor()]
    assert {square for square in range(101) if light[square] < 3} == set(heat)
    by_chance = [light[square] for square in sorted(heat, key=heat.get)]
    assert by_chance == sorted(by_chance, reverse=True)


def test_what_cannot_be_drawn_is_refused():
    with pytest.raises(ValueError, match="144 is the most"):
        board(Board({}, squares=1000))
    with pytest.raises(ValueError, match="101, which is not a square"):
        board(CLASSIC, {101: 1})
