"""The ``ascmath`` command, on files as kernel authors save them."""

import json
import pickle
import subprocess
import sys
import tracemalloc
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

import ascmath
from ascmath.__main__ import main
from ascmath.testing import reference, ulp_error

X = np.linspace(-5, 5, 600, dtype=np.float32).reshape(20, 30)
Y = np.exp(X.astype(np.float64)).astype(np.float32)
EXPF = "compare expf --input x.npy --actual y.npy"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Saves the given arrays as .npy files, and runs a command line beside them."""
    monkeypatch.chdir(tmp_path)

    def run(line, **arrays):
        for name, array in arrays.items():
            np.save(name, array)
        try:
            status = main(line.split())
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return status, (json.loads(out) if "--json" in line and out else out + err)

    return run


def with_error(y, index, steps):
    y = y.copy()
    y.view(f"u{y.itemsize}")[index] += steps
    return y


def test_info_runs_as_a_module():
    command = [sys.executable, "-m", "ascmath", "info"]
    folder = Path(ascmath.__file__).parents[1]
    text = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout
    assert f"version: {ascmath.__version__}\ninstruction set: {ascmath.isa()}" in text
    assert "threads: " in text


def test_config_names_files_that_exist(run):
    folder = Path(ascmath.get_library()).parent
    flags = f"-I{ascmath.get_include()} -L{folder} -Wl,-rpath,{folder} -lascmath\n"
    assert run("config --cflags --libs")[1].replace("\\ ", " ") == flags
    assert Path(run("config --pkgconfigdir")[1].strip(), "ascmath.pc").is_file()
    assert any(Path(run("config --cmakedir")[1].strip()).glob("*.cmake"))
    assert run("config")[0] == 2


def test_the_statistics_match_the_oracle(run):
    y = with_error(Y, (3, 4), 3)
    errors = ulp_error(y, reference("expf", X))
    status, report = run(EXPF + " --json", x=X, y=y)
    assert (status, report["passed"], report["over_limit"], report["count"]) == (1, False, 1, 600)
    assert report["max_ulp"] == pytest.approx(errors.max())
    assert report["mean_ulp"] == pytest.approx(errors.mean())
    assert [row["count"] for row in report["histogram"]] == [599, 0, 0, 1, 0, 0, 0, 0]
    assert report["worst"][0]["index"] == [3, 4]
    assert report["worst"][0]["inputs"] == [X[3, 4]]
    assert run(EXPF + " --max-ulp 4")[0] == 0
    assert "FAIL: 1 over the limit of 1 ULP" in run(EXPF)[1]


@pytest.mark.parametrize(
    "save",
    [
        lambda x, y: (np.asfortranarray(x), np.asfortranarray(y)),
        lambda x, y: (np.asfortranarray(x), y),
        lambda x, y: (x, np.asfortranarray(y)),
        lambda x, y: (x.astype(">f4"), y.astype(">f4")),
        lambda x, y: (x.astype(np.float64), y.astype(np.float64)),
        lambda x, y: (x.ravel(), y),
    ],
)
def test_the_layout_on_disk_does_not_matter(run, save):
    y = with_error(Y, (3, 4), 3)
    _, plain = run(EXPF + " --json", x=X, y=y)
    x, y = save(X, y)
    _, report = run(EXPF + " --json", x=x, y=y)
    assert (report["worst"], report["histogram"]) == (plain["worst"], plain["histogram"])


@pytest.mark.parametrize("dtype", [np.float32, np.float16, ml_dtypes.bfloat16])
def test_raw_files(run, dtype):
    x = X.astype(dtype)
    x.tofile("x.bin")
    with_error(np.exp(x.astype(np.float64)).astype(dtype), (0, 7), 2).tofile("y.bin")
    _, report = run(f"compare expf --input x.bin --actual y.bin --dtype {dtype.__name__} --json")
    assert (report["over_limit"], report["worst"][0]["index"]) == (1, [7])


def test_bfloat16_however_it_was_saved(run):
    x = X.astype(ml_dtypes.bfloat16)
    y = np.exp(x.astype(np.float64)).astype(x.dtype)
    status, message = run(EXPF, x=x, y=y)
    assert status == 2 and "--dtype bfloat16" in message
    line = EXPF + " --dtype bfloat16 --json"
    status, report = run(line)
    assert status == 0 and 0.4 < report["max_ulp"] < 0.51
    assert run(line, x=x.view(np.int16), y=y.view(np.uint16)) == (0, report)
    assert run(line, x=x.astype(np.float32), y=y.astype(np.float32)) == (0, report)
    assert "bfloat16 results of float32 inputs" in run(EXPF + " --dtype bfloat16")[1]


def test_special_value_mismatches(run):
    x = np.float32([1, -1, 2, 0, 1, np.nan, np.inf])
    y = np.float32([np.nan, 0, np.inf, -3e38, -0.0, np.nan, np.inf])
    status, report = run("compare logf --input x.npy --actual y.npy --json --plot p.svg", x=x, y=y)
    assert (status, report["over_limit"]) == (1, 4)
    assert {case["kind"]: case["index"][0] for case in report["mismatches"]} == {
        "unexpected NaN": 0,
        "missing NaN": 1,
        "unexpected infinity": 2,
        "missing infinity": 3,
        "wrong sign of zero": 4,
    }
    assert "special-value mismatch" in Path("p.svg").read_text()


def test_several_arguments_and_results(run):
    x = X[0]
    y = reference("jnf", 3, x).astype(np.float32)
    assert run("compare jnf --input n.npy x.npy --actual y.npy", n=3, x=x, y=y)[0] == 0
    lengths = np.linalg.norm(X.astype(np.float64), axis=1).astype(np.float32)
    assert run("compare normf --input x.npy --actual y.npy", x=X, y=lengths)[0] == 0
    fraction, exponent = np.frexp(x)
    exponent[5] += 1
    line = "compare frexpf --input x.npy --actual y.npy --actual e.npy --json"
    assert run(line, x=x, y=fraction, e=exponent)[1]["mismatch_counts"] == {"wrong integer": 1}


def damage(name, good, bad):
    Path(name).write_bytes(Path(name).read_bytes().replace(good, bad, 1))


def truncate(name, size):
    Path(name).write_bytes(Path(name).read_bytes()[:size])


@pytest.mark.parametrize(
    ("spoil", "line", "cause"),
    [
        (lambda: np.save("y", Y[1:]), EXPF, "sizes differ"),
        (lambda: np.save("y", Y.T.copy()), EXPF, "shape (30, 20)"),
        (lambda: np.save("y", Y[:0]), EXPF, "no elements"),
        (lambda: np.save("y", Y.astype(complex)), EXPF, "complex128"),
        (lambda: np.save("y", Y / np.float64(3)), EXPF, "not a float32 value"),
        (lambda: np.save("y", Y.astype(object)), EXPF, "pickled"),
        (lambda: Path("y.npy").write_bytes(pickle.dumps(Y)), EXPF, "pickled"),
        (lambda: truncate("y.npy", -5), EXPF, "truncated"),
        (lambda: truncate("y.npy", 30), EXPF, "truncated"),
        (lambda: damage("y.npy", b"'descr'", b"[1,2,3]"), EXPF, "damaged"),
        (lambda: damage("y.npy", b"'<f4'", b"(   )"), EXPF, "damaged"),
        (lambda: damage("y.npy", b"(20, 30)", b"(-2,-300)"), EXPF, "damaged"),
        (lambda: truncate("y.npy", 0), EXPF, "empty"),
        (lambda: Path("y.npy").unlink(), EXPF, "does not exist"),
        (lambda: np.savez("y", Y), EXPF[:-1] + "z", "archive"),
        (lambda: np.savetxt("y.csv", Y), EXPF[:-3] + "csv", "no .npy header"),
        (lambda: Path("y.bin").write_bytes(Y.tobytes()[:-1]), EXPF[:-3] + "bin", "truncated"),
        (lambda: Y.astype(np.float16).tofile("y.bin"), EXPF[:-3] + "bin", "--dtype"),
        (None, EXPF.replace("expf", "exp"), "did you mean expf"),
        (None, EXPF.replace("expf", "powf"), "each of (x, y)"),
        (None, EXPF + " --dtype float8", "bfloat16"),
        (None, EXPF + " --max-ulp nan", "--max-ulp"),
        (None, EXPF + " --plot x.npy", "image suffix"),
        (None, EXPF + " --plot nowhere/p.png", "does not exist"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, spoil, line, cause):
    np.save("x", X)
    np.save("y", Y)
    if spoil:
        spoil()
    status, message = run(line)
    assert status == 2 and message.count("\n") == 1 and cause in message


def test_memory_does_not_grow_with_the_files(run):
    x = np.linspace(0, 1, 5_000_000, dtype=np.float32)
    y = with_error(np.exp(x.astype(np.float64)).astype(np.float32), -2, 5)
    run(EXPF, x=X, y=Y)
    tracemalloc.start()
    _, report = run(EXPF + " --json", x=x, y=y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert report["worst"][0]["index"] == [x.size - 2]
    assert peak < x.nbytes / 2


def test_pytorch_j0_is_flagged_beside_the_first_zero(run):
    torch = pytest.importorskip("torch")
    x = np.linspace(0, 4, 20_001, dtype=np.float32)
    line = "compare j0f --input x.npy --actual y.npy --json --plot j0.png"
    status, report = run(line, x=x, y=torch.special.bessel_j0(torch.from_numpy(x)).numpy())
    assert status == 1 and report["max_ulp"] > 100
    assert report["worst"][0]["inputs"][0] == pytest.approx(2.4048, abs=0.01)
    assert Path("j0.png").read_bytes().startswith(b"\x89PNG")
    assert run(line, y=ascmath.j0f(x))[0] == 0
