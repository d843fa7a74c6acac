"""The one door from JavaScript into Python. Only JSON text passes through it."""

from __future__ import annotations

import json

from tilewise.core.errors import TilewiseError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def find(name: str) -> Any:
    """The function `module.function` of this package."""
    module, function = name.split(".")
    return getattr(__import__("tilewise.web.api." + module, None, None, [function]), function)


def call(request: str) -> str:
    """Answer `["module.function", {keywords}]`.

    The answer is `{"result": …}`, or `{"error": message}` for input that was refused.
    """
    name, keywords = json.loads(request)
    try:
        return json.dumps({"result": find(name)(**keywords)}, separators=(",", ":"))
    except TilewiseError as error:
        return json.dumps({"error": str(error)})
