#include "analysis/subjects/command.hpp"

#include "formats/scene/claim_json.hpp"
#include "formats/scene/geometry_json.hpp"
#include "formats/scene/scene_read.hpp"
#include "formats/scene/scene_write.hpp"
#include "platform/line_process.hpp"
#include "text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace graze::viewer {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::milliseconds;
using Outcome = LineProcess::Outcome;

constexpr Milliseconds startingTime = 4s; ///< On top of the timeout, for the first reply.
constexpr Milliseconds briefPatience = 80ms;

/// A command's bytes, fit for a message.
std::string shown(std::string bytes) {
    return excerpt(decodeText(std::move(bytes)));
}

Reply crashed(std::string trouble) {
    return {{}, FaultClass::Crash, std::move(trouble)};
}

class Command : public Subject {
public:
    Command(const std::string& command, Milliseconds timeout)
        : Subject({.name = command, .isCommand = true}), timeout_(timeout) {}

    Reply ask(const PairCase& pair, const Progress& progress, Patience patience) override {
        // Held here, the process is killed on every way out but a good reply.
        std::unique_ptr<LineProcess> process = process_ ? std::move(process_) : restarted(progress);
        const bool fresh = !process;
        Milliseconds allowed =
            patience == Patience::Brief
                ? std::min(timeout_, briefPatience + 20 * std::chrono::ceil<Milliseconds>(lastReplyTime_))
                : timeout_;
        if (fresh) {
            process = std::make_unique<LineProcess>(info().name);
            allowed = startHasHung_ ? timeout_ : timeout_ + startingTime;
        }
        std::string request = requestText(pair);
        const auto start = Clock::now();
        const LineProcess::Exchange exchange = process->exchange(request, allowed, progress);
        Reply reply = interpret(exchange, *process, allowed, pair.dimension);
        if (!reply.breakdown) {
            lastReplyTime_ = fresh ? Clock::duration() : Clock::now() - start;
            harmlessRequest_ = std::move(request);
            process_ = std::move(process);
        }
        startHasHung_ = fresh && reply.breakdown == FaultClass::Hang;
        return reply;
    }

private:
    /// A process that has answered once more what it answered before, so that its time to start is
    /// not taken for a hang. Null if there is no such request, or it fails now.
    std::unique_ptr<LineProcess> restarted(const Progress& progress) {
        if (!harmlessRequest_.empty()) {
            auto process = std::make_unique<LineProcess>(info().name);
            if (process->exchange(harmlessRequest_, timeout_ + startingTime, progress).outcome ==
                Outcome::Answered) {
                return process;
            }
            harmlessRequest_.clear();
        }
        return nullptr;
    }

    Reply interpret(const LineProcess::Exchange& exchange, const LineProcess& process, Milliseconds allowed,
                    int dimension) const {
        if (exchange.outcome == Outcome::Answered) {
            return readReply(exchange.text, dimension);
        }
        if (exchange.outcome == Outcome::Flooded) {
            return crashed("flooded its output, where one line was due: " + shown(exchange.text));
        }
        if (exchange.outcome == Outcome::TimedOut) {
            return {
                {},
                FaultClass::Hang,
                fmt::format(
                    "gave no reply in {} s{}", briefText(std::chrono::duration<double>(allowed).count()),
                    harmlessRequest_.empty() ? " (does it end each reply with a newline, and flush?)" : "")};
        }
        const std::string complaint = decodeText(process.lastComplaint());
        if (exchange.outcome == Outcome::NotStarted && harmlessRequest_.empty()) {
            throw Failure("cannot run the subject's command: " +
                          (complaint.empty() ? "it " + exchange.text : complaint));
        }
        return crashed(exchange.text + (complaint.empty() ? "" : ": " + complaint));
    }

    Milliseconds timeout_;
    std::unique_ptr<LineProcess> process_;
    std::string harmlessRequest_;
    Clock::duration lastReplyTime_{};
    bool startHasHung_ = false;
};

} // namespace

std::unique_ptr<Subject> makeCommandSubject(const std::string& command, Milliseconds timeout) {
    if (trimmed(command).empty()) {
        throw Failure("the subject's command is empty");
    }
    return std::make_unique<Command>(command, timeout);
}

Reply readReply(const std::string& line, int dimension) {
    const std::string text = decodeText(line);
    const Source source{"reply", text};
    try {
        Warnings misspelt;
        const Json json = parseJson(source);
        Claim claim = readClaim(ObjectReader(source, json, "", misspelt), dimension);
        if (claim.empty() && !claim.extras.empty()) {
            std::vector<std::string_view> keys;
            forEachClaimField([&](const AnswerField& field, auto /*member*/) { keys.push_back(field.key); });
            return crashed(fmt::format("replied {}, which has none of the keys {}", excerpt(text),
                                       fmt::join(keys, ", ")));
        }
        claim.extras.clear();
        return {claim};
    } catch (const Failure& failure) {
        return crashed(fmt::format("printed nonsense: {} ({})", excerpt(text), failure.what()));
    }
}

std::string requestText(const PairCase& pair) {
    const auto shapeText = [](const Geometry& geometry) {
        JsonObjectWriter shape;
        writeGeometry(shape, geometry, Precision::Float64); // A double's digits, whatever was stored.
        return shape.text();
    };
    return JsonObjectWriter()
        .add("precision", jsonString(toString(pair.precision)))
        .add("dimension", std::to_string(pair.dimension))
        .add("a", shapeText(pair.a))
        .add("b", shapeText(pair.b))
        .text();
}

} // namespace graze::viewer
