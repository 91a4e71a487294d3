// The functions of GLM's gtx/intersect, in the version that Graze was built with.
#pragma once

#include "analysis/subjects/built_in.hpp"

namespace graze::viewer {

std::vector<FunctionSubject> glmSubjects();

} // namespace graze::viewer
