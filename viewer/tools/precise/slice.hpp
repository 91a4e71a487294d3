// A shape's distance field on a square of a plane, sampled with the library's own queries.
#pragma once

#include "scene/scene.hpp"

#include <graze/feature.hpp>

namespace graze::viewer {

enum class SliceMode : std::uint8_t { Distance, Squared, Regions };

/// Where a slice is, and what it shows.
struct SliceSetup {
    SliceMode mode = SliceMode::Distance;
    int axis = 2; ///< It lies across this one.
    Vec center{0};
    double halfSize = 1;
    int dimension = 3;

    friend bool operator==(const SliceSetup&, const SliceSetup&) = default;
};

/// A piece of a contour line, or of the border between two regions.
struct SliceLine {
    Vec from{0};
    Vec to{0};
    double level = 0;
};

/// The points to which one feature is the closest.
struct SliceRegion {
    std::string name; ///< "vertex a"
    Feature feature;
};

struct Slice {
    static constexpr int cells = 96;

    struct Sample {
        double value = 0; ///< Negative behind a plane and inside a solid.
        std::size_t region = 0;
    };

    SliceSetup setup;
    std::vector<Sample> samples;
    std::vector<SliceRegion> regions;
    std::vector<SliceLine> lines;
    double step = 0; ///< Between contours. 0 if there are none.

    /// For columns and rows from 0 to `cells`.
    Vec pointAt(int column, int row) const;
    const Sample& at(int column, int row) const {
        return samples[static_cast<std::size_t>(row) * (cells + 1) + static_cast<std::size_t>(column)];
    }
};

/// The shape must be valid.
Slice sliceOf(const Shape& shape, const SliceSetup& setup);

} // namespace graze::viewer
