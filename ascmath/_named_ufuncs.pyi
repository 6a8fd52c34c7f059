# Written by `python -m builder.listings`; edit its template.
import numpy as np

__all__ = [
    "bfloat162bfloat16_rd",
    "bfloat162bfloat16_rn",
    "bfloat162bfloat16_rna",
    "bfloat162bfloat16_ru",
    "bfloat162bfloat16_rz",
    "bfloat162float_rd",
    "bfloat162float_rn",
    "bfloat162float_rna",
    "bfloat162float_ru",
    "bfloat162float_rz",
    "bfloat162half_rd",
    "bfloat162half_rd_sat",
    "bfloat162half_rn",
    "bfloat162half_rn_sat",
    "bfloat162half_rna",
    "bfloat162half_rna_sat",
    "bfloat162half_ru",
    "bfloat162half_ru_sat",
    "bfloat162half_rz",
    "bfloat162half_rz_sat",
    "bfloat162int_rd",
    "bfloat162int_rn",
    "bfloat162int_rna",
    "bfloat162int_ru",
    "bfloat162int_rz",
    "bfloat162ll_rd",
    "bfloat162ll_rn",
    "bfloat162ll_rna",
    "bfloat162ll_ru",
    "bfloat162ll_rz",
    "bfloat162uint_rd",
    "bfloat162uint_rn",
    "bfloat162uint_rna",
    "bfloat162uint_ru",
    "bfloat162uint_rz",
    "bfloat162ull_rd",
    "bfloat162ull_rn",
    "bfloat162ull_rna",
    "bfloat162ull_ru",
    "bfloat162ull_rz",
    "float2bfloat16_rd",
    "float2bfloat16_rd_sat",
    "float2bfloat16_rn",
    "float2bfloat16_rn_sat",
    "float2bfloat16_rna",
    "float2bfloat16_rna_sat",
    "float2bfloat16_ru",
    "float2bfloat16_ru_sat",
    "float2bfloat16_rz",
    "float2bfloat16_rz_sat",
    "float2e4m3_rn",
    "float2e4m3_rn_sat",
    "float2e5m2_rn",
    "float2e5m2_rn_sat",
    "float2float_rd",
    "float2float_rn",
    "float2float_rna",
    "float2float_ru",
    "float2float_rz",
    "float2half_rd",
    "float2half_rd_sat",
    "float2half_rn",
    "float2half_rn_sat",
    "float2half_rna",
    "float2half_rna_sat",
    "float2half_ro",
    "float2half_ro_sat",
    "float2half_ru",
    "float2half_ru_sat",
    "float2half_rz",
    "float2half_rz_sat",
    "float2hif8_rna",
    "float2hif8_rna_sat",
    "float2int_rd",
    "float2int_rn",
    "float2int_rna",
    "float2int_ru",
    "float2int_rz",
    "float2ll_rd",
    "float2ll_rn",
    "float2ll_rna",
    "float2ll_ru",
    "float2ll_rz",
    "float2uint_rd",
    "float2uint_rn",
    "float2uint_rna",
    "float2uint_ru",
    "float2uint_rz",
    "float2ull_rd",
    "float2ull_rn",
    "float2ull_rna",
    "float2ull_ru",
    "float2ull_rz",
    "half2bfloat16_rd",
    "half2bfloat16_rd_sat",
    "half2bfloat16_rn",
    "half2bfloat16_rn_sat",
    "half2bfloat16_rna",
    "half2bfloat16_rna_sat",
    "half2bfloat16_ru",
    "half2bfloat16_ru_sat",
    "half2bfloat16_rz",
    "half2bfloat16_rz_sat",
    "half2float_rd",
    "half2float_rn",
    "half2float_rna",
    "half2float_ru",
    "half2float_rz",
    "half2half_rd",
    "half2half_rn",
    "half2half_rna",
    "half2half_ru",
    "half2half_rz",
    "half2int_rd",
    "half2int_rn",
    "half2int_rna",
    "half2int_ru",
    "half2int_rz",
    "half2ll_rd",
    "half2ll_rn",
    "half2ll_rna",
    "half2ll_ru",
    "half2ll_rz",
    "half2uint_rd",
    "half2uint_rn",
    "half2uint_rna",
    "half2uint_ru",
    "half2uint_rz",
    "half2ull_rd",
    "half2ull_rn",
    "half2ull_rna",
    "half2ull_ru",
    "half2ull_rz",
    "int2bfloat16_rd",
    "int2bfloat16_rd_sat",
    "int2bfloat16_rn",
    "int2bfloat16_rn_sat",
    "int2bfloat16_rna",
    "int2bfloat16_rna_sat",
    "int2bfloat16_ru",
    "int2bfloat16_ru_sat",
    "int2bfloat16_rz",
    "int2bfloat16_rz_sat",
    "int2float_rd",
    "int2float_rn",
    "int2float_rna",
    "int2float_ru",
    "int2float_rz",
    "int2half_rd",
    "int2half_rd_sat",
    "int2half_rn",
    "int2half_rn_sat",
    "int2half_rna",
    "int2half_rna_sat",
    "int2half_ru",
    "int2half_ru_sat",
    "int2half_rz",
    "int2half_rz_sat",
    "ll2bfloat16_rd",
    "ll2bfloat16_rd_sat",
    "ll2bfloat16_rn",
    "ll2bfloat16_rn_sat",
    "ll2bfloat16_rna",
    "ll2bfloat16_rna_sat",
    "ll2bfloat16_ru",
    "ll2bfloat16_ru_sat",
    "ll2bfloat16_rz",
    "ll2bfloat16_rz_sat",
    "ll2float_rd",
    "ll2float_rn",
    "ll2float_rna",
    "ll2float_ru",
    "ll2float_rz",
    "ll2half_rd",
    "ll2half_rd_sat",
    "ll2half_rn",
    "ll2half_rn_sat",
    "ll2half_rna",
    "ll2half_rna_sat",
    "ll2half_ru",
    "ll2half_ru_sat",
    "ll2half_rz",
    "ll2half_rz_sat",
    "uint2bfloat16_rd",
    "uint2bfloat16_rd_sat",
    "uint2bfloat16_rn",
    "uint2bfloat16_rn_sat",
    "uint2bfloat16_rna",
    "uint2bfloat16_rna_sat",
    "uint2bfloat16_ru",
    "uint2bfloat16_ru_sat",
    "uint2bfloat16_rz",
    "uint2bfloat16_rz_sat",
    "uint2float_rd",
    "uint2float_rn",
    "uint2float_rna",
    "uint2float_ru",
    "uint2float_rz",
    "uint2half_rd",
    "uint2half_rd_sat",
    "uint2half_rn",
    "uint2half_rn_sat",
    "uint2half_rna",
    "uint2half_rna_sat",
    "uint2half_ru",
    "uint2half_ru_sat",
    "uint2half_rz",
    "uint2half_rz_sat",
    "ull2bfloat16_rd",
    "ull2bfloat16_rd_sat",
    "ull2bfloat16_rn",
    "ull2bfloat16_rn_sat",
    "ull2bfloat16_rna",
    "ull2bfloat16_rna_sat",
    "ull2bfloat16_ru",
    "ull2bfloat16_ru_sat",
    "ull2bfloat16_rz",
    "ull2bfloat16_rz_sat",
    "ull2float_rd",
    "ull2float_rn",
    "ull2float_rna",
    "ull2float_ru",
    "ull2float_rz",
    "ull2half_rd",
    "ull2half_rd_sat",
    "ull2half_rn",
    "ull2half_rn_sat",
    "ull2half_rna",
    "ull2half_rna_sat",
    "ull2half_ru",
    "ull2half_ru_sat",
    "ull2half_rz",
    "ull2half_rz_sat",
]

