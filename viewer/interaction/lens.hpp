// The magnifier's camera. It looks at a local scene from a distance of 1, and zooms by changing what
// that unit stands for, so it has no limit.
#pragma once

#include "interaction/view.hpp"
#include "tools/precise/close_up.hpp"

namespace graze::viewer {

struct LensPose {
    Camera camera;
    double log2Unit = 0;
};

/// The ordinary camera, as it sees the close-up's local scene.
LensPose poseOf(const Camera& camera, const CloseUp& closeUp);

/// Straight across the gap, by the least turn, and so close that the gap is plain to see.
LensPose fittedPose(const Camera& from, const CloseUp& closeUp, const PairCase& pair);

class Lens {
public:
    const LensPose& pose() const { return pose_; }
    bool flying() const { return flight_.has_value(); }

    void jumpTo(const LensPose& pose);
    void flyTo(const LensPose& pose);
    void advance(double seconds);

    /// The pair has changed. The view holds still for as long as it shows the new gap well.
    void follow(const CloseUp& from, const CloseUp& to, const PairCase& pair);

    void orbit(Pixel step);
    void pan(Pixel step, Pixel viewSize);
    /// About the middle of the gap.
    void zoom(double notches);

private:
    struct Flight {
        LensPose from;
        LensPose to;
        double duration;
        double elapsed = 0;
    };

    LensPose pose_;
    std::optional<Flight> flight_;
};

} // namespace graze::viewer
