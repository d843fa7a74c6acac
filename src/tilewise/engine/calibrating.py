"""The calibration that turns an engine's values into chances, for any weights."""

from __future__ import annotations

from pathlib import Path

from tilewise.engine.compiler.cache import digest, load_or_build, source_digest
from tilewise.engine.engine import Engine
from tilewise.engine.network.weights import SHIPPED_CALIBRATION, SHIPPED_ENDGAME

QUICK_MOVES = 2_000_000


def calibration_of(engine: Engine) -> bytes:
    """The shipped one or, for other weights, one that is fitted on first use and then cached."""
    if engine.weights is None:
        return SHIPPED_CALIBRATION.read_bytes()

    def fit() -> bytes:
        from tilewise.engine.training import calibration

        return calibration.fit(engine, QUICK_MOVES)

    sources = source_digest(Path(__file__).with_name("training") / "calibration.py")
    return load_or_build(f"{digest([SHIPPED_ENDGAME], sources, engine.checksum)}.twf", fit)


def calibrated(engine: Engine) -> Engine:
    engine.calibrate(calibration_of(engine))
    return engine
