#include "tools/hunt/hunt.hpp"

#include "platform/parallel.hpp"
#include "tools/hunt/shrink.hpp"
#include "tools/hunt/traits.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

namespace graze::viewer {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::uint64_t batchSize = 1024;
/// An error so many times larger than a finding's is not the same fault.
constexpr double muchWorse = 30;
/// A subject that declines so many cases of a model, and answers none, does not take that pair.
constexpr std::uint64_t mostDeclined = 50;

/// How an answer is wrong. Shrinking keeps it.
struct Symptom {
    KindPair kinds;
    FaultClass fault;
    std::string_view key;
    bool claimsHit;

    friend auto operator<=>(const Symptom&, const Symptom&) = default;
};

std::optional<Symptom> symptomOf(const Opinion& opinion) {
    const Judgement* worst = worstOf(opinion.judgements);
    if (worst == nullptr) {
        return std::nullopt;
    }
    if (worst->fault == FaultClass::Rounding) { // It has one cause, whatever the pair.
        return Symptom{{}, FaultClass::Rounding, {}, false};
    }
    return Symptom{{kindOf(opinion.pair.a), kindOf(opinion.pair.b)},
                   *worst->fault,
                   worst->key,
                   worst->key == "impact" ? opinion.reply.claim.impact->happens
                                          : worst->key == "intersects" && *opinion.reply.claim.intersects};
}

Finding findingOf(const Opinion& opinion) {
    return {opinion.pair, opinion.reply.claim, *worstOf(opinion.judgements), traitsOf(opinion.pair)};
}

/// How many times the accuracy a gross fault is off by. 0 for the other classes.
double timesAccuracy(const Opinion& opinion) {
    const Judgement* worst = worstOf(opinion.judgements);
    if (worst == nullptr || worst->fault != FaultClass::Gross) {
        return 0;
    }
    return worst->error /
           accuracyOf(opinion.pair, *plainAnswers(pairAt(opinion.pair, 0), Precision::Float64));
}

/// The findings of one symptom. One stands for every case that has at least its traits, as what is wrong on
/// ordinary input will be wrong on stranger input too.
struct Causes {
    std::vector<Finding> findings;
    std::size_t shrunk = 0;

    /// The most particular that covers those traits.
    Finding* covering(const Traits& traits) {
        Finding* best = nullptr;
        for (Finding& finding : findings) {
            if (std::ranges::includes(traits, finding.traits) &&
                (best == nullptr || finding.traits.size() > best->traits.size())) {
                best = &finding;
            }
        }
        return best;
    }

    /// Shrinking takes as long as a thousand cases, and far longer if the subject must be restarted.
    bool mayShrink(FaultClass fault) const {
        return shrunk < (fault == FaultClass::Hang || fault == FaultClass::Rounding
                             ? 1
                             : (fault == FaultClass::Crash ? 3 : 8));
    }

    void add(Finding finding) {
        // A far smaller error on plainer input is another matter, and must not hide the large one.
        std::erase_if(findings, [&](const Finding& other) {
            const bool isSame =
                std::ranges::includes(other.traits, finding.traits) &&
                (other.traits == finding.traits || other.severity() <= muchWorse * finding.severity());
            finding.count += isSame ? other.count : 0;
            return isSame;
        });
        findings.push_back(std::move(finding));
    }
};

/// The cases of one model so far.
struct Tally {
    std::uint64_t made = 0;
    std::uint64_t declined = 0;
    bool answered = false;
};

class Hunter {
public:
    Hunter(Subject& subject, HuntPlan plan, Progress& progress, HuntWatcher watch, std::size_t casesPerTurn)
        : subject_(subject), plan_(std::move(plan)), progress_(progress), watch_(std::move(watch)),
          casesPerTurn_(casesPerTurn), random_(plan_.seed) {}

    std::optional<HuntReport> takeTurn() {
        try {
            if (advance()) {
                return std::nullopt;
            }
        } catch (const Cancelled&) {
            if (shrinking_) {
                keep(shrinking_->symptom, shrinking_->original);
            }
            report_.stoppedEarly = "it was interrupted";
        }
        gather();
        return report_;
    }

private:
    /// Cases are made and reviewed in order, so neither the cores nor the turns change a finding.
    struct Batch {
        std::uint64_t firstCase = 0;
        std::vector<std::size_t> models;
        std::vector<Opinion> opinions;
        std::size_t reviewed = 0;
    };

    struct Shrinking {
        Symptom symptom;
        Opinion original;
        PairCase simplest;
        BreakdownLimit detours;
        std::function<bool()> step;
    };

