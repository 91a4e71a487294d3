#include "interaction/commands.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace graze::viewer {

std::string toString(const Shortcut& shortcut) {
    if (shortcut.key == Key::None) {
        return "";
    }
    constexpr std::array named{"Esc",  "Enter", "Tab",    "Backspace", "Insert", "Delete", "Right", "Left",
                               "Down", "Up",    "PageUp", "PageDown",  "Home",   "End",    "F1",    "F2"};
    std::string text = shortcut.modifiers.ctrl ? "Ctrl+" : "";
    text += shortcut.modifiers.alt ? "Alt+" : "";
    text += shortcut.modifiers.shift ? "Shift+" : "";
    if (shortcut.key >= Key::Escape) {
        return text + named[static_cast<std::size_t>(shortcut.key) - static_cast<std::size_t>(Key::Escape)];
    }
    return shortcut.key == Key::Space ? text + "Space" : text + static_cast<char>(shortcut.key);
}

const Command* Commands::find(std::string_view id) const {
    const auto found = std::ranges::find(list_, id, &Command::id);
    return found == list_.end() ? nullptr : &*found;
}

void Commands::queue(const Command& command) {
    later([command] {
        if (command.isEnabled()) { // An earlier action of the same frame may have changed that.
            command.run();
        }
    });
}

void Commands::request(std::string_view id) {
    if (const Command* command = find(id); command != nullptr && command->isEnabled()) {
        queue(*command);
    }
}

bool Commands::press(const Shortcut& shortcut, bool repeat) {
    for (const Command& command : list_) {
        if (shortcut.key != Key::None && command.shortcut.key == shortcut.key &&
            command.shortcut.modifiers == shortcut.modifiers && (command.repeats || !repeat) &&
            command.isEnabled()) {
            queue(command);
            return true;
        }
    }
    return false;
}

std::vector<std::function<void()>> Commands::takeQueue() {
    return std::exchange(queue_, {});
}

} // namespace graze::viewer
