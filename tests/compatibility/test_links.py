"""Links of version 1 keep opening."""
import json
import unittest

from program import HERE, graze


def results_of(link):
    return json.loads(graze("eval", "--json", link).stdout)["results"]


class Links(unittest.TestCase):
    def test_a_link_with_a_scene(self):
        [result] = results_of((HERE / "format2/link.txt").read_text())
        self.assertEqual((result["b"], result["exact"]["distance"]), ("шар", 4.5))

    def test_links_to_what_is_built_in(self):
        self.assertEqual(results_of("https://example.org/#v=1&open=ray-triangle"), results_of("ray-triangle"))
        self.assertTrue(results_of("https://example.org/#v=1&step=1&open=point-to-point"))
