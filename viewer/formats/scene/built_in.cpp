#include "formats/scene/built_in.hpp"

#include "platform/embedded.hpp"
#include "text/ascii.hpp"

#include <algorithm>

namespace graze::viewer {
namespace {

std::string_view unnumbered(std::string_view name) {
    return name.substr(std::min(name.find_first_not_of("0123456789-"), name.size()));
}

std::string groupName(std::string_view folder) {
    std::string name(unnumbered(folder));
    std::ranges::replace(name, '-', ' ');
    return capitalised(std::move(name));
}

std::vector<BuiltIn> builtInUnder(std::string_view folder) {
    std::vector<BuiltIn> found;
    for (const EmbeddedFile& file : embeddedAssets()) {
        if (file.name.starts_with(folder)) {
            const std::string_view path =
                file.name.substr(folder.size(), file.name.rfind('.') - folder.size());
            const std::size_t slash = path.find('/');
            const bool grouped = slash != std::string_view::npos;
            const auto firstGrouped =
                std::ranges::find_if(found, [](const BuiltIn& each) { return !each.group.empty(); });
            found.insert(grouped ? found.end() : firstGrouped,
                         {unnumbered(grouped ? path.substr(slash + 1) : path),
                          grouped ? groupName(path.substr(0, slash)) : "", file.content});
        }
    }
    return found;
}

} // namespace

std::vector<BuiltIn> builtInExamples() {
    return builtInUnder("assets/examples/");
}

std::vector<BuiltIn> builtInLessons() {
    return builtInUnder("assets/lessons/");
}

} // namespace graze::viewer
