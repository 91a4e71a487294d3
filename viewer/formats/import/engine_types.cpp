// How Bullet, FCL, Eigen and Box2D store their shapes and poses.
#include "formats/import/numeral.hpp"
#include "formats/import/printed_struct.hpp"
#include "scene/vectors.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace graze::viewer {
namespace {

using PlainText = std::optional<std::string>;

/// Reads the numbers of a struct, and writes plain shapes with numbers that are rounded as the engine would.
class PlainWriter {
public:
    explicit PlainWriter(const PrintedStruct& value) : value_(value), precision_(value.precision()) {}

    double number(std::string_view member, std::size_t index = 0) const {
        return numeralValue(value_.numerals(member, index + 1)[index], precision_);
    }
    /// `stride` is how many numbers each point takes up.
    std::vector<Vec> points(std::string_view member, std::size_t stride, std::size_t fewest = 1) const {
        const std::vector<std::string_view> numerals = value_.numerals(member, fewest * stride);
        std::vector<Vec> read(numerals.size() / stride, Vec(0));
        for (std::size_t i = 0; i < read.size() * stride; ++i) {
            if (i % stride < 3) {
                read[i / stride][static_cast<int>(i % stride)] = numeralValue(numerals[i], precision_);
            }
        }
        return read;
    }
    Vec vector(std::string_view member) const { return points(member, 3)[0]; }
    /// An index or a count.
    int whole(std::string_view member, int least, int most, std::size_t index = 0) const {
        const double read = number(member, index);
        if (!(read >= least && read <= most)) {
            value_.fail(fmt::format("{} is {}, so this shape has not been set up", member, read));
        }
        return static_cast<int>(read);
    }

