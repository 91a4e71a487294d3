// One named part of a shape. Files, the inspector, handles and edits all work from these descriptions.
#pragma once

#include "text/number.hpp"

#include <graze/convex_shapes.hpp>

#include <span>
#include <string>

namespace graze::viewer {

using Geometry = AnyPosed<double>;

/// What a field means, and so how it follows a move, a turn or a change of size.
enum class FieldRole : std::uint8_t {
    Position,
    Direction,
    Normal,
    Offset,
    Radius,
    HalfExtents, ///< Or any other three lengths along the shape's own axes.
    Travel,      ///< Of a motion: its translation.
    Waypoint,    ///< Of a motion: its pivot, or where a corner ends.
    Rotation,
    Scale,     ///< Of a pose.
    MatrixRow, ///< Of a pose, without its last column.
    Turn,      ///< Of a motion: an axis that is as long as the angle.
};

struct Field {
    std::string_view key; ///< Its name in a scene file.
    std::string_view label;
    FieldRole role;
    double& (*access)(Geometry&, int item, int index);
    int item = 0;          ///< Which point of a list, or which row of a matrix.
    bool optional = false; ///< A file leaves it out if it is 0.

    /// A rotation's components are in the order w, x, y, z.
    double& component(Geometry& geometry, int index) const { return access(geometry, item, index); }

    /// 1, 3 or 4.
    int size() const;
    /// "x", "y", "z" or "w"; empty for a single number.
    std::string_view componentName(int index) const;
    /// "center.x", or "radius".
    std::string keyOf(int index) const;
    /// Whether a 2D scene fixes the component, and at which value.
    bool leavesPlane(int index) const;
    double valueInPlane(int index) const;

    double get(const Geometry& geometry, int index = 0) const;
    Vec vector(const Geometry& geometry) const;
    void setVector(Geometry& geometry, const Vec& value) const;
    glm::dquat quaternion(const Geometry& geometry) const;
    void setQuaternion(Geometry& geometry, const glm::dquat& value) const;
};

/// Of a number, a vector or a quaternion.
template <class Value>
double& componentOf(Value& value, [[maybe_unused]] int index) {
    if constexpr (requires { value.w; }) {
        return *std::array{&value.w, &value.x, &value.y, &value.z}[static_cast<std::size_t>(index)];
    } else if constexpr (requires { value.x; }) {
        return value[index];
    } else {
        return value;
    }
}

/// Runs of fields, one after another. The fields themselves last as long as the program.
class Fields {
public:
    using Run = std::span<const Field>;
    using Runs = std::array<Run, 4>;

    struct Iterator {
        using value_type = Field;               // NOLINT(readability-identifier-naming)
        using difference_type = std::ptrdiff_t; // NOLINT(readability-identifier-naming)

        Runs runs;
        std::size_t index = 0;

        const Field& operator*() const { return Fields(runs)[index]; }
        Iterator& operator++() {
            ++index;
            return *this;
        }
        Iterator operator++(int) { return {runs, index++}; }
        bool operator==(const Iterator& other) const { return index == other.index; }
    };

    explicit Fields(Runs runs = {}) : runs_(runs) {}

    std::size_t size() const { return runs_[0].size() + runs_[1].size() + runs_[2].size() + runs_[3].size(); }
    const Field& operator[](std::size_t index) const;
    Iterator begin() const { return {runs_}; }
    Iterator end() const { return {runs_, size()}; }

private:
    Runs runs_;
};

} // namespace graze::viewer
