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

ValueRecord componentsOf(const Vec& vector) {
    return {{{"x", vector.x}, {"y", vector.y}, {"z", vector.z}}};
}

ValueRecord fieldValuesOf(const Geometry& geometry) {
    ValueRecord record = isPoint(kindOf(geometry)) ? componentsOf(anchorOf(geometry)) : ValueRecord();
    record.members.emplace_back("translation", geometry.motion ? geometry.motion->translation : Vec(0));
    for (const Field& field : localFieldsOf(geometry)) {
        if (field.role == FieldRole::Rotation) {
            const glm::dmat3 axes = axesOf(field.quaternion(geometry));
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
    return shape != nullptr && isPoint(kindOf((*shape)->geometry)) ? verticesOf((*shape)->geometry).front()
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

Value recordOf(const Evaluation<double>& answers) {
    ValueRecord record;
    for (const AnswerField& field : answerFields()) {
        record.members.emplace_back(
            field.key,
            field.kind == AnswerKind::Impact
                ? Value(answers.impact.has_value())
                : match(
                      field.of(answers), [](NoValue) { return Value(); },
                      [](const Overlap<double>* overlap) {
                          return Value(std::string(overlapKey(overlap->kind)));
                      },
                      [](std::uint32_t index) { return Value(static_cast<double>(index)); },
                      [](const Contacts* contacts) { return Value(static_cast<double>(contacts->size())); },
                      [](const auto& value) { return Value(value); }));
    }
    return std::make_shared<const ValueRecord>(std::move(record));
}

Value recordOf(const Claim& claim) {
    ValueRecord record;
    forEachClaimField([&]<class Part>(const AnswerField& field, std::optional<Part> Claim::* member) {
        if constexpr (isSingleValue<Part>) {
            record.members.emplace_back(field.key, claim.*member ? Value(*(claim.*member)) : Value());
        }
    });
    record.members.emplace_back("impact", claim.impact ? Value(claim.impact->happens) : Value());
    record.members.emplace_back("impact_t",
                                claim.impact && claim.impact->t ? Value(*claim.impact->t) : Value());
    return std::make_shared<const ValueRecord>(std::move(record));
}

} // namespace graze::viewer
