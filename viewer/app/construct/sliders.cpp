// The bar of sliders, and playing them.
#include "app/features.hpp"

#include "panels/construct/slider_bar.hpp"
#include "scene/figure_edits.hpp"
#include "scene/vectors.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace graze::viewer {
namespace {

class Sliders : public WindowFeature {
public:
    explicit Sliders(Workspace& workspace) : workspace_(workspace) {
        const auto add = [&workspace] {
            workspace.document.edit("Add a slider", addSlider);
            const std::string& name = workspace.scene().sliders.back().name;
            workspace.notices.inform("Type " + name +
                                     " into any field of a shape, by itself or in a formula such as 2 * " +
                                     name + " + 1.");
        };
        workspace.commands.add({.id = "construct.slider",
                                .menu = "Construct",
                                .section = 3,
                                .label = "Add a slider",
                                .run = add,
                                .help = "A named number for the fields of shapes"});
        workspace.commands.add({.id = "construct.play",
                                .menu = "Construct",
                                .section = 3,
                                .label = "Play the first slider",
                                .shortcut = {Key::Space},
                                .run =
                                    [this] {
                                        playing_.empty() ? toggle(workspace_.scene().sliders.front().name)
                                                         : playing_.clear();
                                    },
                                .enabled = [this] { return !workspace_.scene().sliders.empty(); },
                                .checked = [this] { return !playing_.empty(); }});
    }

    void update(double seconds) override {
        constexpr double secondsOneWay = 4;
        Workspace& w = workspace_;
        // Whoever else changes a slider, by a drag or by undo, stops it.
        std::erase_if(playing_, [&](const auto& entry) {
            const Slider* slider = w.scene().findSlider(entry.first);
            return slider == nullptr || slider->value != entry.second.value;
        });
        w.animating = !playing_.empty();
        if (!w.animating || w.document.inGesture() || w.dialogs.isOpen()) {
            return;
        }
        w.document.editAgain("Play", [&, latest = w.scene().sliders](Scene& scene) {
            scene.sliders = latest; // Those that have stopped stay where they are.
            for (auto& [name, play] : playing_) {
                Slider slider = *scene.findSlider(name);
                play.phase = std::fmod(play.phase + std::min(seconds, 0.1) / secondsOneWay, 2);
                const double wanted = std::lerp(slider.min, slider.max, 1 - std::abs(play.phase - 1));
                play.value = slider.value =
                    std::clamp(snapped(wanted, stepOf(slider)), slider.min, slider.max);
                changeSlider(scene, name, slider);
            }
        });
    }

    std::optional<double> wakeIn() const override {
        return playing_.empty() || workspace_.dialogs.isOpen() ? std::nullopt : std::optional(1.0 / 240);
    }

    void sceneReplaced() override { playing_.clear(); }

    double bottomHeight() const override { return sliderBarHeight(workspace_.scene().sliders.size()); }

    void drawBottom() override {
        drawSliderBar(workspace_.document, workspace_.commands,
                      {[this](const std::string& name) { return playing_.contains(name); },
                       [this](const std::string& name) { toggle(name); }});
    }

private:
    struct Play {
        double phase; ///< From 0 to 1 on the way up, and from 1 to 2 on the way back.
        double value; ///< What the slider was last set to.
    };

    void toggle(const std::string& name) {
        const Slider* slider = workspace_.scene().findSlider(name);
        if (playing_.erase(name) == 0 && slider != nullptr) {
            playing_[name] = {(slider->value - slider->min) / (slider->max - slider->min), slider->value};
        }
    }

    Workspace& workspace_;
    std::map<std::string, Play> playing_;
};

} // namespace

std::unique_ptr<WindowFeature> makeSliders(Workspace& workspace) {
    return std::make_unique<Sliders>(workspace);
}

} // namespace graze::viewer
