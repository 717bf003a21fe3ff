import logging

import pytest
from hypothesis import settings

from browsers import CHROMIUM, launch
from dreadpress.pipeline import build
from dreadpress.pipeline.compile import compile_workspace
from workspaces import Workspace, new_workspace

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def workspace(tmp_path):
    return new_workspace(tmp_path / "workspace")


@pytest.fixture
def nowhere(tmp_path):
    """No workspace at all, so that commands use the bundled packs."""
    return Workspace(tmp_path)


@pytest.fixture(scope="session")
def bundled():
    return compile_workspace(None)


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not on the PATH")
    with launch() as launched:
        yield launched


@pytest.fixture(autouse=True)
def quiet_typesetter(monkeypatch, caplog):
    """Typeset in this process, and fail on anything that the typesetter only logs."""
    monkeypatch.setattr(build, "default_workers", lambda: 1)
    caplog.set_level(logging.WARNING, "weasyprint")
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if r.name == "weasyprint"] == []
