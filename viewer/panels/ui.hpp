// A Dear ImGui context with Graze's fonts and style. It takes Graze's own input events, so the window,
// pictures and tests all run the same interface. This header does not include ImGui.
#pragma once

#include "draw/theme.hpp"
#include "interaction/input.hpp"

#include <functional>
#include <memory>

namespace graze::viewer {

struct Rect {
    Pixel min{0};
    Pixel max{0};

    Pixel size() const { return max - min; }
    Pixel center() const { return (min + max) / 2.0; }
    bool contains(Pixel p) const { return p.x >= min.x && p.y >= min.y && p.x < max.x && p.y < max.y; }
};

struct Clipboard {
    std::function<std::string()> read = [] { return std::string(); };
    std::function<void(const std::string&)> write = [](const std::string& /*text*/) {};
    /// Takes a PNG. It throws a Failure where the system has no way to.
    std::function<void(std::string_view)> writePicture = [](std::string_view /*png*/) {};
};

/// A control or a piece of text of the last frame. Tests find things by these.
struct ShownItem {
    std::string name;
    Rect rect;
};

struct UiState;

/// Needs a current OpenGL context for as long as it lives.
class Ui {
public:
    explicit Ui(Clipboard clipboard = {});
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;
    ~Ui();

    /// `size` is in logical pixels, and `density` the real pixels in each.
    void beginFrame(Pixel size, double density, const Theme& theme,
                    const std::vector<InputEvent>& events = {}, double seconds = 0);
    /// Ends the layout. The scene is drawn between this and render().
    void endFrame();
    void render();

    /// Whether a panel, menu or dialog is under the pointer or holds it.
    bool wantsPointer() const;
    bool isTyping() const;
    /// A menu or a dialog.
    bool hasPopup() const;
    /// Whether the last frame had placeholders for characters that the next one will have.
    bool missesCharacters() const;

    const std::vector<ShownItem>& shownItems() const;

private:
    std::unique_ptr<UiState> state_;
};

} // namespace graze::viewer
