"""The subcommands, flags, names and JSON keys that were released. More may come, but none may go."""
import json
import re
import shlex
import sys
import tempfile
import unittest
from pathlib import Path

from program import KEPT, graze

SUBJECT = "--subject --subject-command --timeout"
FLAGS = {
    "": f"--version --frame --present {SUBJECT}",
    "eval": f"--frame {SUBJECT} --json --check",
    "render": "--frame -o --output --size --panels --theme --format --background --no-grid --no-axes "
              "--no-answers --no-formulas --reveal --crop --label-size",
    "explain": "--frame --query --subject --run --json",
    "map": f"--frame --x --y --query {SUBJECT} --steps --range --values -o --output --json",
    "hunt": f"--pair --around --frame --query {SUBJECT} --precision --dimension --accuracy --seed --cases "
            "--seconds -o --output",
    "export": "--frame --as --query --call --returns --include",
    "import": "--as --precision --commas --quaternion --matrix --sizes --anchor --plane --height --axis",
    "lessons": "--check",
    "examples": "",
    "subjects": "",
}
NAMES = {
    "subjects": """graze graze-float32 graze-float64 moller-trumbore slab quadratic pythagoras two-by-two
        barycentric separating-axes glm-ray-plane glm-ray-triangle glm-line-triangle glm-ray-sphere
        glm-line-sphere""",
    "lessons": """point-to-point point-to-line-2d point-to-line-3d point-to-segment point-to-plane
        lines-rays-segments ray-and-sphere ray-and-box triangles two-segments two-boxes spheres-and-capsules
        floating-point""",
}
# Each shape meets the ground in another kind of overlap.
GROUND = {"type": "plane", "normal": [0, 0, 1], "w": 0}
SHARED = [
    ({"type": "point", "position": [0, 0, 0]}, "point", "points"),
    ({"type": "segment", "a": [0, 0, 0], "b": [1, 0, 0]}, "segment", "points"),
    ({"type": "ray", "origin": [0, 0, 0], "direction": [1, 0, 0]}, "ray", "origin direction"),
    ({"type": "line", "origin": [0, 0, 0], "direction": [1, 0, 0]}, "line", "origin direction"),
    ({"type": "aabb", "min": [0, 0, -1], "max": [1, 1, 1]}, "polygon", "points"),
    ({"type": "sphere", "center": [0, 0, 0], "radius": 1}, "disc", "center normal radius"),
    ({"type": "capsule", "a": [0, 0, 0], "b": [1, 0, 0], "radius": 1}, "region", ""),
    (GROUND, "plane", "normal w"),
]
# The textbook's slab test misses this ray, which runs along a face.
ALONG_FACE = {
    "shapes": [{"name": "probe", "type": "ray", "origin": [-1, 0, 0.5], "direction": [1, 0, 0]},
               {"name": "crate", "type": "aabb", "min": [0, 0, 0], "max": [1, 1, 1]}],
    "queries": [{"a": "probe", "b": "crate", "reported": {"intersects": False}, "expect": {"t": 1}}]}


