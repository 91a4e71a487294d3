#include "scene/answer.hpp"

#include <algorithm>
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

template <class Value>
bool sameValue(const std::optional<Value>& a, const std::optional<Value>& b);

bool sameValue(const ClaimedImpact& a, const ClaimedImpact& b) {
    return a.happens == b.happens && sameValue(a.t, b.t) && sameValue(a.point, b.point) &&
           sameValue(a.normal, b.normal);
}

bool sameValue(const ClaimedContacts& a, const ClaimedContacts& b) {
    return std::ranges::equal(a, b, [](const ClaimedContact& p, const ClaimedContact& q) {
        return sameValue(p.normal, q.normal) && sameValue(p.depth, q.depth) && sameValue(p.point, q.point) &&
               sameValue(p.pointA, q.pointA) && sameValue(p.pointB, q.pointB);
    });
}

template <class Value>
bool sameValue(const std::optional<Value>& a, const std::optional<Value>& b) {
    return a && b ? sameValue(*a, *b) : a.has_value() == b.has_value();
}

template <auto Member>
AnswerValue triangleAtImpact(const Evaluation<double>& answers) {
    return answers.impact && *answers.impact.*Member ? AnswerValue(*(*answers.impact.*Member))
                                                     : AnswerValue();
}

AnswerValue doubtOfImpact(const Evaluation<double>& answers) {
    return answers.impact && !answers.impact->certain ? AnswerValue(false) : AnswerValue();
}

} // namespace

std::span<const AnswerField> answerFields() {
    using enum AnswerKind;
    using All = Evaluation<double>;
    using Closest = ClosestPoints<double>;
    using Moment = graze::Impact<double>;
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
        {"contacts", "contacts", AnswerKind::ContactList,
         [](const All& all) { return all.contacts.empty() ? AnswerValue() : AnswerValue(&all.contacts); },
         &Claim::contacts},
        {"certain", "certain", Derived, [](const All& all) { return all.certain ? AnswerValue(*all.certain) : AnswerValue(); }},
        {"signed_distance", "signed distance", Derived, signedDistanceIn, {}, {}, "signed"},
        {"scaled_distance", "scaled distance", Derived,
         ofPart<&All::planeSide, &PlaneSide<double>::scaledDistance>, {}, {}, "scaled"},
        {"impact", "impact", AnswerKind::Impact, [](const All& /*all*/) { return AnswerValue(); }, &Claim::impact},
        {"impact_t", "impact t", Derived, ofPart<&All::impact, &Moment::t>, {}, "impact.t", "impact t"},
        {"impact_point", "impact point", Derived, ofPart<&All::impact, &Moment::point>, {}, "impact.point"},
        {"impact_normal", "impact normal", Derived, ofPart<&All::impact, &Moment::normal>, {}, "impact.normal"},
        {"impact_exit", "impact exit", Derived, ofPart<&All::impact, &Moment::exit>, {}, "impact.exit"},
        {"impact_triangle_a", "impact on a", Derived, triangleAtImpact<&Moment::triangleA>, {}, "impact.triangle_a"},
        {"impact_triangle_b", "impact on b", Derived, triangleAtImpact<&Moment::triangleB>, {}, "impact.triangle_b"},
        {"impact_certain", "impact certain", Derived, doubtOfImpact, {}, "impact.certain"},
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

Claim claimOf(const Evaluation<double>& answers, bool moves) {
    Claim claim;
    forEachClaimField([&]<class Value>(const AnswerField& field, std::optional<Value> Claim::* member) {
        if constexpr (isSingleValue<Value>) {
            if (const AnswerValue value = field.of(answers); std::holds_alternative<Value>(value)) {
                claim.*member = std::get<Value>(value);
            }
        }
    });
    if (!claim.depth) { // No move parts them, so no direction is right.
        claim.normal.reset();
    }
    if (const auto& impact = answers.impact) {
        claim.impact = {true, impact->t, impact->point,
                        impact->t > 0 ? std::optional(impact->normal) : std::nullopt};
    } else if (moves) {
        claim.impact = ClaimedImpact{false};
    }
    return claim;
}

Claim reversed(Claim claim) {
    if (claim.normal) {
        claim.normal = -*claim.normal;
    }
    if (claim.impact && claim.impact->normal) {
        claim.impact->normal = -*claim.impact->normal;
    }
    for (ClaimedContact& contact :
         claim.contacts ? std::span(*claim.contacts) : std::span<ClaimedContact>()) {
        contact.normal = -contact.normal;
    }
    return claim;
}

Claim flipped(Claim claim) {
    std::swap(claim.pointA, claim.pointB);
    for (ClaimedContact& contact :
         claim.contacts ? std::span(*claim.contacts) : std::span<ClaimedContact>()) {
        std::swap(contact.pointA, contact.pointB);
    }
    return reversed(std::move(claim));
}

bool sameBits(const Claim& a, const Claim& b) {
    bool same = a.extras == b.extras;
    forEachClaimField(
        [&](const AnswerField& /*field*/, auto member) { same = same && sameValue(a.*member, b.*member); });
    return same;
}

std::string_view overlapKey(OverlapKind kind) {
    constexpr std::array<std::string_view, 8> keys{"point",   "segment", "ray",   "line",
                                                   "polygon", "disc",    "plane", "region"};
    return keys[static_cast<std::size_t>(kind)];
}

} // namespace graze::viewer
