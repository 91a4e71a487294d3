"""What the compatibility tests share."""
import os
import subprocess
from pathlib import Path

HERE = Path(__file__).parent
KEPT = HERE / "format1"
SOURCE = HERE.parent.parent


def graze(*arguments, given=""):
    return subprocess.run([os.environ["GRAZE"], *map(str, arguments)], input=given, capture_output=True,
                          encoding="utf-8")
