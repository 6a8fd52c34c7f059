"""Error against input, drawn without a display."""

from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure
from numpy.typing import NDArray

from ._compare import Tally
from ._summary import ulp_text

_WITHIN, _OVER = "#3b75af", "#d1432f"


def check_destination(path: Path) -> None:
    """Refuse before a long run what would fail after it."""
    if path.suffix[1:].lower() not in FigureCanvasBase.get_supported_filetypes():
        raise ValueError(f"--plot {path} needs an image suffix, such as .png, .svg or .pdf")
    if not path.parent.is_dir():
        raise ValueError(f"--plot {path}: the folder {path.parent} does not exist")


def _scale_inputs(axes: Axes, x: NDArray) -> None:
    """Use a logarithmic axis when a linear one would crowd most inputs at zero."""
    sizes = np.abs(x[x != 0])
    if sizes.size == 0 or np.median(sizes) > sizes.max() / 50:
        return
    if x.min() > 0:
        axes.set_xscale("log")
    else:
        smallest = 10 ** np.ceil(np.log10(np.quantile(sizes, 0.02)))
        decades = np.log10(sizes.max() / smallest)
        axes.set_xscale("symlog", linthresh=smallest, linscale=max(decades / 8, 1))
        axes.xaxis.get_major_locator().set_params(numticks=9)  # type: ignore[call-arg]


def draw(tally: Tally, path: Path) -> None:
    function = tally.dataset.function
    x, errors = np.concatenate(tally.plotted, axis=1)
    x, errors = x[np.isfinite(x)], errors[np.isfinite(x)]
    figure = Figure(figsize=(9, 5), dpi=120, layout="constrained")
    axes = figure.subplots()
    _scale_inputs(axes, x)
    top = max(tally.max_error, tally.limit, 0.5)
    if top > 8:
        axes.set_yscale("symlog", linthresh=1)
    axes.set_ylim(0, top * (3 if top > 8 else 1.1))
    is_mismatch = np.isinf(errors)
    for where, colour, label in (
        (errors <= tally.limit, _WITHIN, "within the limit"),
        ((errors > tally.limit) & ~is_mismatch, _OVER, "over the limit"),
    ):
        if where.any():
            size = 2.5 if np.count_nonzero(where) > 500 else 7
            axes.plot(x[where], errors[where], ".", ms=size, c=colour, label=label, rasterized=True)
    if is_mismatch.any():
        heights, along_top = np.full(is_mismatch.sum(), 0.98), axes.get_xaxis_transform()
        axes.plot(
            x[is_mismatch], heights, "kx", transform=along_top, label="special-value mismatch"
        )
    axes.axhline(tally.limit, color="0.2", ls="--", lw=1, label=f"limit, {tally.limit:g} ULP")
    axes.set_title(
        f"{function.name}, {tally.dataset.count:,} {tally.dataset.dtype} results: "
        f"worst {ulp_text(tally.max_error)} ULP, mean {ulp_text(tally.mean_error)}"
    )
    axes.set_xlabel(
        "true value" if function.is_gufunc else function.inputs[tally.plotted_input].name
    )
    axes.set_ylabel("error (ULP)")
    axes.grid(alpha=0.25)
    figure.legend(loc="outside lower center", ncols=4, frameon=False, markerscale=2)
    figure.savefig(path)
