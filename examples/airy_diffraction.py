"""The Airy pattern: the image of a point of light through a circular aperture.

Its intensity is (2 J1(x) / x)^2. This computes J1 over an image with ascmath and with SciPy, and
measures both against MPFR.
"""

import timeit
from collections.abc import Callable

import numpy as np
from scipy import special

import ascmath
from ascmath.testing import reference, ulp_error

PIXELS = 2000  # An even number, so that no pixel lies on x = 0.
HALF_WIDTH = 15
SHADES = np.array(list(" .:-=+*#%@"))


def draw(intensity: np.ndarray) -> None:
    """Shows 3.5 decades of brightness, in characters twice as tall as they are wide."""
    cells = intensity.reshape(25, PIXELS // 25, 50, PIXELS // 50).mean(axis=(1, 3))
    levels = np.clip(1 + np.log10(cells) / 3.5, 0, 0.99) * len(SHADES)
    print("\n".join("".join(line) for line in SHADES[levels.astype(int)]))


def report(name: str, j1: Callable[..., np.ndarray], x: np.ndarray) -> float:
    out = np.empty_like(x)
    seconds = min(timeit.repeat(lambda: j1(x, out=out), number=1, repeat=3))
    sample = np.random.default_rng(0).integers(x.size, size=10_000)
    error = ulp_error(out.flat[sample], reference("j1f", x.flat[sample])).max()
    print(f"{name:<18} {1e3 * seconds:7.2f} ms   worst error {error:.3f} ULP")
    return seconds


def main() -> None:
    axis = np.linspace(-HALF_WIDTH, HALF_WIDTH, PIXELS, dtype=np.float32)
    x = ascmath.hypotf(axis[:, None], axis)
    intensity = (2 * ascmath.j1f(x) / x) ** 2
    draw(intensity)

    dark_ring = x.flat[np.where(x < 5, intensity, np.inf).argmin()]
    print(
        f"\nThe first dark ring is at x = {dark_ring:.4f}, or {dark_ring / np.pi:.2f} wavelengths"
    )
    print("over the aperture's diameter.\n")

    ascmath.set_num_threads(1)  # As SciPy has.
    print(f"J1 of {x.size:,} float32 values on one thread ({ascmath.isa()}); errors on a sample:")
    ours = report("ascmath.j1f", ascmath.j1f, x)
    theirs = report("scipy.special.j1", special.j1, x)
    print(f"ascmath is {theirs / ours:.1f} times as fast.")


if __name__ == "__main__":
    main()
