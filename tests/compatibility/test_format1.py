"""Files that a release saved must open in every later one. Add to format1/, but never edit what is there."""
import json
import re
import unittest

from program import KEPT, SOURCE, graze


class Format1(unittest.TestCase):
    def test_the_scene_gives_its_answers(self):
        run = graze("eval", KEPT / "scene.json", "--check")
        self.assertEqual((run.returncode, run.stderr), (0, "0 of 5 checked answers wrong\n"))

    def test_the_plan_gives_its_answers_and_its_other_pair(self):
        run = graze("eval", KEPT / "plan.json", "--check", "--json")
        self.assertEqual((run.returncode, run.stderr), (0, "0 of 2 checked answers wrong\n"))
        pairs = [(entry["a"], entry["b"]) for entry in json.loads(run.stdout)["results"]]
        self.assertEqual(pairs, [("sphere", "wall"), ("door", "wall"), ("sphere", "door")])

    def test_the_recording_gives_its_frames(self):
        run = graze("eval", KEPT / "recording.jsonl", "--check", "--json")
        self.assertEqual(run.returncode, 0, run.stderr)
        frames = [json.loads(line)["results"][0] for line in run.stdout.splitlines()]
        self.assertEqual([frame["exact"]["intersects"] for frame in frames], [False, False, True])

    def test_the_lessons_can_be_solved(self):
        for name, counts in (("lesson.json", "5 steps, 5 goals"), ("quiz.json", "2 steps, 2 goals")):
            run = graze("lessons", "--check", KEPT / name)
            self.assertEqual((run.returncode, run.stderr), (0, ""))
            self.assertIn(counts, run.stdout)

    def test_the_files_use_every_key_that_the_readers_ask_for(self):
        readers = "".join((SOURCE / "viewer/formats" / name).read_text(encoding="utf-8")
                          for name in ("scene/scene_read.cpp", "scene/geometry_json.cpp",
                                       "lesson/lesson_read.cpp"))
        asked = re.findall(r'(?:optional|required|read[A-Z])\w*\((?:\w+, )?"(\w+)"', readers)
        marks = re.findall(r'\{"(\w+)", \d', readers)
        self.assertTrue({"all_pairs", "tolerance", "choices", "right_angle"} <= {*asked, *marks})
        kept = "".join(path.read_text(encoding="utf-8") for path in KEPT.parent.glob("format*/*"))
        self.assertEqual([key for key in asked + marks if f'"{key}":' not in kept], [])


if __name__ == "__main__":
    unittest.main()
