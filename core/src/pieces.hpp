// The exact answers for two convex shapes, as the searches through meshes and through time ask for them.
#pragma once

#include <graze/exact.hpp>
#include <graze/motion/mover.hpp>
#include <graze/precompiled.hpp>

#include <optional>

namespace graze::detail {

struct ExactPieces {
    static constexpr bool isExact = true;

    static ClosestPoints<double> roughly(const AnyPosed<double>& a, const AnyPosed<double>& b) {
        return precompiled::closestPoints(a, b);
    }

    static Evaluation<double> ask(const AnyPosed<double>& a, const AnyPosed<double>& b,
                                  const QueryOptions<double>& options, Wanted wanted) {
        return evaluateExactly(a, b, options, wanted);
    }

    static std::optional<Impact<double>> firstImpact(const Mover<double>& a, const Mover<double>& b,
                                                     const Lapse& lapse);
};

} // namespace graze::detail
