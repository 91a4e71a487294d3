#include "cli/option_values.hpp"

#include "platform/failure.hpp"
#include "text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace graze::viewer {
namespace {

ShapeKind kindCalled(std::string_view option, std::string_view word) {
    if (const auto kind = parseShapeKind(word)) {
        return *kind;
    }
    std::array<std::string_view, allShapeKinds.size()> known;
    std::ranges::transform(allShapeKinds, known.begin(), typeKey);
    throw Failure(fmt::format(R"({}: there is no type called "{}"{}; the types are {})", option,
                              excerpt(word), didYouMean(word, known), fmt::join(known, ", ")));
}

} // namespace

std::size_t choiceIn(std::string_view option, std::string_view text,
                     const std::vector<std::string_view>& words) {
    const auto found =
        std::ranges::find_if(words, [&](std::string_view word) { return sameWord(word, text); });
    if (found == words.end()) {
        throw Failure(fmt::format("{}: expected {} or {}, but found {}", option,
                                  fmt::join(words.begin(), words.end() - 1, ", "), words.back(),
                                  excerpt(text)));
    }
    return static_cast<std::size_t>(found - words.begin());
}

std::vector<ShapeKind> kindsIn(std::string_view option, std::string_view list) {
    std::vector<ShapeKind> kinds;
    for (std::size_t start = 0; start <= list.size();) {
        const std::size_t end = std::min(list.find(',', start), list.size());
        kinds.push_back(kindCalled(option, trimmed(list.substr(start, end - start))));
        start = end + 1;
    }
    return kinds;
}

std::optional<Precision> precisionIn(const std::optional<std::string>& text) {
    const auto precision = text ? parsePrecision(*text) : std::nullopt;
    if (text && !precision) {
        throw Failure("--precision: expected float32 or float64, but found " + excerpt(*text));
    }
    return precision;
}

} // namespace graze::viewer
