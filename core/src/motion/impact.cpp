#include "motion/impact.hpp"

#include "pieces.hpp"

#include <graze/motion/impact.hpp>
#include <graze/validate.hpp>

namespace graze::detail {

std::optional<Impact<double>> ExactPieces::firstImpact(const Mover<double>& a, const Mover<double>& b,
                                                       const Lapse& lapse) {
    if (a.motion.onlyTranslates() && b.motion.onlyTranslates()) {
        return translatedImpact(a, b, lapse);
    }
    return a.hasStraightCorners() && b.hasStraightCorners() ? cornerImpact(a, b, lapse)
                                                            : certifiedImpact(a, b, lapse);
}

std::optional<Impact<double>> impactAfter(const AnyPosed<double>& a, const AnyPosed<double>& b,
                                          const Evaluation<double>& atRest) {
    return validate(a) || validate(b) ? std::nullopt
                                      : findImpact<ExactPieces>(a, motionOf(a), b, motionOf(b), {}, &atRest);
}

inline namespace GRAZE_DETAIL_LAYOUT {

std::optional<Impact<double>> exactImpact(const AnyPosed<double>& a, const AnyPosed<double>& b,
                                          const ImpactOptions& options) {
    return inStandardArithmetic([&] {
        return validate(a) || validate(b) ? std::nullopt
                                          : findImpact<ExactPieces>(a, motionOf(a), b, motionOf(b), options);
    });
}

bool everTouchExactly(const AnyPosed<double>& a, const AnyPosed<double>& b) {
    const Motion<double> motionA = motionOf(a);
    const Motion<double> motionB = motionOf(b);
    if (meshIn(a) != nullptr || meshIn(b) != nullptr || !motionA.onlyTranslates() ||
        !motionB.onlyTranslates()) {
        return exactImpact(a, b, {.withExit = false}).has_value();
    }
    return inStandardArithmetic([&] {
        return !validate(a) && !validate(b) &&
               translatedShapesMeet({partsOf(a), motionA}, {partsOf(b), motionB}, {});
    });
}

} // namespace GRAZE_DETAIL_LAYOUT
} // namespace graze::detail
