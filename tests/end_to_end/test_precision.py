"""From a drag's distance to a gap of one ulp that can be seen, in the real window."""
import json
import math
import subprocess
import unittest

from desktop import GRAZE, MIDDLE, SHARED_COLOR, DesktopTest

FIRST_COLOR, SECOND_COLOR = (0x56, 0xB4, 0xE9), (0x2F, 0xC7, 0x9C)
FIRST_ROW = (120, 112)
FIRST_FIELD_Y = (150, 254)
# Clear of the labels in the middle and of the magnifier's card.
COLUMN = MIDDLE[0] - 130


def skew_segments(place):
    def moved(*point):
        return [place + x for x in point]
    return {"shapes": [{"name": "rod", "type": "segment", "a": moved(1, 3, -2), "b": moved(2, 4, 3)},
                       {"name": "rail", "type": "segment", "a": moved(-2, 1, 0), "b": moved(5, 2, 1)}]}


class Precision(DesktopTest):
    def exact(self):
        self.key("ctrl+s")
        printed = subprocess.run([GRAZE, "eval", "scene.json", "--json"], cwd=self.folder, check=True,
                                 capture_output=True).stdout
        return json.loads(printed)["results"][0]["exact"]

    def heights(self, color, column):
        found = self.screenshot().find(color, (column, MIDDLE[1] - 250, column + 1, MIDDLE[1] + 250))
        self.assertTrue(found, f"nothing of colour {color} at x = {column}")
        return sum(y for _, y in found) / len(found)

    def touch_then_step_apart(self, scene, field):
        self.start(self.write_scene(scene))
        self.click(*FIRST_ROW)
        self.key("t")
        touching = self.exact()
        self.assertEqual((touching["intersects"], touching["depth"]), (True, 0))
        self.assertTrue(self.screenshot().find(SHARED_COLOR))

        self.xdotool("mousemove", *FIRST_FIELD_Y)
        self.settle()
        before = self.read_scene()["shapes"][0][field]
        self.key("Up")
        apart = self.exact()
        self.assertEqual(self.read_scene()["shapes"][0][field][1], before[1] + math.ulp(before[1]))
        self.assertFalse(apart["intersects"])
        self.assertLessEqual(apart["distance"], math.ulp(before[1]))
        self.xdotool("mousemove", 120, 600)
        self.settle()

    def check_magnified_gap(self, column):
        before = self.screenshot().find(FIRST_COLOR)
        self.key("m")
        self.assertEqual(self.screenshot().find(SHARED_COLOR), [])
        gap = self.heights(SECOND_COLOR, column) - self.heights(FIRST_COLOR, column)
        self.assertTrue(30 < gap < 220, f"the gap is {gap} pixels high")
        self.key("Escape")
        self.assertEqual(self.screenshot().find(FIRST_COLOR), before)

    def test_skew_segments_one_ulp_apart_show_a_gap(self):
        self.touch_then_step_apart(skew_segments(0), "a")
        self.check_magnified_gap(COLUMN)

    def test_the_same_at_1e9(self):
        self.touch_then_step_apart(skew_segments(1e9), "a")
        self.check_magnified_gap(COLUMN)

    def test_a_point_one_ulp_from_a_circle_in_2d(self):
        self.touch_then_step_apart({"dimension": 2, "shapes": [
            {"name": "dot", "type": "point", "position": [0, 8]},
            {"name": "disc", "type": "sphere", "center": [0, 0], "radius": 5}]}, "position")
        self.check_magnified_gap(MIDDLE[0] + 2)


if __name__ == "__main__":
    unittest.main()
