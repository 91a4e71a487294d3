"""The hardest inputs within the limits, at full size and at a tenth of it, and inputs past the limits.

Each goes through the real program under a cap of 2 GB. Arguments pick cases by name.
"""
import math
import os
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

GRAZE = os.environ["GRAZE"]
MIB = 1 << 20
EVAL, IMPORT, CHECK = ["eval", "--json"], ["import"], ["lessons", "--check"]
LONG = "0.12345678901234567"
POINT = '{name:"p",type:"point",position:[0,0,0]},'


def each(count, pattern):
    return "".join(pattern.replace("@", str(i)) for i in range(count))


def scene(shapes="", more="queries:[]"):
    return f"{{shapes:[{shapes}],{more}}}"


def lesson(first, later, steps):
    return f"{{steps:[{{{first}}},{f'{{{later}}},' * steps}]}}"


def crowd(count):
    return "scene:" + scene(each(count, '{name:"p@",type:"point",position:[0,0,0]},'))


def spiral():
    out = [(0.3 * i + 4, 0.3 * i) for i in range(128)]
    corners = out + [(radius - 1, angle) for radius, angle in reversed(out)]
    return "".join(f"v {r * math.cos(a):.9g} {r * math.sin(a):.9g} 0\n" for r, a in corners)


# A name, the command, the file's ending, the largest size, and the text of a size.
WITHIN = (
    ("scene: near backdrops", EVAL, ".json", 500_000,
     lambda n: scene('{type:"point",position:[0,0,0],backdrop:true},' * n, "")),
    ("scene: turned boxes", EVAL, ".json", 500_000, lambda n: scene(each(
        n, f'{{name:"box@",type:"obb",center:[{LONG},{LONG},{LONG}],half_extents:[{LONG},{LONG},{LONG}],'
           f"rotation:{{w:{LONG},x:{LONG},y:0,z:0}}}},\n"))),
    ("scene: all pairs of spheres", EVAL, ".json", 500_000,
     lambda n: scene(each(n, '{type:"sphere",center:[@,0,0],radius:0.25},'), "")),
    ("scene: one list", EVAL, ".json", 11_999_000, lambda n: scene(more=f"mine:[{'123456.789,' * n}]")),
    ("scene: short lists", EVAL, ".json", 1_999_000, lambda n: scene(more=f"mine:[{'[1,2,3,4,5],' * n}]")),
    ("scene: deep text", EVAL, ".json", 127 * MIB,
     lambda n: scene(more=f"mine:{'[' * 63}'{'a' * n}'{']' * 63}")),
    ("scene: unknown keys", EVAL, ".json", 7_999_000, lambda n: scene(more="elbat:123," * n)),
    ("scene: unknown keys in shapes", EVAL, ".json", 499_000,
     lambda n: scene(f"{{type:'point',position:[0,0,0],{'orloc:123,' * 14}}}," * n)),
    ("scene: near pairs", EVAL, ".json", 500_000, lambda n: scene("".join(
        f'{{type:"segment",a:[{i // 80 * 9},{i % 80 / 128},0],b:[{i // 80 * 9 + 1},1,{1 + i % 80 / 128}]}},'
        for i in range(n)), "")),
    ("recording: frames", EVAL, ".jsonl", 200_000, lambda n: f"{scene(POINT)}\n" * n),
    ("recording: one line", EVAL, ".jsonl", 11_999_000, lambda n: scene(more=f"mine:[{'123456.789,' * n}]")),
    ("lesson: names among many shapes", CHECK, ".json", 100_000,
     lambda n: lesson(crowd(n), "select:[" + f"'p{n - 1}'," * 200 + "]", 60)),
    ("lesson: flawed scenes", CHECK, ".json", 999, lambda n: lesson(crowd(1), "scene:" + scene(
        "{type:'sphere',center:[0,0,0],radius:-1,colr:1}," * 20, f"notes:'{'a' * 7000}'"), n)),
    ("lesson: formulas", CHECK, ".json", 999, lambda n: lesson(
        crowd(1), f"formulas:'{'(' * 23}{'a' * 7900}{')' * 23}'", n)),
    ("paste: gdb's spheres", IMPORT, ".txt", 125_000,
     lambda n: "$4 = {center = {x = 0.100000001, y = 2, z = 3}, radius = 0.5}\n" * n),
    ("paste: table", IMPORT, ".txt", 125_000, lambda n: "x,y,z,r\n" + f"{LONG},{LONG},{LONG},1\n" * n),
    ("paste: long names", IMPORT, ".txt", 80_000, lambda n: ("aB" * 99 + "=(1,2,3)\n") * n),
    ("paste: words", IMPORT, ".txt", 3_999_000, lambda n: "aBc " * n + "1 2 3"),
    ("paste: WKT", IMPORT, ".wkt", 250_000, lambda n: f"LINESTRING ({f'{LONG} {LONG}, ' * (n - 1)}0 0)"),
    ("paste: OBJ", IMPORT, ".obj", 500_000,
     lambda n: (f"v {LONG} {LONG} {LONG}\n" * 4 + "f -1 -2 -3\n") * n),
    ("paste: OBJ spirals", IMPORT, ".obj", 1_960,
     lambda n: spiral() + ("f " + " ".join(map(str, range(1, 257))) + "\n") * n),
)
PAST = (
    ("scene: size", EVAL, ".json", lambda: " " * (129 * MIB)),
    ("scene: blank lines", EVAL, ".json", lambda: "\n" * (129 * MIB)),
    ("scene: depth", EVAL, ".json", lambda: "[" * (100 * MIB)),
    ("scene: values", EVAL, ".json", lambda: scene(more=f"mine:[{'[],' * 40_000_000}]")),
    ("scene: keys", EVAL, ".json", lambda: scene(more="a:1," * 9_000_000)),
    ("scene: shapes", EVAL, ".json", lambda: scene("{}," * 11_000_000)),
    ("scene: queries", EVAL, ".json", lambda: scene(POINT, "queries:[" + "{a:'p',b:'p'}," * 3_900_000 + "]")),
    ("scene: intersecting pairs", EVAL, ".json",
     lambda: scene('{type:"sphere",center:[0,0,0],radius:1},' * 2_100, "")),
    ("scene: near pairs", EVAL, ".json",
     lambda: scene(each(500_000, '{type:"plane",normal:[1,1,1],w:@},'), "")),
    ("recording: line", EVAL, ".jsonl", lambda: scene() + "\n" + "a" * (129 * MIB)),
    ("lesson: size", CHECK, ".json", lambda: lesson(crowd(1), "", 11_000_000)),
    ("lesson: steps", CHECK, ".json", lambda: lesson(crowd(1), "", 2_000_000)),
    ("lesson: operations", CHECK, ".json", lambda: lesson(
        crowd(1) + ",values:{" + each(200, f"v@:'{'p0.x+' * 99}1',") + "}",
        "text:'" + each(199, "`v@`") + "'", 999)),
    ("paste: size", IMPORT, ".txt", lambda: "1 " * (63 * MIB)),
    ("paste: numbers", IMPORT, ".txt", lambda: "1 " * (7 * MIB)),
    ("paste: tokens", IMPORT, ".txt", lambda: "a " * (7 * MIB)),
    ("paste: depth", IMPORT, ".txt", lambda: "(" * 64 + "radius=1," * 500_000),
    ("paste: open brackets", IMPORT, ".txt", lambda: "a<" * 1_999_000),
    ("paste: OBJ vertices", IMPORT, ".obj", lambda: "v 0 0 0\n" * (15 * MIB) + "f 1 2 3"),
    ("paste: OBJ face", IMPORT, ".obj", lambda: "v 0 0 0\nf" + " 1" * (63 * MIB)),
)


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (2_000_000_000, 2_000_000_000))
    resource.setrlimit(resource.RLIMIT_CPU, (15, 15))


