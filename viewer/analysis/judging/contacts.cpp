// Normals and lists of contacts. With a mesh, each is held against the triangle that it belongs to.
#include "analysis/judging/truth.hpp"

#include "analysis/phrases.hpp"
#include "scene/measure.hpp"
#include "scene/motion.hpp"

#include <graze/exact.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

/// Two convex shapes that a normal may be about, and their depth. It is negative for a gap.
struct Pieces {
    Geometry a;
    Geometry b;
    double depth;
};

/// The triangles of a mesh that come within `reach` of a point. Any other shape stands for itself.
std::vector<Geometry> piecesNear(const Geometry& shape, const Vec& point, double reach) {
    if (meshOf(shape) == nullptr) {
        return {shape};
    }
    std::vector<Geometry> pieces;
    for (const Contact<double>& met :
         exact::contacts(Geometry(Sphere<double>{point, reach}), atRest(shape))) {
        pieces.push_back(triangleOf(shape, *met.triangleB));
    }
    return pieces;
}

class NormalJudge {
public:
    explicit NormalJudge(const Truth& truth)
        : truth_(truth), pair_(truth.pair), reach_(truth.accuracy + pair_.conventions.margin.value_or(0)) {}

    Judgement ofPair(const Vec& normal) const {
        const Evaluation<double>& answers = truth_.answers;
        if (!hasMesh(pair_)) {
            return of(normal, {pair_.a, pair_.b, truth_.depth()});
        }
        // Any triangle that is about as deep as the deepest will do. Inside a solid there is no way out.
        std::optional<Judgement> best;
        const auto consider = [&](const Pieces& pieces) {
            const Judgement one = of(normal, pieces);
            best = best && best->error <= one.error ? best : one;
        };
        if (!answers.overlap) {
            const PairCase pieces = decidingPieces(pair_);
            consider({pieces.a, pieces.b, truth_.depth()});
        }
        for (const Contact<double>& met : answers.contacts) {
            if (const double depth = met.penetration.depth.value_or(infinity);
                depth >= truth_.depth() - reach_) {
                consider({met.triangleA ? triangleOf(pair_.a, *met.triangleA) : pair_.a,
                          met.triangleB ? triangleOf(pair_.b, *met.triangleB) : pair_.b, depth});
            }
        }
        if (best && best->fault && truth_.depth() <= reach_) { // So will one that is all but touched.
            for (const Geometry& a : piecesNear(pair_.a, answers.closest.pointA, 2 * reach_)) {
                for (const Geometry& b : piecesNear(pair_.b, answers.closest.pointB, 2 * reach_)) {
                    consider({a, b, truth_.depthOf(a, b)});
                }
            }
        }
        return best.value_or(Judgement{});
    }

    Judgement ofContact(const ClaimedContact& contact) const {
        const Vec n = truth_.directionOf(contact.normal);
        if (!isFinite(contact.normal) || !std::isfinite(contact.depth) ||
            !isFinite(contact.point.value_or(Vec(0))) || !isFinite(contact.pointA.value_or(Vec(0))) ||
            !isFinite(contact.pointB.value_or(Vec(0)))) {
            return {{}, FaultClass::Nan, infinity, "has a number that is not finite"};
        }
        if (contact.pointA && contact.pointB) {
            return between(*contact.pointA, *contact.pointB, contact);
        }
        // Engines differ on whether a single point is on a, on b, or halfway.
        // Of the readings that are wrong, one with its points on the shapes says best what is wrong.
        std::optional<std::pair<std::tuple<bool, bool, std::optional<FaultClass>, double>, Judgement>> best;
        for (const double share : {0.0, 1.0, 0.5}) {
            const Vec onA = *contact.point + n * (contact.depth * share);
            const Vec onB = onA - n * contact.depth;
            const Judgement one = between(onA, onB, contact);
            const std::tuple rank(one.fault && one.error > reach_, ofPoints(onA, onB).error > reach_,
                                  one.fault, one.error);
            if (!best || rank < best->first) {
                best = {rank, one};
            }
        }
        return best->second;
    }

private:
    Judgement of(const Vec& normal, const Pieces& pieces) const {
        const Vec n = truth_.directionOf(normal);
        if (n == Vec(0)) {
            return {{}, FaultClass::Gross, infinity, "is zero, and so gives no direction"};
        }
        const auto& push = truth_.answers.penetration;
        if (std::isinf(pieces.depth) || (push && !hasMesh(pair_) && n == truth_.directionOf(push->normal))) {
            return {};
        }
        const double overlap = truth_.overlapAlong(pieces.a, pieces.b, n);
        const double rounding =
            16 * epsilon(Precision::Float64) * largestCoordinate(pair_); // Of the measure.
        Judgement judgement = truth_.within(std::max(overlap - pieces.depth - rounding, 0.0), [&] {
            return fmt::format("is a way along which they overlap by {}, and the true depth is {}",
                               briefText(overlap, 3), briefText(pieces.depth, 3));
        });
        // A round shape's normal joins two closest points. Comparing distances fixes those to half the
        // digits.
        if (judgement.fault && !pair_.accuracy &&
            roundingRadiusOf(pieces.a) + roundingRadiusOf(pieces.b) > 0 &&
            judgement.error <= std::sqrt(epsilon(pair_.precision)) * largestCoordinate(pair_)) {
            judgement.fault = FaultClass::Rounding;
        }
        return judgement;
    }

