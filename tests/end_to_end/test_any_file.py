"""Each kind of input gives the same output in any encoding, under any path and in any locale."""
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

GRAZE = os.environ["GRAZE"]
SHAPES = ('[{"name": "точка", "type": "point", "position": [1234.5, 0.25, 1.5e-999]}, '
          '{"name": "球", "type": "sphere", "center": [0, 0, "0x1.8p+1"], "radius": 0.5}]')
LESSON = f'''{{"steps": [
{{"scene": {{"shapes": {SHAPES}}},
  "goal": {{"task": "移动", "check": "точка.x < 球.radius", "solution": {{"точка.position": [0.25, 0, 0]}}}}}}]}}
'''
# The command, the file's ending, its text, and a piece of the right output.
INPUTS = ((["eval", "--json"], ".json", f'{{\n"shapes": {SHAPES}}}\n', '"point_a": [1234.5, 0.25, 0]'),
          (["eval", "--json"], ".jsonl", 2 * f'{{"shapes": {SHAPES}}}\n', '"b": "球"'),
          (["lessons", "--check"], ".json", LESSON, " ok "),
          (["import"], ".txt", "球.center = (1234.5, 0.25, 0)\n球.radius = 0.5\n",
           '{"name": "球", "type": "sphere", "center": [1234.5, 0.25, 0], "radius": 0.5}'))


class AnyFile(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def output(self, command, path, content, env):
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
        run = subprocess.run([GRAZE, *command, path], env=os.environ | env, capture_output=True)
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout.decode()

    def expect_same(self, save=str.encode, folder="plain", env=None):
        for command, ending, text, piece in INPUTS:
            with self.subTest(command=command, ending=ending):
                clean = self.output(command, self.folder / f"αβ{ending}", text.encode(), {"LC_ALL": "C"})
                self.assertIn(piece, clean)
                self.assertEqual(
                    self.output(command, self.folder / folder / f"αβ{ending}", save(text), env or {}), clean)

    def test_encodings(self):
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be"):
            self.expect_same(lambda text: ("\n" + text).replace("\n", "\r\n").encode(encoding))

    def test_comments_and_blank_lines(self):
        self.expect_same(lambda text: ("/* 1, 2\n3 */\n" + text.replace("\n", " // it's 4\n\n")).encode())

    def test_paths_in_any_script(self):
        self.expect_same(folder="مجلد 文件 é", env={"LC_ALL": "C"})

    def test_a_locale_with_a_decimal_comma(self):
        make = ["localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.folder / "de_DE"]
        if not shutil.which("localedef") or subprocess.run(make, capture_output=True).returncode != 0:
            self.skipTest("needs the package locales")
        german = {"LOCPATH": str(self.folder), "LC_ALL": "de_DE"}
        point = subprocess.check_output(["locale", "decimal_point"], env=os.environ | german)
        self.assertEqual(point, b",\n")
        self.expect_same(env=german)


if __name__ == "__main__":
    unittest.main()
