#pragma once

#include "interaction/projection.hpp"

namespace graze::viewer {

/// The viewport's size and its camera, which may be on its way somewhere.
class View {
public:
    Pixel size{1280, 800};

    const Camera& camera() const { return camera_; }
    /// Where the camera is once it has arrived.
    const Camera& destination() const { return flight_ ? flight_->to : camera_; }
    Projection projection() const { return {camera_, size}; }
    double aspect() const { return size.x / size.y; }

    void jumpTo(const Camera& camera);
    void flyTo(const Camera& camera, double seconds = 0.25);
    bool flying() const { return flight_.has_value(); }
    void advance(double seconds);

private:
    struct Flight {
        Camera from;
        Camera to;
        double duration;
        double elapsed = 0;
    };

    Camera camera_ = defaultCamera();
    std::optional<Flight> flight_;
};

} // namespace graze::viewer
