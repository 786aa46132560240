"""Their imports are late, so that a test which needs no browser runs where there is none."""

from functools import partial

import pytest


@pytest.fixture(scope="module")
def browser():
    from tests.web.browser import chromium

    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def visit(browser, tmp_path_factory):
    """As `browsing`, to a host that the module's tests share."""
    from tests.doors.hosting import hosting, port_for
    from tests.web.browser import browsing

    folder = tmp_path_factory.mktemp("host")
    with hosting(folder, "--web", "0", "--data", folder) as host:
        yield partial(browsing, browser, port_for(host, r"[\w ]+"))
