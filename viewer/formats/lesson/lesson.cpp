#include "formats/lesson/lesson.hpp"

namespace graze::viewer {

Scene LessonStep::startingScene() const {
    Scene start = *scene;
    applySettings(start, settings);
    return start;
}

void applySettings(Scene& scene, const std::vector<FieldSetting>& settings) {
    for (const FieldSetting& setting : settings) {
        Geometry geometry = scene.find(setting.shape)->geometry;
        for (int i = 0; i < setting.field->size(); ++i) {
            setting.field->component(geometry, i) = setting.components[static_cast<std::size_t>(i)];
        }
        scene.setGeometry(setting.shape, geometry);
    }
}

} // namespace graze::viewer
