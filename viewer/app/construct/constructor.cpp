// The Construct menu, and what a construction adds to the view: traces, parameters and measurements.
#include "app/features.hpp"

#include "draw/paint_construction.hpp"
#include "platform/failure.hpp"
#include "scene/edits.hpp"
#include "scene/figure_edits.hpp"
#include "scene/measure.hpp"
#include "text/text.hpp"
#include "tools/construct/offers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace graze::viewer {
namespace {

class Constructor : public WindowFeature {
public:
    Constructor(Workspace& workspace, const SceneFiles& files) : workspace_(workspace), files_(files) {
        for (const Offer& offer : allOffers()) {
            addOffer(offer);
        }
        for (const Measure kind : {Measure::Length, Measure::Angle, Measure::Area}) {
            addPin(kind);
        }
        addSelectionCommands();
    }

    void update(double /*seconds*/) override {
        if (std::exchange(revision_, workspace_.document.revision()) != workspace_.document.revision()) {
            extendTraces();
        }
    }

    /// The traces of the user's own scene wait with it during a lesson.
    void sceneReplaced() override {
        if (files_.lending() && !waiting_) {
            waiting_ = std::move(traces_);
        }
        traces_.clear();
        if (!files_.lending() && waiting_) {
            traces_ = *std::exchange(waiting_, std::nullopt);
            std::erase_if(traces_, [&](const auto& trace) { // Another scene may have come in its place.
                const ShapePtr shape = workspace_.scene().find(trace.first);
                return !shape || !trace.second.back() || !sameBits(*trace.second.back(), shape->geometry);
            });
        }
    }

    /// A lesson names the parameters in its own way.
    void paintOwnAnswers(Canvas& canvas) override {
        if (!files_.lending()) {
            paintParameters(canvas, workspace_.scene());
        }
    }

    void paint(Canvas& canvas) override {
        const Scene& scene = workspace_.scene();
        for (const auto& [id, places] : traces_) {
            if (const ShapePtr shape = scene.find(id)) {
                paintTrace(canvas, places, canvas.theme().colorOf(*shape));
            }
        }
        if (std::exchange(measuredAt_, workspace_.document.revision()) != workspace_.document.revision()) {
            measured_.clear();
            for (const Measurement& measurement : scene.measurements) {
                measured_.push_back(measure(scene, measurement, workspace_.view.camera().target));
            }
        }
        for (std::size_t i = 0; i < measured_.size() && !workspace_.answersAreSecret(); ++i) {
            if (measured_[i]) {
                paintMeasurement(canvas, scene.measurements[i], *measured_[i]);
            }
        }
    }

private:
    using Traces = std::map<ShapeId, std::vector<std::optional<Geometry>>>;

    const std::vector<ShapeId>& selected() const { return workspace_.selection.ids(); }

    void addOffer(const Offer& offer) {
        Workspace& w = workspace_;
        const auto applies = [this, &offer] { return fits(offer, workspace_.scene(), selected()); };
        const auto label = [this, &offer, applies] {
            return applies() ? labelOf(offer, workspace_.scene(), selected()) : std::string(offer.id);
        };
        const auto run = [this, &w, &offer, label] {
            const Camera& camera = w.view.camera();
            // Up and to the right of the parent's middle, on the side that is seen.
            const Vec near = anchorOf(w.scene().find(selected().front())->geometry, camera.target) +
                             camera.basis * Vec(0.5, 0.5, camera.flat ? 0 : 1) * (camera.distance / 10);
            ShapeId made = 0;
            w.document.edit(label(), [&](Scene& scene) { made = construct(offer, scene, selected(), near); });
            w.selection.set({made});
            if (const ShapePtr shape = w.scene().find(made); !shape->undefined.empty()) {
                w.notices.warn(
                    fmt::format("{} is undefined for now, as {}.", excerpt(shape->name), shape->undefined));
            }
        };
        w.commands.add({.id = fmt::format("construct.{}", offer.id),
                        .menu = "Construct",
                        .run = run,
                        .enabled = applies,
                        .liveLabel = label,
                        .onlyIfEnabled = true});
    }

