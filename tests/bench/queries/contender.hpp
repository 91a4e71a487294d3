// What the query benchmark races: one library's answer to one query, over a list of inputs.
#pragma once

#include <graze/shapes.hpp>

#include <functional>
#include <utility>
#include <vector>

namespace graze::bench {

struct Input {
    AnyShape<double> a;
    AnyShape<double> b;
};

/// All of one pair of kinds, with a's kind no later than b's in AnyShape.
using Inputs = std::vector<Input>;

/// Writes one number an input, 0 or 1 for a verdict. Empty where a library lacks the query.
using Contender = std::function<void(std::vector<double>& answers)>;

/// Converts the inputs to the library's own types beforehand, so that only `query` is timed.
template <class A, class B, class Convert, class Query>
Contender makeContender(const Inputs& inputs, const Convert& convert, const Query& query) {
    std::vector<std::pair<decltype(convert(std::declval<A>())), decltype(convert(std::declval<B>()))>> pairs;
    pairs.reserve(inputs.size());
    for (const Input& input : inputs) {
        pairs.emplace_back(convert(std::get<A>(input.a)), convert(std::get<B>(input.b)));
    }
    return [pairs = std::move(pairs), query](std::vector<double>& answers) {
        double* answer = answers.data();
        for (const auto& [a, b] : pairs) {
            *answer++ = query(a, b);
        }
    };
}

template <class Kind, std::size_t Index = 0>
constexpr std::size_t indexOf() {
    if constexpr (std::is_same_v<Kind, std::variant_alternative_t<Index, AnyShape<double>>>) {
        return Index;
    } else {
        return indexOf<Kind, Index + 1>();
    }
}

/// The kinds up to Aabb are the ones that the peers have.
inline constexpr std::size_t peerKinds = indexOf<Aabb<double>>() + 1;

/// Calls make(a, b) with the inputs' two kinds, if the peers have both.
template <class Make>
Contender forKindsOf(const Inputs& inputs, const Make& make) {
    const auto ordered = [&]<class A, class B>(const A& a, const B& b) -> Contender {
        if constexpr (indexOf<A>() <= indexOf<B>() && indexOf<B>() < peerKinds) {
            return make(a, b);
        } else {
            return {};
        }
    };
    return std::visit(ordered, inputs.front().a, inputs.front().b);
}

/// The 17 pairs for which CGAL has a distance.
template <class A, class B>
inline constexpr bool hasPeerDistance =
    indexOf<B>() <= indexOf<Plane<double>>() ||
    (std::is_same_v<B, Triangle<double>> && (std::is_same_v<A, B> || std::is_same_v<A, Point<double>>));

Contender grazeExactIntersects(const Inputs& inputs);
Contender grazePlainIntersects(const Inputs& inputs);
Contender grazePlainDistanceSquared(const Inputs& inputs);

// CGAL has two types of box, and either may be the faster.
std::vector<Contender> epickIntersects(const Inputs& inputs);
std::vector<Contender> cartesianIntersects(const Inputs& inputs);
Contender cartesianDistanceSquared(const Inputs& inputs);
Contender glmIntersects(const Inputs& inputs);

} // namespace graze::bench
