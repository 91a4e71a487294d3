// Make touch, graze, parallel, perpendicular and coplanar, and collapse.
#include "app/features.hpp"
#include "platform/failure.hpp"
#include "scene/motion.hpp"
#include "text/text.hpp"
#include "tools/precise/constructions.hpp"

#include <fmt/format.h>

namespace graze::viewer {
namespace {

struct Relation {
    std::string_view word; ///< Ends the command's id and its label.
    Shortcut shortcut;
    Construction (*make)(const PairCase&);
    bool (*applies)(const PairCase&);
    std::string_view holds; ///< Follows the first shape's name.
    std::string_view help;
};

constexpr std::array<Relation, 5> relations{{
    {"touch",
     {keyOf('T')},
     makeTouch,
     nullptr,
     "touches",
     "Move the selected shape into contact with its partner"},
    {"graze",
     {keyOf('T'), withShift},
     makeGraze,
     moves,
     "just grazes",
     "Set the selected shape aside until its sweep only just touches its partner"},
    {"parallel",
     {},
     makeParallel,
     canAlign,
     "is parallel to",
     "Turn the selected shape parallel to its partner"},
    {"perpendicular",
     {},
     makePerpendicular,
     canAlign,
     "is perpendicular to",
     "Turn the selected shape to a right angle with its partner"},
    {"coplanar",
     {},
     makeCoplanar,
     canMakeCoplanar,
     "is coplanar with",
     "Lay the selected shape in one plane with its partner"},
}};

/// The current pair, with the shape to change first: the selected one, or else one that is not locked.
struct Roles {
    ShapePtr mover;
    ShapePtr partner;
};

std::optional<Roles> rolesIn(const Workspace& w) {
    const ReportPtr pair = w.validPair();
    if (!pair) {
        return std::nullopt;
    }
    const bool second = w.selection.empty()
                            ? pair->a->locked || pair->a->isDependent() ||
                                  (pair->pair.b.motion && !pair->pair.a.motion && !pair->b->locked)
                            : w.selection.primary() == pair->b->id;
    return second ? Roles{pair->b, pair->a} : Roles{pair->a, pair->b};
}

void requireFree(const Shape& shape) {
    if (shape.isDependent()) {
        throw Failure(
            excerpt(shape.name) +
            " follows other shapes or sliders. Free it in the Construct menu, or select another shape.");
    }
    if (shape.locked) {
        throw Failure(excerpt(shape.name) + " is locked. Unlock it with L, or select another shape.");
    }
}

void establish(Workspace& w, const Relation& relation) {
    w.results.update(w.document, w.selection.ids(), {}); // An edit may have run since the last frame.
    const std::optional<Roles> roles = rolesIn(w);
    if (!roles) {
        return;
    }
    const auto& [mover, partner] = *roles;
    requireFree(*mover);
    const PairCase pair = pairCase(w.scene(), *mover, *partner);
    Construction made = relation.make(relation.make == makeGraze ? pair : pairAt(pair, 0));
    if (relation.make != makeGraze) {
        made.geometry.motion = mover->geometry.motion;
    }
    const bool changes = !sameBits(made.geometry, mover->geometry);
    if (changes) {
        w.document.edit(fmt::format("Make {} {}", excerpt(mover->name), relation.word),
                        [&](Scene& scene) { scene.setGeometry(roles->mover->id, made.geometry); });
    }
    // Results must stay on this pair, even if another shape is now as near.
    w.results.update(w.document, w.selection.ids(), std::chrono::milliseconds(25));
    if (const auto now = rolesIn(w); !now || now->mover->id != mover->id || now->partner->id != partner->id) {
        w.selection.set({partner->id, mover->id});
    }
    const std::string claim =
        fmt::format("{} {} {}", excerpt(mover->name), relation.holds, excerpt(partner->name));
    if (relation.make == makeGraze) {
        w.notices.inform(claim + ". One rounding farther aside, it would miss.");
    } else if (made.exact()) {
        w.notices.inform(claim + (changes ? " exactly." : " exactly already."));
    } else {
        w.notices.warn(fmt::format("{} but for {}, left by rounding to {}.", claim, made.remainder,
                                   toString(w.scene().precision)));
    }
}

std::optional<Collapse> collapseOfSelected(const Workspace& w) {
    const ShapePtr shape = w.scene().find(w.selection.primary());
    return shape && !flawOf(*shape, w.scene().dimension)
               ? collapse(atRest(shape->geometry), w.scene().precision)
               : std::nullopt;
}

void addCollapse(Workspace& w) {
    const auto run = [&w] {
        const ShapePtr shape = w.scene().find(w.selection.primary());
        if (const std::optional<Collapse> less = collapseOfSelected(w)) {
            requireFree(*shape);
            w.document.edit("Collapse " + excerpt(shape->name), [&](Scene& scene) {
                Geometry collapsed = less->geometry;
                collapsed.motion = shape->geometry.motion;
                scene.setGeometry(shape->id, collapsed);
            });
            w.notices.inform(fmt::format("{} has exactly no {}.", excerpt(shape->name), less->lost));
        }
    };
    const auto label = [&w] {
        const std::optional<Collapse> less = collapseOfSelected(w);
        return less ? fmt::format("Collapse to zero {}", less->lost) : "Collapse";
    };
    w.commands.add({.id = "pair.collapse",
                    .menu = "Pair",
                    .label = "Collapse",
                    .run = run,
                    .enabled = [&w] { return collapseOfSelected(w).has_value(); },
                    .liveLabel = label,
                    .help = "Take one dimension from the selected shape. Again for the next"});
}

} // namespace

void addExactEditCommands(Workspace& workspace) {
    Workspace& w = workspace;
    for (const Relation& relation : relations) {
        const auto enabled = [&w, &relation] {
            const ReportPtr pair = w.validPair();
            return pair && (relation.applies == nullptr || relation.applies(pair->pair));
        };
        w.commands.add({.id = fmt::format("pair.{}", relation.word),
                        .menu = "Pair",
                        .label = fmt::format("Make {}", relation.word),
                        .shortcut = relation.shortcut,
                        .run = [&w, &relation] { establish(w, relation); },
                        .enabled = enabled,
                        .help = std::string(relation.help)});
    }
    addCollapse(w);
}

} // namespace graze::viewer
