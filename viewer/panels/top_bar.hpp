// The menus and the row of tools, both made from the commands.
#pragma once

#include "interaction/commands.hpp"
#include "panels/ui.hpp"

namespace graze::viewer {

constexpr double topBarHeight = 68;

void drawTopBar(const Rect& rect, Commands& commands);

/// Pops up one menu's commands at the pointer.
class PopupMenu {
public:
    void open(std::string menu) { opening_ = std::move(menu); }
    void draw(Commands& commands);

private:
    std::string opening_;
    std::string menu_;
};

} // namespace graze::viewer