    /// False once the hunt is over.
    bool advance() {
        const bool outOfTime = announceProgress() >= 1;
        if (shrinking_) {
            shrinkFurther();
        } else if (batch_.reviewed < batch_.opinions.size()) {
            reviewCases();
        } else if (batch_.opinions.size() < batch_.models.size()) {
            tryCases();
        } else if (report_.cases < plan_.cases && report_.stoppedEarly.empty() && !outOfTime) {
            const std::uint64_t size =
                std::min(subject_.info().isCommand ? 1 : batchSize, plan_.cases - report_.cases);
            batch_ = {report_.cases, std::vector<std::size_t>(static_cast<std::size_t>(size))};
            std::ranges::generate(batch_.models, [this] { return nextModel(); });
        } else {
            return false;
        }
        return true;
    }

    double elapsed() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

    /// Keeps the progress and the watcher up to date, and gives the share of the time that is used.
    double announceProgress() {
        const double now = elapsed();
        const double timeUsed = plan_.seconds ? now / *plan_.seconds : 0;
        progress_.report(
            std::max(timeUsed, static_cast<double>(report_.cases) / static_cast<double>(plan_.cases)));
        if (now >= report_.seconds + 0.1) {
            publish();
        }
        return timeUsed;
    }

    void gather() {
        report_.seconds = elapsed();
        report_.suggestion = diagnosis_.suggestion();
        report_.answered.resize(tallies_.size());
        for (std::size_t i = 0; i < tallies_.size(); ++i) {
            report_.answered[i] = tallies_[i].answered;
        }
        report_.findings.clear();
        for (const auto& [symptom, causes] : causes_) {
            for (const Finding& finding : causes.findings) {
                report_.findings.insert(
                    std::ranges::upper_bound(report_.findings, finding, &Finding::comesBefore), finding);
            }
        }
    }

    void publish() {
        gather();
        if (watch_) {
            watch_(report_);
        }
    }

    /// Models take turns, but for those that the subject does not take while it takes others.
    std::size_t nextModel() {
        const auto isRefused = [&](const Tally& tally) {
            return !tally.answered && tally.declined >= mostDeclined && report_.declined < report_.cases;
        };
        while (isRefused(tallies_[turns_ % tallies_.size()])) {
            ++turns_;
        }
        return turns_++ % tallies_.size();
    }

    PairCase makeCase(std::size_t index, std::uint64_t number) {
        const PairCase& model = plan_.models[index];
        // The first cases of each model are all ordinary, and then one in four.
        const std::uint64_t turn = tallies_[index].made++;
        const bool ordinary = turn % 4 == 0 || (number < plan_.cases / 4 && turn < 1000);
        const PairCase pair = plan_.around
                                  ? (turn == 0 ? model : caseAround(model, random_))
                                  : (ordinary ? ordinaryCase : anyCase)(model, random_, plan_.limits);
        return stored(conformed(pair, subject_.info().precondition)).value_or(pair);
    }

    void tryCases() {
        std::vector<Opinion>& opinions = batch_.opinions;
        const std::size_t first = opinions.size();
        opinions.resize(first + std::min(casesPerTurn_, batch_.models.size() - first));
        for (std::size_t i = first; i < opinions.size(); ++i) {
            opinions[i].pair = makeCase(batch_.models[i], batch_.firstCase + i);
        }
        inParallel(opinions.size() - first, [&](std::size_t i) {
            opinions[first + i] = consult(subject_, opinions[first + i].pair, progress_, Rigour::Quick);
        });
    }

    void reviewCases() {
        while (batch_.reviewed < batch_.opinions.size() && !shrinking_) {
            const std::size_t model = batch_.models[batch_.reviewed];
            Opinion& opinion = batch_.opinions[batch_.reviewed++];
            tallies_[model].declined += opinion.reply.declined() ? 1 : 0;
            tallies_[model].answered = tallies_[model].answered || !opinion.reply.declined();
            review(opinion, plan_.models[model]);
        }
    }

    void review(Opinion& opinion, const PairCase& model) {
        ++report_.cases;
        report_.declined += opinion.reply.declined() ? 1 : 0;
        std::optional<Symptom> symptom = symptomOf(opinion);
        if (symptom && !opinion.reply.breakdown && isNew(*symptom, findingOf(opinion))) {
            opinion.judgements = judge(opinion.reply.claim, opinion.pair, Rigour::Exact);
            symptom = symptomOf(opinion);
        }
        if (!symptom) {
            return;
        }
        ++report_.failures[static_cast<std::size_t>(symptom->fault)];
        diagnosis_.note(opinion.reply.claim, opinion.pair, opinion.judgements);
        Causes& causes = causes_[*symptom];
        if (const Finding found = findingOf(opinion); isNew(*symptom, found)) {
            collect(*symptom, opinion, model);
        } else {
            Finding* const cause = causes.covering(found.traits);
            ++(cause != nullptr ? *cause : causes.findings.back()).count;
        }
        limit_.note(opinion.reply);
        report_.stoppedEarly = limit_.reason();
    }

