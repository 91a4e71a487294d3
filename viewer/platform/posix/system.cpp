#include "platform/system.hpp"

#include "platform/files.hpp"
#include "platform/posix/environment.hpp"

namespace graze::viewer {
namespace {

Path userFolder(const char* variable, const char* belowHome) {
    const std::string_view chosen = environment(variable);
    return (chosen.empty() ? homeFolder() / belowHome : Path(chosen)) / "graze";
}

} // namespace

std::vector<std::string> startProgram(int count, char** arguments) {
    return {arguments + 1, arguments + count};
}

void leaveOwnConsole() {}

bool hasDisplay() {
#ifdef __APPLE__
    return true;
#else
    return !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty();
#endif
}

Path homeFolder() {
    const std::string_view home = environment("HOME");
    return home.empty() ? std::filesystem::temp_directory_path() : Path(home);
}

Path configFolder() {
    return userFolder("XDG_CONFIG_HOME", ".config");
}

Path stateFolder() {
    return userFolder("XDG_STATE_HOME", ".local/state");
}

} // namespace graze::viewer
