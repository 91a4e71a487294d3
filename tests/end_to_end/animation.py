"""Films the real window for docs/images/drag.gif, while the welcome's ball is dragged into its triangle.

Needs Xvfb, xdotool and ImageMagick:  GRAZE=$PWD/build/graze python3 tests/end_to_end/animation.py
"""
import json
import math
import shutil
import subprocess
import unittest
from pathlib import Path

from desktop import DesktopTest
from viewport import pixel_of

ROOT = Path(__file__).resolve().parents[2]
GIF = ROOT / "docs/images/drag.gif"
MOST_BYTES = 1_500_000
STEPS = 20


class Animation(DesktopTest):
    def film(self, pointer, hundredths):
        """ImageMagick's arguments for one frame. The framebuffer has no pointer, so one is drawn in."""
        self.xdotool("mousemove", *pointer)
        self.settle()
        self.frames += 1
        picture = shutil.copy(self.home / "Xvfb_screen0", self.home / f"{self.frames}.xwd")
        arrow = f"translate {pointer[0]},{pointer[1]} polygon 0,0 0,17 4,13 7,20 10,19 7,12 12,12"
        return ["(", "-delay", str(hundredths), picture,
                "-fill", "white", "-stroke", "black", "-draw", arrow, ")"]

    def test_make_the_animation(self):
        scene = json.loads((ROOT / "assets/examples/welcome.json").read_text())
        shapes = {shape["type"]: shape for shape in scene["shapes"]}
        centroid = [sum(parts) / 3 for parts in zip(*(shapes["triangle"][corner] for corner in "abc"))]
        start, end = (pixel_of(point, scene["camera"]) for point in (shapes["sphere"]["center"], centroid))

        def along(step):
            """Out on a straight line, and back over an arc."""
            eased = (1 - math.cos(math.pi * step / STEPS)) / 2
            lift = 90 * math.sin(math.pi * eased) if step > STEPS else 0
            x, y = (a + (b - a) * eased for a, b in zip(start, end))
            return round(x), round(y - lift)

        self.frames = 0
        self.start()
        arguments = self.film(along(0), 90)
        self.xdotool("mousedown", 1)
        for step in range(2, 2 * STEPS):
            arguments += self.film(along(step), 130 if step == STEPS else 7)
        GIF.parent.mkdir(exist_ok=True)
        # One palette for all frames leaves unchanged pixels alike, so that only the changes are stored.
        subprocess.run(["convert", "-loop", "0", *arguments, "+dither", "+remap", "-layers", "optimize", GIF],
                       check=True)
        self.assertLess(GIF.stat().st_size, MOST_BYTES)


if __name__ == "__main__":
    unittest.main()
