#include "platform/clipboard.hpp"

#include "platform/desktop/child.hpp"
#include "platform/failure.hpp"
#include "platform/posix/environment.hpp"

#include <fmt/format.h>

namespace graze::viewer {

void copyPicture(std::string_view png) {
    using namespace std::chrono_literals;
    const bool wayland = !environment("WAYLAND_DISPLAY").empty();
    // Each reads the picture, and leaves a process behind that offers it until something else is copied.
    const Invocation tool = wayland ? Invocation{{"wl-copy", "--type", "image/png"}, UV_PROCESS_DETACHED}
                                    : Invocation{{"xclip", "-selection", "clipboard", "-target", "image/png"},
                                                 UV_PROCESS_DETACHED};
    const std::string& name = tool.arguments.front();
    Child copier(tool);
    if (copier.startError() < 0) {
        throw Failure(
            fmt::format("Copying a picture needs the program {}, which cannot be started: {}. Install "
                        "the package {}.",
                        name, describeError(copier.startError()), wayland ? "wl-clipboard" : "xclip"));
    }
    copier.send(std::string(png));
    const auto deadline = std::chrono::steady_clock::now() + 5s;
    while (copier.sending() && !copier.ending && std::chrono::steady_clock::now() < deadline) {
        copier.wait(10ms);
    }
    copier.closeInput();
    if (!copier.endsWithin(5s) || copier.ending->status != 0 || copier.ending->signal != 0) {
        copier.wait(0ms);
        throw Failure(fmt::format("{} did not take the picture. {}", name,
                                  copier.errors.substr(0, copier.errors.find('\n'))));
    }
}

} // namespace graze::viewer
