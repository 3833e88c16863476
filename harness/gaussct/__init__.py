"""Constant-time verification and leakage testing for discrete Gaussian samplers.

    report = gaussct.audit("sampler.toml", checks="taint,latency")
    assert gaussct.exit_code(report) == 0

The names in `gaussct.api` are the public API; docs/python.md describes them. They are imported on
first use, so that the command line starts quickly.
"""

import importlib.util
from typing import TYPE_CHECKING

from gaussct._version import __version__ as __version__
from gaussct.errors import GaussctError as GaussctError

if TYPE_CHECKING:
    from gaussct.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        # `from gaussct import cli` asks here first, and must not pay for the whole API.
        if name == "__all__" or importlib.util.find_spec(f"{__name__}.{name}") is None:
            return getattr(importlib.import_module("gaussct.api"), name)
        raise AttributeError(name)
