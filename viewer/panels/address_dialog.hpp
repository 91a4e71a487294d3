#pragma once

#include "panels/dialogs.hpp"

namespace graze::viewer {

/// Asks for the address of Graze's page. `chosen` gets a usable one, or nothing for the `usual` one.
void askPageAddress(Dialogs& dialogs, Commands& commands, std::string address, std::string usual,
                    std::function<void(const std::string&)> chosen);

} // namespace graze::viewer
