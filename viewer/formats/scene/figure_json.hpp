// Rules, formulas, sliders and measurements, as a scene file has them.
#pragma once

#include "formats/scene/object_reader.hpp"
#include "scene/scene.hpp"

#include <string>
#include <vector>

namespace graze::viewer {

/// They may name shapes that come later in the file, so they are read once all shapes are there.
class FigureReader {
public:
    explicit FigureReader(int format) : format_(format) {}

    /// Whether the shape has a rule that gives all its numbers, so that the file may leave them out.
    bool givesFields(ObjectReader& shape) const;
    /// Takes the keys of the shape that will be at that place in the scene's list.
    void note(ObjectReader& reader, Shape& shape, std::size_t index);
    /// Links the shapes, and works out the followers. One that its parents can never give is reported in
    /// `invalidShapes`.
    void finish(ObjectReader& root, Scene& scene, Warnings& invalidShapes) const;

private:
    struct Noted {
        std::size_t index;
        const Json* from;
        const Json* formulas;
    };

    int format_;
    std::vector<Noted> noted_;
};

/// Adds "from", "formulas", "trace" and "show_name", where the shape has them.
void writeFigureKeys(JsonObjectWriter& object, const Scene& scene, const Shape& shape);
std::string sliderJson(const Slider& slider);
std::string measurementJson(const Scene& scene, const Measurement& measurement);

} // namespace graze::viewer
