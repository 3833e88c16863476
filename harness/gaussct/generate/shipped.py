"""The generated files that a checkout commits: listing, rewriting and checking them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from gaussct.errors import GaussctError
from gaussct.generate import registry


@dataclass(frozen=True, slots=True)
class ShippedFile:
    path: str  # from the root of the checkout
    kind: str
    arguments: str

    def text(self) -> str:
        return registry.generate(self.kind, self.arguments)

    def is_current(self, root: Path) -> bool:
        file = root / self.path
        return file.is_file() and file.read_bytes() == self.text().encode()


def shipped_files(only: Sequence[str] = ()) -> list[ShippedFile]:
    """Returns every shipped file, or those whose path contains one of `only`."""
    files = [
        ShippedFile(path, name, arguments)
        for name in registry.names()
        for path, arguments in registry.load(name).SHIPPED.items()
    ]
    for text in only:
        if not any(text in file.path for file in files):
            raise GaussctError(f"no generated file has {text!r} in its path")
    return [file for file in files if not only or any(text in file.path for text in only)]


def find_checkout(start: Path) -> Path:
    """Returns the nearest folder, from `start` upwards, that is a checkout of gaussct."""
    start = start.resolve()
    for folder in (start, *start.parents):
        if (folder / "harness" / "gaussct" / "generate").is_dir():
            return folder
    raise GaussctError(f"{start}: not in a checkout of gaussct; name one with --root")


def write_file(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    except OSError as error:
        raise GaussctError(f"{path}: cannot write: {error.strerror}") from error
