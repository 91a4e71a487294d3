#pragma once

#include "panels/ui.hpp"

namespace graze::viewer {

/// A box across the panel, as tall as its content. `body` is told the width that it may use, and `colorFor`
/// the place that the box has come to have.
Rect inset(const std::function<void(double)>& body, const std::function<Color(const Rect&)>& colorFor,
           Pixel padding = {10, 8});
Rect inset(const std::function<void(double)>& body, const Color& color);

} // namespace graze::viewer
