#include "tools/hunt/findings.hpp"

#include "analysis/pair_numbers.hpp"
#include "formats/scene/scene_write.hpp"
#include "text/encoding.hpp"
#include "text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <tuple>

namespace graze::viewer {

double Finding::severity() const {
    const double size = sizeOf(pair);
    return judgement.error < size ? judgement.error / size : 1;
}

bool Finding::comesBefore(const Finding& other) const {
    const auto rank = [](const Finding& finding) {
        const FaultClass fault = *finding.judgement.fault;
        return std::tuple(std::min(fault, FaultClass::Internal), -strangenessOf(finding.traits),
                          std::max(fault, FaultClass::Nan), finding.severity());
    };
    return rank(*this) > rank(other);
}

std::string Finding::traitsText() const {
    return fmt::format("{}", fmt::join(traits, ", "));
}

std::string Finding::phrase() const {
    return faultPhrase(judgement) + (traits.empty() ? "" : " (" + traitsText() + ")");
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
                .accuracy = pair.accuracy,
                .conventions = pair.conventions};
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

std::string junitOf(const HuntReport& report, const SubjectInfo& subject,
                    const std::vector<PairCase>& models) {
    std::string tests;
    std::size_t failed = 0;
    for (std::size_t i = 0; i < models.size(); ++i) {
        const PairCase& model = models[i];
        std::string details;
        const Finding* first = nullptr;
        for (const Finding& finding : report.findings) {
            if (kindOf(finding.pair.a) == kindOf(model.a) && kindOf(finding.pair.b) == kindOf(model.b) &&
                finding.judgement.fault > FaultClass::Rounding) {
                first = first != nullptr ? first : &finding;
                details += fmt::format("{}, in {}\n{}\n", finding.label(), counted(finding.count, "case"),
                                       writeScene(sceneOf(finding, subject), SceneLayout::OneLine));
            }
        }
        failed += first != nullptr ? 1 : 0;
        tests += fmt::format("    <testcase classname=\"graze hunt\" name=\"{},{}\">{}</testcase>\n",
                             typeKey(kindOf(model.a)), typeKey(kindOf(model.b)),
                             first == nullptr ? (report.answered.at(i) ? "" : "<skipped/>")
                                              : fmt::format(R"(<failure type="{}" message="{}">{}</failure>)",
                                                            toString(*first->judgement.fault),
                                                            xmlText(first->phrase()), xmlText(details)));
    }
    return fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                       "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\" "
                       "time=\"{:.3f}\">\n{}  </testsuite>\n</testsuites>\n",
                       xmlText(subject.name), models.size(), failed, report.seconds, tests);
}

} // namespace graze::viewer
