import copy
import decimal
import math
import operator
import pickle
import random
from fractions import Fraction

import pytest

import vgdcore as vgd
from vgdcore import Composite
from vgdcore.keys import Keys

JUDGE = decimal.Context(prec=1500)
ROOT = JUDGE.sqrt(decimal.Decimal(2))
ORDERINGS = (operator.lt, operator.le, operator.eq, operator.ne, operator.ge, operator.gt)


def value(number):
    return JUDGE.fma(number.b, ROOT, number.a)


def random_numbers(seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        size = 10 ** rng.choice([0, 1, 3, 20, 200])
        yield Composite(rng.randint(-size, size), rng.randint(-size, size))


def pell_pairs(count):
    p, q = 1, 1
    for _ in range(count):
        yield p, q
        p, q = p + 2 * q, p + q


def test_arithmetic_and_order_agree_with_long_decimals():
    tiny = decimal.Decimal("1e-900")
    for x, y in zip(random_numbers(1, 600), random_numbers(2, 600), strict=True):
        u, v = value(x), value(y)
        for ours, theirs in [
            (x + y, JUDGE.add(u, v)),
            (x - y, JUDGE.subtract(u, v)),
            (x * y, JUDGE.multiply(u, v)),
            (-x, JUDGE.minus(u)),
            (abs(x), JUDGE.abs(u)),
        ]:
            assert JUDGE.abs(JUDGE.subtract(value(ours), theirs)) < tiny
        assert [order(x, y) for order in ORDERINGS] == [order(u, v) for order in ORDERINGS]
        assert (x.compare(y), x.sign()) == (u.compare(v), u.compare(0))
        assert (math.floor(x), math.ceil(x)) == (math.floor(u), math.ceil(u))


def test_near_equal_pell_pairs_with_hundreds_of_digits():
    for index, (p, q) in enumerate(pell_pairs(1000)):
        # p² - 2q² alternates between -1 and 1.
        assert Composite(p, 0).compare(Composite(0, q)) == (1 if index % 2 else -1)
        assert Composite(-p, q).sign() == value(Composite(-p, q)).compare(0)
    assert len(str(p)) > 380


def test_decimals_are_correctly_rounded():
    rng = random.Random(3)
    for x in [*random_numbers(4, 300), *(Composite(p, -q) for p, q in pell_pairs(60))]:
        digits = rng.choice([0, 1, 6, 40])
        rounded = value(x).quantize(decimal.Decimal(1).scaleb(-digits), context=JUDGE)
        assert x.decimal(digits) == format(rounded or abs(rounded), "f")
        assert math.isclose(float(x), float(value(x)), rel_tol=1e-15)


@pytest.mark.parametrize(
    ("a", "b", "text"),
    [
        (42, 49, "42 + 49√2"),
        (3, -1, "3 - √2"),
        (7, 0, "7"),
        (0, 0, "0"),
        (0, 1, "√2"),
        (0, -1, "-√2"),
        (-2, -5, "-2 - 5√2"),
        (Fraction(9, 2), Fraction(-1, 40), "4.5 - 0.025√2"),
        (Fraction(-1, 3), Fraction(2, 7), "-1/3 + (2/7)√2"),
    ],
)
def test_it_prints_as_people_write_it(a, b, text):
    assert str(Composite(a, b)) == text
    assert Composite.parse(text) == Composite(a, b)


@pytest.mark.parametrize(
    "text", ["3-2sqrt2", "3 − 2√2", " -2*sqrt(2) + 3 ", "+3 - 2 SQRT 2", "1 + 2 - √2 - √(2)"]
)
def test_it_reads_what_people_type(text):
    assert Composite.parse(text) == Composite(3, -2)


@pytest.mark.parametrize(
    "text",
    ["", " ", "1.", "1/0", "√3", "sqrt22", "√2 3", "1 2", "3 +", "--1", "2*", "{x}", "sqrt(2"],
)
def test_it_refuses_other_text(text):
    with pytest.raises(vgd.NumberError, match="Can't read"):
        Composite.parse(text)


def test_parts_longer_than_python_prints():
    huge = Composite(10**9000 + 7, -(10**5000))
    assert str(huge) == "1" + "0" * 8999 + "7 - 1" + "0" * 5000 + "√2"
    assert Composite.parse(str(huge)) == huge
    assert vgd.SQRT2.decimal(5000).startswith(str(ROOT)[:1400])


def test_it_adds_with_ints_and_fractions_and_never_with_floats():
    assert (Composite(2, 1), Composite(2, -1)) == (2 + vgd.SQRT2, 2 - vgd.SQRT2)
    assert vgd.SQRT2 * vgd.SQRT2 == 2 == 2 * vgd.ONE + vgd.ZERO
    assert 1 < vgd.SQRT2 < 2
    assert {Composite(7): "seven"}[7] == "seven"
    assert repr(vgd.ONE * Fraction(3, 2) + Fraction(1, 2)) == "Composite(2, 0)"
    for foreign, operation in ((1.5, operator.add), (1.5, operator.mul), ("1", operator.lt)):
        with pytest.raises(TypeError):
            operation(vgd.ONE, foreign)
    with pytest.raises(vgd.NumberError):
        Composite(1.0, 2)


def test_it_compares_with_a_float_as_a_fraction_does():
    relations = operator.lt, operator.le, operator.eq, operator.ne, operator.ge, operator.gt
    others = 12.5, 0.1, 2.0**80, math.inf, -math.inf, math.nan, decimal.Decimal("0.1")
    for exact in (Fraction(25, 2), Fraction(1, 10), Fraction(0.1), 2**80, 2**80 + 1):
        assert hash(Composite(exact)) == hash(exact)
        for relation in relations:
            for other in others:
                assert relation(Composite(exact), other) is relation(exact, other)
                assert relation(other, Composite(exact)) is relation(other, exact)
    assert math.nextafter(math.sqrt(2), 0) < vgd.SQRT2 < math.sqrt(2) == float(vgd.SQRT2)


def test_fractional_parts_round_rightly():
    rng = random.Random(5)
    for whole in random_numbers(5, 100):
        x = whole * Fraction(1, over := rng.choice([2, 3, 1000, 10**30 + 1]))
        true = JUDGE.divide(value(whole), over)
        assert math.floor(x) == math.floor(true)
        assert decimal.Decimal(f"{x:.4f}") == true.quantize(decimal.Decimal("1e-4"), context=JUDGE)
        assert math.isclose(float(x), float(true), rel_tol=1e-15)
        assert Composite.parse(str(x)) == pickle.loads(pickle.dumps(x)) == x
        assert vgd.explain_comparison(x, vgd.ONE).verdict == x.compare(1)


def test_it_is_immutable_and_can_be_copied():
    number = Composite(5, 4)
    with pytest.raises(AttributeError):
        number.a = 6
    assert pickle.loads(pickle.dumps(number)) == copy.deepcopy(number) == number
    assert number.latex() == r"5 + 4\sqrt{2}"
    assert (number * Fraction(1, 3)).latex() == r"\frac{5}{3} + \frac{4}{3}\sqrt{2}"


@pytest.mark.parametrize("limit", [1, 11, 12, 28, 29, 70])
def test_keys_order_and_decode_every_length_within_their_limit(limit):
    keys = Keys(limit)
    lengths = [Composite(a, b) for a in range(2 * limit) for b in range(limit + 1)]
    assert sorted(lengths, key=keys.encode) == sorted(lengths)
    assert [keys.decode(keys.encode(length)) for length in lengths] == lengths


def test_format_and_round_are_exact():
    large = Composite(10**20, 1)
    assert (f"{large:,.3f}", round(large)) == ("100,000,000,000,000,000,001.414", 10**20 + 1)
    x = Composite(5, -4)
    assert (f"{x:.3f}", f"{x:>8.1f}", f"{x}", f"{x:>9}") == (
        "-0.657",
        "    -0.7",
        "5 - 4√2",
        "  5 - 4√2",
    )
    assert str(round(x, 2)) == "-0.66"
    assert x._repr_latex_() == r"$5 - 4\sqrt{2}$"
