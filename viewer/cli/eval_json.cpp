#include "cli/eval_result.hpp"

#include "analysis/phrases.hpp"
#include "formats/scene/scene_write.hpp"
#include "text/json.hpp"

namespace graze::viewer {
namespace {

std::string numberOrNull(const std::optional<double>& value) {
    return value ? jsonNumber(*value) : "null";
}

std::string overlapJson(const Overlap<double>& overlap) {
    JsonObjectWriter object;
    object.add("kind", jsonString(overlapKey(overlap.kind)));
    switch (overlap.kind) {
    case OverlapKind::Point:
    case OverlapKind::Segment:
    case OverlapKind::Polygon: {
        std::string points;
        for (const Vec& point : overlap.points) {
            points += (points.empty() ? "" : ", ") + jsonVector(point);
        }
        object.add("points", '[' + points + ']');
        break;
    }
    case OverlapKind::Ray:
    case OverlapKind::Line:
        object.add("origin", jsonVector(overlap.origin)).add("direction", jsonVector(overlap.direction));
        break;
    case OverlapKind::Disc:
        object.add("center", jsonVector(overlap.center))
            .add("normal", jsonVector(overlap.normal))
            .add("radius", jsonNumber(overlap.radius));
        break;
    case OverlapKind::Plane:
        object.add("normal", jsonVector(overlap.normal)).add("w", jsonNumber(overlap.w));
        break;
    case OverlapKind::Region:
        break;
    }
    return object.text();
}

std::string answersJson(const Answers<double>& answers) {
    const ClosestPoints<double>& closest = answers.closest;
    JsonObjectWriter object;
    object.add("intersects", answers.intersects ? "true" : "false");
    object.add("distance", jsonNumber(closest.distance))
        .add("distance_squared", jsonNumber(closest.distanceSquared));
    object.add("point_a", jsonVector(closest.pointA)).add("point_b", jsonVector(closest.pointB));
    object.add("feature_a", jsonString(toString(closest.featureA)))
        .add("feature_b", jsonString(toString(closest.featureB)));
    if (const auto& hit = answers.hit) {
        JsonObjectWriter first;
        first.add("t", jsonNumber(hit->t)).add("point", jsonVector(hit->point));
        first.add("distance", jsonNumber(hit->distance)).add("exit", numberOrNull(hit->exit));
        object.add("hit", first.text());
    }
    if (const auto& penetration = answers.penetration) {
        object.add("depth", numberOrNull(penetration->depth)).add("normal", jsonVector(penetration->normal));
    }
    if (answers.overlap) {
        object.add("overlap", overlapJson(*answers.overlap));
    }
    if (const auto& side = answers.planeSide) {
        object.add("signed_distance", jsonNumber(side->signedDistance))
            .add("scaled_distance", jsonNumber(side->scaledDistance));
    }
    return object.text();
}

std::string judgementsJson(const std::vector<Judgement>& judgements) {
    JsonObjectWriter object;
    for (const Judgement& judgement : judgements) {
        JsonObjectWriter entry;
        entry.add("ok", judgement.fault ? "false" : "true").add("error", jsonNumber(judgement.error));
        if (judgement.fault) {
            entry.add("class", jsonString(toString(*judgement.fault)))
                .add("reason", jsonString(judgement.reason));
        }
        object.add(judgement.key, entry.text());
    }
    return object.text();
}

std::string opinionJson(std::string_view subject, const Opinion& opinion) {
    const std::optional<FaultClass> fault = worstFault(opinion.judgements);
    JsonObjectWriter object;
    object.add("name", jsonString(subject))
        .add("answer", writeClaim(opinion.reply.claim))
        .add("ok", fault ? "false" : "true");
    if (fault) {
        object.add("class", jsonString(toString(*fault)));
    }
    return object.add("judgements", judgementsJson(opinion.judgements)).text();
}

JsonObjectWriter reportJson(const PairReport& report) {
    JsonObjectWriter object;
    object.add("a", jsonString(report.a->name)).add("b", jsonString(report.b->name));
    if (!report.valid()) {
        return object.add("error", jsonString(report.error));
    }
    object.add("float32", report.float32 ? answersJson(*report.float32)
                                         : R"({"error": "the shapes do not fit in float32"})");
    object.add("float64", answersJson(report.float64)).add("exact", answersJson(report.exact));
    if (report.pair.precision == Precision::Float64) {
        object.add("float32_rounds_inputs", "true");
    }
    return object;
}

} // namespace

std::string resultJson(const QueryResult& result) {
    JsonObjectWriter entry = reportJson(result.report);
    for (const auto& [source, judgements] : result.claims) {
        entry.add(source, judgementsJson(judgements));
    }
    if (result.opinion) {
        entry.add("subject", opinionJson(result.subjectName, *result.opinion));
    }
    return entry.text();
}

} // namespace graze::viewer
