#include "tools/hunt/findings.hpp"

#include "formats/scene/scene_write.hpp"

#include <fmt/format.h>

namespace graze::viewer {

std::string Finding::phrase() const {
    return faultPhrase(judgement) + (traits.empty() ? "" : " (" + traits + ")");
}

std::string Finding::label() const {
    return fmt::format("{}: {}", toString(*judgement.fault), phrase());
}

bool HuntReport::foundMoreThanRounding() const {
    return !findings.empty() && findings.front().judgement.fault > FaultClass::Rounding;
}

Scene sceneOf(const Finding& finding, const SubjectInfo& subject, std::array<std::string, 2> names) {
    const PairCase& pair = finding.pair;
    if (names[0].empty()) {
        names = {std::string(typeKey(kindOf(pair.a))), std::string(typeKey(kindOf(pair.b)))};
        names[1] += names[0] == names[1] ? "2" : "";
    }
    Scene scene{.notes = "Found by a hunt on " + subject.name,
                .label = finding.label(),
                .precision = pair.precision,
                .dimension = pair.dimension,
                .accuracy = pair.accuracy};
    const ShapeId a = scene.add({.name = names[0], .geometry = pair.a, .color = defaultColor(0)});
    const ShapeId b = scene.add({.name = names[1], .geometry = pair.b, .color = defaultColor(1)});
    scene.queryFor(a, b).reported = finding.reported;
    return scene;
}

std::string recordingOf(const HuntReport& report, const SubjectInfo& subject,
                        const std::array<std::string, 2>& names) {
    std::string text;
    for (const Finding& finding : report.findings) {
        text += writeScene(sceneOf(finding, subject, names), SceneLayout::OneLine) + '\n';
    }
    return text;
}

} // namespace graze::viewer
