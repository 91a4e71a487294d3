// Links, which hold a scene in their fragment, so that no server ever sees it. docs/links.md has the format.
#pragma once

#include "formats/scene/scene_open.hpp"

namespace graze::viewer {

/// Browsers take no more than about this.
constexpr std::size_t maxLinkCharacters = 1'000'000;
constexpr std::size_t maxLinkedBytes = std::size_t{8} << 20;

/// What messages call a link's text.
constexpr std::string_view linkSourceName = "<link>";

/// Where `./dev web` is usually served, as Graze has no public host.
constexpr std::string_view localPageAddress = "http://localhost:8000/";

/// A camera to the last bit, which a scene's eye and target do not give.
struct LinkedCamera {
    Vec target{0};
    double distance = 1;
    std::array<Vec, 3> basis{}; ///< Right, up, and back towards the eye.
    bool zUp = false;
    bool orthographic = false;
};

/// How the sender saw the scene.
struct LinkedView {
    std::optional<LinkedCamera> camera;
    std::vector<ShapeId> selection;
};

/// The same scene with each mesh's triangles in place of the name of its file.
Scene selfContained(Scene scene);

/// These give a fragment with its '#', to follow a page's address. They throw a Failure past the limits.
std::string sceneFragment(const Scene& scene, const LinkedView& view = {});
std::string lessonFragment(const Lesson& lesson, std::size_t step);
std::string builtInFragment(std::string_view name, std::size_t step = 0);

/// Throws a Failure unless a fragment can follow it.
void checkPageAddress(std::string_view address);

/// Whether the text is meant as a link: an address, or a fragment alone. It may still be a damaged one.
bool isLink(std::string_view text);
/// It reads no file and starts nothing. Throws a Failure that says what is wrong with the link.
OpenedScene openLink(std::string_view link);

} // namespace graze::viewer
