#include "tools/precise/slice.hpp"

#include "analysis/phrases.hpp"
#include "scene/measure.hpp"

#include <graze/precompiled.hpp>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

constexpr int cells = Slice::cells;
constexpr double contoursWanted = 12;

struct Corner {
    Vec point;
    Slice::Sample sample;
};
/// In order around it.
using Cell = std::array<Corner, 4>;

class Sampler {
public:
    Sampler(const Shape& shape, Slice& slice) : shape_(shape), slice_(slice) {}

    Slice::Sample at(const Vec& point) {
        const Geometry probe = Point<double>{point};
        const ClosestPoints<double> closest = precompiled::closestPoints(probe, shape_.geometry);
        if (slice_.setup.mode == SliceMode::Regions) {
            return {closest.distance, regionOf(closest.featureB)};
        }
        double value = closest.distance;
        const ShapeKind kind = kindOf(shape_.geometry);
        if (hasEquation(kind) || ((isSolid(kind) || kind == ShapeKind::Mesh) && value == 0)) {
            const auto answers =
                precompiled::evaluate(probe, shape_.geometry, {0, slice_.setup.dimension == 2});
            value = answers.planeSide        ? answers.planeSide->signedDistance
                    : answers.signedDistance ? *answers.signedDistance
                    : answers.penetration    ? -answers.penetration->depth.value_or(0)
                                             : 0;
        }
        return {slice_.setup.mode == SliceMode::Squared ? value * std::abs(value) : value};
    }

private:
    /// Features that have one name, as a rectangle's may, are one region.
    std::size_t regionOf(const Feature& feature) {
        auto known = std::ranges::find(seen_, feature, &Seen::first);
        if (known == seen_.end()) {
            const std::string phrase =
                featurePhrase(feature, Shape{.geometry = shape_.geometry}, slice_.setup.dimension);
            const std::string name =
                phrase.empty() ? toString(feature) : phrase.substr(0, phrase.rfind(" of "));
            const auto index = static_cast<std::size_t>(
                std::ranges::find(slice_.regions, name, &SliceRegion::name) - slice_.regions.begin());
            if (index == slice_.regions.size()) {
                slice_.regions.push_back({name, feature});
            }
            known = seen_.insert(known, {feature, index});
        }
        return known->second;
    }

    using Seen = std::pair<Feature, std::size_t>;

    const Shape& shape_;
    Slice& slice_;
    std::vector<Seen> seen_;
};

/// Marching squares.
void addContours(Slice& slice, const Cell& cell) {
    const auto [low, high] = std::ranges::minmax(
        {cell[0].sample.value, cell[1].sample.value, cell[2].sample.value, cell[3].sample.value});
    const double first = std::ceil(low / slice.step);
    for (int i = 0; i < 4 * contoursWanted && (first + i) * slice.step <= high; ++i) {
        const double level = snapped((first + i) * slice.step, slice.step);
        std::vector<Vec> crossings;
        for (std::size_t side = 0; side < 4; ++side) {
            const auto& [from, a] = cell[side];
            const auto& [to, b] = cell[(side + 1) % 4];
            if ((a.value < level) != (b.value < level)) {
                crossings.push_back(from + (to - from) * ((level - a.value) / (b.value - a.value)));
            }
        }
        for (std::size_t k = 0; k + 1 < crossings.size(); k += 2) {
            slice.lines.push_back({crossings[k], crossings[k + 1], level});
        }
    }
}

/// A border is found by halving the sides of the cell that it crosses.
void addBorders(Slice& slice, const Cell& cell, Sampler& sampler) {
    std::vector<Vec> crossings;
    for (std::size_t side = 0; side < 4; ++side) {
        const std::size_t region = cell[side].sample.region;
        if (region != cell[(side + 1) % 4].sample.region) {
            Vec inside = cell[side].point;
            Vec outside = cell[(side + 1) % 4].point;
            for (int halving = 0; halving < 6; ++halving) {
                const Vec middle = inside + (outside - inside) / 2.0;
                (sampler.at(middle).region == region ? inside : outside) = middle;
            }
            crossings.push_back(inside);
        }
    }
    Vec meeting = crossings.empty() ? Vec(0) : crossings[0];
    for (const Vec& crossing : crossings) {
        meeting += (crossing - crossings[0]) / static_cast<double>(crossings.size());
    }
    for (const Vec& crossing : crossings) {
        slice.lines.push_back({crossing, meeting});
    }
}

} // namespace

Vec Slice::pointAt(int column, int row) const {
    Vec point = setup.center;
    point[(setup.axis + 1) % 3] += setup.halfSize * (2.0 * column / cells - 1);
    point[(setup.axis + 2) % 3] += setup.halfSize * (2.0 * row / cells - 1);
    return point;
}

Slice sliceOf(const Shape& shape, const SliceSetup& setup) {
    Slice slice{setup};
    Sampler sampler(shape, slice);
    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column) {
            slice.samples.push_back(sampler.at(slice.pointAt(column, row)));
        }
    }
    const auto [least, most] = std::ranges::minmax(slice.samples, {}, &Slice::Sample::value);
    // Over a smaller range than this, contours would show nothing but rounding.
    const double range = most.value - least.value;
    if (setup.mode != SliceMode::Regions && std::isnormal(range) && range > 1e-12 * std::abs(most.value)) {
        slice.step = roundLength(range / contoursWanted / (setup.mode == SliceMode::Squared ? 2 : 1));
    }
    const auto corner = [&](int column, int row) {
        return Corner{slice.pointAt(column, row), slice.at(column, row)};
    };
    for (int row = 0; row < cells; ++row) {
        for (int column = 0; column < cells; ++column) {
            const Cell cell{corner(column, row), corner(column + 1, row), corner(column + 1, row + 1),
                            corner(column, row + 1)};
            if (slice.step > 0) {
                addContours(slice, cell);
            } else {
                addBorders(slice, cell, sampler);
            }
        }
    }
    return slice;
}

} // namespace graze::viewer
