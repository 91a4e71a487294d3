#pragma once

#include "analysis/pair_report.hpp"

namespace graze::viewer {

constexpr std::size_t mostIsolatedContacts = 64;

/// A scene of the pair in which each mesh has become the triangles that matter, with their bits and its pose:
/// the one that decides the answers, and the deepest of the others that are met. Each such pair is a query.
Scene isolated(const PairReport& report);

} // namespace graze::viewer
