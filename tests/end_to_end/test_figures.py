"""A figure built with the mouse and the keyboard in the real window, and SVGs read by other programs."""
import json
import math
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from desktop import GRAZE, DesktopTest, wait_for
from viewport import dot, minus, pixel_of

# Buttons in the row of tools, and the height of a menu's line.
POINT_TOOL, TRIANGLE_TOOL = (191, 47), (451, 47)
LINE = 22


def texts_in(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def render(*arguments, given=None):
    return subprocess.run([GRAZE, "render", *arguments], input=given, capture_output=True)


def cross(u, v):
    return [u[i - 2] * v[i - 1] - u[i - 1] * v[i - 2] for i in range(3)]


class Svg(unittest.TestCase):
    def test_any_name_stays_text(self):
        names = ["<script>alert(1)</script>", "a & b \"c\"", "]]><!--", "$5 and $6", "left_foot",
                 "шар 球", "{0}%s"]
        shapes = [{"name": name, "type": "point", "position": [0, i]}
                  for i, name in enumerate(names + ["\x01\uffff!"])]
        scene = {"title": "</title><g>", "dimension": 2, "shapes": shapes, "queries": []}
        result = render("-", "--format", "svg", "--no-axes", "-o", "-", given=json.dumps(scene).encode())
        self.assertLessEqual(set(names), set(texts_in(result.stdout)))

    def test_a_lesson_becomes_a_pdf_of_paths_and_text(self):
        with tempfile.TemporaryDirectory() as folder:
            svg, pdf = Path(folder, "step.svg"), Path(folder, "step.pdf")
            result = render("two-segments", "--background", "white", "--crop", "--no-grid", "-o", svg)
            self.assertEqual((result.returncode, result.stderr), (0, b""))
            subprocess.run(["rsvg-convert", "--format", "pdf", "--output", pdf, svg], check=True)
            self.assertIn("second", texts_in(svg.read_bytes()))
            self.assertTrue(pdf.read_bytes().startswith(b"%PDF-"))
            self.assertNotIn(b"/Subtype /Image", pdf.read_bytes())

    def test_a_prediction_is_hidden_until_it_is_revealed(self):
        step = "point-to-plane", "--frame", "1", "--format", "svg", "-o", "-"
        self.assertIn("?", texts_in(render(*step).stdout))
        self.assertNotIn("?", texts_in(render(*step, "--reveal").stdout))

    def test_options_that_contradict_are_refused(self):
        causes = {"--panels -o x.svg": b"whole window",
                  "--theme dark --background white -o -": b"would not show",
                  "--format png -o x.svg": b"writes PNG here",
                  "--label-size 0 -o -": b"6 to 96"}
        for options, cause in causes.items():
            result = render("welcome", *options.split())
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)


class Window(DesktopTest):
    def saved(self):
        self.key("ctrl+s")
        scene = self.read_scene()
        return scene["camera"], {shape["name"]: shape for shape in scene["shapes"]}

    def construct(self, line):
        """Picks that line of the menu which C opens at the pointer."""
        self.xdotool("mousemove", 300, 120)
        self.key("c")
        self.click(360, 140 + LINE * line)

    def check_figure(self, shapes):
        a, b, c = (shapes["triangle"][corner] for corner in "abc")
        normal = cross(minus(b, a), minus(c, a))
        drop = minus(shapes["A"]["position"], shapes["F"]["position"])
        self.assertGreater(math.hypot(*drop), 0.1)
        self.assertAlmostEqual(dot(normal, minus(shapes["F"]["position"], a)), 0)
        self.assertAlmostEqual(math.hypot(*cross(normal, drop)), 0)
        along = minus(shapes["B"]["position"], a)
        self.assertAlmostEqual(math.hypot(*cross(along, minus(b, a))), 0)
        return dot(along, minus(b, a)) / dot(minus(b, a), minus(b, a))

    def test_a_triangle_a_foot_and_a_sliding_point_follow_a_drag_into_an_svg(self):
        self.start(self.write_scene({"shapes": []}))
        self.click(*TRIANGLE_TOOL)
        self.click(560, 480)
        self.click(*POINT_TOOL)
        self.click(760, 600)
        camera, shapes = self.saved()
        corners = [shapes["triangle"][corner] for corner in "abc"]
        middle = pixel_of([sum(parts) / 3 for parts in zip(*corners)], camera)
        self.xdotool("mousemove", *middle, "keydown", "shift", "click", 1, "keyup", "shift")
        self.settle()
        self.construct(0)
        self.click(*middle)
        self.construct(1)
        camera, shapes = self.saved()
        self.assertEqual(shapes["B"]["from"], {"rule": "on", "of": ["triangle"], "edge": "ab"})
        self.assertAlmostEqual(self.check_figure(shapes), 0.3)

        x, y = pixel_of(corners[1], camera)
        self.drag(pixel_of(shapes["B"]["position"], camera), (x - 30, y - 25))
        before = self.saved()[1]
        parameter = self.check_figure(before)
        self.assertGreater(parameter, 0.5)

        self.click(*middle)
        self.drag((x, y), (x + 60, y - 50))
        after = self.saved()[1]
        self.assertAlmostEqual(self.check_figure(after), parameter)
        for name in "F", "B":
            self.assertNotEqual(after[name]["position"], before[name]["position"])

        self.key("ctrl+shift+p")
        self.key("Return")
        self.key("ctrl+a")
        self.type("figure.svg\n")
        wait_for((self.folder / "figure.svg").exists, "the SVG")
        texts = texts_in((self.folder / "figure.svg").read_bytes())
        self.assertLessEqual({"A", "B", "F", "triangle"}, set(texts))


if __name__ == "__main__":
    unittest.main()
