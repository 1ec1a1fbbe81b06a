"""Checking a class: `collect` finds the files, and `core.judge` gives the verdict on each.

Importing this package makes it `mazescope.check`, so calling it calls the function of that name.
"""

import sys
from types import ModuleType
from typing import Any


class _CallablePackage(ModuleType):
    def __call__(self, *arguments: Any, **options: Any) -> Any:
        from mazescope.api import check

        return check(*arguments, **options)


sys.modules[__name__].__class__ = _CallablePackage
