// Every query on a pair with a mesh. The tree only picks triangles, and each answer is that of one triangle,
// from the code for convex shapes. So the answers are exact if that code's are.
#pragma once

#include <graze/mesh/cast.hpp>
#include <graze/mesh/search.hpp>
#include <graze/results.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// `Pieces` answers for two convex shapes. It has `ask(a, b, options, wanted)`, `roughly(a, b)` for quick
/// closest points, and `isExact`.
template <class T, class Pieces>
class MeshPair {
public:
    /// Both must be valid.
    MeshPair(const AnyPosed<T>& a, const AnyPosed<T>& b) : a_(a), b_(b) {}

    Evaluation<T> evaluate(const QueryOptions<T>& options, Wanted wanted) {
        if (wanted == Wanted::Verdict) {
            return {{isWithin(options.tolerance)}};
        }
        if (wanted == Wanted::Closest) {
            const std::vector<PiecePair> met = metPieces(0, 1);
            return met.empty() ? apartOrEnclosed({}, wanted) : ask(met[0], options, wanted);
        }
        Evaluation<T> all;
        if (const std::vector<PiecePair> met = metPieces(0, SIZE_MAX); !met.empty()) {
            all = meeting(met, options, wanted);
        } else if (wanted == Wanted::All) {
            all = apartOrEnclosed(options, wanted);
            all.intersects = all.intersects || (options.tolerance > 0 && isWithin(options.tolerance));
        }
        if (wanted != Wanted::Depth && a_.mesh == nullptr && b_.mesh->solid && a_.body().parts().hasHit) {
            extendHitInside(all.hit, true);
        }
        if (wanted == Wanted::All && isPointAndSolid() && !all.signedDistance) {
            all.signedDistance = all.closest.distance;
        }
        return all;
    }

    /// Without its exit, which would take a second search. Empty if the quick way is not sure.
    static std::optional<Evaluation<T>> firstHit(const AnyPosed<T>& linear, const AnyPosed<T>& mesh) {
        const Operand<T> target(mesh);
        TreeCast<T> cast(linear, target);
        if (!cast.isSure()) {
            return std::nullopt;
        }
        Evaluation<T> all;
        AnyPosed<T> room;
        cast.run([&](std::uint32_t triangle) {
            const std::optional<Hit<T>> hit =
                Pieces::ask(linear, target.piece(triangle, room), {}, Wanted::Hit).hit;
            if (hit && (!all.hit || hit->t < all.hit->t)) {
                all.hit = {hit->t, hit->point, hit->distance};
                cast.lastT = hit->t;
            }
        });
        if (target.mesh->solid) {
            MeshPair(linear, mesh).extendHitInside(all.hit, false);
        }
        return all;
    }

    /// Keeps the pairs of nodes that the last search opens, in order.
    void recordSearch(std::vector<PiecePair>& nodes) { opened_ = &nodes; }

private:
    Evaluation<T> ask(PiecePair pair, const QueryOptions<T>& options, Wanted wanted) {
        Evaluation<T> all =
            Pieces::ask(a_.piece(pair[0], roomA_), b_.piece(pair[1], roomB_), options, wanted);
        all.closest.featureA.triangle = a_.mesh != nullptr ? pair[0] + 1 : 0;
        all.closest.featureB.triangle = b_.mesh != nullptr ? pair[1] + 1 : 0;
        return all;
    }

    bool isPointAndSolid() const {
        const Operand<T>& other = a_.mesh != nullptr ? b_ : a_;
        return other.mesh == nullptr && other.body().parts().isPoint &&
               (a_.mesh != nullptr ? a_ : b_).mesh->solid;
    }

    bool isWithin(T tolerance) { return !metPieces(tolerance, 1).empty() || enclosedPoint(); }

    /// In order, and no more than `most`.
    std::vector<PiecePair> metPieces(T tolerance, std::size_t most) {
        std::vector<PiecePair> met;
        TreeSearch<T> search(a_, b_, tolerance > 0 ? tolerance : 0);
        search.opened = opened_;
        search.run([&](PiecePair pair) {
            if (ask(pair, {tolerance}, Wanted::Verdict).intersects) {
                met.push_back(pair);
                search.limit = met.size() < most ? search.limit : -1;
            }
        });
        std::ranges::sort(met);
        return met;
    }