def make(name: str) -> np.ufunc: ...
def make_expint() -> np.ufunc: ...
float2float_rn: np.ufunc
float2float_rna: np.ufunc
float2float_rd: np.ufunc
float2float_ru: np.ufunc
float2float_rz: np.ufunc
float2half_rn: np.ufunc
float2half_rn_sat: np.ufunc
float2half_rna: np.ufunc
float2half_rna_sat: np.ufunc
float2half_rd: np.ufunc
float2half_rd_sat: np.ufunc
float2half_ru: np.ufunc
float2half_ru_sat: np.ufunc
float2half_rz: np.ufunc
float2half_rz_sat: np.ufunc
float2half_ro: np.ufunc
float2half_ro_sat: np.ufunc
float2bfloat16_rn: np.ufunc
float2bfloat16_rn_sat: np.ufunc
float2bfloat16_rna: np.ufunc
float2bfloat16_rna_sat: np.ufunc
float2bfloat16_rd: np.ufunc
float2bfloat16_rd_sat: np.ufunc
float2bfloat16_ru: np.ufunc
float2bfloat16_ru_sat: np.ufunc
float2bfloat16_rz: np.ufunc
float2bfloat16_rz_sat: np.ufunc
float2int_rn: np.ufunc
float2int_rna: np.ufunc
float2int_rd: np.ufunc
float2int_ru: np.ufunc
float2int_rz: np.ufunc
float2uint_rn: np.ufunc
float2uint_rna: np.ufunc
float2uint_rd: np.ufunc
float2uint_ru: np.ufunc
float2uint_rz: np.ufunc
float2ll_rn: np.ufunc
float2ll_rna: np.ufunc
float2ll_rd: np.ufunc
float2ll_ru: np.ufunc
float2ll_rz: np.ufunc
float2ull_rn: np.ufunc
float2ull_rna: np.ufunc
float2ull_rd: np.ufunc
float2ull_ru: np.ufunc
float2ull_rz: np.ufunc
half2float_rn: np.ufunc
half2float_rna: np.ufunc
half2float_rd: np.ufunc
half2float_ru: np.ufunc
half2float_rz: np.ufunc
half2half_rn: np.ufunc
half2half_rna: np.ufunc
half2half_rd: np.ufunc
half2half_ru: np.ufunc
half2half_rz: np.ufunc
half2bfloat16_rn: np.ufunc
half2bfloat16_rn_sat: np.ufunc
half2bfloat16_rna: np.ufunc
half2bfloat16_rna_sat: np.ufunc
half2bfloat16_rd: np.ufunc
half2bfloat16_rd_sat: np.ufunc
half2bfloat16_ru: np.ufunc
half2bfloat16_ru_sat: np.ufunc
half2bfloat16_rz: np.ufunc
half2bfloat16_rz_sat: np.ufunc
half2int_rn: np.ufunc
half2int_rna: np.ufunc
half2int_rd: np.ufunc
half2int_ru: np.ufunc
half2int_rz: np.ufunc
half2uint_rn: np.ufunc
half2uint_rna: np.ufunc
half2uint_rd: np.ufunc
half2uint_ru: np.ufunc
half2uint_rz: np.ufunc
half2ll_rn: np.ufunc
half2ll_rna: np.ufunc
half2ll_rd: np.ufunc
half2ll_ru: np.ufunc
half2ll_rz: np.ufunc
half2ull_rn: np.ufunc
half2ull_rna: np.ufunc
half2ull_rd: np.ufunc
half2ull_ru: np.ufunc
half2ull_rz: np.ufunc
bfloat162float_rn: np.ufunc
bfloat162float_rna: np.ufunc
bfloat162float_rd: np.ufunc
bfloat162float_ru: np.ufunc
bfloat162float_rz: np.ufunc
bfloat162half_rn: np.ufunc
bfloat162half_rn_sat: np.ufunc
bfloat162half_rna: np.ufunc
bfloat162half_rna_sat: np.ufunc
bfloat162half_rd: np.ufunc
bfloat162half_rd_sat: np.ufunc
bfloat162half_ru: np.ufunc
bfloat162half_ru_sat: np.ufunc
bfloat162half_rz: np.ufunc
bfloat162half_rz_sat: np.ufunc
bfloat162bfloat16_rn: np.ufunc
bfloat162bfloat16_rna: np.ufunc
bfloat162bfloat16_rd: np.ufunc
bfloat162bfloat16_ru: np.ufunc
bfloat162bfloat16_rz: np.ufunc
bfloat162int_rn: np.ufunc
bfloat162int_rna: np.ufunc
bfloat162int_rd: np.ufunc
bfloat162int_ru: np.ufunc
bfloat162int_rz: np.ufunc
bfloat162uint_rn: np.ufunc
bfloat162uint_rna: np.ufunc
bfloat162uint_rd: np.ufunc
bfloat162uint_ru: np.ufunc
bfloat162uint_rz: np.ufunc
bfloat162ll_rn: np.ufunc
bfloat162ll_rna: np.ufunc
bfloat162ll_rd: np.ufunc
bfloat162ll_ru: np.ufunc
bfloat162ll_rz: np.ufunc
bfloat162ull_rn: np.ufunc
bfloat162ull_rna: np.ufunc
bfloat162ull_rd: np.ufunc
bfloat162ull_ru: np.ufunc
bfloat162ull_rz: np.ufunc
int2float_rn: np.ufunc
int2float_rna: np.ufunc
int2float_rd: np.ufunc
int2float_ru: np.ufunc
int2float_rz: np.ufunc
int2half_rn: np.ufunc
int2half_rn_sat: np.ufunc
int2half_rna: np.ufunc
int2half_rna_sat: np.ufunc
int2half_rd: np.ufunc
int2half_rd_sat: np.ufunc
int2half_ru: np.ufunc
int2half_ru_sat: np.ufunc
int2half_rz: np.ufunc
int2half_rz_sat: np.ufunc
int2bfloat16_rn: np.ufunc
int2bfloat16_rn_sat: np.ufunc
int2bfloat16_rna: np.ufunc
int2bfloat16_rna_sat: np.ufunc
int2bfloat16_rd: np.ufunc
int2bfloat16_rd_sat: np.ufunc
int2bfloat16_ru: np.ufunc
int2bfloat16_ru_sat: np.ufunc
int2bfloat16_rz: np.ufunc
int2bfloat16_rz_sat: np.ufunc
uint2float_rn: np.ufunc
uint2float_rna: np.ufunc
uint2float_rd: np.ufunc
uint2float_ru: np.ufunc
uint2float_rz: np.ufunc
uint2half_rn: np.ufunc
uint2half_rn_sat: np.ufunc
uint2half_rna: np.ufunc
uint2half_rna_sat: np.ufunc
uint2half_rd: np.ufunc
uint2half_rd_sat: np.ufunc
uint2half_ru: np.ufunc
uint2half_ru_sat: np.ufunc
uint2half_rz: np.ufunc
uint2half_rz_sat: np.ufunc
uint2bfloat16_rn: np.ufunc
uint2bfloat16_rn_sat: np.ufunc
uint2bfloat16_rna: np.ufunc
uint2bfloat16_rna_sat: np.ufunc
uint2bfloat16_rd: np.ufunc
uint2bfloat16_rd_sat: np.ufunc
uint2bfloat16_ru: np.ufunc
uint2bfloat16_ru_sat: np.ufunc
uint2bfloat16_rz: np.ufunc
uint2bfloat16_rz_sat: np.ufunc
ll2float_rn: np.ufunc
ll2float_rna: np.ufunc
ll2float_rd: np.ufunc
ll2float_ru: np.ufunc
ll2float_rz: np.ufunc
ll2half_rn: np.ufunc
ll2half_rn_sat: np.ufunc
ll2half_rna: np.ufunc
ll2half_rna_sat: np.ufunc
ll2half_rd: np.ufunc
ll2half_rd_sat: np.ufunc
ll2half_ru: np.ufunc
ll2half_ru_sat: np.ufunc
ll2half_rz: np.ufunc
ll2half_rz_sat: np.ufunc
ll2bfloat16_rn: np.ufunc
ll2bfloat16_rn_sat: np.ufunc
ll2bfloat16_rna: np.ufunc
ll2bfloat16_rna_sat: np.ufunc
ll2bfloat16_rd: np.ufunc
ll2bfloat16_rd_sat: np.ufunc
ll2bfloat16_ru: np.ufunc
ll2bfloat16_ru_sat: np.ufunc
ll2bfloat16_rz: np.ufunc
ll2bfloat16_rz_sat: np.ufunc
ull2float_rn: np.ufunc
ull2float_rna: np.ufunc
ull2float_rd: np.ufunc
ull2float_ru: np.ufunc
ull2float_rz: np.ufunc
ull2half_rn: np.ufunc
ull2half_rn_sat: np.ufunc
ull2half_rna: np.ufunc
ull2half_rna_sat: np.ufunc
ull2half_rd: np.ufunc
ull2half_rd_sat: np.ufunc
ull2half_ru: np.ufunc
ull2half_ru_sat: np.ufunc
ull2half_rz: np.ufunc
ull2half_rz_sat: np.ufunc
ull2bfloat16_rn: np.ufunc
ull2bfloat16_rn_sat: np.ufunc
ull2bfloat16_rna: np.ufunc
ull2bfloat16_rna_sat: np.ufunc
ull2bfloat16_rd: np.ufunc
ull2bfloat16_rd_sat: np.ufunc
ull2bfloat16_ru: np.ufunc
ull2bfloat16_ru_sat: np.ufunc
ull2bfloat16_rz: np.ufunc
ull2bfloat16_rz_sat: np.ufunc
float2e4m3_rn: np.ufunc
float2e4m3_rn_sat: np.ufunc
float2e5m2_rn: np.ufunc
float2e5m2_rn_sat: np.ufunc
float2hif8_rna: np.ufunc
float2hif8_rna_sat: np.ufunc
