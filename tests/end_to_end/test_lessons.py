"""Lessons and examples on the command line and in the real window."""
import json
import subprocess
import unittest

from desktop import GRAZE, DesktopTest, wait_for


def graze(*arguments, given=None):
    return subprocess.run([GRAZE, *arguments], input=given, capture_output=True, text=True)


class CommandLine(unittest.TestCase):
    def test_every_goal_is_unmet_at_first_and_met_by_its_solution(self):
        result = graze("lessons", "--check")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertGreaterEqual(result.stdout.count(" ok "), 13)

    def test_every_listed_name_is_a_scene(self):
        for listing, least in ("lessons", 13), ("examples", 25):
            lines = graze(listing).stdout.splitlines()
            self.assertGreaterEqual(len(lines), least)
            for line in lines:
                self.assertIn("results", json.loads(graze("eval", line.split()[0], "--json").stdout))

    def test_a_frame_of_a_lesson_is_a_step(self):
        second = json.loads(graze("eval", "point-to-point", "--frame", "1", "--json").stdout)
        self.assertEqual(second["results"][0]["exact"]["distance"], 6)
        self.assertIn("it has 4 steps", graze("eval", "point-to-point", "--frame", "4").stderr)

    def test_a_goal_that_cannot_be_met_fails_the_check(self):
        goal = {"task": "", "check": "1 > 2", "solution": {}}
        lesson = {"steps": [{"scene": {"shapes": []}, "goal": goal}]}
        result = graze("lessons", "--check", "-", given=json.dumps(lesson))
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r":1:\d+: step 1: the goal is not met by its solution")
        self.assertEqual(graze("lessons", "--check", "welcome").returncode, 2)


class Window(DesktopTest):
    def test_a_lesson_opens_by_name_and_its_pages_turn(self):
        self.start("point-to-segment", "--present")
        self.assertEqual(self.title(), "Point to segment - Graze")
        first = self.screenshot().pixels
        self.key("Next")
        wait_for(lambda: self.screenshot().pixels != first, "the second step")


if __name__ == "__main__":
    unittest.main()
