"""Gives the builder the assembly of a .jazz source."""

from pathlib import Path

from gaussct.errors import Unavailable
from gaussct.system.workspace import Workspace
from gaussct.target.model import Target


def assembly_for(workspace: Workspace, target: Target, source: Path) -> Path:
    """A .s file that jasminc made of `source`.

    Raises BuildError if it does not compile, and Unavailable if there is no way to get one.
    """
    raise Unavailable("jasmin", f"{source.name} needs jasminc")
