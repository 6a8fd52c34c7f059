"""The speed targets, and a measured row with its ratio."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple


class Group(NamedTuple):
    """A kind of row, with the least ratio for each row and for their geometric mean."""

    title: str
    each: float | None
    mean: float | None
    against: str


_FASTEST = "the fastest peer"
_ACCURATE = "the fastest peer within 1 ULP"
_SAME_AS_STANDARD = "the same peers and targets as on the everyday range"

GROUPS = {
    "special": Group("Special functions", 4, 10, "the fastest peer at any accuracy"),
    "elementary": Group("Elementary and error functions", 1, 1.3, _ACCURATE),
    "composed": Group("Without a direct peer", 3, None, "the NumPy or SciPy expression"),
    "exact": Group("Remainders, rounding, bits, classes", 1, None, _ACCURATE),
    "huge": Group("Huge arguments", 3, None, _FASTEST),
    "16-bit": Group("Casts and 16-bit functions", 1, 4, _FASTEST),
    "rounding": Group(
        "Rounding modes of casts", 1, None, "twice nearest-even's time; four times for stochastic"
    ),
    "scalar": Group("Scalar C calls", 0.9, 2, "glibc"),
    "small": Group("Small calls", 0.9, None, "the NumPy or SciPy ufunc or expression"),
    "threads": Group("Two threads, compute-bound", 1.8, None, "one thread"),
    "no slower": Group("Two threads, any size", 1, None, "one thread, plus 5% for noise"),
    "avx2 special": Group("AVX2, special functions", None, 4, "the fastest peer, held to AVX2"),
    "avx2 elementary": Group("AVX2, elementary functions", None, 1, f"{_ACCURATE}, held to AVX2"),
    "avx2": Group("AVX2, other functions", None, None, "the same peers, held to AVX2"),
    "distribution": Group("Other distributions", None, None, _SAME_AS_STANDARD),
    "size": Group("Other sizes, alignment and C arrays", None, None, _SAME_AS_STANDARD),
    "layout": Group(
        "Strided and float64 input", 1, None, "twice the contiguous time plus a NumPy copy"
    ),
    "nan": Group("One NaN in a hundred", 1, None, "twice the time without NaN"),
    "crossed": Group("Every combination", None, None, "the peers and target of its kind"),
    "limit": Group("Limits", 1, None, "the stated limit"),
}


class Timing(NamedTuple):
    """Nanoseconds an element (or the row's own unit), and the worst error in ULP if known."""

    time: float
    error: float = math.nan


@dataclass
class Row:
    """Our timing beside the others. ``against`` names the one that the ratio is taken to."""

    group: str
    name: str
    conditions: str
    ours: Timing | None
    others: dict[str, Timing] = field(default_factory=dict)
    against: str | None = None
    target: float | None = None
    is_wrong: bool = False
    unit: str = "ns"

    @property
    def ratio(self) -> float | None:
        if self.ours is None or self.against is None:
            return None
        return self.others[self.against].time / self.ours.time

    @property
    def attainment(self) -> float:
        """The ratio as a fraction of its target; below 1 is short."""
        return self.ratio / self.target if self.ratio and self.target else math.inf
