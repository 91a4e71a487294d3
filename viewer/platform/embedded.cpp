#include "platform/embedded.hpp"

#include <stdexcept>
#include <string>

namespace graze::viewer {

std::string_view embeddedFile(std::string_view name) {
    for (const auto table : {embeddedAssets(), embeddedFonts()}) {
        for (const EmbeddedFile& file : table) {
            if (file.name == name) {
                return file.content;
            }
        }
    }
    throw std::logic_error(std::string(name) + " is not compiled into the program");
}

} // namespace graze::viewer
