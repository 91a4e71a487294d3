#include "tools/hunt/hunt.hpp"

#include "platform/parallel.hpp"
#include "tools/hunt/cases.hpp"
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
    return Symptom{{kindOf(opinion.pair.a), kindOf(opinion.pair.b)},
                   *worst->fault,
                   worst->key,
                   worst->key == "intersects" && *opinion.reply.claim.intersects};
}

constexpr double convincingSeverity = 20;

/// How many times the accuracy a gross fault is off by. 0 for the other classes.
double severityOf(const Opinion& opinion) {
    const Judgement* worst = worstOf(opinion.judgements);
    if (worst == nullptr || worst->fault != FaultClass::Gross) {
        return 0;
    }
    return worst->error / accuracyOf(opinion.pair, *plainAnswers(opinion.pair, Precision::Float64));
}

/// What has been tried and kept for one symptom. Two cases with the same traits count as one.
struct Collection {
    std::set<Traits> tried;
    std::set<Traits> kept;

    /// Shrinking takes as long as a thousand cases, and far longer if the subject must be restarted.
    bool full(FaultClass fault) const {
        const std::size_t maxTried = fault == FaultClass::Hang ? 1 : (fault == FaultClass::Crash ? 3 : 12);
        return tried.size() >= maxTried || kept.size() >= (fault == FaultClass::Rounding ? 1 : 3);
    }
};

class Hunter {
public:
    Hunter(Subject& subject, const HuntPlan& plan, Progress& progress,
           const std::function<void(const HuntReport&)>& watch)
        : subject_(subject), plan_(plan), progress_(progress), watch_(watch), random_(plan.seed) {}

    HuntReport run() {
        try {
            while (report_.cases < plan_.cases && report_.stoppedEarly.empty() && !outOfTime()) {
                tryBatch();
            }
        } catch (const Cancelled&) {
            report_.stoppedEarly = "it was interrupted";
        }
        report_.seconds = elapsed();
        return report_;
    }

private:
    double elapsed() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

    /// Also keeps the progress and the watcher up to date.
    bool outOfTime() {
        const double now = elapsed();
        const double timeUsed = plan_.seconds ? now / *plan_.seconds : 0;
        progress_.report(
            std::max(timeUsed, static_cast<double>(report_.cases) / static_cast<double>(plan_.cases)));
        if (now >= report_.seconds + 0.1) {
            publish();
        }
        return timeUsed >= 1;
    }

    void publish() {
        report_.seconds = elapsed();
        if (watch_) {
            watch_(report_);
        }
    }

    const PairCase& modelOf(std::uint64_t number) const { return plan_.models[number % plan_.models.size()]; }

    PairCase makeCase(std::uint64_t number) {
        const PairCase& model = modelOf(number);
        const bool ownCase = plan_.around && number < plan_.models.size();
        const PairCase pair =
            ownCase ? model : (plan_.around ? caseAround(model, random_) : anyCase(model, random_));
        return stored(conformed(pair, subject_.info().precondition)).value_or(pair);
    }

    /// Cases are made and reviewed in order, so the number of cores changes no finding.
    void tryBatch() {
        std::vector<Opinion> batch(
            std::min(subject_.info().isCommand ? 1 : batchSize, plan_.cases - report_.cases));
        for (std::size_t i = 0; i < batch.size(); ++i) {
            batch[i].pair = makeCase(report_.cases + i);
        }
        inParallel(batch.size(), [&](std::size_t i) {
            batch[i] = consult(subject_, batch[i].pair, progress_, Rigour::Quick);
        });
        for (Opinion& opinion : batch) {
            review(opinion);
        }
    }

