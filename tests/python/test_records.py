"""What results say of their origin, and the measures of recognition, read by other programs."""

import csv
import json
import re

import numpy as np
import pytest
import scipy.io
from PIL import Image
from sklearn.metrics import roc_auc_score

import hmax

CHANGES = ["--preset", "mutch", "--set", "s2.prototypes_per_size=5", "--set", "seed=4", "--set", "s1.method=svd"]


@pytest.mark.parametrize("name", ["rows.npy", "rows.mat", "figure.png", "figure.svg", "figure.pdf", "figure.csv"])
def test_the_record_of_a_result_gives_its_settings_back(photographs, run, name):
    command = ["features"] if name.startswith("rows") else ["figure", "responses"]
    first = run(*command, photographs[0], "--out", name, *CHANGES, settings=None)["record"]
    stored = name + ".json" if name.endswith(("npy", "csv")) else name
    again = run("features", photographs[0], "--out", "again.npy", "--settings", stored, settings=None)["record"]
    assert again["learnt_hash"] == first["learnt_hash"]
    assert again["settings"].items() <= first["settings"].items()
    assert (again["version"], again["preset"], again["seed"]) == (hmax.__version__, "mutch", 4)
    assert again["dictionaries"]["s2"]["cut_from"] == "bundled photographs"
    assert "s1.rank" in again["settings"]
    assert "s2.components" not in again["settings"]


def test_a_record_follows_its_inputs_and_counts_unknown_units(small, stack, run, tmp_path):
    hashes = []
    for image in (stack[0], stack[1], stack[0]):
        Image.fromarray(image).save(tmp_path / "a.png")
        settings = small | {"input.size": 24, "s2.sizes": [2, 12], "s2.border": "valid"}
        record = run("features", "a.png", "--out", "a.npy", settings=settings)["record"]
        hashes.append(record["inputs"]["a.png"])
    assert hashes[0] == hashes[2] != hashes[1]
    assert record["unknown_units"] == np.isnan(np.load(tmp_path / "a.npy")).sum() == 20


@pytest.mark.parametrize(("metric", "dtype"), [("manhattan", np.float32), ("euclidean", np.float64)])
def test_integer_features_are_the_hardwares_codes_times_their_scale(photographs, run, tmp_path, metric, dtype):
    settings = {"preset": "fpga", "s2.metric": metric, "s2.prototypes_per_size": 10}
    run("hardware", photographs[0], "--vectors", "vectors", settings=settings)
    words = re.sub("//.*", "", (tmp_path / "vectors/c2.hex").read_text()).split()
    codes = [int(word, 16) for word in words]
    for suffix in ("npy", "mat", "csv"):
        record = run("features", *photographs[:2], "--out", f"rows.{suffix}", settings=settings)["record"]
    for part in "12":
        run("features", *photographs[:2], "--shard", f"{part}/2", "--out", f"{part}.npy", settings=settings)
    run("merge", "2.npy", "1.npy", "--out", "merged.npy", settings=None)
    model = hmax.Model(settings=settings)
    rows = [
        np.load(tmp_path / "rows.npy")[0],
        np.load(tmp_path / "merged.npy")[0],
        scipy.io.loadmat(tmp_path / "rows.mat")["features"][0],
        np.array((tmp_path / "rows.csv").read_text().splitlines()[1].split(",")[1:], float),
        model.features(photographs[0])[0],
        model.layers(photographs[0])["c2"],
    ]
    assert rows[0].dtype == dtype
    for row in rows:
        assert (row.astype(float) * record["integer_scales"]["c2"]).tolist() == codes


@pytest.mark.parametrize("preset", hmax.presets())
def test_the_methods_name_every_layer_and_cite_what_they_list(run, preset):
    found = run("methods", "--preset", preset, "--set", "s2.prototypes_per_size=3", "--rsa", settings=None)
    text = found["methods"]
    for key in found["record"]["settings"]:
        layer = key.split(".")[0]
        assert not re.fullmatch(r"[sc]\d.?", layer) or f"Layer {layer.capitalize()} " in text
    assert "s2.prototypes_per_size=3" in text
    assert not re.search(r"%\d", text)
    for author, year in re.findall(r"author = {(\w+),.*?year = {(\d+)}", found["bibtex"], re.DOTALL):
        assert re.search(rf"{author}[^()]*{year}", text)
    assert found["bibtex"].count("{") == found["bibtex"].count("}")


def test_the_citation_file_has_this_version(root):
    assert f"\nversion: {hmax.__version__}\n" in (root / "CITATION.cff").read_text()


def test_a_fixed_split_measures_what_train_and_classify_give(random, run, tmp_path):
    for part in ("train", "test"):
        for index in range(30):
            image = random.integers(0, 200, (48, 48), np.uint8)
            image[:, ::6] += np.uint8(index % 2 * 9)
            (tmp_path / part / "ab"[index % 2]).mkdir(parents=True, exist_ok=True)
            Image.fromarray(image).save(tmp_path / part / "ab"[index % 2] / f"{index}.png")
    run("train", "train", "--out", "model.mat")
    run("classify", "test", "--model", "model.mat", "--out", "labels.csv", settings=None)
    rows = list(csv.DictReader((tmp_path / "labels.csv").read_text().splitlines()))
    truth = [row["image"].split("/")[1] for row in rows]
    margins = [float(row["score_b"]) - float(row["score_a"]) for row in rows]
    assert "model.mat" in json.loads((tmp_path / "labels.csv.json").read_text())["record"]["inputs"]

    (tmp_path / "test/a/copy.png").write_bytes((tmp_path / "train/a/0.png").read_bytes())
    found = run("evaluate", "train", "--test-dir", "test", "--roc", "roc.pdf")
    assert (found["training_images"], found["test_images"]) == (30, 30)
    assert found["auc"] == pytest.approx(roc_auc_score(truth, margins))
    assert found["auc"] < 1, "The classes must overlap for the area to say anything."
    assert found["accuracy"] == pytest.approx(100 * np.mean([row["label"] for row in rows] == np.array(truth)))
    assert (tmp_path / "roc.pdf").read_bytes().startswith(b"%PDF")
    (tmp_path / "test/b").rename(tmp_path / "test/c")
    assert "“c”" in run("evaluate", "train", "--test-dir", "test", status=1)["error"]