    Judgement ofPoints(const Vec& onA, const Vec& onB) const {
        Judgement worst;
        for (const auto& [name, shape, point] : {std::tuple{"a", &pair_.a, onA}, {"b", &pair_.b, onB}}) {
            const double off = truth_.distanceTo(*shape, point);
            worst = worseOf(worst, truth_.within(off, [&, name = name] {
                return fmt::format("has a point that is {} off {}", briefText(off, 2), name);
            }));
        }
        return worst;
    }

    Judgement between(const Vec& onA, const Vec& onB, const ClaimedContact& contact) const {
        const Vec n = truth_.directionOf(contact.normal);
        Judgement worst =
            worseOf(ofPoints(onA, onB), truth_.within(lengthOf(onA - onB - n * contact.depth), [&] {
                return fmt::format("has points that are {} from being its depth apart along its normal",
                                   briefText(lengthOf(onA - onB - n * contact.depth), 2));
            }));
        if (worst.error > reach_) {
            return worst;
        }
        Judgement ofNormal = hasMesh(pair_) ? onMesh(onA, onB, n) : of(n, {pair_.a, pair_.b, truth_.depth()});
        ofNormal.reason = ofNormal.reason.empty() ? "" : "has a normal that " + ofNormal.reason;
        return worseOf(worst, ofNormal);
    }

    /// The normal must suit one of the triangles at its point, and then not lead into another.
    Judgement onMesh(const Vec& onA, const Vec& onB, const Vec& n) const {
        const std::vector<Geometry> nearA = piecesNear(pair_.a, onA, 2 * reach_);
        const std::vector<Geometry> nearB = piecesNear(pair_.b, onB, 2 * reach_);
        std::optional<Judgement> best;
        for (const Geometry& a : nearA) {
            for (const Geometry& b : nearB) {
                Judgement one = of(n, {a, b, truth_.depthOf(a, b)});
                if (one.error <= reach_ && ((meshOf(pair_.a) != nullptr && leadsInto(nearA, a, onA, n)) ||
                                            (meshOf(pair_.b) != nullptr && leadsInto(nearB, b, onB, -n)))) {
                    one = {
                        {},
                        FaultClass::Internal,
                        infinity,
                        "suits its own triangle, but leads into a neighbour across a flat or concave edge"};
                }
                const auto rank = [](const Judgement& j) { return std::pair(j.fault, j.error); };
                best = best && rank(*best) <= rank(one) ? best : one;
            }
        }
        return best.value_or(
            Judgement{{}, FaultClass::Gross, infinity, "belongs to no triangle at its point"});
    }

    /// `outward` leaves the mesh. A triangle's own normal never counts, as in the corner of a room.
    bool leadsInto(const std::vector<Geometry>& around, const Geometry& own, const Vec& point,
                   const Vec& outward) const {
        const Vec face = normalOf(own) * (glm::dot(normalOf(own), outward) < 0 ? -1.0 : 1.0);
        const auto rises = [&](const Geometry& triangle, const Vec& direction) {
            return glm::dot(supportOf(triangle, direction) - point, direction) > 4 * reach_;
        };
        const double size = diagonalOf(own);
        return lengthOf(outward - face) * size > 4 * reach_ &&
               std::ranges::any_of(around, [&](const Geometry& other) {
                   return rises(other, outward) && !rises(other, -face);
               });
    }

    const Truth& truth_;
    const PairCase& pair_;
    double reach_; ///< How far off a point may be, margin included.
};

} // namespace

Judgement judgeNormal(const Truth& truth, const Vec& normal) {
    return isFinite(normal) ? NormalJudge(truth).ofPair(normal) : notFinite();
}

Judgement judgeContacts(const Truth& truth, const ClaimedContacts& contacts) {
    if (contacts.empty()) {
        return truth.within(truth.depth(), [&] { return "is empty: " + truthPhrase(truth.answers); });
    }
    Judgement worst;
    for (std::size_t i = 0; i < contacts.size(); ++i) {
        Judgement one = NormalJudge(truth).ofContact(contacts[i]);
        one.reason = one.fault ? fmt::format("has a contact, number {}, that {}", i + 1, one.reason) : "";
        worst = worseOf(worst, one);
    }
    const double deepest = std::ranges::max(contacts, {}, &ClaimedContact::depth).depth;
    if (worst.fault == FaultClass::Nan || std::isinf(truth.depth()) ||
        contactStateOf(truth.answers) == ContactState::Enclosed) {
        return worst;
    }
    return worseOf(worst, truth.within(std::abs(deepest - (truth.depth() - truth.gap())), [&] {
        return fmt::format("has {} as its greatest depth: {}", briefText(deepest, 3),
                           truthPhrase(truth.answers));
    }));
}

} // namespace graze::viewer
