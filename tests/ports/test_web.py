"""The page, used as a visitor would, and its answers against the Linux build's."""
import base64
import gzip
import json
import unittest

from browser import SITE, BrowserTest
from desktop import MIDDLE, SHARED_COLOR, wait_for
from native import check_same_answers, native, seeded_cases
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from test_recording import frame
from test_window import BALL_AND_RAMP, at

FACE = "v -3 -2 0\nv 0.5 -2 0\nv -1 3 0\nf 1 2 3\n"


def fragment_of(scene):
    return "#" + native("link", "-", given=json.dumps(scene).encode()).decode().strip().partition("#")[2]


class Files(unittest.TestCase):
    def test_they_are_small_enough(self):
        self.assertLess((SITE / "graze.wasm").stat().st_size, 25e6)
        self.assertLess(sum(len(gzip.compress(file.read_bytes())) for file in SITE.iterdir()), 5e6)


class WithoutWebGl(BrowserTest):
    flags = ("--headless", "--disable-3d-apis")

    def test_the_page_says_so(self):
        self.driver.get(self.address)
        wait_for(lambda: "needs WebGL 2" in self.driver.find_element(By.ID, "status").text, "the message")


class Page(BrowserTest):
    def tearDown(self):
        self.assertEqual(self.complaints(), [])

    def write(self, name, content):
        (self.folder / name).write_text(content)
        return str(self.folder / name)

    def drop(self, *paths):
        for kind in ("dragEnter", "dragOver", "drop"):
            self.devtools("Input.dispatchDragEvent", type=kind, x=MIDDLE[0], y=MIDDLE[1],
                          data={"items": [], "files": paths, "dragOperationsMask": 1})

    def saved(self, name="scene.json"):
        self.ctrl("s")
        if "Download" in self.shown():
            self.click("Download")
        return json.loads(self.downloaded(name))

    def test_it_shows_progress_and_asks_only_its_own_server(self):
        self.devtools("Network.enable")
        self.devtools("Network.emulateNetworkConditions", offline=False, latency=0, downloadThroughput=4e6,
                      uploadThroughput=-1)
        self.driver.get(self.address)
        share = "return document.querySelector('progress').position"
        wait_for(lambda: 0 < self.script(share) < 1, "progress")
        self.settle()
        self.assertEqual(self.driver.title, "Welcome - Graze")
        asked = self.script("return performance.getEntriesByType('resource').map((each) => each.name)")
        self.assertIn(self.address + "graze.wasm", asked)
        self.assertEqual([name for name in asked if not name.startswith(self.address)], [])

    def test_exact_answers_and_numbers_are_those_of_linux(self):
        def run(content, *words):
            return self.script("graze.files.writeFile('given', Uint8Array.from(atob(arguments[0]), (c) => "
                               "c.charCodeAt(0))); return graze.run(arguments[1]).output",
                               base64.b64encode(content).decode(), [*words, "given"])

        self.load()
        cases = seeded_cases()
        check_same_answers(self, cases, run(cases, "eval", "--json"))
        for precision in ("float32", "float64"):
            numbers = ("0x1.000001000001p0", "0x.8p-148", "0x1p-2000", "1e-400", "4.9e-324",
                       "1.0000000596046448", "-0")
            points = [{"name": f"é€{i}", "type": "point", "position": [number, 0, 0]}
                      for i, number in enumerate(numbers)]
            scene = json.dumps({"precision": precision, "shapes": points}, ensure_ascii=False)
            for encoding in ("cp1252", "utf-16"):
                given = scene.encode(encoding)
                self.assertEqual(run(given, "export") + "\n", native("export", "-", given=given).decode())

    def test_the_tools_that_work_in_rationals_are_exact(self):
        point = {"name": "p", "type": "point", "position": [3, 1, 0]}
        self.load(fragment_of({"shapes": [point, {"name": "q", "type": "point", "position": [2, 0, 0]}]}))
        self.see("√2")
        self.click("Make touch")
        first, second = self.saved()["shapes"]
        self.assertEqual(first["position"], second["position"])

    def test_a_drag_is_drawn_downloaded_and_shared(self):
        self.load(fragment_of(BALL_AND_RAMP))
        self.assertEqual(self.count_pixels(SHARED_COLOR), 0)
        self.drag(at(2, 0.1), at(-1, -0.5))
        self.assertGreater(self.count_pixels(SHARED_COLOR), 100)
        scene = self.saved()
        self.assertAlmostEqual(scene["shapes"][0]["center"][0], -1, delta=0.2)
        self.ctrl("k")
        link = wait_for(self.clipboard, "the link")
        self.assertTrue(link.startswith(self.address + "#v=1&"))
        self.assertEqual(native("eval", "--json", link),
                         native("eval", "--json", "-", given=json.dumps(scene).encode()))
        self.ctrl("p")
        self.click("Choose a file…", "Download")
        self.assertEqual(self.downloaded("view.png")[1:4], b"PNG")

    def test_a_construction_follows_and_leaves_as_an_svg_and_as_a_copied_picture(self):
        self.load("#v=1&open=rolling-wheel")
        self.click("slider t")
        moved = self.saved()
        again = json.loads(native("import", "-", given=json.dumps(moved).encode()))
        self.assertEqual(again["shapes"], moved["shapes"])
        self.click("File", "Save the view as SVG…", "Choose a file…", "Download")
        self.assertIn(b">P</text>", self.downloaded("view.svg"))
        self.click("File", "Copy picture")
        kinds = "return navigator.clipboard.read().then((items) => items.flatMap((item) => item.types))"
        wait_for(lambda: "image/png" in self.script(kinds), "the picture")

    def test_a_link_asks_before_it_replaces_work_and_a_damaged_one_says_so(self):
        self.load(fragment_of(BALL_AND_RAMP)[:-9])
        self.see("The link is damaged")
        self.ctrl("a")
        self.type(Keys.DELETE)
        self.script("location.hash = '#v=1&open=ray-triangle'")
        self.click("Cancel")
        self.assertEqual(self.driver.title, "*Welcome - Graze")
        self.script("location.hash = arguments[0]", fragment_of(BALL_AND_RAMP))
        self.click("Discard")
        self.assertEqual(self.driver.title, "Shared - Graze")

    def test_picked_files_and_settings_outlast_a_reload_and_another_tab_leaves_them_alone(self):
        self.load()
        self.devtools("Page.enable")
        self.devtools("Page.setInterceptFileChooserDialog", enabled=True)
        self.ctrl("o")
        shapes = [BALL_AND_RAMP["shapes"][0], {"name": "ground", "type": "mesh", "file": "face.obj"}]
        self.driver.find_element(By.ID, "picker").send_keys(
            self.write("face.obj", FACE) + "\n"
            + self.write("сцена.json", json.dumps(BALL_AND_RAMP | {"shapes": shapes})))
        self.see("ground")
        self.drag(at(2, 0.1), at(2, 2))
        self.see("SHAPES")
        self.type("[")
        first = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        self.load()
        self.assertNotIn("Recover", self.shown())
        self.driver.close()
        self.driver.switch_to.window(first)
        self.driver.refresh()
        self.settle()
        self.click("Recover")
        self.assertNotIn("SHAPES", self.shown())
        ball, ground = self.saved()["shapes"]
        self.assertGreater(ball["center"][1], 1.5)
        self.assertEqual(ground["triangles"], [[0, 1, 2]])
        self.driver.refresh()
        self.settle()
        self.assertNotIn("Recover", self.shown())

    def test_copy_and_paste_use_the_clipboard(self):
        ball = {"name": "шар", "type": "sphere", "center": [0.1, 1 / 3, 1e-300], "radius": 0.7}
        self.load(fragment_of({"shapes": [ball]}))
        self.ctrl("a")
        self.ctrl("c")
        self.assertEqual(json.loads(wait_for(self.clipboard, "the copy"))["shapes"], [ball])
        self.ctrl("v")
        self.see("Pasted 1 shape")
        self.script("return navigator.clipboard.writeText('Vector3(1, 2, 0.1)')")
        self.click("Edit", "Paste")
        self.see("Enter adds")
        self.type(Keys.ENTER)
        _, copy, point = self.saved()["shapes"]
        self.assertEqual((copy, point["position"]), ({**ball, "name": "шар2"}, [1, 2, 0.1]))

    def test_a_dropped_recording_plays(self):
        self.load()
        self.drop(self.write("run.jsonl", (frame(3) + frame(0.5)).decode()))
        wait_for(lambda: self.driver.title == "run.jsonl - Graze", "the recording")
        self.assertEqual(self.count_pixels(SHARED_COLOR), 0)
        self.type(Keys.END)
        wait_for(lambda: self.count_pixels(SHARED_COLOR), "the last frame")

    def test_every_example_and_lesson_opens_by_its_link_and_is_explained(self):
        self.load(density=0.5)  # Drawing in software takes most of the time.
        for command in ("examples", "lessons"):
            for line in native(command).decode().splitlines():
                with self.subTest(line):
                    self.script("location.hash = arguments[0]", f"#v=1&open={line.split()[0]}")
                    wait_for(lambda: self.driver.title.removesuffix(" - Graze")[:20] in line, "its title")
                    self.settle()
                    self.click("Results")
                    self.ctrl("a")
                    self.click("Explain")
                    self.assertFalse(self.driver.find_element(By.ID, "cover").is_displayed())

    def test_a_hunt_and_a_map_work_while_the_page_goes_on_drawing(self):
        ray = {"name": "ray", "type": "ray", "origin": [-1, 1, 1], "direction": [1, 0, 0]}
        box = {"name": "box", "type": "aabb", "min": [0, 1, 1], "max": [2, 2, 2]}
        self.load(fragment_of({"precision": "float32", "shapes": [ray, box]}))
        self.click("Debug", "subject", "Your own command")
        self.see("needs the desktop Graze")
        self.click("subject", "slab")
        self.see("missed")
        self.click("Hunt", "Start the hunt")
        self.see("contact")
        self.click("Stop", "Pair", "Save the hunt's findings…", "Download")
        self.assertIn(b"is wrong", native("eval", "-", given=self.downloaded("found.jsonl")))
        self.click("Export", "Copy as test")
        self.assertIn("TEST_CASE", wait_for(self.clipboard, "the test"))


if __name__ == "__main__":
    unittest.main()
