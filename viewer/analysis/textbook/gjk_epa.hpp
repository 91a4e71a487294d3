// GJK and EPA with their usual tolerances. Their weaknesses are meant: do not mend them.
// Gilbert, Johnson and Keerthi (1988); van den Bergen, Collision Detection in Interactive 3D Environments
// (2003).
#pragma once

#include "analysis/textbook/run.hpp"
#include "scene/measure.hpp"

#include <graze/convex/any_form.hpp>
#include <graze/convex/body.hpp>

#include <algorithm>

namespace graze::viewer::textbook {

template <class T>
T lengthIn(const detail::Vector<T>& v) {
    using std::sqrt;
    return sqrt(dot(v, v));
}

/// A radius is part of the support function, so a round shape is only ever approached.
template <class T>
class SupportFunction {
public:
    using V = detail::Vector<T>;

    explicit SupportFunction(const Geometry& geometry) : radius_(roundingRadiusOf(geometry)) {
        const detail::Parts<double> parts = detail::partsOf(geometry);
        const detail::Frame<T> frame = detail::frameOf<T>(parts);
        for (const Vec& point : parts.points()) {
            points_.push_back(frame.pointAt(detail::vectorAs<T>(point)));
        }
        const detail::ConvexBody<double> body(detail::Placement<double>(parts), 0);
        ovals_ = body.ovals;
        std::ranges::transform(body.oval.axes, oval_.columns.begin(),
                               detail::vectorAs<T, detail::Vector<double>>);
    }

    /// The farthest point along d, and its index.
    std::pair<V, std::size_t> operator()(const V& d) const {
        const V rim = ovals_ != 0 ? oval_.vectorAt(unitOf(oval_.pulledBack(d))) : V();
        std::pair<V, std::size_t> best;
        for (std::size_t i = 0; i < points_.size(); ++i) {
            const V point = i < 2 && (ovals_ >> i & 1U) != 0 ? points_[i] + rim : points_[i];
            best = i == 0 || dot(d, best.first) < dot(d, point) ? std::pair(point, i) : best;
        }
        return radius_ > 0 ? std::pair(best.first + unitOf(d) * T(radius_), best.second) : best;
    }

private:
    /// It is rounded to double even in exact numbers, whose digits would otherwise double in each round.
    static V unitOf(const V& v) {
        const T length = lengthIn(v);
        const auto part = [&](const T& x) {
            return T(0) < length ? T(static_cast<double>(x / length)) : T(0);
        };
        return {part(v.x), part(v.y), part(v.z)};
    }

    std::vector<V> points_;
    detail::Frame<T> oval_;
    unsigned ovals_ = 0;
    double radius_;
};

template <class T>
class GjkEpa {
public:
    /// The steps are added to the run, if there is one.
    GjkEpa(const Geometry& a, const Geometry& b, bool planar, Run* run)
        : a_(a), b_(b), tall_(planar ? 16 * std::max(largestCoordinate(a), largestCoordinate(b)) : 0),
          run_(run) {}

    Claim answer(bool withDepth) {
        const bool meet = search();
        const T distance = meet ? T(0) : lengthIn(nearest_);
        V onA;
        for (const Corner& corner : corners_) {
            onA = onA + corner.onA * corner.weight;
        }
        const Vec from = toVec(onA);
        const Vec to = toVec(onA + nearest_);
        figure_ = {.origin = from, .direction = to - from, .marks = {from, to}};
        round_ = -1;
        stage_ = Stage::Verdict;
        note(Step::ConvexDistance, {distance});
        Claim claim{meet, static_cast<double>(distance)};
        if (!meet) {
            claim.pointA = from;
            claim.pointB = to;
        } else if (withDepth) {
            stage_ = Stage::Depth;
            const auto [depth, normal] = expand();
            claim.depth = static_cast<double>(depth);
            claim.normal = -toVec(normal);
            figure_ = {.origin = from, .direction = *claim.normal * *claim.depth};
            round_ = -1;
            note(Step::ConvexDepth, {depth});
        }
        return claim;
    }

private:
    using V = detail::Vector<T>;

    struct Corner {
        V point; ///< Of the Minkowski difference b − a.
        V onA;
        int choice;
        T weight = T(1);
    };

