"""How each peer spells each function.

Statements read the catalog's input names and write into the buffers ``r`` and ``s``. A bare
name is called on the inputs, with the buffers as its ``out``.
"""

# fmt: off
NUMPY = {
    "sinf": "np.sin", "cosf": "np.cos", "tanf": "np.tan",
    "sincosf": "np.sin(x, r); np.cos(x, s)",
    "sinpif": "np.sin(np.pi * x, r)", "cospif": "np.cos(np.pi * x, r)",
    "tanpif": "np.tan(np.pi * x, r)",
    "sincospif": "t = np.pi * x; np.sin(t, r); np.cos(t, s)",
    "asinf": "np.arcsin", "acosf": "np.arccos", "atanf": "np.arctan", "atan2f": "np.arctan2",
    "sinhf": "np.sinh", "coshf": "np.cosh", "tanhf": "np.tanh",
    "asinhf": "np.arcsinh", "acoshf": "np.arccosh", "atanhf": "np.arctanh",
    "expf": "np.exp", "exp2f": "np.exp2", "expm1f": "np.expm1",
    "logf": "np.log", "log2f": "np.log2", "log10f": "np.log10", "log1pf": "np.log1p",
    "powf": "np.power", "sqrtf": "np.sqrt", "cbrtf": "np.cbrt", "hypotf": "np.hypot",
    "rsqrtf": "np.divide(1, np.sqrt(x, r), r)", "rcbrtf": "np.divide(1, np.cbrt(x, r), r)",
    "rhypotf": "np.divide(1, np.sqrt(x*x + y*y, r), r)",
    "norm3df": "np.sqrt(x*x + y*y + z*z, r)",
    "rnorm3df": "np.divide(1, np.sqrt(x*x + y*y + z*z, r), r)",
    "norm4df": "np.sqrt(x*x + y*y + z*z + w*w, r)",
    "rnorm4df": "np.divide(1, np.sqrt(x*x + y*y + z*z + w*w, r), r)",
    "normf": "r[:] = np.linalg.norm(x, axis=-1)",
    "rnormf": "np.divide(1, np.linalg.norm(x, axis=-1), r)",
    "sigmoidf": "np.divide(1, 1 + np.exp(-x), r)", "siluf": "np.divide(x, 1 + np.exp(-x), r)",
    "fmodf": "np.fmod", "modff": "np.modf",
    "floorf": "np.floor", "ceilf": "np.ceil", "truncf": "np.trunc",
    "roundf": "np.trunc(x + np.copysign(0.5, x), r)", "rintf": "np.rint", "nearbyintf": "np.rint",
    **dict.fromkeys(("lrintf", "llrintf"), "np.rint(x, r, casting='unsafe')"),
    **dict.fromkeys(
        ("lroundf", "llroundf"), "np.trunc(x + np.copysign(0.5, x), r, casting='unsafe')"
    ),
    "fabsf": "np.absolute", "copysignf": "np.copysign", "nextafterf": "np.nextafter",
    "fmaxf": "np.fmax", "fminf": "np.fmin", "fdimf": "np.maximum(x - y, 0, out=r)",
    "fmaf": "np.add(np.multiply(x, y, r), z, r)", "fdividef": "np.divide",
    "saturatef": "np.clip(x, 0, 1, r)", "frexpf": "np.frexp",
    **dict.fromkeys(("ldexpf", "scalbnf", "scalblnf"), "np.ldexp"),
    "logbf": "np.floor(np.log2(np.abs(x)), r)", "ilogbf": "np.subtract(np.frexp(x)[1], 1, r)",
    "isfinite": "np.isfinite", "isnan": "np.isnan", "isinf": "np.isinf", "signbit": "np.signbit",
}

