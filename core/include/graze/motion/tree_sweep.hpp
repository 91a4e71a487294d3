// The first impact of a pair with a mesh. The box of each node is swept as a convex shape, in double and with
// a margin for its rounding, which gives a time before which none of its triangles can be met.
#pragma once

#include <graze/mesh/operand.hpp>
#include <graze/motion/cast.hpp>
#include <graze/motion/subdivide.hpp>

#include <cmath>
#include <optional>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// `Pieces::firstImpact(a, b, lapse)` answers for two Movers.
template <class T, class Pieces>
class TreeSweep {
public:
    /// All must be valid, and outlive it.
    TreeSweep(const AnyPosed<T>& a, const Motion<T>& motionA, const AnyPosed<T>& b, const Motion<T>& motionB)
        : a_(a, motionA), b_(b, motionB) {
        const Parts<double> first = a_.cell(0);
        const Parts<double> second = b_.cell(0);
        const Pace pace(Mover<double>{first, a_.wideMotion}, Mover<double>{second, b_.wideMotion});
        const double size = shifted(pace.size, pace.exponent) + a_.operand.size + b_.operand.size;
        margin_ = relativeMargin<T> * 4 * size * (1 + pace.spin) * a_.operand.doubt * b_.operand.doubt;
        culls_ = isModerate(size) && margin_ < size;
    }

    std::optional<Impact<T>> first(const Lapse& lapse) {
        best_.reset();
        whole_ = left_ = lapse;
        descend(0, 0, earliest(0, 0, lapse.from));
        return best_;
    }

private:
    struct Side {
        Operand<T> operand;
        Parts<T> whole;
        Motion<T> motion; ///< With its pivot, which a triangle would otherwise take from itself.
        Motion<double> wideMotion;
        std::optional<Pose<double>> widePose;

        Side(const AnyPosed<T>& any, const Motion<T>& given)
            : operand(any), whole(partsOf(any)), motion(given) {
            motion.pivot = pivotOf(whole, given);
            wideMotion = convert<double>(motion);
            widePose = any.pose ? std::optional(convert<double>(*any.pose)) : std::nullopt;
        }

        const TreeNode<T>& node(std::uint32_t index) const { return dataOf(*operand.mesh).nodes[index]; }
        bool isLeaf(std::uint32_t index) const { return operand.mesh == nullptr || node(index).count > 0; }

        Parts<double> cell(std::uint32_t index) const {
            if (operand.mesh == nullptr) {
                return operand.body().parts();
            }
            const auto& [low, high] = node(index).box;
            Parts<double> box = boxParts<double>({low[0], low[1], low[2]}, {high[0], high[1], high[2]});
            box.pose = widePose ? &*widePose : nullptr;
            return box;
        }

        /// Calls visit(triangle, parts) for each piece of a leaf.
        void forEachPiece(std::uint32_t leaf, const auto& visit) const {
            if (operand.mesh == nullptr) {
                visit(std::optional<std::uint32_t>(), whole);
                return;
            }
            for (std::uint32_t i = 0; i < node(leaf).count; ++i) {
                const std::uint32_t triangle = dataOf(*operand.mesh).order[node(leaf).first + i];
                Parts<T> parts = partsOf(operand.mesh->triangle(triangle));
                parts.pose = whole.pose;
                visit(std::optional(triangle), parts);
            }
        }
    };

    /// Nothing if the two cells stay apart for the rest of the search.
    std::optional<double> earliest(std::uint32_t ofA, std::uint32_t ofB, double from) const {
        if (!culls_) {
            return from;
        }
        const Parts<double> first = a_.cell(ofA);
        const Parts<double> second = b_.cell(ofB);
        const Mover<double> a{first, a_.wideMotion};
        const Mover<double> b{second, b_.wideMotion};
        if (a.motion.onlyTranslates() && b.motion.onlyTranslates()) {
            const Cast<double> cast(a, b);
            const auto arrival = cast.first({from, left_.to}, cast.pair.units.lengthIn(margin_));
            return arrival ? std::optional(arrival->t) : std::nullopt;
        }
        const Pace pace(a, b);
        const auto halt =
            subdividePlainly(a, b, pace, {from, left_.to}, 0x1p-8, shifted(margin_, -pace.exponent));
        return halt ? std::optional(halt->last.t) : std::nullopt;
    }

    void descend(std::uint32_t ofA, std::uint32_t ofB, std::optional<double> from) {
        if (!from || whole_.comesBefore(left_.to, *from) || (best_ && best_->t == T(whole_.from))) {
            return;
        }
        if (a_.isLeaf(ofA) && b_.isLeaf(ofB)) {
            visitLeaves(ofA, ofB);
            return;
        }
        const bool splitsA =
            b_.isLeaf(ofB) || (!a_.isLeaf(ofA) && b_.node(ofB).box.halfArea() < a_.node(ofA).box.halfArea());
        const std::uint32_t child = splitsA ? a_.node(ofA).first : b_.node(ofB).first;
        const auto timeOf = [&](std::uint32_t i) {
            return earliest(splitsA ? child + i : ofA, splitsA ? ofB : child + i, *from);
        };
        const std::array times{timeOf(0), timeOf(1)};
        const std::uint32_t sooner = times[0] && times[1] && whole_.comesBefore(*times[1], *times[0]) ? 1 : 0;
        for (const std::uint32_t i : {sooner, 1 - sooner}) {
            descend(splitsA ? child + i : ofA, splitsA ? ofB : child + i, times[i]);
        }
    }

    void visitLeaves(std::uint32_t ofA, std::uint32_t ofB) {
        a_.forEachPiece(ofA, [&](std::optional<std::uint32_t> triangleA, const Parts<T>& first) {
            b_.forEachPiece(ofB, [&](std::optional<std::uint32_t> triangleB, const Parts<T>& second) {
                const auto found =
                    Pieces::firstImpact(Mover<T>{first, a_.motion}, Mover<T>{second, b_.motion}, left_);
                if (found && (!best_ || whole_.comesBefore(found->t, best_->t))) {
                    best_ = found;
                    best_->triangleA = triangleA;
                    best_->triangleB = triangleB;
                    // A face that lands flat meets many triangles at once. Only an earlier one is of
                    // interest.
                    left_.to = std::nextafter(found->t, T(whole_.from));
                }
            });
        });
    }

    Side a_;
    Side b_;
    double margin_;
    bool culls_;
    Lapse whole_;
    Lapse left_;
    std::optional<Impact<T>> best_;
};

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
