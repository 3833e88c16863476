"""Runs a program, and those that it starts, under Memcheck."""

import os
import re
import shutil
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from iced_x86 import Instruction, Mnemonic, OpKind, Register

from gaussct.binary.image import load_image
from gaussct.build.runtime import RUNTIME
from gaussct.errors import GaussctError
from gaussct.memcheck import xml_log
from gaussct.memcheck.lean import LeanProgram, make_lean, needed_libraries
from gaussct.memcheck.trace import Location, Trace, instructions_run
from gaussct.memcheck.valgrind import complaint_in, memcheck_command
from gaussct.system import process
from gaussct.system.files import digest
from gaussct.system.workspace import Workspace

_OPTIONS = ("--track-origins=yes", "--trace-children=yes", "--read-inline-info=no")
_PRELOAD_SOURCES = [RUNTIME / n for n in ("tools/ctgrind_preload.c", "traps.c", "marks.c")]
_PRELOAD_FLAGS = ("-std=gnu11", "-D_GNU_SOURCE", "-O2", "-fPIC", "-shared", "-fvisibility=hidden")
_MAKE_UNDEFINED = 0x4D430001
_PARENT = re.compile(rb"<ppid>(\d+)</ppid>")


@dataclass(frozen=True)
class Process:
    trace: Trace
    blocks: tuple[Location, ...]
    errors: list[xml_log.Error]
    requests: set[tuple[Location, str]]
    complaint: str | None
    """Valgrind's own last words, if it failed."""


@dataclass(frozen=True)
class Run:
    program: Path
    finished: process.Finished
    processes: list[Process]


def find_program(name: str) -> Path:
    found = shutil.which(name)
    if found is not None:
        return Path(found).absolute()
    if not Path(name).is_file():
        raise GaussctError(f"{name}: no such program")
    cause = f"write ./{name} to run it" if os.access(name, os.X_OK) else "it is not executable"
    raise GaussctError(f"{name}: {cause}")


def is_elf(program: Path) -> bool:
    """As opposed to a script."""
    with program.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def run_program(workspace: Workspace, command: Sequence[str], timeout: float) -> Run:
    """The program gets the caller's folder, environment and standard input."""
    program = find_program(command[0])
    with workspace.folder() as folder:
        valgrind = [*memcheck_command(workspace, folder, "%p"), *_OPTIONS]
        runnable = _readable_by_valgrind(workspace, program, folder)
        preloads = filter(None, (str(_preload(workspace)), os.environ.get("LD_PRELOAD")))
        finished = process.run(
            workspace,
            [*valgrind, runnable.path, *command[1:]],
            timeout=timeout,
            cwd=Path.cwd(),
            env={**os.environ, **runnable.env, "LD_PRELOAD": ":".join(preloads)},
            memory_bytes=0,
            stdin=None,
        )
        return Run(program, finished, list(_read_processes(folder, runnable)))


def _readable_by_valgrind(workspace: Workspace, program: Path, folder: Path) -> LeanProgram:
    """The program itself, which may look for files beside it, unless it has clang's DWARF 5."""
    files = [program, *needed_libraries(workspace, program).values()] if is_elf(program) else []
    if any(".debug_str_offsets" in load_image(file).sections for file in files):
        return make_lean(workspace, program, folder)
    return LeanProgram(program, {}, {})


def _preload(workspace: Workspace) -> Path:
    compiler = process.host_compiler()

    def compile_to(path: Path) -> None:
        command = [compiler, *_PRELOAD_FLAGS, f"-I{RUNTIME / 'include'}", *_PRELOAD_SOURCES]
        done = process.run(workspace, [*map(str, command), "-o", path], timeout=300)
        if not done.ok:
            raise GaussctError(f"{compiler} cannot build gaussct's runtime:\n{done.text}")

    files = sorted([*_PRELOAD_SOURCES, *RUNTIME.glob("**/*.h")])
    key = digest(compiler, _PRELOAD_FLAGS, *(file.read_bytes() for file in files))
    return workspace.cached(f"ctgrind-preload-{key}.so", compile_to)


def _read_processes(folder: Path, runnable: LeanProgram) -> Iterator[Process]:
    """A forked child logs none of the blocks that it inherits, so it starts from its parent's."""
    logs = {path.stem: path.read_bytes() for path in folder.glob("*.log")}
    xmls = {path.stem: path.read_bytes() for path in folder.glob("*.xml")}
    for number, log in sorted(logs.items()):
        xml, trace = xmls.get(number, b""), Trace(runnable.originals)
        if b"==== SB 0 " not in log:
            for ancestor in reversed(list(_ancestors(number, xmls))):
                trace.feed(logs.get(ancestor, b""))
        blocks = trace.locate_all(trace.feed(log))
        requests = {
            (at, effect)
            for address, effect in xml_log.read_requests(xml)
            for at in trace.locate_all([address])
        }
        if b"==== SB 0 " in log:
            requests.update(_unwatched_marks(blocks, {at.module for at, _ in requests}))
        yield Process(trace, blocks, xml_log.read_errors(xml), requests, complaint_in(log))


def _ancestors(number: str, xmls: dict[str, bytes]) -> Iterator[str]:
    for _ in xmls:
        parent = _PARENT.search(xmls.get(number, b""))
        if parent is None:
            return
        number = parent[1].decode()
        yield number


def _unwatched_marks(
    blocks: Collection[Location], watched: Collection[Path]
) -> Iterator[tuple[Location, str]]:
    """The preload sees nothing of a static program, or of a library that is loaded late. There, a
    mark is a client request that ran, in a file that also loaded the code of such a request."""
    requests: dict[Path, int] = {}
    poisons = set()
    for module, instruction in instructions_run(b for b in blocks if b.module not in watched):
        if instruction.mnemonic == Mnemonic.XCHG and _both_are_rbx(instruction):
            requests.setdefault(module, instruction.ip)
        elif _constant(module, instruction) == _MAKE_UNDEFINED:
            poisons.add(module)
    for module in poisons & requests.keys():
        yield Location(module, requests[module]), "unwatched"


def _both_are_rbx(instruction: Instruction) -> bool:
    return instruction.op0_register == instruction.op1_register == Register.RBX


def _constant(module: Path, instruction: Instruction) -> int | None:
    if instruction.is_ip_rel_memory_operand:
        data = load_image(module).read(instruction.ip_rel_memory_address, 4)
        return int.from_bytes(data, "little")
    wide = (OpKind.IMMEDIATE32, OpKind.IMMEDIATE32TO64, OpKind.IMMEDIATE64)
    return instruction.immediate(1) if instruction.op1_kind in wide else None
