// What a scene file holds. A Scene is a value: copies are cheap, as they share their shapes.
#pragma once

#include "scene/answer.hpp"
#include "scene/engine_conventions.hpp"
#include "scene/figure_parts.hpp"
#include "scene/geometry.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace graze::viewer {

constexpr int newestFormat = 2;
constexpr std::size_t maxShapes = 500'000;
/// Above this many shapes, only the pairs that intersect are queried by default.
constexpr std::size_t allPairsLimit = 200;

/// Colours that each theme tunes for its background.
constexpr std::array<std::string_view, 8> paletteNames{"blue", "green", "violet", "yellow",
                                                       "pink", "cyan",  "sand",   "grey"};

struct PaletteColor {
    std::size_t index = 0;
    friend bool operator==(const PaletteColor&, const PaletteColor&) = default;
};
using Rgb = std::array<std::uint8_t, 3>;
using ShapeColor = std::variant<PaletteColor, Rgb>;

/// Where a mesh came from. A scene is saved with the path for as long as that gives the shape's very numbers.
struct MeshFile {
    std::string path;                ///< From the root.
    std::optional<std::size_t> part; ///< Which of a glTF file's meshes.
    Mesh<double> content;
    std::optional<Precision> readAs; ///< Empty if the file gives the same numbers in both.
};

struct Shape {
    ShapeId id = 0;
    std::string name;
    Geometry geometry;
    ShapeColor color;
    bool visible = true;
    bool locked = false;
    bool backdrop = false; ///< Two backdrop shapes are not a pair unless a query says so.
    std::string group;     ///< Neighbours of one group fold into one row of the list.
    Extras extras;
    std::shared_ptr<const MeshFile> file;
    bool teleported = false; ///< In a recording: it was put here on purpose, and passed through nothing.
    std::optional<Derivation> from;
    std::vector<FieldFormula> formulas;
    std::string undefined; ///< Why its rule or a formula has no result. It keeps its last numbers meanwhile.
    bool traced = false;   ///< It leaves a trace as it moves.
    bool showsName = true;

    bool isDependent() const { return from || !formulas.empty(); }
    bool slides() const { return from && from->rule == Rule::On; }
    /// Whether its rule leaves nothing to drag or to type.
    bool isDetermined() const { return from && !slides(); }
};

/// Why the shape is undefined or invalid, if it is.
std::optional<Flaw> flawOf(const Shape& shape, int dimension = 3);

/// Shapes never change in place, so a new pointer is the sign of an edit.
using ShapePtr = std::shared_ptr<const Shape>;

struct Query {
    ShapeId a = 0;
    ShapeId b = 0;
    double tolerance = 0;
    Claim reported;
    Claim expect;
    Extras extras;
    EngineConventions conventions; ///< Over those of the scene.
};

/// A vector of the user's own, such as a velocity. It is only drawn.
struct Arrow {
    std::string name;
    Vec from{0};
    Vec vector{0};
};

/// How answers are judged, in place of what a scene and its queries say.
struct JudgingRules {
    std::optional<double> accuracy;
    EngineConventions conventions;

    friend bool operator==(const JudgingRules&, const JudgingRules&) = default;
};

struct Viewpoint {
    Vec eye{0};
    Vec target{0};
    Vec up{0, 1, 0};
    bool orthographic = false;
    Extras extras;
};

struct Scene {
    std::string title;
    std::string notes;
    std::string label; ///< Of a frame in a recording.
    Precision precision = Precision::Float64;
    int dimension = 3;
    std::optional<double> accuracy;
    std::vector<ShapePtr> shapes; ///< In the order of their ids.
    std::vector<Query> queries;
    bool allPairs = true; ///< Whether every pair is queried, beside those in `queries`.
    std::optional<Viewpoint> camera;
    Extras extras;
    EngineConventions conventions;
    std::vector<std::pair<std::string, double>>
        values; ///< Numbers of the user's own, which the timeline plots.
    std::vector<Arrow> arrows;
    std::vector<Slider> sliders;
    std::vector<Measurement> measurements;
    ShapeId nextId = 1;

    void apply(const JudgingRules& rules);

    std::optional<std::size_t> indexOf(ShapeId id) const;
    /// Null if there is no such shape.
    ShapePtr find(ShapeId id) const;
    ShapePtr findByName(std::string_view name) const;
    const Slider* findSlider(std::string_view name) const;
    /// The query on these two shapes, in either order.
    const Query* findQuery(ShapeId a, ShapeId b) const;

    /// Gives the shape its id. Its name must be unused.
    ShapeId add(Shape shape);
    /// Puts the shape in place of the one with its id.
    void replace(Shape shape);
    /// Rounds the geometry to the scene's precision.
    void setGeometry(ShapeId id, const Geometry& geometry);
    /// Removes their queries and measurements too, and frees what follows them.
    void remove(std::vector<ShapeId> ids);
    /// The query on these two shapes, added if there is none.
    Query& queryFor(ShapeId a, ShapeId b);
};

/// The oldest format that holds the scene.
int formatOf(const Scene& scene);

/// The colour of the shape at that place in a file that gives it none.
ShapeColor defaultColor(std::size_t index, bool backdrop = false);

} // namespace graze::viewer
