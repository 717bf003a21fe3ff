import gc
import logging
import os

import pytest
from hypothesis import settings

from dreadpress import workers
from dreadpress.compilation.compile import compile_workspace
from helpers.browsers import CHROMIUM, launch
from helpers.workspaces import Workspace, new_workspace
from samples.salt_house import write_salt_house

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or Python spends a tenth of the run looking for garbage, mostly among modules and tests."""
    gc.freeze()
    gc.set_threshold(100_000, 20, 50)


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory):
    """One cache for the whole run and all its processes, which is never the user's own."""
    top = tmp_path_factory.getbasetemp()
    top = top.parent if "PYTEST_XDIST_WORKER" in os.environ else top
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DREADPRESS_CACHE", str(top / "cache"))
        yield


@pytest.fixture
def new_cache(tmp_path_factory, monkeypatch):
    """Call this to go on with an empty cache. It gives the folder."""

    def begin():
        monkeypatch.setenv("DREADPRESS_CACHE", str(folder := tmp_path_factory.mktemp("cache")))
        return folder

    return begin


@pytest.fixture
def workspace(tmp_path):
    return new_workspace(tmp_path / "workspace")


@pytest.fixture
def salt(workspace):
    """A workspace with a scenario that has no game."""
    return write_salt_house(workspace)


@pytest.fixture
def nowhere(tmp_path):
    """No workspace at all, so that commands use the bundled packs."""
    return Workspace(tmp_path)


@pytest.fixture(scope="session")
def bundled():
    return compile_workspace(None)


@pytest.fixture(scope="session")
def chromium():
    if not CHROMIUM:
        pytest.skip("Chromium is not on the PATH")
    with launch() as launched:
        yield launched


@pytest.fixture(scope="module")
def browser(chromium):
    """It starts once, and each file of tests finds it with nothing open and nothing stored."""
    yield chromium
    for each in chromium.contexts:
        each.close()


@pytest.fixture(autouse=True)
def quiet_typesetter(monkeypatch, caplog):
    """Typeset in this process, and fail on anything that the typesetter only logs."""
    monkeypatch.setattr(workers, "available", lambda: 1)
    caplog.set_level(logging.WARNING, "weasyprint")
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if r.name == "weasyprint"] == []