    /// Rough distances pick the candidates. For an exact answer those are all within 2⁻²⁶ of the pair's size
    /// of the least, which is over ten times the rough error with a curved shape, and far more without.
    PiecePair closestPieces() {
        const double size = a_.size + b_.size;
        const double slack =
            !Pieces::isExact ? 0 : (isModerate(size) ? 0x1p-26 * size * a_.doubt * b_.doubt : unlimited);
        std::vector<std::pair<double, PiecePair>> candidates;
        TreeSearch<T> search(a_, b_, unlimited);
        if (opened_ != nullptr) {
            opened_->clear();
            search.opened = opened_;
        }
        search.run([&](PiecePair pair) {
            const ClosestPoints<T> rough =
                Pieces::roughly(a_.roughPiece(pair[0], roomA_), b_.roughPiece(pair[1], roomB_));
            const double distance = std::isnan(rough.distance) ? unlimited : rough.distance;
            if (distance <= search.limit) {
                candidates.emplace_back(distance, pair);
            }
            if (distance + slack < search.limit) {
                search.limit = distance + slack;
                const Vector<double> gap = vectorAs<double>(rough.pointB) - vectorAs<double>(rough.pointA);
                search.hint =
                    std::isnormal(lengthSquared(gap)) ? gap / std::sqrt(lengthSquared(gap)) : search.hint;
            }
        });
        std::erase_if(candidates, [&](const auto& candidate) { return candidate.first > search.limit; });
        for (auto& [distance, pair] : candidates) {
            if (Pieces::isExact && candidates.size() > 1) {
                distance = ask(pair, {}, Wanted::Closest).closest.distance;
            }
        }
        return (std::ranges::min)(candidates).second;
    }

    Evaluation<T> meeting(const std::vector<PiecePair>& met, const QueryOptions<T>& options, Wanted wanted) {
        std::vector<Contact<T>> contacts;
        std::size_t deepest = 0;
        for (std::size_t i = 0; i < met.size() && wanted >= Wanted::Depth; ++i) {
            contacts.push_back(
                {a_.mesh != nullptr ? std::optional(met[i][0]) : std::nullopt,
                 b_.mesh != nullptr ? std::optional(met[i][1]) : std::nullopt,
                 ask(met[i], options, Wanted::Depth).penetration.value_or(Penetration<T>{T(0), {0, 1, 0}})});
            deepest = contacts[i].penetration.depth > contacts[deepest].penetration.depth ? i : deepest;
        }
        Evaluation<T> all = wanted == Wanted::All ? ask(met[deepest], options, wanted) : Evaluation<T>{};
        all.intersects = true;
        if (wanted != Wanted::Depth && a_.mesh == nullptr && a_.body().parts().hasHit) {
            addHit(all, met);
        }
        if (wanted == Wanted::All && !isWholeOverlap(all.overlap, met)) {
            all.overlap.emplace();
        }
        if (!contacts.empty()) {
            all.penetration = contacts[deepest].penetration;
        }
        all.contacts = std::move(contacts);
        return all;
    }

    /// The closest points are then those of the triangle that is hit first.
    void addHit(Evaluation<T>& all, const std::vector<PiecePair>& met) {
        std::optional<Hit<T>> first;
        PiecePair firstPair = met[0];
        std::optional<T> exit;
        for (const PiecePair pair : met) {
            if (const std::optional<Hit<T>> hit = ask(pair, {}, Wanted::Hit).hit) {
                exit = (std::max)(exit, hit->exit);
                firstPair = first && first->t <= hit->t ? firstPair : pair;
                first = first && first->t <= hit->t ? first : hit;
            }
        }
        all.closest = ask(firstPair, {}, Wanted::Closest).closest;
        all.hit = first ? std::optional(Hit<T>{first->t, first->point, first->distance, exit}) : std::nullopt;
    }

    /// Whether one triangle's overlap is all that the pair shares, as where a ray passes through an edge.
    bool isWholeOverlap(const std::optional<Overlap<T>>& overlap, const std::vector<PiecePair>& met) {
        constexpr std::size_t mostCompared = 32;
        const bool isSolid = (a_.mesh != nullptr && a_.mesh->solid) || (b_.mesh != nullptr && b_.mesh->solid);
        if (!overlap || (isSolid && !isPointAndSolid()) || met.size() > mostCompared) {
            return false;
        }
        return met.size() == 1 || (!overlap->points.empty() && std::ranges::all_of(met, [&](PiecePair pair) {
                   const Overlap<T> other = ask(pair, {}, Wanted::All).overlap.value_or(*overlap);
                   return std::ranges::is_permutation(other.points, overlap->points);
               }));
    }

    Evaluation<T> apartOrEnclosed(const QueryOptions<T>& options, Wanted wanted) {
        const std::optional<Vec3<T>> inside = enclosedPoint();
        if (!inside) {
            return ask(closestPieces(), options, wanted);
        }
        Evaluation<T> all{{true, {*inside, *inside}}};
        all.overlap.emplace();
        if (isPointAndSolid() && wanted == Wanted::All) {
            all.overlap = {OverlapKind::Point, {*inside}};
            all.signedDistance = -ask(closestPieces(), {}, Wanted::Closest).closest.distance;
        }
        return all;
    }

