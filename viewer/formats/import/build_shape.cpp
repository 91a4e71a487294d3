#include "formats/import/build_shape.hpp"

#include "formats/import/numeral.hpp"
#include "scene/measure.hpp"
#include "scene/shapes/shape_type.hpp"
#include "scene/transform.hpp"

#include <fmt/format.h>
#include <glm/matrix.hpp>

#include <algorithm>

namespace graze::viewer {
namespace {

using enum Meaning;
using enum Convention;

bool says(const Quantity& value, std::initializer_list<std::string_view> words) {
    return hasWord(value.name, words) || hasWord(value.outerName, words);
}

class Builder : private PastedParts {
public:
    Builder(const Source& source, const Filled& filled, Precision precision, Conventions& conventions)
        : source_(source), filled_(filled), precision_(precision), conventions_(conventions) {}

    BuiltShape build() {
        if (const Quantity* turn = filled_.find(Rotation); turn != nullptr && turn->size() != 4 &&
                                                           turn->size() < 9 &&
                                                           (turn->size() != 3 || vector(*turn) != Vec(0))) {
            failForAngles(source_, *turn);
        }
        const bool posed = has(Rotation) || has(Transform) || has(Scale) || (has(Place) && has(Vertex));
        // Beside a rotation, the position is part of the pose. Beside a whole matrix, it is a local offset.
        placeIsPose_ = posed && !has(Transform) && has(Place);
        const Geometry local = typeOf(filled_.kind).fromPasted(*this);
        if (!posed) {
            const Geometry stored = rounded(local, precision_);
            return {{stored, convertedFrom_.empty() ? 0 : displacement(local, stored)}, convertedFrom_};
        }
        const PastedPose given = pose();
        if (findField(local, FieldRole::Rotation) != nullptr && given.quaternion && has(Size) &&
            !has(Scale)) {
            Geometry stored = translated(local, given.translation); // It has fields of its own for both.
            findField(stored, FieldRole::Rotation)->setQuaternion(stored, *given.quaternion);
            return {{rounded(stored, precision_)}};
        }
        const Geometry kept = rounded({local.shape, storedPose(given)}, precision_);
        if (!flawOf(kept) || flawOf(local) || isCurved(filled_.kind)) {
            return {{kept}};
        }
        return {bakePose(local, given, precision_),
                given.quaternion ? "a position and a quaternion" : "a matrix"};
    }

private:
    bool has(Meaning meaning) const override { return filled_.find(meaning) != nullptr; }
    bool mentions(std::initializer_list<std::string_view> words) const override {
        return std::ranges::any_of(filled_.parts,
                                   [&](const Quantity& value) { return hasWord(value.name, words); });
    }
    const Quantity& part(Meaning meaning) const { return *filled_.find(meaning); }

    double number(const Quantity& value, std::size_t index = 0) const {
        return index < value.size() ? numeralValue(value.numerals[index], precision_) : 0;
    }
    Vec vector(const Quantity& value) const { return {number(value, 0), number(value, 1), number(value, 2)}; }
    Vec vector(Meaning meaning) const override { return vector(part(meaning)); }
    Vec place() const override { return has(Place) && !placeIsPose_ ? vector(Place) : Vec(0); }
    double radius() const override {
        return number(part(Radius)) / (says(part(Radius), {"diameter"}) ? 2 : 1);
    }

    std::vector<Vec> vertices() const override {
        std::vector<std::pair<std::pair<int, std::size_t>, Vec>> ranked;
        for (const Quantity& value : filled_.parts) {
            if (value.meaning == Vertex || value.meaning == End) {
                const bool ranks = meaningOf(value.name, 3) == Vertex || meaningOf(value.name, 3) == End;
                ranked.emplace_back(std::pair(ranks ? rankOf(value.name) : -1, ranked.size()), vector(value));
            }
        }
        if (std::ranges::none_of(ranked, [](const auto& entry) { return entry.first.first < 0; })) {
            std::ranges::sort(ranked, {}, [](const auto& entry) { return entry.first; });
        }
        if (ranked.size() > maxHullPoints) {
            source_.fail(
                filled_.parts.front().piece(),
                fmt::format("there are {} points, and a hull may have {}", ranked.size(), maxHullPoints));
        }
        std::vector<Vec> points(ranked.size());
        std::ranges::transform(ranked, points.begin(), [](const auto& entry) { return entry.second; });
        return points;
    }

    Line<double> originAndDirection() override {
        const std::vector<Vec> points = vertices();
        if (points.empty()) {
            return {place(), vector(Direction)};
        }
        convertedFrom_ = "two points";
        return {points[0], points[1] - points[0]};
    }

