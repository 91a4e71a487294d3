#include "analysis/pair_table.hpp"

#include "platform/failure.hpp"
#include "scene/motion.hpp"

#include <graze/exact.hpp>
#include <graze/precompiled.hpp>
#include <graze/validate.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

namespace graze::viewer {
namespace {

std::uint64_t keyOf(ShapeId a, ShapeId b) {
    return std::uint64_t{std::min(a, b)} << 32U | std::max(a, b);
}

double gapSquared(const Bounds& a, const Bounds& b) {
    const Vec gap = glm::max(Vec(0), glm::max(a.min - b.max, b.min - a.max));
    return glm::dot(gap, gap);
}

bool isDisputed(const Geometry& a, const Geometry& b, double tolerance, bool truth) {
    const auto narrowA = convert<float>(a);
    const auto narrowB = convert<float>(b);
    return precompiled::intersects(a, b, tolerance) != truth ||
           (!validate(narrowA) && !validate(narrowB) &&
            precompiled::intersects(narrowA, narrowB, static_cast<float>(tolerance)) != truth);
}

bool meetLater(const Geometry& a, const Geometry& b) {
    return (a.motion || b.motion) && exact::everTouch(a, b);
}

/// An invalid shape has empty bounds.
Proxy proxyOf(const Shape& shape, int dimension) {
    return {flawOf(shape, dimension) ? Bounds{} : sweptBounds(shape.geometry), shape.backdrop};
}

using IndexPairs = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

void requireFewPairs(std::size_t count, std::size_t limit, std::string_view which) {
    if (count > limit) {
        throw Failure(fmt::format(
            R"(more pairs {} than the limit of {}; list those that matter under "queries")", which, limit));
    }
}

/// In a small scene they are all the pairs, and nothing need be worked out to list them.
IndexPairs defaultPairsOf(const Scene& scene) {
    constexpr std::size_t maxNearPairs = 20'000'000;
    const bool all = scene.shapes.size() <= allPairsLimit;
    const Bounds everywhere{Vec(-infinity), Vec(infinity)};
    std::vector<Proxy> proxies(scene.shapes.size());
    std::ranges::transform(scene.shapes, proxies.begin(), [&](const ShapePtr& shape) {
        return all ? Proxy{everywhere, shape->backdrop} : proxyOf(*shape, scene.dimension);
    });
    const BoundsTree tree(proxies);
    const auto laterPartners = [&](std::uint32_t a) {
        std::vector<std::uint32_t> partners = tree.search(proxies[a]);
        std::erase_if(partners, [a](std::uint32_t b) { return b <= a; });
        return partners;
    };
    // Counting them is quick, where trying them may not be.
    const bool mayBeTooMany = proxies.size() * proxies.size() / 2 > maxNearPairs;
    std::size_t nearPairs = 0;
    for (std::uint32_t a = 0; mayBeTooMany && a < proxies.size(); ++a) {
        nearPairs += laterPartners(a).size();
        requireFewPairs(nearPairs, maxNearPairs, "have overlapping bounds");
    }
    std::unordered_set<std::uint64_t> listed;
    for (const Query& query : scene.queries) {
        listed.insert(keyOf(query.a, query.b));
    }
    IndexPairs pairs;
    for (std::uint32_t a = 0; a < proxies.size(); ++a) {
        const Shape& first = *scene.shapes[a];
        for (const std::uint32_t b : laterPartners(a)) {
            const Shape& second = *scene.shapes[b];
            if (!listed.contains(keyOf(first.id, second.id)) &&
                (all || exact::intersects(first.geometry, second.geometry) ||
                 meetLater(first.geometry, second.geometry))) {
                pairs.emplace_back(a, b);
            }
        }
        requireFewPairs(pairs.size(), PairTable::maxRows, "intersect");
    }
    std::ranges::sort(pairs);
    return pairs;
}

} // namespace

/// Returns whether the rules changed, which outdates every row.
bool PairTable::adoptRules(const Scene& scene) {
    const Defaults whenAll = scene.shapes.size() <= allPairsLimit ? Defaults::All : Defaults::Intersecting;
    const Defaults defaults = scene.allPairs ? whenAll : Defaults::None;
    std::vector<Listed> listed(scene.queries.size());
    std::ranges::transform(scene.queries, listed.begin(),
                           [](const Query& query) { return Listed{query.a, query.b, query.tolerance}; });
    if (defaults == defaults_ && scene.dimension == dimension_ && listed == listed_) {
        return false;
    }
    defaults_ = defaults;
    dimension_ = scene.dimension;
    listed_ = std::move(listed);
    listedByShape_.clear();
    listedKeys_.clear();
    for (const Listed& query : listed_) {
        listedKeys_.insert(keyOf(query.a, query.b));
        listedByShape_.emplace(query.a, query);
        if (query.a != query.b) {
            listedByShape_.emplace(query.b, query);
        }
    }
    return true;
}

/// Returns the ids whose rows are outdated, in order.
std::vector<ShapeId> PairTable::adoptShapes(const Scene& scene) {
    assert(std::ranges::is_sorted(scene.shapes, {}, &Shape::id));
    std::vector<ShapeId> outdated;
    const auto sameId = [](const Entry& entry, const ShapePtr& shape) {
        return entry.shape == shape || entry.shape->id == shape->id;
    };
    if (!std::ranges::equal(entries_, scene.shapes, sameId)) {
        std::vector<Entry> entries(scene.shapes.size());
        std::vector<Proxy> proxies(scene.shapes.size());
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (const auto index = scene.indexOf(entries_[i].shape->id)) {
                entries[*index] = std::move(entries_[i]);
                proxies[*index] = proxies_[i];
            } else {
                outdated.push_back(entries_[i].shape->id);
            }
        }
        entries_ = std::move(entries);
        proxies_ = std::move(proxies);
        tree_.reset();
    }
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        Entry& entry = entries_[i];
        const ShapePtr& shape = scene.shapes[i];
        if (entry.shape == shape) {
            continue;
        }
        if (!entry.shape || entry.shape->backdrop != shape->backdrop ||
            !sameBits(entry.shape->geometry, shape->geometry)) {
            entry.valid = !flawOf(*shape, dimension_);
            entry.pending = true;
            proxies_[i] = proxyOf(*shape, dimension_);
            outdated.push_back(shape->id);
            tree_.reset();
        }
        entry.shape = shape;
    }
    std::ranges::sort(outdated);
    return outdated;
}

