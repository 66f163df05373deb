"""What may be given as images, and how it reaches the library."""

import os
import warnings
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core

Path: TypeAlias = "str | os.PathLike[str]"
Images: TypeAlias = "Path | ArrayLike | Iterable[Path | ArrayLike | ArrayFrame]"
Item: TypeAlias = "bytes | ArrayFrame"

_MOST_CHANNELS = 4
_SAMPLE_TYPES = frozenset(np.dtype(code) for code in "?BbHhfd")


class ImagePath(str):
    """The path of one picture, with what a stimulus list says of it. A frame's path ends in #1, #2 and so on."""

    label: str = ""
    category: str = ""


class ArrayFrame(NamedTuple):
    """One picture of an array that is laid out (frame, y, x, channel). Filters of motion also see its neighbours."""

    stack: NDArray[Any]
    frame: int


def samples() -> list[str]:
    """Return the paths of the nine photographs that are built in. Only this package can read them."""
    return _core.sample_paths()


def list_images(path: Path, order: "Path | None" = None) -> list[ImagePath]:
    """Return the pictures in a file or a folder, in the order in which they give rows.

    A folder is read recursively, in natural order (s1, s2, s10). With `order`, a stimulus list, the result is the
    pictures that it names, in its order.
    """
    rows, skipped = _core.list_images([os.fsencode(path)], None if order is None else os.fsencode(order))
    _report(skipped)
    if not rows:
        raise ValueError(f"{os.fspath(path)}: It holds no images.")
    found = []
    for name, label, category in rows:
        picture = ImagePath(name)
        picture.label = label
        picture.category = category
        found.append(picture)
    return found


def list_classes(folder: Path) -> tuple[list[str], list[str]]:
    """Return the pictures in a folder that holds one folder a class, and the class of each."""
    rows, skipped = _core.list_classes(os.fsencode(folder))
    _report(skipped)
    return [path for path, _ in rows], [label for _, label in rows]


def pictures_in(images: Images) -> "list[ImagePath | ArrayFrame]":
    """Return one path, or one frame of an array, for each picture."""
    pictures = list(_expand(images))
    if not pictures:
        raise ValueError("There are no images.")
    return pictures


def items_of(images: Images) -> list[Item]:
    """Return the pictures as the library takes them."""
    return [os.fsencode(picture) if isinstance(picture, str) else picture for picture in pictures_in(images)]


def _expand(images: Any) -> "Iterator[ImagePath | ArrayFrame]":
    if isinstance(images, (ImagePath, ArrayFrame)):
        yield images
    elif isinstance(images, (str, bytes, os.PathLike)):
        yield from list_images(os.fsdecode(images))
    elif hasattr(images, "convert") and getattr(images, "mode", "L") in {"P", "PA", "CMYK", "YCbCr", "HSV", "LAB"}:
        yield from _expand(images.convert("RGBA"))  # The numbers in such a Pillow image are not red, green and blue.
    elif hasattr(images, "__array__") or hasattr(images, "__array_interface__"):
        yield from _expand_array(np.asarray(images))
    elif isinstance(images, Iterable):
        for image in images:
            yield from _expand(image)
    else:
        raise ValueError(f"An image must be a path or an array, and cannot be of type {type(images).__name__}.")


def _expand_array(array: NDArray[Any]) -> "Iterator[ImagePath | ArrayFrame]":
    if array.dtype.kind in "OUS" and array.ndim > 0:
        yield from _expand(list(array.ravel()))
        return
    has_channels = array.ndim > 2 and array.shape[-1] <= _MOST_CHANNELS
    if array.ndim - has_channels not in (2, 3):
        raise ValueError(
            f"An array of shape {array.shape} holds no images. It must be (H, W), (H, W, 3), (N, H, W) or "
            "(N, H, W, 3), with the channels last."
        )
    sample_type = np.dtype(np.float32) if array.dtype == np.float16 else array.dtype.newbyteorder("=")
    if sample_type not in _SAMPLE_TYPES:
        raise ValueError(
            f"Samples of type {array.dtype} do not say which number is white. "
            "Convert them to uint8, to uint16, or to floating point from 0 to 1."
        )
    array = array.astype(sample_type, copy=False)
    if not has_channels:
        array = array[..., np.newaxis]
    stack = array if array.ndim == 4 else array[np.newaxis]
    yield from (ArrayFrame(stack, frame) for frame in range(len(stack)))


def _report(skipped: list[tuple[str, str, bool]]) -> None:
    for path, reason, damaged in skipped:
        if damaged:
            raise ValueError(f"{path}: {reason}")
    if skipped:
        path, reason, _ = skipped[0]
        warnings.warn(f"{len(skipped)} files were passed over. The first is {path}: {reason}", stacklevel=3)
