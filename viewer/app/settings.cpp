#include "app/settings.hpp"

#include "formats/scene/object_reader.hpp"
#include "text/text.hpp"

#include <cmath>

namespace graze::viewer {
namespace {

constexpr std::array<std::pair<std::string_view, bool Settings::*>, 5> switches{
    {{"light_theme", &Settings::lightTheme},
     {"z_up", &Settings::zUp},
     {"grid", &Settings::grid},
     {"left_open", &Settings::leftOpen},
     {"right_open", &Settings::rightOpen}}};
constexpr std::array<std::pair<std::string_view, double Settings::*>, 2> widths{
    {{"left_width", &Settings::leftWidth}, {"right_width", &Settings::rightWidth}}};

} // namespace

Path settingsFile() {
    return configFolder() / "settings.json";
}

Settings readSettings(std::string bytes) {
    try {
        const std::string text = decodeText(std::move(bytes));
        const Source source{"settings", text};
        const Json root = parseJson(source);
        Warnings ignored;
        ObjectReader reader(source, root, "", ignored);
        Settings settings;
        for (const auto& [key, member] : switches) {
            settings.*member = reader.optionalBoolean(key).value_or(settings.*member);
        }
        for (const auto& [key, member] : widths) {
            const double width = reader.optionalNumber(key).value_or(settings.*member);
            settings.*member = std::isfinite(width) ? width : settings.*member;
        }
        settings.pageAddress = reader.optionalText("page_address");
        return settings;
    } catch (const Failure&) {
        return {};
    }
}

Settings loadSettings(const Path& file) {
    try {
        // Opening a pipe would wait for ever.
        std::error_code missing;
        return std::filesystem::is_regular_file(file, missing) ? readSettings(readFile(file)) : Settings();
    } catch (const Failure&) {
        return {};
    }
}

void saveSettings(const Path& file, const Settings& settings) {
    JsonObjectWriter object;
    for (const auto& [key, member] : switches) {
        object.add(key, settings.*member ? "true" : "false");
    }
    for (const auto& [key, member] : widths) {
        object.add(key, jsonNumber(settings.*member));
    }
    object.add("page_address", jsonString(settings.pageAddress));
    std::error_code reportedByWrite;
    std::filesystem::create_directories(file.parent_path(), reportedByWrite);
    writeFile(file, object.text() + '\n');
}

} // namespace graze::viewer
