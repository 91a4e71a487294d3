#include "interaction/lens.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

constexpr double farthestPan = 100;
constexpr double leastLog2Unit = -2200;
constexpr double mostLog2Unit = 1024;

/// As near to an axis as can be, for the sake of a square grid, and then as near to `back`.
Vec sideAcross(const Vec& normal, const Vec& back) {
    int best = 0;
    const auto cost = [&](int axis) { return 8 * std::abs(normal[axis]) - std::abs(back[axis]); };
    for (const int axis : {1, 2}) {
        best = cost(axis) < cost(best) ? axis : best;
    }
    const Vec side = glm::dmat3(back[best] < 0 ? -1 : 1)[best];
    return side - normal * glm::dot(side, normal);
}

} // namespace

LensPose poseOf(const Camera& camera, const CloseUp& closeUp) {
    LensPose pose{camera, std::log2(camera.distance)};
    pose.camera.target =
        glm::clamp((camera.target - closeUp.place()) / camera.distance, -farthestPan, farthestPan);
    pose.camera.distance = 1;
    pose.camera.orthographic = true;
    return pose;
}

LensPose fittedPose(const Camera& from, const CloseUp& closeUp, const PairCase& pair) {
    LensPose pose{lookingFrom(from, sideAcross(closeUp.normal(), from.basis[2]))};
    pose.camera.target = Vec(0);
    const double place = maxAbs(closeUp.place());
    const double log2Ulp = std::log2(ulp(place > 0 ? place : largestCoordinate(pair), pair.precision));
    // The view is 0.6 units high. A gap takes a fifth of that, or less if it brings the grid into view.
    const auto log2Gap = closeUp.log2Gap();
    const bool gridIsNear = log2Gap && log2Ulp - *log2Gap < 4;
    pose.log2Unit =
        log2Gap ? std::clamp(gridIsNear ? log2Ulp + 3 : *log2Gap, *log2Gap + 3, *log2Gap + 5) : log2Ulp + 3.5;
    return pose;
}

void Lens::jumpTo(const LensPose& pose) {
    pose_ = pose;
    flight_.reset();
}

void Lens::flyTo(const LensPose& pose) {
    flight_ = {pose_, pose, std::clamp(0.25 + std::abs(pose.log2Unit - pose_.log2Unit) / 60, 0.25, 1.0)};
}

void Lens::advance(double seconds) {
    if (!flight_) {
        return;
    }
    auto& [from, to, duration, elapsed] = *flight_;
    elapsed += seconds;
    const double s = glm::smoothstep(0.0, duration, elapsed);
    pose_ = {between(from.camera, to.camera, s), std::lerp(from.log2Unit, to.log2Unit, s)};
    if (elapsed >= duration) {
        jumpTo(LensPose(to));
    }
}

void Lens::follow(const CloseUp& from, const CloseUp& to, const PairCase& pair) {
    Vec target = pose_.camera.target - from.offsetTo(to, pose_.log2Unit);
    target -= pose_.camera.basis[2] * glm::dot(target, pose_.camera.basis[2]); // Cuts go through the gap.
    pose_.camera.target = lengthOf(target) < 0.2 ? target : Vec(0);
    const double log2Gap = to.log2Gap().value_or(pose_.log2Unit - 3) - pose_.log2Unit;
    const auto tilt = [&](const CloseUp& closeUp) {
        return std::abs(glm::dot(closeUp.normal(), pose_.camera.basis[2]));
    };
    const bool lostItsSide = tilt(from) < 1e-3 && tilt(to) > 1e-3;
    const bool nowTouches = from.log2Gap() && !to.log2Gap();
    const LensPose fitted = fittedPose(pose_.camera, to, pair);
    if (flight_ || lostItsSide || log2Gap > -1.2 || log2Gap < -7 ||
        (nowTouches && pose_.log2Unit > fitted.log2Unit + 5)) {
        flyTo(fitted);
    }
}

void Lens::orbit(Pixel step) {
    jumpTo({orbited(pose_.camera, -step.x * orbitPerPixel, step.y * orbitPerPixel), pose_.log2Unit});
}

void Lens::pan(Pixel step, Pixel viewSize) {
    Camera& camera = pose_.camera;
    const Vec shift = camera.basis * Vec(-step.x, step.y, 0) * Projection(camera, viewSize).pixelSize(Vec(0));
    camera.target = glm::clamp(camera.target + shift, -farthestPan, farthestPan);
    flight_.reset();
}

void Lens::zoom(double notches) {
    jumpTo({pose_.camera, std::clamp(pose_.log2Unit - notches / 2, leastLog2Unit, mostLog2Unit)});
}

} // namespace graze::viewer