void PairTable::sync(const Scene& scene) {
    if (adoptRules(scene)) {
        entries_.clear();
        rows_.clear();
    }
    const std::vector<ShapeId> outdated = adoptShapes(scene);
    cutShort_ = cutShort_ && outdated.size() < entries_.size();
    std::erase_if(rows_, [&](const PairRow& row) {
        return std::ranges::binary_search(outdated, row.a) || std::ranges::binary_search(outdated, row.b);
    });
    pending_.clear();
    for (auto i = static_cast<std::uint32_t>(entries_.size()); i-- > 0;) {
        if (entries_[i].pending) {
            pending_.push_back(i);
        }
    }
    batchSize_ = pending_.size();
    ++version_;
}

void PairTable::advance(std::chrono::steady_clock::duration budget) {
    // For the few shapes of a drag, scanning every box is quicker than building a tree.
    constexpr std::size_t fewShapes = 256;
    if (defaults_ == Defaults::Intersecting && pending_.size() > fewShapes && !tree_) {
        tree_.emplace(proxies_);
    }
    const auto deadline = std::chrono::steady_clock::now() + budget;
    while (working()) {
        const std::uint32_t index = pending_.back();
        pending_.pop_back();
        process(index);
        ++version_;
        if (rows_.size() > maxRows) {
            cancel();
        }
        if (std::chrono::steady_clock::now() >= deadline) {
            return;
        }
    }
}

void PairTable::cancel() {
    cutShort_ = cutShort_ || working() || rows_.size() > maxRows;
    for (const std::uint32_t index : std::exchange(pending_, {})) {
        entries_[index].pending = false;
    }
}

double PairTable::progress() const {
    return working() ? 1 - static_cast<double>(pending_.size()) / static_cast<double>(batchSize_) : 1;
}

std::optional<std::uint32_t> PairTable::indexOf(ShapeId id) const {
    const auto found =
        std::ranges::lower_bound(entries_, id, {}, [](const Entry& entry) { return entry.shape->id; });
    if (found == entries_.end() || found->shape->id != id) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(found - entries_.begin());
}

