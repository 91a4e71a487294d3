#include "app/layout.hpp"

#include "panels/status_bar.hpp"
#include "panels/top_bar.hpp"

#include <algorithm>
#include <cmath>

namespace graze::viewer {

Layout layOut(Pixel size, const Settings& settings, bool presenting, double bottomHeight,
              double captionWidth) {
    constexpr double leastViewWidth = 400; // For this, the panels give up what they have to spare.
    const auto spareOf = [](bool open, double wanted, double least) {
        return open ? std::max(wanted - least, 0.0) : 0;
    };
    const double spare = spareOf(settings.leftOpen, settings.leftWidth, leastLeftWidth) +
                         spareOf(settings.rightOpen, settings.rightWidth, leastRightWidth);
    const double room = size.x - leastViewWidth - (settings.leftOpen ? leastLeftWidth : 0) -
                        (settings.rightOpen ? leastRightWidth : 0);
    const double share = spare > 0 ? std::clamp(room / spare, 0.0, 1.0) : 0;
    const auto widthOf = [&](bool open, double wanted, double least) {
        return open && !presenting
                   ? std::round(std::min(least + share * spareOf(open, wanted, least), 0.42 * size.x))
                   : 0;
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
