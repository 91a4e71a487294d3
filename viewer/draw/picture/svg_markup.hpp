// Numbers, colours and paths as SVG writes them.
#pragma once

#include "draw/draw_list.hpp"

#include <span>
#include <string>

namespace graze::viewer::svg {

/// To a hundredth.
std::string number(double value);

/// ` fill="#rrggbb"`, with its opacity unless that is 1. `property` is fill or stroke.
std::string paint(std::string_view property, const Color& color);
std::string hexOf(const Color& color);

std::string pathThrough(std::span<const Pixel> points, bool closed);

/// The outline of the triangles, three corners each, without the edges that they share. Drawn one by one,
/// they would show seams.
std::string outlineOf(std::span<const Pixel> triangles);

/// Lines that go on where the last one ended are joined, so that dashes run on around corners.
class LinePath {
public:
    void add(Pixel from, Pixel to);
    const std::string& data() const { return data_; }

private:
    std::string data_;
    std::string end_;
};

} // namespace graze::viewer::svg
