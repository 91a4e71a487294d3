#include "draw/picture/svg_markup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace graze::viewer::svg {
namespace {

std::string pair(Pixel point) {
    return number(point.x) + ' ' + number(point.y);
}

} // namespace

std::string number(double value) {
    constexpr double farthest = 1e7;
    return fmt::format(
        "{}", std::round((std::isnan(value) ? 0 : std::clamp(value, -farthest, farthest)) * 100) / 100 + 0.0);
}

std::string hexOf(const Color& color) {
    const glm::ivec4 levels(glm::round(glm::clamp(color, 0.0F, 1.0F) * 255.0F));
    return fmt::format("#{:02x}{:02x}{:02x}", levels.r, levels.g, levels.b);
}

std::string paint(std::string_view property, const Color& color) {
    const std::string opacity = number(color.a);
    return fmt::format(R"( {}="{}")", property, hexOf(color)) +
           (opacity == "1" ? "" : fmt::format(R"( {}-opacity="{}")", property, opacity));
}

std::string pathThrough(std::span<const Pixel> points, bool closed) {
    std::string data;
    for (const Pixel point : points) {
        data += (data.empty() ? 'M' : 'L') + pair(point);
    }
    return closed ? data + 'Z' : data;
}

// With every triangle turned the same way, a shared edge comes once in each direction, and the two cancel.
// What is left enters each corner as often as it leaves it, and so falls into loops.
std::string outlineOf(std::span<const Pixel> triangles) {
    using Corner = std::pair<double, double>;
    std::multimap<Corner, Corner> edges;
    for (std::size_t i = 0; i + 2 < triangles.size(); i += 3) {
        const Pixel u = triangles[i + 1] - triangles[i];
        const Pixel v = triangles[i + 2] - triangles[i];
        const auto corner = [&, turn = u.x * v.y < u.y * v.x ? 2U : 1U](std::size_t k) {
            const Pixel at = glm::round(triangles[i + k * turn % 3] * 100.0) / 100.0;
            return Corner{at.x, at.y};
        };
        for (std::size_t k = 0; k < 3 && std::isfinite(u.x + u.y + v.x + v.y); ++k) {
            const auto [first, last] = edges.equal_range(corner(k + 1));
            const auto back =
                std::find_if(first, last, [&](const auto& edge) { return edge.second == corner(k); });
            if (back != last) {
                edges.erase(back);
            } else if (corner(k) != corner(k + 1)) {
                edges.emplace(corner(k), corner(k + 1));
            }
        }
    }
    std::string data;
    while (!edges.empty()) {
        std::vector<Pixel> loop;
        for (auto edge = edges.begin(); edge != edges.end();) {
            const auto [from, to] = *edge;
            loop.emplace_back(from.first, from.second);
            edges.erase(edge);
            edge = edges.find(to);
        }
        data += pathThrough(loop, true);
    }
    return data;
}

void LinePath::add(Pixel from, Pixel to) {
    const std::string start = pair(from);
    data_ += start == end_ ? "" : 'M' + start;
    end_ = pair(to);
    data_ += 'L' + end_;
}

} // namespace graze::viewer::svg
