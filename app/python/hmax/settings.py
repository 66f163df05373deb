"""Settings as the JSON text that the library reads."""

import json
import os
from collections.abc import Mapping
from typing import Any, TypeAlias

from . import _core
from .images import Path

Settings: TypeAlias = "Mapping[str, Any] | Path | None"


def changes_in(settings: Settings) -> list[str]:
    """Return the texts to apply: none, a mapping's, or that of a settings file or a record."""
    if settings is None:
        return []
    if isinstance(settings, (str, os.PathLike)):
        return [_core.read_settings(os.fsencode(settings))]
    if not isinstance(settings, Mapping):
        raise ValueError('Settings must be a mapping, such as {"s1.method": "box"}, or the path of a JSON file.')
    return [json.dumps(dict(settings), default=_plain)]


def rdm_method(metric: str | None, standardise: bool | None) -> str:
    """Return the text that sets those of the two that are given."""
    stated = {"rdm.metric": metric, "rdm.standardise": standardise}
    return json.dumps({key: value for key, value in stated.items() if value is not None}, default=_plain)


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, range):
        return list(value)
    raise ValueError(f"A setting cannot be of type {type(value).__name__}.")
