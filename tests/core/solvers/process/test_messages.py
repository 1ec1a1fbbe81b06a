import io
import pickle

import pytest

from core.solvers.failures import Failure, FailureKind
from core.solvers.process.messages import Reader


def read_attribute(owner, name):
    class ByName:
        def __reduce__(self):
            return getattr, (owner, name)

    return Reader(io.BytesIO(pickle.dumps(ByName()))).load()


def test_an_enums_member_is_read_as_python_3_11_2_writes_it():
    assert read_attribute(FailureKind, "CRASH") is FailureKind.CRASH


@pytest.mark.parametrize("owner", [Failure, FailureKind, FailureKind.CRASH])
def test_no_other_attribute_is_read(owner):
    with pytest.raises((pickle.UnpicklingError, KeyError)):
        read_attribute(owner, "__init__")
