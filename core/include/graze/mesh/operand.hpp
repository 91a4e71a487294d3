// One side of a query on a mesh, as a tree of cells in the world. A convex shape is a tree of one leaf.
// All of this is in double, and only ever rules cells out, with a margin for its own rounding.
#pragma once

#include <graze/convert.hpp>
#include <graze/convex/any_form.hpp>
#include <graze/convex/body.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

inline constexpr double unlimited = std::numeric_limits<double>::infinity();

template <class T>
inline Vector<double> vectorOf(const Triple<T>& p) {
    return {p[0], p[1], p[2]};
}

/// As a share of a pair's size. A bound takes fewer than 100 roundings in double. In float the margin also
/// covers the triangles that only rounding makes the kernels see as met.
template <class T>
inline constexpr double relativeMargin = std::is_same_v<T, float> ? 0x1p-17 : 0x1p-42;

/// Whether the squares and cubes of such a size are safe from overflow and underflow.
inline bool isModerate(double size) {
    return size > 1e-50 && size < 1e50;
}

/// About the ratio of a frame's greatest stretch to its least. It is infinite if double cannot tell.
inline double conditionOf(const Frame<double>& frame) {
    const auto largestOf = [](const std::array<Vector<double>, 3>& m) {
        return largestMagnitude(
            Vector<double>{largestMagnitude(m[0]), largestMagnitude(m[1]), largestMagnitude(m[2])});
    };
    const std::array<Vector<double>, 3> cofactors = frame.cofactors();
    const double ratio =
        largestOf(frame.columns) * largestOf(cofactors) / std::abs(dot(cofactors[0], frame.columns[0]));
    return isModerate(largestOf(frame.columns)) && ratio < 1e6 ? 3 * ratio : unlimited;
}

/// A node of the tree or one triangle, with its bounds.
struct Cell {
    std::uint32_t index = 0;
    Vector<double> center;
    Vector<double> half;  ///< Of its axis-aligned bounds in the world.
    Vector<double> local; ///< Its half extents along the mesh's own axes.
};

template <class T>
class Operand {
public:
    const AnyPosed<T>& any;
    const Mesh<T>* mesh;
    Frame<double> frame;
    double size = 0;  ///< No coordinate that a bound is made of is larger.
    double doubt = 1; ///< How many times its pose may magnify the rounding of a direction or a normal.

    explicit Operand(const AnyPosed<T>& shape) : any(shape), mesh(meshIn(shape)) {
        if (mesh != nullptr) {
            frame = any.pose ? frameOf<double>(*any.pose) : frame;
            const TreeBox<T>& box = dataOf(*mesh).nodes[0].box;
            const double local =
                greater(largestMagnitude(vectorOf(box.low)), largestMagnitude(vectorOf(box.high)));
            size = largestMagnitude(spread({local, local, local})) + largestMagnitude(frame.offset);
            return;
        }
        wide_ = convert<double>(any);
        parts_ = partsOf(wide_);
        body_.emplace(Placement<double>(parts_), 0);
        size = body_->size + body_->radius;
        doubt = any.pose && !isBounded() ? square(conditionOf(frameOf<double>(*any.pose))) : 1;
    }
    Operand(const Operand&) = delete;
    Operand& operator=(const Operand&) = delete;

    /// Of a convex shape.
    const ConvexBody<double>& body() const { return *body_; }
    bool isBounded() const { return mesh != nullptr || body_->extent == Extent::Bounded; }

    Cell root() const {
        if (mesh != nullptr) {
            return nodeCell(0);
        }
        Cell cell;
        for (std::size_t i = 0; i < 3 && isBounded(); ++i) {
            const double high = body_->support(unitAxis<double>(i))[i];
            const double low = body_->support(-unitAxis<double>(i))[i];
            cell.center[i] = (high + low) / 2;
            cell.half[i] = (high - low) / 2 + body_->radius;
        }
        return cell;
    }

