#include "scene/document.hpp"

#include "scene/scene_write.hpp"

#include <algorithm>

namespace graze::viewer {
namespace {

bool sameQuery(const Query& x, const Query& y) {
    const auto sameClaim = [](const Claim& p, const Claim& q) {
        return (p.empty() && q.empty()) || writeClaim(p) == writeClaim(q);
    };
    return x.a == y.a && x.b == y.b && x.tolerance == y.tolerance && sameClaim(x.reported, y.reported) &&
           sameClaim(x.expect, y.expect);
}

/// Compares what an edit can change.
bool sameScene(const Scene& x, const Scene& y) {
    return x.shapes == y.shapes && x.precision == y.precision && x.dimension == y.dimension &&
           x.accuracy == y.accuracy && x.allPairs == y.allPairs && x.title == y.title && x.notes == y.notes &&
           x.label == y.label && x.extras == y.extras && std::ranges::equal(x.queries, y.queries, sameQuery);
}

} // namespace

void Document::reset(Scene scene) {
    current_ = {std::move(scene), ++lastRevision_};
    beforeGesture_.reset();
    past_.clear();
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

void Document::preview(std::string label, const Change& change) {
    Scene changed = beforeGesture_ ? beforeGesture_->scene : current_.scene;
    change(changed);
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
    past_.push_back(std::move(*beforeGesture_));
    beforeGesture_.reset();
    future_.clear();
    forgetOldSteps();
}

void Document::cancelGesture() {
    if (beforeGesture_) {
        current_ = std::move(*beforeGesture_);
        beforeGesture_.reset();
    }
}

void Document::forgetOldSteps() {
    // A step costs a pointer for each shape, and its queries. Small scenes never reach the limit.
    constexpr std::size_t budgetBytes = std::size_t{128} << 20;
    constexpr std::size_t fewestSteps = 20;
    const std::size_t stepBytes =
        sizeof(State) + scene().shapes.size() * sizeof(ShapePtr) + scene().queries.size() * sizeof(Query);
    while (past_.size() > std::max(fewestSteps, budgetBytes / stepBytes)) {
        past_.pop_front();
    }
}

std::string_view Document::undoLabel() const {
    return past_.empty() ? std::string_view() : current_.label;
}

std::string_view Document::redoLabel() const {
    return future_.empty() ? std::string_view() : future_.back().label;
}

void Document::undo() {
    commitGesture();
    if (!past_.empty()) {
        future_.push_back(std::exchange(current_, std::move(past_.back())));
        past_.pop_back();
    }
}

void Document::redo() {
    commitGesture();
    if (!future_.empty()) {
        past_.push_back(std::exchange(current_, std::move(future_.back())));
        future_.pop_back();
    }
}

} // namespace graze::viewer
