#include "tools/precise/remarks.hpp"

#include "scene/measure.hpp"
#include "tools/precise/separation.hpp"

namespace graze::viewer {
namespace {

using namespace precise;

/// No number in a short form is larger.
constexpr long largestPart = 9999;

bool isShort(const Number& number) {
    return abs(number.get_num()) <= largestPart && number.get_den() <= largestPart;
}

std::string fractionText(const Number& number) {
    return isShort(number) ? number.get_str() : "";
}

/// An irrational root as a√b/c, with no square left in b.
std::string surdText(const Number& square) {
    if (square.get_num() > largestPart * largestPart || square.get_den() > largestPart * largestPart) {
        return "";
    }
    // √(p/q) = √(p·q)/q
    mpz_class inside = square.get_num() * square.get_den();
    Number factor(1, square.get_den());
    for (unsigned long prime = 2; prime <= largestPart && prime * prime <= inside; ++prime) {
        while (mpz_divisible_ui_p(inside.get_mpz_t(), prime * prime) != 0) {
            inside /= prime * prime;
            factor *= prime;
        }
    }
    if (!isShort(factor) || inside > largestPart) {
        return "";
    }
    return (factor.get_num() == 1 ? "" : factor.get_num().get_str()) + "√" + inside.get_str() +
           (factor.get_den() == 1 ? "" : "/" + factor.get_den().get_str());
}

/// whole + √square, or whole − √square. The sum is positive.
std::string sumText(const Number& whole, int sign, const Number& square) {
    if (hasRationalRoot(square)) {
        return fractionText(whole + sign * root(square));
    }
    std::string surd = surdText(square);
    if (surd.empty() || sgn(whole) == 0) {
        return surd;
    }
    const std::string rest = fractionText(abs(whole));
    if (rest.empty()) {
        return "";
    }
    return sgn(whole) < 0 ? surd + " − " + rest : rest + (sign < 0 ? " − " : " + ") + surd;
}

/// Only shapes with flat sides have a rational square for certain.
ClosedForms generalForms(const PairCase& pair) {
    const auto isRound = [](const Geometry& shape) {
        return isCurved(kindOf(shape)) || roundingRadiusOf(shape) > 0;
    };
    if (isRound(pair.a) || isRound(pair.b) || isLarge(pair) || hasMesh(pair)) {
        return {};
    }
    const Separation found = separationOf(pair);
    const Number square = lengthSquared(found.onB - found.onA);
    if (found.contact == ContactState::Apart) {
        return {sumText(0, 1, square), fractionText(square)};
    }
    return {.depth = sgn(square) > 0 ? sumText(0, 1, square) : ""};
}

} // namespace

ClosedForms closedFormsOf(const PairCase& pair) {
    if (!isSimple(pair.a) || !isSimple(pair.b)) {
        return generalForms(pair);
    }
    const exact::ClosestCores cores = closestCoresOf(pair).value();
    const Number radii = cores.radiusA + cores.radiusB;
    const Number& square = cores.distanceSquared;
    if (square > radii * radii) {
        // (√s − r)² = s + r² − √(4r²s)
        return {sumText(-radii, 1, square), sumText(square + radii * radii, -1, 4 * radii * radii * square)};
    }
    if (sgn(square) > 0) {
        return {.depth = sumText(radii, -1, square)};
    }
    const Separation overlap = separationOf(pair);
    if (overlap.contact != ContactState::Penetrating) {
        return {};
    }
    // Taking the radii off again leaves the cores' own depth, whose square is rational.
    const Vector inner = overlap.onA - overlap.onB - overlap.normal * (radii / length(overlap.normal));
    return {.depth = sumText(radii, 1, dot(inner, inner))};
}

} // namespace graze::viewer
