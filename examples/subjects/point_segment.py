"""A subject in Python: the distance from a point to a segment. It forgets that a segment may have no length.

graze hunt --pair point,segment --subject-command 'python3 examples/subjects/point_segment.py' -o found.jsonl
"""
import json
import math
import sys


def distance(point: list[float], a: list[float], b: list[float]) -> float:
    span = [end - start for start, end in zip(a, b)]
    along = sum((p - start) * s for p, start, s in zip(point, a, span)) / sum(s * s for s in span)
    t = min(max(along, 0.0), 1.0)
    return math.dist(point, [start + t * s for start, s in zip(a, span)])


for line in sys.stdin:
    request = json.loads(line)
    shapes = {request[side]["type"]: request[side] for side in "ab"}
    reply = {}
    if shapes.keys() == {"point", "segment"}:
        segment = shapes["segment"]
        reply["distance"] = distance(shapes["point"]["position"], segment["a"], segment["b"])
    print(json.dumps(reply), flush=True)
