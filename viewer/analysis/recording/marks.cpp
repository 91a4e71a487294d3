#include "analysis/recording/marks.hpp"

#include "analysis/broad_phase.hpp"
#include "analysis/judge.hpp"
#include "analysis/sweep.hpp"
#include "scene/motion.hpp"
#include "text/text.hpp"

#include <graze/exact.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace graze::viewer {
namespace {

constexpr std::size_t mostOfAKind = 8;

bool isValid(const Scene& scene, const Shape& shape) {
    return !flawOf(shape, scene.dimension);
}

std::vector<Mark> wrongAnswers(const Scene& scene, Diagnosis* diagnosis) {
    std::vector<Mark> marks;
    for (const Query& query : scene.queries) {
        const Shape& a = *scene.find(query.a);
        const Shape& b = *scene.find(query.b);
        if ((query.reported.empty() && query.expect.empty()) || !isValid(scene, a) || !isValid(scene, b)) {
            continue;
        }
        const PairCase pair = pairCase(scene, query);
        const Evaluation<double> exact = exactAnswers(pair);
        for (const auto& [source, claim] :
             {std::pair{"reported", &query.reported}, {"expected", &query.expect}}) {
            const std::vector<Judgement> judgements = judge(*claim, pair, exact);
            if (diagnosis != nullptr) {
                diagnosis->note(*claim, pair, judgements);
            }
            for (const Judgement& judgement : judgements) {
                if (judgement.fault && marks.size() < mostOfAKind) {
                    marks.push_back({MarkKind::Wrong,
                                     fmt::format("{} and {}: the {} {} {}", excerpt(a.name), excerpt(b.name),
                                                 source, nounOf(judgement), judgement.reason),
                                     {a.name, b.name}});
                }
            }
        }
    }
    return marks;
}

/// They meet on the way, and not by a mere graze, but touch in neither frame.
bool tunnels(const PairCase& sweep, const Geometry& endOfA, const Geometry& endOfB) {
    if (exact::intersects(sweep.a, sweep.b) || exact::intersects(endOfA, endOfB)) {
        return false;
    }
    const std::optional<Impact<double>> impact = exact::firstImpact(sweep.a, sweep.b, {.withExit = false});
    const double reached = largestCoordinate(sweep) + travelOf(sweep.a) + travelOf(sweep.b);
    const double slack =
        sweep.accuracy.value_or(accuracyAt(sweep, reached)) + sweep.conventions.margin.value_or(0);
    return impact && impact->certain && keepsVerdict(sweep, true, slack);
}

std::vector<Mark> tunnelling(const Scene& scene, const Scene& previous) {
    const std::vector<ShapeInTwoFrames> shapes = matchByName(scene, previous);
    std::vector<Geometry> sweeps(shapes.size());
    std::vector<Proxy> proxies(shapes.size());
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        sweeps[i] = movingBetween(shapes[i].before->geometry, shapes[i].after->geometry);
        if (!shapes[i].after->teleported && !flawOf(sweeps[i])) {
            proxies[i] = {sweptBounds(sweeps[i]), shapes[i].after->backdrop};
        }
    }
    if (std::ranges::none_of(sweeps, [](const Geometry& sweep) { return sweep.motion.has_value(); })) {
        return {};
    }
    const BoundsTree tree(proxies);
    std::vector<Mark> marks;
    for (std::uint32_t mover = 0; mover < shapes.size() && marks.size() < mostOfAKind; ++mover) {
        const double travel = travelOf(sweeps[mover]);
        const std::vector<std::uint32_t> near = sweeps[mover].motion && !proxies[mover].bounds.empty()
                                                    ? tree.search(proxies[mover])
                                                    : std::vector<std::uint32_t>();
        const auto crossed = std::ranges::find_if(near, [&](std::uint32_t other) {
            // Of two that move, the faster is the one that passed through.
            return (!sweeps[other].motion ||
                    std::pair(travelOf(sweeps[other]), mover) < std::pair(travel, other)) &&
                   tunnels({sweeps[mover], sweeps[other], scene.precision, scene.dimension, 0, scene.accuracy,
                            scene.conventions},
                           shapes[mover].after->geometry, shapes[other].after->geometry);
        });
        if (crossed != near.end()) {
            const std::string& name = shapes[mover].after->name;
            const std::string& barrier = shapes[*crossed].after->name;
            marks.push_back(
                {MarkKind::Tunnelled,
                 fmt::format("{} passed through {}, and touches it neither here nor in the frame before",
                             excerpt(name), excerpt(barrier)),
                 {name, barrier}});
        }
    }
    return marks;
}

} // namespace

std::vector<ShapeInTwoFrames> matchByName(const Scene& scene, const Scene& previous) {
    std::unordered_map<std::string_view, const Shape*> earlier;
    for (const ShapePtr& shape : previous.shapes) {
        earlier.emplace(shape->name, shape.get());
    }
    std::vector<ShapeInTwoFrames> motions;
    for (const ShapePtr& shape : scene.shapes) {
        const auto found = earlier.find(shape->name);
        if (found != earlier.end() && kindOf(found->second->geometry) == kindOf(shape->geometry) &&
            isValid(scene, *shape) && isValid(previous, *found->second)) {
            motions.push_back({found->second, shape.get()});
        }
    }
    return motions;
}

Scene sweepScene(const Mark& tunnelled, const Scene& scene, const Scene& previous) {
    Scene sweep = previous;
    for (const auto& [before, after] : matchByName(scene, previous)) {
        if (!after->teleported) {
            sweep.setGeometry(before->id, movingBetween(before->geometry, after->geometry));
        }
    }
    sweep.queries = {{sweep.findByName(tunnelled.shapes[0])->id, sweep.findByName(tunnelled.shapes[1])->id}};
    sweep.allPairs = false;
    sweep.label.clear();
    sweep.title =
        fmt::format("{} passes through {}", excerpt(tunnelled.shapes[0]), excerpt(tunnelled.shapes[1]));
    return sweep;
}

Segment<double> pathOf(const Mark& tunnelled, const Scene& scene, const Scene& previous) {
    const std::string& mover = tunnelled.shapes[0];
    return {anchorOf(previous.findByName(mover)->geometry), anchorOf(scene.findByName(mover)->geometry)};
}

std::vector<Mark> findMarks(const Scene& scene, const Scene* previous, Diagnosis* diagnosis) {
    std::vector<Mark> marks = wrongAnswers(scene, diagnosis);
    if (previous != nullptr) {
        std::ranges::move(tunnelling(scene, *previous), std::back_inserter(marks));
    }
    const std::size_t limit = marks.size() + mostOfAKind;
    for (const ShapePtr& shape : scene.shapes) {
        if (const auto flaw = flawOf(*shape, scene.dimension); flaw && marks.size() < limit) {
            marks.push_back(
                {MarkKind::Invalid, fmt::format("{}: {}", excerpt(shape->name), flaw->cause), {shape->name}});
        }
    }
    return marks;
}

} // namespace graze::viewer
