#include "formats/lesson/lesson.hpp"
#include "scene/figure_edits.hpp"
#include "scene/follow.hpp"

namespace graze::viewer {

Scene LessonStep::startingScene() const {
    Scene start = *scene;
    applySettings(start, settings);
    return start;
}

void applySettings(Scene& scene, const std::vector<FieldSetting>& settings) {
    if (settings.empty()) {
        return;
    }
    const Scene before = scene;
    for (const auto& [shape, key, value] : settings) {
        if (shape != 0) {
            setNumber(scene, shape, key, value);
        } else if (const Slider* slider = scene.findSlider(key)) {
            changeSlider(scene, key, {key, value, slider->min, slider->max});
        }
    }
    follow(scene, before);
}

} // namespace graze::viewer