    void review(Opinion& opinion) {
        const PairCase& model = modelOf(report_.cases);
        ++report_.cases;
        report_.declined += opinion.reply.declined() ? 1 : 0;
        std::optional<Symptom> symptom = symptomOf(opinion);
        if (symptom && !opinion.reply.breakdown && isNew(*symptom, opinion.pair)) {
            opinion.judgements = judge(opinion.reply.claim, opinion.pair, Rigour::Exact);
            symptom = symptomOf(opinion);
        }
        if (!symptom) {
            return;
        }
        ++report_.failures[static_cast<std::size_t>(symptom->fault)];
        if (isNew(*symptom, opinion.pair)) {
            collect(*symptom, opinion, model);
        }
        limit_.note(opinion.reply);
        report_.stoppedEarly = limit_.reason();
    }

    bool isNew(const Symptom& symptom, const PairCase& pair) {
        const Collection& collection = collections_[symptom];
        return !collection.full(symptom.fault) &&
               keptOfClass_[{symptom.kinds, symptom.fault}] < maxFindingsPerClass &&
               !collection.tried.contains(traitsOf(pair));
    }

    void collect(const Symptom& symptom, const Opinion& original, const PairCase& model) {
        collections_[symptom].tried.insert(traitsOf(original.pair));
        // A subject that has hung on every case so far would make each trial wait out its start.
        const bool onlyHangs = report_.failures[static_cast<std::size_t>(FaultClass::Hang)] == report_.cases;
        progress_.report(progress_.fraction());
        try {
            keep(symptom, onlyHangs ? original : shrunk(symptom, original, model));
        } catch (const Cancelled&) {
            keep(symptom, original);
            throw;
        }
    }

    Opinion shrunk(const Symptom& symptom, const Opinion& original, const PairCase& model) {
        PairCase simplest = original.pair;
        const Patience patience = symptom.fault == FaultClass::Hang ? Patience::Brief : Patience::Full;
        // Left alone, shrinking would wear a plain fault down to one that is barely past the accuracy.
        const double leastSeverity = std::min(severityOf(original) / 2, convincingSeverity);
        const Traits traits = traitsOf(original.pair);
        BreakdownLimit detours;
        shrink(original.pair, subject_.info().precondition, [&](const PairCase& pair) {
            progress_.report(progress_.fraction());
            // A new trait, such as a collapsed shape, tends to slide every fault into one and the same.
            if ((plan_.around && !isAround(model, pair)) || !detours.reason().empty() ||
                !std::ranges::includes(traits, traitsOf(pair))) {
                return false;
            }
            const Opinion opinion = consult(subject_, pair, progress_, Rigour::Quick, patience);
            if (symptomOf(opinion) != symptom || severityOf(opinion) < leastSeverity) {
                detours.note(opinion.reply);
                return false;
            }
            simplest = pair;
            return true;
        });
        const Opinion confirmed = consult(subject_, simplest, progress_);
        return symptomOf(confirmed) == symptom ? confirmed : original;
    }

    void keep(const Symptom& symptom, const Opinion& opinion) {
        if (!collections_[symptom].kept.insert(traitsOf(opinion.pair)).second) {
            return;
        }
        ++keptOfClass_[{symptom.kinds, symptom.fault}];
        const auto milder = std::ranges::find_if(report_.findings, [&](const Finding& finding) {
            return finding.judgement.fault < symptom.fault;
        });
        report_.findings.insert(milder, {opinion.pair, opinion.reply.claim, *worstOf(opinion.judgements),
                                         fmt::format("{}", fmt::join(traitsOf(opinion.pair), ", "))});
        publish();
    }

    Subject& subject_;
    const HuntPlan& plan_;
    Progress& progress_;
    const std::function<void(const HuntReport&)>& watch_;
    Random random_;
    Clock::time_point start_ = Clock::now();
    HuntReport report_;
    std::map<Symptom, Collection> collections_;
    std::map<std::pair<KindPair, FaultClass>, std::size_t> keptOfClass_;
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

HuntReport hunt(Subject& subject, const HuntPlan& plan, Progress& progress,
                const std::function<void(const HuntReport&)>& watch) {
    return Hunter(subject, plan, progress, watch).run();
}

} // namespace graze::viewer
