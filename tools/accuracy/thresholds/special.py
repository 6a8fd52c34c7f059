"""Where the error, gamma and exponential integral kernels change method or clamp."""

_SMALL_AREAS = [2.0**-9, 2.0**-8]

THRESHOLDS = {
    "erff": [0.126953125, 0.888671875, 3.93],
    "erfcf": [0.125, 10.125],
    "erfcxf": [0.25, 6.6, 9.5, 254.0, 2.0**64],
    "erfinvf": [0.125, 0.5, 1 - 2.0**-8],
    "erfcinvf": [*_SMALL_AREAS, 0.875, 1.0, 1.125, 2 - 2.0**-8],
    "normcdff": [0.125, 14.25],
    "normcdfinvf": [*_SMALL_AREAS, 0.4375, 0.5, 0.5625, 1 - 2.0**-9],
    "geluf": [2.0**-125, 0.125, 14.5],
    "tgammaf": [2.0**-64, 0.5, 42.0, 2.0**23],
    "lgammaf": [2.0**-64, 0.46875, 0.9375, 1.125, 1.875, 2.25, 2.5, 10.0, 42.0, 120.0, 2.0**23],
    "expif": [0.5, 0.75, 94.0, 100.0],
    "exp1f": [0.5, 100.0],
}
