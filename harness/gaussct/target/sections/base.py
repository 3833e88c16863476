"""What every table of a manifest has in common."""

import msgspec


class Section(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A table's keys are its fields; `msgspec.Meta` gives their limits and descriptions.

    The reader and the published JSON Schema both come from these classes. A rule that spans keys
    raises ValueError in `__post_init__`.
    """
