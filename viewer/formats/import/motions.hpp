// What a text says of how its shapes move: a start and an end, a displacement, or velocities and a time step.
#pragma once

#include "formats/import/build_shape.hpp"

#include <optional>
#include <string>
#include <vector>

namespace graze::viewer {

/// Joins a value at the start of a motion with the same at its end, as prevPosition with position.
void joinMoments(Quantities& values);

/// Marks velocities, displacements and time steps as no part of a shape. If that changed any, returns
/// the meanings that the values had.
std::vector<Meaning> setMotionsAside(Quantities& values);

struct PastedMotion {
    std::optional<Quantity> displacement;
    std::optional<Quantity> velocity;
    std::optional<Quantity> angularVelocity;
    std::optional<Quantity> timeStep;

    std::vector<const Quantity*> parts() const;
};

struct PastedMotions {
    std::vector<PastedMotion> ofShapes; ///< Empty if none has any.
    bool lacksTimeStep = false;
};

/// Gives each shape its values from among those that were left out.
PastedMotions claimMotions(const Source& source, Assignment& assignment);

/// Sets the motion of a shape that was built from `filled`. Returns what it came from in words, or nothing.
std::string addMotion(Geometry& geometry, const Source& source, const Filled& filled,
                      const PastedMotion& given, Precision precision, Conventions& conventions);

} // namespace graze::viewer
