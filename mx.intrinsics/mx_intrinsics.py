"""Builds and tests the suite with mx, and offers every rvi command as an mx command."""

import argparse
import functools
import re
import shutil
from pathlib import Path

import mx
import mx_benchmark
import mx_unittest
from mx_intrinsics_benchmark import Benchmarks

SUITE = mx.suite("intrinsics")
HOME = Path(SUITE.dir)
MAIN_CLASS = HOME / "src/org.riscv.intrinsics.tools/src/org/riscv/intrinsics/tools/Rvi.java"
POM = (HOME / "pom.xml").read_text(encoding="utf-8")
NESTED_ASM = "org/riscv/intrinsics/c2/asm.jar"
PARTS = {
    "RVI_LAB": ".*/lab/.*",
    "RVI_GRAAL": ".*/(graal/(plugins|backend)|algorithm/[^/]+/graal)/.*",
    "RVI": ".*",
}


class Part:
    """Keeps out of a jar each file whose first match in PARTS is another jar."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __opened__(self, archive: object, sources: object, services: dict[str, object]) -> None:
        self.services = services
        if self.name == "RVI":
            classes = Path(mx.project("org.riscv.intrinsics").output_dir())
            shutil.copy(mx.library("ASM").get_path(True), classes / NESTED_ASM)

    def __closing__(self) -> None:
        if self.name != "RVI":
            self.services.clear()

    def __process__(self, file: str, contents: object, is_source: bool) -> bool:
        return self.name != next(name for name in PARTS if re.fullmatch(PARTS[name], file))


def rvi_commands() -> list[str]:
    """The subcommands that the main class registers: FlagsCommand.class is `flags`."""
    source = MAIN_CLASS.read_text(encoding="utf-8")
    return [name.lower() for name in re.findall(r"(\w+)Command\.class", source)]


def delegate(command: str, arguments: list[str]) -> None:
    status = mx.run([str(HOME / "rvi"), command, *arguments], nonZeroIsFatal=False)
    if status != 0:
        raise SystemExit(status)


def build(arguments: list[str]) -> None:
    """compile this suite's jars (mx's own suite would need downloads from outside Maven)"""
    if not any(word.startswith(("--dependencies", "--only", "--projects")) for word in arguments):
        arguments = ["--dependencies", ",".join(dist.name for dist in SUITE.dists), *arguments]
    inline_concatenation = "-A-XDstringConcat=inline"
    mx.build([inline_concatenation, *arguments])


def run_tests(vm_options: list[str], main_class: str, arguments: list[str]) -> None:
    """JUnit runs on the host. A test of compiled code starts the riscv64 JVM itself."""
    jvmci = re.findall(r"<arg>(--add-[^<]*)</arg>", POM)
    own = ["--enable-native-access=ALL-UNNAMED", f"-Drvi.home={HOME}"]
    mx.run_java([*jvmci, *own, *vm_options, main_class, *arguments], jdk=mx.get_jdk())


def mx_post_parse_cmd_line(options: argparse.Namespace) -> None:
    for name in PARTS:
        mx.distribution(name).set_archiveparticipant(Part(name))
    if not (Path(mx.get_jdk().home) / "jmods").is_dir():
        options.jmods_dir = "NO_JMODS"


def register_commands() -> None:
    commands: dict[str, list[object]] = {"build": [build, "[options]"]}
    for name in rvi_commands():
        command = functools.partial(delegate, name)
        command.__doc__ = f"run ./rvi {name}"
        commands[name] = [command, "[options]"]
    mx.update_commands(SUITE, commands)


register_commands()
mx_benchmark.add_bm_suite(Benchmarks())
mx_unittest.set_vm_launcher("host JVM with JVMCI open", run_tests, mx.get_jdk)
