// The library's exact verdicts on typed shapes: a function for each ordered pair of AnyShape's kinds.
#pragma once

#include <graze/shapes.hpp>

#include <tuple>
#include <variant>

namespace graze::detail {

template <class A, class B>
using VerdictFunction = bool (*)(const A&, const B&);

template <class A, class... Kinds>
struct VerdictRow {
    std::tuple<VerdictFunction<A, Kinds>...> functions;
};

template <class Any>
struct VerdictTable;

template <class... Kinds>
struct VerdictTable<std::variant<Kinds...>> {
    std::tuple<VerdictRow<Kinds, Kinds...>...> rows;

    template <class A, class B>
    bool of(const A& a, const B& b) const {
        return std::get<VerdictFunction<A, B>>(std::get<VerdictRow<A, Kinds...>>(rows).functions)(a, b);
    }
};

extern const VerdictTable<AnyShape<double>> exactVerdicts;

} // namespace graze::detail
