"""The GCT_DECLASSIFY and GCT_PUBLIC sites that a run reached."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Site:
    name: str
    file: str
    line: int
    function: str
    trusted: bool
    """GCT_PUBLIC, not GCT_DECLASSIFY."""


def read_sites(message: bytes | bytearray) -> list[Site]:
    """Reads what `gct_send_sites` sent. A site's place in the list is its `index`."""
    fields = message.decode(errors="replace").split("\0")[:-1]
    rows = (fields[start : start + 5] for start in range(0, len(fields), 5))
    return [
        Site(name, file, int(line), function, trusted == "1")
        for name, file, line, function, trusted in rows
    ]