bool PairTable::pairedByDefault(const Entry& a, const Entry& b) const {
    return defaults_ != Defaults::None && &a != &b && !(a.shape->backdrop && b.shape->backdrop) &&
           !listedKeys_.contains(keyOf(a.shape->id, b.shape->id));
}

std::vector<std::uint32_t> PairTable::candidatesFor(std::uint32_t index) const {
    if (tree_ && defaults_ == Defaults::Intersecting) {
        return tree_->search(proxies_[index]);
    }
    std::vector<std::uint32_t> found;
    for (std::uint32_t other = 0; defaults_ != Defaults::None && other < proxies_.size(); ++other) {
        if (defaults_ == Defaults::All || proxies_[index].mayMeet(proxies_[other])) {
            found.push_back(other);
        }
    }
    return found;
}

/// A pair is worked out when the second of its shapes stops being pending, and so only once.
void PairTable::process(std::uint32_t index) {
    Entry& entry = entries_[index];
    assert(entry.pending);
    entry.pending = false;
    const auto [first, last] = listedByShape_.equal_range(entry.shape->id);
    for (auto query = first; query != last; ++query) {
        const Entry& a = entries_[*indexOf(query->second.a)];
        const Entry& b = entries_[*indexOf(query->second.b)];
        if (!a.pending && !b.pending) {
            evaluate(a, b, query->second.tolerance, true);
        }
    }
    for (const std::uint32_t other : candidatesFor(index)) {
        if (!entries_[other].pending && pairedByDefault(entry, entries_[other])) {
            evaluate(entries_[std::min(index, other)], entries_[std::max(index, other)], 0, false);
        }
    }
}

void PairTable::evaluate(const Entry& a, const Entry& b, double tolerance, bool listed) {
    ++evaluations_;
    const Geometry& first = a.shape->geometry;
    const Geometry& second = b.shape->geometry;
    const bool valid = a.valid && b.valid;
    const bool intersects = valid && exact::intersects(first, second, tolerance);
    if (!intersects && !listed && defaults_ == Defaults::Intersecting &&
        !(valid && meetLater(first, second))) {
        return;
    }
    PairRow row{a.shape->id, b.shape->id, tolerance, infinity, intersects, false, listed};
    if (valid) {
        row.distance = intersects && tolerance == 0 ? 0 : precompiled::closestPoints(first, second).distance;
        row.disputed = isDisputed(first, second, tolerance, intersects);
    }
    rows_.push_back(row);
}

std::optional<ShapeId> PairTable::nearestTo(ShapeId id, const std::function<bool(ShapeId)>& isWanted) const {
    const auto index = indexOf(id);
    if (!index) {
        return std::nullopt;
    }
    std::optional<std::pair<double, ShapeId>> best; // The id settles ties, so the choice does not flicker.
    const auto counts = [&](const Shape& other) {
        return other.visible && (!isWanted || isWanted(other.id));
    };
    const auto consider = [&](double distance, ShapeId other) {
        best = std::min(best.value_or(std::pair(distance, other)), {distance, other});
    };
    for (const PairRow& row : rows_) {
        if (const ShapeId other = row.a == id ? row.b : row.a;
            row.involves(id) && counts(*entries_[*indexOf(other)].shape)) {
            consider(row.distance, other);
        }
    }
    const Entry& entry = entries_[*index];
    if (defaults_ != Defaults::Intersecting || !entry.valid) {
        return best ? std::optional(best->second) : std::nullopt;
    }
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const Entry& other = entries_[i];
        if ((!best || gapSquared(proxies_[*index].bounds, proxies_[i].bounds) < best->first * best->first) &&
            other.valid && counts(*other.shape) && pairedByDefault(entry, other)) {
            consider(precompiled::closestPoints(entry.shape->geometry, other.shape->geometry).distance,
                     other.shape->id);
        }
    }
    return best ? std::optional(best->second) : std::nullopt;
}

void forEachQuery(const Scene& scene, const std::function<void(const Query&)>& visit) {
    const IndexPairs defaults = scene.allPairs ? defaultPairsOf(scene) : IndexPairs();
    std::ranges::for_each(scene.queries, visit);
    for (const auto& [a, b] : defaults) {
        visit(Query{scene.shapes[a]->id, scene.shapes[b]->id});
    }
}

} // namespace graze::viewer
