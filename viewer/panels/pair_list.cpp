#include "panels/pair_list.hpp"

#include "analysis/phrases.hpp"
#include "panels/frames.hpp"
#include "panels/widgets.hpp"

#include <tuple>

namespace graze::viewer {
namespace {

constexpr double pairRowHeight = 24;
constexpr double headerHeight = 32;
constexpr double numberWidth = 72;

Rect cell(const Rect& row, double from, double to) {
    return {{from, row.min.y}, {to, row.max.y}};
}

} // namespace

double PairList::fullHeight() const {
    return headerHeight + static_cast<double>(results_.table().rows().size()) * pairRowHeight;
}

void PairList::drawHeader() {
    const bool everyPair = document_.scene().allPairs;
    const std::string_view title =
        !everyPair ? "QUERIES"
                   : (document_.scene().shapes.size() > allPairsLimit ? "INTERSECTING PAIRS" : "ALL PAIRS");
    const double namesWidth = std::max(availableWidth() - 2 * numberWidth - 6, 1.0);
    for (const auto& [column, label, width] : {std::tuple{Column::Names, title, namesWidth},
                                               {Column::Distance, "d", numberWidth},
                                               {Column::Squared, "d²", numberWidth}}) {
        if (ImGui::InvisibleButton(std::string(label).c_str(), toImGui(Pixel(width, 22)))) {
            descending_ = column == column_ && !descending_;
            column_ = column;
            sortedCount_ = 0;
        }
        nameItem("sort by " + std::string(label));
        const std::string arrow = column != column_ ? "" : (descending_ ? "▾" : "▴");
        drawText(lastItemRect(),
                 column == Column::Names ? std::string(label) + ' ' + arrow
                                         : arrow + ' ' + std::string(label),
                 ImGui::IsItemHovered() ? theme().text : theme().quiet, Font::Small,
                 column == Column::Names ? 0 : 1);
        if (column != Column::Squared) {
            ImGui::SameLine(0, 0);
        }
    }
}

void PairList::sortThrough(std::size_t count) {
    if (count <= sortedCount_) {
        return;
    }
    const Scene& scene = document_.scene();
    const auto before = [&](const PairRow* x, const PairRow* y) {
        if (descending_) {
            std::swap(x, y);
        }
        if (column_ == Column::Names) {
            return std::tie(scene.find(x->a)->name, scene.find(x->b)->name) <
                   std::tie(scene.find(y->a)->name, scene.find(y->b)->name);
        }
        return std::tuple(!x->intersects, x->distance, x->a, x->b) <
               std::tuple(!y->intersects, y->distance, y->a, y->b);
    };
    // With some to spare, so that one sort serves all the rows in sight.
    sortedCount_ = std::min(2 * count + 64, order_.size());
    std::ranges::partial_sort(order_, order_.begin() + static_cast<std::ptrdiff_t>(sortedCount_), before);
}

void PairList::drawRow(const PairRow& row) {
    const ReportPtr report = results_.report(document_.scene(), row.a, row.b);
    if (!report) {
        listRow("on its way", false, pairRowHeight);
        drawText(lastItemRect(), "…", theme().quiet, Font::Body, 0.5);
        return;
    }
    const ReportPtr& current = results_.current();
    if (listRow(report->a->name + " – " + report->b->name,
                current && row.involves(current->a->id) && row.involves(current->b->id), pairRowHeight)) {
        commands_.later([this, a = report->a->id, b = report->b->id] { selection_.set({a, b}); });
    }
    const Rect rect = lastItemRect();
    const double right = rect.max.x - 6;
    const double numbers = right - 2 * numberWidth;
    const double middle = (rect.min.x + numbers + 6) / 2;
    drawText(cell(rect, rect.min.x + 6, middle - 4), report->a->name, theme().colorOf(*report->a));
    drawText(cell(rect, middle, numbers - (row.disputed ? 14 : 0)), report->b->name,
             theme().colorOf(*report->b));
    if (row.disputed) {
        drawText(cell(rect, numbers - 14, numbers), "▲", theme().warning, Font::Small);
        tooltip(disagreements(*report).empty() ? "" : disagreements(*report).front());
    }
    if (!report->valid()) {
        const bool undefined = !report->a->undefined.empty() || !report->b->undefined.empty();
        drawText(cell(rect, numbers, right), undefined ? "undefined" : "✗ invalid",
                 undefined ? theme().quiet : theme().wrong, Font::Body, 1);
    } else if (report->exact.overlap) {
        drawText(cell(rect, numbers, right), "● " + sharePhrase(*report->exact.overlap), theme().shared,
                 Font::Body, 1);
    } else {
        drawText(cell(rect, numbers, right - numberWidth), steadyText(report->exact.closest.distance),
                 theme().text, Font::MonoSmall, 1);
        drawText(cell(rect, right - numberWidth, right), steadyText(report->exact.closest.distanceSquared),
                 theme().quiet, Font::MonoSmall, 1);
    }
}

void PairList::draw() {
    const PairTable& table = results_.table();
    if (std::exchange(version_, table.version()) != table.version()) {
        order_.resize(table.rows().size());
        std::ranges::transform(table.rows(), order_.begin(), [](const PairRow& row) { return &row; });
        sortedCount_ = 0;
    }
    drawHeader();
    scrollingPart("pairs", 0, [&] {
        visibleRows(order_.size(), pairRowHeight, [&](std::size_t i) {
            sortThrough(i + 1);
            drawRow(*order_[i]);
        });
    });
}

} // namespace graze::viewer
