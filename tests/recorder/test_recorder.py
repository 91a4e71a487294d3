"""The recorder's header, the gdb command and the example programs, with a real compiler and a real gdb."""

from __future__ import annotations

import json
import os
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
GRAZE = os.environ["GRAZE"]

HOST = """
#include <graze/record.hpp>
#include <cstdlib>
struct V { float x, y, z; };
void step(graze::record::Recorder& recorder, V at, int number) {
    graze::record::Frame frame(recorder, "step", number);
    const auto ball = frame.sphere("ball", at, 1);
    const auto box = frame.backdrop(frame.obb("box", at, V{1, 2, 3}, 1, 0, 0, 0));
    frame.report(ball, box, graze::record::Answer().intersects(true).normal(at));
    GRAZE_RECORD(if (number == 3) std::abort();)
}
int main(int, char** argv) {
    graze::record::Recorder recorder(argv[1]);
    for (int number = 0; number < 5; ++number) step(recorder, {0.1f, 0, 0}, number);
}
"""


def run(*command: str | Path, text: str = "", status: int | None = 0) -> subprocess.CompletedProcess[str]:
    result = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", timeout=300)
    if status is not None and result.returncode != status:
        raise AssertionError(f"{command} gave {result.returncode}:\n{result.stdout[-2000:]}{result.stderr}")
    return result


def bits(value: Any, code: str) -> Any:
    """The same structure with every number as the bytes of a float ("f") or a double ("d")."""
    if isinstance(value, dict):
        return {key: bits(item, code) for key, item in value.items()}
    if isinstance(value, list):
        return [bits(item, code) for item in value]
    return value if isinstance(value, str) else struct.pack(code, value).hex()


