"""The manifest's [exact] table."""

from typing import Annotated, Literal

from msgspec import Meta

from gaussct.target.sections.base import Section


class Exact(Section, frozen=True, kw_only=True):
    """Settings of the `exact` check, which applies where this table is present."""

    bytes: Annotated[int, Meta(ge=1, description="Width of the uniform integer.")]
    order: Literal["big", "little"] = "big"
    renyi_order: Annotated[float, Meta(gt=1)] = 509
    bound_log2: float | None = None
