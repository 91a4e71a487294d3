// Builds a lesson out of views. Each step goes straight into the file, so none is ever unsaved.
#pragma once

#include "app/scene_files.hpp"
#include "panels/learn/step_dialog.hpp"

namespace graze::viewer {

class LessonAuthor {
public:
    LessonAuthor(Workspace& workspace, SceneFiles& files);

    /// Further steps go to this file, unless the author starts another.
    void adopt(const Path& file);

private:
    void ask();
    void append(const std::string& step);
    void write(const Path& file, const std::string& text);

    Workspace& workspace_;
    SceneFiles& files_;
    StepDraft draft_;
    std::optional<Path> file_;
};

} // namespace graze::viewer
