// Graze's shapes as those of a CGAL kernel.
#pragma once

#include "contender.hpp"

#include <CGAL/Bbox_3.h>
#include <CGAL/intersections.h>

namespace graze::bench {

template <class Kernel, bool UsesBbox = false>
struct ToCgal {
    using P = typename Kernel::Point_3;

    static P point(const Vec3<double>& p) { return {p.x, p.y, p.z}; }
    static typename Kernel::Vector_3 vector(const Vec3<double>& v) { return {v.x, v.y, v.z}; }

    P operator()(const Point<double>& s) const { return point(s.position); }
    auto operator()(const Line<double>& s) const {
        return typename Kernel::Line_3(point(s.origin), vector(s.direction));
    }
    auto operator()(const Ray<double>& s) const {
        return typename Kernel::Ray_3(point(s.origin), vector(s.direction));
    }
    auto operator()(const Segment<double>& s) const {
        return typename Kernel::Segment_3(point(s.a), point(s.b));
    }
    auto operator()(const Plane<double>& s) const {
        return typename Kernel::Plane_3(s.normal.x, s.normal.y, s.normal.z, s.w);
    }
    auto operator()(const Triangle<double>& s) const {
        return typename Kernel::Triangle_3(point(s.a), point(s.b), point(s.c));
    }
    auto operator()(const Sphere<double>& s) const {
        return typename Kernel::Sphere_3(point(s.center), s.radius * s.radius);
    }
    auto operator()(const Aabb<double>& s) const {
        if constexpr (UsesBbox) {
            return CGAL::Bbox_3(s.min.x, s.min.y, s.min.z, s.max.x, s.max.y, s.max.z);
        } else {
            return typename Kernel::Iso_cuboid_3(point(s.min), point(s.max));
        }
    }
};

template <class Kernel>
std::vector<Contender> cgalIntersects(const Inputs& inputs) {
    const auto query = []<class A, class B>(const A& a, const B& b) -> bool {
        if constexpr (std::is_same_v<A, typename Kernel::Point_3> &&
                      std::is_same_v<B, typename Kernel::Sphere_3>) {
            return !b.has_on_unbounded_side(a); // do_intersect would ask whether it is on the surface.
        } else if constexpr (std::is_same_v<A, CGAL::Bbox_3>) {
            return CGAL::do_overlap(a, b);
        } else {
            return CGAL::do_intersect(a, b);
        }
    };
    const auto withCuboid = [&]<class A, class B>(const A&, const B&) {
        return makeContender<A, B>(inputs, ToCgal<Kernel>{}, query);
    };
    const auto withBbox = [&]<class A, class B>(const A&, const B&) -> Contender {
        if constexpr (std::is_same_v<B, Aabb<double>>) {
            return makeContender<A, B>(inputs, ToCgal<Kernel, true>{}, query);
        } else {
            return {};
        }
    };
    return {forKindsOf(inputs, withCuboid), forKindsOf(inputs, withBbox)};
}

} // namespace graze::bench
