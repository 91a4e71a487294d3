#include "cli/output.hpp"

namespace graze::viewer {

Output::Output(const std::string& name, OutputFormat format, const SceneArgument& input, Console console)
    : console_(console) {
    if (name != "-" && name != standardOutputPath) {
        file_ = name;
    }
    checkOutput(file_.value_or(standardOutputPath), format, std::array{inputPathOf(input.text())});
}

void Output::write(std::string_view bytes) const {
    if (file_) {
        writeFile(*file_, bytes);
    } else {
        console_.out << bytes;
    }
}

bool Output::isStream() const {
    std::error_code missing;
    return !file_ || std::filesystem::is_other(*file_, missing);
}

} // namespace graze::viewer