    bool isNew(const Symptom& symptom, const Finding& found) {
        Causes& causes = causes_[symptom];
        const Finding* cause = causes.covering(found.traits);
        const bool isWorse = cause != nullptr && symptom.fault == FaultClass::Gross &&
                             found.severity() > muchWorse * cause->severity();
        return causes.mayShrink(symptom.fault) && (cause == nullptr || isWorse);
    }

    void collect(const Symptom& symptom, const Opinion& original, const PairCase& model) {
        ++causes_[symptom].shrunk;
        // A subject that has hung on every case so far would make each trial wait out its start.
        if (report_.failures[static_cast<std::size_t>(FaultClass::Hang)] == report_.cases) {
            keep(symptom, original);
        } else {
            startShrinking(symptom, original, model);
        }
    }

    void startShrinking(const Symptom& symptom, const Opinion& original, const PairCase& model) {
        const Patience patience = symptom.fault == FaultClass::Hang ? Patience::Brief : Patience::Full;
        // Left alone, shrinking would wear a plain fault down to one that is barely past the accuracy.
        const double leastTimes = std::min(timesAccuracy(original) / 2, 20.0);
        const double leastSeverity =
            symptom.fault == FaultClass::Gross ? std::min(findingOf(original).severity() / 2, 0.1) : 0;
        const Traits traits = traitsOf(original.pair);
        const auto stillFails = [=, this](const PairCase& pair) {
            BreakdownLimit& detours = shrinking_->detours;
            progress_.report(progress_.fraction());
            // A new trait, such as a collapsed shape, tends to slide every fault into one and the same.
            if ((plan_.around && !isAround(model, pair)) || !plan_.limits.admit(pair) ||
                !detours.reason().empty() || !std::ranges::includes(traits, traitsOf(pair))) {
                return false;
            }
            const Opinion opinion = consult(subject_, pair, progress_, Rigour::Quick, patience);
            if (symptomOf(opinion) != symptom || timesAccuracy(opinion) < leastTimes ||
                findingOf(opinion).severity() < leastSeverity) {
                detours.note(opinion.reply);
                return false;
            }
            shrinking_->simplest = pair;
            return true;
        };
        shrinking_ = {symptom,
                      original,
                      original.pair,
                      {},
                      shrinker(original.pair, subject_.info().precondition, stillFails)};
    }

    void shrinkFurther() {
        if (!shrinking_->step()) {
            const Opinion confirmed = consult(subject_, shrinking_->simplest, progress_);
            const Symptom& symptom = shrinking_->symptom;
            keep(symptom, symptomOf(confirmed) == symptom ? confirmed : shrinking_->original);
            shrinking_.reset();
        }
    }

    void keep(const Symptom& symptom, const Opinion& opinion) {
        causes_[symptom].add(findingOf(opinion));
        publish();
    }

    Subject& subject_;
    HuntPlan plan_;
    Progress& progress_;
    HuntWatcher watch_;
    std::size_t casesPerTurn_;
    Random random_;
    std::vector<Tally> tallies_ = std::vector<Tally>(plan_.models.size());
    std::size_t turns_ = 0;
    Clock::time_point start_ = Clock::now();
    Batch batch_;
    std::optional<Shrinking> shrinking_;
    HuntReport report_;
    std::map<Symptom, Causes> causes_;
    Diagnosis diagnosis_;
    BreakdownLimit limit_;
};

} // namespace

PairCase huntModel(KindPair kinds, Precision precision, int dimension, std::optional<double> accuracy) {
    return {unitGeometry(kinds.first, dimension),
            unitGeometry(kinds.second, dimension),
            precision,
            dimension,
            0,
            accuracy};
}

PairCase withMotion(PairCase model, const SubjectInfo& subject) {
    model.b.motion.emplace();
    if (subject.textbook == Textbook::Cubic) {
        model.b.motion->to = std::array{Vec(0), Vec(0), Vec(0)};
        model.a.motion = model.b.motion;
    }
    return model;
}

std::function<std::optional<HuntReport>()> huntInTurns(Subject& subject, HuntPlan plan, Progress& progress,
                                                       HuntWatcher watch, std::size_t casesPerTurn) {
    return [hunter = std::make_shared<Hunter>(subject, std::move(plan), progress, std::move(watch),
                                              casesPerTurn)] { return hunter->takeTurn(); };
}

HuntReport hunt(Subject& subject, const HuntPlan& plan, Progress& progress, const HuntWatcher& watch) {
    const auto takeTurn = huntInTurns(subject, plan, progress, watch, itemsPerTurn);
    while (true) {
        if (std::optional<HuntReport> report = takeTurn()) {
            return *std::move(report);
        }
    }
}

} // namespace graze::viewer
