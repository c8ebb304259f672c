"""Offers the JMH benchmarks to `mx benchmark`, which runs them through `./rvi bench`."""

from __future__ import annotations

import json
import tempfile
from pathlib import Path

import mx
import mx_benchmark

HOME = Path(__file__).resolve().parent.parent
SOURCES = HOME / "bench/src/org/riscv/intrinsics/bench"
EMULATED_FOLDER = "rvi-emulated-"


class Benchmarks(mx_benchmark.BenchmarkSuite):  # type: ignore[misc]
    """mx benchmark intrinsics[:NAME,...] -- [options of ./rvi bench and of JMH]"""

    def name(self) -> str:
        return "intrinsics"

    def group(self) -> str:
        return "Graal"

    def subgroup(self) -> str:
        return "intrinsics"

    def benchmarkList(self, arguments: list[str]) -> list[str]:
        sources = sorted(SOURCES.glob("*Bench.java"))
        return [source.stem for source in sources if "abstract class" not in source.read_text()]

    def vmArgs(self, arguments: list[str]) -> list[str]:
        return []

    def runArgs(self, arguments: list[str]) -> list[str]:
        return arguments

    def run(self, benchmarks: list[str] | None, arguments: list[str]) -> list[dict[str, object]]:
        patterns = [rf"\.{name}\." for name in benchmarks or []]
        with tempfile.TemporaryDirectory() as folder:
            results = Path(folder, "jmh.json")
            output = ["-rf", "json", "-rff", str(results)]
            mx.run([str(HOME / "rvi"), "bench", *arguments, *patterns, *output])
            emulated = any(EMULATED_FOLDER in row["jvm"] for row in json.loads(results.read_text()))
            points = mx_benchmark.JMHJsonRule(str(results), self.name()).parse("")
        return [{**point, "extra.emulated": str(emulated).lower()} for point in points]
