"""A saved game as a record that can be downloaded, filed or reviewed."""

from __future__ import annotations

from tilewise.core.records.native import to_json
from tilewise.web.api.saves import record_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def text_of(head: Any, chunks: list[Any]) -> str:
    """The record's JSON. Raises a TilewiseError if part of the game is missing."""
    return to_json(record_of(head, chunks))
