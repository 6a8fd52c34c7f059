# Written by `python -m builder.listings`; edit its template.
import numpy as np

__all__ = [
    "acosf",
    "acoshf",
    "asinf",
    "asinhf",
    "atan2f",
    "atanf",
    "atanhf",
    "cbrtf",
    "ceilf",
    "copysignf",
    "cosf",
    "coshf",
    "cospif",
    "cyl_bessel_i0f",
    "cyl_bessel_i1f",
    "erfcf",
    "erfcinvf",
    "erfcxf",
    "erff",
    "erfinvf",
    "exp1f",
    "exp2f",
    "exp10f",
    "expf",
    "expif",
    "expm1f",
    "fabsf",
    "fdimf",
    "fdividef",
    "floorf",
    "fmaf",
    "fmaxf",
    "fminf",
    "fmodf",
    "frexpf",
    "geluf",
    "hypotf",
    "ilogbf",
    "isfinite",
    "isinf",
    "isnan",
    "j0f",
    "j1f",
    "jnf",
    "ldexpf",
    "lgammaf",
    "llrintf",
    "llroundf",
    "log1pf",
    "log2f",
    "log10f",
    "logbf",
    "logf",
    "lrintf",
    "lroundf",
    "modff",
    "nearbyintf",
    "nextafterf",
    "norm3df",
    "norm4df",
    "normcdff",
    "normcdfinvf",
    "normf",
    "powf",
    "rcbrtf",
    "remainderf",
    "remquof",
    "rhypotf",
    "rintf",
    "rnorm3df",
    "rnorm4df",
    "rnormf",
    "roundf",
    "rsqrtf",
    "saturatef",
    "scalblnf",
    "scalbnf",
    "sigmoidf",
    "signbit",
    "siluf",
    "sincosf",
    "sincospif",
    "sinf",
    "sinhf",
    "sinpif",
    "sqrtf",
    "tanf",
    "tanhf",
    "tanpif",
    "tgammaf",
    "truncf",
    "y0f",
    "y1f",
    "ynf",
]
sinf: np.ufunc
cosf: np.ufunc
tanf: np.ufunc
sincosf: np.ufunc
sinpif: np.ufunc
cospif: np.ufunc
tanpif: np.ufunc
sincospif: np.ufunc
asinf: np.ufunc
acosf: np.ufunc
atanf: np.ufunc
atan2f: np.ufunc
sinhf: np.ufunc
coshf: np.ufunc
tanhf: np.ufunc
asinhf: np.ufunc
acoshf: np.ufunc
atanhf: np.ufunc
expf: np.ufunc
exp2f: np.ufunc
exp10f: np.ufunc
expm1f: np.ufunc
logf: np.ufunc
log2f: np.ufunc
log10f: np.ufunc
log1pf: np.ufunc
powf: np.ufunc
sqrtf: np.ufunc
rsqrtf: np.ufunc
cbrtf: np.ufunc
rcbrtf: np.ufunc
hypotf: np.ufunc
rhypotf: np.ufunc
norm3df: np.ufunc
rnorm3df: np.ufunc
norm4df: np.ufunc
rnorm4df: np.ufunc
normf: np.ufunc
rnormf: np.ufunc
erff: np.ufunc
erfcf: np.ufunc
erfcxf: np.ufunc
erfinvf: np.ufunc
erfcinvf: np.ufunc
normcdff: np.ufunc
normcdfinvf: np.ufunc
tgammaf: np.ufunc
lgammaf: np.ufunc
j0f: np.ufunc
j1f: np.ufunc
y0f: np.ufunc
y1f: np.ufunc
jnf: np.ufunc
ynf: np.ufunc
cyl_bessel_i0f: np.ufunc
cyl_bessel_i1f: np.ufunc
expif: np.ufunc
exp1f: np.ufunc
sigmoidf: np.ufunc
siluf: np.ufunc
geluf: np.ufunc
fmodf: np.ufunc
remainderf: np.ufunc
remquof: np.ufunc
modff: np.ufunc
floorf: np.ufunc
ceilf: np.ufunc
truncf: np.ufunc
roundf: np.ufunc
rintf: np.ufunc
nearbyintf: np.ufunc
lrintf: np.ufunc
llrintf: np.ufunc
lroundf: np.ufunc
llroundf: np.ufunc
fabsf: np.ufunc
copysignf: np.ufunc
nextafterf: np.ufunc
fmaxf: np.ufunc
fminf: np.ufunc
fdimf: np.ufunc
fmaf: np.ufunc
fdividef: np.ufunc
saturatef: np.ufunc
frexpf: np.ufunc
ldexpf: np.ufunc
scalbnf: np.ufunc
scalblnf: np.ufunc
logbf: np.ufunc
ilogbf: np.ufunc
isfinite: np.ufunc
isnan: np.ufunc
isinf: np.ufunc
signbit: np.ufunc
