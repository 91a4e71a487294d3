"""How fast a drag in the first scene is drawn, on the desktop and in the page.

It is a measurement, not a test. Both get the same pointer, which circles the ball on one Xvfb screen.
Mesa counts the desktop's frames.
"""
import math
import os
import statistics
import time
import unittest
from unittest import mock

from browser import BrowserTest
from desktop import DesktopTest, wait_for
from Xlib import X, display
from Xlib.ext.xtest import fake_input

BALL = (765, 470)
SECONDS = 8
RENDERERS = {"SwiftShader": ("--use-angle=swiftshader", "--enable-unsafe-swiftshader",
                             "--disable-gpu-compositing"),
             "llvmpipe": ("--use-angle=gl", "--ignore-gpu-blocklist")}


class FrameRates(DesktopTest):
    screen = "1400x1100"

    def circle(self, x, y):
        server = display.Display(self.env["DISPLAY"])
        self.xdotool("mousemove", x, y, "sleep", 0.5, "mousedown", 1)
        start = time.monotonic()
        while (now := time.monotonic() - start) < SECONDS:
            fake_input(server, X.MotionNotify, x=x - 150 + round(150 * math.cos(3 * now)),
                       y=y + round(100 * math.sin(3 * now)))
            server.flush()
            time.sleep(0.004)
        self.xdotool("mouseup", 1)
        server.close()

    def test_desktop(self):
        self.env |= {"GALLIUM_HUD": "fps", "GALLIUM_HUD_VISIBLE": "false", "GALLIUM_HUD_PERIOD": "1",
                     "GALLIUM_HUD_DUMP_DIR": str(self.folder)}
        self.start()
        self.circle(*BALL)
        self.assertEqual(self.title(), "*Welcome - Graze")
        self.key("ctrl+z")
        self.xdotool("key", "ctrl+q")
        self.graze.wait(60)
        rates = [float(rate) for rate in (self.folder / "fps").read_text().split()]
        print(f"desktop, llvmpipe: {statistics.median(rates):.1f} frames a second")

    def test_page(self):
        for renderer, flags in RENDERERS.items():
            page = BrowserTest()
            page.flags = (*flags, "--window-position=0,0")
            try:
                with mock.patch.dict(os.environ, self.env):
                    page.setUp()
                page.load()
                first = page.script("return performance.getEntriesByName('first frame')[0].startTime")
                page.script("onmousemove = (e) => {"
                            "window.corner = [e.screenX - e.clientX, e.screenY - e.clientY]; }")
                self.xdotool("mousemove", 600, 600, "sleep", 0.2, "mousemove", 610, 600)
                left, top = wait_for(lambda: page.script("return window.corner"), "the pointer")
                before = page.script("return graze.window.frames")
                self.circle(left + BALL[0], top + BALL[1])
                frames = page.script("return graze.window.frames") - before
                self.assertEqual(page.driver.title, "*Welcome - Graze")
                print(f"page, {renderer}: {frames / SECONDS:.1f} frames a second, "
                      f"the first after {first:.0f} ms")
            finally:
                page.doCleanups()


if __name__ == "__main__":
    unittest.main()
