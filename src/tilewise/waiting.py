"""Waiting for other threads, so that Ctrl+C is seen: on Windows it does not end a wait."""

from concurrent.futures import Future, wait
from typing import TypeVar

Result = TypeVar("Result")

CHECK_SECONDS = 0.1


def result_of(future: Future[Result]) -> Result:
    while wait([future], CHECK_SECONDS).not_done:
        pass
    return future.result()
