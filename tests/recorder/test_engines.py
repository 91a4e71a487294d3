"""Engines' own types in a real gdb: what it prints, pasted, and what the graze command sends."""

from __future__ import annotations

import json
import os
import unittest

from test_recorder import GRAZE, ROOT, WithFolder, bits, run

MATRIX = {"matrix": [[0, 0, 1, 1], [1, 0, 0, 2], [0, 1, 0, 3]]}
BOX = {"type": "aabb", "min": [-0.5, -1.5, -2.5], "max": [0.5, 1.5, 2.5]}
CENTERED = {"type": "obb", "center": [0, 0, 0], "half_extents": [0.5, 1.5, 2.5],
            "rotation": {"w": 1, "x": 0, "y": 0, "z": 0}}
POSED = {**CENTERED, "pose": MATRIX}
TURNED = {**CENTERED, "rotation": {"w": 0.8, "x": 0.6, "y": 0, "z": 0}}
SPHERE = {"type": "sphere", "center": [0, 0, 0], "radius": 0.75}
CAPSULE = {"type": "capsule", "a": [0, 0, -1.5], "b": [0, 0, 1.5], "radius": 0.25}
PLANE = {"type": "plane", "normal": [0, 1, 0], "w": -2.5}
TRIANGLE = {"type": "triangle", "a": [0, 0, 0], "b": [1, 0, 0], "c": [0, 1, 0.5]}


def needs(engine):
    return unittest.skipUnless(engine in os.environ["ENGINES"].split(), f"{engine} is not installed")


class Engines(WithFolder):
    def gdb(self, function, commands):
        """What each command writes, at the end of that function."""
        setup = [f"source {ROOT}/tools/gdb/graze.py", f"set graze-program {GRAZE}", "set graze-window off",
                 f"set graze-recording {self.recording}", f"break {function}", "run", "break inspect",
                 "continue", "up"]
        steps = [step for command in commands for step in ("echo NEXT\\n", command)]
        arguments = [word for command in (*setup, *steps) for word in ("-ex", command)]
        result = run("gdb", "-nx", "-batch", *arguments, os.environ["DEBUGGEE"], status=None)
        return result.stdout.split("NEXT\n")[1:], result.stderr

    def assert_shape(self, scene, code, expected):
        shapes = [{key: item for key, item in shape.items() if key != "name"} for shape in scene["shapes"]]
        self.assertEqual(bits(shapes, code), bits([expected], code))

    def check(self, function, code, both, sent_only, refused):
        """`both` must come out the same when it is pasted, on one line or on many, and when it is sent."""
        names = sorted({name for variables in (*both, *refused) for name in variables.split()})
        sent = {**both, **sent_only}
        prints = [f"p {name}" for name in names]
        outputs, errors = self.gdb(function, [*prints, "set print pretty on", *prints,
                                              *(f"graze {variables}" for variables in sent)])
        for style in (outputs, outputs[len(names) + 1:]):
            texts = {name: f"(gdb) p {name}\n{text}" for name, text in zip(names, style)}
            for variables, shape in both.items():
                with self.subTest(pasted=variables):
                    text = "".join(texts[name] for name in variables.split())
                    self.assert_shape(json.loads(run(GRAZE, "import", text=text).stdout), code, shape)
            for name, cause in refused.items():
                with self.subTest(refused=name):
                    self.assertIn(cause, run(GRAZE, "import", text=texts[name], status=2).stderr)
        self.assertEqual(len(self.frames()), len(sent), errors)
        for frame, (variables, shape) in zip(self.frames(), sent.items()):
            with self.subTest(sent=variables):
                self.assertEqual(frame["precision"], "float32" if code == "f" else "float64")
                self.assert_shape(frame, code, shape)

    @needs("bullet")
    def test_bullet(self):
        cylinder = {"type": "cylinder", "a": [-2, 0, 0], "b": [2, 0, 0], "radius": 0.5}
        hull = {"type": "hull", "points": [[0, 0, 0], [2, 0, 0], [0, 2, 2]], "radius": 0.125}
        self.check("bullet", "f", {
            "box": BOX, "box pose": POSED, "box turn": TURNED, "sphere": SPHERE, "capsule": CAPSULE,
            "sphere pose": {**SPHERE, "pose": MATRIX}, "cylinder": cylinder,
            "pose cylinder": {**cylinder, "pose": MATRIX}, "plane": PLANE, "triangle": TRIANGLE,
            "cone": {"type": "cone", "apex": [0, 1.5, 0], "base": [0, -1.5, 0], "radius": 0.5},
        }, {"hull": hull, "body": POSED, "base": CAPSULE}, {
            "hull": "address of its points", "body": "address of its shape", "*base": "set print object on",
            "compound": "of Bullet's shapes, only", "turn": "does not say what shape"})

    @needs("eigen3")
    def test_eigen(self):
        self.check("eigen", "d", {
            "center halfExtents basis": POSED, "center halfExtents byRows": POSED, "pose halfExtents": POSED,
            "center halfExtents turn": {**TURNED, "center": [1, 2, 3]}, "plane": PLANE,
            "bounds": {"type": "aabb", "min": [0.5, 1.5, 2.5], "max": [4, 5, 6]},
        }, {}, {"turn": "does not say what shape"})

    @needs("fcl")
    def test_fcl(self):
        self.check("fclShapes", "d", {
            "box": BOX, "box pose": POSED, "sphere": SPHERE, "capsule": CAPSULE, "plane": PLANE,
            "halfspace": {**PLANE, "type": "halfspace"}, "triangle": TRIANGLE,
            "cylinder": {"type": "cylinder", "a": [0, 0, -2], "b": [0, 0, 2], "radius": 0.5},
            "cone": {"type": "cone", "apex": [0, 0, 1.5], "base": [0, 0, -1.5], "radius": 0.5},
            "ellipsoid": {"type": "ellipsoid", "center": [0, 0, 0], "radii": [1, 2, 3],
                          "rotation": CENTERED["rotation"]},
        }, {"hull": {"type": "hull", "points": [[0, 0, 0], [1, 0, 0], [0, 1, 0.5]]}, "body": POSED,
            "shared": BOX}, {"hull": "address of its points", "body": "address of its shape"})

    @needs("box2d")
    def test_box2d(self):
        polygon = {"type": "hull", "points": [[-0.5, -1.5], [0.5, -1.5], [0.5, 1.5], [-0.5, 1.5]],
                   "radius": 0.01}
        circle = {"type": "sphere", "center": [1, 2], "radius": 0.75}
        turned = {"matrix": [[0.6, -0.8, 0, 1], [0.8, 0.6, 0, 2], [0, 0, 1, 0]]}
        self.check("box2d", "f", {
            "polygon": polygon, "circle": circle,
            "edge": {"type": "capsule", "a": [0, 0], "b": [1, 2], "radius": 0.01},
            "polygon pose": {**polygon, "pose": turned},
        }, {"fixture": {**circle, "pose": {"matrix": [[1, 0, 0, 3], [0, 1, 0, 4], [0, 0, 1, 0]]}}}, {})


if __name__ == "__main__":
    unittest.main()
