#include "analysis/mesh_health.hpp"

#include "text/text.hpp"

#include <graze/exact.hpp>
#include <graze/mesh/search.hpp>

#include <glm/geometric.hpp>
#include <gmpxx.h>

namespace graze::viewer {
namespace {

/// The sign of (b − a) × (c − a) · (d − a). The bound is that of Shewchuk's orient3d (1997), doubled.
int sideOfFace(const Vec& a, const Vec& b, const Vec& c, const Vec& d) {
    const Vec u = b - a;
    const Vec v = c - a;
    const Vec w = d - a;
    const double volume = glm::dot(glm::cross(u, v), w);
    const double size = glm::dot(glm::abs(Vec(u.y * v.z, u.z * v.x, u.x * v.y)) +
                                     glm::abs(Vec(u.z * v.y, u.x * v.z, u.y * v.x)),
                                 glm::abs(w));
    if (size > 1e-200 && std::abs(volume) > 2e-15 * size) {
        return volume > 0 ? 1 : -1;
    }
    if (glm::any(
            glm::equal(glm::abs(u) + glm::abs(v) + glm::abs(w), Vec(0)))) { // They are level along an axis.
        return 0;
    }
    const auto from = [&](const Vec& p, int axis) -> mpq_class {
        return mpq_class(p[axis % 3]) - a[axis % 3];
    };
    mpq_class exactly;
    for (int i = 0; i < 3; ++i) {
        exactly += (from(b, i + 1) * from(c, i + 2) - from(b, i + 2) * from(c, i + 1)) * from(d, i);
    }
    return sgn(exactly);
}

/// Only a triangle with no area is level with all four corners of a tetrahedron.
bool hasNoArea(const Triangle<double>& triangle) {
    return std::ranges::all_of(
        std::array{Vec(0), Vec(1, 0, 0), Vec(0, 1, 0), Vec(0, 0, 1)},
        [&](const Vec& point) { return sideOfFace(triangle.a, triangle.b, triangle.c, point) == 0; });
}

class HealthCheck {
public:
    HealthCheck(const Mesh<double>& mesh, Progress& progress)
        : mesh_(mesh), progress_(progress), welded_(detail::weldedIndices<double>(dataOf(mesh).points)),
          neighbours_(mesh.triangles().size()), collapsed_(mesh.triangles().size()) {}

    MeshHealth run() {
        for (std::uint32_t i = 0; i < collapsed_.size(); ++i) {
            collapsed_[i] = hasNoArea(mesh_.triangle(i));
        }
        detail::forEachEdge(mesh_.triangles(), welded_,
                            [&](std::span<const detail::HalfEdge> sides) { addEdge(sides); });
        add(MeshFlaw::Collapsed, collapsed_);
        add(MeshFlaw::Flipped, flipped());
        add(MeshFlaw::Crossing, crossing());
        return std::move(health_);
    }

private:
    using Indices = Mesh<double>::Indices;

    struct Neighbour {
        std::uint32_t triangle;
        bool windsAlike;
    };

    void add(MeshFlaw flaw, const std::vector<bool>& has) {
        for (std::size_t i = 0; i < has.size(); ++i) {
            if (has[i]) {
                health_.flaws[static_cast<std::size_t>(flaw)].push_back(mesh_.triangles()[i]);
            }
        }
    }

    Indices cornersOf(std::uint32_t triangle) const {
        const auto& [a, b, c] = mesh_.triangles()[triangle];
        return {welded_[a], welded_[b], welded_[c]};
    }

    void addEdge(std::span<const detail::HalfEdge> sides) {
        progress_.report(0);
        const detail::HalfEdge& first = sides.front();
        const detail::HalfEdge& second = sides.back();
        const Indices edge{first.low, first.high, first.high};
        if (sides.size() != 2) {
            health_
                .flaws[static_cast<std::size_t>(sides.size() == 1 ? MeshFlaw::OpenEdge
                                                                  : MeshFlaw::NonManifoldEdge)]
                .push_back(edge);
            return;
        }
        const bool alike = first.rises != second.rises;
        neighbours_[first.triangle].push_back({second.triangle, alike});
        neighbours_[second.triangle].push_back({first.triangle, alike});
        if (alike && !collapsed_[first.triangle] && !collapsed_[second.triangle]) {
            const auto [p, q, r] = cornersOf(second.triangle);
            const auto [a, b, c] = mesh_.triangle(first.triangle);
            const int side = sideOfFace(a, b, c, mesh_.point(p ^ q ^ r ^ first.low ^ first.high));
            health_
                .bends[static_cast<std::size_t>(side < 0 ? Bend::Convex
                                                         : (side == 0 ? Bend::Flat : Bend::Concave))]
                .push_back(edge);
        }
    }

