"""report.py BUILD LLVM_VERSION: the share of lines that the tests ran, by folder. Fails below the floors."""
import collections
import json
import subprocess
import sys
from pathlib import Path

FLOORS = {"core": 95, "viewer": 80}
ROOT = Path(__file__).resolve().parents[2]


def run(*command):
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True).stdout


def programs(build):
    tests = json.loads(run("ctest", "--test-dir", build, "--show-only=json-v1"))["tests"]
    named = {Path(test["command"][0]).resolve() for test in tests if "command" in test}
    return sorted({program for program in named if build in program.parents} | {build / "graze"})


def lines_run(build, llvm):
    """For each source, whether each of its lines ran in any program, in any instance of a template."""
    profile = build / "merged.profdata"
    run(f"llvm-profdata-{llvm}", "merge", "--sparse", "-o", profile, *build.glob("profiles/*.profraw"))
    sources = collections.defaultdict(lambda: collections.defaultdict(bool))
    for program in programs(build):
        report = run(f"llvm-cov-{llvm}", "export", "--format=lcov", "--skip-functions", "--skip-branches",
                     f"--instr-profile={profile}", program)
        for line in report.splitlines():
            kind, _, value = line.partition(":")
            if kind == "SF":
                lines = sources[Path(value).resolve()]
            elif kind == "DA":
                number, count = value.split(",")
                lines[int(number)] |= count != "0"
    return {path.relative_to(ROOT): lines for path, lines in sources.items()
            if ROOT in path.parents and path.relative_to(ROOT).parts[0] in FLOORS}


def main():
    build = Path(sys.argv[1]).resolve()
    sources = lines_run(build, sys.argv[2])
    folders = collections.defaultdict(list)
    with open(build / "missed.txt", "w", encoding="utf-8") as missed:
        for path, lines in sorted(sources.items()):
            for folder in (path.parts[0], "/".join(path.parts[:2])):
                folders[folder] += lines.values()
            if numbers := sorted(number for number, ran in lines.items() if not ran):
                print(f"{path}:", *numbers, file=missed)
    shares = {folder: 100 * sum(lines) / len(lines) for folder, lines in folders.items()}
    for folder, share in sorted(shares.items()):
        print(f"{folder:20} {share:5.1f}% of {len(folders[folder]):6,} lines")
    print(f"The lines that did not run are in {build / 'missed.txt'}")
    short = [f"{part} is below {floor}%" for part, floor in FLOORS.items() if shares[part] < floor]
    sys.exit("; ".join(short) or None)


if __name__ == "__main__":
    main()
