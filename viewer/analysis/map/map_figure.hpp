// A map as a picture that stands on its own, with its axes, legend and counts.
#pragma once

#include "analysis/map/verdict_map.hpp"
#include "platform/png.hpp"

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