    void addPin(Measure kind) {
        Workspace& w = workspace_;
        const std::string_view noun = measureKeys[static_cast<std::size_t>(kind)];
        const auto isPinned = [this, kind] {
            return std::ranges::count(workspace_.scene().measurements, Measurement{kind, selected()}) > 0;
        };
        const auto run = [this, &w, kind, noun, isPinned] {
            const Measurement measurement{kind, selected()};
            w.document.edit(fmt::format("{} the {}", isPinned() ? "Unpin" : "Pin", noun), [&](Scene& scene) {
                if (std::erase(scene.measurements, measurement) == 0) {
                    scene.measurements.push_back(measurement);
                }
                if (scene.measurements.size() > maxMeasurements) {
                    throw Failure(fmt::format("A scene has at most {} measurements.", maxMeasurements));
                }
            });
        };
        w.commands.add({.id = fmt::format("construct.pin_{}", noun),
                        .menu = "Construct",
                        .section = 1,
                        .label = fmt::format("Pin the {}", noun),
                        .run = run,
                        .enabled =
                            [this, kind] {
                                return !selected().empty() && selected().size() <= maxHullPoints &&
                                       canMeasure(workspace_.scene(), {kind, selected()});
                            },
                        .checked = isPinned,
                        .help = fmt::format("Keeps it in the picture, with its value. It takes {}",
                                            measurableShapes(kind)),
                        .onlyIfEnabled = true});
    }

    void addSelectionCommands() {
        Workspace& w = workspace_;
        const auto isTraced = [&w] {
            return !w.selection.empty() && w.scene().find(w.selection.primary())->traced;
        };
        const auto trace = [this, &w, isTraced] {
            w.document.edit("Trace", [&, on = !isTraced()](Scene& scene) {
                restyleShapes(scene, selected(), [on](Shape& shape) { shape.traced = on; });
            });
        };
        w.commands.add({.id = "construct.trace",
                        .menu = "Construct",
                        .section = 2,
                        .label = "Leave a trace",
                        .run = trace,
                        .enabled = [&w] { return !w.selection.empty(); },
                        .checked = isTraced,
                        .onlyIfEnabled = true});
        w.commands.add(
            {.id = "construct.free",
             .menu = "Construct",
             .section = 2,
             .label = "Free from what it follows",
             .run = [this,
                     &w] { w.document.edit("Free", [&](Scene& scene) { freeShapes(scene, selected()); }); },
             .enabled =
                 [this, &w] {
                     return std::ranges::any_of(
                         selected(), [&](ShapeId id) { return w.scene().find(id)->isDependent(); });
                 },
             .help = "It stays where it is, and can then be moved",
             .onlyIfEnabled = true});
        w.commands.add({.id = "construct.clear_traces",
                        .menu = "Construct",
                        .section = 3,
                        .label = "Clear the traces",
                        .run =
                            [this] {
                                traces_.clear();
                                revision_ = 0;
                            },
                        .enabled = [this] { return !traces_.empty(); }});
    }

    void extendTraces() {
        constexpr std::size_t mostPlaces = 3000;
        constexpr std::size_t mostTraces = 20;
        const Scene& scene = workspace_.scene();
        std::erase_if(traces_, [&](const auto& trace) {
            return !scene.find(trace.first) || !scene.find(trace.first)->traced;
        });
        const bool jumps = !workspace_.document.inGesture() && !workspace_.animating;
        for (const ShapePtr& shape : scene.shapes) {
            if (!shape->traced || (traces_.size() == mostTraces && !traces_.contains(shape->id))) {
                continue;
            }
            std::vector<std::optional<Geometry>>& places = traces_[shape->id];
            const auto now = flawOf(*shape, scene.dimension) ? std::nullopt : std::optional(shape->geometry);
            if (!places.empty() &&
                (now && places.back() ? sameBits(*now, *places.back()) : !now && !places.back())) {
                continue;
            }
            places.resize(places.size() + (jumps ? 1 : 0));
            places.push_back(now);
            places.erase(places.begin(),
                         places.end() - static_cast<std::ptrdiff_t>(std::min(places.size(), mostPlaces)));
        }
    }

    Workspace& workspace_;
    const SceneFiles& files_;
    Traces traces_;
    std::optional<Traces> waiting_;
    std::uint64_t revision_ = 0; ///< The last that the traces have seen.
    std::vector<std::optional<Measured>> measured_;
    std::uint64_t measuredAt_ = 0;
};

} // namespace

std::unique_ptr<WindowFeature> makeConstructor(Workspace& workspace, const SceneFiles& files) {
    return std::make_unique<Constructor>(workspace, files);
}

} // namespace graze::viewer
