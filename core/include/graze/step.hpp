// Every step that a kernel can report, and the record of one. <graze/trace.hpp> makes those records.
#pragma once

#include <graze/kernels/roles.hpp>
#include <graze/shapes.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace graze {

/// A comment that asks a question describes a decision, with its operands in order. Any other
/// lists the step's values. p is a point; o and d are the origin and direction of a line, ray, segment
/// or edge; n is a normal; "#" says what the step's index counts.
enum class Step : std::uint8_t {
    // Closest points of the cores: a sphere's centre, a capsule's axis, otherwise the shape itself.
    PointToPoint,    ///< ‖q − p‖²
    NoDirection,     ///< d = 0, so that the line, ray or segment is a point? The operand is ‖d‖.
    BeforeStart,     ///< (p − o)·d/‖d‖ ≤ 0?
    PastEnd,         ///< 0 ≤ (p − end)·d/‖d‖?
    Projection,      ///< t = (p − o)·d/‖d‖²
    PointToLine,     ///< ‖(p − o) × d‖²/‖d‖²
    LinesParallel,   ///< d₁ × d₂ = 0? The operand is the sine of their angle.
    LinesNearest,    ///< t = ((o₂ − o₁) × d₂)·n/‖n‖² with n = d₁ × d₂, where line 1 passes nearest line 2
    LineToLine,      ///< ((o₂ − o₁)·n)²/‖n‖²
    ClampToStart,    ///< t ≤ 0?
    ClampToEnd,      ///< 1 ≤ t?
    Height,          ///< h = (n·p + w)/‖n‖
    ParallelToPlane, ///< n·d = 0? The operand is the sine of the angle between d and the plane.
    PlaneCrossing,   ///< t = −(n·o + w)/(n·d)
    CornerHeight,    ///< (n·corner + w)/‖n‖; # corner a, b, c
    LowestToHighest, ///< The length of the chord between the corners lowest and highest along n
    PlanesParallel,  ///< n₁ × n₂ = 0? The operand is the sine of their angle.
    PlanesCross,     ///< No value: the figure is the line that both planes hold
    NoArea,          ///< n = (b − a) × (c − b) = 0? The operand is the sine of the angle at b.
    TrianglePlane,   ///< No value: the figure is the triangle's plane
    InsideEdge,      ///< 0 < m·(p − corner)/‖m‖ with the inward normal m = n × edge? # edge ab, bc, ca
    TriangleEdge,    ///< The length of the edge that is tried next; # edge ab, bc, ca
    BoxEdge,         ///< The length of the edge that is tried next; # 0-11 first box, 12-23 second
    Nearer,          ///< This edge's squared distance < the least so far? # as for the edge
    BelowSlab,       ///< The coordinate ≤ the box's low face? # axis
    AboveSlab,       ///< The box's high face ≤ the coordinate? # axis
    PointToBox,      ///< Σ (coordinate − clamped coordinate)²
    ParallelToSlab,  ///< d·axis = 0? The operand is the sine of the angle between d and the slab. # axis
    Slab,            ///< The t at which the line enters and leaves, (face − o)·axis/(d·axis); # axis
    SlabsOverlap,    ///< The latest entry ≤ the earliest exit?
    NearestToFaces,  ///< t = Σ dᵢ·(faceᵢ − oᵢ)/Σ dᵢ², over the faces that the line is outside of there
    LineToBox,       ///< The squared distance at that t
    BoxToBox,        ///< Σ (gap along each axis)²

    // The verdict, and the radii.
    WithinReach,     ///< The cores' squared distance ≤ (r₁ + r₂)²?
    WithinTolerance, ///< The distance ≤ the tolerance?
    Distance,        ///< √(the cores' squared distance) − r₁ − r₂, or 0 if they share a point
    FaceAxis,        ///< The projections on a face's normal, as first low, high, second low, high; # axis
    EdgeAxis,        ///< The projections on the cross product of an edge of each; # axis
    FlatAxis,        ///< The projections on x, y, z or an edge crossed with one, for flat pairs; # axis
    Separates,       ///< The projections' overlap, min(high₁ − low₂, high₂ − low₁), < 0? # axis
    Touches,         ///< That overlap ≤ 0, so that the flat axes must be tried too? # axis

    // The first hit.
    HalfSpace,      ///< The t at which the line crosses the side of a triangle's prism; # edge
    CollinearRange, ///< The t of the other line's, ray's or segment's start or end; # 0 start, 1 end
    MissesRound,    ///< r² < the line's squared distance from the centre or axis? # 0 a, 1 b, 2 side
    RoundRange,     ///< The roots t of ‖o + t·d − centre or axis‖² = r²; # 0 a, 1 b, 2 side
    NothingLeft,    ///< The last t that is left < the first?
    SinglePoint,    ///< The t of the closest point, which is all that they share
    HitRange,       ///< The first and the last t that lie in the shape; infinite where there is none

