#include "formats/import/motions.hpp"

#include "formats/import/numeral.hpp"
#include "scene/motion.hpp"
#include "scene/pose.hpp"
#include "text/text.hpp"

#include <fmt/format.h>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>
#include <tuple>

namespace graze::viewer {
namespace {

using MotionSlot = std::optional<Quantity> PastedMotion::*;

/// A value's name as a part of a motion: ballVelocity is the velocity of something called ball.
struct MotionName {
    MotionSlot slot = nullptr;
    std::vector<std::string> owner;
};

bool isTimeStep(const Quantity& value) {
    if (value.size() == 2) {
        return namesTimeStep(value.name) && onOneLine(value.piece(), value.numerals[1]) &&
               spanning(value.piece(), value.numerals[1]).find('/') != std::string_view::npos;
    }
    return value.size() == 1 &&
           (namesTimeStep(value.name) || (sameWord(value.outerName, "time") && sameWord(value.name, "step")));
}

MotionName motionNameOf(const Quantity& value) {
    const bool isMember = sameWord(value.name, "linear") || sameWord(value.name, "angular");
    std::vector<std::string> words =
        wordsOf(isMember ? value.name + ' ' + std::string(value.outerName) : value.name);
    const auto takeAny = [&](std::initializer_list<std::string_view> known) {
        return std::erase_if(
                   words, [&](const std::string& word) { return std::ranges::count(known, word) > 0; }) > 0;
    };
    takeAny({"linear", "lin", "world", "vector", "vec"});
    const bool isOmega = takeAny({"omega", "angvel", "ω"});
    const bool isVelocity = takeAny({"velocity", "vel", "linvel"}) || sameWord(value.name, "v");
    const bool isAngular =
        takeAny({"angular", "ang", "rotational"}) || (isVelocity && sameWord(value.outerName, "angular"));
    const bool isTravel = takeAny({"displacement", "translation", "motion", "sweep", "movement"});
    const bool isAnother =
        takeAny({"max",     "min",   "prev", "previous", "old",           "last",      "target",
                 "desired", "delta", "deg",  "degrees",  "interpolation", "push",      "turn",
                 "start",   "end",   "from", "to",       "dir",           "direction", "origin"});
    const bool isVector = value.size() == 2 || value.size() == 3 || (value.size() == 4 && value.padded);
    const bool isPart = value.meaning > Meaning::Vertex ||
                        (value.meaning == Meaning::Place && !hasWord(value.name, {"translation"}));
    if (isAnother || isPart) {
        return {};
    }
    if (isOmega || (isVelocity && isAngular)) {
        return {value.size() == 1 || (isVector && value.size() > 2) ? &PastedMotion::angularVelocity
                                                                    : nullptr,
                words};
    }
    if (!isVector || isAngular || (!isVelocity && !isTravel)) {
        return {};
    }
    return {isVelocity ? &PastedMotion::velocity : &PastedMotion::displacement, words};
}

/// A translation is the position of a pose, unless the shape has been given a place already.
bool isSecondPlace(const Quantities& values, std::size_t i) {
    using enum Meaning;
    constexpr std::size_t reach = 4;
    if (i + 1 < values.size() && (values[i + 1].meaning == Rotation || values[i + 1].meaning == Scale)) {
        return false;
    }
    const std::size_t first = i - std::min(i, reach);
    return std::ranges::any_of(std::span(values).subspan(first, std::min(values.size(), i + reach) - first),
                               [&](const Quantity& other) {
                                   const bool places = other.meaning == Place || other.meaning == Transform ||
                                                       other.meaning == Min ||
                                                       (other.meaning == Vertex && !other.name.empty());
                                   return places && other.group == values[i].group &&
                                          !hasWord(other.name, {"translation"});
                               });
}

bool standsWith(const Quantity& value, const Quantity& other) {
    return value.group != 0 ? value.group == other.group
                            : other.group == 0 && onOneLine(value.piece(), other.piece());
}

const char* startOf(const Quantity& value) {
    return value.piece().data();
}

class MotionClaimer {
public:
    MotionClaimer(const Source& source, Assignment& assignment) : source_(source), assignment_(assignment) {
        std::ranges::copy_if(assignment.leftOut, std::back_inserter(steps_), isTimeStep);
        std::ranges::sort(steps_, {}, startOf);
        hasOneStep_ = std::ranges::all_of(
            steps_, [&](const Quantity& step) { return step.numerals == steps_[0].numerals; });
    }

