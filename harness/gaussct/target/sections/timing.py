"""The manifest's [timing] table."""

from typing import Annotated

from msgspec import Meta

from gaussct.target.sections.base import Section


class Timing(Section, frozen=True, kw_only=True):
    """Settings of the `timing` check."""

    tolerance: Annotated[
        float, Meta(ge=0, description="A proven shift below this many cycles does not fail.")
    ] = 0.5
