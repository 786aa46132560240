import pytest


@pytest.fixture
def site(tmp_path):
    from tests.support.dos import Site  # It skips where there are no ptys.

    with Site(tmp_path) as site:
        yield site