    PastedMotions run() {
        std::erase_if(assignment_.leftOut, [&](const Quantity& value) { return claim(value); });
        std::erase_if(assignment_.leftOut,
                      [&](const Quantity& value) { return usedStep_ && isTimeStep(value); });
        return std::move(result_);
    }

private:
    bool claim(const Quantity& value) {
        const MotionName name = value.meaning == Meaning::Irrelevant ? motionNameOf(value) : MotionName{};
        const bool isRate = name.slot != &PastedMotion::displacement;
        if (name.slot == nullptr || (isRate && steps_.empty())) {
            result_.lacksTimeStep = result_.lacksTimeStep || name.slot != nullptr;
            return false;
        }
        result_.ofShapes.resize(assignment_.shapes.size());
        const std::size_t owner = ownerOf(value, name);
        const Quantities& parts = assignment_.shapes[owner].parts;
        if (std::ranges::any_of(parts, [](const Quantity& part) { return !part.later.empty(); })) {
            return false; // Its start and its end say more.
        }
        if (value.size() == 1 && std::ranges::count(parts, 2, &Quantity::size) == 0) {
            source_.fail(value.piece(), "in 3D an angular velocity needs three numbers");
        }
        PastedMotion& motion = result_.ofShapes[owner];
        if (motion.*name.slot) {
            source_.fail(
                value.piece(),
                fmt::format("{} is a second motion for one shape; leave one of them out", describe(value)));
        }
        motion.*name.slot = value;
        if (isRate) {
            motion.timeStep = stepFor(value);
            usedStep_ = true;
        }
        return true;
    }

    /// The shape that it is named after, or stands with, or else follows.
    std::size_t ownerOf(const Quantity& value, const MotionName& name) const {
        const std::vector<Filled>& shapes = assignment_.shapes;
        const auto next = static_cast<std::size_t>(
            std::ranges::partition_point(
                shapes, [&](const Filled& shape) { return startOf(shape.parts[0]) < startOf(value); }) -
            shapes.begin());
        const auto score = [&](std::size_t i) {
            const Quantity& first = shapes[i].parts.front();
            const std::string called = first.name + ' ' + std::string(first.outerName);
            const bool isNamed =
                !name.owner.empty() && std::ranges::all_of(name.owner, [&](const std::string& word) {
                    return hasWord(called, {word});
                });
            const bool isBeside = standsWith(value, first) || standsWith(value, shapes[i].parts.back());
            const bool isNeighbour = i == next || i + 1 == next;
            return std::tuple(isNamed, isBeside && isNeighbour,
                              !(result_.ofShapes[i].*name.slot) && isNeighbour, i + 1 == next, isNeighbour);
        };
        constexpr std::size_t reach = 4;
        std::size_t best = next - std::min(next, reach);
        for (std::size_t i = best + 1; i < std::min(shapes.size(), next + reach); ++i) {
            best = score(i) > score(best) ? i : best;
        }
        return best;
    }

    const Quantity& stepFor(const Quantity& rate) const {
        if (hasOneStep_) {
            return steps_[0];
        }
        const auto next = std::ranges::lower_bound(steps_, startOf(rate), {}, startOf);
        const bool before = next != steps_.begin() && standsWith(rate, next[-1]);
        if (before == (next != steps_.end() && standsWith(rate, *next))) {
            source_.fail(
                rate.piece(),
                "there are several time steps; give each shape its own, on its line or in its brackets");
        }
        return before ? next[-1] : *next;
    }

