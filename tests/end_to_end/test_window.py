"""The main job, in the real window."""
import subprocess
import time
import unittest

from desktop import GRAZE, MIDDLE, SHARED_COLOR, DesktopTest, stop, wait_for

# Seen along z, with 100 pixels to a unit at z = 0 and the origin in the middle of the viewport.
FRONT = {"eye": [0, 0, 353 / 30], "target": [0, 0, 0]}
BALL_AND_RAMP = {"camera": FRONT, "shapes": [
    {"name": "ball", "type": "sphere", "center": [2, 0.1, 0], "radius": 0.5},
    {"name": "ramp", "type": "triangle", "a": [-3, -2, 0], "b": [0.5, -2, 0], "c": [-1, 3, 0]}]}


def at(x, y):
    return round(MIDDLE[0] + 100 * x), round(MIDDLE[1] - 100 * y)


class Window(DesktopTest):
    def center(self):
        return self.read_scene()["shapes"][0]["center"]

    def test_dragging_a_sphere_into_a_triangle_lights_the_disc_and_can_be_undone_and_saved(self):
        self.start(self.write_scene(BALL_AND_RAMP))
        self.assertEqual(self.title(), "scene.json - Graze")
        self.assertEqual(self.screenshot().find(SHARED_COLOR), [])

        self.drag(at(2, 0.1), at(-1, -0.5), release=False)
        rim = self.screenshot().find(SHARED_COLOR, (*at(-1.45, -0.45), *at(-0.3, -0.5)))
        self.xdotool("mouseup", 1)
        self.key("ctrl+s")
        center = self.center()[0]
        self.assertAlmostEqual(center, -1, delta=0.2)
        self.assertAlmostEqual(min(x for x, _ in rim), at(center - 0.5, 0)[0], delta=2)
        self.assertAlmostEqual(max(x for x, _ in rim), at(center + 0.5, 0)[0], delta=2)
        self.assertEqual(self.center()[2], 0)

        self.key("ctrl+z")
        self.assertEqual(self.title(), "*scene.json - Graze")
        self.assertEqual(self.screenshot().find(SHARED_COLOR), [])
        self.key("ctrl+s")
        self.assertEqual(self.center(), [2, 0.1, 0])
        self.assertEqual([p.name for p in self.folder.iterdir()], ["scene.json"])

    def test_a_shape_is_added_typed_into_and_saved_under_a_new_name(self):
        self.start()
        self.assertEqual(self.title(), "Welcome - Graze")
        self.key("ctrl+n")
        self.click(515, 46)  # Sphere, in the row of tools.
        self.click(*MIDDLE)
        self.click(50, 226)  # The x of its centre.
        self.type("1/3\t-0\t0x1.8p1\n")
        self.key("ctrl+s")
        self.key("ctrl+a")
        self.type("my ball\n")
        self.assertEqual(self.title(), "my ball.json - Graze")
        [shape] = self.read_scene("my ball.json")["shapes"]
        self.assertEqual((shape["type"], str(shape["center"])), ("sphere", str([1 / 3, -0.0, 3])))

    def test_closing_with_unsaved_changes_asks(self):
        self.start(self.write_scene(BALL_AND_RAMP))
        self.drag(at(2, 0.1), at(2, 2))
        self.key("ctrl+q")
        self.key("Escape")
        self.assertIsNone(self.graze.poll())
        self.key("ctrl+q")
        self.xdotool("key", "Return")
        self.assertEqual(self.graze.wait(60), 0)
        self.assertGreater(self.center()[1], 1.5)
        self.assertEqual(list(self.home.glob("state/graze/recovery/*")), [])

    def test_an_old_opengl_is_named_with_what_to_do(self):
        run = subprocess.run([GRAZE], env=self.env | {"MESA_GL_VERSION_OVERRIDE": "2.1"}, capture_output=True,
                             text=True, timeout=60)
        self.assertEqual(run.returncode, 2)
        self.assertRegex(run.stderr, "needs OpenGL 3.3.*Update the graphics driver")

    def test_on_a_dense_screen_the_window_fits_and_its_least_size_is_scaled(self):
        def xprop(*arguments):
            return subprocess.check_output(["xprop", *arguments], env=self.env, text=True)

        xprop("-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 144")
        self.start()
        self.assertIn(f"Geometry: {self.screen}", self.xdotool("getwindowgeometry", self.window))
        self.assertIn("minimum size: 960 by 600", xprop("-id", self.window, "WM_NORMAL_HINTS"))

    def test_a_shared_link_opens_from_the_command_line(self):
        self.start(self.write_scene(BALL_AND_RAMP))
        self.drag(at(2, 0.1), at(-1, -0.5))
        self.key("ctrl+k")
        shared = self.screenshot().find(SHARED_COLOR)
        link = subprocess.check_output(["xclip", "-out", "-selection", "clipboard"], env=self.env, text=True)
        self.key("ctrl+s")
        stop(self.graze)
        self.start(link)
        self.assertEqual(self.title(), "Shared - Graze")
        self.assertTrue(shared)
        self.assertEqual(self.screenshot().find(SHARED_COLOR), shared)

    def test_an_idle_window_does_not_run(self):
        self.start()
        before = self.activity()
        time.sleep(2)
        self.assertEqual(self.activity(), before)

    def test_work_is_offered_again_after_a_kill(self):
        self.start(self.write_scene(BALL_AND_RAMP))
        self.drag(at(2, 0.1), at(2, 2))
        time.sleep(1.5)
        self.settle()
        wait_for(lambda: list(self.home.glob("state/graze/recovery/*.json")), "the copy")
        stop(self.graze)

        self.start()
        self.key("Return")
        self.assertEqual(self.title(), "*Recovered - Graze")
        self.key("ctrl+s")
        self.key("ctrl+a")
        self.type("found\n")
        self.assertGreater(self.read_scene("found.json")["shapes"][0]["center"][1], 1.5)

    def test_panels_stay_as_they_were_left_and_damaged_settings_are_ignored(self):
        settings = self.home / "config/graze/settings.json"
        settings.parent.mkdir(parents=True)
        settings.write_bytes(b'{"left_width": \xff')
        self.start()
        panel = self.screenshot().at(5, 700)
        self.assertNotEqual(self.screenshot().at(330, 760), panel)
        self.drag((260, 700), (340, 700))
        self.xdotool("key", "ctrl+q")
        self.assertEqual(self.graze.wait(60), 0)
        self.start()
        self.assertEqual(self.screenshot().at(330, 760), panel)


if __name__ == "__main__":
    unittest.main()
