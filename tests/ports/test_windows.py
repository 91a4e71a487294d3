"""The zip's graze.exe under Wine: its commands against the Linux build's, and its window."""
import json
import os
import re
import resource
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

from desktop import MIDDLE, SHARED_COLOR, DesktopTest, stop, wait_for
from drag_source import drop
from native import check_same_answers, native, seeded_cases
from test_recording import frame
from test_window import BALL_AND_RAMP, at

BUILD = Path(__file__).resolve().parents[2] / "build/windows"
PREFIX = Path(os.environ["WINEPREFIX"])
NAME = "моя сцена 場面 𠮷.json"


def setUpModule():
    global EXE
    scratch = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(scratch.cleanup)
    with zipfile.ZipFile(BUILD / "graze-windows.zip") as archive:
        archive.extractall(Path(scratch.name, "мои программы"))
    [EXE] = Path(scratch.name).glob("*/*/graze.exe")


class WineTest(DesktopTest):
    """Wine's processes belong to one display, so each test ends them."""

    screen = "1400x900"

    def setUp(self):
        super().setUp()
        self.folder = self.home / "папка 文件"
        self.folder.mkdir()
        self.program = ["wine", EXE]
        for kept in PREFIX.glob("drive_c/users/*/AppData/*/Graze"):
            shutil.rmtree(kept)
        # Started by a command below, these would inherit its pipes and its limits.
        quiet = {"env": self.env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
        self.addCleanup(subprocess.run, ["wineserver", "--wait"])
        self.addCleanup(subprocess.run, ["wineserver", "--kill"])
        subprocess.run([*self.program, "--version"], check=True, **quiet)


class Commands(WineTest):
    def run_graze(self, *arguments, given=b"", **options):
        return subprocess.run([*self.program, *arguments], input=given, cwd=self.folder, env=self.env,
                              capture_output=True, timeout=600, **options)

    def test_it_needs_only_the_libraries_of_windows(self):
        headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", EXE], text=True)
        needed = {name.lower() for name in re.findall(r"DLL Name: (\S+)", headers)}
        self.assertIn("kernel32.dll", needed)
        self.assertEqual(needed - {file.name for file in PREFIX.glob("drive_c/windows/system32/*")}, set())

    def test_exact_answers_are_those_of_linux(self):
        cases = seeded_cases()
        check_same_answers(self, cases, self.run_graze("eval", "--json", "-", given=cases).stdout)

    def test_every_command_prints_the_bytes_that_it_does_on_linux(self):
        self.write_scene(BALL_AND_RAMP, NAME)
        given = "café = Vector3(1, 2, 3)\r\nend = Vector3(4, 5, 0.1)\r\n".encode("cp1252")
        commands = (["eval", NAME], ["explain", NAME], ["export", NAME], ["link", NAME],
                    ["import", "--as", "segment"],
                    ["map", NAME, "--x", "ball.x", "--y", "ball.y", "--range", "8", "--steps", "16",
                     "-o", "-"],
                    ["hunt", "--subject", "slab", "--cases", "300", "-o", "-"],
                    ["eval", "circumcircle", "--json"], ["subjects"], ["lessons"], ["examples"])
        listed = re.findall(r"^  ([a-z]+) ", native("--help").decode(), flags=re.M)
        self.assertEqual({*(command[0] for command in commands), "render"}, set(listed))
        for command in commands:
            with self.subTest(command[0]):
                expected = native(*command, given=given, folder=self.folder)
                self.assertTrue(expected)
                self.assertEqual(self.run_graze(*command, given=given).stdout, expected)
        self.assertEqual(self.run_graze("render", NAME, "--size", "64x64", "-o", "вид 1.png").returncode, 0)
        self.assertEqual((self.folder / "вид 1.png").read_bytes()[:8], b"\x89PNG\r\n\x1a\n")

    def test_a_failed_save_keeps_the_old_file(self):
        def little_room():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        (self.folder / "out").write_text("old")
        run = self.run_graze("hunt", "--subject", "slab", "--cases", "300", "-o", "out",
                             preexec_fn=little_room)
        self.assertEqual(run.returncode, 2)
        self.assertIn(b"out: cannot write", run.stderr)
        self.assertEqual({file.name: file.read_text() for file in self.folder.iterdir()}, {"out": "old"})

    def subject(self, manner):
        shutil.copy(BUILD / "tests/ports/awkward_subject.exe", self.folder / "мой код.exe")
        return ["--subject-command", f'"мой код.exe" {manner}']

    def assert_subject_ends(self):
        def has_stopped():
            before = (self.folder / "alive").stat().st_size
            time.sleep(1)
            return (self.folder / "alive").stat().st_size == before
        wait_for(has_stopped, "the subject to end")

    def test_a_subject_is_judged_however_it_behaves(self):
        self.write_scene(BALL_AND_RAMP)
        for manner, words in (("", "subject intersects is wrong"),
                              ("exit", "exited with status 3: out of luck"),
                              ("crash", "crashed with exception 0xC000001D"), ("flood", "flooded its output"),
                              ("hang", "gave no reply")):
            with self.subTest(manner):
                run = self.run_graze("eval", "scene.json", *self.subject(manner), "--timeout", "3")
                self.assertIn(words, run.stdout.decode())
        self.assert_subject_ends()
        absent = self.run_graze("eval", "scene.json", "--subject-command", "absent")
        self.assertIn(b"cannot run", absent.stderr)
        hunt = self.run_graze("hunt", "--pair", "point,sphere", "--cases", "500", "-o", "-",
                              *self.subject(""))
        self.assertIn(b"sees a false hit", hunt.stdout)

    def test_a_hanging_subject_ends_when_graze_is_killed(self):
        hunt = subprocess.Popen([*self.program, "hunt", "--pair", "ray,sphere", "--timeout", "120", "-o", "-",
                                 *self.subject("hang")], cwd=self.folder, env=self.env)
        self.addCleanup(stop, hunt)
        wait_for((self.folder / "alive").exists, "the subject to start")
        stop(hunt)
        self.assert_subject_ends()


class Window(WineTest):
    def start(self, *arguments):
        super().start(*arguments)
        self.xdotool("windowmove", self.window, 0, 0, "windowfocus", self.window)
        self.settle()

    def shows_contact(self):
        return bool(self.screenshot().find(SHARED_COLOR, (260, 68, 920, 600)))

    def test_a_drag_is_drawn_saved_and_shared(self):
        self.start(self.write_scene(BALL_AND_RAMP, NAME))
        self.assertEqual(self.title(), f"{NAME} - Graze")
        self.assertFalse(self.shows_contact())
        self.drag(at(2, 0.1), at(-1, -0.5))
        self.assertTrue(self.shows_contact())
        self.key("ctrl+s")
        self.assertAlmostEqual(self.read_scene(NAME)["shapes"][0]["center"][0], -1, delta=0.2)
        self.key("ctrl+k")
        link = wait_for(lambda: subprocess.run(["xclip", "-out", "-selection", "clipboard"], env=self.env,
                                               capture_output=True, text=True).stdout, "the link")
        self.assertEqual(native("eval", "--json", link), native("eval", "--json", self.folder / NAME))

    def test_a_picture_is_copied(self):
        self.start("circumcircle")
        self.key("ctrl+p")
        self.click(729, 562)  # Copy as PNG
        paste = ["xclip", "-out", "-selection", "clipboard", "-target", "image/png"]
        wait_for(lambda: subprocess.run(paste, env=self.env, capture_output=True).stdout[1:4] == b"PNG",
                 "the picture")

    def test_shapes_go_through_the_clipboard_and_a_file_can_be_dropped(self):
        ball = {"name": "шар", "type": "sphere", "center": [0.1, 1 / 3, 1e-300], "radius": 0.7}
        self.start()
        self.write_scene({"shapes": [ball]}, NAME)
        drop(self.env["DISPLAY"], self.window, self.folder / NAME, *MIDDLE)
        wait_for(lambda: self.title() == f"{NAME} - Graze", "the dropped file")
        for keys in ("ctrl+a", "ctrl+c", "ctrl+v", "ctrl+s"):
            self.key(keys)
        self.assertEqual(self.read_scene(NAME)["shapes"], [ball, {**ball, "name": "шар2"}])

    def test_work_is_offered_again_after_a_kill(self):
        self.start(self.write_scene(BALL_AND_RAMP))
        self.drag(at(2, 0.1), at(2, 2))
        wait_for(lambda: [file for file in PREFIX.glob("drive_c/users/*/AppData/Local/Graze/recovery/*.json")
                          if json.loads(file.read_text())["shapes"][0]["center"][1] > 1.5], "the copy")
        stop(self.graze)
        self.start()
        self.key("Return")
        self.assertEqual(self.title(), "*Recovered - Graze")
        self.key("ctrl+s")
        self.key("ctrl+a")
        self.type("found\n")
        self.assertGreater(self.read_scene("found.json")["shapes"][0]["center"][1], 1.5)
        self.xdotool("key", "ctrl+q")
        self.assertEqual(self.graze.wait(60), 0)
        self.assertEqual(list(PREFIX.glob("drive_c/users/*/AppData/Local/Graze/recovery/*")), [])

    def settle(self):
        """A followed recording is polled, so that window never goes quite to sleep."""
        if not list(self.folder.glob("*.jsonl")):
            super().settle()

    def test_a_growing_recording_is_followed(self):
        with open(self.folder / "run.jsonl", "wb", buffering=0) as recording:
            recording.write(frame(3) + frame(2))
            self.start("run.jsonl")
            self.xdotool("mousemove", 600, 100, "key", "End")
            self.assertFalse(self.shows_contact())
            recording.write(frame(0.5))
            wait_for(self.shows_contact, "the new frame")


if __name__ == "__main__":
    unittest.main()
