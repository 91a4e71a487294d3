"""A subject's processes end with Graze, however Graze ends."""
import fcntl
import shlex
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from desktop import GRAZE, stop, wait_for


def is_free(lock):
    with open(lock, "w", encoding="utf-8") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
    return True


class SubjectProcesses(unittest.TestCase):
    def test_a_hanging_subject_and_its_children_end_with_the_hunt(self):
        for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
            with self.subTest(ending=ending.name), tempfile.TemporaryDirectory() as folder:
                lock, started = Path(folder, "lock"), Path(folder, "started")
                # A grandchild holds the lock for as long as it lives.
                holder = ["flock", str(lock), "sh", "-c", f"touch {shlex.quote(str(started))}; sleep 120"]
                hunt = subprocess.Popen(
                    [GRAZE, "hunt", "--pair", "ray,sphere", "--timeout", "120", "-o", f"{folder}/found.jsonl",
                     "--subject-command", shlex.join(holder) + " & wait"], stdout=subprocess.DEVNULL)
                self.addCleanup(stop, hunt)
                wait_for(started.exists, "the subject to start")
                self.assertFalse(is_free(lock))
                hunt.send_signal(ending)
                self.assertEqual(hunt.wait(60), -ending if ending == signal.SIGKILL else 0)
                wait_for(lambda: is_free(lock), "the subject to end")


if __name__ == "__main__":
    unittest.main()
