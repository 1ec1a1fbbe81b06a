import ctypes
import gc
import os
import sys
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from unittest import mock

import pytest
from hypothesis import HealthCheck, settings

from core import language

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

for name in ("NO_COLOR", "FORCE_COLOR", "DISPLAY", "WAYLAND_DISPLAY", "MAZESCOPE_MAX_CELLS"):
    os.environ.pop(name, None)
os.environ.pop("MAZESCOPE_LANG", None)
# Hundreds of tests start Python, and each would compile the whole product again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.set_threshold(50_000)  # at Python's own 700, a seventh of the time goes to looking for garbage

ON_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


class Unloadable(ModuleType):
    """Stands for a library that cannot be loaded, so that a test runs as far as it can."""

    def __init__(self, name):
        super().__init__(name)
        self.__spec__ = find_spec(name)

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        reason = f"{self.__name__} needs bcryptprimitives.dll, which this Wine lacks"
        return lambda *args, **keywords: pytest.skip(reason)


if ON_WINE and not ctypes.windll.kernel32.LoadLibraryW("bcryptprimitives.dll"):
    sys.modules |= {name: Unloadable(name) for name in ("typst", "resvg_py")}


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests stay to the end


@pytest.hookimpl(wrapper=True)
def pytest_sessionfinish():
    """The report on failed snapshots lists the environment, which may hold secrets."""
    own = {key: text for key, text in os.environ.items() if key.startswith(("PYTEST", "TEXTUAL"))}
    with mock.patch.dict(os.environ, own, clear=True):
        return (yield)


@pytest.fixture(scope="session", autouse=True)
def state_folder(tmp_path_factory):
    """No test may find or leave unsaved edits in the user's own folder."""
    os.environ["MAZESCOPE_STATE_DIR"] = str(tmp_path_factory.mktemp("state"))


@pytest.fixture(autouse=True)
def plain_english():
    """Choosing a course in the explorer changes the terms of the whole process."""
    yield
    language.use(language.Wording())


@pytest.fixture(scope="session")
def corpus():
    """The folder of other people's real maze files."""
    folder = os.environ.get("MAZESCOPE_CORPUS")
    if not folder:
        pytest.skip("MAZESCOPE_CORPUS is not set")
    return Path(folder).resolve()
