"""The fitting tool finds best approximations, and reproduces what is committed."""

import numpy as np
import pytest
from mpmath import mp

from tools.fit import Output, minimax, piecewise, rational, round_to, split
from tools.fit.__main__ import FITTED, recipe_names, run_recipe


def test_a_recipe_regenerates_its_committed_file():
    assert run_recipe("roots").text() == (FITTED / "roots.pxd").read_text()


def test_every_fitted_file_has_a_recipe():
    assert {path.stem for path in FITTED.glob("[!_]*.pxd")} == set(recipe_names())


def test_the_best_fit_to_a_power_leaves_a_chebyshev_polynomial():
    fit = minimax(lambda x: x**5, -1, 1, range(5), weight="absolute", dtype="double")
    assert fit.coefficients == pytest.approx([0, -5 / 16, 0, 20 / 16, 0], abs=2e-3)
    assert fit.error == pytest.approx(1 / 16, rel=0.01)


def test_the_stated_error_holds_between_the_samples():
    fit = minimax(mp.sin, 0, mp.pi / 4, [3, 5, 7], fixed={1: 1})
    assert all(float(np.float32(c)) == c for c in fit.coefficients)
    x = np.linspace(1e-3, np.pi / 4, 5000)
    value = x + x**3 * np.polynomial.polynomial.polyval(x * x, fit.coefficients)
    assert np.abs(value / np.sin(x) - 1).max() == pytest.approx(fit.error, rel=0.02)


def test_a_rational_fit_recovers_a_rational_function():
    fit = rational(lambda x: (1 + 2 * x) / (1 + x * x / 4), 0, 3, [0, 1], [0, 2])
    assert fit.numerator.coefficients == (1, 2)
    assert fit.denominator.coefficients == (1, 0.25)


def test_pieces_are_padded_rotated_and_laid_out_by_power():
    out = Output("example")
    out.piecewise("LINE", piecewise(lambda x: 2 * x, [1, 3, 5, 11], [0, 1]), first=2)
    assert "0x1p+4f, 0x0p+0f, 0x1p+2f, 0x1p+3f, 0x1p+1f, 0x0p+0f, 0x1p+1f, 0x1p+1f" in out.text()


def test_rounding_and_splitting():
    assert round_to(mp.ldexp(2.6, -149)) == 3 * 2.0**-149
    assert split(1 + 2.0**-12 + 2.0**-40, [8, 24, 24]) == [1, 2.0**-12, 2.0**-40]
