"""A private X server with the real Graze window on it, driven by real mouse and key events."""
import json
import os
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

GRAZE = os.environ["GRAZE"]
WIDTH, HEIGHT = 1280, 800
# The viewport, with the panels at their first widths.
LEFT, TOP, RIGHT, BOTTOM = 260, 68, 920, 774
MIDDLE = ((LEFT + RIGHT) // 2, (TOP + BOTTOM) // 2)
SHARED_COLOR = (0xFF, 0x6D, 0x3A)


def wait_for(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(0.05)
    return result


def stop(process):
    process.kill()
    process.wait()


class Screenshot:
    """The X server's framebuffer, which it keeps as an XWD file."""

    def __init__(self, data):
        header = struct.unpack(">25I", data[:100])
        self.pixels, self.stride = data[header[0] + 12 * header[19]:], header[12]

    def at(self, x, y):
        start = y * self.stride + 4 * x
        return tuple(reversed(self.pixels[start:start + 3]))

    def find(self, color, box=(LEFT, TOP, RIGHT, BOTTOM)):
        """Every pixel of exactly that colour in the box."""
        wanted, found = bytes(reversed(color)), []
        for y in range(box[1], box[3]):
            row = self.pixels[y * self.stride:y * self.stride + 4 * box[2]]
            start = 4 * box[0]
            while (start := row.find(wanted, start)) >= 0:
                if start % 4 == 0:
                    found.append((start // 4, y))
                start += 1
        return found


class DesktopTest(unittest.TestCase):
    """Gives each test a display, a home folder and a working folder of its own."""

    program = [GRAZE]
    screen = f"{WIDTH}x{HEIGHT}"

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        self.folder = self.home / "work"
        self.folder.mkdir()
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{self.screen}x24", "-nolisten", "tcp",
             "-noreset", "-nocursor", "-fbdir", self.home], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        with server.stdout:
            display = ":" + server.stdout.readline().decode().strip()
        self.env = {k: v for k, v in os.environ.items() if k != "WAYLAND_DISPLAY"} | {
            "DISPLAY": display, "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_STATE_HOME": str(self.home / "state")}

    def write_scene(self, scene, name="scene.json"):
        (self.folder / name).write_text(json.dumps(scene))
        return name

    def read_scene(self, name="scene.json"):
        return json.loads((self.folder / name).read_text())

    def start(self, *arguments):
        """Opens the window and waits for its first frame, after which it has its full title."""
        self.graze = subprocess.Popen([*self.program, *arguments], env=self.env, cwd=self.folder)
        self.addCleanup(stop, self.graze)
        search = ["search", "--all", "--pid", self.graze.pid, "--name", " - Graze$"]
        self.window = wait_for(lambda: self.xdotool(*search, check=False), "the window")
        self.xdotool("mousemove", RIGHT - 20, BOTTOM - 20)
        self.settle()

    def xdotool(self, *arguments, check=True):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=check,
                              capture_output=True, text=True).stdout.strip()

    def title(self):
        return self.xdotool("getwindowname", self.window)

    def activity(self):
        """How often the program's threads have run, and whether one wants to now."""
        switches, running = 0, False
        for status in Path(f"/proc/{self.graze.pid}/task").glob("*/status"):
            try:
                fields = dict(line.split(":", 1) for line in status.read_text().splitlines())
            except OSError:
                running = True
                continue
            switches += int(fields["voluntary_ctxt_switches"]) + int(fields["nonvoluntary_ctxt_switches"])
            running = running or fields["State"].split()[0] in "RD"
        return switches, running

    def settle(self):
        """Waits until the window has dealt with all input and gone to sleep."""
        def asleep():
            before = self.activity()
            time.sleep(0.25)
            return self.graze.poll() is not None or (self.activity() == before and not before[1])
        wait_for(asleep, "the window to go idle")

    def click(self, x, y, button=1):
        self.xdotool("mousemove", x, y, "click", button)
        self.settle()

    def drag(self, start, end, release=True):
        middle = [(a + b) // 2 for a, b in zip(start, end)]
        self.xdotool("mousemove", *start, "mousedown", 1, "mousemove", *middle, "mousemove", *end,
                     *(["mouseup", 1] if release else []))
        self.settle()

    def key(self, *keys):
        self.xdotool("key", *keys)
        self.settle()

    def type(self, text):
        self.xdotool("type", "--", text.replace("\n", "\r"))  # xdotool's Return is a carriage return.
        self.settle()

    def screenshot(self):
        return Screenshot((self.home / "Xvfb_screen0").read_bytes())