    Plane<double> equation() override {
        const std::vector<Vec> points = vertices();
        if (!has(Offset)) {
            convertedFrom_ = points.empty() ? "a point and a normal" : "three points";
            const Vec normal =
                points.empty() ? vector(Normal) : glm::cross(points[1] - points[0], points[2] - points[0]);
            return {normal, 0.0 - glm::dot(normal, points.empty() ? place() : points[0])};
        }
        const Quantity& offset = part(Offset);
        const double value = number(offset);
        const bool isHesse =
            value != 0 && conventions_.ask(Topic::PlaneOffset, offset.piece(), usualSign(offset)) == Hesse;
        return {vector(Normal), isHesse ? -value : value};
    }

    std::optional<Convention> usualSign(const Quantity& offset) const {
        const auto has = [&](std::string_view word) { return hasWord(offset.name, {word}); };
        if (offset.layout == Hesse || offset.name == "W" || has("hesse") ||
            (has("plane") && has("constant"))) {
            return Hesse; // Unreal's and Bullet's.
        }
        if (meaningOf(offset.name, 1) != Offset || has("w") || has("constant")) {
            return Equation; // The scene format's and three.js's.
        }
        if (!has("distance")) {
            return std::nullopt;
        }
        // Unity's distance has the other sign than the scene format's. Two decimals are only a hint of Unity.
        const Quantity& normal = part(Normal);
        const std::string_view before =
            source_.text.substr(0, static_cast<std::size_t>(normal.piece().data() - source_.text.data()));
        if (before.ends_with("(normal:(") || offset.name == "m_Distance") {
            return Equation;
        }
        const bool mayBeUnity = std::ranges::all_of(normal.numerals, [](std::string_view numeral) {
            return numeral.size() > 3 && numeral[numeral.size() - 3] == '.';
        });
        return mayBeUnity ? std::nullopt : std::optional(Hesse);
    }

    Vec halfSizes() override {
        const Quantity& sized = has(Size) ? part(Size) : (has(Scale) ? part(Scale) : part(Transform));
        std::optional<Convention> usual;
        if (has(Size) && says(sized, {"half", "halfsize", "halfextents", "radii"})) {
            return vector(sized);
        }
        if (has(Size) && (says(sized, {"full"}) || meaningOf(sized.name, 3) == Size)) {
            usual = says(sized, {"extent", "extents"}) && !says(sized, {"full"}) ? HalfSizes : FullSizes;
        } else if (has(Size) && has(Rotation) && filled_.parts[1].meaning == Size) {
            usual = HalfSizes; // The order of the scene format.
        }
        const bool half = conventions_.ask(Topic::Sizes, sized.piece(), usual) == HalfSizes;
        return (has(Size) ? vector(sized) : Vec(1)) * (half ? 1.0 : 0.5);
    }

    bool anchoredAtCorner() {
        if (!has(Place)) {
            return false;
        }
        const Quantity& position = part(Place);
        if (hasWord(position.name, {"center", "centre", "c", "ctr"}) || !says(part(Size), {"size", "s"}) ||
            says(part(Size), {"half"})) {
            return false;
        }
        const bool likeGodot = position.name == "P" && part(Size).name == "S";
        return conventions_.ask(Topic::Anchor, position.piece(),
                                likeGodot ? std::optional(AtCorner) : std::nullopt) == AtCorner;
    }

    std::optional<Bounds> corners(bool fromSizes) override {
        if (has(Min)) {
            return Bounds{vector(Min), vector(Max)};
        }
        if (!fromSizes || has(Rotation) || has(Transform) || has(Scale)) {
            return std::nullopt;
        }
        const Vec half = halfSizes();
        const bool atCorner = anchoredAtCorner();
        convertedFrom_ = atCorner ? "a corner and sizes" : "a centre and sizes";
        return atCorner ? Bounds{place(), place() + 2.0 * half} : Bounds{place() - half, place() + half};
    }

    Segment<double> axis(double cap) override {
        if (const std::vector<Vec> points = vertices(); !points.empty()) {
            return {points[0], points[1]};
        }
        const Quantity& height = part(Height);
        double reach = number(height) / (says(height, {"half", "halfheight"}) ? 1 : 2);
        const auto usual = says(height, {"cylinder"}) ? std::optional(AxisHeight) : std::nullopt;
        if (cap != 0 && conventions_.ask(Topic::Height, height.piece(), usual) == WholeHeight) {
            reach = reach < cap ? 0 : reach - cap; // Engines leave a sphere.
        }
        Vec up(0);
        if (has(Direction)) {
            up = unit(vector(Direction));
        } else {
            const Convention along = conventions_.ask(Topic::Axis, height.piece(), AlongY);
            up[static_cast<int>(along) - static_cast<int>(AlongX)] = 1;
        }
        convertedFrom_ = "a centre, an axis and a height";
        return {place() - up * reach, place() + up * reach};
    }

