#include "scene/answer.hpp"

#include <array>

namespace graze::viewer {
namespace {

template <class Value>
AnswerValue valueOf(const Value& value) {
    return value;
}

AnswerValue valueOf(const std::optional<double>& value) {
    return value ? AnswerValue(*value) : NoValue();
}

AnswerValue valueOf(const Feature& feature) {
    return toString(feature);
}

template <auto Member>
AnswerValue ofClosest(const Evaluation<double>& answers) {
    return valueOf(answers.closest.*Member);
}

template <auto Part, auto Member>
AnswerValue ofPart(const Evaluation<double>& answers) {
    return answers.*Part ? valueOf((*(answers.*Part)).*Member) : AnswerValue();
}

template <auto Member>
AnswerValue triangleIn(const Evaluation<double>& answers) {
    const std::uint32_t number = (answers.closest.*Member).triangle;
    return number == 0 ? AnswerValue() : AnswerValue(number - 1);
}

AnswerValue signedDistanceIn(const Evaluation<double>& answers) {
    const auto distance = answers.planeSide ? answers.planeSide->signedDistance : answers.signedDistance;
    return distance ? AnswerValue(*distance) : AnswerValue();
}

bool sameValue(bool a, bool b) {
    return a == b;
}

bool sameValue(double a, double b) {
    return sameBits(a, b);
}

bool sameValue(const Vec& a, const Vec& b) {
    return sameBits(a.x, b.x) && sameBits(a.y, b.y) && sameBits(a.z, b.z);
}

} // namespace

std::span<const AnswerField> answerFields() {
    using enum AnswerKind;
    using All = Evaluation<double>;
    using Closest = ClosestPoints<double>;
    // clang-format off
    static constexpr auto fields = std::to_array<AnswerField>({
        {"intersects", "intersects", Verdict, [](const All& all) { return AnswerValue(all.intersects); },
         &Claim::intersects},
        {"distance", "distance", Distance, ofClosest<&Closest::distance>, &Claim::distance, {}, "distance"},
        {"distance_squared", "squared", Derived, ofClosest<&Closest::distanceSquared>, {}, {}, "squared"},
        {"point_a", "on a", PointOnA, ofClosest<&Closest::pointA>, &Claim::pointA},
        {"point_b", "on b", PointOnB, ofClosest<&Closest::pointB>, &Claim::pointB},
        {"feature_a", "feature of a", Derived, ofClosest<&Closest::featureA>},
        {"feature_b", "feature of b", Derived, ofClosest<&Closest::featureB>},
        {"triangle_a", "triangle of a", Derived, triangleIn<&Closest::featureA>},
        {"triangle_b", "triangle of b", Derived, triangleIn<&Closest::featureB>},
        {"depth", "depth", Depth, ofPart<&All::penetration, &Penetration<double>::depth>, &Claim::depth, {},
         "depth"},
        {"normal", "normal", Normal, ofPart<&All::penetration, &Penetration<double>::normal>, &Claim::normal},
        {"t", "hit t", Parameter, ofPart<&All::hit, &Hit<double>::t>, &Claim::t, "hit.t", "hit t"},
        {"hit_point", "hit point", Derived, ofPart<&All::hit, &Hit<double>::point>, {}, "hit.point"},
        {"hit_distance", "hit distance", Derived, ofPart<&All::hit, &Hit<double>::distance>, {}, "hit.distance"},
        {"exit", "exit t", Derived, ofPart<&All::hit, &Hit<double>::exit>, {}, "hit.exit"},
        {"overlap", "overlap", Derived,
         [](const All& all) { return all.overlap ? AnswerValue(&*all.overlap) : AnswerValue(); }},
        {"patch", "patch", Derived, [](const All& all) { return all.patch ? AnswerValue(&*all.patch) : AnswerValue(); }},
        {"contacts", "contacts", Derived,
         [](const All& all) { return all.contacts.empty() ? AnswerValue() : AnswerValue(&all.contacts); }},
        {"certain", "certain", Derived, [](const All& all) { return all.certain ? AnswerValue(*all.certain) : AnswerValue(); }},
        {"signed_distance", "signed distance", Derived, signedDistanceIn, {}, {}, "signed"},
        {"scaled_distance", "scaled distance", Derived,
         ofPart<&All::planeSide, &PlaneSide<double>::scaledDistance>, {}, {}, "scaled"},
    });
    // clang-format on
    return fields;
}

std::optional<double> AnswerField::number(const Evaluation<double>& answers) const {
    const AnswerValue value = of(answers);
    return std::holds_alternative<double>(value) ? std::optional(std::get<double>(value)) : std::nullopt;
}

bool Claim::empty() const {
    bool any = false;
    forEachClaimField([&](const AnswerField& /*field*/, auto member) { any = any || this->*member; });
    return !any;
}

Claim claimOf(const Evaluation<double>& answers) {
    Claim claim;
    forEachClaimField([&]<class Value>(const AnswerField& field, std::optional<Value> Claim::* member) {
        if (const AnswerValue value = field.of(answers); std::holds_alternative<Value>(value)) {
            claim.*member = std::get<Value>(value);
        }
    });
    if (!claim.depth) { // No move parts them, so no direction is right.
        claim.normal.reset();
    }
    return claim;
}

Claim flipped(Claim claim) {
    std::swap(claim.pointA, claim.pointB);
    if (claim.normal) {
        claim.normal = -*claim.normal;
    }
    return claim;
}

bool sameBits(const Claim& a, const Claim& b) {
    bool same = a.extras == b.extras;
    forEachClaimField([&](const AnswerField& /*field*/, auto member) {
        same =
            same && (a.*member && b.*member ? sameValue(*(a.*member), *(b.*member)) : a.*member == b.*member);
    });
    return same;
}

std::string_view overlapKey(OverlapKind kind) {
    constexpr std::array<std::string_view, 8> keys{"point",   "segment", "ray",   "line",
                                                   "polygon", "disc",    "plane", "region"};
    return keys[static_cast<std::size_t>(kind)];
}

} // namespace graze::viewer
