// The containers that panels go into. This header does not include ImGui.
#pragma once

#include "panels/ui.hpp"

#include <string_view>

namespace graze::viewer {

using PanelBody = std::function<void()>;

/// A panel that fills the rectangle.
void panel(const char* name, const Rect& rect, const PanelBody& body, Pixel padding = {12, 10});

/// A part of a panel that scrolls. A height of 0 takes what is left, and a negative one leaves that much.
void scrollingPart(const char* name, double height, const PanelBody& body);

/// Draws those of many rows of one height that are in sight.
void visibleRows(std::size_t count, double height, const std::function<void(std::size_t)>& drawRow);

/// A card over the viewport that fits its content. `pivot` says which of its points is at `at`: (0, 0) is
/// its top left and (1, 1) its bottom right. A width of 0 fits too. One that is not `solid` lets clicks
/// through.
void card(const char* name, Pixel at, Pixel pivot, double width, const PanelBody& body, bool solid = true);

/// A bar to drag at a panel's edge. Returns the pointer's x while it is dragged.
std::optional<double> splitter(const char* name, double x, double top, double bottom);

/// A row of tabs. Returns the chosen one.
std::size_t tabRow(const std::vector<std::string>& names, std::size_t chosen);

} // namespace graze::viewer
