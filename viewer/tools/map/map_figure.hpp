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
    std::string nameOf(const PairAxis& axis) const { return (axis.ofB ? b : a) + axis.suffix(); }
    /// The same, with what it moves: "probe.x, the whole shape".
    std::string labelOf(const PairAxis& axis) const {
        return nameOf(axis) + (axis.number ? "" : ", the whole shape");
    }
};

Image mapFigure(const VerdictMap& map, const MapCaptions& captions, bool light = false);

} // namespace graze::viewer
