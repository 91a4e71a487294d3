// A picture as plain data. Positions are pixels or view space, so floats hold them at any scale.
#pragma once

#include "draw/theme.hpp"
#include "interaction/input.hpp"

#include <glm/mat3x3.hpp>

#include <string>
#include <vector>

namespace graze::viewer {

/// A smooth line. With one position it is a dot; with a width that falls to 0, an arrowhead.
struct Stroke {
    glm::vec4 from; ///< Pixel x and y, view depth, and width.
    glm::vec4 to;
    Color fromColor;
    Color toColor;
    float dash = 0;      ///< The length of a dash and its gap; 0 for a solid line.
    float roundCaps = 1; ///< 1 or 0.
};

/// Three make a triangle.
struct FaceVertex {
    glm::vec3 position;
    Color color;
};

/// A box grown by a radius, in view space.
struct Volume {
    glm::vec3 center{0};
    glm::mat3 axes{1};
    glm::vec4 size{0}; ///< Half extents, then the radius.
};

enum class SurfaceKind : std::uint8_t { Sphere, Capsule, Box, Flat };

/// A solid that the GPU finds by casting a ray through each pixel of a rectangle.
struct SolidInstance {
    glm::vec4 rectangle; ///< Left, top, right, bottom.
    Volume volume;
    Color color;
    float outline = 0; ///< Its width in pixels.
};

/// The part of one shape's surface that is inside another.
struct SharedPatch {
    SurfaceKind kind;
    glm::vec4 rectangle;
    Volume surface; ///< A flat one is this volume's cut with its own plane z = 0.
    Volume inside;
    /// A flat one is also kept to where (x, y, 1)·border ≤ 0 for each of these.
    glm::mat3 borders{0, 0, -1e6F, 0, 0, -1e6F, 0, 0, -1e6F};
};

/// An opaque mesh, whose triangles the GPU keeps from frame to frame.
struct MeshInstance {
    Mesh<double> mesh;
    /// From the points, scaled into the cube from −1 to 1 as `unitCubeOf` says, to view space.
    glm::mat3 axes;
    glm::vec3 offset;
    Color color;
};

/// The middle of a valid mesh's bounds, and half their longest side.
std::pair<Vec, double> unitCubeOf(const Mesh<double>& mesh);

/// A convex solid as a drawing of paths shows it.
struct Silhouette {
    std::vector<Pixel> corners;
    Color color;
    bool isRound = false; ///< It is shaded like a ball, and its colour's opacity is that of the outline.
    double outline = 0;   ///< Its width in pixels.
};

/// What a DrawList will be turned into.
enum class Medium : std::uint8_t {
    Pixels, ///< By the GPU, which casts rays against solids and shades triangles smoothly.
    Paths,  ///< Solids are silhouettes, and `solids` and `patches` stay empty.
};

enum class LabelStyle : std::uint8_t {
    Name,   ///< Plain text beside its anchor.
    Letter, ///< The same, slanted as in a formula.
    Tag,    ///< Monospaced, in a box beside its anchor.
    Small,  ///< Small text centred on its anchor. It never moves aside.
};

struct Label {
    Pixel anchor{0};
    std::string text; ///< With subscripts and formulas, as parseLabel reads them.
    Color color;
    LabelStyle style = LabelStyle::Name;
    Pixel side{1, -1}; ///< The direction from the anchor that it would like best.
    int priority = 0;  ///< Higher ones choose their place first. Those at 0 give way if there is no room.
};

enum class Layer : std::uint8_t {
    Back,  ///< Behind everything.
    Scene, ///< Fainter where a surface is in front.
    Front, ///< On top of everything.
};

struct DrawList {
    Pixel size{1};
    double focal = 1;
    Medium medium = Medium::Pixels;
    bool parallel = false;
    bool flat = false;
    bool fadeHidden = true; ///< Off in a crowd, where finding the nearest surface costs too much.
    Color background;
    Color sharedColor;

    std::array<std::vector<Stroke>, 3> strokes;       ///< By Layer.
    std::array<std::vector<FaceVertex>, 3> faces;     ///< By Layer. Those of the scene hide what is behind.
    std::array<std::vector<SolidInstance>, 3> solids; ///< By SurfaceKind.
    std::vector<SharedPatch> patches;
    std::vector<MeshInstance> meshes;
    bool wireframe = false;                             ///< Of the meshes.
    std::array<std::vector<Silhouette>, 3> silhouettes; ///< By Layer.
    std::vector<glm::vec3> occluders; ///< Triangles in view space that hide lines, for the silhouettes.
    std::vector<Label> labels;
    /// How many of the back layer's strokes, and of the labels, are the grid's. They come first.
    std::size_t gridStrokes = 0;
    std::size_t gridLabels = 0;

    Pixel toPixel(const Vec& view) const {
        return size / 2.0 + Pixel(view.x, -view.y) * (focal / (parallel ? 1 : view.z));
    }
};

} // namespace graze::viewer
