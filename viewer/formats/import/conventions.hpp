// What printed numbers leave unsaid, and programs disagree on. Each topic is described once: the command
// line makes an option of it, and the paste preview a row of buttons.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string_view>

namespace graze::viewer {

enum class Topic : std::uint8_t { Commas, Quaternion, Matrix, Sizes, Anchor, PlaneOffset, Height, Axis };

inline constexpr std::array allTopics{Topic::Commas, Topic::Quaternion,  Topic::Matrix, Topic::Sizes,
                                      Topic::Anchor, Topic::PlaneOffset, Topic::Height, Topic::Axis};

enum class Convention : std::uint8_t {
    DecimalCommas,
    SeparatingCommas,
    ThousandsCommas,
    Wxyz,
    Xyzw,
    Rows,
    Columns,
    HalfSizes,
    FullSizes,
    AtCenter,
    AtCorner,
    Equation,
    Hesse,
    WholeHeight,
    AxisHeight,
    AlongX,
    AlongY,
    AlongZ,
};

struct ConventionText {
    Convention convention;
    std::string_view key;   ///< On the command line.
    std::string_view label; ///< On a button.
    std::string_view usedBy;
};

struct TopicText {
    std::string_view option; ///< "--quaternion"
    std::string_view question;
    std::span<const ConventionText> choices;
};

const TopicText& textOf(Topic topic);
const ConventionText& textOf(Topic topic, Convention convention);

/// The user's answers, and a record of which topics one reading of a text ran into.
class Conventions {
public:
    using Answers = std::map<Topic, Convention>;

    struct Use {
        std::optional<Convention> taken; ///< Empty if the reading stopped for want of an answer.
        bool assumed = false;            ///< The text suggested it; the user did not say.
    };

    /// Thrown when there is no answer. `piece` is the text in doubt.
    struct Unanswered : std::exception {
        Unanswered(Topic open, std::string_view doubtful) : topic(open), piece(doubtful) {}
        Topic topic;
        std::string_view piece;
    };

    explicit Conventions(Answers answers) : answers_(std::move(answers)) {}

    Convention ask(Topic topic, std::string_view piece, std::optional<Convention> suggested = std::nullopt);
    bool answered(Topic topic) const { return answers_.contains(topic); }
    const std::map<Topic, Use>& uses() const { return uses_; }

private:
    Answers answers_;
    std::map<Topic, Use> uses_;
};

} // namespace graze::viewer
