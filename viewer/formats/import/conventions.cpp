#include "formats/import/conventions.hpp"

#include <algorithm>

namespace graze::viewer {
namespace {

using enum Convention;
using Choice = ConventionText;

constexpr std::array commas{Choice{DecimalCommas, "decimal", "Decimal mark", "1,5 is one and a half"},
                            Choice{SeparatingCommas, "separator", "Separator", "1,5 is two numbers"},
                            Choice{ThousandsCommas, "thousands", "Thousands", "1,500 is fifteen hundred"}};
constexpr std::array quaternions{Choice{Wxyz, "wxyz", "w x y z", "the constructors of GLM and Eigen"},
                                 Choice{Xyzw, "xyzw", "x y z w", "Unity, Unreal, Godot, Bullet, three.js"}};
constexpr std::array matrices{
    Choice{Rows, "rows", "By rows", "an axis runs down the page: Eigen's output, Unity, numpy, Bullet"},
    Choice{Columns, "columns", "By columns", "an axis is printed in one run: GLM, three.js, Unreal"}};
constexpr std::array sizes{Choice{HalfSizes, "half", "Half sizes", "from the centre to a face"},
                           Choice{FullSizes, "full", "Full sizes", "from one face to the other"}};
constexpr std::array anchors{Choice{AtCenter, "center", "Its centre", "most engines"},
                             Choice{AtCorner, "corner", "Its least corner", "Godot's AABB, most rectangles"}};
constexpr std::array offsets{Choice{Equation, "equation", "n·p + d = 0", "Unity, three.js, PhysX"},
                             Choice{Hesse, "hesse", "n·p = d", "Unreal, Godot, Bullet"}};
constexpr std::array heights{Choice{WholeHeight, "whole", "Tip to tip", "Unity, Unreal, Godot 4"},
                             Choice{AxisHeight, "axis", "Without the caps", "Bullet, PhysX, Jolt"}};
constexpr std::array axes{Choice{AlongX, "x", "x", "PhysX"}, Choice{AlongY, "y", "y", "Unity, Godot, Bullet"},
                          Choice{AlongZ, "z", "z", "Unreal, MuJoCo"}};

constexpr std::array<TopicText, allTopics.size()> topics{{
    {"--commas", "What does a comma between digits mean?", commas},
    {"--quaternion", "In which order is the quaternion?", quaternions},
    {"--matrix", "Is the matrix printed by rows or by columns?", matrices},
    {"--sizes", "Are the box's sizes half or full?", sizes},
    {"--anchor", "Which point of the box is its position?", anchors},
    {"--plane", "Which equation does the plane follow?", offsets},
    {"--height", "How is the capsule's height measured?", heights},
    {"--axis", "Along which axis does the capsule stand?", axes},
}};

} // namespace

const TopicText& textOf(Topic topic) {
    return topics[static_cast<std::size_t>(topic)];
}

const ConventionText& textOf(Topic topic, Convention convention) {
    return *std::ranges::find(textOf(topic).choices, convention, &Choice::convention);
}

Convention Conventions::ask(Topic topic, std::string_view piece, std::optional<Convention> suggested) {
    const auto answer = answers_.find(topic);
    const Use use = answer != answers_.end() ? Use{answer->second} : Use{suggested, suggested.has_value()};
    uses_[topic] = use;
    if (!use.taken) {
        throw Unanswered(topic, piece);
    }
    return *use.taken;
}

} // namespace graze::viewer
