"""Joins the settings `own_story`, `cast` and `extra_cards` into the record of what the host has written."""

import re
from collections.abc import Mapping
from typing import Any

from printkit.game.host_writing import HostWriting
from printkit.inputs.settings import SETTINGS
from printkit.problems import Report


def make_host_writing(values: Mapping[str, Any], report: Report) -> HostWriting:
    """Return the host's writing from parsed settings. Commas in one value of `cast` separate several names."""
    names = (name.strip() for value in values["cast"] or () for name in re.split("[,;]", value))
    cast, most = tuple(filter(None, names)), SETTINGS["cast"].most
    if most and len(cast) > most:
        report.error("bad-value", "cast", "too-many-values", name="cast", count=len(cast), most=most, people=False)
        cast = ()
    return HostWriting(values["own_story"], cast, values["language"], tuple(filter(None, values["extra_cards"] or ())))
