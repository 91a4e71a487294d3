// Where each part of the window goes, in logical pixels.
#pragma once

#include "app/settings.hpp"
#include "panels/ui.hpp"

namespace graze::viewer {

/// A part that is hidden has no width or no height.
struct Layout {
    Rect top;
    Rect left;
    Rect right;  ///< While presenting, a feature's caption.
    Rect bottom; ///< Under the viewport and both side panels, for a timeline.
    Rect status;
    Rect viewport;
};

constexpr double leastLeftWidth = 200;
constexpr double leastRightWidth = 320;

Layout layOut(Pixel size, const Settings& settings, bool presenting, double bottomHeight,
              double captionWidth);

} // namespace graze::viewer
