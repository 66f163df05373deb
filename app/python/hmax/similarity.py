"""Dissimilarity matrices, and their comparison with measured ones."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from .images import Images, Path, pictures_in
from .settings import rdm_method

Range = tuple[float, float]


@dataclass(frozen=True)
class Fit:
    """How well one matrix orders the pairs of stimuli as the subjects do, as the mean over the subjects."""

    tau_a: float
    interval: Range
    """The 95% interval of `tau_a`, from 1,000 bootstrap samples of the stimuli."""
    shuffled: Range
    """The control: the middle 95% of `tau_a` when the matrix's stimuli are shuffled."""
    spearman: float
    spearman_interval: Range


@dataclass(frozen=True)
class Study:
    """The fit of each layer. The ceilings are None for a single subject."""

    layers: dict[str, Fit]
    noise_ceiling: Range | None
    spearman_noise_ceiling: Range | None


class Measured:
    """Dissimilarities that were measured in brains or in behaviour, for one subject or several."""

    def __init__(self, source: "Path | ArrayLike", labels: Sequence[str] = ()) -> None:
        """Read a .npy, .mat or .csv file, or take an array: square or condensed, of one subject or several.

        For a MAT file of several things, "FILE#NAME" chooses one. `labels` name the stimuli of an array.
        """
        if isinstance(source, (str, os.PathLike)):
            self._native = _core.Measured.from_file(os.fsencode(source))
            if len(labels) == 0:
                return
            source = self.matrices
        self._native = _core.Measured.from_array(_doubles(source), [os.fsencode(label) for label in labels])

    @property
    def matrices(self) -> NDArray[np.float32]:
        """The values, laid out (subject, stimulus, stimulus)."""
        return np.asarray(self._native.squares())

    @property
    def labels(self) -> list[str]:
        """The names of the stimuli, if the source gave any."""
        return self._native.labels()

    def in_order_of(self, images: Images) -> "Measured":
        """Return these measurements with their stimuli in the order of the images, which must be as many.

        Labels are matched with the names of files. Arrays have no names, so they must be in order already.
        """
        pictures = pictures_in(images)
        paths = [picture for picture in pictures if isinstance(picture, str)]
        if len(paths) == len(pictures):
            labels = [os.fsencode(path.label) for path in paths]
            return Measured(np.asarray(self._native.ordered(list(map(os.fsencode, paths)), labels).squares()))
        stimuli = self.matrices.shape[1]
        if len(pictures) != stimuli:
            raise ValueError(f"The target has {stimuli} stimuli, and there are {len(pictures)} images.")
        return self

    def fit(self, matrix: ArrayLike, seed: int = 1) -> Fit:
        """Compare a model's square matrix, whose stimuli are in this order, with each subject's."""
        return Fit(*self._native.fit(_square(matrix), seed))

    def study(self, matrices: dict[str, NDArray[Any]], seed: int = 1) -> Study:
        """Return the fit of each of several matrices, with the noise ceiling."""
        ceiling, spearman_ceiling = self._native.ceilings() or (None, None)
        return Study({name: self.fit(matrix, seed) for name, matrix in matrices.items()}, ceiling, spearman_ceiling)

    def __reduce__(self) -> tuple[Any, ...]:
        return Measured, (self.matrices, self.labels)


def rdm(features: ArrayLike, metric: str = "correlation", standardise: bool = False) -> NDArray[np.float32]:
    """Return the (N, N) dissimilarities between the rows of an (N, D) array, from any model.

    `metric` is "correlation", "euclidean", "cosine" or "spearman". With `standardise`, each column first gets a mean
    of 0 and a deviation of 1. A pair is compared over the columns in which neither is NaN.
    """
    rows = _doubles(features)
    if rows.ndim != 2 or rows.size == 0 or np.isinf(rows).any():
        raise ValueError(f"Features must be an (N, D) array without infinities. These have the shape {rows.shape}.")
    return np.asarray(_core.matrix(rows, rdm_method(metric, standardise)))


def mds(matrix: ArrayLike) -> NDArray[np.float64]:
    """Return (N, 2) points whose distances follow a square matrix, by classical multidimensional scaling."""
    return np.asarray(_core.scaling(_square(matrix)))


def _doubles(values: Any) -> NDArray[np.float64]:
    try:
        return np.require(values, np.float64, ["C_CONTIGUOUS", "ALIGNED"])
    except TypeError as failure:
        raise ValueError(f"An array of numbers is needed: {failure}") from failure


def _square(matrix: ArrayLike) -> NDArray[np.float64]:
    square = _doubles(matrix)
    if square.ndim != 2 or len(square) < 2 or square.shape[0] != square.shape[1]:
        raise ValueError(f"A matrix must be square, with two rows or more. This one has the shape {square.shape}.")
    if np.isinf(square).any() or not np.allclose(square, square.T, rtol=1e-3, atol=1e-6, equal_nan=True):
        raise ValueError("A matrix of dissimilarities must be symmetric, and hold no infinity.")
    return square
