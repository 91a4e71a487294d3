#include "tools/lesson/value.hpp"

#include "analysis/phrases.hpp"
#include "platform/failure.hpp"
#include "scene/measure.hpp"
#include "text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace graze::viewer {
namespace {

template <class Wanted>
const Wanted& held(const Value& value) {
    if (const auto* found = std::get_if<Wanted>(&value)) {
        return *found;
    }
    throw Failure(fmt::format("expected {}, but found {}", kindPhrase(Wanted{}), kindPhrase(value)));
}

template <class T>
Value orNone(const std::optional<T>& value) {
    return value ? Value(*value) : Value();
}

template <class Owner, class Member>
Value orNone(const std::optional<Owner>& owner, Member Owner::* member) {
    return owner ? orNone(std::optional((*owner).*member)) : Value();
}

ValueRecord componentsOf(const Vec& vector) {
    return {{{"x", vector.x}, {"y", vector.y}, {"z", vector.z}}};
}

ValueRecord fieldValuesOf(const Geometry& geometry) {
    ValueRecord record =
        kindOf(geometry) == ShapeKind::Point ? componentsOf(anchorOf(geometry)) : ValueRecord();
    for (const Field& field : fieldsOf(geometry)) {
        if (field.role == FieldRole::Rotation) {
            const glm::dmat3 axes = solidOf(geometry)->axes;
            record.members.insert(record.members.end(),
                                  {{"axis_x", axes[0]}, {"axis_y", axes[1]}, {"axis_z", axes[2]}});
        } else {
            record.members.emplace_back(field.key, field.size() == 1 ? Value(field.get(geometry))
                                                                     : field.vector(geometry));
        }
    }
    return record;
}

Value find(const ValueRecord& record, std::string_view name) {
    std::vector<std::string_view> known;
    for (const auto& [key, value] : record.members) {
        if (sameWord(key, name)) {
            return value;
        }
        known.push_back(key);
    }
    const std::string hint = didYouMean(name, known);
    throw Failure(fmt::format("there is no .{}{}", excerpt(name),
                              hint.empty() ? fmt::format("; there are {}", fmt::join(known, ", ")) : hint));
}

} // namespace

std::string_view kindPhrase(const Value& value) {
    constexpr std::array phrases{"none", "true or false", "a number",         "a vector",
                                 "text", "a shape",       "a query's answers"};
    return phrases[value.index()];
}

double numberIn(const Value& value) {
    return held<double>(value);
}

Vec vectorIn(const Value& value) {
    const auto* shape = std::get_if<ShapePtr>(&value);
    return shape != nullptr && kindOf((*shape)->geometry) == ShapeKind::Point
               ? std::get<Point<double>>((*shape)->geometry).position
               : held<Vec>(value);
}

bool truthIn(const Value& value) {
    return !isNone(value) && held<bool>(value);
}

const std::string& textIn(const Value& value) {
    return held<std::string>(value);
}

const Shape& shapeIn(const Value& value) {
    return *held<ShapePtr>(value);
}

Value memberOf(const Value& value, std::string_view name) {
    if (const auto* record = std::get_if<std::shared_ptr<const ValueRecord>>(&value)) {
        return find(**record, name);
    }
    if (const auto* shape = std::get_if<ShapePtr>(&value)) {
        return find(fieldValuesOf((*shape)->geometry), name);
    }
    return isNone(value) ? value : find(componentsOf(vectorIn(value)), name);
}

Value recordOf(const Answers<double>& answers) {
    const ClosestPoints<double>& closest = answers.closest;
    return std::make_shared<const ValueRecord>(ValueRecord{
        {{"intersects", answers.intersects},
         {"distance", closest.distance},
         {"distance_squared", closest.distanceSquared},
         {"point_a", closest.pointA},
         {"point_b", closest.pointB},
         {"feature_a", toString(closest.featureA)},
         {"feature_b", toString(closest.featureB)},
         {"t", orNone(answers.hit, &Hit<double>::t)},
         {"exit", orNone(answers.hit, &Hit<double>::exit)},
         {"hit_point", orNone(answers.hit, &Hit<double>::point)},
         {"hit_distance", orNone(answers.hit, &Hit<double>::distance)},
         {"depth", orNone(answers.penetration, &Penetration<double>::depth)},
         {"normal", orNone(answers.penetration, &Penetration<double>::normal)},
         {"overlap", answers.overlap ? Value(std::string(overlapKey(answers.overlap->kind))) : Value()},
         {"signed_distance", orNone(answers.planeSide, &PlaneSide<double>::signedDistance)},
         {"scaled_distance", orNone(answers.planeSide, &PlaneSide<double>::scaledDistance)}}});
}

Value recordOf(const Claim& claim) {
    return std::make_shared<const ValueRecord>(ValueRecord{{{"intersects", orNone(claim.intersects)},
                                                            {"distance", orNone(claim.distance)},
                                                            {"point_a", orNone(claim.pointA)},
                                                            {"point_b", orNone(claim.pointB)},
                                                            {"depth", orNone(claim.depth)},
                                                            {"normal", orNone(claim.normal)},
                                                            {"t", orNone(claim.t)}}});
}

} // namespace graze::viewer
