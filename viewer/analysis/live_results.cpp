#include "analysis/live_results.hpp"

#include "scene/dependencies.hpp"

#include <algorithm>

namespace graze::viewer {
namespace {

constexpr std::size_t mostDrawnIntersections = 64;
constexpr std::size_t mostDrawnQueries = 6;

bool isCurrent(const PairReport& report, const ShapePtr& a, const ShapePtr& b, const PairCase& pair) {
    const PairCase& old = report.pair;
    return report.a == a && report.b == b && old.tolerance == pair.tolerance &&
           old.precision == pair.precision && old.dimension == pair.dimension &&
           old.accuracy == pair.accuracy && old.conventions == pair.conventions;
}

} // namespace

void LiveResults::update(const Document& document, std::span<const ShapeId> selection,
                         std::chrono::steady_clock::duration budget) {
    const Scene& scene = document.scene();
    if (document.revision() != revision_) {
        revision_ = document.revision();
        table_.sync(scene);
        const Dependencies graph(scene);
        families_ = graph.empty() ? std::vector<std::size_t>() : graph.families();
    }
    table_.advance(budget);
    if (table_.version() != tableVersion_ || !std::ranges::equal(selection, selection_)) {
        tableVersion_ = table_.version();
        selection_.assign(selection.begin(), selection.end());
        choose(scene);
    }
    for (const auto start = std::chrono::steady_clock::now();
         collect(budget - (std::chrono::steady_clock::now() - start));) {
        choose(scene);
    }
}

bool LiveResults::collect(std::chrono::steady_clock::duration patience) {
    if (!job_ || !job_->finished(std::chrono::duration_cast<std::chrono::milliseconds>(patience))) {
        return false;
    }
    const ReportPtr report = takeIfFinished(job_).value();
    cache_[{report->a->id, report->b->id}] = {report, choices_};
    return true;
}

void LiveResults::choose(const Scene& scene) {
    std::erase_if(cache_, [&](const auto& entry) { return entry.second.lastUse < choices_; });
    ++choices_;
    current_ = chooseCurrent(scene);
    behind_ = current_ &&
              (scene.find(current_->a->id) != current_->a || scene.find(current_->b->id) != current_->b);
    drawn_ = chooseDrawn(scene);
}

ReportPtr LiveResults::report(const Scene& scene, ShapeId a, ShapeId b) {
    const Query* query = scene.findQuery(a, b);
    ShapePtr first = scene.find(query != nullptr ? query->a : a);
    ShapePtr second = scene.find(query != nullptr ? query->b : b);
    if (!first || !second) {
        return nullptr;
    }
    if (query == nullptr && isLinear(kindOf(second->geometry)) && !isLinear(kindOf(first->geometry))) {
        std::swap(first, second);
    }
    const PairCase pair = query != nullptr ? pairCase(scene, *query) : pairCase(scene, *first, *second);
    Cached& cached = cache_[{first->id, second->id}];
    if (!cached.report || !isCurrent(*cached.report, first, second, pair)) {
        const auto work = [first, second, pair](const Progress& /*progress*/) {
            return std::make_shared<const PairReport>(reportOn(first, second, pair));
        };
        if (!isLarge(pair)) {
            cached.report = work({});
        } else if (!job_) {
            job_.emplace(work);
        }
    }
    cached.lastUse = choices_;
    return cached.report;
}

ReportPtr LiveResults::chooseCurrent(const Scene& scene) {
    if (selection_.size() >= 2) {
        return report(scene, selection_[selection_.size() - 2], selection_.back());
    }
    if (selection_.empty() && !scene.queries.empty()) {
        return report(scene, scene.queries.front().a, scene.queries.front().b);
    }
    const auto firstVisible = std::ranges::find_if(
        scene.shapes, [](const ShapePtr& shape) { return shape->visible && !shape->backdrop; });
    if (selection_.empty() && firstVisible == scene.shapes.end()) {
        return nullptr;
    }
    const ShapeId id = selection_.empty() ? (*firstVisible)->id : selection_.front();
    // It touches those of its own construction on purpose, so any other shape has more to tell.
    const auto stranger = table_.nearestTo(id, [&](ShapeId other) { return !areKin(scene, id, other); });
    if (const auto partner = stranger || families_.empty() ? stranger : table_.nearestTo(id)) {
        return report(scene, id, *partner);
    }
    // A shape that is in no pair, such as a lesson's handle, leaves the scene's own pair in sight.
    return scene.queries.empty() ? nullptr : report(scene, scene.queries.front().a, scene.queries.front().b);
}

bool LiveResults::areKin(const Scene& scene, ShapeId a, ShapeId b) const {
    const auto first = families_.empty() ? std::nullopt : scene.indexOf(a);
    const auto second = first ? scene.indexOf(b) : std::nullopt;
    return second && families_[*first] == families_[*second];
}

std::vector<ReportPtr> LiveResults::chooseDrawn(const Scene& scene) {
    const std::vector<PairRow>& rows = table_.rows();
    const bool many = static_cast<std::size_t>(std::ranges::count(rows, true, &PairRow::intersects)) >
                      mostDrawnIntersections;
    std::vector<ShapeId> selected = selection_;
    std::ranges::sort(selected);
    std::vector<ReportPtr> drawn;
    const auto add = [&](const ReportPtr& pair) {
        if (pair && pair->valid() && pair->a->visible && pair->b->visible) {
            drawn.push_back(pair);
        }
    };
    for (const PairRow& row : rows) {
        const bool wanted = many ? row.intersects && (std::ranges::binary_search(selected, row.a) ||
                                                      std::ranges::binary_search(selected, row.b))
                                 : row.intersects || (row.listed && scene.queries.size() <= mostDrawnQueries);
        const bool isTheCurrent = current_ && row.involves(current_->a->id) && row.involves(current_->b->id);
        if (wanted && !isTheCurrent && drawn.size() < mostDrawnIntersections &&
            (row.listed || !areKin(scene, row.a, row.b))) {
            add(report(scene, row.a, row.b));
        }
    }
    if (current_ && (selection_.size() == 2 || scene.findQuery(current_->a->id, current_->b->id) != nullptr ||
                     !areKin(scene, current_->a->id, current_->b->id))) {
        add(current_);
    }
    return drawn;
}

} // namespace graze::viewer
