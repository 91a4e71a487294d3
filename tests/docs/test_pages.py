"""What the docs show and name must be there, and the program must read it."""
import os
import re
import shlex
import subprocess
import unittest
from fnmatch import fnmatchcase

from pages import PAGES, ROOT, links, prose, samples


def graze(*arguments, given="", folder=ROOT):
    return subprocess.run([os.environ["GRAZE"], *arguments], input=given, cwd=folder, capture_output=True,
                          encoding="utf-8")


def project_paths():
    """Each file and folder but the builds, as /docs/exact.md."""
    tops = [path for path in ROOT.iterdir() if not path.name.startswith("build") and path.name != ".git"]
    return {f"/{path.relative_to(ROOT).as_posix()}" for top in tops for path in (top, *top.glob("**/*"))}


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), flags=re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def squeezed(code):
    return "".join(code.split())


class Pages(unittest.TestCase):
    def test_links_lead_somewhere_and_reach_every_page_and_picture(self):
        reached = {ROOT / "README.md"}
        for page in PAGES:
            for file, anchor in links(page):
                reached.add(file.resolve())
                with self.subTest(f"{page.name}: {file.name}#{anchor}"):
                    self.assertTrue(file.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(file))
        self.assertEqual({*PAGES, *ROOT.glob("docs/images/*")} - reached, set())

    def test_named_sources_and_folders_exist(self):
        """A name may leave out the folders above it. Words in capitals stand for any name."""
        paths = project_paths()
        tops = "|".join(re.escape(path[1:]) for path in paths if path.count("/") == 1)
        pattern = rf"(?!build)(?:(?:{tops})/[\w./*-]*|\w[\w/-]*(?:/|\.(?:[ch]pp|py|cmake|\*)))"
        named = [(page, name) for page in PAGES for name in re.findall(rf"`<?({pattern})>?`", prose(page))]
        self.assertGreater(len(named), len(PAGES))
        for page, name in named:
            wanted = "*/" + re.sub(r"\b[A-Z]{2,}\b", "*", name.rstrip("/"))
            with self.subTest(f"{page.name}: {name}"):
                self.assertTrue(any(fnmatchcase(path, wanted) for path in paths))

    def test_json_samples_are_read_without_a_warning(self):
        self.assertTrue(samples("json"))
        for sample in samples("json"):
            with self.subTest(sample.place()):
                command = ("lessons", "--check") if '"steps"' in sample.text else ("eval",)
                run = graze(*command, "-", given=sample.text)
                self.assertEqual((run.returncode, run.stderr), (0, ""))

    def test_commands_have_the_flags_that_are_shown(self):
        usage = graze("--help").stdout
        shown = [(page, *found) for page in PAGES for found in
                 re.findall(r"graze ([a-z]+) ((?:[^`|\n\\]|\\\n)*)", page.read_text(encoding="utf-8"))
                 if f"\n  {found[0]} " in usage]
        self.assertTrue(shown)
        helps = {command: graze(command, "--help").stdout for command in {each[1] for each in shown}}
        for page, command, rest in shown:
            for flag in re.findall(r"--[a-z-]+", re.sub(r"&&.*", "", rest)):
                with self.subTest(f"{page.name}: graze {command} {flag}"):
                    self.assertRegex(helps[command], rf"{flag}\s")

    def test_cpp_that_cannot_be_compiled_is_a_true_quotation(self):
        """With no #include, it must come from a file that its page links to, or from its `graze export`."""
        for sample in samples("cpp"):
            if "#include" in sample.text:
                continue
            linked = [file for file, _ in links(sample.page) if file.suffix in (".hpp", ".cpp", ".json")]
            sources = [file.read_text(encoding="utf-8") for file in linked]
            for shell in samples("sh"):
                if shell.page == sample.page and shell.text.startswith("graze export"):
                    arguments = shlex.split(shell.text.rpartition(" > ")[0])[1:]
                    sources += [graze(*arguments, folder=folder).stdout
                                for folder in {file.parent for file in linked}]
            with self.subTest(sample.place()):
                self.assertTrue(any(squeezed(sample.text) in squeezed(source) for source in sources))


if __name__ == "__main__":
    unittest.main()