def measure(command, ending, make):
    """Seconds of processor time, peak megabytes, the exit status, and the last message."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as errors:
        name = "input" + ending
        # A process of its own, since a child's peak memory starts at its parent's size.
        if (writer := os.fork()) == 0:
            Path(folder, name).write_text(make())
            os._exit(0)
        os.waitpid(writer, 0)
        run = subprocess.Popen([GRAZE, *command, name], cwd=folder, stdout=subprocess.DEVNULL, stderr=errors,
                               preexec_fn=cap)
        _, status, usage = os.wait4(run.pid, 0)
        run.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        message = errors.read().decode().strip().split("\n")[-1] if run.returncode != 0 else ""
        return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, run.returncode, message[:110]


def main():
    wanted = re.compile("|".join(sys.argv[1:]))
    print(f"{'Within the limits':32}{'size':>10}{'s':>7}{'MB':>6}  against a tenth: time, memory")
    for name, command, ending, size, make in WITHIN:
        if wanted.search(name):
            small = measure(command, ending, lambda: make(size // 10))
            seconds, memory, status, message = measure(command, ending, lambda: make(size))
            print(f"{name:32}{size:10}{seconds:7.2f}{memory:6.0f}{seconds / small[0]:7.1f}"
                  f"{memory / small[1]:6.1f}  {f'exit {status}: {message}' if status else ''}", flush=True)
    print("\nPast the limits")
    for name, command, ending, make in PAST:
        if wanted.search(name):
            seconds, memory, status, message = measure(command, ending, make)
            print(f"{name:42}{seconds:7.2f}{memory:6.0f}  exit {status}: {message}", flush=True)


if __name__ == "__main__":
    main()
