import _thread
import multiprocessing
import threading

import joblib
import numpy as np
import pytest
from distributed import Client, LocalCluster
from sklearn.base import clone
from sklearn.linear_model import RidgeClassifier
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import hmax


def endless():
    """More images than any test could wait for."""
    return np.broadcast_to(np.eye(2000, dtype=np.uint8), (200_000, 2000, 2000))


def test_other_threads_run_and_ctrl_c_stops_the_work(model, stack):
    before = model.features(stack)
    items = hmax.images.items_of(endless())
    threading.Timer(0.3, _thread.interrupt_main).start()  # It can only fire if the lock is released.
    with pytest.raises(KeyboardInterrupt):
        model._native.features(items, "", False)
    np.testing.assert_array_equal(model.features(stack), before)


@pytest.mark.parametrize("backend", ["loky", "threading"])
def test_joblib_workers_give_the_same_features(model, stack, backend):
    parts = joblib.Parallel(2, backend=backend)(joblib.delayed(model.features)(image) for image in stack)
    np.testing.assert_array_equal(np.concatenate(parts), model.features(stack))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_forked_workers_read_files_after_their_parent_has(model, photographs):
    expected = model.features(photographs)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        parts = pool.map_async(model.features, [photographs[:5], photographs[5:]]).get(timeout=60)
    np.testing.assert_array_equal(np.concatenate(parts), expected)


def test_dask_workers_give_the_same_features(model, photographs):
    with LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None) as cluster, Client(cluster) as client:
        shared = client.scatter(model, broadcast=True)
        parts = client.gather([client.submit(hmax.Model.features, shared, path) for path in photographs])
    np.testing.assert_array_equal(np.concatenate(parts), model.features(photographs))


def test_the_transformer_cross_validates_in_a_pipeline(small, gratings, random):
    images, labels = gratings
    pipeline = make_pipeline(hmax.Transformer(settings=small), StandardScaler(), RidgeClassifier())
    assert cross_val_score(pipeline, images, labels, cv=3, n_jobs=2).mean() > 0.9
    assert cross_val_score(pipeline, images, random.permutation(labels), cv=3).mean() < 0.8


def test_the_transformer_learns_only_in_fit(small, gratings):
    images, _ = gratings
    transformer = hmax.Transformer(settings=small, image_shape=(48, 48))
    with pytest.raises(ValueError, match="not fitted"):
        transformer.transform(images)
    features = clone(transformer).fit(images.reshape(24, -1)).transform(images.reshape(24, -1))
    np.testing.assert_array_equal(features, hmax.Model("classic", small).learn(images).features(images))
    assert len(transformer.fit(images).get_feature_names_out()) == features.shape[1]
    with pytest.raises(ValueError, match="image_shape"):
        hmax.Transformer().fit(images.reshape(24, -1))
