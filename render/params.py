"""The picture options of the commands."""

from collections.abc import Mapping
from typing import Any

from core.cli.options import params_for
from core.option import given_values
from render.kinds import KINDS
from render.options import PICTURE_OPTIONS, PictureOptions

PARAMS = {name: params_for(PICTURE_OPTIONS[f] for f in row.options) for name, row in KINDS.items()}


def picture_from(values: Mapping[str, Any]) -> PictureOptions:
    """The parsed PARAMS of any kind as one value."""
    return PictureOptions(**given_values(PICTURE_OPTIONS.values(), values))
