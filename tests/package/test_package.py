"""The ways that Graze reaches other people: installed, as a .deb, and fetched into their project."""
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE, BUILD = Path(os.environ["GRAZE_SOURCE"]), Path(os.environ["GRAZE_BUILD"])


class Package(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def run_ok(self, *command):
        done = subprocess.run(list(map(str, command)), cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def build_user(self, *options):
        self.run_ok("cmake", "-G", "Ninja", "-S", SOURCE / "tests/package/user", "-B", "user", *options)
        self.run_ok("cmake", "--build", "user")
        self.assertEqual(self.run_ok(self.folder / "user/user"), "4 16\n")

    def test_an_installed_graze_runs_after_a_move_and_is_found_by_cmake(self):
        self.run_ok("cmake", "--install", BUILD, "--prefix", self.folder / "first")
        prefix = (self.folder / "first").rename(self.folder / "moved")
        self.run_ok(prefix / "bin/graze", "render", "welcome", "-o", "welcome.png", "--size", "200x200")
        self.build_user(f"-DCMAKE_PREFIX_PATH={prefix}")

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "needs Debian's packaging tools")
    def test_the_deb_names_its_libraries_and_has_a_desktop_entry(self):
        self.run_ok("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", "DEB", "-B", self.folder)
        [deb] = self.folder.glob("*.deb")
        for library in ("libglfw3", "libgmp", "libgl1"):
            self.assertIn(library, self.run_ok("dpkg-deb", "--field", deb, "Depends"))
        self.run_ok("dpkg-deb", "--extract", deb, "root")
        self.assertTrue((self.folder / "root/usr/share/applications/graze.desktop").exists())
        self.assertIn("ball", self.run_ok(self.folder / "root/usr/bin/graze", "eval", "welcome"))

    def test_fetching_needs_nothing_of_the_viewer_or_the_tests(self):
        origin = self.folder / "origin"
        for part in ("core", "cmake"):
            shutil.copytree(SOURCE / part, origin / part)
        shutil.copy(SOURCE / "CMakeLists.txt", origin)
        git = ["git", "-C", origin, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for step in (["init", "-b", "main"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Graze"]):
            self.run_ok(*git, *step)
        self.build_user(f"-DGRAZE_URL={origin.as_uri()}")

    def test_each_installed_header_compiles_alone_without_warnings(self):
        self.run_ok("cmake", "--install", BUILD, "--prefix", self.folder)
        include = self.folder / "include"
        headers = {path.relative_to(include).as_posix(): path for path in include.rglob("*.hpp")}
        self.assertIn("graze/kernels/vector.hpp", headers)
        # A header that another includes before anything else is compiled alone as part of that one.
        opening = re.compile(r"(?:\s|//.*|#pragma once)*#include <(.*)>")
        first = {found[1] for path in headers.values() if (found := opening.match(path.read_text("utf-8")))}
        for name in sorted(headers.keys() - first):
            (self.folder / "alone.cpp").write_text(f"#include <{name}>\n")
            with self.subTest(name):
                self.run_ok(os.environ["CXX"], "-std=c++20", "-fsyntax-only", "-Wall", "-Wextra",
                            "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror", "-I", include, "alone.cpp")

    def test_the_headers_compile_after_the_macros_of_windows_and_xlib(self):
        include = SOURCE / "core/include"
        paths = sorted(include.rglob("*.hpp"))
        # The standard library and GLM must look after themselves, and GLM does so by undefining min and max.
        text = "".join(path.read_text("utf-8") for path in paths)
        others = set(re.findall(r"^#include <(?!graze)(.*)>", text, flags=re.M))
        windows = ["min(a, b) (a < b ? a : b)", "max(a, b) (a > b ? a : b)", "near", "far", "small char",
                   "interface struct", "pascal", "IN", "OUT", "OPTIONAL", "ERROR 0", "DELETE 1"]
        xlib = ("None Status Bool True False Always Success Above Below Opposite Complex Convex Expose "
                "Unsorted")
        lines = [f"#include <{name}>" for name in sorted(others)]
        lines += [f"#define {macro}" for macro in windows + [f"{name} 0" for name in xlib.split()]]
        lines += [f"#include <{path.relative_to(include).as_posix()}>" for path in paths]
        lines += ["static_assert(max(None, 1) == 1);", "#undef None",
                  "auto relation = graze::Relation::None;"]
        (self.folder / "after.cpp").write_text("\n".join(lines) + "\n")
        self.run_ok(os.environ["CXX"], "-std=c++20", "-fsyntax-only", "-DGLM_FORCE_QUAT_DATA_WXYZ",
                    "-I", include, "after.cpp")


if __name__ == "__main__":
    unittest.main()
