#include "app/share.hpp"

#include "panels/address_dialog.hpp"
#include "platform/browser.hpp"

#include <fmt/format.h>

namespace graze::viewer {
namespace {

LinkedView linkedViewOf(const Workspace& workspace) {
    const Camera& camera = workspace.view.destination();
    return {LinkedCamera{camera.target,
                         camera.distance,
                         {camera.basis[0], camera.basis[1], camera.basis[2]},
                         camera.upAxis == 2,
                         camera.orthographic},
            workspace.selection.ids()};
}

} // namespace

std::string pageAddress(const Settings& settings) {
    if (!settings.pageAddress.empty()) {
        checkPageAddress(settings.pageAddress);
        return settings.pageAddress;
    }
    if constexpr (inBrowser) {
        return addressOfThisPage();
    }
    return std::string(localPageAddress);
}

void copyLink(Workspace& workspace, const std::string& fragment, std::string_view what) {
    const std::string address = pageAddress(workspace.settings);
    workspace.clipboard.write(address + fragment);
    workspace.notices.inform(
        fmt::format("Copied a link to {}, with {} characters. It opens at {}, or by pasting "
                    "it into Graze.",
                    what, address.size() + fragment.size(), address));
}

void restoreView(Workspace& workspace, const LinkedView& view) {
    if (const std::optional<LinkedCamera>& camera = view.camera) {
        const bool flat = workspace.scene().dimension == 2;
        workspace.view.jumpTo(
            {camera->target, camera->distance,
             flat ? glm::dmat3(1) : glm::dmat3(camera->basis[0], camera->basis[1], camera->basis[2]),
             camera->zUp ? 2 : 1, camera->orthographic, flat});
    }
    workspace.selection.set(view.selection);
}

void addShareCommands(Workspace& workspace, SceneFiles& files) {
    workspace.commands.add(
        {.id = "file.share",
         .menu = "File",
         .section = 3,
         .label = "Share as a link",
         .shortcut = {keyOf('K'), withCtrl},
         .run =
             [&] {
                 copyLink(workspace, sceneFragment(files.sceneToSave(), linkedViewOf(workspace)),
                          "this scene");
             },
         .help = "Copies a link that holds the scene, the view and the selection, with every bit"});
    workspace.commands.add({.id = "file.page_address",
                            .menu = "File",
                            .section = 3,
                            .label = "Where links lead…",
                            .run =
                                [&workspace] {
                                    askPageAddress(workspace.dialogs, workspace.commands,
                                                   workspace.settings.pageAddress, pageAddress({}),
                                                   [&workspace](const std::string& address) {
                                                       workspace.settings.pageAddress = address;
                                                   });
                                },
                            .help = "The address at which Graze's page is hosted"});
}

} // namespace graze::viewer
