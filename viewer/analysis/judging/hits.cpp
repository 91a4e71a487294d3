// The t of a line, ray or segment, which is judged by where it lands.
#include "analysis/judging/truth.hpp"

#include "scene/measure.hpp"
#include "scene/motion.hpp"

#include <graze/exact.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

class HitJudge {
public:
    explicit HitJudge(const Truth& truth)
        : truth_(truth), swapped_(!isLinear(kindOf(truth.pair.a))),
          probe_(swapped_ ? truth.pair.b : truth.pair.a), target_(swapped_ ? truth.pair.a : truth.pair.b),
          span_(spanOf(probe_)) {}

    Judgement of(double t) const {
        if (!span_) {
            return {
                {}, FaultClass::Gross, infinity, "has no meaning: neither shape is a line, ray or segment"};
        }
        if (truth_.answers.hit && truth_.isClose(lengthAlong(probe_, t - truth_.answers.hit->t))) {
            return {};
        }
        const std::optional<Hit<double>> hit =
            swapped_ ? exact::firstHit(probe_, target_) : truth_.answers.hit;
        Judgement plain = against(hit, t);
        if (const auto wanted = plain.fault ? hitByConvention() : std::nullopt) {
            const double off = lengthAlong(probe_, t - *wanted);
            return off < plain.error ? truth_.within(
                                           off,
                                           [&] {
                                               return fmt::format("is off by {}; by its conventions, t is {}",
                                                                  briefText(off, 2), briefText(*wanted, 9));
                                           })
                                     : plain;
        }
        return plain;
    }

    bool mayMiss() const {
        const EngineConventions& conventions = truth_.pair.conventions;
        if (!span_) {
            return false;
        }
        if (conventions[EngineChoice::Inside] != "zero" && startsInside()) {
            return conventions[EngineChoice::Inside] == "miss" || !exit() || *exit() == span_->last;
        }
        return conventions[EngineChoice::Backfaces] == "miss" && hasFaces() && !firstFromFront(true);
    }

private:
    Judgement against(const std::optional<Hit<double>>& hit, double t) const {
        const double beyondEnds = lengthAlong(probe_, t - std::clamp(t, span_->first, span_->last));
        const Vec landing = pointAt(probe_, t);
        const double aside = truth_.distanceTo(target_, landing);
        // A plane may be hit so far away that the numbers there are further apart than a declared accuracy.
        const double spacing = hit && isUnbounded(kindOf(target_)) && isUnbounded(kindOf(probe_))
                                   ? ulp(std::min(maxAbs(landing), maxAbs(hit->point)), truth_.pair.precision)
                                   : 0;
        const double off = std::max(beyondEnds, aside > 8 * spacing ? aside : 0);
        const double skipped = off <= truth_.accuracy && hit ? skippedInside(*hit, t) : 0;
        Judgement judgement = truth_.within(std::max(off, skipped), [&] {
            const std::string fault =
                skipped > off ? "is not the first hit" : fmt::format("lands {} off", briefText(off, 2));
            return fault + (hit ? "; the true t is " + briefText(hit->t, 9) : "; nothing is hit");
        });
        // What is skipped along a flat shape has depth 0, and a late hit is no worse than missing it all.
        if (skipped > truth_.accuracy && !hasInside() && meshOf(target_) == nullptr) {
            judgement.fault = FaultClass::Contact;
        }
        return judgement;
    }

    bool hasInside() const {
        const ShapeKind kind = kindOf(target_);
        return isSolid(kind) || (truth_.pair.dimension == 2 && isFlat(kind) && !isUnbounded(kind));
    }

    bool hasFaces() const { return meshOf(target_) != nullptr || (isFlat(kindOf(target_)) && !hasInside()); }

    /// How much of the target lies before t. A ray that only grazes a solid skips its depth, not its chord.
    double skippedInside(const Hit<double>& hit, double t) const {
        const auto& shared = truth_.answers.overlap;
        const bool hasNoFirst = shared && (shared->kind == OverlapKind::Line ||
                                           (shared->kind == OverlapKind::Ray &&
                                            glm::dot(unit(shared->direction), unit(span_->direction)) < 0));
        const double end = std::min(t, hit.exit.value_or(t));
        const double chord = hasNoFirst || end <= hit.t ? 0 : lengthAlong(probe_, end - hit.t);
        if (chord <= truth_.accuracy || !hasInside()) {
            return chord;
        }
        return std::min(chord, truth_.depthOf(Segment<double>{hit.point, pointAt(probe_, end)}, target_));
    }

    bool startsInside() const {
        const bool isFilled = hasInside() || (meshOf(target_) != nullptr && meshOf(target_)->solid);
        return isFilled && span_->first == 0 &&
               truth_.distanceTo(target_, span_->origin) <=
                   truth_.accuracy + truth_.pair.conventions.margin.value_or(0);
    }

    /// Where it first leaves the solid.
    std::optional<double> exit() const {
        Geometry surface = target_;
        if (auto* mesh = std::get_if<Mesh<double>>(&surface.shape)) {
            mesh->solid = false;
        }
        const std::optional<Hit<double>> hit = exact::firstHit(probe_, surface);
        return hit ? (meshOf(target_) != nullptr ? hit->t : hit->exit) : std::nullopt;
    }

    /// A triangle's front is the side from which its corners run counterclockwise. One that is seen nearly
    /// edge-on counts as a front unless `clearly`.
    std::optional<double> firstFromFront(bool clearly) const {
        std::vector<Geometry> faces{target_};
        if (meshOf(target_) != nullptr) {
            faces.clear();
            for (const Contact<double>& met : exact::contacts(atRest(probe_), atRest(target_))) {
                faces.push_back(triangleOf(target_, *met.triangleB));
            }
        }
        const double edgeOn = (clearly ? -256 : 256) * epsilon(truth_.pair.precision);
        std::optional<double> first;
        for (const Geometry& face : faces) {
            const auto hit = glm::dot(normalOf(face), unit(span_->direction)) < edgeOn
                                 ? exact::firstHit(probe_, face)
                                 : std::nullopt;
            first = hit ? std::min(first.value_or(infinity), hit->t) : first;
        }
        return first;
    }

    std::optional<double> hitByConvention() const {
        if (truth_.pair.conventions[EngineChoice::Inside] == "exit" && startsInside()) {
            return exit();
        }
        return truth_.pair.conventions[EngineChoice::Backfaces] == "miss" && hasFaces()
                   ? firstFromFront(false)
                   : std::nullopt;
    }

    const Truth& truth_;
    bool swapped_;
    const Geometry& probe_;
    const Geometry& target_;
    std::optional<Span> span_;
};

} // namespace

Judgement judgeHit(const Truth& truth, double t) {
    return std::isfinite(t) ? HitJudge(truth).of(t) : notFinite();
}

bool mayMissByConvention(const Truth& truth) {
    return HitJudge(truth).mayMiss();
}

} // namespace graze::viewer
