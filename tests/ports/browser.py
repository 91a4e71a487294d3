"""The page in real Chromium, from a plain file server, driven by real mouse and key events."""
import functools
import http.server
import os
import shutil
import tempfile
import threading
import unittest
from pathlib import Path

from desktop import HEIGHT, WIDTH, wait_for
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.keys import Keys

SITE = Path(__file__).resolve().parents[2] / "build/web"


class QuietFiles(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class BrowserTest(unittest.TestCase):
    """Gives each test a browser with an empty profile, and a folder for its files and downloads."""

    flags = ("--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader")

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        files = functools.partial(QuietFiles, directory=SITE)
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), files)
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        self.address = f"http://127.0.0.1:{server.server_port}/"

        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
        for flag in (*self.flags, "--disable-background-networking", "--disable-component-update",
                     "--disable-sync", "--disable-quic", f"--window-size={WIDTH + 20},{HEIGHT + 200}",
                     *(["--no-sandbox"] if os.geteuid() == 0 else [])):
            options.add_argument(flag)
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.addCleanup(self.driver.quit)
        self.driver.set_script_timeout(600)
        self.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.folder / "down"))
        self.devtools("Browser.grantPermissions",
                      permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])

    def devtools(self, method, **parameters):
        return self.driver.execute_cdp_cmd(method, parameters)

    def script(self, code, *arguments):
        return self.driver.execute_script(code, *arguments)

    def load(self, fragment="", density=1):
        self.driver.get("about:blank")
        self.devtools("Emulation.setDeviceMetricsOverride", width=WIDTH, height=HEIGHT,
                      deviceScaleFactor=density, mobile=False)
        self.driver.get(self.address + fragment)
        self.settle()

    def settle(self):
        wait_for(lambda: self.script("return globalThis.graze?.window?.resting"), "the page to go idle")

    def complaints(self):
        """Of the browser's console: scripts that failed, refused requests and misuse of WebGL."""
        return [entry["message"] for entry in self.driver.get_log("browser")
                if "GPU stall" not in entry["message"]]

    def shown(self):
        return {name: (x, y) for name, x, y in self.script("return graze.window.shown()")}

    def see(self, words):
        wait_for(lambda: any(words in name for name in self.shown()), f"the words {words}")

    def mouse(self, kind, point, held=False):
        self.devtools("Input.dispatchMouseEvent", type=f"mouse{kind}", x=point[0], y=point[1], clickCount=1,
                      button="left" if held or kind != "Moved" else "none", buttons=int(held))

    def drag(self, start, end):
        for kind, point, held in (("Moved", start, False), ("Pressed", start, True), ("Moved", end, True),
                                  ("Released", end, False)):
            self.mouse(kind, point, held)
        self.settle()

    def click(self, *names):
        for name in names:
            point = wait_for(lambda: self.shown().get(name), f"something called {name}")
            self.drag(point, point)

    def type(self, text):
        webdriver.ActionChains(self.driver).send_keys(text).perform()
        self.settle()

    def ctrl(self, letter):
        held = webdriver.ActionChains(self.driver).key_down(Keys.CONTROL)
        held.send_keys(letter).key_up(Keys.CONTROL).perform()
        self.settle()

    def clipboard(self):
        return self.script("return navigator.clipboard.readText()")

    def downloaded(self, name):
        """Its bytes. It is then removed, so that the name is free again."""
        file = self.folder / "down" / name
        content = wait_for(lambda: file.exists() and file.read_bytes(), f"the download {name}")
        file.unlink()
        return content

    def count_pixels(self, color):
        """Of exactly that colour, in the viewport."""
        return self.script("""
            graze.window.drawFrame();
            const copy = new OffscreenCanvas(660, 600).getContext("2d");
            copy.drawImage(graze.window.canvas, -260, -68);
            return new Uint32Array(copy.getImageData(0, 0, 660, 600).data.buffer)
                .filter((pixel) => pixel === arguments[0]).length""", int.from_bytes([*color, 255], "little"))