    /// A ray or segment that starts inside a solid hits at once, and a segment that ends there never leaves.
    void extendHitInside(std::optional<Hit<T>>& hit, bool withExit) {
        const Parts<T> parts = partsOf(a_.any);
        if (parts.extent != Extent::Line && !(hit && hit->t == 0) && encloses(b_, parts.few[0], a_)) {
            hit = {0, a_.inWorld(parts.few[0]), 0, hit ? hit->exit : std::nullopt};
        }
        if (withExit && hit && parts.extent == Extent::Bounded && hit->exit != T(1) &&
            encloses(b_, parts.few[1], a_)) {
            hit->exit = 1;
        }
    }

    /// For shapes whose triangles meet nothing. Each connected part is then wholly inside a solid or outside.
    std::optional<Vec3<T>> enclosedPoint() {
        for (const auto& [solid, other] : {std::pair{&a_, &b_}, {&b_, &a_}}) {
            if (solid->mesh == nullptr || !solid->mesh->solid) {
                continue;
            }
            std::vector<Vec3<T>> seeds;
            if (other->mesh != nullptr) {
                for (const std::uint32_t seed : dataOf(*other->mesh).joins().seeds) {
                    seeds.push_back(other->mesh->point(seed));
                }
            } else if (const Parts<T> parts = partsOf(other->any); !other->body().plane) {
                seeds.push_back(parts.rotation != nullptr ? parts.center : parts.points()[0]);
            }
            for (const Vec3<T>& seed : seeds) {
                if (encloses(*solid, seed, *other)) {
                    return other->inWorld(seed);
                }
            }
        }
        return std::nullopt;
    }

    /// For a point of `owner`, in its own coordinates. It counts the crossings of a
    /// ray, and tries another whenever that grazes an edge. Only a set of directions of no area does.
    static bool encloses(const Operand<T>& solid, const Vec3<T>& point, const Operand<T>& owner) {
        constexpr int mostRoundedTries = 8;
        std::uint32_t state = 1;
        const auto next = [&] { // The generator of Numerical Recipes.
            state = state * 1664525U + 1013904223U;
            return T(static_cast<int>(state >> 8U) - (1 << 23)) / T(1 << 23);
        };
        for (int tries = 1;; ++tries) {
            const AnyPosed<T> ray(Ray<T>{point, {next(), next(), next()}}, owner.any.pose);
            const Operand<T> probe(ray);
            const T unsure =
                Pieces::isExact ? 0 : 4 * std::numeric_limits<T>::epsilon() * T(solid.size + probe.size);
            bool inside = false;
            bool grazes = false;
            bool onSurface = false;
            TreeSearch<T>(probe, solid, 0).run([&](PiecePair pair) {
                const auto meets = [&](const auto& shape, T within) {
                    return Pieces::ask(ray, {shape, solid.any.pose}, {within}, Wanted::Verdict).intersects;
                };
                const auto [a, b, c] = solid.mesh->triangle(pair[1]);
                const bool crosses = meets(Triangle<T>{a, b, c}, 0);
                inside = inside != crosses;
                onSurface =
                    onSurface || (crosses && Pieces::ask(AnyPosed<T>(Point<T>{point}, ray.pose),
                                                         AnyPosed<T>(Triangle<T>{a, b, c}, solid.any.pose),
                                                         QueryOptions<T>{}, Wanted::Verdict)
                                                 .intersects);
                grazes = grazes || ((crosses || !Pieces::isExact) &&
                                    (meets(Segment<T>{a, b}, unsure) || meets(Segment<T>{b, c}, unsure) ||
                                     meets(Segment<T>{c, a}, unsure)));
            });
            if (onSurface || !grazes || (!Pieces::isExact && tries == mostRoundedTries)) {
                return inside || onSurface;
            }
        }
    }

    Operand<T> a_;
    Operand<T> b_;
    AnyPosed<T> roomA_;
    AnyPosed<T> roomB_;
    std::vector<PiecePair>* opened_ = nullptr;
};

template <class Pieces, class T>
Evaluation<T> askMeshes(const AnyPosed<T>& a, const AnyPosed<T>& b, const QueryOptions<T>& options,
                        Wanted wanted) {
    if (wanted == Wanted::Hit) {
        if (!partsOf(a).hasHit) {
            return {};
        }
        if (auto quick = MeshPair<T, Pieces>::firstHit(a, b)) {
            return *std::move(quick);
        }
    }
    Evaluation<T> all = MeshPair<T, Pieces>(a, b).evaluate(options, wanted);
    if (wanted == Wanted::Hit && all.hit) {
        all.hit->exit.reset();
    }
    return all;
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
