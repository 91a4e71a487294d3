#include "formats/recording/looks.hpp"

#include "formats/scene/scene_write.hpp"

namespace graze::viewer {

void Looks::applyTo(Scene& frame) {
    constexpr std::size_t mostNames = 100'000; // A run may make up new names for ever.
    for (std::size_t i = 0; i < frame.shapes.size(); ++i) {
        const Shape& shape = *frame.shapes[i];
        const bool colorless = shape.color == defaultColor(i, shape.backdrop) && !shape.backdrop;
        if (colorless && byName_.size() < mostNames && !byName_.contains(shape.name)) {
            byName_[shape.name] = {defaultColor(byName_.size())};
        }
        const auto found = byName_.find(shape.name);
        if (found == byName_.end() || !(found->second.chosen || colorless)) {
            continue;
        }
        const Look& look = found->second;
        Shape restyled = shape;
        restyled.color = look.color;
        restyled.visible = look.chosen ? look.visible : shape.visible;
        restyled.locked = look.chosen ? look.locked : shape.locked;
        frame.shapes[i] = std::make_shared<const Shape>(std::move(restyled));
    }
}

bool Looks::adopt(const Scene& frame, const Scene& edited) {
    Scene plain = edited;
    for (const ShapePtr& shape : edited.shapes) {
        if (const ShapePtr before = frame.find(shape->id); before && before != shape) {
            Shape unstyled = *before;
            unstyled.name = shape->name;
            unstyled.geometry = shape->geometry;
            unstyled.backdrop = shape->backdrop;
            unstyled.from = shape->from;
            unstyled.formulas = shape->formulas;
            plain.replace(std::move(unstyled));
            byName_[shape->name] = {shape->color, true, shape->visible, shape->locked};
        }
    }
    return writeScene(plain) == writeScene(frame);
}

} // namespace graze::viewer