    glm::dquat quaternion(const Quantity& value) {
        const std::optional<Convention> usual = value.padded ? Xyzw : value.layout;
        const bool wLast =
            value.lettered || conventions_.ask(Topic::Quaternion, value.piece(), usual) == Xyzw;
        const std::size_t x = wLast ? 0 : 1;
        return {number(value, wLast ? 3 : 0), number(value, x), number(value, x + 1), number(value, x + 2)};
    }

    /// The matrix if its numbers are in that order, with a last row of 0 0 0 1 where they leave it out.
    glm::dmat4 matrixBy(const Quantity& value, Convention layout) const {
        const std::size_t size = value.size();
        const bool fourAxes = size == 12 && !value.padded && layout == Columns;
        const std::size_t width = size == 9 || fourAxes ? 3 : 4;
        glm::dmat4 matrix(1);
        for (std::size_t i = 0; i < size; ++i) {
            const auto run = static_cast<int>(i / width);
            const auto within = static_cast<int>(i % width);
            if (within < 3 || !value.padded) {
                (layout == Columns ? matrix[run][within] : matrix[within][run]) = number(value, i);
            }
        }
        return matrix;
    }

    glm::dmat4 matrix(const Quantity& value) {
        const auto isAffine = [](const glm::dmat4& m) {
            return glm::transpose(m)[3] == glm::dvec4(0, 0, 0, 1);
        };
        const glm::dmat4 byRows = matrixBy(value, Rows);
        const glm::dmat4 byColumns = matrixBy(value, Columns);
        if (!isAffine(byRows) && !isAffine(byColumns)) {
            source_.fail(value.piece(),
                         "this matrix is no pose: neither its last row nor its last column is 0 0 0 1");
        }
        if (byRows == byColumns || isAffine(byRows) != isAffine(byColumns)) {
            return isAffine(byRows) ? byRows : byColumns;
        }
        return conventions_.ask(Topic::Matrix, value.piece(), value.layout) == Rows ? byRows : byColumns;
    }

    PastedPose pose() {
        PastedPose result{placeIsPose_ ? vector(Place) : Vec(0)};
        if (has(Transform)) {
            const glm::dmat4 whole = matrix(part(Transform));
            result = {Vec(whole[3]), glm::dmat3(whole)};
        } else if (has(Rotation) && part(Rotation).size() == 4) {
            result.quaternion = quaternion(part(Rotation));
            result.linear = axesOf(*result.quaternion);
        } else if (has(Rotation) && part(Rotation).size() >= 9) {
            result.linear = glm::dmat3(matrix(part(Rotation)));
        } else if (has(Rotation)) { // Angles that are all 0.
            result.quaternion = glm::dquat(1, 0, 0, 0);
        }
        for (int i = 0; i < 3; ++i) {
            result.linear[i] *= scale()[i];
        }
        return result;
    }

    Vec scale() const {
        if (!has(Scale) || part(Scale).size() == 1) {
            return Vec(has(Scale) ? number(part(Scale)) : 1);
        }
        return vector(Scale) + Vec(0, 0, part(Scale).size() == 2 ? 1 : 0);
    }

    Pose<double> storedPose(const PastedPose& given) const {
        if (given.quaternion || (!has(Transform) && !has(Rotation))) {
            return {given.translation, given.quaternion.value_or(glm::dquat(1, 0, 0, 0)), scale()};
        }
        const glm::dmat3 rows = glm::transpose(given.linear);
        return {.position = given.translation, .rows = {{rows[0], rows[1], rows[2]}}};
    }

    const Source& source_;
    const Filled& filled_;
    Precision precision_;
    Conventions& conventions_;
    bool placeIsPose_ = false;
    std::string convertedFrom_;
};

} // namespace

void failForAngles(const Source& source, const Quantity& rotation) {
    source.fail(rotation.piece(), "this rotation is neither a quaternion nor a matrix; engines differ "
                                  "on Euler angles, so print the quaternion");
}

BuiltShape buildShape(const Source& source, const Filled& filled, Precision precision,
                      Conventions& conventions) {
    return Builder(source, filled, precision, conventions).build();
}

} // namespace graze::viewer
