"""The Linux build, against which the others are held."""
import json
import os
import subprocess
from pathlib import Path

NATIVE = Path(os.environ["GRAZE"])


def native(*arguments, given=b"", folder=None):
    return subprocess.run([NATIVE, *arguments], input=given, cwd=folder, capture_output=True).stdout


def seeded_cases():
    return subprocess.check_output([NATIVE.parent / "tests/ports/seeded_cases"])


def check_same_answers(test, cases, printed):
    """`printed` is another build's `eval --json` of the cases. Equal digits mean equal bits."""
    def exact_answers(text):
        return [result["exact"] for line in text.splitlines()
                for result in json.loads(line, parse_float=str, parse_int=str)["results"]]

    ours, theirs = exact_answers(native("eval", "--json", "-", given=cases)), exact_answers(printed)
    test.assertGreater(len(ours), 2000)
    test.assertEqual(len(theirs), len(ours))
    differing = [row for row in zip(cases.splitlines(), ours, theirs, strict=True) if row[1] != row[2]]
    test.assertEqual(differing[:1], [], f"{len(differing)} of {len(ours)} cases differ")
