#include "tools/precise/constructions.hpp"

#include "platform/failure.hpp"
#include "scene/measure.hpp"
#include "scene/pose.hpp"
#include "scene/transform.hpp"
#include "tools/precise/bearings.hpp"
#include "tools/precise/lattice.hpp"
#include "tools/precise/lengths.hpp"
#include "tools/precise/separation.hpp"

#include <algorithm>

namespace graze::viewer {
namespace {

using namespace precise;

/// Of one ulp each, towards the nearest values.
constexpr int mostSteps = 32;

/// Keeps the best of the places that it is offered. Of those that touch, that is the first.
class Contest {
public:
    explicit Contest(PairCase pair) : pair_(std::move(pair)) {}

    void offer(const Geometry& geometry) {
        if (won() || flawOf(geometry, pair_.dimension)) {
            return;
        }
        pair_.a = geometry;
        const Separation found = separationOf(pair_);
        const Vector miss = found.onB - found.onA;
        if (found.contact != ContactState::Crossing && (!best_ || dot(miss, miss) < missSquared_)) {
            best_ = geometry;
            contact_ = found.contact;
            missSquared_ = dot(miss, miss);
        }
    }

    bool won() const { return best_ && contact_ == ContactState::Touching; }

    const Number& missSquared() const { return missSquared_; }

    Construction result() const {
        if (!best_) {
            throw Failure("They would touch beyond the largest number that can be stored.");
        }
        const std::string what = contact_ == ContactState::Apart ? "a gap of " : "an overlap of ";
        return {*best_, won() ? "" : what + lengthText(log2Of(missSquared_) / 2, 2)};
    }

private:
    PairCase pair_;
    std::optional<Geometry> best_;
    ContactState contact_ = ContactState::Apart;
    Number missSquared_;
};

/// The moves that keep two shapes in contact run along their edges and faces, so a lattice move among
/// those is exact. Nearest first.
std::vector<Geometry> slidIntoContact(PairCase pair, const Lattice& lattice, double reach) {
    pair.a =
        withPositions(pair.a, pair.precision, [&](const Vector& point) { return lattice.closest(point); });
    if (flawOf(pair.a)) {
        return {};
    }
    const Separation left = separationOf(pair);
    const Vector move = left.onB - left.onA;
    std::vector<std::optional<Vector>> moves;
    if (pair.dimension == 2) {
        moves.push_back(lattice.onLine(move, cross(left.normal, Vector{0, 0, 1})));
    } else {
        moves.push_back(lattice.onPlane(move, left.normal));
        for (const Geometry& geometry : {pair.a, pair.b}) {
            for (const Vector& edge : Skeleton(geometry).edges) {
                moves.push_back(sgn(dot(edge, left.normal)) == 0 ? lattice.onLine(move, edge) : std::nullopt);
            }
        }
    }
    const auto stray = [&](const std::optional<Vector>& slide) { return lengthOf(nearest(*slide - move)); };
    std::erase_if(moves, [&](const auto& slide) { return !slide || stray(slide) > leeway(reach, lattice); });
    std::ranges::sort(moves, {}, stray);
    std::vector<Geometry> places(moves.size());
    std::ranges::transform(moves, places.begin(),
                           [&](const auto& slide) { return movedBy(pair.a, *slide, pair.precision); });
    return places;
}

/// The shape one ulp away along any of the axes.
std::vector<Geometry> neighboursOf(const PairCase& pair) {
    if (const auto plane = storedEquation(pair.a)) {
        return {withEquation(pair.a, {plane->normal, stepped(plane->w, 1, pair.precision)}),
                withEquation(pair.a, {plane->normal, stepped(plane->w, -1, pair.precision)})};
    }
    Vec steps(0);
    for (const Field& field : worldFieldsOf(pair.a)) {
        for (int i = 0; i < 3 && field.role == FieldRole::Position; ++i) {
            steps[i] = std::max(steps[i], ulp(field.get(pair.a, i), pair.precision));
        }
    }
    // A step that is as nothing beside the others would only spoil a coordinate of 0.
    steps *= Vec(glm::greaterThan(steps, Vec(maxAbs(steps) * epsilon(pair.precision))));
    std::vector<Geometry> neighbours;
    for (int code = 0; code < 27; ++code) {
        const Vec signs = Vec(glm::ivec3(code, code / 3, code / 9) % 3) - 1.0;
        if (glm::abs(signs) == glm::sign(glm::abs(signs * steps)) && (pair.dimension == 3 || signs.z == 0)) {
            neighbours.push_back(movedBy(pair.a, exactly(signs * steps), pair.precision));
        }
    }
    return neighbours;
}

/// Clearing one triangle may lead into another, so the deciding one is cleared again and again.
Construction touchMesh(PairCase pair) {
    pair.a = movable(pair.a);
    Contest contest(pair);
    for (int step = 0; step < mostSteps && !contest.won() && !flawOf(pair.a); ++step) {
        const Geometry moved = makeTouch(decidingPieces(pair)).geometry;
        const Geometry next = meshOf(pair.a) != nullptr ? withLocal(moved, pair.a) : moved;
        if (step > 0 && sameBits(next, pair.a)) {
            break;
        }
        pair.a = next;
        contest.offer(pair.a);
    }
    return contest.result();
}

} // namespace

Construction makeTouch(const PairCase& pair) {
    if (hasMesh(pair)) {
        return touchMesh(pair);
    }
    const Separation start = separationOf(pair);
    if (start.contact == ContactState::Crossing) {
        throw Failure("They cross wherever they are moved. Make them parallel first.");
    }
    const Vector move = start.onB - start.onA;
    PairCase moved = pair;
    moved.a = movedBy(pair.a, move, pair.precision);
    const bool curved = isCurved(kindOf(pair.a)) || isCurved(kindOf(pair.b));
    if (curved && start.contact == ContactState::Penetrating && !flawOf(moved.a)) {
        // A deep overlap is known to fewer digits than the little that it leaves.
        const Separation left = separationOf(moved);
        moved.a = movedBy(moved.a, left.onB - left.onA, pair.precision);
    }
    Contest contest(pair);
    contest.offer(moved.a);
    if (contest.won() || flawOf(moved.a) || curved) { // No search among stored numbers lands on a curve.
        return contest.result();
    }
    const double reach = std::max(lengthOf(nearest(move)), diagonalOf(pair.a));
    const Lattice lattice(moved.a, pair.precision);
    if (!storedEquation(pair.a)) {
        for (const Geometry& place : slidIntoContact(pair, lattice, reach)) {
            contest.offer(place);
        }
    }
    // Skew edges with long numbers have no exact move, but may have once the ends shift on their own.
    const bool alike = (isLinear(kindOf(pair.a)) && isLinear(kindOf(pair.b))) ||
                       (hasEquation(kindOf(pair.a)) && hasEquation(kindOf(pair.b)));
    if (!contest.won() && alike && canMakeCoplanar(moved)) {
        const Construction level = makeCoplanar(moved);
        if (hasEquation(kindOf(pair.a)) || displacement(moved.a, level.geometry) <= leeway(reach, lattice)) {
            contest.offer(level.geometry);
        }
    }
    for (int step = 0; step < mostSteps && !contest.won(); ++step) {
        const Number before = contest.missSquared();
        for (const Geometry& neighbour : neighboursOf(moved)) {
            contest.offer(neighbour);
        }
        if (contest.missSquared() >= before * 0.98) {
            break; // Further steps would only drift along the contact.
        }
        moved.a = contest.result().geometry;
    }
    return contest.result();
}

} // namespace graze::viewer
