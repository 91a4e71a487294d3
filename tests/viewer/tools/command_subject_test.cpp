#include "analysis/subjects/command.hpp"
#include "analysis/subjects/live_subject.hpp"
#include "platform/failure.hpp"
#include "platform/files.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "tools/hunt/hunt.hpp"

#include <graze/subject.hpp>

#include <sstream>
#include <thread>

namespace graze::viewer {
namespace {

using namespace std::chrono_literals;

const PairCase harmless{Point<double>{{0, 0, 0}}, Sphere<double>{{3, 0, 0}, 1}};
const PairCase fatal{Point<double>{{0, 0, 0}}, Sphere<double>{{3, 0, 0}, 0}};

/// Declines every request but one with a radius of 0, on which it runs `action`.
SubjectChoice onZeroRadius(const std::string& action, std::chrono::milliseconds timeout = 20s) {
    return {"",
            R"(while read -r line; do case $line in *'"radius": 0}'*) )" + action +
                ";; *) echo {};; esac; done",
            timeout};
}

Reply ask(Subject& subject, const PairCase& pair) {
    return subject.ask(pair, Progress(), Patience::Full);
}

template <class Condition>
bool eventually(Condition condition) {
    for (int i = 0; i < 4000 && !condition(); ++i) {
        std::this_thread::sleep_for(5ms);
    }
    return condition();
}

TEST_CASE("a request has a double's digits, and a reply may have every key", "[posix]") {
    const PairCase pair{Point<double>{{0.1F, -0.0, 0}}, Sphere<double>{{3, 0, 0}, 0}, Precision::Float32, 2};
    CHECK(requestText(pair) == R"({"precision": "float32", "dimension": 2, )"
                               R"("a": {"type": "point", "position": [0.10000000149011612, -0.0, 0]}, )"
                               R"("b": {"type": "sphere", "center": [3, 0, 0], "radius": 0}})");
    const auto subject = makeSubject(
        onZeroRadius(R"(printf '\n{"distance": NaN, "point_a": [1, 2], "t": null, "ms": 3}\r\n')"));
    const Reply reply = ask(*subject, pair);
    CHECK(std::isnan(reply.claim.distance.value()));
    CHECK(reply.claim.pointA == Vec(1, 2, 0));
    CHECK(std::isnan(reply.claim.t.value()));
    CHECK(ask(*subject, harmless).declined());
}

TEST_CASE("a command that breaks down is reported, and started again", "[posix]") {
    const auto [action, trouble] = GENERATE(table<std::string, std::string>({
        {"echo out of luck >&2; exit 3", "exited with status 3: out of luck"},
        {"kill -s KILL $$", "was killed by signal 9"},
        {"exec >&-; sleep 60", "closed its output"},
        {"sleep 60 & exit 0", "exited with status 0"},
        {"yes {}", "flooded its output"},
        {"yes | tr -d '\\n'", "flooded its output"},
        {"echo hello", "printed nonsense: hello"},
        {"printf '\\377\\376\\1\\n'", "printed nonsense"},
        {R"(echo '{"intersects": 7}')", "printed nonsense"},
        {R"(echo '{"hit": true}')", R"(replied {"hit": true})"},
    }));
    const auto subject = makeSubject(onZeroRadius(action));
    CHECK(ask(*subject, harmless).declined());
    const Reply reply = ask(*subject, fatal);
    CAPTURE(action, reply.trouble);
    CHECK(reply.breakdown == FaultClass::Crash);
    CHECK(reply.trouble.starts_with(trouble));
    CHECK(ask(*subject, harmless).declined());
}

TEST_CASE("a command that cannot be run is the user's to mend, not a finding") {
    CHECK_THROWS_AS(ask(*makeSubject({"", "./no-such-subject"}), harmless), Failure);
    CHECK_THROWS_AS(makeSubject({"", " "}), Failure);
    CHECK_THROWS_AS(makeSubject({"slap"}), Failure);
}

TEST_CASE("the hunt finds a crash and a hang", "[threads][posix]") {
    const auto [action, fault] = GENERATE(table<std::string, FaultClass>(
        {{"exit 1", FaultClass::Crash}, {"while :; do echo busy >&2; sleep 0.01; done", FaultClass::Hang}}));
    Progress progress;
    const HuntPlan plan{.models = {huntModel({ShapeKind::Point, ShapeKind::Sphere}, Precision::Float32)},
                        .cases = 400};
    const HuntReport report =
        hunt(*makeSubject(onZeroRadius(action, fault == FaultClass::Hang ? 800ms : 20s)), plan, progress);
    REQUIRE_FALSE(report.findings.empty());
    const Finding& finding = report.findings.front();
    CHECK(finding.judgement.fault == fault);
    CHECK(std::get<Sphere<double>>(finding.pair.b.shape).radius == 0);
    if (fault == FaultClass::Crash) { // How far a hang shrinks depends on the machine's load.
        CHECK(sameBits(finding.pair.b, Sphere<double>{{0, 0, 0}, 0}));
    }
}

TEST_CASE("a live subject never blocks, and leaves no process behind", "[threads][posix]") {
    const testing::ScratchFolder folder;
    const Path lock = folder.path() / "lock";
    const Path started = folder.path() / "started";
    {
        // A grandchild holds the lock for as long as it lives.
        LiveSubject live(onZeroRadius("flock '" + lock.string() + "' sh -c \"touch '" + started.string() +
                                          "'; sleep 60\" & wait",
                                      60s));
        live.ask(harmless);
        CHECK(live.state(20s).opinion.value().reply.declined());
        live.ask(fatal);
        REQUIRE(eventually([&] { return exists(started); }));
        CHECK(live.state().busy);
        CHECK_FALSE(FileLock::tryAcquire(lock));
    }
    CHECK(eventually([&] { return FileLock::tryAcquire(lock).has_value(); }));
}

TEST_CASE("subject.hpp reads every bit of a request, in either order") {
    const Obb<double> box{{1e-320, -0.0, 1e300}, {0.1, 2, 3}, glm::dquat(4, 5, 6, 7)};
    const Sphere<double> ball{{1, 2, 3}, 0.3};
    std::istringstream requests(requestText({box, ball}) + '\n' + requestText({ball, box}) + '\n' +
                                requestText(harmless) + '\n');
    std::ostringstream replies;
    const auto function = [&](const subject::Input& a, const subject::Input& b) {
        CHECK(sameBits(box, Obb<double>{subject::vec<Vec>(a, "center"), subject::vec<Vec>(a, "half_extents"),
                                        subject::rotation<glm::dquat>(a)}));
        CHECK(subject::vec<std::array<float, 3>>(b, "center")[2] == 3);
        CHECK(subject::number(b, "radius") == 0.3);
        CHECK(b.precision == "float64");
        return subject::Answer{.distance = INFINITY, .pointA = Vec(0.1, 2, 3), .normal = Vec(1, -1, 2)};
    };
    CHECK(subject::serve("obb", "sphere", function, requests, replies) == 0);
    CHECK(replies.str() == R"({"distance": "inf", "point_a": [0.1, 2, 3], "normal": [1, -1, 2]})"
                           "\n"
                           R"({"distance": "inf", "point_b": [0.1, 2, 3], "normal": [-1, 1, -2]})"
                           "\n{}\n");
}

} // namespace
} // namespace graze::viewer