    /// With every digit, as a debugger would print it.
    std::string text(double number) const {
        return fmt::format("{:.{}g}", rounded(number, precision_), precision_ == Precision::Float32 ? 9 : 17);
    }
    std::string text(const Vec& vector, int dimension = 3) const {
        return fmt::format("{{{}, {}{}}}", text(vector.x), text(vector.y),
                           dimension == 3 ? ", " + text(vector.z) : "");
    }
    std::string shape(std::string_view kind, std::string_view members) const {
        return fmt::format("({} {}) {{{}}}", precision_ == Precision::Float32 ? "float" : "double", kind,
                           members);
    }
    std::string box(const Vec& half) const { return shape("box", "halfExtents = " + text(half)); }
    std::string sphere(double radius) const { return shape("sphere", "radius = " + text(radius)); }
    /// Around the origin. A cone's apex is at the positive end.
    std::string upright(std::string_view kind, int axis, double halfHeight, double radius) const {
        Vec top(0);
        top[axis] = halfHeight;
        return shape(kind, fmt::format("bottom = {}, top = {}, radius = {}", text(0.0 - top), text(top),
                                       text(radius)));
    }
    std::string plane(std::string_view kind, const Vec& normal, double distance) const {
        return shape(kind, fmt::format("normal = {}, hesseDistance = {}", text(normal), text(distance)));
    }
    std::string triangle(const Vec& a, const Vec& b, const Vec& c) const {
        return shape("triangle", fmt::format("a = {}, b = {}, c = {}", text(a), text(b), text(c)));
    }
    std::string hull(const std::vector<Vec>& points, double radius, int dimension = 3) const {
        std::vector<std::string> listed(points.size());
        std::ranges::transform(points, listed.begin(),
                               [&](const Vec& point) { return text(point, dimension); });
        return shape("hull",
                     fmt::format("points = {{{}}}, radius = {}", fmt::join(listed, ", "), text(radius)));
    }

private:
    const PrintedStruct& value_;
    Precision precision_;
};

bool headHas(const PrintedStruct& value, std::string_view piece) {
    return value.head.find(piece) != std::string_view::npos;
}

/// tools/gdb/graze.py adds the points that a hull has only the address of.
std::vector<Vec> fetchedPoints(const PrintedStruct& value, std::size_t stride) {
    if (!value.has("points")) {
        value.fail("a hull is printed with only the address of its points; print those, or use the graze "
                   "command in gdb");
    }
    return PlainWriter(value).points("points", stride);
}

PlainText bulletShape(const PrintedStruct& value) {
    if (!value.has("m_userPointer") && !value.has("m_implicitShapeDimensions")) {
        return std::nullopt;
    }
    // From BroadphaseNativeTypes.
    enum BulletType : std::uint8_t {
        Box = 0,
        Tri = 1,
        Convex = 4,
        Ball = 8,
        Pill = 10,
        Conic = 11,
        Cyl = 13,
        StaticPlane = 28
    };
    const PlainWriter plain(value);
    const auto margin = [&] { return plain.number("m_collisionMargin"); };
    const auto stored = [&] { return plain.vector("m_implicitShapeDimensions"); };
    const auto withMargin = [&] {
        value.note("Bullet stores a box or a cylinder without its margin, which was added back.");
        return stored() + margin();
    };
    const auto noteMargin = [&] {
        if (margin() != 0) {
            value.note("Bullet grows a cone or a triangle by its margin, which was left out.");
        }
    };
    switch (plain.whole("m_shapeType", 0, 255)) {
    case Box:
        return plain.box(withMargin());
    case Ball:
        return plain.sphere(stored().x * plain.number("m_localScaling"));
    case Pill: {
        const int up = plain.whole("m_upAxis", 0, 2);
        return plain.upright("capsule", up, stored()[up], stored()[(up + 2) % 3]);
    }
    case Cyl: {
        const int up = plain.whole("m_upAxis", 0, 2);
        return plain.upright("cylinder", up, withMargin()[up], withMargin()[up == 0 ? 1 : 0]);
    }
    case Conic:
        noteMargin();
        return plain.upright("cone", plain.whole("m_coneIndices", 0, 2, 1), plain.number("m_height") / 2,
                             plain.number("m_radius"));
    case Tri: {
        noteMargin();
        const std::vector<Vec> corners = plain.points("m_vertices1", 4, 3);
        return plain.triangle(corners[0], corners[1], corners[2]);
    }
    case Convex: {
        std::vector<Vec> points = fetchedPoints(value, 4);
        const Vec scaling = plain.vector("m_localScaling");
        std::ranges::transform(points, points.begin(), [&](const Vec& point) { return point * scaling; });
        return plain.hull(points, margin());
    }
    case StaticPlane:
        return plain.plane("plane", plain.vector("m_planeNormal"), plain.number("m_planeConstant"));
    default:
        value.fail("of Bullet's shapes, only a box, sphere, capsule, cylinder, cone, triangle, convex hull "
                   "or plane can be read");
    }
}

PlainText bulletTransform(const PrintedStruct& value) {
    constexpr std::size_t own = 16;
    if (!value.has("m_origin") ||
        std::ranges::count(value.tokens, Token::Kind::Number, &Token::kind) != own ||
        value.numerals("m_basis", 0).size() != 12) {
        return std::nullopt;
    }
    std::vector<std::string_view> rows = value.numerals("m_basis");
    const std::vector<std::string_view> origin = value.numerals("m_origin", 3);
    for (std::size_t row = 0; row < 3; ++row) {
        rows[4 * row + 3] = origin[row];
    }
    const auto row = [&](std::size_t i) {
        return fmt::format("{}", fmt::join(std::span(rows).subspan(4 * i, 4), ", "));
    };
    return fmt::format("{{float rows = {{{{{}}}, {{{}}}, {{{}}}}}}}", row(0), row(1), row(2));
}

/// Bullet's and Eigen's, which both store w last.
PlainText storedQuaternion(const PrintedStruct& value) {
    const bool isBullet = headHas(value, "btQuadWord") && value.head.ends_with("m_floats");
    if (!isBullet && !(headHas(value, "Eigen::QuaternionBase") && value.head.ends_with("m_coeffs"))) {
        return std::nullopt;
    }
    return fmt::format("(xyzw quaternion) {{{}}}",
                       fmt::join(value.numerals(isBullet ? "m_floats" : "m_coeffs", 4), ", "));
}

PlainText bodyWithoutShape(const PrintedStruct& value) {
    if (!value.has("m_worldTransform") && !value.has("cgeom")) {
        return std::nullopt;
    }
    value.fail("a body is printed with only the address of its shape; print the shape and then the body's "
               "transform, "
               "or use the graze command in gdb");
}

PlainText fclShape(const PrintedStruct& value) {
    if (!value.has("aabb_local")) {
        return std::nullopt;
    }
    const PlainWriter plain(value);
    // Only the name of the table of virtual functions, or lldb's cast, tells some of the types apart.
    for (const std::string_view kind : {"Capsule", "Cylinder", "Cone"}) {
        if (headHas(value, fmt::format("fcl::{}", kind))) {
            return plain.upright(kind, 2, plain.number("lz") / 2, plain.number("radius"));
        }
    }
    for (const std::string_view kind : {"Plane", "Halfspace"}) {
        if (headHas(value, fmt::format("fcl::{}", kind))) {
            return plain.plane(kind, plain.vector("n"), plain.number("d"));
        }
    }
    if (value.has("side")) {
        return plain.box(plain.vector("side") / 2.0);
    }
    if (value.has("radii")) {
        return plain.shape("ellipsoid", "radii = " + plain.text(plain.vector("radii")));
    }
    if (value.has("radius") && !value.has("lz")) {
        return plain.sphere(plain.number("radius"));
    }
    if (value.has("a")) {
        return plain.triangle(plain.vector("a"), plain.vector("b"), plain.vector("c"));
    }
    if (value.has("interior_point_")) {
        return plain.hull(fetchedPoints(value, 3), 0);
    }
    value.fail("this is none of FCL's basic shapes; print it as its own type, as gdb does after `set print "
               "object on`");
}

/// Matrix<Scalar, Rows, Columns, Options>. A vector reads well as it is.
PlainText eigenMatrix(const PrintedStruct& value) {
    const std::size_t base = value.head.rfind("PlainObjectBase<Eigen::Matrix<");
    if (base == std::string_view::npos) {
        return std::nullopt;
    }
    std::string_view rest = value.head.substr(base);
    std::array<double, 3> arguments{};
    for (double& argument : arguments) {
        rest.remove_prefix(std::min(rest.find_first_not_of(' ', rest.find(',') + 1), rest.size()));
        argument = numeralValue(rest.substr(0, numeralLength(rest)), Precision::Float64);
    }
    const auto [rows, columns, options] = arguments;
    if (!value.has("array")) {
        value.fail(
            "a matrix of dynamic size is printed with only the address of its numbers; print it with <<");
    }
    const std::vector<std::string_view> numerals = value.numerals("array");
    if (!(rows > 1 && columns > 1) || rows * columns != static_cast<double>(numerals.size())) {
        return std::nullopt;
    }
    const bool byRows = options == 1 || options == 3; // RowMajor, with or without DontAlign.
    const bool isPose = rows <= 4 && columns <= 4 && rows >= 3 && columns >= rows;
    const bool rowsArePoints = !isPose && rows > columns;
    const bool writesRows = isPose ? byRows : rowsArePoints;
    const auto runs = static_cast<std::size_t>(writesRows ? rows : columns);
    const std::size_t width = numerals.size() / runs;
    std::vector<std::string> listed(runs);
    for (std::size_t i = 0; i < numerals.size(); ++i) {
        std::string& run = listed[writesRows == byRows ? i / width : i % runs];
        run.append(run.empty() ? "" : ", ").append(numerals[i]);
    }
    const std::string list = fmt::format("{{{{{}}}}}", fmt::join(listed, "}, {"));
    return isPose ? fmt::format("{{{} = {}}}", byRows ? "rows" : "columns", list) : list;
}

PlainText box2dShape(const PrintedStruct& value) {
    if (!value.has("m_radius")) {
        return std::nullopt;
    }
    const PlainWriter plain(value);
    const double radius = plain.number("m_radius");
    const auto point = [&](std::string_view member) { return plain.text(plain.points(member, 2)[0], 2); };
    if (value.head.ends_with("e_circle")) {
        return plain.shape("circle",
                           fmt::format("center = {}, radius = {}", point("m_p"), plain.text(radius)));
    }
    if (value.head.ends_with("e_chain")) {
        value.fail("a chain is printed with only the address of its points; print its edges");
    }
    value.note("Box2D grows a polygon or an edge by m_radius, which was kept as its radius.");
    if (value.head.ends_with("e_edge")) {
        return plain.shape("capsule", fmt::format("a = {}, b = {}, radius = {}", point("m_vertex1"),
                                                  point("m_vertex2"), plain.text(radius)));
    }
    std::vector<Vec> corners = plain.points("m_vertices", 2);
    corners.resize(static_cast<std::size_t>(plain.whole("m_count", 1, static_cast<int>(corners.size()))));
    return plain.hull(corners, radius, 2);
}

/// A position p, and a rotation q that is kept as its sine and its cosine.
PlainText box2dTransform(const PrintedStruct& value) {
    if (!value.has("s") || !value.has("c") ||
        std::ranges::count(value.tokens, Token::Kind::Number, &Token::kind) != 4 ||
        value.numerals("p", 0).size() != 2 || value.numerals("q", 0).size() != 2) {
        return std::nullopt;
    }
    const std::string_view sine = value.numerals("s")[0];
    const std::string opposite =
        sine.starts_with('-') ? std::string(sine.substr(1)) : (sine == "0" ? "" : "-") + std::string(sine);
    const std::vector<std::string_view> place = value.numerals("p");
    return fmt::format("{{rows = {{{{{0}, {2}, 0, {3}}}, {{{1}, {0}, 0, {4}}}, {{0, 0, 1, 0}}}}}}",
                       value.numerals("c")[0], sine, opposite, place[0], place[1]);
}

} // namespace

std::span<const EngineType> engineTypes() {
    static constexpr auto types = std::to_array<EngineType>({
        {"m_shapeType", bulletShape},
        {"m_implicitShapeDimensions", bulletShape},
        {"m_basis", bulletTransform, true},
        {"m_floats", storedQuaternion, true},
        {"m_collisionShape", bodyWithoutShape},
        {"cost_density", fclShape},
        {"cgeom_const", bodyWithoutShape},
        {"m_coeffs", storedQuaternion},
        {"m_storage", eigenMatrix},
        {"e_circle", box2dShape},
        {"e_edge", box2dShape},
        {"e_polygon", box2dShape},
        {"e_chain", box2dShape},
        {"q", box2dTransform},
    });
    return types;
}

} // namespace graze::viewer
