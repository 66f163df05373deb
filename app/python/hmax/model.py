"""The network, with what it has learnt."""

import json
import os
import pathlib
import tempfile
import warnings
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from .images import Images, Path, items_of, list_classes, pictures_in
from .settings import Settings, changes_in, rdm_method
from .similarity import Measured, Study


class Methods(NamedTuple):
    """A paragraph for a paper, and the BibTeX of all that it cites."""

    paragraph: str
    bibtex: str


class Detection(NamedTuple):
    """A box in the scene's own pixels. It may reach outside the scene."""

    label: Any
    top: float
    left: float
    height: float
    width: float
    score: float


class Model:
    """An HMAX network. Until it learns or loads a dictionary, it has its preset's, from the bundled photographs.

    Wherever images are taken, they may be a path (of a picture, a folder or a video), an array of shape (H, W) or
    (H, W, 3), a stack of those, or a list of any of these. Whole numbers span their type, and floats run from 0 to 1.
    Bad input raises ValueError, and no image is ever left out.

    Calls release the interpreter's lock, and threads may share a model. A pickle holds the dictionary itself, so every
    worker computes the same features.
    """

    _native: _core.Recogniser
    _classes: list[Any]
    _stored: bytes | None  # A scheduler pickles one model again for every task.

    def __init__(self, preset: str = "classic", settings: Settings = None) -> None:
        """Start from a preset. `settings` is a mapping, or the path of a settings file or of a result's record."""
        if not isinstance(preset, str):
            raise ValueError(f"A preset is a name, such as 'classic', and cannot be of type {type(preset).__name__}.")
        changes = changes_in(settings)
        if any(map(_core.record_needs_model, changes)):
            raise ValueError("That record is of a dictionary from a model file. Use Model.load(file, settings=record).")
        self._use(_core.Recogniser.from_preset(preset, changes))

    @classmethod
    def load(cls, path: Path, settings: Settings = None) -> "Model":
        """Read a model file of this package, of `hmax` or of the window, or a dictionary of the original code."""
        model = cls.__new__(cls)
        model._use(_core.Recogniser.from_file(os.fsencode(path), changes_in(settings)))
        for warning in model._native.warnings():
            warnings.warn(warning, stacklevel=2)
        return model

    def save(self, path: Path) -> None:
        """Write the dictionary, its calibration and any classifier to a .mat file."""
        self._native.save(os.fsencode(path), True)

    @property
    def settings(self) -> dict[str, Any]:
        """A copy of every setting, by its key."""
        return dict(json.loads(self._native.settings()))

    @property
    def layer_names(self) -> list[str]:
        """The layers that give values, from the input up."""
        return self._native.kept_layers()

    @property
    def classes(self) -> list[Any]:
        """The labels that the classifier gives, in the order of its scores. Those from a file are strings."""
        return list(self._classes)

    def features(self, images: Images, layer: "str | Sequence[str] | None" = None) -> NDArray[np.float32]:
        """Return one row an image, of a layer or of several side by side. By default these are the global pools.

        A unit that does not fit an image is NaN. Integer codes of over 24 bits make the array float64.
        """
        return np.asarray(self._native.features(items_of(images), _layer_list(layer), False)[0])

    def feature_names(self, layer: "str | Sequence[str] | None" = None, image: "Images | None" = None) -> list[str]:
        """Return the names of the columns of `features`. Those of maps depend on the shape of `image`."""
        items = items_of(_core.sample_paths()[0] if image is None else image)
        return self._native.features(items[:1], _layer_list(layer), True)[1]

    def layers(self, image: Images) -> dict[str, Any]:
        """Return every layer of one image, by name.

        A layer of maps is a list of (plane, y, x) arrays, one a scale. A global pool is one array of its values.
        """
        items = items_of(image)
        if len(items) != 1:
            raise ValueError(f"layers() takes one image, and was given {len(items)}.")
        return {
            name: [np.asarray(scale) for scale in layer] if isinstance(layer, list) else np.asarray(layer)
            for name, layer in self._native.layers(items).items()
        }

    def prototypes(self, layer: str = "s2") -> list[NDArray[np.float32]]:
        """Return a layer's dictionary as it was cut: one (prototype, plane, y, x) array for each size."""
        return [np.asarray(size) for size in self._native.prototypes(layer.lower())]

    def rdm(
        self,
        images: Images,
        layer: "str | Sequence[str] | None" = None,
        metric: str | None = None,
        standardise: bool | None = None,
    ) -> NDArray[np.float32]:
        """Return the (N, N) dissimilarities of the images at a layer, without holding all their maps.

        `metric` and `standardise` are as in `hmax.rdm`, and by default the settings rdm.metric and rdm.standardise.
        """
        return np.asarray(self._native.matrix(items_of(images), _layer_list(layer), rdm_method(metric, standardise)))

    def rsa(
        self,
        images: Images,
        target: "Measured | Path | ArrayLike",
        layers: "str | Sequence[str] | None" = None,
        metric: str | None = None,
        standardise: bool | None = None,
    ) -> Study:
        """Compare the dissimilarities at each layer, or at those named, with measured ones."""
        pictures = pictures_in(images)
        measured = (target if isinstance(target, Measured) else Measured(target)).in_order_of(pictures)
        names = _layer_list(layers).split(",") if layers else self.layer_names
        matrices = {name: self.rdm(pictures, name, metric, standardise) for name in names}
        return measured.study(matrices, self.settings["seed"])

    def learn(self, images: Images) -> "Model":
        """Cut a new dictionary from the images, or from 500 of them spread evenly, and calibrate on them.

        This changes the model, which loses any classifier, and returns it.
        """
        self._use(self._native.learnt(items_of(images)))
        return self

    def train(self, images: Images, labels: "Iterable[Any] | None" = None) -> "Model":
        """Train a classifier on labelled images or, without labels, on a folder that holds one folder a class.

        Videos and stacks may have one label each, in place of one a frame. A dictionary that was learnt or loaded is
        kept. Otherwise one is cut from these images. This changes the model, and returns it.
        """
        if labels is None:
            if not isinstance(images, (str, os.PathLike)):
                raise ValueError("Training needs labels, or else the path of a folder of classes.")
            images, labels = list_classes(images)
        items = items_of(images)
        classes, indices = np.unique(np.asarray(list(labels)), return_inverse=True)
        clips, clip_of_item = np.unique(_core.Recogniser.takes(items), return_inverse=True)
        if indices.size == clips.size != len(items):
            indices = indices.ravel()[clip_of_item]
        if indices.size != len(items):
            raise ValueError(f"There are {len(items)} images and {indices.size} labels.")
        names = [os.fsencode(str(label)) for label in classes]
        self._use(self._native.trained(items, indices.ravel().tolist(), names))
        self._classes = classes.tolist()
        return self

    def scores(self, images: Images) -> NDArray[np.float64]:
        """Return each image's score for each of `classes`. The greatest wins."""
        return np.asarray(self._native.scores(items_of(images)))

    def classify(self, images: Images) -> NDArray[Any]:
        """Return the label of each image."""
        best = self.scores(images).argmax(axis=1)
        return np.asarray(np.asarray(self._classes)[best])

    def classify_clips(self, clips: Images) -> NDArray[Any]:
        """Return one label for each video or stack: the class with the greatest mean score over its frames."""
        scores, misfits = self._native.clip_scores(items_of(clips))
        for misfit in misfits:
            warnings.warn(misfit, stacklevel=2)
        return np.asarray(np.asarray(self._classes)[np.asarray(scores).argmax(axis=1)])

    def detect(self, scene: Images, threshold: float = 0, scales: tuple[float, float] = (1, 1)) -> list[Detection]:
        """Find the classes in one scene, the best first. One of the trained classes must be named "background".

        `scales` are the least and the greatest size to seek, as multiples of the training images' size.
        """
        items = items_of(scene)
        if len(items) != 1:
            raise ValueError(f"detect() takes one scene, and was given {len(items)}.")
        least, most = scales
        found = self._native.detections(items, threshold, f"{float(least)}:{float(most)}")
        return [Detection(self._classes[row[0]], *row[1:]) for row in found]

    def record(self, images: "Images | None" = None) -> dict[str, Any]:
        """Return the version, the settings, the dictionary's origin and the hashes of any files among `images`.

        Store it as JSON beside a result. `Model` and `hmax --settings` read it back.
        """
        items = [] if images is None else items_of(images)
        return dict(json.loads(self._native.record([item for item in items if isinstance(item, bytes)])))

    def methods(self, rsa: bool = False) -> Methods:
        """Describe the network for a paper. With `rsa`, describe the comparison with measured dissimilarities too."""
        return Methods(*self._native.methods(rsa))

    def __repr__(self) -> str:
        return f"<hmax.Model with layers {', '.join(self.layer_names)}>"

    def __getstate__(self) -> dict[str, Any]:
        if self._stored is None:
            with tempfile.TemporaryDirectory() as folder:
                file = pathlib.Path(folder, "model.mat")
                self._native.save(os.fsencode(file), False)
                self._stored = file.read_bytes()
        return {"model": self._stored, "settings": self._native.settings(), "classes": self._classes}

    def __setstate__(self, state: dict[str, Any]) -> None:
        with tempfile.TemporaryDirectory() as folder:
            file = pathlib.Path(folder, "model.mat")
            file.write_bytes(state["model"])
            self._use(_core.Recogniser.from_file(os.fsencode(file), [state["settings"]]))
        self._classes = state["classes"]

    def _use(self, core: _core.Recogniser) -> None:
        self._native = core
        self._classes = list(core.classes())
        self._stored = None


def _layer_list(layer: "str | Sequence[str] | None") -> str:
    if layer is None or isinstance(layer, str):
        return layer or ""
    if not isinstance(layer, Sequence) or not all(isinstance(name, str) for name in layer):
        raise ValueError(f"A layer is given by its name, such as 'c2', and cannot be {layer!r}.")
    return ",".join(layer)
