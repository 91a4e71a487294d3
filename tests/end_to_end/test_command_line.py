"""eval, render and the exit statuses, without a display."""
import json
import os
import stat
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

GRAZE = os.environ["GRAZE"]
PROBE = {"name": "probe", "type": "ray", "origin": [-1, 0, 0.5], "direction": [1, 0, 0]}
CRATE = {"name": "crate", "type": "aabb", "min": [0, 0, 0], "max": [1, 1, 1]}


class CommandLine(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def graze(self, *arguments, scene=None, env=None, **options):
        bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
        return subprocess.run([GRAZE, *arguments], input=json.dumps(scene), env=bare | (env or {}),
                              cwd=self.folder, capture_output=True, text=True, **options)

    def test_json_has_three_columns_with_every_result(self):
        run = self.graze("eval", "-", "--json", scene={"precision": "float32", "shapes": [PROBE, CRATE]})
        [entry] = json.loads(run.stdout)["results"]
        self.assertEqual((run.returncode, entry["a"], entry["b"]), (0, "probe", "crate"))
        for column in ("float32", "float64", "exact"):
            answer = entry[column]
            self.assertEqual(answer["hit"], {"t": 1, "point": [0, 0, 0.5], "distance": 1, "exit": 2})
            self.assertEqual((answer["intersects"], answer["distance"], answer["depth"]), (True, 0, 0))
            self.assertEqual(answer["normal"], [0, 1, 0])
            self.assertEqual(answer["overlap"], {"kind": "segment", "points": [[0, 0, 0.5], [1, 0, 0.5]]})

    def test_values_past_a_range_are_named(self):
        points = [{"type": "point", "position": [x, 0, 0]} for x in (-1e200, 1e200)]
        [entry] = json.loads(self.graze("eval", "-", "--json", scene={"shapes": points}).stdout)["results"]
        self.assertEqual((entry["exact"]["distance"], entry["exact"]["distance_squared"]), (2e200, "inf"))
        self.assertIn("do not fit", entry["float32"]["error"])

    def test_the_table_says_that_float32_rounds_its_inputs(self):
        table = self.graze("eval", "-", scene={"shapes": [PROBE, CRATE]}).stdout
        self.assertIn("probe (ray) and crate (box): touching", table)
        self.assertIn("float32 (inputs rounded)", table)

    def test_check_fails_on_a_wrong_answer_only(self):
        for claim, status in (({"expect": {"intersects": True, "t": 1}}, 0),
                              ({"reported": {"intersects": False}}, 1),
                              ({"expect": {"t": 1.5, "depth": 1}}, 1)):
            scene = {"shapes": [PROBE, CRATE], "queries": [{"a": "probe", "b": "crate"} | claim]}
            self.assertEqual(self.graze("eval", "-", "--check", scene=scene).returncode, status)
            self.assertEqual(self.graze("eval", "-", scene=scene).returncode, 0)

    def test_an_invalid_shape_spoils_only_its_own_queries(self):
        ball = {"name": "ball", "type": "sphere", "center": [0, 0, 0], "radius": -1}
        run = self.graze("eval", "-", "--json", scene={"shapes": [PROBE, CRATE, ball]})
        results = json.loads(run.stdout)["results"]
        self.assertEqual(run.returncode, 2)
        self.assertEqual([r.get("error") for r in results], [None] + 2 * ["ball: radius is negative"])
        self.assertRegex(run.stderr, r"<stdin>:1:\d+: ball: radius is negative")

    def test_unusable_arguments_exit_with_2_and_say_why(self):
        for arguments, words in ((["eval"], "SCENE is required"), (["eval", "gone.json"], "No such file"),
                                 (["eval", "welcom"], 'did you mean "welcome"'), (["--nope"], "--nope"),
                                 (["evl", "welcome"], "welcome"), (["eval", "."], "directory"),
                                 (["render", "welcome", "-o", "x.png", "--size", "0x5"], "not a size"),
                                 (["render", "welcome", "-o", "x.png", "--theme", "red"], "dark or light"),
                                 ([], "no display")):
            run = self.graze(*arguments)
            self.assertEqual(run.returncode, 2, arguments)
            self.assertIn(words, run.stderr)

    def test_help_and_version(self):
        self.assertIn("render", self.graze("--help").stdout)
        self.assertRegex(self.graze("--version").stdout, r"^graze \d+\.\d+\.\d+\n$")

    def test_render_needs_no_display_and_replaces_a_file_through_its_link(self):
        picture = self.folder / "out.png"
        picture.write_text("old")
        picture.chmod(0o640)
        (self.folder / "link.png").symlink_to(picture)
        run = self.graze("render", "welcome", "-o", "link.png", "--size", "900x500", "--panels")
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertEqual(struct.unpack(">II", picture.read_bytes()[16:24]), (900, 500))
        self.assertEqual(stat.S_IMODE(picture.stat().st_mode), 0o640)


if __name__ == "__main__":
    unittest.main()
