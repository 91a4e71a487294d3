#include "tools/map/verdict_map.hpp"

#include "platform/failure.hpp"
#include "platform/parallel.hpp"

#include <graze/exact.hpp>

#include <fmt/format.h>

#include <cassert>
#include <cmath>

namespace graze::viewer {
namespace {

void check(const MapPlan& plan) {
    if (plan.steps < 1 || plan.steps > maxMapSteps) {
        throw Failure(fmt::format("a map has from 1 to {} steps", maxMapSteps));
    }
    if (!(plan.range >= 0) || std::isinf(plan.range)) {
        throw Failure("a map's range must be a positive length");
    }
    if (plan.x == plan.y) {
        throw Failure("a map needs two different fields, but x and y are the same");
    }
}

Cell cellOf(const Subject& subject, const Reply& reply, const PairCase& pair, bool values) {
    if (reply.breakdown || reply.declined()) {
        return reply.breakdown ? Cell::Broken : Cell::Skipped;
    }
    const bool sweeps = reply.claim.impact.has_value();
    const bool intersects = sweeps ? exact::everTouch(pair.a, pair.b) : exact::intersects(pair.a, pair.b);
    const std::optional<bool> verdict = sweeps ? reply.claim.impact->happens : reply.claim.intersects;
    const auto isDeclared = [&] {
        const Claim alone = sweeps ? Claim{.impact = ClaimedImpact{*verdict}} : Claim{verdict};
        return !pair.conventions.empty() &&
               !worstFault(judge(alone, pair, quickestFor(subject.info(), pair)));
    };
    if (verdict.value_or(intersects) != intersects && !isDeclared()) {
        return intersects ? Cell::Missed : Cell::FalseHit;
    }
    if (values || !verdict) {
        if (const auto fault = worstFault(judge(reply.claim, pair, quickestFor(subject.info(), pair)))) {
            return fault == FaultClass::Nan ? Cell::Broken : Cell::WrongValue;
        }
    }
    return intersects ? Cell::Hit : Cell::Apart;
}

std::string troubleAt(const MapPlan& plan, const PairCase& pair, const Reply& reply) {
    return fmt::format("at x = {}, y = {} the subject {}", shortestText(plan.x.of(pair), pair.precision),
                       shortestText(plan.y.of(pair), pair.precision), reply.trouble);
}

} // namespace

double MapPlan::valueAt(const PairAxis& axis, int step) const {
    const int offset = step - steps / 2;
    const double middle = axis.of(pair);
    if (offset == 0) {
        return middle;
    }
    return range == 0 ? stepped(rounded(middle, pair.precision), offset, pair.precision)
                      : rounded(middle + range / steps * offset, pair.precision);
}

PairCase MapPlan::caseAt(int column, int row) const {
    PairCase cell = pair;
    cell.tolerance = 0;
    x.set(cell, valueAt(x, column));
    if (y.number || row != steps / 2) { // The first may have moved the shape's middle.
        y.set(cell, y.number ? valueAt(y, row) : y.of(cell) + (valueAt(y, row) - y.of(pair)));
    }
    return cell;
}

Cell VerdictMap::at(int column, int row) const {
    assert(column >= 0 && column < plan.steps && row >= 0 && row < plan.steps);
    return cells[static_cast<std::size_t>(row) * static_cast<std::size_t>(plan.steps) +
                 static_cast<std::size_t>(column)];
}

std::size_t VerdictMap::wrong() const {
    return count(Cell::FalseHit) + count(Cell::Missed) + count(Cell::WrongValue) + count(Cell::Broken);
}

Mapper::Mapper(Subject& subject, const MapPlan& plan, std::size_t runsPerTurn)
    : subject_(subject), runsPerTurn_(subject.info().isCommand ? 1 : runsPerTurn), map_{plan} {
    check(plan);
    const auto steps = static_cast<std::size_t>(plan.steps);
    map_.cells.assign(steps * steps, Cell::Skipped);
}

void Mapper::fill(std::size_t cell, const Progress& progress) {
    const MapPlan& plan = map_.plan;
    const PairCase pair =
        plan.caseAt(static_cast<int>(cell) % plan.steps, static_cast<int>(cell) / plan.steps);
    if (!isValid(pair)) {
        return;
    }
    const Reply reply =
        plan.values ? subject_.ask(pair, progress, Patience::Full) : subject_.askVerdict(pair, progress);
    map_.cells[cell] = cellOf(subject_, reply, pair, plan.values);
    if (reply.breakdown) { // Only a command breaks down, and it has a single thread.
        map_.firstTrouble = map_.firstTrouble.empty() ? troubleAt(plan, pair, reply) : map_.firstTrouble;
        limit_.note(reply);
        map_.stoppedEarly = limit_.reason();
    }
}

std::optional<VerdictMap> Mapper::takeTurn(Progress& progress) {
    constexpr std::size_t runLength = 16;
    const std::size_t cells = map_.cells.size();
    const std::size_t runs = (cells + runLength - 1) / runLength;
    const std::size_t count = std::min(runsPerTurn_, runs - runsDone_);
    inParallel(count, [&](std::size_t run) {
        const std::size_t first = (runsDone_ + run) * runLength;
        progress.report(static_cast<double>(first) / static_cast<double>(cells));
        for (std::size_t i = first; i < std::min(first + runLength, cells) && map_.stoppedEarly.empty();
             ++i) {
            fill(i, progress);
        }
    });
    runsDone_ += count;
    if (runsDone_ < runs) {
        return std::nullopt;
    }
    for (const Cell cell : map_.cells) {
        ++map_.counts[static_cast<std::size_t>(cell)];
    }
    return std::move(map_);
}

VerdictMap mapVerdicts(Subject& subject, const MapPlan& plan, Progress& progress) {
    Mapper mapper(subject, plan, itemsPerTurn);
    while (true) {
        if (std::optional<VerdictMap> map = mapper.takeTurn(progress)) {
            return *std::move(map);
        }
    }
}

} // namespace graze::viewer
