"""Recordings and the clipboard, in the real window."""
import json
import subprocess
import unittest

from desktop import GRAZE, SHARED_COLOR, DesktopTest, wait_for

VIEWPORT = (260, 68, 920, 600)


def frame(height: float) -> bytes:
    shapes = [{"name": "ball", "type": "sphere", "center": [0, height, 0], "radius": 1},
              {"name": "floor", "type": "triangle", "a": [-3, 0, 2], "b": [3, 0, 2], "c": [0, 0, -3]}]
    return json.dumps({"shapes": shapes}).encode() + b"\n"


class Recording(DesktopTest):
    def shows_contact(self) -> bool:
        return bool(self.screenshot().find(SHARED_COLOR, VIEWPORT))

    def test_frames_from_a_pipe_appear_without_any_input_and_leave_no_file(self) -> None:
        env = self.env | {"TMPDIR": str(self.folder)}
        with subprocess.Popen([GRAZE, "-"], env=env, stdin=subprocess.PIPE, bufsize=0) as graze:
            assert graze.stdin
            try:
                graze.stdin.write(frame(3) + frame(2))
                wait_for(lambda: self.xdotool("search", "--name", "^stdin - Graze$", check=False), "a window")
                self.xdotool("mousemove", 600, 100, "key", "End")
                graze.stdin.write(frame(0.5))
                wait_for(self.shows_contact, "the new frame")
                self.xdotool("key", "Left")
                wait_for(lambda: not self.shows_contact(), "the frame before")
                self.xdotool("key", "ctrl+q")
                self.assertEqual(graze.wait(60), 0)
            finally:
                graze.kill()
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_shapes_go_through_the_real_clipboard_bit_for_bit(self) -> None:
        ball = {"name": "ball", "type": "sphere", "center": [0.1, 1 / 3, 1e-300], "radius": 0.7}
        self.start(self.write_scene({"shapes": [ball]}))
        for keys in ("ctrl+a", "ctrl+c", "ctrl+v", "ctrl+s"):
            self.key(keys)
        self.assertEqual(self.read_scene()["shapes"], [ball, {**ball, "name": "ball2"}])


if __name__ == "__main__":
    unittest.main()
