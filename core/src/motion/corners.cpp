// Points, segments and triangles whose corners each go in a straight line, decided exactly.
//
// A contact begins or ends with a corner in a face, or an edge across an edge. Either way the origin is then
// in a triangle of differences of corners. So the times to try are the roots of that triangle's determinant,
// which is a cubic (Provot 1997), and whether the origin is inside is a matter of signs at such a root.
#include "motion/impact.hpp"
#include "motion/polynomial.hpp"
#include "numbers/scratch.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace graze::detail {
namespace {

using Track = Vector<Polynomial>;

/// A triangle whose corners move, which may be collapsed at any time or at all times.
class MovingTriangle {
public:
    explicit MovingTriangle(const std::array<Track, 3>& corners)
        : corners_(corners), sides_{cross(corners[1], corners[2]), cross(corners[2], corners[0]),
                                    cross(corners[0], corners[1])} {}

    /// Adds each time strictly between 0 and 1 at which the origin enters or leaves, and perhaps some
    /// between.
    void addContacts(std::vector<double>& times) const {
        for (const Polynomial& event : events()) {
            for (const Root& root : Root::of(event)) {
                if (holdsOrigin(root)) {
                    times.push_back(root.rounded());
                }
            }
        }
    }

private:
    /// If the origin is always in the triangle's plane, it enters by an edge. If it is always in line with
    /// that too, it enters by a corner.
    std::vector<Polynomial> events() const {
        if (const Polynomial volume = dot(corners_[0], sides_[0]); volume.degree() >= 0) {
            return {volume};
        }
        std::vector<Polynomial> found;
        for (const Track& track : {sides_[0], sides_[1], sides_[2], corners_[0], corners_[1], corners_[2]}) {
            for (std::size_t axis = 0; axis < 3; ++axis) {
                if (track[axis].degree() >= 0) {
                    found.push_back(track[axis]);
                    break;
                }
            }
        }
        return found;
    }

    /// In the triangle's plane the three sides' normals are parallel, and are as the origin's barycentric
    /// weights. Any axis on which one of them shows will tell whether they agree.
    bool holdsOrigin(const Root& root) const {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const std::array signs{root.signOf(sides_[0][axis]), root.signOf(sides_[1][axis]),
                                   root.signOf(sides_[2][axis])};
            if (const auto [least, most] = std::ranges::minmax(signs); least != 0 || most != 0) {
                return least * most >= 0;
            }
        }
        return root.signOf(dot(corners_[0], corners_[1])) <= 0 ||
               root.signOf(dot(corners_[0], corners_[2])) <= 0;
    }

    std::array<Track, 3> corners_;
    std::array<Track, 3> sides_;
};

/// Where each corner is at t = 0 and at t = 1.
using Ends = std::array<Vector<Fraction>, 2>;

std::vector<Ends> endsOf(const Mover<double>& mover) {
    const Frame<Fraction> frame = frameOf<Fraction>(mover.parts);
    std::vector<Ends> ends;
    for (const Vec3<double>& local : mover.parts.points()) {
        const Vector<Fraction> start = frame.pointAt(vectorAs<Fraction>(local));
        ends.push_back({start, mover.motion.to ? vectorAs<Fraction>((*mover.motion.to)[ends.size()])
                                               : start + vectorAs<Fraction>(mover.motion.translation)});
    }
    return ends;
}

/// A corner of a and one of b.
using CornerPair = std::array<std::size_t, 2>;

/// The differences of two edges' points make a parallelogram, which is two triangles.
std::set<std::array<CornerPair, 3>> trianglesOfDifferences(std::size_t countA, std::size_t countB) {
    std::set<std::array<CornerPair, 3>> triangles;
    for (std::size_t i = 0; i < countA && (countB == 3 || countA == 1); ++i) {
        triangles.insert({{{i, 0}, {i, 1 % countB}, {i, countB - 1}}});
    }
    for (std::size_t k = 0; k < countB && (countA == 3 || (countA == 2 && countB == 1)); ++k) {
        triangles.insert({{{0, k}, {1, k}, {countA - 1, k}}});
    }
    for (std::size_t i = 0; i < countA * (countA - 1) / 2; ++i) {
        for (std::size_t k = 0; k < countB * (countB - 1) / 2; ++k) {
            const CornerPair across{(i + 1) % countA, (k + 1) % countB};
            triangles.insert({{{i, k}, {across[0], k}, across}});
            triangles.insert({{{i, k}, {i, across[1]}, across}});
        }
    }
    return triangles;
}

/// Whether some coordinate keeps one sign at all corners and all times.
bool staysAside(const std::array<Ends, 3>& corners) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        int sum = 0;
        for (const Ends& ends : corners) {
            sum += ends[0][axis].numerator().sign() + ends[1][axis].numerator().sign();
        }
        if (std::abs(sum) == 6) {
            return true;
        }
    }
    return false;
}

std::vector<double> contactTimes(const Mover<double>& a, const Mover<double>& b) {
    const std::vector<Ends> ofA = endsOf(a);
    const std::vector<Ends> ofB = endsOf(b);
    std::vector<double> times;
    for (const auto& triangle : trianglesOfDifferences(ofA.size(), ofB.size())) {
        std::array<Ends, 3> differences;
        std::array<Track, 3> tracks;
        for (std::size_t i = 0; i < 3; ++i) {
            const auto [onA, onB] = triangle[i];
            differences[i] = {ofB[onB][0] - ofA[onA][0], ofB[onB][1] - ofA[onA][1]};
            for (std::size_t axis = 0; axis < 3; ++axis) {
                tracks[i][axis] = {differences[i][0][axis],
                                   differences[i][1][axis] - differences[i][0][axis]};
            }
        }
        if (!staysAside(differences)) {
            MovingTriangle(tracks).addContacts(times);
        }
    }
    return times;
}

} // namespace

std::optional<Impact<double>> cornerImpact(const Mover<double>& a, const Mover<double>& b,
                                           const Lapse& lapse) {
    const Scratch scratch;
    const Sampler<Fraction> sampler(a, b, Pace(a, b));
    if (sampler.pairAt(lapse.from).sharePoint()) {
        return Impact<double>{lapse.from};
    }
    std::optional<double> first;
    for (const double t : contactTimes(a, b)) {
        if (!lapse.comesBefore(t, lapse.from) && !lapse.comesBefore(first.value_or(lapse.to), t)) {
            first = t;
        }
    }
    if (!first && !sampler.pairAt(lapse.to).sharePoint()) {
        return std::nullopt;
    }
    // The closest points of a moment before give the normal.
    const double t = first.value_or(lapse.to);
    const Sample before = sampler.at(std::nextafter(t, lapse.from));
    Impact<double> impact = *impactOf<double>(Halt{sampler.at(t), true});
    impact.normal = impactOf<double>(Halt{before, true})->normal;
    impact.t = t;
    return impact;
}

} // namespace graze::detail
