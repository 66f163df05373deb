"""HMAX as a step in a scikit-learn pipeline."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from .images import Images
from .model import Model
from .settings import Settings


class Transformer(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Turns images into features. `fit` learns the dictionary, so cross-validation never cuts it from a test image.

    `preset` and `settings` are those of `Model`, and `layer` that of `Model.features`. With `learn=False`, the preset's
    dictionary from the bundled photographs is kept. X is a stack, or a list of arrays or of paths. It may also hold one
    flattened image a row, if `image_shape` gives their shape.

    After fitting, `model_` is the `Model`.
    """

    def __init__(
        self,
        preset: str = "classic",
        settings: Settings = None,
        layer: "str | Sequence[str] | None" = None,
        learn: bool = True,
        image_shape: Sequence[int] | None = None,
    ) -> None:
        self.preset = preset
        self.settings = settings
        self.layer = layer
        self.learn = learn
        self.image_shape = image_shape

    def fit(self, X: Images, y: Any = None) -> "Transformer":
        """Learn the dictionary from X. The labels are not used."""
        model = Model(self.preset, self.settings)
        self.model_ = model.learn(self._images_in(X)) if self.learn else model
        return self

    def transform(self, X: Images) -> NDArray[np.float32]:
        """Return one row of features an image."""
        check_is_fitted(self)
        return self.model_.features(self._images_in(X), self.layer)

    def get_feature_names_out(self, input_features: Any = None) -> NDArray[Any]:
        """Return the names of the columns. For a layer of maps, they are those of `image_shape` or of a square."""
        check_is_fitted(self)
        image = None if self.image_shape is None else np.zeros(tuple(self.image_shape), np.uint8)
        return np.asarray(self.model_.feature_names(self.layer, image), dtype=object)

    def _images_in(self, X: Images) -> Images:
        if self.image_shape is not None:
            return np.asarray(X).reshape(-1, *self.image_shape)
        if getattr(X, "ndim", 0) == 2 and np.asarray(X).dtype.kind not in "OUS":
            raise ValueError(
                "X has two dimensions. If each row is an image, give image_shape; one image goes in a list."
            )
        return X