class WithFolder(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="graze test ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.recording = self.folder / "run.jsonl"

    def frames(self) -> list[Any]:
        return [json.loads(line) for line in self.recording.read_text(encoding="utf-8").splitlines()]


class Header(WithFolder):
    def compile(self, *flags: str) -> Path:
        """With a copy of the header alone, as an engine would have it."""
        (self.folder / "graze").mkdir(exist_ok=True)
        (self.folder / "graze/record.hpp").write_bytes((ROOT / "core/include/graze/record.hpp").read_bytes())
        strict = ["-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"]
        output = self.folder / "host"
        run(os.environ["CXX"], *strict, *flags, "-I", self.folder, "-x", "c++", "-", "-o", output, text=HOST)
        return output

    def test_a_crash_loses_no_finished_frame(self) -> None:
        host = self.compile("-fno-exceptions", "-fno-rtti", "-ffast-math", "-pthread")
        self.assertLess(run(host, self.recording, status=None).returncode, 0)
        self.assertEqual([frame["label"] for frame in self.frames()], ["step 0", "step 1", "step 2"])

    def test_switched_off_it_leaves_no_code(self) -> None:
        assembly = self.compile("-DGRAZE_RECORDING=0", "-O1", "-S").read_text()
        self.assertNotRegex(assembly, r"\b(callq?|bl|jmp)\s")
        self.assertNotIn("ball", assembly)


RAY = {"name": "probe", "type": "ray", "origin": [0, 0.1, 5], "direction": [0, 0, -1]}
SPHERE = {"name": "sphere", "type": "sphere", "center": [0, 0.25, 0], "radius": 1.1}
CORNERS = {"a": [0.1, -0.0, 1e-40], "b": [1 / 3, 16777216, -2.5], "c": [3e38, 0, 0]}
BALL = {"name": "ball", "type": "sphere", "center": [0.1, 1 / 3, -1e300], "radius": 0.7}
BOX = {"type": "obb", "center": [1, 2, 0.3], "half_extents": [4, 5, 6]}
CRATE = {**BOX, "name": "crate", "rotation": {"w": 0.9, "x": 0.1, "y": 0.2, "z": 0.3}}


class Gdb(WithFolder):
    def gdb(self, *commands: str) -> subprocess.CompletedProcess[str]:
        setup = [f"source {ROOT}/tools/gdb/graze.py", f"set graze-program {GRAZE}", "set graze-window off",
                 f"set graze-recording {self.recording}", "break collide", "run", "echo START\\n"]
        arguments = [word for command in (*setup, *commands) for word in ("-ex", command)]
        return run("gdb", "-nx", "-batch", *arguments, os.environ["DEBUGGEE"], status=None)

    def assert_shapes(self, scene: Any, precision: str, *shapes: Any) -> None:
        code = "f" if precision == "float32" else "d"
        self.assertEqual(scene["precision"], precision)
        self.assertEqual(bits(scene["shapes"], code), bits(list(shapes), code))

    def test_what_gdb_prints_imports_bit_for_bit(self) -> None:
        prints = ["p corners", "p ball", "p crate", "p probe"]
        commands = [step for style in ("off", "on") for command in prints
                    for step in (f"set print pretty {style}", command, "echo NEXT\\n")]
        outputs = self.gdb(*commands).stdout.split("START\n")[1].split("NEXT\n")
        for corners, ball, crate, probe in (outputs[:4], outputs[4:8]):
            for text, options, precision, shape in (
                (corners, ["--as", "triangle"], "float32", {"type": "triangle", **CORNERS}),
                (ball, [], "float64", BALL), (crate, [], "float32", CRATE), (probe, [], "float32", RAY),
            ):
                scene = json.loads(run(GRAZE, "import", *options, text=text).stdout)
                self.assert_shapes(scene, precision, {**shape, "name": shape["type"]})

    def test_the_command_adds_a_frame_for_each_call(self) -> None:
        result = self.gdb("set print elements 2", "graze", "graze ball", "graze &crate",
                          "graze --as triangle corners", "graze transform crate.halfExtents",
                          "graze corners._M_elems[1] corners._M_elems[2]")
        self.assertEqual(len(self.frames()), 6, result.stderr)
        scope, ball, crate, triangle, posed, points = self.frames()
        self.assert_shapes(scope, "float32", RAY, SPHERE)
        self.assertRegex(scope["label"], r"^collide at debuggee\.cpp:\d+$")
        self.assert_shapes(ball, "float64", BALL)
        self.assert_shapes(crate, "float32", CRATE)
        self.assert_shapes(triangle, "float32", {"name": "triangle", "type": "triangle", **CORNERS})
        self.assert_shapes(posed, "float32", {
            **BOX, "name": "obb", "center": [0, 0, 0], "rotation": {"w": 1, "x": 0, "y": 0, "z": 0},
            "pose": {"matrix": [[0, 0, 1, 1], [1, 0, 0, 2], [0, 1, 0, 0.3]]}})
        self.assertEqual(bits([shape["position"] for shape in points["shapes"]], "f"),
                         bits([CORNERS["b"], CORNERS["c"]], "f"))
        self.assertEqual(len(run(GRAZE, "eval", self.recording, "--json").stdout.splitlines()), 6)

    def test_the_command_says_what_is_wrong(self) -> None:
        errors = self.gdb("graze nothing", "graze --as capsule center", "set graze-program /no/graze",
                          "graze probe").stderr
        for cause in ('No symbol "nothing"', "do not make up capsule", "set graze-program PATH"):
            self.assertIn(cause, errors)
        self.assertNotIn("Python Exception", errors)
        self.assertFalse(self.recording.exists())


class Examples(WithFolder):
    def record(self, name: str) -> None:
        run(Path(os.environ["EXAMPLES"]) / name, self.recording)

    def test_every_leak_through_the_seam_is_caught(self) -> None:
        self.record("leaky_seam")
        leaks = [number for number, frame in enumerate(self.frames()) if "queries" in frame]
        check = run(GRAZE, "eval", self.recording, "--check", status=1)
        self.assertEqual([int(line.split("frame ")[1].split()[0]) for line in check.stderr.splitlines()[:-1]],
                         leaks)
        run(GRAZE, "eval", self.recording, "--check", "--frame", str(leaks[0]), status=1)
        run(GRAZE, "eval", self.recording, "--check", "--frame", str(leaks[0] - 1))

    def test_the_capsule_falls_through_though_every_answer_is_right(self) -> None:
        self.record("falling_capsule")
        self.assertLess(self.frames()[-1]["shapes"][0]["b"][1], -1)
        run(GRAZE, "eval", self.recording, "--check")

    def test_eval_streams_and_reads_past_damage(self) -> None:
        self.record("falling_capsule")
        lines = self.recording.read_text().splitlines(keepends=True)
        with subprocess.Popen([GRAZE, "eval", "-", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE, encoding="utf-8") as graze:
            assert graze.stdin and graze.stdout
            for sent in (lines[0] + lines[1], "", lines[2]):  # Each answer comes before the input ends.
                graze.stdin.write(sent)
                graze.stdin.flush()
                self.assertEqual(json.loads(graze.stdout.readline())["results"][0]["a"], "player")
        cut = run(GRAZE, "eval", "-", "--json", text="".join(lines[:3])[:-20])
        self.assertEqual(len(cut.stdout.splitlines()), 2)
        self.assertIn("warning: <stdin>:3:", cut.stderr)
        damaged = run(GRAZE, "eval", "-", "--json", text=lines[0] + lines[1][:50] + "\n" + lines[2], status=2)
        self.assertEqual(len(damaged.stdout.splitlines()), 2)
        self.assertTrue(damaged.stderr.startswith("<stdin>:2:"))


if __name__ == "__main__":
    unittest.main()
