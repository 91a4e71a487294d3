// The scene being edited, with its history.
#pragma once

#include "scene/scene.hpp"

#include <deque>
#include <functional>

namespace graze::viewer {

class Document {
public:
    using Change = std::function<void(Scene&)>;

    const Scene& scene() const { return current_.scene; }
    /// Differs whenever the scene does, so results can be kept until it changes.
    std::uint64_t revision() const { return current_.revision; }

    /// Starts afresh, with no history.
    void reset(Scene scene);
    /// Goes back to a copy that was made of this document, history and all.
    void restore(Document earlier);
    bool modified() const { return current_.revision != savedRevision_; }
    void markSaved() { savedRevision_ = current_.revision; }
    void markUnsaved() { savedRevision_ = 0; }

    /// One step of undo, unless it changes nothing. Followers follow. If `change` throws, or makes a cycle of
    /// them, the scene stays as it was.
    void edit(std::string label, const Change& change);
    /// Takes the place of the last step if that has the same label, so that an animation is one step.
    void editAgain(std::string label, const Change& change);

    /// A gesture is many previews that make one step. Each starts from the scene before the gesture,
    /// so rounding never piles up during a drag.
    void preview(std::string label, const Change& change);
    void commitGesture();
    void cancelGesture();
    bool inGesture() const { return beforeGesture_.has_value(); }

    /// What undo or redo would do; empty if there is nothing.
    std::string_view undoLabel() const;
    std::string_view redoLabel() const;
    void undo();
    void redo();

private:
    struct State {
        Scene scene;
        std::uint64_t revision = 1;
        std::string label; ///< Of the edit that led here.
    };

    /// A state, less the shapes at either end of its list that it shares with its neighbour in the history.
    struct Step {
        Step(State whole, const Scene& neighbour);
        State completedFrom(const Scene& neighbour) &&;

        State state;
        std::ptrdiff_t sharedHead = 0;
        std::ptrdiff_t sharedTail = 0;
        std::size_t bytes = 0; ///< About what it keeps alive.
    };

    void remember(State earlier);

    State current_;
    std::optional<State> beforeGesture_;
    std::deque<Step> past_;
    std::size_t pastBytes_ = 0;
    std::vector<Step> future_;
    std::uint64_t lastRevision_ = 1;
    std::uint64_t savedRevision_ = 1;
};

} // namespace graze::viewer
