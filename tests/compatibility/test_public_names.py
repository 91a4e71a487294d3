"""Each name that a public header declares must be used by a program here. Overloads count as one name."""
import re
import unittest

from program import HERE, SOURCE

NOISE = r"//.*|^#(.*\\\n)*.*|'\\?.'|\"(\\.|[^\"\n])*\"|template <[^<>]*(<[^<>]*>[^<>]*)*>"


def names_in(statement, end):
    if re.search(r"^\)|\b(friend|namespace|operator|requires|GRAZE_DETAIL\w+)\b", statement):
        return []
    if end == "}":  # Only a list of enumerators ends without a semicolon.
        return re.findall(r"(\w+)(?: = \w+)?\s*(?:,|$)", statement)
    found = re.search(r"\b(?:struct|class|concept|using) (\w+)|(\w+)(?:\(| =|$)", statement)
    return [found[1] or found[2]] if found else []


def declared_in(header):
    """Leaves out what is private, in a namespace called detail, or in a function's body."""
    text = header.read_text(encoding="utf-8")
    names = set(re.findall(r"^#define (?!GRAZE_DETAIL)(\w+)", text, flags=re.M))
    public = [True]
    for statement, end in re.findall(r"\s*([^{};]*?)\s*([{};])", re.sub(NOISE, "", text, flags=re.M)):
        public[-1] = public[-1] and "private:" not in statement
        if public[-1]:
            names.update(names_in(statement, end))
        if end == "{":
            scope = re.search(r"\b(namespace|struct|class) (?!detail|graze::detail)", statement)
            public.append(public[-1] and bool(scope))
        elif end == "}":
            public.pop()
    return names


def words_in(*sources):
    text = "".join((HERE / source).read_text(encoding="utf-8") for source in sources)
    return set(re.findall(r"\w+", re.sub(r"//.*", "", text)))


class PublicNames(unittest.TestCase):
    def test_each_is_used(self):
        core = words_in("core.cpp", "queries.hpp", "convex.cpp", "mesh.cpp", "motion.cpp")
        exact = words_in("exact.cpp", "queries.hpp", "convex.cpp", "mesh.cpp", "motion.cpp")
        users = {name: words_in(f"{name}.cpp", "posed_tools.cpp", "engine_tools.cpp")
                 for name in ("record", "subject")}
        users |= dict.fromkeys(("exact", "rational", "precompiled", "step", "trace"), exact)
        seen = set()
        for header in (SOURCE / "core/include/graze").rglob("*.hpp"):
            names = declared_in(header)
            seen |= names
            with self.subTest(header.name):
                self.assertEqual(names - users.get(header.stem, core), set())
        one_of_each_kind = "rayIntersectsAABB fromHesse halfExtents Disc ShapeLike Trace discard stepCount"
        self.assertEqual(set(one_of_each_kind.split()) - seen, set())


if __name__ == "__main__":
    unittest.main()
