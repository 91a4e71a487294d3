#include "analysis/recording/marks.hpp"

#include "analysis/broad_phase.hpp"
#include "analysis/judge.hpp"
#include "text/text.hpp"

#include <graze/exact.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace graze::viewer {
namespace {

constexpr std::size_t mostOfAKind = 8;

bool isValid(const Scene& scene, const Shape& shape) {
    return !flawOf(shape.geometry, scene.dimension);
}

/// The centre of a bounded shape.
std::optional<Vec> centerOf(const Geometry& geometry) {
    return isUnbounded(kindOf(geometry)) ? std::nullopt : std::optional(anchorOf(geometry));
}

std::vector<Mark> wrongAnswers(const Scene& scene) {
    std::vector<Mark> marks;
    for (const Query& query : scene.queries) {
        const Shape& a = *scene.find(query.a);
        const Shape& b = *scene.find(query.b);
        if ((query.reported.empty() && query.expect.empty()) || !isValid(scene, a) || !isValid(scene, b)) {
            continue;
        }
        const PairCase pair = pairCase(scene, a, b, query.tolerance);
        const Evaluation<double> exact = exactAnswers(pair);
        for (const auto& [source, claim] :
             {std::pair{"reported", &query.reported}, {"expected", &query.expect}}) {
            for (const Judgement& judgement : judge(*claim, pair, exact)) {
                if (judgement.fault && marks.size() < mostOfAKind) {
                    marks.push_back(
                        {MarkKind::Wrong,
                         fmt::format("{} and {}: the {} {} {}", excerpt(a.name), excerpt(b.name), source,
                                     judgement.key == "intersects" ? "answer" : judgement.key,
                                     judgement.reason),
                         {a.name, b.name}});
                }
            }
        }
    }
    return marks;
}

Proxy sweptProxy(const Motion& motion) {
    Bounds bounds = enclosingBounds(motion.before->geometry);
    bounds.include(enclosingBounds(motion.after->geometry));
    return {bounds, motion.after->backdrop};
}

/// Where a point that rides on the barrier is, once the barrier has moved.
Vec carried(const Vec& point, const Motion& barrier) {
    const Geometry& before = barrier.before->geometry;
    const Geometry& after = barrier.after->geometry;
    if (sameBits(before, after)) {
        return point;
    }
    if (const auto from = equationOf(before)) {
        const Plane<double> to = equationOf(after).value();
        const double height = glm::dot(point - footOn(*from, point), unit(from->normal));
        const double facing = glm::dot(from->normal, to.normal) < 0 ? -1 : 1; // A plane has no front.
        return footOn(to, point) + unit(to.normal) * height * facing;
    }
    // A frame along the first edge, which in 2D lies in the plane too.
    const auto axesOf = [](const std::vector<Vec>& corners) {
        const Vec along = unit(corners[1] - corners[0]);
        const Vec normal =
            corners.size() > 2 ? unit(glm::cross(along, corners[2] - corners[0])) : Vec(0, 0, 1);
        return glm::dmat3(along, glm::cross(normal, along), normal);
    };
    const Vec offset = point - *centerOf(before);
    return *centerOf(after) + axesOf(verticesOf(after)) * (offset * axesOf(verticesOf(before)));
}

bool tunnels(const Motion& mover, const Motion& barrier) {
    const Vec from = carried(*centerOf(mover.before->geometry), barrier);
    const Vec to = *centerOf(mover.after->geometry);
    return from != to && isFinite(from) && isFinite(to) &&
           exact::intersects(Geometry(Segment<double>{from, to}), barrier.after->geometry) &&
           !exact::intersects(mover.before->geometry, barrier.before->geometry) &&
           !exact::intersects(mover.after->geometry, barrier.after->geometry);
}

std::vector<Mark> tunnelling(const Scene& scene, const Scene& previous) {
    const std::vector<Motion> motions = matchByName(scene, previous);
    std::vector<Proxy> barriers(motions.size());
    bool barrierMoved = false;
    for (std::size_t i = 0; i < motions.size(); ++i) {
        const ShapeKind kind = kindOf(motions[i].after->geometry);
        if (isFlat(kind) || (isLinear(kind) && !isUnbounded(kind) && scene.dimension == 2)) {
            barriers[i] = sweptProxy(motions[i]);
            barrierMoved = barrierMoved || !sameBits(motions[i].before->geometry, motions[i].after->geometry);
        }
    }
    const BoundsTree tree(barriers);
    std::vector<Mark> marks;
    for (const Motion& mover : motions) {
        const bool moved = !sameBits(mover.before->geometry, mover.after->geometry);
        if (!centerOf(mover.after->geometry) || !(moved || barrierMoved) || marks.size() == mostOfAKind) {
            continue;
        }
        const std::vector<std::uint32_t> near = tree.search(sweptProxy(mover));
        const auto crossed = std::ranges::find_if(near, [&](std::uint32_t index) {
            return &motions[index] != &mover && tunnels(mover, motions[index]);
        });
        if (crossed != near.end()) {
            const std::string& barrier = motions[*crossed].after->name;
            marks.push_back(
                {MarkKind::Tunnelled,
                 fmt::format("{} passed through {}, and touches it neither here nor in the frame before",
                             excerpt(mover.after->name), excerpt(barrier)),
                 {mover.after->name, barrier}});
        }
    }
    return marks;
}

} // namespace

std::vector<Motion> matchByName(const Scene& scene, const Scene& previous) {
    std::unordered_map<std::string_view, const Shape*> earlier;
    for (const ShapePtr& shape : previous.shapes) {
        earlier.emplace(shape->name, shape.get());
    }
    std::vector<Motion> motions;
    for (const ShapePtr& shape : scene.shapes) {
        const auto found = earlier.find(shape->name);
        if (found != earlier.end() && kindOf(found->second->geometry) == kindOf(shape->geometry) &&
            isValid(scene, *shape) && isValid(previous, *found->second)) {
            motions.push_back({found->second, shape.get()});
        }
    }
    return motions;
}

Segment<double> pathOf(const Mark& tunnelled, const Scene& scene, const Scene& previous) {
    const std::string& mover = tunnelled.shapes[0];
    return {anchorOf(previous.findByName(mover)->geometry), anchorOf(scene.findByName(mover)->geometry)};
}

std::vector<Mark> findMarks(const Scene& scene, const Scene* previous) {
    std::vector<Mark> marks = wrongAnswers(scene);
    if (previous != nullptr) {
        std::ranges::move(tunnelling(scene, *previous), std::back_inserter(marks));
    }
    const std::size_t limit = marks.size() + mostOfAKind;
    for (const ShapePtr& shape : scene.shapes) {
        if (const auto flaw = flawOf(shape->geometry, scene.dimension); flaw && marks.size() < limit) {
            marks.push_back(
                {MarkKind::Invalid, fmt::format("{}: {}", excerpt(shape->name), flaw->cause), {shape->name}});
        }
    }
    return marks;
}

} // namespace graze::viewer