    bool isLeaf(const Cell& cell) const { return mesh == nullptr || node(cell).count > 0; }
    Cell child(const Cell& cell, std::uint32_t which) const { return nodeCell(node(cell).first + which); }

    /// Fills in the triangles of a leaf, or the convex shape itself, and returns those.
    std::span<const Cell> piecesOf(const Cell& leaf, std::array<Cell, maxLeafTriangles>& cells) const {
        if (mesh == nullptr) {
            return {&leaf, 1};
        }
        const MeshData<T>& data = dataOf(*mesh);
        for (std::size_t i = 0; i < node(leaf).count; ++i) {
            const std::uint32_t triangle = data.order[node(leaf).first + i];
            cells[i] = cellOf(triangle, data.boxOf(triangle));
        }
        return std::span(cells).first(node(leaf).count);
    }

    /// The greatest n·p over a bounded cell, for a unit n.
    double height(const Cell& cell, const Vector<double>& n) const {
        return mesh != nullptr
                   ? dot(n, cell.center) + dot(magnitudes(any.pose ? frame.pulledBack(n) : n), cell.local)
                   : dot(n, body_->support(n)) + body_->radius;
    }

    /// The same over a triangle itself, or the convex shape.
    double pieceHeight(const Cell& piece, const Vector<double>& n) const {
        if (mesh == nullptr) {
            return height(piece, n);
        }
        const MeshData<T>& data = dataOf(*mesh);
        const Vector<double> along = any.pose ? frame.pulledBack(n) : n;
        const auto of = [&](std::size_t k) {
            return dot(along, vectorOf(data.points[data.triangles[piece.index][k]]));
        };
        return greater(greater(of(0), of(1)), of(2)) + dot(n, frame.offset);
    }

    /// The triangle under the mesh's pose, which is made in `room`, or else the convex shape.
    const AnyPosed<T>& piece(std::uint32_t triangle, AnyPosed<T>& room) const {
        if (mesh != nullptr) {
            room = {mesh->triangle(triangle), any.pose};
        }
        return mesh != nullptr ? room : any;
    }

    /// The same with the pose rounded into the corners, which the quicker kernels then take.
    const AnyPosed<T>& roughPiece(std::uint32_t triangle, AnyPosed<T>& room) const {
        if (mesh != nullptr) {
            const auto [a, b, c] = mesh->triangle(triangle);
            room = Triangle<T>{inWorld(a), inWorld(b), inWorld(c)};
        }
        return mesh != nullptr ? room : any;
    }

    Vec3<T> inWorld(const Vec3<T>& local) const {
        if (!any.pose) {
            return local;
        }
        const auto [x, y, z] =
            (mesh != nullptr ? frame : frameOf<double>(*any.pose)).pointAt(vectorAs<double>(local));
        return {T(x), T(y), T(z)};
    }

private:
    const TreeNode<T>& node(const Cell& cell) const { return dataOf(*mesh).nodes[cell.index]; }
    Cell nodeCell(std::uint32_t index) const { return cellOf(index, dataOf(*mesh).nodes[index].box); }

    Vector<double> spread(const Vector<double>& half) const {
        return magnitudes(frame.columns[0]) * half.x + magnitudes(frame.columns[1]) * half.y +
               magnitudes(frame.columns[2]) * half.z;
    }

    Cell cellOf(std::uint32_t index, const TreeBox<T>& box) const {
        const Vector<double> center = (vectorOf(box.low) + vectorOf(box.high)) * 0.5;
        const Vector<double> half = (vectorOf(box.high) - vectorOf(box.low)) * 0.5;
        return any.pose ? Cell{index, frame.pointAt(center), spread(half), half}
                        : Cell{index, center, half, half};
    }

    AnyPosed<double> wide_;
    Parts<double> parts_;
    std::optional<ConvexBody<double>> body_;
};

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
