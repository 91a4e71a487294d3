#include "formats/link/link.hpp"

#include "formats/lesson/lesson.hpp"
#include "formats/link/packing.hpp"
#include "formats/scene/scene_write.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

[[noreturn]] void failAsTooLarge() {
    throw Failure(
        fmt::format("This is too large for a link, which holds at most {} MiB in {} characters. Send "
                    "it as a file.",
                    maxLinkedBytes >> 20, maxLinkCharacters));
}

std::string stepPart(std::size_t step) {
    return step > 0 ? fmt::format("&step={}", step) : "";
}

std::string fragmentOf(const JsonObjectWriter& view, std::string_view file, std::size_t step) {
    constexpr std::size_t roomForAddress = 2000;
    const std::string text = view.text() + '\n' + std::string(file);
    if (text.size() > maxLinkedBytes) {
        failAsTooLarge();
    }
    // The data comes last, so that its checksum notices a link that has lost its end.
    std::string fragment = "#v=1" + stepPart(step) + "&scene=" + packed(text);
    if (fragment.size() + roomForAddress > maxLinkCharacters) {
        failAsTooLarge();
    }
    return fragment;
}

std::string cameraJson(const LinkedCamera& camera) {
    return JsonObjectWriter()
        .add("target", jsonVector(camera.target))
        .add("distance", jsonNumber(camera.distance))
        .add("right", jsonVector(camera.basis[0]))
        .add("up", jsonVector(camera.basis[1]))
        .add("back", jsonVector(camera.basis[2]))
        .add("z_up", camera.zUp ? "true" : "false")
        .add("orthographic", camera.orthographic ? "true" : "false")
        .text();
}

} // namespace

Scene selfContained(Scene scene) {
    for (ShapePtr& shape : scene.shapes) {
        if (shape->file) {
            Shape listed = *shape;
            listed.file.reset();
            shape = std::make_shared<const Shape>(std::move(listed));
        }
    }
    return scene;
}

std::string sceneFragment(const Scene& scene, const LinkedView& view) {
    for (const ShapePtr& shape : scene.shapes) { // Writing a huge mesh out would take long, and be in vain.
        constexpr std::size_t leastBytesOfTriangle = std::string_view("[0, 1, 2], ").size();
        const Mesh<double>* mesh = meshOf(shape->geometry);
        if (mesh != nullptr && mesh->triangles().size() > maxLinkedBytes / leastBytesOfTriangle) {
            failAsTooLarge();
        }
    }
    JsonObjectWriter header;
    if (view.camera) {
        header.add("camera", cameraJson(*view.camera));
    }
    const auto placeOf = [&](ShapeId id) { return std::to_string(scene.indexOf(id).value()); };
    header.add("selected", '[' + joined(view.selection, ", ", placeOf) + ']');
    return fragmentOf(header, writeScene(selfContained(scene)), 0);
}

std::string lessonFragment(const Lesson& lesson, std::size_t step) {
    for (const BuiltIn& builtIn : builtInLessons()) {
        if (builtIn.content == lesson.text) {
            return builtInFragment(builtIn.name, step);
        }
    }
    std::string fragment = fragmentOf({}, lesson.text, step);
    openLink(fragment); // Its text goes as it is, and may name a file that cannot go with it.
    return fragment;
}

std::string builtInFragment(std::string_view name, std::size_t step) {
    return fmt::format("#v=1{}&open={}", stepPart(step), name);
}

void checkPageAddress(std::string_view address) {
    if (!isLink(address) || address.find('#') != std::string_view::npos) {
        throw Failure(
            fmt::format("The page's address must start with https:// or http://, and have no # and no "
                        "space, but it is \"{}\".",
                        excerpt(address)));
    }
}

} // namespace graze::viewer
