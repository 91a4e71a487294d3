#include "interaction/view.hpp"

#include <glm/common.hpp>

namespace graze::viewer {

void View::jumpTo(const Camera& camera) {
    camera_ = camera;
    flight_.reset();
}

void View::flyTo(const Camera& camera, double seconds) {
    if (camera.flat != camera_.flat) {
        jumpTo(camera);
    } else {
        flight_ = Flight{camera_, camera, seconds};
    }
}

void View::advance(double seconds) {
    if (!flight_) {
        return;
    }
    flight_->elapsed += seconds;
    if (flight_->elapsed >= flight_->duration) {
        jumpTo(Camera(flight_->to));
    } else {
        camera_ =
            between(flight_->from, flight_->to, glm::smoothstep(0.0, flight_->duration, flight_->elapsed));
    }
}

} // namespace graze::viewer
