// Questions that stop the rest of the window until they are answered, one at a time.
#pragma once

#include "interaction/commands.hpp"

#include <deque>

namespace graze::viewer {

class Dialogs {
public:
    struct Choice {
        std::string label;
        std::function<void()> run; ///< Empty for one that only closes the dialog.
    };

    /// `body` draws the content each frame, and returns true when it is done. Esc closes it too.
    void open(std::string title, double width, std::function<bool()> body);
    /// Enter takes the first choice, and Esc none.
    void ask(Commands& commands, std::string title, std::string message, std::vector<Choice> choices);

    bool isOpen() const { return !waiting_.empty(); }
    /// Whether the rest of the window is still growing dim.
    bool fadingIn() const { return isOpen() && secondsShown_ < 0.25; }
    void draw();

private:
    struct Dialog {
        std::string title;
        double width;
        std::function<bool()> body;
    };

    std::deque<Dialog> waiting_;
    double secondsShown_ = 0;
};

/// A dialog's buttons, at its right edge. Enter presses the first. Returns the index of the one pressed.
std::optional<std::size_t> dialogButtons(const std::vector<std::string>& labels);

} // namespace graze::viewer
