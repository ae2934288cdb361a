import random
from decimal import Context, Decimal
from fractions import Fraction

import pytest

from exactodds.display.text import chance_text, decimal_text, label, percent_text


@pytest.mark.parametrize("seed", range(20))
def test_a_long_fraction_is_rounded_as_decimal_rounds_it(seed):
    rng = random.Random(seed)
    top, bottom = (rng.getrandbits(rng.choice([9, 21_000, 25_000])) + 1 for _ in range(2))
    number = Fraction((-1) ** seed * top, bottom)
    expected = Context(prec=seed + 1).divide(number.numerator, number.denominator)
    assert Decimal(decimal_text(number, seed + 1)) == expected


def test_a_near_tie_in_a_fraction_of_a_hundred_thousand_digits():
    tiny = Fraction(1, 10**100_000)
    assert decimal_text(Fraction(1, 8) + tiny, 2) == "0.13"
    assert decimal_text(Fraction(3, 8) - tiny, 2) == "0.37"


@pytest.mark.parametrize("digits", [25, 48, 49, 50, 4301, 100_000])
def test_a_long_number_is_shortened_and_its_digits_counted(digits):
    assert label(10**digits - 1) == f"999999… ({digits:,} digits)"
    assert label(-(10 ** (digits - 1))) == f"-100000… ({digits:,} digits)"


@pytest.mark.parametrize("places", range(1, 7))
@pytest.mark.parametrize(("write", "whole"), [(chance_text, 1), (percent_text, 100)])
def test_only_the_impossible_is_written_as_0_and_only_the_certain_as_1(write, whole, places):
    assert (write(Fraction(0), places), write(Decimal(1), places)) == ("0", str(whole))
    for tiny in (
        Fraction(digit, 10**power) for digit in (4, 5, 6) for power in [*range(1, 12), 700]
    ):
        low, high = write(tiny, places), write(1 - tiny, places)
        assert float(low.lstrip("<")) > 0 and float(high.lstrip(">")) < whole
        assert not low.startswith("<") or whole * tiny < Fraction(low[1:])
        assert not high.startswith(">") or whole * (1 - tiny) > Fraction(high[1:])
