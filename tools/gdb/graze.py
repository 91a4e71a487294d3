"""Adds the command `graze` to gdb. Load it with: source /path/to/graze.py"""

from __future__ import annotations

import atexit
import json
import os
import re
import shutil
import subprocess
import tempfile
from typing import Any, NamedTuple

import gdb

Scene = dict[str, Any]

# More than Graze reads, so that it refuses a hull whose count is not yet set, and gdb does not hang on it.
MOST_POINTS = 130_000


class Variable(NamedTuple):
    text: str
    float_size: int


class Setting(gdb.Parameter):  # type: ignore[misc]
    def __init__(self, name: str, kind: int, value: Any, meaning: str) -> None:
        self.__doc__ = meaning
        self.set_doc = f"Set {meaning}."
        self.show_doc = f"Show {meaning}."
        super().__init__(name, gdb.COMMAND_DATA, kind)
        self.value = value


PROGRAM = Setting("graze-program", gdb.PARAM_OPTIONAL_FILENAME, "graze", "the Graze program")
RECORDING = Setting(
    "graze-recording", gdb.PARAM_OPTIONAL_FILENAME, "", "the file to add frames to, or else a temporary one"
)
WINDOW = Setting("graze-window", gdb.PARAM_BOOLEAN, True, "whether the graze command opens Graze's window")


def float_size(kind: gdb.Type) -> int:
    """The size in bytes of the widest floating-point number in the type, or 0 if it has none."""
    kind = kind.strip_typedefs()
    if kind.code == gdb.TYPE_CODE_FLT:
        return int(kind.sizeof)
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return float_size(kind.target())
    if kind.code in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION):
        # A static member has no position.
        return max((float_size(field.type) for field in kind.fields() if hasattr(field, "bitpos")), default=0)
    return 0


def member(value: gdb.Value, name: str) -> gdb.Value | None:
    """The member of that name, which may be a base class's."""
    try:
        return value[name] if value.type.strip_typedefs().code == gdb.TYPE_CODE_STRUCT else None
    except gdb.error:
        return None


def dereferenced(value: gdb.Value) -> gdb.Value:
    """The whole object that a pointer, a shared_ptr or a reference to one of its base classes leads to."""
    indirect = (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
    while value.type.strip_typedefs().code in indirect:
        value = value.referenced_value()
    for name in ("_M_ptr", "__ptr_"):
        if "shared_ptr<" in str(value.type.strip_typedefs()) and (target := member(value, name)) is not None:
            return dereferenced(target)
    return value.cast(value.dynamic_type) if value.dynamic_type != value.type else value


def printed(value: gdb.Value) -> str:
    """The value as gdb prints it, which is with every digit, whatever the user's print settings."""
    return str(value.format_string(max_elements=0, max_depth=-1, repeat_threshold=0, static_members=False))


def elements(vector: gdb.Value) -> tuple[gdb.Value, int]:
    """Where a std::vector starts, and its size. gdb may have no printer for it."""
    storage = member(vector, "_M_impl")
    if storage is None:
        return vector["__begin_"], int(vector["__end_"] - vector["__begin_"])
    return storage["_M_start"], int(storage["_M_finish"] - storage["_M_start"])


def hull_points(value: gdb.Value) -> str:
    """The points of a hull of Bullet or FCL, of which gdb prints only the address. Empty for other types."""
    if (array := member(value, "m_unscaledPoints")) is not None:
        first, count = array["m_data"], int(array["m_size"])
    elif member(value, "interior_point_") is not None:
        first, count = elements(dereferenced(value["vertices_"]))
    else:
        return ""
    return "{" + ", ".join(printed(first[i]) for i in range(min(count, MOST_POINTS))) + "}"


def body_parts(value: gdb.Value) -> tuple[gdb.Value, gdb.Value] | None:
    """The shape and the transform of a body of Bullet or FCL, or of a fixture of Box2D."""
    layouts = (("m_collisionShape", "m_worldTransform"), ("cgeom", "t"), ("m_shape", "m_body", "m_xf"))
    for shape, *path in layouts:
        transform: gdb.Value | None = value
        for name in path:
            transform = None if transform is None else member(dereferenced(transform), name)
        if transform is not None and member(value, shape) is not None:
            return value[shape], transform
    return None


def described(name: str, value: gdb.Value) -> Variable:
    value = dereferenced(value)
    if parts := body_parts(value):
        shape = described(name, parts[0])
        return Variable(f"{shape.text}\ntransform = {printed(parts[1])}", float_size(parts[1].type))
    text = printed(value)
    if text.startswith("{<") and not re.search(r"\w = ", text):  # Base classes, but none of their members.
        text = "<incomplete type>"
    if points := hull_points(value):
        text = f"{text[:-1]}, points = {points}}}"
    label = "".join(c if c.isalnum() or c in "_.[]" else "_" for c in name.replace("->", ".")).strip("_")
    # Only its type tells a cylinder from a capsule.
    kinds = "hull|convex|cylinder|cone(?![a-z])|half_?space|ellipsoid"
    kind = re.search(kinds, str(value.type), re.IGNORECASE)
    cast = f"({kind[0]}) " if kind else ""
    return Variable(f"{cast}{label or 'value'} = {text}", float_size(value.type))


def variables_in_scope() -> list[Variable]:
    """The arguments, and the locals declared above the current line, that hold floating-point numbers."""
    frame = gdb.selected_frame()
    symbols: dict[str, gdb.Symbol] = {}
    block = frame.block()
    while block is not None:
        for symbol in block:
            if symbol.is_argument or (symbol.is_variable and symbol.line < frame.find_sal().line):
                symbols.setdefault(symbol.name, symbol)
        block = None if block.function else block.superblock
    variables = []
    for symbol in sorted(symbols.values(), key=lambda symbol: int(symbol.line)):
        try:
            variable = described(symbol.name, symbol.value(frame))
        except gdb.error:  # A null or wild pointer.
            continue
        if variable.float_size > 0 and "<optimized out>" not in variable.text:
            variables.append(variable)
    return variables


def run_import(variables: list[Variable], options: list[str]) -> subprocess.CompletedProcess[str]:
    widest = max(variable.float_size for variable in variables)
    if widest > 0 and not any(option.startswith("--precision") for option in options):
        options = [*options, "--precision", "float32" if widest == 4 else "float64"]
    text = "\n".join(variable.text for variable in variables)
    command = [PROGRAM.value, "import", *options]
    try:
        return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)
    except OSError as error:
        raise gdb.GdbError(
            f"Cannot run {PROGRAM.value}: {error.strerror}. Say where it is with: set graze-program PATH"
        ) from error


