// Builds a lesson out of views. Each step goes straight into the file, so none is ever unsaved.
#pragma once

#include "app/scene_files.hpp"
#include "panels/learn/step_dialog.hpp"
#include "tools/lesson/attempt.hpp"

namespace graze::viewer {

class LessonAuthor {
public:
    /// `attempt` is the lesson under way, whenever there is one.
    LessonAuthor(Workspace& workspace, SceneFiles& files, const std::optional<Attempt>& attempt);

    /// A lesson has been started. If it has a file, further steps go there, unless the author starts another.
    void notePlaying(const std::optional<Path>& file);

    /// Asks first if the step has been rearranged, in a lesson that has been written to from here.
    void leaveStep(const std::function<void()>& leave);

private:
    StepRequest requestFor(KeptParts kept, const std::function<void(const std::string&)>& write,
                           StepDraft& draft);
    void askToAdd();
    void askToEdit();
    void append(const std::string& step);
    void replace(std::size_t index, const std::string& step);
    /// Gives the lesson that was written.
    LoadedScene write(const Path& file, const std::string& text);
    void writeAndPlay(const Path& file, const std::string& text, std::size_t index);
    void adopt(const Path& file);

    Workspace& workspace_;
    SceneFiles& files_;
    const std::optional<Attempt>& attempt_;
    StepDraft draft_;
    StepDraft edited_;
    std::optional<Path> file_;    ///< The one that new steps go to.
    std::optional<Path> playing_; ///< That of the lesson under way.
    std::optional<Path> written_; ///< Whoever only takes a lesson moves its shapes with no wish to keep them.
};

} // namespace graze::viewer
