#include "tools/precise/isolate.hpp"

#include "scene/names.hpp"

#include <fmt/format.h>

#include <map>
#include <tuple>

namespace graze::viewer {

Scene isolated(const PairReport& report) {
    const PairCase& pair = report.pair;
    Scene scene{.title = fmt::format("{} and {}, isolated", report.a->name, report.b->name),
                .precision = pair.precision,
                .accuracy = pair.accuracy,
                .allPairs = false};
    NamePool names;
    std::map<std::pair<ShapeId, std::optional<std::uint32_t>>, ShapeId> added;
    const auto add = [&](const Shape& whole, std::optional<std::uint32_t> triangle) {
        ShapeId& id = added[{whole.id, triangle}];
        if (id == 0) {
            id = scene.add(
                {.name = names.unique(triangle ? fmt::format("{}.{}", whole.name, *triangle) : whole.name),
                 .geometry = triangle ? triangleOf(whole.geometry, *triangle) : whole.geometry,
                 .color = whole.color});
        }
        return id;
    };
    const auto indexIn = [](const Feature& feature) {
        return feature.triangle == 0 ? std::nullopt : std::optional(feature.triangle - 1);
    };
    const ClosestPoints<double> deciding = decidingFeatures(pair);
    Contacts contacts = report.exact.contacts;
    std::ranges::sort(contacts, {}, [](const Contact<double>& contact) {
        return std::tuple(-contact.penetration.depth.value_or(0), contact.triangleA, contact.triangleB);
    });
    contacts.resize(std::min(contacts.size(), mostIsolatedContacts));
    contacts.insert(contacts.begin(), {indexIn(deciding.featureA), indexIn(deciding.featureB)});
    // Where float takes another triangle for the closest, that one is part of the case.
    if (const Evaluation<double>& plain =
            pair.precision == Precision::Float32 && report.float32 ? *report.float32 : report.float64;
        plain.closest.featureA.triangle + plain.closest.featureB.triangle > 0) {
        contacts.push_back({indexIn(plain.closest.featureA), indexIn(plain.closest.featureB)});
    }
    for (const Contact<double>& contact : contacts) {
        const ShapeId first = add(*report.a, contact.triangleA);
        scene.queryFor(first, add(*report.b, contact.triangleB)).tolerance = pair.tolerance;
    }
    return scene;
}

} // namespace graze::viewer
