// A pair's answers as `graze eval` prints them for a person.
#pragma once

#include "analysis/subjects/subject.hpp"

namespace graze::viewer {

std::string reportTable(const PairReport& report);

/// A line for each key of a claim. `source` is "reported" or "expect".
std::string judgementLines(std::string_view source, const std::vector<Judgement>& judgements);

/// The subject's answer and its judgements; after a crash or a hang, the request that caused it.
std::string opinionLines(const Opinion& opinion);

} // namespace graze::viewer
