// Everything that the user can ask for by name. Menus, buttons, keys and the help all come from this list.
#pragma once

#include "interaction/input.hpp"

#include <functional>
#include <optional>

namespace graze::viewer {

struct Shortcut {
    Key key = Key::None;
    Modifiers modifiers;
};

constexpr Modifiers withCtrl{.ctrl = true};
constexpr Modifiers withShift{.shift = true};
constexpr Modifiers withCtrlShift{.ctrl = true, .shift = true};

/// "Ctrl+Shift+Z", or nothing.
std::string toString(const Shortcut& shortcut);

struct Command {
    std::string id;   ///< "edit.undo"
    std::string menu; ///< "Edit", or "View/Look from" for a submenu. Empty for a key alone.
    int section = 0;  ///< Sections of a menu are in this order, with a line between them.
    std::string label;
    Shortcut shortcut;
    /// Runs between frames, and only while it is enabled. A Failure that it throws is shown to the user.
    std::function<void()> run;
    std::function<bool()> enabled; ///< Always, if empty.
    std::function<bool()> checked;
    std::function<std::string()> liveLabel; ///< In place of `label`, if that changes.
    std::string help;                       ///< A tooltip.
    bool repeats = false;                   ///< While its key is held.
    std::function<std::string()> liveHelp;  ///< In place of `help`, if that is costly to find.

    bool onlyIfEnabled = false; ///< Its menu leaves it out, instead of greying it.

    bool isEnabled() const { return !enabled || enabled(); }
    bool isChecked() const { return checked && checked(); }
    std::string text() const { return liveLabel ? liveLabel() : label; }
    std::string helpText() const { return liveHelp ? liveHelp() : help; }
};

/// Panels only read the scene. What they want changed waits here until the next frame.
class Commands {
public:
    void add(Command command) { list_.push_back(std::move(command)); }
    const std::vector<Command>& all() const { return list_; }
    /// Null if there is none.
    const Command* find(std::string_view id) const;

    /// Queues the command, if it exists and is enabled.
    void request(std::string_view id);
    /// Queues the first enabled command with that shortcut. False if there is none.
    bool press(const Shortcut& shortcut, bool repeat);
    /// Queues any other change. A Failure that it throws is shown to the user.
    void later(std::function<void()> action) { queue_.push_back(std::move(action)); }

    bool waiting() const { return !queue_.empty(); }
    std::vector<std::function<void()>> takeQueue();

private:
    void queue(const Command& command);

    std::vector<Command> list_;
    std::vector<std::function<void()>> queue_;
};

} // namespace graze::viewer
