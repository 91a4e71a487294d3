#include "panels/address_dialog.hpp"

#include "formats/link/link.hpp"
#include "panels/fields.hpp"
#include "text/text.hpp"

namespace graze::viewer {

void askPageAddress(Dialogs& dialogs, Commands& commands, std::string address, std::string usual,
                    std::function<void(const std::string&)> chosen) {
    dialogs.open(
        "Where links lead", 480,
        [&commands, address = std::move(address), usual = std::move(usual), chosen = std::move(chosen),
         problem = std::string(), focus = true]() mutable {
            paragraph("A link is the address of Graze's page, followed by the scene. The scene is never "
                      "sent to that server.",
                      theme().quiet);
            liveTextField("Page address", address, {.hint = usual, .focus = std::exchange(focus, false)});
            if (!problem.empty()) {
                paragraph(problem, theme().wrong);
            }
            const auto pressed = dialogButtons({"Use this address", "Cancel"});
            if (pressed != 0) {
                return pressed.has_value();
            }
            const std::string typed(trimmed(address));
            try {
                checkPageAddress(typed.empty() ? usual : typed);
            } catch (const Failure& failure) {
                problem = failure.what();
                focus = true;
                return false;
            }
            commands.later([chosen, typed] { chosen(typed); });
            return true;
        });
}

} // namespace graze::viewer
