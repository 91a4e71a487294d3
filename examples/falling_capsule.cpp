// A player lands on a floor, is launched high by a jump pad, and on the way down falls through the floor.
//
// The bug: contact is tested only where each step ends. Every one of those answers is right, but a step
// that is longer than the capsule starts above the floor and ends below it.
//
//     falling_capsule run.jsonl && graze run.jsonl
#include <graze/record.hpp>

#include <cstdio>

namespace {

struct Vector {
    float x, y, z;
};

struct Player {
    static constexpr float radius = 0.25F;
    static constexpr float halfAxis = 0.2F;

    Vector center{-1.5F, 2, 0.4F};
    Vector velocity{0.2F, 0, 0};

    Vector foot() const { return {center.x, center.y - halfAxis, center.z}; }
    Vector head() const { return {center.x, center.y + halfAxis, center.z}; }
    bool touchesFloor() const { return foot().y <= radius && head().y >= -radius; }
};

} // namespace

int main(int argc, char** argv) {
    const char* path = argc > 1 ? argv[1] : "falling_capsule.jsonl";
    graze::record::Recorder recorder(path);

    constexpr float timeStep = 0.05F;
    constexpr float gravity = 30;
    constexpr int launchStep = 20;
    constexpr float launchSpeed = 31;
    Player player;
    int step = 0;
    for (; step < 200 && player.center.y > -6; ++step) {
        player.velocity.y = step == launchStep ? launchSpeed : player.velocity.y - gravity * timeStep;
        player.center.x += player.velocity.x * timeStep;
        player.center.y += player.velocity.y * timeStep;
        const bool touches = player.touchesFloor();

        graze::record::Frame frame(recorder, "step", step);
        const auto body = frame.capsule("player", player.foot(), player.head(), Player::radius);
        const auto floor =
            frame.triangle("floor", Vector{-3, 0, 1.2F}, Vector{7, 0, 1.2F}, Vector{-1, 0, -5});
        frame.report(body, floor, graze::record::Answer().intersects(touches));

        if (touches) {
            player.center.y = Player::halfAxis + Player::radius;
            player.velocity.y = 0;
        }
    }
    if (!recorder.ok()) {
        std::fprintf(stderr, "Cannot write %s\n", path);
        return 1;
    }
    std::printf("After %d steps the player is at y = %.2f. See why with: graze %s\n", step,
                static_cast<double>(player.center.y), path);
}
