import json
import os
import pathlib
import subprocess

import numpy as np
import pytest

import hmax

ROOT = pathlib.Path(__file__).resolve().parents[2]
SMALL = {"input.size": 64, "s1.sizes": [7, 9, 11, 13], "s2.sizes": [2, 4], "s2.prototypes_per_size": 20}


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def small():
    return dict(SMALL)


@pytest.fixture(scope="session")
def model():
    return hmax.Model("classic", SMALL)


@pytest.fixture(scope="session")
def photographs():
    return sorted(str(path) for path in (ROOT / "resources" / "natural").glob("*/*.jpg"))[::7]


@pytest.fixture
def random():
    return np.random.default_rng(7)


@pytest.fixture
def stack(random):
    return random.integers(0, 256, (6, 48, 56, 3), np.uint8)


@pytest.fixture
def gratings(random):
    """Twelve upright and twelve level gratings in noise, with their labels."""
    labels = np.repeat([3, 10], 12)
    images = []
    for label in labels:
        wave = np.sin(np.arange(48) * random.uniform(0.7, 1) + random.uniform(0, 6)) * np.ones((48, 1))
        images.append(0.5 + 0.2 * (wave if label == 3 else wave.T) + random.uniform(-0.2, 0.2, (48, 48)))
    return np.array(images), labels


@pytest.fixture
def run(tmp_path):
    """Runs the real command line in a temporary folder, with the small settings, and returns its JSON."""

    def run_hmax(*words, status=0, settings=SMALL):
        (tmp_path / "small.json").write_text(json.dumps(settings))
        command = [os.environ["HMAX_PROGRAM"], *map(str, words), "--json"]
        command += ["--settings", "small.json"] if settings else []
        finished = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert finished.returncode == status, finished.stderr
        return json.loads(finished.stdout)

    return run_hmax
