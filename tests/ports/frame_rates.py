"""How fast a drag in the first scene is drawn, on the desktop and in the page. It is a measurement, not a test.

Both get the same pointer, which circles the ball on one Xvfb screen. Mesa counts the desktop's frames.
"""
import math
import os
import statistics
import time
import unittest
from unittest import mock

from browser import BrowserTest
from desktop import HEIGHT, WIDTH, DesktopTest
from Xlib import X, display
from Xlib.ext.xtest import fake_input

BALL = (765, 470)
SECONDS = 8
RENDERERS = {"SwiftShader": ("--use-angle=swiftshader", "--enable-unsafe-swiftshader"),
             "llvmpipe": ("--use-angle=gl", "--ignore-gpu-blocklist")}


class FrameRates(DesktopTest):
    def circle(self):
        server = display.Display(self.env["DISPLAY"])
        self.xdotool("mousemove", *BALL, "sleep", 0.5, "mousedown", 1)
        start = time.monotonic()
        while (now := time.monotonic() - start) < SECONDS:
            fake_input(server, X.MotionNotify, x=BALL[0] - 150 + round(150 * math.cos(3 * now)),
                       y=BALL[1] + round(100 * math.sin(3 * now)))
            server.flush()
            time.sleep(0.004)
        self.xdotool("mouseup", 1)
        server.close()

    def test_desktop(self):
        self.env |= {"GALLIUM_HUD": "fps", "GALLIUM_HUD_VISIBLE": "false", "GALLIUM_HUD_PERIOD": "1",
                     "GALLIUM_HUD_DUMP_DIR": str(self.folder)}
        self.start()
        self.circle()
        self.assertEqual(self.title(), "*Welcome - Graze")
        self.key("ctrl+z")
        self.xdotool("key", "ctrl+q")
        self.graze.wait(60)
        rates = [float(rate) for rate in (self.folder / "fps").read_text().split()]
        print(f"desktop, llvmpipe: {statistics.median(rates):.1f} frames a second")

    def test_page(self):
        for renderer, flags in RENDERERS.items():
            page = BrowserTest()
            page.flags = (*flags, "--kiosk", "--window-position=0,0", "--test-type")
            page.window_size = f"{WIDTH},{HEIGHT}"
            try:
                with mock.patch.dict(os.environ, self.env):
                    page.setUp()
                page.load()
                first = page.script("return performance.getEntriesByName('first frame')[0].startTime")
                before = page.script("return graze.window.frames")
                self.circle()
                frames = page.script("return graze.window.frames") - before
                self.assertEqual(page.driver.title, "*Welcome - Graze")
                print(f"page, {renderer}: {frames / SECONDS:.1f} frames a second, the first after {first:.0f} ms")
            finally:
                page.doCleanups()


if __name__ == "__main__":
    unittest.main()
