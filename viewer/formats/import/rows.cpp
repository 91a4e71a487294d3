#include "formats/import/rows.hpp"

#include <algorithm>

namespace graze::viewer {
namespace {

bool isPlainNumber(const Item& item) {
    return item.quantity.size() == 1 && item.quantity.name.empty() && item.gap != Separation::NewWords;
}

/// Whether more numbers may belong to this one: true of "origin 1", but not of "radius 1" or "x=1".
bool startsRow(const Quantity& first) {
    const auto mayBeVector = [](Meaning meaning) {
        return meaning == Meaning::Unknown || meaning == Meaning::Scale;
    };
    return first.size() == 1 && (first.name.empty() ||
                                 (mayBeVector(meaningOf(first.name, 1)) && componentOf(first.name).axis < 0));
}

/// Cuts a run of numbers at its strongest gaps, unless all are alike: "1 2, 3 4" is two rows.
void splitRows(std::span<Item> run, Quantities& rows) {
    const auto rest = run.subspan(1);
    const Separation strongest =
        rest.empty() ? Separation::Space : std::ranges::max(rest, {}, &Item::gap).gap;
    if (std::ranges::all_of(rest, [&](const Item& item) { return item.gap == strongest; })) {
        rows.push_back(std::move(run[0].quantity));
        for (const Item& item : rest) {
            rows.back().numerals.push_back(item.quantity.piece());
        }
        return;
    }
    for (auto first = run.begin(); first != run.end();) {
        const auto last = std::ranges::find(first + 1, run.end(), strongest, &Item::gap);
        splitRows({first, last}, rows);
        first = last;
    }
}

void appendRun(std::span<Item> run, bool bracketed, Quantities& gathered) {
    // A comma with no space after it binds in "1,2 3,4", and parts in "1 2,3 4".
    const auto spaces = std::ranges::count(run, Separation::Space, &Item::gap);
    if (spaces == 0 || spaces > std::ranges::count(run, Separation::BareComma, &Item::gap)) {
        for (Item& item : run) {
            item.gap = item.gap == Separation::BareComma ? Separation::AfterComma : item.gap;
        }
    }
    Quantities rows;
    splitRows(run, rows);
    const bool even =
        std::ranges::all_of(rows, [&](const Quantity& row) { return row.size() == rows[0].size(); });
    if (bracketed && !even) { // A list that was only wrapped.
        for (const Quantity& row : std::span(rows).subspan(1)) {
            rows[0].numerals.insert(rows[0].numerals.end(), row.numerals.begin(), row.numerals.end());
        }
        rows.resize(1);
    }
    const std::string name = std::exchange(rows[0].name, {});
    for (std::span<Quantity> rest = rows; !rest.empty();) {
        // A matrix is the rows of one length that follow each other.
        const auto end =
            std::ranges::find_if(rest, [&](const Quantity& row) { return row.size() != rest[0].size(); });
        const std::span<Quantity> block(rest.begin(), end);
        const std::string_view blockName = block.data() == rows.data() ? std::string_view(name) : "";
        if (auto matrix = asMatrix(block, blockName, block[0].type)) {
            gathered.push_back(std::move(*matrix));
        } else {
            block[0].name = blockName;
            std::ranges::move(block, std::back_inserter(gathered));
        }
        rest = rest.subspan(block.size());
    }
}

} // namespace

Quantities gatherRows(std::vector<Item>& items, bool bracketed) {
    Quantities gathered;
    for (auto first = items.begin(); first != items.end();) {
        const bool more = first + 1 != items.end() && isPlainNumber(first[1]) && startsRow(first->quantity);
        const auto last = more ? std::find_if_not(first + 1, items.end(), isPlainNumber) : first + 1;
        if (more) {
            appendRun({first, last}, bracketed, gathered);
        } else {
            gathered.push_back(std::move(first->quantity));
        }
        first = last;
    }
    return gathered;
}

} // namespace graze::viewer
