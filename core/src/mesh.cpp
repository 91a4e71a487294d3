#include "mesh.hpp"

#include "pieces.hpp"

#include <graze/exact/separation.hpp>
#include <graze/mesh/pair.hpp>
#include <graze/precompiled.hpp>

namespace graze::detail {

Evaluation<double> evaluateMeshes(const AnyPosed<double>& a, const AnyPosed<double>& b,
                                  const QueryOptions<double>& options, Wanted wanted) {
    return askMeshes<ExactPieces>(a, b, options, wanted);
}

inline namespace GRAZE_DETAIL_LAYOUT {

std::vector<std::array<std::uint32_t, 2>> openedNodes(const AnyPosed<double>& a, const AnyPosed<double>& b) {
    std::vector<std::array<std::uint32_t, 2>> nodes;
    MeshPair<double, ExactPieces> pair(a, b);
    pair.recordSearch(nodes);
    pair.evaluate({}, Wanted::Closest);
    return nodes;
}

} // namespace GRAZE_DETAIL_LAYOUT
} // namespace graze::detail
