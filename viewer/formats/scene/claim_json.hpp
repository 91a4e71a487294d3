// Someone's answers and the conventions that they follow, as scene files and subjects' replies have them.
#pragma once

#include "formats/scene/object_reader.hpp"

#include <string>

namespace graze::viewer {

/// `null` in place of a number is NaN, as that is how JavaScript writes it.
Claim readClaim(ObjectReader reader, int dimension, int format = newestFormat);
std::string writeClaim(const Claim& claim, int dimension = 3);

/// A finite number of 0 or more, if the key is there.
std::optional<double> readLength(ObjectReader& reader, std::string_view key, Precision precision);

/// From the key "conventions" of a scene or a query.
EngineConventions readConventions(ObjectReader& owner, int format);
std::string writeConventions(const EngineConventions& conventions);

} // namespace graze::viewer