def scene_of(variables: list[Variable], options: list[str]) -> Scene:
    together = run_import(variables, options)
    if together.returncode == 0:
        gdb.write(together.stderr)
        return dict(json.loads(together.stdout))
    # Vectors whose names make up no shape are still worth seeing, each as a point.
    alone = [] if options else [run_import([variable], options) for variable in variables]
    scenes = [json.loads(result.stdout) for result in alone if result.returncode == 0]
    if not scenes or len({scene["precision"] for scene in scenes}) > 1:
        raise gdb.GdbError(together.stderr.strip())
    gdb.write("The names make up no shape, so each variable stands alone. Use --as to join them.\n")
    shapes = [shape for scene in scenes for shape in scene["shapes"]]
    names: set[str] = set()
    for shape in shapes:
        while shape["name"] in names:
            shape["name"] += "'"
        names.add(shape["name"])
    version = max(scene["graze"] for scene in scenes)
    return {"graze": version, "precision": scenes[0]["precision"], "shapes": shapes}


def current_place() -> str:
    try:
        frame = gdb.selected_frame()
    except gdb.error:  # Globals can be read before the program runs.
        return ""
    line = frame.find_sal()
    source = f" at {os.path.basename(line.symtab.filename)}:{line.line}" if line.symtab else ""
    return f"{frame.name()}{source}"


def split_arguments(words: list[str]) -> tuple[list[str], list[str]]:
    """Expressions, and the options for `graze import`, each of which has a value."""
    expressions: list[str] = []
    options: list[str] = []
    for word in words:
        wants_value = bool(options) and options[-1].startswith("--") and "=" not in options[-1]
        (options if wants_value or word.startswith("--") else expressions).append(word)
    return expressions, options


class GrazeCommand(gdb.Command):  # type: ignore[misc]
    """Send variables to Graze, as the next frame of a recording that its window follows.
Usage: graze [--as SHAPES] [EXPRESSION...]

Without expressions, it sends the arguments and locals that hold floating-point numbers.
Names choose the shapes where they tell; otherwise say, for example:
    graze --as ray,triangle origin direction v[0] v[1] v[2]
Quote an expression that has spaces. Every option of `graze import` works here.
See also: set graze-program, set graze-recording, set graze-window."""

    def __init__(self) -> None:
        super().__init__("graze", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)
        self.temporary = ""
        self.window: subprocess.Popen[bytes] | None = None

    def recording(self) -> str:
        if not RECORDING.value and not self.temporary:
            folder = tempfile.mkdtemp(prefix="graze-")
            atexit.register(shutil.rmtree, folder, ignore_errors=True)
            self.temporary = os.path.join(folder, "gdb.jsonl")
        return os.path.abspath(str(RECORDING.value or "") or self.temporary)

    def show(self, path: str) -> None:
        if self.window is None or self.window.poll() is not None:
            # In a session of its own, the window outlives a Ctrl+C in gdb.
            command = [PROGRAM.value, path]
            self.window = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)

    def invoke(self, argument: str, from_tty: bool) -> None:
        self.dont_repeat()
        expressions, options = split_arguments(gdb.string_to_argv(argument))
        try:
            variables = [described(text, gdb.parse_and_eval(text)) for text in expressions]
            variables = variables or variables_in_scope()
        except (gdb.error, RuntimeError) as error:
            raise gdb.GdbError(str(error)) from error
        if not variables:
            raise gdb.GdbError("No variable here holds floating-point numbers. Try: graze EXPRESSION...")
        scene: Scene = {**scene_of(variables, options), "label": current_place()}
        path = self.recording()
        try:
            with open(path, "a", encoding="utf-8") as file:
                file.write(json.dumps(scene) + "\n")
        except OSError as error:
            raise gdb.GdbError(f"Cannot write {path}: {error.strerror}") from error
        sent = ", ".join(f"{shape['name']} ({shape['type']})" for shape in scene["shapes"])
        gdb.write(f"Added {sent} to {path}\n")
        if WINDOW.value:
            self.show(path)


GrazeCommand()
