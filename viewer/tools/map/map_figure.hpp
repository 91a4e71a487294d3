// A map as a picture that stands on its own, with its axes, legend and counts.
#pragma once

#include "platform/png.hpp"
#include "tools/map/verdict_map.hpp"

namespace graze::viewer {

struct MapCaptions {
    std::string subject;
    std::string a;
    std::string b;

    /// "probe.origin.x"
    std::string nameOf(const PairNumber& number) const { return (number.ofB ? b : a) + '.' + number.key(); }
};

Image mapFigure(const VerdictMap& map, const MapCaptions& captions);

} // namespace graze::viewer
