// A line, ray or segment through a mesh's tree, front to back, in the mesh's own coordinates.
// Kay and Kajiya, Ray Tracing Complex Scenes (1986).
#pragma once

#include <graze/mesh/operand.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

template <class T>
class TreeCast {
public:
    /// A visitor may lower it.
    double lastT;

    TreeCast(const AnyPosed<T>& linear, const Operand<T>& target) : data_(dataOf(*target.mesh)) {
        const Parts<T> parts = partsOf(linear);
        const bool isSegment = parts.extent == Extent::Bounded;
        origin_ = vectorAs<double>(parts.few[0]);
        direction_ = isSegment ? vectorAs<double>(parts.few[1]) - origin_ : vectorAs<double>(parts.direction);
        firstT_ = parts.extent == Extent::Line ? -unlimited : 0;
        lastT = isSegment ? 1 : unlimited;
        double size = largestMagnitude(origin_);
        double doubt = 1;
        if (linear.pose) {
            const Frame<double> frame = frameOf<double>(*linear.pose);
            size = size * stretchOf(frame) + largestMagnitude(frame.offset);
            doubt = conditionOf(frame);
            origin_ = frame.pointAt(origin_);
            direction_ = frame.vectorAt(direction_);
        }
        size += target.size;
        if (target.any.pose) {
            const Frame<double> back{target.frame.cofactors()};
            const double determinant = dot(back.columns[0], target.frame.columns[0]);
            size *= stretchOf(back) / std::abs(determinant);
            doubt *= square(conditionOf(target.frame));
            origin_ = back.pulledBack(origin_ - target.frame.offset) / determinant;
            direction_ = back.pulledBack(direction_) / determinant;
        }
        isSure_ = isModerate(size) && isModerate(largestMagnitude(direction_)) && doubt < 1e6;
        pad_ = 0x1p-42 * size * doubt + (relativeMargin<T> - 0x1p-42) * size;
        for (std::size_t i = 0; i < 3; ++i) {
            const double sign = std::signbit(direction_[i]) ? -1 : 1;
            falls_[i] = sign < 0;
            inverse_[i] = 1 / direction_[i];
            entryOrigin_[i] = origin_[i] + sign * pad_;
            exitOrigin_[i] = origin_[i] - sign * pad_;
        }
    }

    /// Whether the numbers are in a range where `run` misses no triangle.
    bool isSure() const { return isSure_; }

    /// Calls visit(triangle) for each that may be hit.
    template <class Visit>
    void run(const Visit& visit) {
        std::array<std::pair<std::uint32_t, double>, maxTreeDepth + 2> waiting;
        std::size_t count = 0;
        const auto wait = [&](std::uint32_t node, double entry) {
            waiting[count] = {node, entry};
            count += entry < unlimited ? 1 : 0;
        };
        wait(0, entryInto(0));
        while (count > 0) {
            const auto [index, entry] = waiting[--count];
            const TreeNode<T>& node = data_.nodes[index];
            if (entry > lastT) {
                continue;
            }
            if (node.count == 0) {
                const std::array entries{entryInto(node.first), entryInto(node.first + 1)};
                const std::uint32_t nearer = entries[1] < entries[0] ? 1 : 0;
                wait(node.first + 1 - nearer, entries[1 - nearer]);
                wait(node.first + nearer, entries[nearer]);
            }
            for (std::size_t i = 0; i < node.count; ++i) {
                if (const std::uint32_t triangle = data_.order[node.first + i]; mayHit(triangle)) {
                    visit(triangle);
                }
            }
        }
    }

private:
    static double stretchOf(const Frame<double>& frame) {
        return 3 * largestMagnitude(magnitudes(frame.columns[0]) + magnitudes(frame.columns[1]) +
                                    magnitudes(frame.columns[2]));
    }

    /// Into the padded box, and infinite on a miss. A NaN from 0·∞ loses each comparison, and so rules
    /// nothing out.
    double entryInto(std::uint32_t node) const {
        const TreeBox<T>& box = data_.nodes[node].box;
        double entry = firstT_;
        double exit = lastT;
        for (std::size_t i = 0; i < 3; ++i) {
            const double in = ((falls_[i] ? box.high[i] : box.low[i]) - entryOrigin_[i]) * inverse_[i];
            const double out = ((falls_[i] ? box.low[i] : box.high[i]) - exitOrigin_[i]) * inverse_[i];
            entry = in > entry ? in : entry;
            exit = out < exit ? out : exit;
        }
        return entry <= exit ? entry : unlimited;
    }

    /// The line misses if it surely passes one edge on the left and another on the right.
    bool mayHit(std::uint32_t triangle) const {
        const auto corner = [&](std::size_t k) {
            return vectorOf(data_.points[data_.triangles[triangle][k]]);
        };
        const std::array corners{corner(0), corner(1), corner(2)};
        const double unsure = 16 * pad_ * largestMagnitude(direction_);
        bool left = false;
        bool right = false;
        for (std::size_t k = 0; k < 3; ++k) {
            const Vector<double> edge = corners[(k + 1) % 3] - corners[k];
            const double side = dot(cross(direction_, corners[k] - origin_), edge);
            const double margin = unsure * largestMagnitude(edge) + 1e-300;
            left = left || side > margin;
            right = right || side < -margin;
        }
        return !(left && right);
    }

    const MeshData<T>& data_;
    Vector<double> origin_;
    Vector<double> direction_;
    double firstT_;
    double pad_;
    bool isSure_;
    Triple<bool> falls_;
    Triple<double> inverse_;
    Triple<double> entryOrigin_;
    Triple<double> exitOrigin_;
};

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
