import pickle

import numpy as np
import pytest
from PIL import Image

import hmax


def test_a_stack_gives_the_values_of_the_command_line(model, stack, run, tmp_path):
    np.save(tmp_path / "stack.npy", stack)
    for layer in ("c2", "c1"):
        run("features", "stack.npy", "--layer", layer, "--out", "rows.npy")
        features = model.features(stack, layer)
        assert features.dtype == np.float32
        np.testing.assert_array_equal(features, np.load(tmp_path / "rows.npy"))


def test_layers_are_those_of_the_command_line(model, photographs, run, tmp_path):
    run("layers", photographs[0], "--out", "layers")
    layers = model.layers(photographs[0])
    assert list(layers) == model.layer_names == ["input", "s1", "c1", "c2"]
    for scale, maps in enumerate(layers["c1"]):
        np.testing.assert_array_equal(maps, np.load(tmp_path / f"layers/c1_{scale:02}.npy"))
    np.testing.assert_array_equal(layers["c2"], np.load(tmp_path / "layers/c2.npy"))


def test_c2_is_the_least_distance_of_the_prototypes_to_c1(small, stack):
    model = hmax.Model("classic", small | {"s2.border": "valid"})
    layers = model.layers(stack[0])
    expected = []
    for prototypes in model.prototypes():
        views = [np.lib.stride_tricks.sliding_window_view(band, prototypes.shape[1:]) for band in layers["c1"]]
        windows = np.concatenate([view.reshape(-1, prototypes[0].size) for view in views]).astype(float)
        expected += [((windows - prototype.ravel()) ** 2).sum(axis=1).min() for prototype in prototypes]
    np.testing.assert_allclose(layers["c2"], expected, rtol=1e-4)


@pytest.mark.parametrize(
    "same",
    [
        np.asfortranarray,
        lambda images: images[:, ::-1].copy()[:, ::-1],
        lambda images: images[..., ::-1].copy()[..., ::-1],
        lambda images: np.repeat(images, 2, axis=2)[:, :, ::2],
        lambda images: np.moveaxis(np.moveaxis(images, 3, 1).copy(), 1, 3),
        lambda images: images.astype(np.uint16) * 257,
        lambda images: (images.astype(np.uint16) * 257).astype(">u2"),
        lambda images: images / 255,
        lambda images: (images / 255).astype(np.float32),
        lambda images: np.concatenate([images, np.full_like(images[..., :1], 255)], axis=3),
        lambda images: [images[0], images[1:]],
        lambda images: (Image.fromarray(image) for image in images),
    ],
)
def test_any_type_and_layout_gives_the_same_features(model, stack, same):
    np.testing.assert_allclose(model.features(same(stack)), model.features(stack), rtol=2e-3, atol=1e-6)


def test_a_palette_image_gives_its_colours(model, stack):
    indexed = Image.fromarray(stack[0]).quantize(16)
    np.testing.assert_allclose(model.features(indexed), model.features(indexed.convert("RGB")), rtol=1e-4)


