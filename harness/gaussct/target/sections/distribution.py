"""The manifest's [distribution] table."""

from gaussct.target.sections.base import Section


class Distribution(Section, frozen=True, kw_only=True):
    """Settings of the `distribution` check."""
