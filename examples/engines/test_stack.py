"""test_stack.py GRAZE BULLET_STACK: a recorded Bullet world has marks only where a fault was planted."""
import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

GRAZE, STACK = sys.argv[1:3]


def judged(mode: str) -> tuple[list[Any], "subprocess.CompletedProcess[str]"]:
    """The recording's frames, and what `graze eval --check` says of them."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "run.jsonl")
        subprocess.run([STACK, mode, path], check=True)
        frames = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
        return frames, subprocess.run([GRAZE, "eval", "--check", path], capture_output=True, encoding="utf-8")


def contacts_of(frame: Any) -> list[Any]:
    return [contact for query in frame.get("queries", [])
            for contact in query["reported"].get("contacts", [])]


class Stack(unittest.TestCase):
    def test_a_healthy_stack_has_no_marks(self) -> None:
        frames, run = judged("healthy")
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertIn(f"0 of {3 * len(frames)} checked answers wrong", run.stderr)
        self.assertGreaterEqual(len(contacts_of(frames[-1])), 9)  # Three under each box.

    def test_a_planted_fault_is_marked_wherever_it_is_and_nowhere_else(self) -> None:
        frames, run = judged("faulty")
        # A manifold keeps a tilted point for a few steps after the callback is gone.
        tilted = [number for number, frame in enumerate(frames)
                  if any(abs(contact["normal"][0]) > 0.1 for contact in contacts_of(frame))]
        self.assertEqual(tilted[:10], list(range(100, 110)))
        self.assertEqual([int(number) for number in re.findall(r": frame (\d+) ", run.stderr)], tilted)
        self.assertIn(f"\n{len(tilted)} of ", run.stderr)
        self.assertEqual(run.returncode, 1)

    def test_every_kind_of_shape_is_recorded_where_bullet_has_it(self) -> None:
        frames, run = judged("assorted")
        self.assertEqual(run.returncode, 0, run.stderr)
        shapes = {shape["name"]: shape["type"] for shape in frames[-1]["shapes"]}
        touching = {query[side] for query in frames[-1]["queries"] if "contacts" in query["reported"]
                    for side in "ab"}
        self.assertEqual(touching, set(shapes))
        self.assertEqual(set(shapes.values()),
                         {"halfspace", "mesh", "sphere", "capsule", "cylinder", "cone", "hull"})


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
