"""The library installs, links as its manual says, and uninstalls."""

import os
import re
import shlex
import subprocess

import pytest

from support import ROOT, needs

SAMPLERS = ROOT / "samplers"
CC = shlex.split(os.environ.get("CC", "cc"))


def run(*command, **environment):
    done = subprocess.run(
        command, env={**os.environ, **environment}, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def make(tmp_path_factory):
    build = tmp_path_factory.mktemp("build")
    common = ["make", "-C", SAMPLERS, f"BUILD={build}", "CFLAGS=-O0"]
    return lambda *arguments: run(*common, *arguments, MAKEFLAGS="")


@needs("pkg-config")
@pytest.mark.parametrize("static", [False, True])
def test_the_manuals_program_links_through_pkg_config(make, tmp_path, static):
    libraries = tmp_path / "a prefix/lib"
    make("install", f"PREFIX={libraries.parent}")
    (program,) = re.findall(r"```c\n(.*?)```", (ROOT / "docs/library.md").read_text(), re.DOTALL)
    source, binary = tmp_path / "first.c", tmp_path / "first"
    source.write_text(program)
    query = ["pkg-config", "--cflags", "--libs", *["--static"] * static, "gaussct_samplers"]
    flags = shlex.split(run(*query, PKG_CONFIG_PATH=str(libraries / "pkgconfig")))
    run(*CC, "-Wall", "-Wextra", "-Werror", source, *["-static"] * static, *flags, "-o", binary)
    assert 81 < int(run(binary, LD_LIBRARY_PATH=str(libraries))) < 120
    assert (b"libgaussct_samplers.so.0\0" in binary.read_bytes()) != static


def test_a_staged_install_names_its_prefix_and_uninstalls_fully(make, tmp_path):
    place = ["PREFIX=/opt/x", f"DESTDIR={tmp_path}"]
    make("install", *place)
    package = (tmp_path / "opt/x/lib/pkgconfig/gaussct_samplers.pc").read_text()
    assert "libdir=/opt/x/lib\n" in package
    make("uninstall", *place)
    assert [path for path in tmp_path.rglob("*") if not path.is_dir()] == []


@needs("c++")
def test_the_headers_are_valid_cpp():
    header = SAMPLERS / "include/gaussct_published.h"
    assert run("c++", "-x", "c++", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", header) == ""


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("int gaussct_f(void) { return 1; }", ""),
        ("int gaussct_f(void) { static int calls; return ++calls; }", "writable: "),
        ("int helper(void) { return 1; }", "no prefix: helper"),
        ("int gaussct_g(void) { return 1; }", "not declared: gaussct_g"),
    ],
)
def test_the_symbol_check_catches_planted_faults(tmp_path, source, complaint):
    code, header, static, shared = (tmp_path / f"x.{end}" for end in ("c", "h", "o", "so"))
    code.write_text(source)
    header.write_text("int gaussct_f(void);")
    run(*CC, "-fPIC", "-c", code, "-o", static)
    run(*CC, "-shared", static, "-o", shared)
    script = SAMPLERS / "tests/check_symbols.sh"
    done = subprocess.run(["sh", script, static, shared, header], capture_output=True, text=True)
    assert done.returncode == bool(complaint)
    assert complaint in done.stderr
