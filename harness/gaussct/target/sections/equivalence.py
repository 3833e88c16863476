"""The manifest's [equivalence] table."""

from typing import Annotated

from msgspec import Meta

from gaussct.target.sections.base import Section


class Equivalence(Section, frozen=True, kw_only=True):
    """Settings of the `equivalence` check."""

    twin: (
        Annotated[str, Meta(description="The manifest of a back end with the same outputs.")] | None
    ) = None
