"""The build finds its fonts where other distributions keep them, and names one that is missing."""
import subprocess
import tempfile
import unittest
from pathlib import Path

MODULE = Path(__file__).resolve().parents[2] / "cmake/GrazeFonts.cmake"
AS_ON_FEDORA = ("rsms-inter-fonts/Inter-Regular.ttf", "rsms-inter-fonts/Inter-Italic.ttf",
                "dejavu-sans-fonts/DejaVuSans.ttf", "dejavu-sans-mono-fonts/DejaVuSansMono.ttf")


class FontSearch(unittest.TestCase):
    def gather(self, fonts):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        for font in fonts:
            file = self.folder / "fonts" / font
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(font)
        script = self.folder / "gather.cmake"
        script.write_text(f'cmake_minimum_required(VERSION 3.22)\ninclude("{MODULE}")\n'
                          f'graze_gather_fonts(fonts "{self.folder}/out" "{self.folder}/fonts")')
        return subprocess.run(["cmake", "-P", script], capture_output=True, text=True)

    def test_truetype_files_in_any_folder_serve(self):
        self.assertEqual(self.gather(AS_ON_FEDORA).stderr, "")
        self.assertEqual((self.folder / "out/Inter-Italic.otf").read_text(), AS_ON_FEDORA[1])
        self.assertEqual(len(list((self.folder / "out").iterdir())), len(AS_ON_FEDORA))

    def test_a_missing_font_is_named(self):
        run = self.gather(AS_ON_FEDORA[1:])
        self.assertNotEqual(run.returncode, 0)
        self.assertIn("The font Inter-Regular is missing", run.stderr)


if __name__ == "__main__":
    unittest.main()
