// What a type of shape says about pasted text, and what it may ask of it. formats/import/ does the reading.
#pragma once

#include "scene/vectors.hpp"

namespace graze::viewer {

/// What a value is to its shape.
enum class Meaning : std::uint8_t {
    Unknown,
    Irrelevant, ///< Known to be no part of a shape: a time, a mass, a colour.
    Storage,    ///< Only the array that a type keeps its numbers in.
    Place,      ///< A position, an origin or a centre.
    Vertex,
    End, ///< From or to.
    Direction,
    Normal,
    Offset,
    Radius,
    Min,
    Max,
    Size,
    Height,
    Rotation,
    Scale,
    Transform,
};

/// One way in which programs keep a shape: a box as min and max, or as a centre and sizes. Of two forms
/// that fit equally well, the earlier wins. Any may be followed by a named pose.
struct Form {
    enum class Use : std::uint8_t {
        Always,
        Seldom,   ///< Another type's form that fits as well wins.
        IfNamed,  ///< Too unusual to assume of values without names.
        IfAsked,  ///< By its names alone it would be another type.
        IfHinted, ///< Only where the text or the user names the type.
        AtOrigin, ///< It has no place, as an engine's shape has none. The type and the values must all be
                  ///< named.
    };

    std::vector<Meaning> slots;
    Use use = Use::Always;
    bool repeats = false; ///< Its vertex stands for any number of them.
};

/// Those of a curved shape with an axis and a radius.
inline std::vector<Form> axisForms() {
    using enum Meaning;
    return {{{Vertex, Vertex, Radius}, Form::Use::IfHinted},
            {{Vertex, Vertex, Radius, Place, Rotation}, Form::Use::IfHinted},
            {{Place, Direction, Height, Radius}, Form::Use::IfHinted},
            {{Place, Rotation, Height, Radius}, Form::Use::IfHinted},
            {{Transform, Height, Radius}, Form::Use::IfHinted},
            {{Place, Height, Radius}, Form::Use::IfHinted},
            {{Height, Radius}, Form::Use::IfHinted}};
}

/// The values that filled one form, before any pose. Where engines differ on what one means, the user is
/// asked. Each function that works a field out notes so, for the user to see.
class PastedParts {
public:
    virtual ~PastedParts() = default;

    virtual bool has(Meaning meaning) const = 0;
    /// Whether the name of some value has one of the words.
    virtual bool mentions(std::initializer_list<std::string_view> words) const = 0;
    virtual Vec vector(Meaning meaning) const = 0;
    /// Zero if there is none, or if it is part of the pose.
    virtual Vec place() const = 0;
    virtual double radius() const = 0;
    virtual std::vector<Vec> vertices() const = 0;
    virtual Line<double> originAndDirection() = 0;
    virtual Plane<double> equation() = 0;
    /// As a box along the axes, if that is how it was given.
    virtual std::optional<Bounds> corners(bool fromSizes) = 0;
    virtual Vec halfSizes() = 0;
    /// The ends of an axis, whose height may count a cap of that thickness at each end.
    virtual Segment<double> axis(double cap) = 0;
};

} // namespace graze::viewer
