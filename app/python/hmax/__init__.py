"""HMAX, the model of the visual cortex.

>>> import hmax
>>> hmax.Model("classic").features(hmax.samples()).shape
(9, 1000)

`Model` computes layers, features and dissimilarities. `Transformer` serves scikit-learn.
"""

import os
from typing import TYPE_CHECKING, Any

# NumPy comes first. Under conda it brings a newer C++ runtime than the system's, which SciPy would otherwise miss.
import numpy  # noqa: F401

from . import _core
from .images import ImagePath, list_classes, list_images, samples
from .model import Detection, Methods, Model
from .similarity import Fit, Measured, Study, mds, rdm

if TYPE_CHECKING:
    from .transformer import Transformer as Transformer

__version__ = _core.version
__all__ = [
    "Detection",
    "Fit",
    "ImagePath",
    "Measured",
    "Methods",
    "Model",
    "Study",
    "list_classes",
    "list_images",
    "mds",
    "presets",
    "rdm",
    "samples",
    "set_backend",
    "set_threads",
]


def presets() -> list[str]:
    """Return the names that `Model` takes."""
    return _core.presets()


def set_threads(count: int = 0) -> None:
    """Limit the threads of this process. 0 means one a core. No result depends on it.

    The limit starts at OMP_NUM_THREADS, which joblib and Dask set for their workers.
    """
    if not 0 <= count <= 4096:
        raise ValueError(f"The number of threads cannot be {count}. It takes 0 to 4096.")
    _core.set_threads(count)


def set_backend(name: str) -> None:
    """Compute the layers of all models in this process on the "cpu" or, through Vulkan, on the "gpu".

    Without a usable GPU it raises, and nothing changes. A process that is forked afterwards cannot use the GPU.
    """
    _core.set_backend(name)


def __getattr__(name: str) -> Any:
    # scikit-learn is optional, and takes a second to import.
    if name == "Transformer":
        from .transformer import Transformer

        return Transformer
    raise AttributeError(f"module 'hmax' has no attribute {name!r}")


_stated_threads = os.environ.get("OMP_NUM_THREADS", "")
set_threads(min(int(_stated_threads), 4096) if _stated_threads.isdecimal() else 0)
