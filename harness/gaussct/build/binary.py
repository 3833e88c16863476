"""A built target, and the hashes that identify it."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from gaussct.system.files import file_sha256


@dataclass(frozen=True)
class Binary:
    """A target linked with the runtime. It is not a PIE: its addresses hold at run time."""

    path: Path
    sha256: str
    code_sha256: str
    """Of what is loaded, shared libraries among the sources included: no debug information."""
    libraries: tuple[Path, ...]
    """The shared libraries among the target's sources."""


def describe_binary(path: Path, libraries: Sequence[Path]) -> Binary:
    code = hashlib.sha256()
    with path.open("rb") as file:
        for section in ELFFile(file).iter_sections():
            if section["sh_flags"] & SH_FLAGS.SHF_ALLOC:
                code.update(f"{section['sh_addr']} {section['sh_size']}".encode())
                if section["sh_type"] != "SHT_NOBITS":
                    code.update(section.data())
    for library in libraries:
        code.update(file_sha256(library).encode())
    return Binary(path, file_sha256(path), code.hexdigest(), tuple(libraries))
