#include "cli/query_argument.hpp"

#include "analysis/pair_table.hpp"
#include "analysis/subjects/built_in.hpp"
#include "platform/failure.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

namespace graze::viewer {

void QueryArgument::declare(std::vector<Option>& options, std::string help) {
    options.push_back({"--query", &text_, std::move(help), false, "A,B"});
}

std::optional<Query> QueryArgument::given(const Scene& scene) const {
    if (!text_) {
        return std::nullopt;
    }
    const std::string_view text = *text_;
    std::string_view unknown;
    // A name may have commas of its own, so each is tried.
    for (std::size_t comma = text.find(','); comma != std::string_view::npos;
         comma = text.find(',', comma + 1)) {
        const std::array names{trimmed(text.substr(0, comma)), trimmed(text.substr(comma + 1))};
        const ShapePtr a = scene.findByName(names[0]);
        const ShapePtr b = scene.findByName(names[1]);
        if (a && b && a != b) {
            const Query* listed = scene.findQuery(a->id, b->id);
            return Query{a->id, b->id, listed != nullptr ? listed->tolerance : 0};
        }
        unknown = !a ? names[0] : (!b ? names[1] : "");
    }
    if (unknown.empty()) {
        throw Failure("--query: expected the names of two different shapes, as in --query probe,crate");
    }
    std::vector<std::string_view> known;
    known.reserve(scene.shapes.size());
    for (const ShapePtr& shape : scene.shapes) {
        known.emplace_back(shape->name);
    }
    throw Failure(fmt::format(R"(--query: there is no shape called "{}"{})", excerpt(unknown),
                              didYouMean(unknown, known)));
}

std::optional<Query> QueryArgument::pick(const Scene& scene,
                                         const std::function<bool(const Shape&, const Shape&)>& suits) const {
    std::optional<Query> picked = given(scene);
    if (!picked) {
        forEachQuery(scene, [&](const Query& query) {
            if (!picked && suits(*scene.find(query.a), *scene.find(query.b))) {
                picked = query;
            }
        });
    }
    if (picked) {
        for (const ShapePtr& shape : {scene.find(picked->a), scene.find(picked->b)}) {
            if (const auto flaw = flawOf(*shape, scene.dimension)) {
                throw Failure(fmt::format("{} is invalid: {}", excerpt(shape->name), flaw->cause));
            }
        }
    }
    return picked;
}

Query QueryArgument::pickFor(const Scene& scene, const SubjectInfo& subject) const {
    const auto picked =
        pick(scene, [&](const Shape& a, const Shape& b) { return takes(subject, a.geometry, b.geometry); });
    if (!picked) {
        throw Failure(subject.pair ? fmt::format("the scene has no pair for {}, which takes {}", subject.name,
                                                 pairText(subject))
                                   : "the scene has no pair to query");
    }
    return *picked;
}

} // namespace graze::viewer
