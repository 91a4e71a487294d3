"""Every shader, with each word that it asks about, is valid GLSL for the desktop and for the browser."""
import itertools
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

SHADERS = Path(__file__).resolve().parents[2] / "shaders"


def text_of(name):
    return (SHADERS / name).read_text(encoding="utf-8")


def words_in(text):
    return set(re.findall(r"(?:#ifdef |defined\()(\w+)", text))


def validate(sources):
    with tempfile.TemporaryDirectory() as folder:
        for name, source in sources.items():
            Path(folder, name).write_text(source, encoding="utf-8")
        return subprocess.run(["glslangValidator", *sources], cwd=folder, capture_output=True, text=True)


class Shaders(unittest.TestCase):
    def test_they_hold_only_the_characters_of_glsl(self):
        for file in SHADERS.iterdir():
            with self.subTest(file.name):
                self.assertEqual(re.findall(r"[^\n -~]|[\"$'@\\`]", text_of(file.name)), [])

    def test_every_variant_is_valid_in_both_versions(self):
        """They are put together as gl/program.cpp does it."""
        surfaces = {*words_in(text_of("volume.glsl")), "SHEET"}
        sources = {}
        for file in [*SHADERS.glob("*.vert"), *SHADERS.glob("*.frag")]:
            text = text_of(file.name)
            shared = text_of("view.glsl") + (text_of("volume.glsl") if file.suffix == ".frag" else "")
            kinds = surfaces if "crossVolume" in text else ["FLAT"]
            variants = itertools.product(("desktop", "browser"), kinds, {"PLAIN", *words_in(text)} - surfaces)
            for system, surface, word in variants:
                sources[f"{system}-{surface}-{word}-{file.name}"] = (
                    f"{text_of(system + '.glsl')}#define {surface}\n#define {word}\n{shared}#line 1\n{text}")
        self.assertIn("browser-CAPSULE-DEPTH-solid.frag", sources)
        run = validate(sources)
        self.assertEqual(run.returncode, 0, run.stdout)

    def test_the_validator_tells_the_versions_apart(self):
        source = "out vec4 color; void main() { float one = 1; color = vec4(one); }"
        self.assertEqual(validate({"a.frag": text_of("desktop.glsl") + source}).returncode, 0)
        self.assertNotEqual(validate({"a.frag": text_of("browser.glsl") + source}).returncode, 0)


if __name__ == "__main__":
    unittest.main()
