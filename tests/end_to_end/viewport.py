"""Where a point of a scene is in the window."""
import math

from desktop import BOTTOM, MIDDLE, TOP

HALF_VIEW_TANGENT = 0.3


def minus(u, v):
    return [a - b for a, b in zip(u, v)]


def dot(u, v):
    return sum(a * b for a, b in zip(u, v))


def unit(v):
    return [a / math.hypot(*v) for a in v]


def pixel_of(point, camera):
    """For an upright camera, with y up."""
    ahead = unit(minus(camera["target"], camera["eye"]))
    right = unit([-ahead[2], 0, ahead[0]])
    up = unit(minus([0, 1, 0], [a * ahead[1] for a in ahead]))
    offset = minus(point, camera["eye"])
    scale = (BOTTOM - TOP) / 2 / HALF_VIEW_TANGENT / dot(offset, ahead)
    return round(MIDDLE[0] + scale * dot(offset, right)), round(MIDDLE[1] - scale * dot(offset, up))
