#pragma once

#include "panels/dialogs.hpp"
#include "platform/files.hpp"

namespace graze::viewer {

struct FileRequest {
    std::string title;
    bool saving = false;
    Path folder;
    std::string name;                    ///< What to suggest when saving.
    std::vector<std::string> extensions; ///< Those to list. The first is added to a saved name that has none.
    std::function<void(const Path&)> chosen;
    std::vector<Path> inputs; ///< What a save must not replace.
};

/// Asks before it lets a save replace a file. In a browser, opening is the browser's picker, and saving asks
/// only for a name.
void chooseFile(Dialogs& dialogs, Commands& commands, FileRequest request);

} // namespace graze::viewer
