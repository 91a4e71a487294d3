// What `graze eval` finds for one query, and the two forms that it prints.
#pragma once

#include "analysis/subjects/subject.hpp"

namespace graze::viewer {

struct QueryResult {
    struct JudgedClaim {
        std::string_view source; ///< "reported" or "expect".
        std::vector<Judgement> judgements;
    };

    PairReport report;
    std::vector<JudgedClaim> claims;
    std::string_view subjectName;
    std::optional<Opinion> opinion;
};

/// One entry of "results".
std::string resultJson(const QueryResult& result);

/// For a person. After a subject's crash or hang, it has the request that caused it.
std::string resultTable(const QueryResult& result);

} // namespace graze::viewer
