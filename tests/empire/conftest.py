import pytest

from tests.empire.helpers import Club


@pytest.fixture
def club(data, clock):
    return Club(data, clock)