    // Depth and normal.
    CoresApart, ///< 0 < the cores' squared distance, so that the normal runs along their gap?
    Shallower,  ///< The move along this axis < the shortest so far? # axis
    Depth,      ///< The shortest move plus r₁ + r₂; no value if no move parts them

    // Hulls, curved shapes and posed shapes. M is the Minkowski difference b − a of their cores. # round
    NearestOnSimplex, ///< ‖v‖, for the point v of the simplex that is nearest the origin
    SupportPoint,     ///< The point w of M that is farthest along −v
    DistanceSettled,  ///< ‖v‖ − v·w/‖v‖ ≤ the tolerance? Those are the two bounds on the distance.
    NearestFace,      ///< The distance from the origin of the polytope's nearest face, whose normal is n
    FaceSupportPoint, ///< The point w of M that is farthest along n
    DepthSettled,     ///< n·w − that distance ≤ the tolerance? Those are the two bounds on the depth.
    CoresMeet,        ///< The cores' distance ≤ r₁ + r₂?
    ConvexDistance,   ///< As Distance
    ConvexHit,        ///< As HitRange
    ConvexDepth,      ///< As Depth

    // Motion. n is a unit normal from a towards b. # round
    SweepGap,   ///< The time t, the gap g along n then, and the speed v at which they close it
    FallsShort, ///< v·(1 − t) < g, so that they never reach the plane?
    SweepClear, ///< Two times, and the gaps then, between which they are proved to stay apart
    ImpactTime, ///< The first and the last time at which they touch; no value if they never do

    Count, ///< Not a step.
};

inline constexpr std::size_t stepCount = static_cast<std::size_t>(Step::Count);

// Xlib defines None as a macro.
#pragma push_macro("None")
#undef None

/// What a step asks of its values.
enum class Relation : std::uint8_t {
    None,   ///< Nothing: it is a value, not a decision.
    Less,   ///< values[0] < values[1]
    AtMost, ///< values[0] ≤ values[1]
    Equal,  ///< values[0] = values[1], which is 0
};

#pragma pop_macro("None")

/// The query that a step works towards.
enum class Stage : std::uint8_t { Closest, Verdict, Hit, Depth, Impact };

} // namespace graze

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// One of the two shapes as a step sees it. A sphere is its centre, and a capsule its axis.
struct Participant {
    bool ofB = false;
    CoreKind core = CoreKind::Point;
    Part part = Part::Whole;
    int edge = 0;
    // A straight part is origin + t·direction.
    Vec3<double> origin{};
    Vec3<double> direction{};
    bool hasStart = true;
    bool hasEnd = true;
    Spot spot = Spot::Start;
    Vec3<double> point{}; ///< At the spot.
};

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

namespace GRAZE_DETAIL_NAMESPACE { // NOLINT(modernize-concat-nested-namespaces): the macro does

enum class FigureKind : std::uint8_t {
    Line,    ///< origin + t·direction. The values are t; marks holds the point at each finite one.
    Axis,    ///< Through origin along the unit direction. The values are lengths along it; marks as above.
    Plane,   ///< Through origin with the unit normal direction. marks holds the point measured from it.
    Segment, ///< From origin to origin + direction. marks holds both ends.
    Angle,   ///< At origin, between the unit (or zero) vectors direction and second.
    /// In the Minkowski difference: marks holds a simplex, or a polytope's triangles with the nearest first.
    /// direction is its nearest point, and second the new support point, whose point on a is origin.
    Difference,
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
    Relation relation{};
    bool outcome = false;       ///< Of a decision.
    std::vector<double> values; ///< A value's numbers, or a decision's two operands. See Step.
    Figure figure;
    /// The values again, with the range that squares and ratios of huge or tiny lengths need.
    std::vector<long double> wideValues{};
    detail::Participant mover{};  ///< What the step measures from.
    detail::Participant target{}; ///< What it measures to.
    int group = 0;                ///< Neighbours with the same number, other than 0, try one edge or axis.
    int chain = 0;  ///< In a stage, the steps of one chain build on each other, and on no others.
    int choice = 0; ///< Which corners the step picked. Runs that differ in it go separate ways.

    bool isDecision() const { return relation != Relation{}; }
};

using Trace = std::vector<TraceStep>;

} // namespace GRAZE_DETAIL_NAMESPACE
