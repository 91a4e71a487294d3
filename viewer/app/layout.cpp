#include "app/layout.hpp"

#include "panels/status_bar.hpp"
#include "panels/top_bar.hpp"

#include <algorithm>
#include <cmath>

namespace graze::viewer {

Layout layOut(Pixel size, const Settings& settings, bool presenting, double bottomHeight,
              double captionWidth) {
    const auto widthOf = [&](bool open, double wanted, double least) {
        return open && !presenting ? std::round(std::min(std::max(wanted, least), 0.42 * size.x)) : 0;
    };
    const double left = widthOf(settings.leftOpen, settings.leftWidth, leastLeftWidth);
    const double right =
        size.x - (presenting ? std::round(std::min(captionWidth, size.x / 2))
                             : widthOf(settings.rightOpen, settings.rightWidth, leastRightWidth));
    const double top = presenting ? 0 : topBarHeight;
    const double status = size.y - (presenting ? 0 : statusBarHeight);
    const double bottom = std::max(status - bottomHeight, top + 1);
    return {.top = {{0, 0}, {size.x, top}},
            .left = {{0, top}, {left, bottom}},
            .right = {{right, top}, {size.x, bottom}},
            .bottom = {{0, bottom}, {size.x, status}},
            .status = {{0, status}, size},
            .viewport = {{left, top}, {right, bottom}}};
}

} // namespace graze::viewer
