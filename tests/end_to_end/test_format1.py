"""Files that a release saved must open in every later one. Never edit those in format1/."""
import json
import os
import subprocess
import unittest
from pathlib import Path

KEPT = Path(__file__).parent / "format1"


def graze(*arguments):
    return subprocess.run([os.environ["GRAZE"], *map(str, arguments)], capture_output=True, text=True)


class Format1(unittest.TestCase):
    def test_the_scene_gives_its_answers(self):
        run = graze("eval", KEPT / "scene.json", "--check")
        self.assertEqual((run.returncode, run.stderr), (0, "0 of 5 checked answers wrong\n"))

    def test_the_recording_gives_its_frames(self):
        run = graze("eval", KEPT / "recording.jsonl", "--check", "--json")
        self.assertEqual(run.returncode, 0, run.stderr)
        frames = [json.loads(line)["results"][0] for line in run.stdout.splitlines()]
        self.assertEqual([frame["exact"]["intersects"] for frame in frames], [False, False, True])

    def test_the_lesson_can_be_solved(self):
        run = graze("lessons", "--check", KEPT / "lesson.json")
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertIn("5 steps, 5 goals", run.stdout)


if __name__ == "__main__":
    unittest.main()
