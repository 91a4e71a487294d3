#include "exact/oracle.hpp"

#include <algorithm>

namespace graze::test {
namespace {

ExactVector plusMultiple(const ExactVector& a, const mpq_class& k, const ExactVector& b) {
    return {a[0] + k * b[0], a[1] + k * b[1], a[2] + k * b[2]};
}

mpq_class inner(const ExactVector& a, const ExactVector& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

using Quaternion = std::array<mpq_class, 4>;

Quaternion times(const Quaternion& p, const Quaternion& q) {
    return {p[0] * q[0] - p[1] * q[1] - p[2] * q[2] - p[3] * q[3],
            p[0] * q[1] + p[1] * q[0] + p[2] * q[3] - p[3] * q[2],
            p[0] * q[2] - p[1] * q[3] + p[2] * q[0] + p[3] * q[1],
            p[0] * q[3] + p[1] * q[2] - p[2] * q[1] + p[3] * q[0]};
}

/// q·v·q⁻¹
ExactVector rotated(const glm::dquat& rotation, const Vec3<double>& v) {
    const Quaternion q{rotation.w, rotation.x, rotation.y, rotation.z};
    const Quaternion conjugate{rotation.w, -rotation.x, -rotation.y, -rotation.z};
    const mpq_class norm = times(q, conjugate)[0];
    const Quaternion product = times(times(q, {0, v.x, v.y, v.z}), conjugate);
    return {product[1] / norm, product[2] / norm, product[3] / norm};
}

std::vector<Vec3<double>> boxCorners(const Vec3<double>& low, const Vec3<double>& high) {
    std::vector<Vec3<double>> corners;
    for (const double x : {low.x, high.x}) {
        for (const double y : {low.y, high.y}) {
            corners.insert(corners.end(), {{x, y, low.z}, {x, y, high.z}});
        }
    }
    return corners;
}

ConvexSet blendOf(const std::vector<Vec3<double>>& corners, const std::vector<Vec3<double>>& directions = {},
                  double radius = 0) {
    ConvexSet set{{}, {}, radius};
    std::ranges::transform(corners, std::back_inserter(set.corners), toExact);
    std::ranges::transform(directions, std::back_inserter(set.directions), toExact);
    return set;
}

struct SetMaker {
    ConvexSet operator()(const Point<double>& s) const { return blendOf({s.position}); }
    ConvexSet operator()(const Line<double>& s) const {
        return blendOf({s.origin}, {s.direction, -s.direction});
    }
    ConvexSet operator()(const Ray<double>& s) const { return blendOf({s.origin}, {s.direction}); }
    ConvexSet operator()(const Segment<double>& s) const { return blendOf({s.a, s.b}); }
    ConvexSet operator()(const Triangle<double>& s) const { return blendOf({s.a, s.b, s.c}); }
    ConvexSet operator()(const Sphere<double>& s) const { return blendOf({s.center}, {}, s.radius); }
    ConvexSet operator()(const Capsule<double>& s) const { return blendOf({s.a, s.b}, {}, s.radius); }
    ConvexSet operator()(const Aabb<double>& s) const { return blendOf(boxCorners(s.min, s.max)); }

    ConvexSet operator()(const Obb<double>& s) const {
        ConvexSet set;
        for (const Vec3<double>& corner : boxCorners(-s.halfExtents, s.halfExtents)) {
            set.corners.push_back(plusMultiple(toExact(s.center), 1, rotated(s.rotation, corner)));
        }
        return set;
    }

    ConvexSet operator()(const Plane<double>& s) const {
        const Vec3<double>& n = s.normal;
        const std::array<Vec3<double>, 3> along{{{n.y, -n.x, 0}, {0, n.z, -n.y}, {-n.z, 0, n.x}}};
        ConvexSet set = blendOf({}, {along[0], along[1], along[2], -along[0], -along[1], -along[2]});
        set.corners.push_back(plusMultiple({}, -mpq_class(s.w) / inner(toExact(n), toExact(n)), toExact(n)));
        return set;
    }
};

struct Generator {
    ExactVector vector;
    bool isCorner; ///< The corners' weights sum to 1; a direction's is free.
    mpq_class weight;
};

/// The weights of least norm if they may be negative, from the Lagrange system by Gauss-Jordan elimination.
std::vector<mpq_class> freeWeights(const std::vector<Generator>& active) {
    const std::size_t n = active.size();
    std::vector rows(n + 1, std::vector<mpq_class>(n + 2));
    for (std::size_t i = 0; i < n; ++i) {
        for (std::size_t j = 0; j < n; ++j) {
            rows[i][j] = inner(active[i].vector, active[j].vector);
        }
        rows[i][n] = rows[n][i] = active[i].isCorner ? 1 : 0;
    }
    rows[n][n + 1] = 1;
    for (std::size_t column = 0; column <= n; ++column) {
        std::size_t pivot = column;
        while (rows.at(pivot)[column] == 0) {
            ++pivot;
        }
        std::swap(rows[column], rows[pivot]);
        for (std::size_t i = 0; i <= n; ++i) {
            const mpq_class factor = rows[i][column] / rows[column][column];
            for (std::size_t j = column; j <= n + 1 && i != column; ++j) {
                rows[i][j] -= factor * rows[column][j];
            }
        }
    }
    std::vector<mpq_class> weights(n);
    for (std::size_t i = 0; i < n; ++i) {
        weights[i] = rows[i][n + 1] / rows[i][i];
    }
    return weights;
}

/// Moves towards the free weights, dropping each generator whose weight reaches 0, until they are reached.
ExactVector settle(std::vector<Generator>& active) {
    for (mpq_class step = 0; step != 1;) {
        const std::vector<mpq_class> target = freeWeights(active);
        step = 1;
        for (std::size_t i = 0; i < active.size(); ++i) {
            if (target[i] < 0) {
                step = std::min(step, mpq_class(active[i].weight / (active[i].weight - target[i])));
            }
        }
        for (std::size_t i = 0; i < active.size(); ++i) {
            active[i].weight += step * (target[i] - active[i].weight);
        }
        std::erase_if(active, [](const Generator& g) { return g.weight == 0; });
    }
    ExactVector point;
    for (const Generator& g : active) {
        point = plusMultiple(point, g.weight, g.vector);
    }
    return point;
}

/// The first of the corners that lie farthest along sign·v.
const ExactVector& farthest(const std::vector<ExactVector>& corners, const ExactVector& v, int sign) {
    std::vector<mpq_class> reach(corners.size());
    std::ranges::transform(corners, reach.begin(),
                           [&](const ExactVector& p) { return mpq_class(sign * inner(p, v)); });
    return corners[static_cast<std::size_t>(std::ranges::max_element(reach) - reach.begin())];
}

} // namespace

ExactVector toExact(const Vec3<double>& v) {
    return {v.x, v.y, v.z};
}

ConvexSet ConvexSet::of(const AnyShape<double>& shape) {
    return std::visit(SetMaker{}, shape);
}

ConvexSet ConvexSet::stretch(const AnyShape<double>& linear, std::optional<mpq_class> low,
                             std::optional<mpq_class> high) {
    const ConvexSet whole = of(linear);
    const bool isSegment = whole.directions.empty();
    const ExactVector direction =
        isSegment ? plusMultiple(whole.corners[1], -1, whole.corners[0]) : whole.directions[0];
    if (whole.directions.size() < 2) {
        low = std::max(low.value_or(0), mpq_class(0));
    }
    if (isSegment) {
        high = std::min(high.value_or(1), mpq_class(1));
    }
    ConvexSet set;
    if (low && high && *high < *low) {
        return set;
    }
    for (const int side : {-1, 1}) {
        if (const auto& end = side < 0 ? low : high) {
            set.corners.push_back(plusMultiple(whole.corners[0], *end, direction));
        } else {
            set.directions.push_back(plusMultiple({}, side, direction));
        }
    }
    return set;
}

ConvexSet ConvexSet::movedBy(const Vec3<double>& offset) const {
    ConvexSet set = *this;
    for (ExactVector& corner : set.corners) {
        corner = plusMultiple(corner, 1, toExact(offset));
    }
    return set;
}

mpq_class squaredCoreDistance(const ConvexSet& a, const ConvexSet& b) {
    std::vector<ExactVector> directions = a.directions;
    for (const ExactVector& direction : b.directions) {
        directions.push_back(plusMultiple({}, -1, direction));
    }
    std::vector<Generator> active{{plusMultiple(a.corners[0], -1, b.corners[0]), true, 1}};
    while (true) {
        const ExactVector point = settle(active);
        const mpq_class squared = inner(point, point);
        const auto descent =
            std::ranges::find_if(directions, [&](const ExactVector& d) { return inner(d, point) < 0; });
        const ExactVector corner =
            plusMultiple(farthest(a.corners, point, -1), -1, farthest(b.corners, point, 1));
        if (descent != directions.end()) {
            active.push_back({*descent, false, 0});
        } else if (inner(corner, point) < squared) {
            active.push_back({corner, true, 0});
        } else {
            return inner(point, point);
        }
    }
}

bool areWithin(const ConvexSet& a, const ConvexSet& b, const mpq_class& distance) {
    const mpq_class reach = a.radius + b.radius + distance;
    return !a.corners.empty() && !b.corners.empty() && squaredCoreDistance(a, b) <= reach * reach;
}

} // namespace graze::test
