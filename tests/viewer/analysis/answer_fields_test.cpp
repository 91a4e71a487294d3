#include "analysis/judge.hpp"
#include "analysis/subjects/command.hpp"
#include "formats/scene/claim_json.hpp"
#include "formats/scene/scene_read.hpp"
#include "formats/scene/scene_write.hpp"
#include "platform/files.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

#include <graze/record.hpp>
#include <graze/subject.hpp>

namespace graze::viewer {
namespace {

const Claim fullClaim{true, 1, Vec(2), Vec(3), 4, Vec(5), 6};

TEST_CASE("a claim with every field is written, read, judged and flipped whole", "[answers]") {
    Claim whole = fullClaim;
    whole.impact = {true, 0.5, Vec(7), Vec(8)};
    whole.contacts = ClaimedContacts{{.point = Vec(9)}};
    std::vector<std::string_view> keys;
    forEachClaimField([&](const AnswerField& field, auto member) {
        keys.push_back(field.key);
        CHECK((whole.*member).has_value());
    });
    CHECK(sameBits(readReply(writeClaim(whole), 3).claim, whole));
    CHECK(sameBits(flipped(flipped(whole)), whole));

    const PairCase pair{Ray<double>{Vec(0), {1, 0, 0}}, Sphere<double>{{3, 0.5, 0}, 1}};
    std::vector<std::string_view> judged;
    Claim truth = claimOf(exactAnswers(pair));
    truth.impact = ClaimedImpact{true, 0};
    truth.contacts = ClaimedContacts{{.normal = Vec(0, 1, 0), .depth = 0.5, .point = Vec(3, 0, 0)}};
    for (const Judgement& judgement : judge(truth, pair, Rigour::Exact)) {
        judged.push_back(judgement.key);
        CHECK(!judgement.fault);
    }
    CHECK(judged == keys);
}

// These two headers stand alone, to be copied into other projects, and so cannot read the table.
TEST_CASE("the recorder and the subject header can state every field of a claim", "[answers]") {
    const subject::Answer reply{true, 1, Vec(2), Vec(3), 4, Vec(5), 6};
    CHECK(sameBits(readReply(subject::detail::json(reply), 3).claim, fullClaim));

    const testing::ScratchFolder folder;
    const std::string path = (folder.path() / "run.jsonl").string();
    {
        record::Recorder recorder(path);
        record::Frame frame(recorder);
        frame.report(frame.point("a", Vec(0)), frame.point("b", Vec(0)),
                     record::Answer()
                         .intersects(true)
                         .distance(1)
                         .pointA(Vec(2))
                         .pointB(Vec(3))
                         .depth(4)
                         .normal(Vec(5))
                         .t(6));
    }
    const std::string text = readFile(path);
    CHECK(sameBits(readScene(Source{path, text}).scene.queries.at(0).reported, fullClaim));
}

TEST_CASE("the right answer is judged right however large the shapes are", "[answers]") {
    const double far = 1.3e308;
    for (const Geometry& probe : std::array<Geometry, 4>{
             Segment<double>{Vec(0), {far, far, 0}}, Ray<double>{Vec(0), {far, far, 0}},
             Line<double>{Vec(0), {far, far, 0}}, Segment<double>{{-far, 0, 0}, {far, 0, 0}}}) {
        for (const ShapeKind kind : allShapeKinds) {
            for (const PairCase& pair :
                 {PairCase{probe, unitGeometry(kind)}, PairCase{unitGeometry(kind), probe}}) {
                const Evaluation<double> exact = exactAnswers(pair);
                for (const Judgement& judgement : judge(claimOf(exact), pair, exact)) {
                    INFO(typeKey(kindOf(probe)) << ' ' << typeKey(kind) << ' ' << faultPhrase(judgement));
                    CHECK(!judgement.fault);
                    CHECK(judgement.error == 0);
                }
            }
        }
    }
}

} // namespace
} // namespace graze::viewer
