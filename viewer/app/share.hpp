// Share: the window's scene, view and selection as a link.
#pragma once

#include "app/scene_files.hpp"
#include "formats/link/link.hpp"

namespace graze::viewer {

void addShareCommands(Workspace& workspace, SceneFiles& files);

/// The address that links start with.
std::string pageAddress(const Settings& settings);

/// Puts the link with this fragment on the clipboard. `what` says what it holds.
void copyLink(Workspace& workspace, const std::string& fragment, std::string_view what);

/// For the scene that came with the view.
void restoreView(Workspace& workspace, const LinkedView& view);

} // namespace graze::viewer
