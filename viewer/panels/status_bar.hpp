// What the program has to say: the status line, and messages over the viewport.
#pragma once

#include "panels/ui.hpp"

#include <optional>
#include <string_view>

namespace graze::viewer {

constexpr double statusBarHeight = 26;

void drawStatusBar(const Rect& rect, std::string_view hint, std::string_view summary);

/// The latest message. It stays until it is closed or the user moves on; nothing runs on a timer.
class Notices {
public:
    void inform(std::string message) { show(std::move(message), Kind::Information); }
    void warn(std::string message) { show(std::move(message), Kind::Warning); }
    void fail(std::string message) { show(std::move(message), Kind::Error); }
    void clear() { message_.clear(); }
    const std::string& message() const { return message_; }

    void draw(const Rect& viewport);

private:
    enum class Kind : std::uint8_t { Information, Warning, Error };
    void show(std::string message, Kind kind);

    std::string message_;
    Kind kind_ = Kind::Information;
};

/// A bar at the top of the viewport. Returns whether Cancel was pressed.
bool drawProgress(const Rect& viewport, std::string_view what, double fraction);

/// In place of a tab's content, while answers are hidden.
void drawNoAnswers();

/// The scene's notes, in the viewport's corner.
void drawNotes(const Rect& viewport, std::string_view notes);

} // namespace graze::viewer