@pytest.mark.parametrize(
    ("images", "cause"),
    [
        ([], "no images"),
        (np.zeros((0, 32, 32)), "no images"),
        (np.zeros(32), "shape"),
        (np.zeros((2, 3, 32, 32)), "channels last"),
        (np.zeros((32, 32), np.int64), "which number is white"),
        (np.zeros((32, 32), complex), "complex"),
        (np.full((32, 32), 255.0), "input.white"),
        (np.full((32, 32), np.nan), "NaN"),
        ([np.zeros((32, 32)), np.zeros((5, 5))], r"images\[1\]"),
        (np.broadcast_to(np.uint8(0), (100_000, 100_000)), "megapixels"),
        ("missing.png", "no such file"),
        (None, "NoneType"),
        ([[1, 2], [3, 4]], "int"),
    ],
)
def test_bad_images_are_refused_with_the_cause(model, images, cause):
    with pytest.raises(ValueError, match=cause):
        model.features(images)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda model: hmax.Model("clasic"), "no preset"),
        (lambda model: hmax.Model(settings={"s1.metod": "box"}), "s1.method"),
        (lambda model: hmax.Model(settings={"input.size": 1}), "input.size"),
        (lambda model: hmax.Model(settings=["s1.method=box"]), "mapping"),
        (lambda model: hmax.Model.load("missing.mat"), "missing.mat"),
        (lambda model: model.features(hmax.samples(), "s2"), "c2"),
        (lambda model: model.rdm(hmax.samples(), metric="manhattan"), "euclidean"),
        (lambda model: model.classify(hmax.samples()), "no classifier"),
        (lambda model: model.layers(hmax.samples()), "one image"),
        (lambda model: hmax.Model().train(hmax.samples(), [1, 2]), "9 images and 2 labels"),
        (lambda model: model.save("model.txt"), ".mat"),
    ],
)
def test_bad_requests_are_refused_with_the_cause(model, call, cause):
    with pytest.raises(ValueError, match=cause):
        call(model)


def test_a_damaged_file_in_a_folder_is_never_left_out(model, stack, tmp_path):
    Image.fromarray(stack[0]).save(tmp_path / "a.png")
    (tmp_path / "notes.txt").write_text("Not an image.")
    with pytest.warns(UserWarning, match="notes.txt"):
        assert len(model.features(tmp_path)) == 1
    (tmp_path / "notes.txt").rename(tmp_path / "b.png")
    with pytest.raises(ValueError, match="b.png"):
        model.features(tmp_path)


def test_a_learnt_model_serves_the_command_line_and_comes_back(small, stack, run, tmp_path):
    model = hmax.Model("classic", small).learn(stack)
    features = model.features(stack)
    assert features.min(axis=0).max() < 1e-6, "Every prototype matches the image that it was cut from."
    model.save(tmp_path / "model.mat")
    np.save(tmp_path / "stack.npy", stack)
    run("features", "stack.npy", "--model", "model.mat", "--out", "rows.npy", settings=None)
    np.testing.assert_array_equal(np.load(tmp_path / "rows.npy"), features)
    np.testing.assert_array_equal(hmax.Model.load(tmp_path / "model.mat").features(stack), features)
    with pytest.raises(ValueError, match="Model.load"):
        hmax.Model(settings=model.record())


def test_training_gives_back_the_labels_it_was_given(small, gratings):
    images, labels = gratings
    model = hmax.Model("classic", small).train(images[::2], labels[::2])
    assert model.classes == [3, 10]
    np.testing.assert_array_equal(model.classify(images[1::2]), labels[1::2])
    copy = pickle.loads(pickle.dumps(model))
    np.testing.assert_array_equal(copy.scores(images), model.scores(images))
    assert copy.classes == [3, 10]


DEEPER = ["two-pathway", "deep"]


@pytest.mark.parametrize("preset", hmax.presets())
def test_a_pickle_gives_the_same_features(preset):
    fewer = {f"{layer}.prototypes_per_size": 8 for layer in (["s2", "s2b", "s3"] if preset in DEEPER else ["s2"])}
    model = hmax.Model(preset, fewer | {"c1.levels": 0 if "two" in preset else 8, "stimulus.rotation": 10})
    copy = pickle.loads(pickle.dumps(model))
    assert copy.settings == model.settings
    np.testing.assert_array_equal(copy.features(hmax.samples()[0]), model.features(hmax.samples()[0]))


def test_the_gpu_gives_the_same_features():
    model = hmax.Model("classic", settings={"s1.sizes": [7, 9, 11, 13], "s2.prototypes_per_size": 5})
    expected = model.features(hmax.samples()[:3])
    hmax.set_backend("gpu")
    try:
        np.testing.assert_allclose(model.features(hmax.samples()[:3]), expected, rtol=1e-4)
    finally:
        hmax.set_backend("cpu")
    with pytest.raises(ValueError, match="cpu or gpu"):
        hmax.set_backend("tpu")
