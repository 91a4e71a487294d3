#include "formats/link/link.hpp"

#include "formats/link/packing.hpp"
#include "scene/vectors.hpp"
#include "text/text.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace graze::viewer {
namespace {

/// The value in a fragment such as "#v=1&open=welcome".
std::optional<std::string_view> parameter(std::string_view fragment, std::string_view key) {
    while (!fragment.empty()) {
        fragment.remove_prefix(1);
        const std::string_view part = fragment.substr(0, fragment.find('&'));
        if (part.starts_with(key) && part.substr(key.size()).starts_with('=')) {
            return part.substr(key.size() + 1);
        }
        fragment.remove_prefix(part.size());
    }
    return std::nullopt;
}

std::size_t wholeParameter(std::string_view fragment, std::string_view key) {
    const std::string digits(parameter(fragment, key).value_or("0"));
    const char* last = digits.data() + digits.size();
    std::size_t value = 0;
    if (std::from_chars(digits.data(), last, value) != std::from_chars_result{last, {}}) {
        throw Failure(
            fmt::format("The link is damaged: {} is \"{}\", and not a whole number.", key, excerpt(digits)));
    }
    return value;
}

LinkedCamera readLinkedCamera(ObjectReader reader) {
    const auto vector = [&](std::string_view key) { return reader.vector(reader.required(key)); };
    const LinkedCamera camera{vector("target"),
                              reader.number(reader.required("distance")),
                              {vector("right"), vector("up"), vector("back")},
                              reader.optionalBoolean("z_up").value_or(false),
                              reader.optionalBoolean("orthographic").value_or(false)};
    const auto& [right, up, back] = camera.basis;
    const bool square = glm::distance(glm::cross(right, up), back) < 1e-6 &&
                        glm::distance(glm::cross(back, right), up) < 1e-6 &&
                        std::abs(glm::length(back) - 1) < 1e-6;
    const bool placed = isFinite(camera.target) && camera.distance > 0 && std::isfinite(camera.distance);
    if (!square || !placed) {
        reader.fail(reader.json(),
                    "expected a finite target, a positive distance and three perpendicular unit vectors");
    }
    return camera;
}

LinkedView readLinkedView(const Source& source, const Scene& scene) {
    const Json root = parseJson(source);
    Warnings ignored;
    ObjectReader reader(source, root, "", ignored);
    LinkedView view;
    if (const Json* camera = reader.optional("camera")) {
        view.camera = readLinkedCamera(reader.child(*camera, "camera"));
    }
    if (const Json* selected = reader.optional("selected")) {
        std::vector<bool> taken(scene.shapes.size());
        for (const Json& item : reader.list(*selected)) {
            const double place = reader.number(item);
            const bool exists =
                place >= 0 && place < static_cast<double>(taken.size()) && place == std::floor(place);
            if (!exists || taken[static_cast<std::size_t>(place)]) {
                reader.fail(item, "selected: expected the places of different shapes, counted from 0");
            }
            taken[static_cast<std::size_t>(place)] = true;
            view.selection.push_back(scene.shapes[static_cast<std::size_t>(place)]->id);
        }
    }
    return view;
}

OpenedScene openPacked(std::string_view letters) {
    const std::string text = decodeText(unpacked(letters, maxLinkedBytes));
    const std::string_view header = std::string_view(text).substr(0, text.find('\n'));
    const std::string name(linkSourceName);
    OpenedScene opened{readScene({name, std::string_view(text).substr(header.size())}), std::nullopt,
                       "Shared"};
    opened.view = std::make_shared<const LinkedView>(readLinkedView({name, header}, opened.scene));
    return opened;
}

} // namespace

bool isLink(std::string_view text) {
    text = trimmed(text);
    return (text.starts_with("https://") || text.starts_with("http://") || text.starts_with("#v=")) &&
           text.find_first_of(" \t") == std::string_view::npos;
}

OpenedScene openLink(std::string_view link) {
    if (link.size() > maxLinkCharacters) {
        throw Failure(
            fmt::format("The link has {} characters, and the limit is {}.", link.size(), maxLinkCharacters));
    }
    std::string fragment(trimmed(link.substr(std::min(link.find('#'), link.size()))));
    std::erase_if(fragment, [](char c) { return c == '\r' || c == '\n'; }); // Mail breaks long lines.
    const std::size_t version = wholeParameter(fragment, "v");
    if (version > 1) {
        throw Failure(fmt::format(
            "The link has version {}, and this Graze reads only version 1. Use a newer one.", version));
    }
    const auto scene = parameter(fragment, "scene");
    const auto builtIn = parameter(fragment, "open");
    if (version == 0 || scene.has_value() == builtIn.has_value()) {
        throw Failure("The link holds no scene: it should end in #v=1&scene=… or #v=1&open=…");
    }
    const std::size_t step = wholeParameter(fragment, "step");
    return atStep(scene ? openPacked(*scene) : openExample(excerpt(*builtIn)), step);
}

} // namespace graze::viewer