    std::vector<bool> flipped() const {
        std::vector<bool> reached(neighbours_.size());
        std::vector<bool> against(neighbours_.size());
        for (std::uint32_t seed = 0; seed < reached.size(); ++seed) {
            std::vector<std::uint32_t> part(reached[seed] ? 0 : 1, seed);
            reached[seed] = true;
            std::size_t count = 0;
            for (std::size_t i = 0; i < part.size(); ++i) {
                const std::uint32_t here = part[i];
                count += against[here] ? 1 : 0;
                for (const auto& [next, alike] : neighbours_[here]) {
                    if (!reached[next]) {
                        reached[next] = true;
                        against[next] = against[here] == alike;
                        part.push_back(next);
                    }
                }
            }
            for (const std::uint32_t triangle : part) {
                against[triangle] = against[triangle] != (2 * count > part.size());
            }
        }
        return against;
    }

    bool cross(std::uint32_t first, std::uint32_t second) const {
        Indices p = cornersOf(first);
        Indices q = cornersOf(second);
        const auto isShared = [p, q](std::uint32_t corner) {
            return std::ranges::count(p, corner) + std::ranges::count(q, corner) == 2;
        };
        const std::size_t shared = 3 - std::ranges::partition(p, isShared).size();
        std::ranges::partition(q, isShared);
        const auto at = [&](std::uint32_t corner) { return mesh_.point(corner); };
        const Triangle<double> one{at(p[0]), at(p[1]), at(p[2])};
        const Triangle<double> other{at(q[0]), at(q[1]), at(q[2])};
        if (shared == 1) {
            return exact::intersects(Segment<double>{one.b, one.c}, other) ||
                   exact::intersects(Segment<double>{other.b, other.c}, one);
        }
        if (shared ==
            2) { // Folded flat, one holds the other's free corner, or else two of their free sides cross.
            return sideOfFace(one.a, one.b, one.c, other.c) == 0 &&
                   (exact::intersects(Point<double>{other.c}, one) ||
                    exact::intersects(Point<double>{one.c}, other) ||
                    exact::intersects(Segment<double>{one.a, one.c}, Segment<double>{one.b, other.c}) ||
                    exact::intersects(Segment<double>{one.b, one.c}, Segment<double>{one.a, other.c}));
        }
        return exact::intersects(one, other);
    }

    std::vector<bool> crossing() const {
        std::vector<bool> crosses(collapsed_.size());
        const Geometry shape = mesh_;
        const detail::Operand<double> operand(shape);
        double pairs = 0;
        detail::TreeSearch<double>(operand, operand, 0).run([&](detail::PiecePair pair) {
            const auto [first, second] = pair;
            if (first == second) {
                progress_.report(++pairs / static_cast<double>(crosses.size()));
            } else if (first < second && !collapsed_[first] && !collapsed_[second] && cross(first, second)) {
                crosses[first] = crosses[second] = true;
            }
        });
        return crosses;
    }

    const Mesh<double>& mesh_;
    Progress& progress_;
    std::vector<std::uint32_t> welded_;
    std::vector<std::vector<Neighbour>> neighbours_;
    std::vector<bool> collapsed_;
    MeshHealth health_;
};

} // namespace

MeshHealth healthOf(const Mesh<double>& mesh, Progress& progress) {
    return HealthCheck(mesh, progress).run();
}

std::string flawPhrase(MeshFlaw flaw, std::size_t count) {
    constexpr std::array nouns{"open edge", "non-manifold edge", "flipped triangle", "collapsed triangle",
                               "self-crossing triangle"};
    return counted(count, nouns[static_cast<std::size_t>(flaw)]);
}

} // namespace graze::viewer
