#include "scene/document.hpp"

#include "scene/follow.hpp"

#include <algorithm>

namespace graze::viewer {
namespace {

bool sameQuery(const Query& x, const Query& y) {
    return x.a == y.a && x.b == y.b && x.tolerance == y.tolerance && sameBits(x.reported, y.reported) &&
           sameBits(x.expect, y.expect);
}

/// Compares what an edit can change.
bool sameScene(const Scene& x, const Scene& y) {
    return x.shapes == y.shapes && x.precision == y.precision && x.dimension == y.dimension &&
           x.accuracy == y.accuracy && x.allPairs == y.allPairs && x.title == y.title && x.notes == y.notes &&
           x.label == y.label && x.sliders == y.sliders && x.measurements == y.measurements &&
           x.extras == y.extras && std::ranges::equal(x.queries, y.queries, sameQuery);
}

} // namespace

Document::Step::Step(State whole, const Scene& neighbour) : state(std::move(whole)) {
    std::vector<ShapePtr>& own = state.scene.shapes;
    const std::vector<ShapePtr>& other = neighbour.shapes;
    sharedHead = std::ranges::mismatch(own, other).in1 - own.begin();
    sharedTail =
        std::mismatch(own.rbegin(), own.rend() - sharedHead, other.rbegin(), other.rend() - sharedHead)
            .first -
        own.rbegin();
    own = std::vector(own.begin() + sharedHead, own.end() - sharedTail);

    bytes = sizeof(Step) + state.scene.notes.size() + state.scene.queries.size() * sizeof(Query);
    for (const ShapePtr& shape : own) {
        bytes += sizeof(ShapePtr) + (neighbour.find(shape->id) == shape ? 0 : sizeof(Shape));
    }
}

Document::State Document::Step::completedFrom(const Scene& neighbour) && {
    std::vector<ShapePtr>& own = state.scene.shapes;
    const std::vector<ShapePtr>& other = neighbour.shapes;
    own.insert(own.begin(), other.begin(), other.begin() + sharedHead);
    own.insert(own.end(), other.end() - sharedTail, other.end());
    return std::move(state);
}

void Document::reset(Scene scene) {
    current_ = {std::move(scene), ++lastRevision_};
    beforeGesture_.reset();
    past_.clear();
    pastBytes_ = 0;
    future_.clear();
    markSaved();
}

void Document::restore(Document earlier) {
    earlier.lastRevision_ = lastRevision_; // No revision may come to mean two scenes.
    *this = std::move(earlier);
}

void Document::edit(std::string label, const Change& change) {
    commitGesture();
    preview(std::move(label), change);
    commitGesture();
}

void Document::editAgain(std::string label, const Change& change) {
    commitGesture();
    if (future_.empty() && undoLabel() == label) {
        undo();
        future_.clear();
    }
    edit(std::move(label), change);
}

void Document::preview(std::string label, const Change& change) {
    const Scene& start = beforeGesture_ ? beforeGesture_->scene : current_.scene;
    Scene changed = start;
    change(changed);
    follow(changed, start);
    if (!beforeGesture_) {
        beforeGesture_ = std::move(current_);
    }
    current_ = {std::move(changed), ++lastRevision_, std::move(label)};
}

void Document::commitGesture() {
    if (!beforeGesture_ || sameScene(beforeGesture_->scene, current_.scene)) {
        cancelGesture();
        return;
    }
    remember(std::move(*beforeGesture_));
    beforeGesture_.reset();
    future_.clear();
}

void Document::cancelGesture() {
    if (beforeGesture_) {
        current_ = std::move(*beforeGesture_);
        beforeGesture_.reset();
    }
}

void Document::remember(State earlier) {
    constexpr std::size_t budgetBytes = std::size_t{512} << 20;
    constexpr std::size_t fewestSteps = 20;
    pastBytes_ += past_.emplace_back(std::move(earlier), scene()).bytes;
    while (pastBytes_ > budgetBytes && past_.size() > fewestSteps) {
        pastBytes_ -= past_.front().bytes;
        past_.pop_front();
    }
}

std::string_view Document::undoLabel() const {
    return past_.empty() ? std::string_view() : current_.label;
}

std::string_view Document::redoLabel() const {
    return future_.empty() ? std::string_view() : future_.back().state.label;
}

void Document::undo() {
    commitGesture();
    if (!past_.empty()) {
        pastBytes_ -= past_.back().bytes;
        State later = std::exchange(current_, std::move(past_.back()).completedFrom(scene()));
        past_.pop_back();
        future_.emplace_back(std::move(later), scene());
    }
}

void Document::redo() {
    commitGesture();
    if (!future_.empty()) {
        State earlier = std::exchange(current_, std::move(future_.back()).completedFrom(scene()));
        future_.pop_back();
        remember(std::move(earlier));
    }
}

} // namespace graze::viewer
