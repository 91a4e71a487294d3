#include "formats/mesh/cursors.hpp"
#include "formats/mesh/readers.hpp"
#include "platform/png.hpp"

#include <cmath>

namespace graze::viewer {
namespace {

constexpr std::size_t maxHeights = maxMeshTriangles / 2;

template <class Height>
Model gridOf(const std::string& name, const std::vector<Height>& heights, std::size_t columns) {
    if (columns < 2 || heights.size() < 2 * columns) {
        throw Failure(fmt::format("{}: a grid of heights needs at least two rows and two columns", name));
    }
    Model model{{{}}};
    Soup& soup = model.parts[0].soup;
    const auto width = static_cast<std::uint32_t>(columns);
    for (std::uint32_t i = 0; i < heights.size(); ++i) {
        const std::uint32_t row = i / width;
        soup.points.emplace_back(i % width, heights[i], row);
        if (row > 0 && i % width > 0) {
            soup.triangles.push_back({i - width - 1, i - 1, i});
            soup.triangles.push_back({i - width - 1, i, i - width});
        }
    }
    return model;
}

/// With semicolons or tabs between the cells, a comma is a decimal point.
void readRow(const Source& source, std::string_view line, Precision precision, std::vector<double>& heights) {
    const std::size_t first = line.find_first_of(";\t");
    const char separator = first != std::string_view::npos
                               ? line[first]
                               : (line.find(',') != std::string_view::npos ? ',' : ' ');
    for (WordCursor cells{source, line}; !cells.rest.empty();) {
        const std::string_view place = cells.rest.substr(0, 0);
        std::string_view cell =
            separator == ' ' ? cells.word()
                             : trimmed(cells.take(std::min(cells.rest.find(separator), cells.rest.size())));
        cells.take(std::min<std::size_t>(cells.rest.size(), 1));
        cell = cell.size() > 2 && cell.starts_with('"') && cell.ends_with('"')
                   ? cell.substr(1, cell.size() - 2)
                   : cell;
        std::string plain(cell);
        std::ranges::replace(plain, ',', '.');
        const bool isNumber = !plain.empty() && numeralLength(plain) == plain.size();
        heights.push_back(isNumber ? numeralValue(plain, precision)
                                   : numberInMesh(source, cell.empty() ? place : cell, precision));
        requireAtMost(source.name, heights.size(), maxHeights, "or more heights");
    }
}

} // namespace

Model readHeightTable(const Source& source, Precision precision) {
    std::vector<double> heights;
    std::size_t columns = 0;
    for (WordCursor text{source}; !text.rest.empty();) {
        const std::string_view line = trimmed(text.line());
        if (line.starts_with('#') || line.find_first_not_of(",; \t") == std::string_view::npos) {
            continue;
        }
        const std::size_t before = heights.size();
        readRow(source, line, precision, heights);
        columns = columns == 0 ? heights.size() : columns;
        if (heights.size() - before != columns) {
            source.fail(line, fmt::format("this row has {}, and the first has {}",
                                          counted(heights.size() - before, "height"), columns));
        }
    }
    return gridOf(source.name, heights, columns);
}

Model readHeightPicture(const std::string& name, std::string_view bytes) {
    GreyImage picture;
    try {
        picture = decodeGreyPng(bytes, maxHeights);
    } catch (const Failure& failure) {
        throw Failure(fmt::format("{}: {}", name, failure.what()));
    }
    Model model = gridOf(name, picture.levels, picture.width);
    model.isFloat32 = true;
    // White is then about an eighth as high as the grid is wide. A power of two rounds nothing.
    model.parts[0].pose = {
        .scale = {1, std::ldexp(1.0, std::ilogb(static_cast<double>(picture.width)) - 19), 1}};
    return model;
}

} // namespace graze::viewer
