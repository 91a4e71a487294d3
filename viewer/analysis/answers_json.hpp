// The objects of `graze eval --json`.
#pragma once

#include "analysis/subjects/subject.hpp"
#include "scene/json.hpp"

namespace graze::viewer {

std::string answersJson(const Answers<double>& answers);

/// {"intersects": {"ok": false, "class": "gross", "error": 0.25, "reason": "..."}, ...}
std::string judgementsJson(const std::vector<Judgement>& judgements);

/// {"name": "slab", "answer": {...}, "ok": false, "class": "contact", "judgements": {...}}
std::string opinionJson(const SubjectInfo& subject, const Opinion& opinion);

/// The names, and then the three columns or the error. Callers may add to it.
JsonObjectWriter reportJson(const PairReport& report);

} // namespace graze::viewer