SCIPY = {
    "exp10f": "special.exp10", "erff": "special.erf", "erfcf": "special.erfc",
    "erfcxf": "special.erfcx", "erfinvf": "special.erfinv", "erfcinvf": "special.erfcinv",
    "normcdff": "special.ndtr", "normcdfinvf": "special.ndtri",
    "tgammaf": "special.gamma", "lgammaf": "special.gammaln",
    "j0f": "special.j0", "j1f": "special.j1", "y0f": "special.y0", "y1f": "special.y1",
    "jnf": "special.jv", "ynf": "special.yn",
    "cyl_bessel_i0f": "special.i0", "cyl_bessel_i1f": "special.i1",
    "expif": "special.expi", "exp1f": "special.exp1", "sigmoidf": "special.expit",
    "siluf": "np.multiply(x, special.expit(x, r), r)",
    "geluf": "np.multiply(x, special.ndtr(x, r), r)",
}

TORCH = {
    **{
        f"{name}f": f"torch.{name}"
        for name in (
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh",
            "asinh", "acosh", "atanh", "exp", "exp2", "expm1", "log", "log2", "log10", "log1p",
            "pow", "sqrt", "rsqrt", "hypot", "erf", "erfc", "erfinv", "lgamma", "sigmoid", "fmod",
            "floor", "ceil", "trunc", "copysign", "nextafter", "fmax", "fmin", "frexp", "ldexp",
        )
    },
    **{f"{name}f": f"torch.special.bessel_{name}" for name in ("j0", "j1", "y0", "y1")},
    "sincosf": "torch.sin(x, out=r); torch.cos(x, out=s)",
    "normf": "torch.linalg.vector_norm(x, dim=-1, out=r)",
    "rnormf": "torch.linalg.vector_norm(x, dim=-1, out=r).reciprocal_()",
    "erfcxf": "torch.special.erfcx",
    "normcdff": "torch.special.ndtr", "normcdfinvf": "torch.special.ndtri",
    "cyl_bessel_i0f": "torch.special.i0", "cyl_bessel_i1f": "torch.special.i1",
    "siluf": "torch.ops.aten.silu.out", "geluf": "torch.nn.functional.gelu",
    "rintf": "torch.round", "nearbyintf": "torch.round", "fabsf": "torch.abs",
    "fmaf": "torch.addcmul(z, x, y, out=r)", "fdividef": "torch.div",
    "saturatef": "torch.clamp(x, 0, 1, out=r)", "signbit": "torch.signbit",
    "isfinite": "r = torch.isfinite(x)", "isnan": "r = torch.isnan(x)",
    "isinf": "r = torch.isinf(x)",
}

MKL = {
    **{
        f"{name.lower()}f": name
        for name in (
            "Sin", "Cos", "Tan", "SinCos", "Sinpi", "Cospi", "Tanpi", "SinCospi", "Asin", "Acos",
            "Atan", "Atan2", "Sinh", "Cosh", "Tanh", "Asinh", "Acosh", "Atanh", "Exp", "Exp2",
            "Exp10", "Expm1", "Log2", "Log10", "Log1p", "Pow", "Sqrt", "Cbrt", "Hypot", "Erf",
            "Erfc", "Erfcx", "ErfInv", "ErfcInv", "TGamma", "LGamma", "J0", "J1", "Y0", "Y1", "Jn",
            "Yn", "Fmod", "Remainder", "Modf", "Floor", "Ceil", "Trunc", "Round", "Rint",
            "NearbyInt", "CopySign", "NextAfter", "Fmax", "Fmin", "Fdim", "Logb",
        )
    },
    "logf": "Ln", "rsqrtf": "InvSqrt", "rcbrtf": "InvCbrt", "normcdff": "CdfNorm",
    "normcdfinvf": "CdfNormInv", "cyl_bessel_i0f": "I0", "cyl_bessel_i1f": "I1",
    "exp1f": "ExpInt1", "fabsf": "Abs", "fdividef": "Div",
}

# The rest have C's name, where glibc has them at all.
GLIBC = {"isfinite": "finitef", "isnan": "isnanf", "isinf": "isinff", "signbit": "__signbitf"}
# fmt: on
