// What makes a frame of a recording worth a look.
#pragma once

#include "analysis/judging/diagnosis.hpp"
#include "scene/scene.hpp"

namespace graze::viewer {

enum class MarkKind : std::uint8_t { Wrong, Tunnelled, Invalid, Damaged };

inline constexpr std::array allMarkKinds{MarkKind::Wrong, MarkKind::Tunnelled, MarkKind::Invalid,
                                         MarkKind::Damaged};

/// A bit for each kind.
using MarkSet = std::uint8_t;

constexpr MarkSet bitOf(MarkKind kind) {
    return static_cast<MarkSet>(1U << static_cast<unsigned>(kind));
}

struct Mark {
    MarkKind kind;
    std::string text;
    std::vector<std::string> shapes; ///< The names of those that it is about.
};

/// `previous` is the frame before, if there is one. Gives the first few marks of each kind.
/// Each wrong answer is told to the diagnosis, if there is one.
std::vector<Mark> findMarks(const Scene& scene, const Scene* previous, Diagnosis* diagnosis = nullptr);

/// One shape in two frames.
struct ShapeInTwoFrames {
    const Shape* before;
    const Shape* after;
};

/// The shapes that are valid, and of one kind, in both frames.
std::vector<ShapeInTwoFrames> matchByName(const Scene& scene, const Scene& previous);

/// The frame before, with the motions that lead to this one. Its query is the pair of the mark.
Scene sweepScene(const Mark& tunnelled, const Scene& scene, const Scene& previous);

/// From where the centre of a shape that tunnelled was to where it is.
Segment<double> pathOf(const Mark& tunnelled, const Scene& scene, const Scene& previous);

} // namespace graze::viewer
