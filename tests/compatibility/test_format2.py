"""Files that a release saved must open in every later one. Add to format2/, but never edit what is there."""
import json
import unittest

from program import HERE, KEPT, graze

SCENE = HERE / "format2/scene.json"
ENGINE = HERE / "format2/engine.json"
FIGURE = HERE / "format2/figure.json"


class Format2(unittest.TestCase):
    def test_the_scene_gives_its_answers(self):
        run = graze("eval", SCENE, "--check", "--json")
        self.assertEqual((run.returncode, run.stderr), (0, "0 of 4 checked answers wrong\n"))
        rock, can, crate, _ = (entry["exact"] for entry in json.loads(run.stdout)["results"])
        self.assertNotIn("certain", rock)
        self.assertEqual((can["certain"], can["patch"]["kind"]), (True, "segment"))
        self.assertEqual(len(crate["patch"]["points"]), 4)

    def test_meshes_motions_and_conventions_give_their_answers(self):
        run = graze("eval", ENGINE, "--check", "--json")
        self.assertEqual((run.returncode, run.stderr), (0, "0 of 3 checked answers wrong\n"))
        _, edge, rest = json.loads(run.stdout)["results"]
        self.assertEqual(edge["exact"]["impact"]["t"], 0.5)
        self.assertEqual(rest["reported"]["contacts"]["class"], "margin")

    def test_a_construction_follows_its_slider(self):
        run = graze("eval", FIGURE, "--check")
        self.assertEqual((run.returncode, run.stderr), (0, "0 of 3 checked answers wrong\n"))
        figure = json.loads(FIGURE.read_text(encoding="utf-8"))
        figure["sliders"][0]["value"] = 1
        run = graze("eval", "-", "--json", given=json.dumps(figure))
        self.assertEqual(json.loads(run.stdout)["results"][0]["exact"]["point_b"], [8, 0, 0])

    def test_a_pose_applies_unless_the_file_says_format_1(self):
        run = graze("eval", HERE / "format2/recording.jsonl", "--json")
        distances = [json.loads(line)["results"][0]["exact"]["distance"] for line in run.stdout.splitlines()]
        self.assertEqual(distances, [4, 1, 2])
        self.assertIn("pose is kept but not applied", run.stderr)

    def test_a_scene_of_either_format_is_saved_again_byte_for_byte(self):
        for path in (SCENE, ENGINE, FIGURE, KEPT / "scene.json"):
            self.assertEqual(graze("import", path).stdout, path.read_text(encoding="utf-8"))


if __name__ == "__main__":
    unittest.main()
