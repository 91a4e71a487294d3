"""Where each command may write, and what it leaves behind when the disk is full or it is killed."""
import os
import resource
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

GRAZE = os.environ["GRAZE"]
WRITERS = (["render", "welcome", "--size", "200x200"],
           ["map", "ray-triangle", "--x", "ray.origin.x", "--y", "ray.origin.y", "--steps", "4"],
           ["hunt", "--subject", "slab", "--pair", "ray,aabb", "--cases", "300"])
PRINTERS = (["eval", "welcome"], ["export", "welcome", "--as", "catch2"], ["import"], ["explain", "welcome"],
            ["lessons"], ["examples"], ["subjects"])
SCENE = """{"shapes": [{"name": "ray", "type": "ray", "origin": [-1, 0, 0.5], "direction": [1, 0, 0]},
    {"name": "box", "type": "aabb", "min": [0, 0, 0], "max": [1, 1, 1]}]}"""
READERS = (["render", "--size", "64x64"],
           ["map", "--x", "ray.origin.x", "--y", "ray.origin.y", "--steps", "4"],
           ["hunt", "--subject", "slab", "--cases", "9", "--around"])
ROOM = 100
# Root may write anywhere. It gives up that right, since another user might not see the checkout.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] if os.getuid() == 0 else []


def with_little_room(at_the_limit):
    def limit():
        signal.signal(signal.SIGXFSZ, at_the_limit)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (ROOM, ROOM))
    return limit


class OutputFiles(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)
        self.folder = self.scratch / "папка 文件"
        self.folder.mkdir()
        self.out = self.folder / "out"
        self.out.write_text("old")

    def graze(self, arguments, prefix=(), stdout=subprocess.DEVNULL, **options):
        return subprocess.run([*prefix, GRAZE, *arguments], input="1 2 3", stdout=stdout,
                              stderr=subprocess.PIPE, cwd=self.scratch, encoding="utf-8",
                              env=os.environ | {"MESA_SHADER_CACHE_DISABLE": "true"}, **options)

    def expect_refusal(self, words, **options):
        for writer in WRITERS:
            with self.subTest(writer[0]):
                run = self.graze([*writer, "-o", self.out], **options)
                self.assertEqual(run.returncode, 2)
                self.assertIn(f"{self.out}: {words}", run.stderr)
                self.assertEqual({p.name: p.read_text() for p in self.folder.iterdir()}, {"out": "old"})

    def test_a_full_disk_keeps_the_old_file(self):
        self.expect_refusal("cannot write: File too large", preexec_fn=with_little_room(signal.SIG_IGN))

    def test_a_read_only_folder_is_named_as_the_cause(self):
        self.out.chmod(0o666)
        self.folder.chmod(0o555)
        self.expect_refusal("cannot write in its folder: Permission denied", prefix=UNPRIVILEGED)

    def test_a_read_only_file_is_not_replaced(self):
        self.out.chmod(0o444)
        self.folder.chmod(0o777)
        self.expect_refusal("cannot write: Permission denied", prefix=UNPRIVILEGED)

    def test_a_kill_in_the_middle_of_a_write_keeps_the_old_file(self):
        for writer in WRITERS:
            with self.subTest(writer[0]):
                run = self.graze([*writer, "-o", self.out], preexec_fn=with_little_room(signal.SIG_DFL))
                self.assertEqual(run.returncode, -signal.SIGXFSZ)
                self.assertEqual(self.out.read_text(), "old")
                [draft] = self.folder.glob(".graze-*.part")
                self.assertEqual(draft.stat().st_size, ROOM)
                draft.unlink()

    def test_a_link_to_a_file_that_is_not_there_yet_stays_a_link(self):
        link = self.folder / "link"
        link.symlink_to("new.png")
        self.assertEqual(self.graze([*WRITERS[1], "-o", link]).returncode, 0)
        self.assertTrue(link.is_symlink())
        self.assertEqual((self.folder / "new.png").read_bytes()[1:4], b"PNG")

    def test_no_output_replaces_its_input(self):
        self.out.write_text(SCENE)
        (self.scratch / "soft").symlink_to(self.out)
        os.link(self.out, self.scratch / "hard")
        for reader in READERS:
            for source, target in ((self.out, self.out), (self.out, "soft"), ("soft", "./hard"),
                                   ("-", self.out), (self.out, "-")):
                with self.subTest(reader[0], target=target), open(self.out) as given, \
                        open(self.out, "a") as end:
                    run = subprocess.run([GRAZE, *reader, source, "-o", target], stdin=given, stdout=end,
                                         stderr=subprocess.PIPE, cwd=self.scratch, encoding="utf-8")
                    self.assertEqual((run.returncode, self.out.read_text()), (2, SCENE))
                    self.assertIn("this is the input", run.stderr)

    def test_the_name_of_another_format_is_refused(self):
        for writer in WRITERS:
            with self.subTest(writer[0]):
                run = self.graze([*writer, "-o", "figure.PDF"])
                self.assertEqual((run.returncode, (self.scratch / "figure.PDF").exists()), (2, False))
                self.assertIn("here, not .PDF", run.stderr)
                self.graze([*writer, "-o", "frame.0001"])
                (self.scratch / "frame.0001").unlink()

    def test_standard_output_gets_what_a_file_would_and_nothing_else(self):
        for writer in WRITERS:
            self.graze([*writer, "-o", self.out])
            for name in ("-", "/dev/stdout"):
                with self.subTest(writer[0], name=name), open(self.scratch / "printed", "w") as printed:
                    self.graze([*writer, "-o", name], stdout=printed)
                    self.assertEqual((self.scratch / "printed").read_bytes(), self.out.read_bytes())
        self.assertFalse((self.scratch / "-").exists())

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_output_that_is_lost_is_an_error(self):
        for arguments in (*PRINTERS, *([*writer, "-o", "/dev/full"] for writer in WRITERS)):
            with self.subTest(arguments[0]), open("/dev/full", "w") as full:
                run = self.graze(arguments, stdout=full)
                self.assertEqual(run.returncode, 2)
                self.assertIn("cannot write", run.stderr)


if __name__ == "__main__":
    unittest.main()
