import pytest

from tests.doors.board import play_everything


@pytest.fixture
def club(data, clock):
    return play_everything(data, clock)
