import pytest

from tilewise.engine.calibrating import calibrated
from tilewise.engine.engine import Engine


@pytest.fixture(scope="session")
def engine():
    return calibrated(Engine())
