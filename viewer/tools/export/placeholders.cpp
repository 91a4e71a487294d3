#include "tools/export/placeholders.hpp"

#include "platform/failure.hpp"
#include "scene/motion.hpp"
#include "scene/pose.hpp"
#include "text/ascii.hpp"
#include "text/text.hpp"
#include "tools/export/cpp_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace graze::viewer {
namespace {

std::string memberOfMotion(const Variable& variable, std::string_view path) {
    const bool namesAxis = path.ends_with(".x") || path.ends_with(".y") || path.ends_with(".z");
    const std::string_view key = path.substr(0, path.size() - (namesAxis ? 2 : 0));
    if (key == "motion" || key == "motion.translation" || key == "motion.turn") {
        return variable.motionName() + std::string(path.substr(std::string_view("motion").size()));
    }
    for (const Field& field : motionFieldsOf(variable.geometry)) {
        if (field.key == key) {
            return variable.motionName() +
                   (variable.geometry.motion->to ? fmt::format(".to.value()[{}]", field.item)
                                                 : ".pivot.value()") +
                   std::string(path.substr(key.size()));
        }
    }
    throw Failure(fmt::format(R"(the call names the field "{}", which the motion of {} lacks)", excerpt(path),
                              variable.name));
}

bool isPath(std::string_view text) {
    return std::ranges::all_of(
        text, [](char c) { return isLower(c) || isUpper(c) || isDigit(c) || c == '_' || c == '.'; });
}

} // namespace

std::string memberOf(const Variable& variable, std::string_view path) {
    if (path.empty()) {
        return variable.name;
    }
    if (path == "motion" || path.starts_with("motion.")) {
        return memberOfMotion(variable, path);
    }
    const bool posed = variable.geometry.pose.has_value();
    const std::string local = variable.name + (posed ? ".shape" : "");
    if (path == "shape" || (path == "points" && pointListOf(variable.geometry) != nullptr) ||
        (path == "pose" && posed)) {
        return path == "pose" ? variable.name + ".pose" : local + (path == "points" ? ".points" : "");
    }
    std::vector<std::string_view> keys;
    const bool ofPose = path.starts_with("pose.");
    const std::string_view key = path.substr(0, path.find('.', ofPose ? 5 : 0));
    for (const Field& field :
         ofPose ? poseFieldsOf(variable.geometry) : fieldsOf(kindOf(variable.geometry))) {
        keys.push_back(field.key);
        for (int i = 0; sameWord(key, field.key) && i < field.size(); ++i) {
            if (key == path || (field.size() > 1 && path.substr(key.size() + 1) == field.componentName(i))) {
                return ofPose ? fmt::format("{}.{}", variable.name, path)
                              : fmt::format("{}.{}{}", local, camelCase(field.key), path.substr(key.size()));
            }
        }
    }
    throw Failure(fmt::format(R"(the call names the field "{}", which no {} has{})", excerpt(path),
                              typeKey(kindOf(variable.geometry)), didYouMean(key, keys)));
}

std::string withPlaceholders(std::string_view call, std::span<const std::string_view> names,
                             const std::function<std::string(std::string_view, std::string_view)>& replace) {
    std::string code;
    while (!call.empty()) {
        const std::size_t end = call.front() == '{' ? call.find('}') : std::string_view::npos;
        const std::string_view inside = end == std::string_view::npos ? "" : call.substr(1, end - 1);
        const auto name = std::ranges::find_if(names, [&](std::string_view known) {
            return inside == known || (inside.starts_with(known) && inside[known.size()] == '.' &&
                                       isPath(inside.substr(known.size())));
        });
        if (name != names.end()) {
            code += replace(*name, inside.substr(std::min(name->size() + 1, inside.size())));
            call.remove_prefix(end + 1);
            continue;
        }
        if (!inside.empty() && isPath(inside) && !isDigit(inside[0]) && inside[0] != '.' &&
            inside != "true" && inside != "false" && inside != "nullptr") {
            throw Failure(fmt::format(
                R"(the call has {{{0}}}, which is no shape{1}. If those are braces of C++, write {{ {0} }})",
                excerpt(inside), didYouMean(inside.substr(0, inside.find('.')), names)));
        }
        code += call.front();
        call.remove_prefix(1);
    }
    return code;
}

} // namespace graze::viewer
