#include "panels/construct/slider_bar.hpp"

#include "panels/fields.hpp"
#include "panels/frames.hpp"
#include "panels/widgets.hpp"
#include "scene/expression.hpp"
#include "scene/figure_edits.hpp"
#include "scene/vectors.hpp"
#include "text/text.hpp"

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

constexpr std::size_t slidersInALine = 3;

class SliderCell {
public:
    SliderCell(Document& document, Commands& commands, const Slider& slider)
        : document_(document), commands_(commands), slider_(slider) {}

    void draw(double width, const SliderPlayer& player) {
        constexpr double buttonWidth = 28;
        constexpr double valueWidth = 66;
        const bool playing = player.isPlaying(slider_.name);
        if (button(playing ? "■" : "▶", playing, buttonWidth)) {
            commands_.later([toggle = player.toggle, name = slider_.name] { toggle(name); });
        }
        nameItem("play " + slider_.name);
        tooltip(playing ? "Stop" : "Play it back and forth");
        const double nameWidth = std::min(textSize(slider_.name).x, width / 5) + 4;
        ImGui::SameLine();
        ImGui::Dummy(toImGui(Pixel(nameWidth, ImGui::GetFrameHeight())));
        drawText(lastItemRect(), slider_.name, theme().text);
        ImGui::SameLine(0, 0);
        drawTrack(std::max(width - 2 * buttonWidth - valueWidth - nameWidth - 12, 30.0));
        ImGui::SameLine(0, 0);
        drawNumber("value", &Slider::value, valueWidth);
        ImGui::SameLine();
        if (button("…", false, buttonWidth)) {
            ImGui::OpenPopup("range");
        }
        nameItem("edit " + slider_.name);
        tooltip("Its name and range. Use " + slider_.name + " in any field of a shape");
        drawSettings();
    }

private:
    Document::Change changing(std::function<void(Slider&)> change) const {
        return [slider = slider_, change = std::move(change)](Scene& scene) {
            Slider changed = slider;
            change(changed);
            changeSlider(scene, slider.name, changed);
        };
    }

    void edit(Document::Change change) {
        commands_.later([&document = document_, label = "Change " + slider_.name,
                         change = std::move(change)] { document.edit(label, change); });
    }

    void drag(double Slider::* member, double value) {
        commands_.later([&document = document_, label = "Change " + slider_.name,
                         change = changing([=](Slider& slider) { slider.*member = value; })] {
            document.preview(label, change);
        });
    }

    void drawTrack(double width) {
        ImGui::InvisibleButton("track", toImGui(Pixel(width, ImGui::GetFrameHeight())));
        nameItem("slider " + slider_.name);
        const Rect box = lastItemRect();
        const double left = box.min.x + 10;
        const double right = box.max.x - 14;
        const Pixel knob(std::lerp(left, right, (slider_.value - slider_.min) / (slider_.max - slider_.min)),
                         box.center().y);
        drawBox({{left, knob.y - 2}, {right, knob.y + 2}}, theme().controlHot, 2);
        drawBox({{left, knob.y - 2}, knob + Pixel(0, 2)}, theme().accent, 2);
        ImGui::GetWindowDrawList()->AddCircleFilled(toImGui(knob), ImGui::IsItemHovered() ? 8 : 7,
                                                    packed(theme().accent));
        if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
            const double along = std::clamp((ImGui::GetMousePos().x - left) / (right - left), 0.0, 1.0);
            const double value = std::lerp(slider_.min, slider_.max, along);
            if (const double wanted = along == 0 || along == 1 ? value : snapped(value, 5 * stepOf(slider_));
                wanted != slider_.value) {
                drag(&Slider::value, wanted);
            }
        }
    }

    void drawNumber(std::string_view part, double Slider::* member, double width) {
        const NumberEdit change = numberField(slider_.name + '.' + std::string(part), slider_.*member,
                                              {.width = width, .perPixel = 5 * stepOf(slider_)});
        if (change.typed || change.stepped) {
            edit(changing([member, change](Slider& slider) {
                slider.*member =
                    change.typed ? evaluateExpression(*change.typed, Precision::Float64) : *change.stepped;
                if (member == &Slider::value) { // The range makes room for what is typed.
                    slider.min = std::min(slider.min, slider.value);
                    slider.max = std::max(slider.max, slider.value);
                }
            }));
        } else if (change.cancelled) {
            commands_.later([&document = document_] { document.cancelGesture(); });
        } else if (change.dragged) {
            drag(member, *change.dragged);
        }
    }

    void drawSettings() {
        if (!ImGui::BeginPopup("range")) {
            return;
        }
        text("Name", theme().quiet);
        if (const auto name = textField("Slider name", slider_.name, {.width = 186})) {
            edit(changing([name](Slider& slider) { slider.name = trimmed(*name); }));
        }
        text("From and to", theme().quiet);
        drawNumber("min", &Slider::min, 90);
        ImGui::SameLine();
        drawNumber("max", &Slider::max, 90);
        if (button("Remove the slider", false, 186)) {
            edit([name = slider_.name](Scene& scene) { removeSlider(scene, name); });
            ImGui::CloseCurrentPopup();
        }
        tooltip("The fields that use it keep their values");
        if (keyPressed(Key::Escape)) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }

    Document& document_;
    Commands& commands_;
    const Slider& slider_;
};

} // namespace

double sliderBarHeight(std::size_t sliders) {
    const std::size_t lines = std::min<std::size_t>((sliders + slidersInALine - 1) / slidersInALine, 3);
    return lines == 0 ? 0 : 15 + 32 * static_cast<double>(lines);
}

double stepOf(const Slider& slider) {
    return std::pow(10.0, std::max(std::floor(std::log10(slider.max - slider.min)) - 3, -300.0));
}

void drawSliderBar(Document& document, Commands& commands, const SliderPlayer& player) {
    constexpr float gap = 24;
    const std::vector<Slider>& sliders = document.scene().sliders;
    scrollingPart("sliders", 0, [&] {
        const auto inALine = static_cast<double>(std::min(sliders.size(), slidersInALine));
        const double width = std::min((availableWidth() + gap) / inALine - gap, 560.0);
        for (std::size_t i = 0; i < sliders.size(); ++i) {
            if (i % slidersInALine > 0) {
                ImGui::SameLine(0, gap);
            }
            ImGui::PushID(static_cast<int>(i));
            SliderCell(document, commands, sliders[i]).draw(width, player);
            ImGui::PopID();
        }
    });
}

} // namespace graze::viewer
