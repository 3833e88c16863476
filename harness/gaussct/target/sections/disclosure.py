"""The manifest's [disclosure] table."""

from gaussct.target.sections.base import Section


class Disclosure(Section, frozen=True, kw_only=True):
    """Settings of the `disclosure` check."""
