"""The manifest's [jasmin] table."""

from typing import Literal

from gaussct.target.sections.base import Section


class Jasmin(Section, frozen=True, kw_only=True):
    """Settings of the `jasmin-ct` check."""

    modes: tuple[Literal["doit", "sct", "safety"], ...] = ()
