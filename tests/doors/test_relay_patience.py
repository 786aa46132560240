"""How long `doors relay` waits for a door server."""

import pytest

from common import SetupError
from tests.doors.test_relay import End, passage


def test_a_server_has_15_seconds_to_answer(clock):
    with pytest.raises(SetupError, match="gave no answer"):
        passage(End(clock), End(clock)).run()
    assert clock.seconds == pytest.approx(15, abs=0.5)
