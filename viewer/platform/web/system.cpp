#include "platform/system.hpp"

#include "platform/browser.hpp"
#include "platform/clipboard.hpp"
#include "platform/failure.hpp"
#include "platform/system_fonts.hpp"
#include "platform/web/page.hpp"

#include <emscripten/bind.h>

#include <fmt/ranges.h>

namespace graze::viewer {
namespace {

/// Of the picker that is open. There is one at a time.
std::function<void(const Path&)> whenPicked;

void filePicked(const std::string& path) {
    whenPicked(path);
}

} // namespace

EMSCRIPTEN_BINDINGS(system) {
    emscripten::function("filePicked", &filePicked);
}

std::vector<std::string> startProgram(int count, char** arguments) {
    return {arguments + 1, arguments + count};
}

void leaveOwnConsole() {}

bool hasDisplay() {
    return true;
}

std::vector<SystemFont> systemFontsFor(std::u32string /*characters*/) { // NOLINT(performance-*)
    return {};
}

void pickFile(const std::vector<std::string>& extensions, std::function<void(const Path&)> picked) {
    whenPicked = std::move(picked);
    pageSystem().call<void>("pick", fmt::format("{}", fmt::join(extensions, ",")));
}

std::string addressOfThisPage() {
    return pageSystem().call<std::string>("address");
}

void copyPicture(std::string_view png) {
    if (const auto trouble =
            pageSystem().call<std::string>("copy", std::string("image/png"), bytesForPage(png));
        !trouble.empty()) {
        throw Failure(trouble);
    }
}

} // namespace graze::viewer
