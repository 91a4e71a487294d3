// A mesh of triangles. It takes every query of <graze/convex.hpp> and <graze/exact.hpp>.
#pragma once

#include <graze/mesh/data.hpp>
#include <graze/shapes.hpp>

namespace GRAZE_DETAIL_NAMESPACE { // NOLINT(modernize-concat-nested-namespaces): the macro does

/// The union of its triangles, which may be open, repeated, collapsed or cross each other. Making one builds
/// a tree of bounds. Copies share that, so a copy or a new pose costs nothing.
template <class T>
class Mesh {
public:
    using Indices = std::array<std::uint32_t, 3>;

    /// It then includes each point from which a ray crosses it an odd number of times, and must be closed.
    bool solid = false;

    Mesh() : Mesh({}, {}) {}
    Mesh(const std::vector<Vec3<T>>& points, std::vector<Indices> triangles, bool isSolid = false)
        : solid(isSolid), data_(std::make_shared<const Data>(triplesOf(points), std::move(triangles))) {}

    std::size_t pointCount() const { return data_->points.size(); }
    Vec3<T> point(std::size_t index) const {
        const auto& [x, y, z] = data_->points[index];
        return {x, y, z};
    }
    const std::vector<Indices>& triangles() const { return data_->triangles; }
    /// In the mesh's own coordinates.
    Triangle<T> triangle(std::size_t index) const {
        const auto& [a, b, c] = data_->triangles[index];
        return {point(a), point(b), point(c)};
    }

private:
    using Data = detail::MeshData<T>;

    static std::vector<detail::Triple<T>> triplesOf(const std::vector<Vec3<T>>& points) {
        std::vector<detail::Triple<T>> triples(points.size());
        std::ranges::transform(points, triples.begin(),
                               [](const Vec3<T>& p) { return detail::Triple<T>{p.x, p.y, p.z}; });
        return triples;
    }

    friend const Data& dataOf(const Mesh& mesh) { return *mesh.data_; }
    friend void setData(Mesh& mesh, std::shared_ptr<const Data> data) { mesh.data_ = std::move(data); }

    std::shared_ptr<const Data> data_;
};

} // namespace GRAZE_DETAIL_NAMESPACE