    struct Face {
        std::array<std::size_t, 3> corners;
        V normal;
        T distance;
    };

    static Vec toVec(const V& v) {
        return {static_cast<double>(v.x), static_cast<double>(v.y), static_cast<double>(v.z)};
    }

    Corner support(const V& d) const {
        const auto [onA, i] = a_(-d);
        const auto [onB, j] = b_(d);
        Corner corner{onB - onA, onA, static_cast<int>(i * maxHullPoints + j)};
        if (stage_ == Stage::Depth && tall_ > 0) { // In 2D, the way out must not lead along z.
            corner.point.z = T(d.z < T(0) ? -tall_ : tall_);
        }
        return corner;
    }

    /// Whether they meet.
    bool search() {
        corners_ = {support({T(1), T(0), T(0)})};
        nearest_ = corners_[0].point;
        for (round_ = 0; round_ < mostRounds; ++round_) {
            const T upper = lengthIn(nearest_);
            const Corner found = support(-nearest_);
            figure_ = {FigureKind::Difference, toVec(found.onA), toVec(nearest_), toVec(found.point)};
            int choice = 0;
            for (const Corner& corner : corners_) {
                figure_.marks.push_back(toVec(corner.point));
                choice += corner.choice + 1;
            }
            note(Step::NearestOnSimplex, {upper}, choice);
            if (corners_.size() == 4 || decide(Step::CoresMeet, upper, T(gjkTolerance))) {
                return true;
            }
            note(Step::SupportPoint, {found.point.x, found.point.y, found.point.z}, found.choice);
            if (decide(Step::DistanceSettled, dot(nearest_, nearest_ - found.point) / upper,
                       T(gjkTolerance) * upper)) {
                break;
            }
            corners_.push_back(found);
            reduce();
        }
        return false;
    }

    /// The weights of the origin's foot by Cramer's rule, whose determinants cancel for a thin simplex.
    static bool weigh(std::vector<Corner>& face) {
        std::array<V, 3> edges{};
        detail::Frame<T> system;
        V right;
        for (std::size_t i = 0; i + 1 < face.size(); ++i) {
            edges[i] = face[i + 1].point - face[0].point;
        }
        for (std::size_t i = 0; i + 1 < face.size(); ++i) {
            system.columns[i] = {dot(edges[i], edges[0]), dot(edges[i], edges[1]), dot(edges[i], edges[2])};
            right[i] = -dot(edges[i], face[0].point);
        }
        const auto determinant = [](const std::array<V, 3>& m) { return dot(m[0], cross(m[1], m[2])); };
        face[0].weight = T(1);
        for (std::size_t i = 0; i + 1 < face.size(); ++i) {
            std::array<V, 3> replaced = system.columns;
            replaced[i] = right;
            face[i + 1].weight = determinant(replaced) / determinant(system.columns);
            face[0].weight = face[0].weight - face[i + 1].weight;
        }
        return std::ranges::all_of(face, [](const Corner& corner) { return T(0) < corner.weight; });
    }

    /// Keeps the nearest of the faces that hold the last corner and their own foot.
    void reduce() {
        std::vector<Corner> best;
        const std::size_t last = corners_.size() - 1;
        for (std::size_t others = 0; others < std::size_t{1} << last; ++others) {
            std::vector<Corner> face{corners_[last]};
            for (std::size_t i = 0; i < last; ++i) {
                face.insert(face.end(), others >> i & 1U, corners_[i]);
            }
            if (!weigh(face)) {
                continue;
            }
            V foot;
            for (const Corner& corner : face) {
                foot = foot + corner.point * corner.weight;
            }
            if (best.empty() || dot(foot, foot) < dot(nearest_, nearest_)) {
                best = face;
                nearest_ = foot;
            }
        }
        corners_ = best;
    }

    /// A sliver's normal is mostly rounding, and that of a face with no area is NaN.
    Face faceOf(std::size_t i, std::size_t j, std::size_t k) const {
        const V area = cross(corners_[j].point - corners_[i].point, corners_[k].point - corners_[i].point);
        const V normal = area / lengthIn(area);
        return {{i, j, k}, normal, dot(normal, corners_[i].point)};
    }

