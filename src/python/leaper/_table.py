"""The library's own description of itself."""

import json
from typing import Any

from . import _core

_handle: Any = _core.call((None,) * 5, "describe")[0]
_about = json.loads(bytes(_handle))

VERSION: str = _about["version"]
OPTIONS: dict[str, dict[str, Any]] = {row["name"]: row for row in _about["settings"]}
COMMANDS: dict[str, str] = dict(_about["questions"])  # of the questions that are none


def keyword_of(option: str) -> str:
    """Python's name for an option. "from" is a reserved word."""
    return {"from": "start", "to": "target"}.get(option, option.replace("-", "_"))
