"""compile_samples.py COMPILER [FLAG or LIBRARY]...

Builds the docs' C++ samples that have an #include as one program, and runs it. Each main() must give 0, and
each line that is printed must stand in a sample's comment. test_pages.py checks the other C++ samples.
"""
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from pages import samples

WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]
INCLUDE = re.compile(r"^#include .*", re.M)


def program_of(chosen):
    """A namespace a sample, so that the headers and their templates are compiled once."""
    includes = [line for sample in chosen for line in INCLUDE.findall(sample.text)]
    parts, calls = ["#include <cstdio>", *includes], []
    for number, sample in enumerate(chosen):
        # Only the real main() may leave its return out.
        body, mains = re.subn(r"^(int main\(\) \{.*?^)\}", r"\1return 0; }", INCLUDE.sub("", sample.text),
                              flags=re.M | re.S)
        parts += [f"namespace sample{number} {{", f'#line {sample.line} "{sample.page.name}"', body, "}"]
        if mains:
            calls.append(f'if (sample{number}::main() != 0) {{ std::puts("{sample.place()}"); return 1; }}')
    return "\n".join([*parts, "int main() {", *calls, "}\n"])


def main(compiler, *flags):
    chosen = [sample for sample in samples("cpp") if INCLUDE.search(sample.text)]
    with tempfile.TemporaryDirectory() as folder:
        source, program = Path(folder, "samples.cpp"), Path(folder, "samples")
        source.write_text(program_of(chosen), encoding="utf-8")
        subprocess.run([compiler, "-std=c++20", *WARNINGS, source, *flags, "-o", program], check=True)
        run = subprocess.run([program], cwd=folder, input="", capture_output=True, encoding="utf-8")
    if run.returncode != 0 or not run.stdout:
        sys.exit(f"A sample failed:\n{run.stdout}{run.stderr}")
    for line in run.stdout.splitlines():
        if not any(f"// {line}\n" in sample.text for sample in chosen):
            sys.exit(f"A sample printed what no comment says: {line}")
    print(f"{len(chosen)} samples compile and run")


if __name__ == "__main__":
    main(*sys.argv[1:])