    /// Adds the support points along the axes that span the most, though the origin may then be on a face.
    void fillSimplex() {
        while (corners_.size() < 4) {
            const auto span = [&](const Corner& corner) {
                const V offset = corner.point - corners_[0].point;
                const V edge = corners_.size() > 1 ? corners_[1].point - corners_[0].point : V();
                if (corners_.size() == 3) {
                    return detail::square(dot(offset, cross(edge, corners_[2].point - corners_[0].point)));
                }
                return lengthSquared(corners_.size() == 2 ? cross(offset, edge) : offset);
            };
            Corner best = corners_[0];
            for (std::size_t i = 0; i < 6; ++i) {
                const Corner tried = support(detail::unitAxis<T>(i / 2) * T(i % 2 == 0 ? 1 : -1));
                best = span(best) < span(tried) ? tried : best;
            }
            corners_.push_back(best);
        }
    }

    /// The depth, and the outward normal of the difference there.
    std::pair<T, V> expand() {
        fillSimplex();
        if (const Face base = faceOf(0, 1, 2); base.distance < dot(base.normal, corners_[3].point)) {
            std::swap(corners_[0], corners_[1]);
        }
        std::vector<Face> faces{faceOf(0, 1, 2), faceOf(1, 0, 3), faceOf(2, 1, 3), faceOf(0, 2, 3)};
        Face nearest = faces[0];
        for (round_ = 0; round_ < mostRounds && !faces.empty(); ++round_) {
            std::iter_swap(faces.begin(),
                           std::min_element(faces.begin(), faces.end(), [](const Face& x, const Face& y) {
                               return x.distance < y.distance;
                           }));
            nearest = faces[0];
            const Corner found = support(nearest.normal);
            figure_ = {FigureKind::Difference, toVec(found.onA), toVec(nearest.normal * nearest.distance),
                       toVec(found.point)};
            for (std::size_t i = 0; run_ != nullptr && i < 3 * faces.size(); ++i) {
                figure_.marks.push_back(toVec(corners_[faces[i / 3].corners[i % 3]].point));
            }
            note(Step::NearestFace, {nearest.distance});
            note(Step::FaceSupportPoint, {found.point.x, found.point.y, found.point.z}, found.choice);
            if (decide(Step::DepthSettled, dot(nearest.normal, found.point) - nearest.distance,
                       T(epaTolerance)) ||
                faces.size() > mostFaces) {
                break;
            }
            grow(faces, found);
        }
        return {nearest.distance, nearest.normal};
    }

    void grow(std::vector<Face>& faces, const Corner& apex) {
        std::vector<std::pair<std::size_t, std::size_t>> horizon;
        std::erase_if(faces, [&](const Face& face) {
            const bool seen =
                T(gjkTolerance) < dot(face.normal, apex.point - corners_[face.corners[0]].point);
            for (std::size_t k = 0; seen && k < 3; ++k) {
                if (std::erase(horizon, std::pair(face.corners[(k + 1) % 3], face.corners[k])) == 0) {
                    horizon.emplace_back(face.corners[k], face.corners[(k + 1) % 3]);
                }
            }
            return seen;
        });
        corners_.push_back(apex);
        for (const auto& [from, to] : horizon) {
            faces.push_back(faceOf(from, to, corners_.size() - 1));
        }
    }

    void note(Step step, std::initializer_list<T> values, int choice = 0, std::optional<bool> outcome = {}) {
        if (run_ != nullptr) {
            RecordedStep recorded{{step, stage_, round_},
                                  outcome ? Relation::Less : Relation{},
                                  outcome == true,
                                  {},
                                  round_ + 1};
            for (const T& value : values) {
                recorded.values.push_back(Wide(value));
            }
            recorded.figure = figure_;
            recorded.choice = choice;
            run_->add(std::move(recorded));
        }
    }

    bool decide(Step step, const T& left, const T& right) {
        note(step, {left, right}, 0, left < right);
        return left < right;
    }

    static constexpr std::size_t mostFaces = 256;

    SupportFunction<T> a_;
    SupportFunction<T> b_;
    double tall_;
    Run* run_;
    std::vector<Corner> corners_;
    V nearest_;
    Figure figure_;
    Stage stage_ = Stage::Closest;
    int round_ = 0;
};

} // namespace graze::viewer::textbook
