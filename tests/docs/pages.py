"""The README and the pages of docs/, taken apart into prose and samples."""
import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)


class Sample(NamedTuple):
    page: Path
    line: int
    text: str

    def place(self):
        return f"{self.page.name}:{self.line}"


def samples(language):
    found = []
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        found += [Sample(page, text.count("\n", 0, block.start(2)) + 1, block[2])
                  for block in FENCED.finditer(text) if block[1] == language]
    return found


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def links(page):
    """The file and the anchor of each link that stays in the project."""
    targets = re.findall(r"\]\(([^)\s:]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    return [(page.parent / file if file else page, anchor)
            for file, _, anchor in (target.partition("#") for target in targets)]
