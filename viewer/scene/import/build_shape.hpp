// From the values of a form to a shape's own fields.
#pragma once

#include "scene/import/deal.hpp"
#include "scene/import/pose.hpp"

namespace graze::viewer {

struct BuiltShape : Posed {
    std::string convertedFrom; ///< "a matrix"; empty if the fields were given as they are stored.
};

/// Throws a Failure, or Conventions::Unanswered.
BuiltShape buildShape(const Source& source, const Filled& filled, Precision precision,
                      Conventions& conventions);

} // namespace graze::viewer
