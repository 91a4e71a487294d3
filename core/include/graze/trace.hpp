// A record of the steps that the real kernels take for one pair. Link graze::exact.
//
// The records of the three precisions agree step for step until a decision comes out differently, or
// a direction that is skipped for being 0 rounds to 0 in only one of them.
// Numbers are in the scene's own units: lengths, squared lengths, sines, or the shapes' own t.
#pragma once

#include <graze/results.hpp>
#include <graze/shapes.hpp>
#include <graze/step.hpp>

#include <vector>

namespace graze {

enum class FigureKind : std::uint8_t {
    Line,    ///< origin + t·direction. The values are t; marks holds the point at each finite one.
    Axis,    ///< Through origin along the unit direction. The values are lengths along it; marks as above.
    Plane,   ///< Through origin with the unit normal direction. marks holds the point measured from it.
    Segment, ///< From origin to origin + direction. marks holds both ends.
    Angle,   ///< At origin, between the unit (or zero) vectors direction and second.
};

/// Where a step happens, in world coordinates.
struct Figure {
    FigureKind kind = FigureKind::Segment;
    Vec3<double> origin{};
    Vec3<double> direction{};
    Vec3<double> second{};
    std::vector<Vec3<double>> marks;
};

struct TraceStep {
    Step step = Step::Count;
    Stage stage = Stage::Closest;
    bool swapped = false; ///< In this stage the kernel's first shape is b, and its second is a.
    int index = -1;       ///< Which edge, axis or slab; -1 for a step that does not repeat.
    Relation relation = Relation::None;
    bool outcome = false;       ///< Of a decision.
    std::vector<double> values; ///< A value's numbers, or a decision's two operands. See Step.
    Figure figure;

    bool isDecision() const { return relation != Relation::None; }
};

using Trace = std::vector<TraceStep>;

/// The steps to the closest points and the verdict, and for shapes that share a point to the hit and the
/// depth. There are none if a shape is invalid.
Trace trace(const AnyShape<float>& a, const AnyShape<float>& b, const QueryOptions<float>& options = {});
Trace trace(const AnyShape<double>& a, const AnyShape<double>& b, const QueryOptions<double>& options = {});

namespace exact {

Trace trace(const AnyShape<double>& a, const AnyShape<double>& b, const QueryOptions<double>& options = {});

} // namespace exact

} // namespace graze
