// What the user does, in terms that know no window system.
#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace graze::viewer {

/// Logical pixels from the top left. On a dense monitor, one of them is several real ones.
using Pixel = glm::dvec2;

struct Modifiers {
    bool ctrl = false; ///< Or Command.
    bool shift = false;
    bool alt = false;
    friend bool operator==(const Modifiers&, const Modifiers&) = default;
};

enum class Button : std::uint8_t { Left, Right, Middle };

/// A letter, digit or sign is its upper-case character: keyOf('Z').
enum class Key : std::uint8_t {
    None = 0,
    Space = ' ',
    Escape = 128,
    Enter,
    Tab,
    Backspace,
    Insert,
    Delete,
    Right,
    Left,
    Down,
    Up,
    PageUp,
    PageDown,
    Home,
    End,
    F1,
    F2,
};

constexpr Key keyOf(char character) {
    return static_cast<Key>(character);
}

struct PointerMoved {
    Pixel position;
};
struct PointerLeft {};
struct ButtonChanged {
    Button button;
    bool down;
};
struct Scrolled {
    Pixel amount; ///< In notches.
};
struct KeyChanged {
    Key key; ///< None if only a modifier changed.
    bool down;
    bool repeat = false;
};
struct TextTyped {
    char32_t character;
};
struct FilesDropped {
    std::vector<std::string> paths;
};
/// The page's address has become this link.
struct LinkFollowed {
    std::string link;
};
struct CloseRequested {};
/// The window was resized or uncovered.
struct Exposed {};

struct InputEvent {
    std::variant<PointerMoved, PointerLeft, ButtonChanged, Scrolled, KeyChanged, TextTyped, FilesDropped,
                 LinkFollowed, CloseRequested, Exposed>
        what;
    Modifiers modifiers;
};

} // namespace graze::viewer