class CommandLine(unittest.TestCase):
    def printed(self, command, scene, *options, status=0):
        run = graze(command, "-", "--json", *options, given=json.dumps(scene))
        self.assertEqual(run.returncode, status, run.stderr)
        return json.loads(run.stdout)

    def assert_has(self, found, wanted):
        self.assertEqual([word for word in wanted.split() if word not in found], [])

    def test_subcommands_and_flags(self):
        for command, flags in FLAGS.items():
            with self.subTest(command):
                usage = graze(*command.split(), "--help").stdout
                self.assertRegex(usage, rf"graze {command} ?\[OPTIONS\]")
                self.assert_has(re.findall(r"[ ,](--?[a-z-]+)", usage), flags)

    def test_built_in_names(self):
        for command, names in NAMES.items():
            self.assert_has([line.split()[0] for line in graze(command).stdout.splitlines()], names)

    def test_eval_answers(self):
        for shape, kind, fields in SHARED:
            [entry] = self.printed("eval", {"shapes": [shape, GROUND]})["results"]
            self.assert_has(entry, "a b float32_rounds_inputs")
            for column in (entry["float32"], entry["float64"], entry["exact"]):
                self.assert_has(column, "intersects distance distance_squared point_a point_b feature_a "
                                        "feature_b depth normal")
                self.assertEqual(column["overlap"]["kind"], kind)
                self.assert_has(column["overlap"], fields)
                if kind == "point":
                    self.assert_has(column, "signed_distance scaled_distance")
                if kind == "ray":
                    self.assert_has(column["hit"], "t point distance exit")

    def test_eval_judgements_and_exit_statuses(self):
        [entry] = self.printed("eval", ALONG_FACE, "--check", "--subject", "slab", status=1)["results"]
        self.assert_has(entry["reported"]["intersects"], "ok error class reason")
        self.assert_has(entry["expect"]["t"], "ok error")
        self.assert_has(entry["subject"], "name answer ok class judgements")
        self.assertEqual(entry["subject"]["class"], "contact")
        invalid = {"shapes": [GROUND, {"type": "sphere", "center": [0, 0, 0], "radius": -1}]}
        self.assert_has(self.printed("eval", invalid, status=2)["results"][0], "a b error")

    def test_explain(self):
        # In float32 the squares 25,000,001 and 25,000,000 are one number, so that run parts from exact.
        scene = {"shapes": [{"type": "ray", "origin": [0, 0, 0], "direction": [1, 0, 0]},
                            {"type": "sphere", "center": [5000, 1, 0], "radius": 0.5}]}
        story = self.printed("explain", scene, "--subject", "quadratic")
        self.assert_has(story, "a b subject run plan steps partings answers")
        self.assert_has(story["phases"][0], "title first last outcome")
        self.assert_has(story["partings"][0], "run number name cause digits_lost text formula")
        self.assert_has(story["answers"], "float32 float64 exact")

        story = self.printed("explain", ALONG_FACE)
        decision = next(step for step in story["steps"] if "relation" in step and "index" in step)
        self.assert_has(decision, "number name stage title text formula given conclusion parts")
        self.assert_has(decision, "float32 float64")
        self.assert_has(decision["exact"], "values outcome")
        self.assert_has(story["answers"]["exact"], "intersects distance t depth")

    def test_map(self):
        counts = self.printed("map", ALONG_FACE, *"--x probe.origin.x --y probe.origin.y --steps 4".split())
        self.assert_has(counts, "cells wrong apart hit false_hit missed wrong_value broken skipped")
        self.assert_has(counts, "subject a b steps x y")
        self.assert_has(counts["x"], "field first last")

    def test_a_subject_gets_the_same_request_and_a_hunt_writes_the_same_frames(self):
        always = "import sys\nfor line in sys.stdin:\n open(sys.argv[1], 'w').write(line)\n" \
                 " print('{\"intersects\": true}', flush=True)"
        with tempfile.TemporaryDirectory() as folder:
            asked, found = Path(folder, "request.json"), Path(folder, "found.jsonl")
            run = graze("hunt", "--around", KEPT / "scene.json", "--query", "sphere,aabb", "--cases", 1, "-o",
                        found, "--timeout", 60, "--subject-command",
                        shlex.join([sys.executable, "-c", always, str(asked)]))
            self.assertEqual(run.returncode, 1, run.stderr)
            request, frame = json.loads(asked.read_text()), json.loads(found.read_text().splitlines()[0])
        self.assert_has(request, "precision dimension a b")
        self.assert_has(request["a"], "type center radius")
        self.assertTrue(frame["label"].startswith("gross"))
        self.assertEqual((len(frame["shapes"]), frame["queries"][0]["reported"]), (2, {"intersects": True}))


if __name__ == "__main__":
    unittest.main()
