#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {

const ShapeType& typeOf(ShapeKind kind) {
    static const auto types = []<std::size_t... Index>(std::index_sequence<Index...>) {
        return std::array{describe(std::variant_alternative_t<Index, AnyGeometry<double>>{})...};
    }(std::make_index_sequence<allShapeKinds.size()>());
    return types[static_cast<std::size_t>(kind)];
}

} // namespace graze::viewer
