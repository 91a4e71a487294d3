// From the values of a form to a shape's own fields.
#pragma once

#include "formats/import/assign.hpp"
#include "formats/import/pose.hpp"

namespace graze::viewer {

struct BuiltShape : Baked {
    std::string convertedFrom; ///< "a matrix"; empty if the fields were given as they are stored.
};

[[noreturn]] void failForAngles(const Source& source, const Quantity& rotation);

/// Throws a Failure, or Conventions::Unanswered.
BuiltShape buildShape(const Source& source, const Filled& filled, Precision precision,
                      Conventions& conventions);

} // namespace graze::viewer
