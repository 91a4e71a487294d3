#include "formats/scene/claim_json.hpp"

#include "text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

double numberOrNan(const ObjectReader& reader, const Json& value) {
    return value.kind == Json::Kind::Null ? std::nan("") : reader.number(value);
}

void read(ObjectReader& reader, std::string_view key, int /*dimension*/, std::optional<double>& number) {
    reader.optional(key);
    if (const Json* value = reader.json().find(key)) {
        number = numberOrNan(reader, *value);
    }
}

void read(ObjectReader& reader, std::string_view key, int dimension, std::optional<Vec>& vector) {
    if (const Json* value = reader.optional(key)) {
        const bool hasNull = std::ranges::count(value->items, Json::Kind::Null, &Json::kind) > 0;
        vector = hasNull ? Vec(std::nan("")) : reader.vector(*value, Precision::Float64, dimension);
    }
}

ClaimedImpact impactIn(const ObjectReader& owner, const Json& value, int dimension) {
    if (value.kind != Json::Kind::Object) {
        return {owner.boolean(value)};
    }
    ObjectReader reader = owner.child(value, owner.owner() + ": impact");
    // The last four are in what `eval` prints, which people copy.
    static constexpr std::array<std::string_view, 7> keys{"t",          "point",      "normal", "exit",
                                                          "triangle_a", "triangle_b", "certain"};
    reader.refuseOtherKeys(keys, "an impact is false, or has any of t, point and normal");
    ClaimedImpact impact;
    read(reader, "t", dimension, impact.t);
    read(reader, "point", dimension, impact.point);
    read(reader, "normal", dimension, impact.normal);
    return impact;
}

ClaimedContacts contactsIn(const ObjectReader& owner, const Json& list, int dimension) {
    constexpr std::size_t mostContacts = 10'000;
    if (owner.list(list).size() > mostContacts) {
        owner.fail(list, fmt::format("contacts: there are {}, and the limit is {}", list.items.size(),
                                     mostContacts));
    }
    ClaimedContacts contacts;
    for (const Json& item : list.items) {
        ObjectReader reader =
            owner.child(item, fmt::format("{}: contact {}", owner.owner(), contacts.size() + 1));
        ClaimedContact& contact = contacts.emplace_back();
        std::optional<Vec> normal;
        std::optional<double> depth;
        read(reader, "normal", dimension, normal);
        read(reader, "depth", dimension, depth);
        read(reader, "point", dimension, contact.point);
        read(reader, "point_a", dimension, contact.pointA);
        read(reader, "point_b", dimension, contact.pointB);
        if (!normal || !depth || !(contact.point || (contact.pointA && contact.pointB))) {
            reader.fail(item, "a contact needs normal, depth, and either point or both point_a and point_b");
        }
        contact.normal = *normal;
        contact.depth = *depth;
    }
    return contacts;
}

class ClaimWriter {
public:
    explicit ClaimWriter(int dimension) : dimension_(dimension) {}

    template <class Value>
    ClaimWriter& add(std::string_view key, const std::optional<Value>& value) {
        if (value) {
            object.add(key, json(*value));
        }
        return *this;
    }

    JsonObjectWriter object;

private:
    static std::string json(bool truth) { return truth ? "true" : "false"; }
    static std::string json(double number) { return jsonNumber(number); }
    std::string json(const Vec& vector) const { return jsonVector(vector, Precision::Float64, dimension_); }

    std::string json(const ClaimedImpact& impact) const {
        return impact.happens ? ClaimWriter(dimension_)
                                    .add("t", impact.t)
                                    .add("point", impact.point)
                                    .add("normal", impact.normal)
                                    .object.text()
                              : "false";
    }

    std::string json(const ClaimedContacts& contacts) const {
        return '[' +
               joined(contacts, ", ",
                      [&](const ClaimedContact& contact) {
                          return ClaimWriter(dimension_)
                              .add("point", contact.point)
                              .add("point_a", contact.pointA)
                              .add("point_b", contact.pointB)
                              .add("normal", std::optional(contact.normal))
                              .add("depth", std::optional(contact.depth))
                              .object.text();
                      }) +
               ']';
    }

    int dimension_;
};

} // namespace

Claim readClaim(ObjectReader reader, int dimension, int format) {
    Claim claim;
    forEachClaimField([&]<class Value>(const AnswerField& field, std::optional<Value> Claim::* member) {
        if constexpr (std::is_same_v<Value, bool>) {
            claim.*member = reader.optionalBoolean(field.key);
        } else if constexpr (isSingleValue<Value>) {
            read(reader, field.key, dimension, claim.*member);
        }
    });
    reader.readNewerKey("impact", format,
                        [&](const Json& value) { claim.impact = impactIn(reader, value, dimension); });
    reader.readNewerKey("contacts", format,
                        [&](const Json& value) { claim.contacts = contactsIn(reader, value, dimension); });
    claim.extras = reader.rest();
    return claim;
}

std::string writeClaim(const Claim& claim, int dimension) {
    ClaimWriter writer(dimension);
    forEachClaimField([&](const AnswerField& field, auto member) { writer.add(field.key, claim.*member); });
    for (const auto& [key, json] : claim.extras) {
        writer.object.add(key, json);
    }
    return writer.object.text();
}

std::optional<double> readLength(ObjectReader& reader, std::string_view key, Precision precision) {
    const Json* value = reader.optional(key);
    if (value == nullptr) {
        return std::nullopt;
    }
    const double length = reader.number(*value, precision);
    if (!(length >= 0) || std::isinf(length)) {
        reader.fail(*value, fmt::format("{}: expected a finite length of 0 or more, but found {}", key,
                                        excerpt(value->text)));
    }
    return length;
}

EngineConventions readConventions(ObjectReader& owner, int format) {
    EngineConventions kept;
    owner.readNewerKey("conventions", format, [&](const Json& object) {
        ObjectReader reader =
            owner.child(object, (owner.owner().empty() ? "" : owner.owner() + ": ") + "conventions");
        EngineConventions conventions{readLength(reader, "margin", Precision::Float64)};
        std::vector<std::string_view> keys{"margin"};
        for (std::size_t i = 0; i < engineChoices.size(); ++i) {
            const auto& [key, question, values] = engineChoices[i];
            keys.push_back(key);
            if (const Json* value = reader.optional(key)) {
                const std::string word = reader.text(*value);
                const auto found = std::ranges::find_if(
                    values, [&](std::string_view known) { return sameWord(known, word); });
                if (found == values.end()) {
                    reader.fail(*value, fmt::format("{}: expected one of {}, but found {}", key,
                                                    fmt::join(values, ", "), excerpt(value->text)));
                }
                conventions.choices[i] = static_cast<std::size_t>(found - values.begin());
            }
        }
        reader.refuseOtherKeys(keys, fmt::format("the conventions are {}", fmt::join(keys, ", ")));
        kept = conventions;
    });
    return kept;
}

std::string writeConventions(const EngineConventions& conventions) {
    JsonObjectWriter object;
    if (conventions.margin) {
        object.add("margin", jsonNumber(*conventions.margin));
    }
    for (std::size_t i = 0; i < engineChoices.size(); ++i) {
        if (conventions.choices[i]) {
            object.add(engineChoices[i].key, jsonString(engineChoices[i].values[*conventions.choices[i]]));
        }
    }
    return object.text();
}

} // namespace graze::viewer
