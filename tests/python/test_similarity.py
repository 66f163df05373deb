"""The statistics against SciPy and plain calculations."""

import numpy as np
import pytest
from scipy import stats
from scipy.spatial.distance import pdist, squareform
from sklearn.metrics import nan_euclidean_distances

import hmax


def scipy_rdm(features, metric):
    if metric == "spearman":
        return squareform(pdist(stats.rankdata(features, axis=1), "correlation"))
    return squareform(pdist(features, metric))


def tau_a(a, b):
    signs = np.sign(a[:, None] - a) * np.sign(b[:, None] - b)
    return signs.sum() / (len(a) * (len(a) - 1))


@pytest.fixture
def subjects(random):
    """Five subjects who see twelve stimuli alike, with noise and with ties."""
    truth = pdist(random.normal(size=(12, 3)))
    return np.round(truth + random.normal(0, 0.7, (5, len(truth))), 1).astype(np.float32)


@pytest.mark.parametrize("standardise", [False, True])
@pytest.mark.parametrize("metric", ["correlation", "euclidean", "cosine", "spearman"])
def test_dissimilarities_equal_scipys(random, metric, standardise):
    features = np.round(5 + random.normal(size=(17, 1000)), 1 if not standardise else 6).astype(np.float32)
    expected = scipy_rdm(stats.zscore(features.astype(float), ddof=1) if standardise else features, metric)
    np.testing.assert_allclose(hmax.rdm(features, metric, standardise), expected, rtol=2e-5, atol=1e-7)


def test_a_layers_matrix_is_that_of_its_features(model, stack, run, tmp_path):
    np.save(tmp_path / "stack.npy", stack)
    run("rdm", "stack.npy", "--layer", "s1", "--metric", "cosine", "--out", "rdm.npy")
    matrix = model.rdm(stack, "s1", "cosine")
    np.testing.assert_array_equal(matrix, np.load(tmp_path / "rdm.npy"))
    np.testing.assert_allclose(matrix, scipy_rdm(model.features(stack, "s1").astype(float), "cosine"), rtol=1e-5)


def test_unknown_units_are_passed_over_pair_by_pair(random):
    features = random.normal(size=(5, 40))
    features[0, 30:] = np.nan
    np.testing.assert_allclose(hmax.rdm(features, "euclidean"), nan_euclidean_distances(features), rtol=1e-5)
    assert hmax.rdm(features)[0, 1] == pytest.approx(1 - stats.pearsonr(features[0, :30], features[1, :30])[0], 1e-5)


@pytest.mark.parametrize("standardise", [False, True])
@pytest.mark.parametrize("metric", ["correlation", "euclidean", "cosine"])
def test_rounding_noise_makes_no_pattern(random, subjects, metric, standardise):
    features = random.uniform(size=500) * (1 + 2e-7 * random.normal(size=(12, 500)))
    matrix = hmax.rdm(features, metric, standardise)
    assert not np.any(matrix > 0)
    assert np.isnan(hmax.Measured(subjects).fit(matrix).tau_a)


def test_fits_equal_plain_calculations(random, subjects):
    predicted = np.round(subjects.mean(axis=0) + random.normal(size=66))
    fit = hmax.Measured(subjects).fit(squareform(predicted))
    assert fit.tau_a == pytest.approx(np.mean([tau_a(predicted, subject) for subject in subjects]), abs=1e-12)
    assert fit.spearman == pytest.approx(np.mean([stats.spearmanr(predicted, one)[0] for one in subjects]), abs=1e-12)
    assert fit.shuffled[0] < 0 < fit.shuffled[1] < fit.tau_a

    resampled = []
    for _ in range(1500):
        drawn = random.integers(12, size=12)
        rows, columns = (drawn[side] for side in np.triu_indices(12, 1))
        pairs = rows[rows != columns], columns[rows != columns]
        resampled.append(np.mean([tau_a(squareform(predicted)[pairs], squareform(one)[pairs]) for one in subjects]))
    np.testing.assert_allclose(fit.interval, np.percentile(resampled, [2.5, 97.5]), atol=0.04)


def test_intervals_of_unrelated_models_cover_zero(random):
    measured = hmax.Measured(pdist(random.normal(size=(20, 4))))
    intervals = [measured.fit(squareform(pdist(random.normal(size=(20, 4))))).interval for _ in range(40)]
    assert sum(low < 0 < high for low, high in intervals) >= 36


def test_the_noise_ceiling_equals_a_plain_calculation(subjects):
    ranks = stats.rankdata(subjects, axis=1)
    lower = np.mean([tau_a(own, ranks.sum(axis=0) - own) for own in ranks])
    upper = np.mean([tau_a(own, ranks.sum(axis=0)) for own in ranks])
    assert hmax.Measured(subjects).study({}).noise_ceiling == pytest.approx((lower, upper), abs=1e-12)
    assert hmax.Measured(subjects[0]).study({}).noise_ceiling is None


@pytest.mark.parametrize("count", [3, 30, 400])
def test_scaling_equals_a_full_eigendecomposition(random, count):
    matrix = squareform(pdist(random.normal(size=(count, 50)), "cityblock")).astype(np.float32)
    centring = np.eye(count) - 1 / count
    values, vectors = np.linalg.eigh(-centring @ matrix.astype(float) ** 2 @ centring / 2)
    expected = vectors[:, -2:] * np.sqrt(values[-2:])
    np.testing.assert_allclose(pdist(hmax.mds(matrix)), pdist(expected), rtol=1e-5)


def test_the_command_line_and_python_give_one_study(model, small, photographs, subjects, run, tmp_path):
    np.save(tmp_path / "target.npy", subjects)
    found = run("rsa", *photographs, "--target", "target.npy", "--layer", "c2", "--metric", "euclidean")
    study = model.rsa(photographs, subjects, "c2", "euclidean")
    assert found["layers"]["c2"]["tau_a"] == study.layers["c2"].tau_a
    assert tuple(found["layers"]["c2"]["interval"]) == study.layers["c2"].interval
    assert tuple(found["noise_ceiling"]) == study.noise_ceiling
    refusal = run("rsa", *photographs[1:], "--target", "target.npy", status=1)
    assert "12 stimuli, and there are 11 images" in refusal["error"]
