"""Measured matrices as the usual programs save them."""

import pathlib

import numpy as np
import pytest
import scipy.io
from scipy.spatial.distance import squareform

import hmax

PAIRS = np.arange(1, 16) ** 2 % 23 / 32 + 0.125
SQUARE = squareform(PAIRS)
NAMES = ["cat", "dog, small", "=sum", "Hände", "e", "f"]


def table(rows, separator=",", end="\n"):
    quoted = [[f'"{cell}"' if separator in str(cell) else str(cell) for cell in row] for row in rows]
    return "".join(separator.join(row) + end for row in quoted)


def labelled(labels, corner=("",)):
    return [[*corner, *labels], *([label, *row] for label, row in zip(labels, SQUARE.tolist(), strict=True))]


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        (table(SQUARE), []),
        (table(SQUARE, " "), []),
        (table(SQUARE, "\t", "\r\n"), []),
        (table(SQUARE, ",", ",\n"), []),
        ("\ufeff" + table(SQUARE, ";").replace(".", ","), []),
        ("sep=;\n" + table(SQUARE, ";") + "\n\n", []),
        (table(SQUARE).replace("0.0,", ",").replace("0.0\n", "\n"), []),
        (table(np.triu(SQUARE)), []),
        (table(np.where(np.tri(6, k=-1), SQUARE, np.nan)), []),
        (table([PAIRS]), []),
        (table(PAIRS[:, None]), []),
        (table(PAIRS[:, None]).replace(".", ","), []),
        ("distance\n" + table(PAIRS[:, None]), []),
        (table([["", 0], *enumerate(PAIRS)]), []),
        (table(labelled(NAMES)), NAMES),
        (table(labelled(NAMES, ["stimulus"]), "\t"), NAMES),
        (table(labelled(NAMES, [])), NAMES),
        (table([NAMES, *SQUARE]), NAMES),
        (table(labelled(NAMES)[1:]), NAMES),
        (table(labelled(range(6))), list("012345")),
        (table([range(6), *SQUARE]), list("012345")),
        (table(labelled([5, 3, 1, 2, 4, 6])), list("531246")),
    ],
)
def test_a_text_file_gives_the_same_matrix(tmp_path, text, labels):
    (tmp_path / "m.csv").write_text(text, newline="")
    measured = hmax.Measured(tmp_path / "m.csv")
    np.testing.assert_array_equal(measured.matrices, [SQUARE])
    assert measured.labels == labels


@pytest.mark.parametrize(
    "save", [np.save, lambda path, array: scipy.io.savemat(path.with_suffix(".mat"), {"d": array})]
)
@pytest.mark.parametrize("count", [2, 6])
@pytest.mark.parametrize("layout", [np.asarray, np.transpose, np.asfortranarray])
@pytest.mark.parametrize("one", [PAIRS, SQUARE])
def test_subjects_may_lie_along_either_axis(tmp_path, one, layout, count, save):
    save(tmp_path / "m.npy", layout(np.array([one * (k + 1) for k in range(count)], ">f4")))
    expected = [SQUARE * (k + 1) for k in range(count)]
    np.testing.assert_array_equal(hmax.Measured(next(tmp_path.iterdir())).matrices, expected)


def save_structs(path, named):
    array = np.array([(matrix, name) for name, matrix in named.items()], [("RDM", object), ("name", object)])
    scipy.io.savemat(path, {"RDMs": array, "labels": NAMES})


def test_the_toolboxs_sessions_are_averaged_within_each_subject(tmp_path):
    names = [f"{region} | {who} | Session: {scan}" for region in ("IT", "V1") for scan in "12" for who in ("A", "B")]
    save_structs(tmp_path / "m.mat", {name: SQUARE * (k + 1) for k, name in enumerate(names)})
    with pytest.raises(ValueError, match="#IT, #V1"):
        hmax.Measured(tmp_path / "m.mat")
    measured = hmax.Measured(f"{tmp_path}/m.mat#V1")
    np.testing.assert_array_equal(measured.matrices, [SQUARE * 6, SQUARE * 7])
    assert measured.labels == NAMES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (table(SQUARE[:5, :4]), "5 × 4"),
        (table(SQUARE + np.tri(6, k=-1)), "not symmetric"),
        (table(1 - SQUARE), "similarities"),
        (table(SQUARE[:3, :3]), "3 stimuli"),
        (table(1 - np.eye(6)), "equal or unknown"),
        (table(SQUARE).replace("0.25", "x", 1), "Line 1 holds “x”"),
        (table(SQUARE).replace("0.25", "inf"), "infinite"),
        (table([*SQUARE[:5], SQUARE[5, :4]]), "Line 6 has 4 cells"),
        (table([["", *NAMES[::-1]], *labelled(NAMES)[1:]]), "different orders"),
    ],
)
def test_a_file_that_is_no_such_matrix_is_refused_with_the_cause(tmp_path, text, cause):
    (tmp_path / "m.csv").write_text(text)
    with pytest.raises(ValueError, match=cause):
        hmax.Measured(tmp_path / "m.csv")


@pytest.mark.parametrize("suffix", ["csv", "npy", "mat"])
def test_damaged_files_give_a_matrix_or_a_value_error(tmp_path, random, suffix):
    path = tmp_path / f"m.{suffix}"
    np.save(tmp_path / "m.npy", SQUARE)
    (tmp_path / "m.csv").write_text(table(labelled(NAMES)))
    save_structs(tmp_path / "m.mat", {"s1": SQUARE, "s2": PAIRS})
    whole = np.frombuffer(path.read_bytes(), np.uint8)
    refused = 0
    for _ in range(300):
        damaged = whole[: random.choice([len(whole), random.integers(1, len(whole))])].copy()
        damaged[random.integers(len(damaged), size=2)] = random.integers(256, size=2)
        path.write_bytes(damaged.tobytes())
        try:
            assert hmax.Measured(path).matrices.ndim == 3
        except ValueError:
            refused += 1
    assert refused > 100


def test_labels_put_the_stimuli_into_the_order_of_the_images(photographs):
    images = photographs[:6]
    names = [pathlib.Path(image).stem.upper() for image in images]
    order = [3, 0, 5, 1, 4, 2]
    shuffled = hmax.Measured(SQUARE[np.ix_(order, order)], [names[i] for i in order])
    np.testing.assert_array_equal(shuffled.in_order_of(images).matrices, [SQUARE])
    with pytest.raises(ValueError, match="“zebra” names none"):
        hmax.Measured(SQUARE, [*names[:5], "zebra"]).in_order_of(images)
    with pytest.raises(ValueError, match="Two of its labels"):
        hmax.Measured(SQUARE, [*names[:5], names[0]]).in_order_of(images)


@pytest.mark.parametrize("suffix", ["csv", "npy", "mat"])
def test_a_matrix_of_hmax_fits_its_own_layer_perfectly(photographs, run, suffix):
    run("rdm", *photographs, "--out", f"own.{suffix}")
    images = photographs if suffix == "npy" else photographs[::-1]
    assert run("rsa", *images, "--layer", "c2", "--target", f"own.{suffix}")["layers"]["c2"]["tau_a"] == 1
