"""Reads manifests into targets, and refuses those that cannot mean what their author wanted."""

import glob
import os
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from gaussct.errors import GaussctError
from gaussct.system.files import read_text
from gaussct.target.diagnose import explain, line_of
from gaussct.target.manifest import Manifest, Secret, ends
from gaussct.target.model import Range, Target

AnyPath = str | os.PathLike[str]

MAX_MANIFEST_BYTES = 1 << 20
SOURCE_SUFFIXES = (".c", ".cpp", ".cc", ".cxx", ".s", ".S", ".jazz", ".o", ".a", ".so")

_OTHER_TOML = {"pyproject.toml", "Cargo.toml", "ruff.toml", "rustfmt.toml", "rust-toolchain.toml"}


@dataclass(frozen=True)
class _File:
    path: Path
    text: str

    def error(self, keys: Sequence[str], cause: str) -> GaussctError:
        line = line_of(self.text, keys)
        return GaussctError(f"{self.path}{f':{line}' if line else ''}: {cause}")


def load_targets(paths: AnyPath | Iterable[AnyPath]) -> list[Target]:
    """The targets of these manifests, and of all manifests in and below these folders."""
    paths = [paths] if isinstance(paths, str | os.PathLike) else paths
    files = {file.resolve(): file for path in paths for file in _manifests_in(Path(path))}
    targets: dict[str, Target] = {}
    for file in files.values():
        target = load_target(file)
        if (other := targets.setdefault(target.name, target)) is not target:
            raise GaussctError(
                f"{file}: the name `{target.name}` is taken by {other.path}; set another `name`"
            )
    return list(targets.values())


def load_target(path: Path) -> Target:
    """The target of a manifest. A bare .jazz file stands for a manifest with that one source."""
    file = _File(path, "" if path.suffix == ".jazz" else read_text(path, MAX_MANIFEST_BYTES))
    manifest = Manifest(sources=(path.name,)) if path.suffix == ".jazz" else _parse(file)
    _check_agreement(file, manifest)
    folder = path.resolve().parent
    sigma = Range(*ends(manifest.inputs.sigma or 1.0))
    center = Range(*ends(manifest.inputs.center))
    sources = (found for pattern in manifest.sources for found in _sources(file, folder, pattern))
    return Target(
        name=manifest.name or path.stem,
        path=path.resolve(),
        manifest=manifest,
        sources=tuple(dict.fromkeys(sources)),
        include=tuple(_include(file, folder, name) for name in manifest.include),
        sigma=sigma,
        center=center,
        secrets=_secrets(manifest, sigma, center),
    )


def source_suffix(path: Path) -> str:
    """A source's kind, reading libfoo.so.1 as .so."""
    return ".so" if ".so" in path.suffixes and path.suffix[1:].isdigit() else path.suffix


def _manifests_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() == ".toml"
        and file.name not in _OTHER_TOML
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    )
    if not found:
        raise GaussctError(f"{path}: no manifest (*.toml) is in this folder; try `gaussct init`")
    return found


def _parse(file: _File) -> Manifest:
    try:
        return msgspec.convert(tomllib.loads(file.text), Manifest)
    except tomllib.TOMLDecodeError as error:
        raise GaussctError(f"{file.path}: not valid TOML: {error}") from error
    except RecursionError as error:
        raise GaussctError(f"{file.path}: not valid TOML: nested too deeply") from error
    except msgspec.ValidationError as error:
        raise file.error(*explain(error)) from error


def _check_agreement(file: _File, manifest: Manifest) -> None:
    if manifest.disclose and manifest.claim != "isochronous":
        raise file.error(
            ["disclose"],
            'a constant-time target may disclose nothing; set claim = "isochronous" '
            "or remove [[disclose]]",
        )
    if manifest.output.law != "none" and manifest.inputs.sigma is None:
        raise file.error(["output", "law"], "an output law needs `sigma` in [inputs]")
    if manifest.checks and (idle := sorted(set(manifest.expect) - set(manifest.checks))):
        raise file.error(["expect", idle[0]], f"`checks` leaves out `{idle[0]}`, which is expected")
    twin = manifest.equivalence.twin
    if twin is not None and not (file.path.resolve().parent / twin).is_file():
        raise file.error(["equivalence", "twin"], f"the manifest `{twin}` does not exist")


def _sources(file: _File, folder: Path, pattern: str) -> list[Path]:
    names = [pattern]
    if not (folder / pattern).exists():
        names = sorted(glob.glob(pattern, root_dir=folder, recursive=True))  # noqa: PTH207
    if not names:
        hint = "; separate folders with /" if "\\" in pattern else ""
        raise file.error(["sources"], f"the source `{pattern}` matches no file in {folder}{hint}")
    paths = [(folder / name).parent.resolve() / Path(name).name for name in names]
    for name, path in zip(names, paths, strict=True):
        if not path.is_file() or source_suffix(path) not in SOURCE_SUFFIXES:
            kinds = " ".join(SOURCE_SUFFIXES)
            raise file.error(["sources"], f"the source `{name}` is not a file of type {kinds}")
    return paths


def _include(file: _File, folder: Path, name: str) -> Path:
    if not (folder / name).is_dir():
        raise file.error(["include"], f"the include folder `{name}` is not in {folder}")
    return (folder / name).resolve()


def _secrets(manifest: Manifest, sigma: Range, center: Range) -> frozenset[Secret]:
    default: dict[Secret, bool] = {
        "coins": True,
        "secret": True,
        "sigma": sigma.varies,
        "center": center.varies,
    }
    named = [n for n in default if default[n]] if manifest.secrets is None else manifest.secrets
    return frozenset(n for n in named if n != "secret" or manifest.inputs.secret_len > 0)
