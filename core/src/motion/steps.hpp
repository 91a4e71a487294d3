// Writes down the search for an impact, in the scene's own units.
#pragma once

#include "motion/impact.hpp"
#include "numbers/scratch.hpp"

#include <graze/motion/cast.hpp>
#include <graze/step.hpp>

#include <cmath>

namespace graze::detail {

template <class S>
class SweepRecorder {
public:
    using Real = RealOf<S>;

    explicit SweepRecorder(Trace& steps) : steps_(steps) {}

    /// `impact` is what the query gives for the pair in the same numbers. With a mesh, the steps are those
    /// of the triangle that is met.
    void record(const AnyPosed<Real>& a, const AnyPosed<Real>& b, const std::optional<Impact<Real>>& impact) {
        const auto first = pieceOf(a, impact ? impact->triangleA : std::nullopt);
        const auto second = pieceOf(b, impact ? impact->triangleB : std::nullopt);
        if (first && second && !(impact && impact->t == 0)) {
            search({partsOf(*first), *first->motion}, {partsOf(*second), *second->motion});
        }
        round_ = -1;
        if (impact) {
            add(Step::ImpactTime, {impact->t, impact->exit.value_or(impact->t)},
                {FigureKind::Plane, impact->point, impact->normal});
        } else {
            add(Step::ImpactTime, {}, {});
        }
    }

private:
    /// Later rounds only add digits.
    static constexpr int mostRounds = 16;

    static std::optional<AnyPosed<Real>> pieceOf(AnyPosed<Real> any, std::optional<std::uint32_t> triangle) {
        any.motion = motionOf(any);
        any.motion->pivot = pivotOf(partsOf(any), *any.motion);
        if (meshIn(any) != nullptr && triangle) {
            any.shape = meshIn(any)->triangle(*triangle);
        }
        return meshIn(any) == nullptr ? std::optional(any) : std::nullopt;
    }

    void search(const Mover<Real>& a, const Mover<Real>& b) {
        if (a.motion.onlyTranslates() && b.motion.onlyTranslates()) {
            const Scratch scratch;
            const Cast<S> cast(a, b);
            if (!Rounded<S> || Cast<Real>(a, b).isFinite()) {
                cast.first({}, S(0), [&](const Approach<S>& approach) { addApproach(cast, approach); });
            }
            return;
        }
        const Pace pace(a, b);
        const auto observe = [&](const Sample& from, const Sample& to) {
            const auto world = [](const Vector<double>& v) { return Vec3<double>(v.x, v.y, v.z); };
            if (round_ < mostRounds) {
                add(Step::SweepClear,
                    {from.t, to.t, shifted(from.gap, pace.exponent), shifted(to.gap, pace.exponent)},
                    {FigureKind::Plane, world(to.point), world(to.normal)});
                ++round_;
            }
        };
        if constexpr (Rounded<S>) {
            subdividePlainly(a, b, pace, {}, 4 * std::numeric_limits<S>::epsilon(), 0, observe);
        } else if (!a.hasStraightCorners() || !b.hasStraightCorners()) {
            certifiedImpact(a, b, {}, observe);
        }
    }

    void addApproach(const Cast<S>& cast, const Approach<S>& approach) {
        const Units<S>& units = cast.pair.units;
        const S size = length(approach.normal);
        const S gap = approach.gap / size;
        if (!approach.fallsShort && (round_ >= mostRounds || gap < cast.pair.size * S(0x1p-50))) {
            return;
        }
        const S radius = cast.pair.a.plane || cast.pair.b.plane ? S(0) : cast.pair.a.radius;
        const Vector<S> onA = approach.found.onA + approach.normal * (radius / size);
        const Figure figure{FigureKind::Plane, units.pointOut(cast.pointOf({approach.t, onA, {}})),
                            Units<S>::vectorOut(approach.normal / size)};
        const S speed = approach.speed / size;
        add(Step::SweepGap, {toReal(approach.t), units.lengthOut(gap), units.lengthOut(speed)}, figure);
        TraceStep& decision = add(
            Step::FallsShort, {units.lengthOut(speed * (S(1) - approach.t)), units.lengthOut(gap)}, figure);
        decision.relation = Relation::Less;
        decision.outcome = approach.fallsShort;
        ++round_;
    }

    TraceStep& add(Step step, const std::vector<double>& values, Figure figure) {
        return steps_.emplace_back(TraceStep{.step = step,
                                             .stage = Stage::Impact,
                                             .index = round_,
                                             .values = values,
                                             .figure = std::move(figure),
                                             .wideValues = {values.begin(), values.end()},
                                             .group = step == Step::SweepClear ? 0 : round_ + 1,
                                             .chain = round_ + 1});
    }

    Trace& steps_;
    int round_ = 0;
};

} // namespace graze::detail
