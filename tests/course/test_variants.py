import pytest

from exactodds.course.student.variants import variant

CHOICES = {"small": range(13, 30), "large": range(31, 54)}


@pytest.mark.parametrize(
    ("student_id", "small", "large"),
    [
        ("001", 15, 36),
        ("002", 14, 40),
        ("003", 13, 34),
        ("ab1234", 26, 41),
        ("zoë", 28, 40),
    ],
)
def test_the_numbers_of_an_id_never_change(student_id, small, large):
    """Work that students have handed in depends on these. Do not update them."""
    assert variant(student_id, "wheels", CHOICES) == {"small": small, "large": large}


@pytest.mark.parametrize("typed", ["0zoë7", " 0ZOË7 ", "zoë7", "zoe\u03087"])
def test_an_id_may_be_typed_loosely(typed):
    choices = {"n": range(10**9)}
    assert variant(typed, "p", choices) == variant("0Zoë7", "p", choices)
    assert variant(typed, "p", choices) != variant("0Zoë8", "p", choices)


def test_a_set_can_ask_for_fresh_numbers_and_those_never_change_either():
    assert variant("001", "wheels", CHOICES, fresh="exam") == {"small": 19, "large": 34}
    ids = [str(n) for n in range(500)]
    alike = [variant(i, "wheels", CHOICES) == variant(i, "wheels", CHOICES, "exam") for i in ids]
    assert sum(alike) < 5


def test_consecutive_ids_reach_every_variant():
    dealt = {tuple(variant(str(n), "wheels", CHOICES).values()) for n in range(5000)}
    assert len(dealt) == 17 * 23