    const Source& source_;
    Assignment& assignment_;
    Quantities steps_;
    bool hasOneStep_ = false;
    bool usedStep_ = false;
    PastedMotions result_;
};

/// One number is a turn in the plane.
Vec motionVector(std::span<const std::string_view> numerals, Precision precision) {
    const auto at = [&](std::size_t i) {
        return i < numerals.size() ? numeralValue(numerals[i], precision) : 0;
    };
    return numerals.size() == 1 ? Vec(0, 0, at(0)) : Vec(at(0), at(1), at(2));
}

double secondsOf(const Source& source, const Quantity& step, Precision precision) {
    std::string_view after = source.text.substr(
        static_cast<std::size_t>(std::to_address(step.numerals.back().end()) - source.text.data()));
    after.remove_prefix(after.starts_with(' ') ? 1 : 0);
    const double divisor = step.size() == 2 ? numeralValue(step.numerals[1], precision) : 1;
    return rounded(numeralValue(step.piece(), precision) / divisor / unitsPerSecond(after).value_or(1),
                   precision);
}

/// From the parts that have numbers for the end too.
Geometry movingToEnd(Geometry start, const Source& source, Filled filled, Precision precision,
                     Conventions& conventions) {
    const Quantity* place = filled.find(Meaning::Place);
    const Quantity* rotation = filled.find(Meaning::Rotation);
    if (place != nullptr && !place->later.empty() && filled.find(Meaning::Transform) == nullptr &&
        (rotation == nullptr || rotation->later.empty())) {
        // Comparing the two rounded shapes would find a slight turn.
        start.motion = {.translation =
                            motionVector(place->later, precision) - motionVector(place->numerals, precision)};
        return start;
    }
    std::string_view piece;
    for (Quantity& part : filled.parts) {
        if (!part.later.empty()) {
            part.numerals = part.later;
            piece = part.piece();
        }
    }
    const BuiltShape end = buildShape(source, filled, precision, conventions);
    const glm::dmat3 first = affineOf(start).linear;
    const glm::dmat3 last = affineOf(end.geometry).linear;
    bool isRigid = kindOf(end.geometry) == kindOf(start) &&
                   end.geometry.pose.has_value() == start.pose.has_value() &&
                   (!start.pose || sameBits(unposed(start), unposed(end.geometry))) &&
                   glm::determinant(first) * glm::determinant(last) > 0;
    for (int i = 0; i < 3; ++i) {
        isRigid = isRigid && std::abs(lengthOf(last[i]) - lengthOf(first[i])) <= 1e-2 * lengthOf(first[i]);
    }
    if (!isRigid) {
        source.fail(
            piece,
            "the shape has another size at this end of its motion, and a motion can only move and turn it");
    }
    return movingBetween(start, end.geometry);
}

} // namespace

std::vector<const Quantity*> PastedMotion::parts() const {
    std::vector<const Quantity*> given;
    for (const std::optional<Quantity>* part : {&displacement, &velocity, &angularVelocity, &timeStep}) {
        if (*part) {
            given.push_back(&**part);
        }
    }
    return given;
}

std::vector<Meaning> setMotionsAside(Quantities& values) {
    std::vector<Meaning> before(values.size());
    std::ranges::transform(values, before.begin(), &Quantity::meaning);
    const bool hasStep = std::ranges::any_of(values, isTimeStep);
    bool changed = false;
    for (std::size_t i = 0; i < values.size(); ++i) {
        Quantity& value = values[i];
        if (value.name.empty() || value.meaning == Meaning::Irrelevant || !value.later.empty()) {
            continue;
        }
        const bool isMotion = motionNameOf(value).slot != nullptr &&
                              (hasStep || !sameWord(value.name, "v")) &&
                              (value.meaning != Meaning::Place || isSecondPlace(values, i));
        if (isMotion || (hasStep && isTimeStep(value))) {
            value.meaning = Meaning::Irrelevant;
            changed = true;
        }
    }
    return changed ? before : std::vector<Meaning>();
}

PastedMotions claimMotions(const Source& source, Assignment& assignment) {
    return MotionClaimer(source, assignment).run();
}

std::string addMotion(Geometry& geometry, const Source& source, const Filled& filled,
                      const PastedMotion& given, Precision precision, Conventions& conventions) {
    std::string origin;
    if (std::ranges::any_of(filled.parts, [](const Quantity& part) { return !part.later.empty(); })) {
        geometry = movingToEnd(geometry, source, filled, precision, conventions);
        origin = "from its start to its end";
    } else if (given.displacement || given.timeStep) {
        Motion<double>& motion = geometry.motion.emplace();
        const double seconds = given.timeStep ? secondsOf(source, *given.timeStep, precision) : 0;
        const auto times = [&](const Quantity& rate) {
            origin += fmt::format("{}by {} times the time step {}", origin.empty() ? "" : ", and ",
                                  describe(rate), shortestText(seconds, precision));
            return motionVector(rate.numerals, precision) * seconds;
        };
        if (given.displacement) {
            motion.translation = motionVector(given.displacement->numerals, precision);
            origin = "by " + describe(*given.displacement);
        } else if (given.velocity) {
            motion.translation = times(*given.velocity);
        }
        if (given.angularVelocity) {
            motion.turn = times(*given.angularVelocity);
        }
    } else {
        return "";
    }
    geometry = rounded(geometry, precision);
    if (geometry.motion && geometry.motion->onlyTranslates() && geometry.motion->translation == Vec(0)) {
        geometry.motion.reset();
    }
    return geometry.motion ? origin : "";
}

} // namespace graze::viewer
