// Every named value and decision of the textbook algorithms. A decision is written as its question,
// left < right, whose outcome is false if either side is NaN.
#pragma once

#include <cstdint>

namespace graze::viewer {

enum class TextbookStep : std::uint8_t {
    // Möller–Trumbore: the ray o + t·d and the triangle abc.
    MollerEdge1,       ///< e₁ = b − a
    MollerEdge2,       ///< e₂ = c − a
    MollerP,           ///< p = d × e₂
    MollerDeterminant, ///< det = e₁·p
    MollerIsParallel,  ///< |det| < ε? Then it misses.
    MollerOffset,      ///< s = o − a
    MollerU,           ///< u = s·p / det
    MollerUIsNegative, ///< u < 0? Then it misses.
    MollerQ,           ///< q = s × e₁
    MollerV,           ///< v = d·q / det
    MollerVIsNegative, ///< v < 0? Then it misses.
    MollerIsPastEdge,  ///< 1 < u + v? Then it misses.
    MollerT,           ///< t = e₂·q / det
    MollerIsAhead,     ///< ε < t? Then it hits.

    // The slab test: the ray o + t·d and a box. The index is the axis; enter starts at 0 and leave at ∞.
    SlabInverse,       ///< k = 1 / dᵢ
    SlabAtMin,         ///< t₁ = (minᵢ − oᵢ)·k
    SlabAtMax,         ///< t₂ = (maxᵢ − oᵢ)·k
    SlabIsInOrder,     ///< t₁ < t₂? Then near = t₁ and far = t₂; if not, the other way round.
    SlabEntersLater,   ///< enter < near? Then enter = near.
    SlabLeavesEarlier, ///< far < leave? Then leave = far.
    SlabIsEmpty,       ///< leave < enter? Then it misses. Asked once, after all three axes.

    // The quadratic: the ray o + t·d and the sphere with centre m and radius r.
    QuadraticOffset,       ///< s = o − m
    QuadraticA,            ///< A = d·d
    QuadraticB,            ///< B = 2 s·d
    QuadraticC,            ///< C = s·s − r²
    QuadraticDiscriminant, ///< D = B² − 4AC
    QuadraticHasNoRoot,    ///< D < 0? Then it misses.
    QuadraticFar,          ///< t₂ = (−B + √D) / 2A
    QuadraticIsBehind,     ///< t₂ < 0? Then it misses.
    QuadraticNear,         ///< t₁ = (−B − √D) / 2A
    QuadraticStartsInside, ///< t₁ < 0? Then it hits at 0; if not, at t₁.

    // Pythagoras: the point p and the segment ab.
    PythagorasToA,       ///< A = ‖p − a‖²
    PythagorasToB,       ///< B = ‖p − b‖²
    PythagorasLength,    ///< L = ‖b − a‖²
    PythagorasIsBeforeA, ///< L + A < B? Then d² = A.
    PythagorasIsPastB,   ///< L + B < A? Then d² = B.
    PythagorasAlong,     ///< k = (p − a)·(b − a)
    PythagorasLeg,       ///< d² = A − k²/L
    PythagorasDistance,  ///< d = √d²

    // The 2x2 system: the segments p + s·u and q + t·v, with w = p − q.
    SystemUU,          ///< A = u·u
    SystemUV,          ///< B = u·v
    SystemVV,          ///< C = v·v
    SystemUW,          ///< D = u·w
    SystemVW,          ///< E = v·w
    SystemDeterminant, ///< det = AC − B²
    SystemIsParallel,  ///< det < ε? Then s = 0.
    SystemS,           ///< s = (BE − CD) / det, held to [0, 1]
    SystemT,           ///< t = (Bs + E) / C
    SystemIsBefore,    ///< t < 0? Then t = 0.
    SystemIsPast,      ///< 1 < t? Then t = 1.
    SystemSAgain,      ///< s = (Bt − D) / A, held to [0, 1]
    SystemOnFirst,     ///< p + s·u
    SystemOnSecond,    ///< q + t·v
    SystemDistance,    ///< The length between those two points.

    // Barycentric coordinates: the point p and the triangle abc, with e₁ = b − a, e₂ = c − a, s = p − a.
    BarycentricHeight,      ///< h = s·(e₁ × e₂)
    BarycentricIsOffPlane,  ///< ε < |h|? Then it is outside.
    BarycentricDenominator, ///< D = (e₁·e₁)(e₂·e₂) − (e₁·e₂)²
    BarycentricU,           ///< u = ((e₂·e₂)(s·e₁) − (e₁·e₂)(s·e₂)) / D
    BarycentricV,           ///< v = ((e₁·e₁)(s·e₂) − (e₁·e₂)(s·e₁)) / D
    BarycentricUIsNegative, ///< u < 0? Then it is outside.
    BarycentricVIsNegative, ///< v < 0? Then it is outside.
    BarycentricIsPastEdge,  ///< 1 < u + v? Then it is outside.

    // Separating axes: boxes with axes Aᵢ and Bⱼ. The index is i for Aᵢ, 3 + j for Bⱼ, 6 + 3i + j for Aᵢ ×
    // Bⱼ.
    AxesOffset,    ///< c = the second centre − the first
    AxesDirection, ///< L, the axis to try. The sums below get its products from the table Rᵢⱼ = Aᵢ·Bⱼ.
    AxesReachA,    ///< r₁ = Σ half extentᵢ·|Aᵢ·L|
    AxesReachB,    ///< r₂ = Σ half extentⱼ·|Bⱼ·L|
    AxesSeparates, ///< r₁ + r₂ < |c·L|? Then they are apart.

    // Conservative advancement. The index is the round, and n the unit vector from a's closest point to b's.
    AdvanceDistance, ///< The time t, and the distance d then
    AdvanceIsNear,   ///< d < 1e-4? Then they hit at t.
    AdvanceSpeed,    ///< μ = (v₁ − v₂)·n + ω₁r₁ + ω₂r₂
    AdvanceIsLate,   ///< μ·(1 − t) < d? Then they miss; if not, t grows by d/μ.

    // The sphere with centre m and radius r moves by v beside the triangle abc. The index is the edge or
    // corner.
    SweepHeight,     ///< h = n·(m − a), for the unit normal n on the sphere's side
    SweepIsInPlane,  ///< h < r? Then t₀ = 0.
    SweepFallsShort, ///< −n·v < h − r? Then it misses; if not, t₀ = (h − r)/(−n·v).
    SweepIsOutside,  ///< The point of the plane that is met at t₀: its side of an edge < 0?
    SweepCorner,     ///< The first root t of ‖m + t·v − corner‖² = r², or ∞
    SweepEdge,       ///< The first root t for the line of the edge, if that is met between its ends, or ∞

    // Four points whose corners move. The index is the root.
    CubicTerms,     ///< The four coefficients of the volume that they span
    CubicRoot,      ///< A time at which that changes sign, by bisection
    CubicIsOutside, ///< The least weight of the shared point < −ε? If not, they hit then.
};

constexpr int textbookStepCount = static_cast<int>(TextbookStep::CubicIsOutside) + 1;

/// The ε of the steps above.
constexpr float textbookEpsilon = 1e-6F;

namespace textbook {

inline constexpr int mostRounds = 64;
inline constexpr double gjkTolerance = 1e-6;     ///< Relative for its bounds, and absolute for a contact.
inline constexpr double advanceTolerance = 1e-4; ///< Absolute.
inline constexpr double epaTolerance = 1e-4;     ///< Absolute, and so blind to the shapes' size.

} // namespace textbook

} // namespace graze::viewer
