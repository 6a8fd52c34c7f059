"""The error function, as its difference from min(x, KNEE)."""

from mpmath import mp

from tools.fit import Output, minimax, round_to


def recipe(out: Output) -> None:
    # Piece k is centred on k widths. erf rounds to 1 from 3.9193, which the last must reach.
    width = mp.mpf(65) / 256
    knee, limit = 3.5 * width, 3.93
    out.constant("WIDTH", width)
    out.constant("PIECES_PER_UNIT", 1 / width)
    out.constant("KNEE", knee)
    out.constant("LIMIT", limit)
    fits = [
        minimax(
            lambda t, centre=k * width: mp.erf(centre + t) - min(centre + t, knee),
            -width / 2 if k else 0,
            min(width / 2, round_to(limit) - k * width),
            range(6),
            fixed=None if k else {0: 0},
            weight=lambda t, centre=k * width: 1 / mp.erf(centre + t),
        )
        for k in range(16)
    ]
    out.piecewise("EXCESS", fits)
