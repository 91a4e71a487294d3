// Where many directions reach almost equally far, as around the axis of a cylinder, EPA would need millions
// of faces. These searches go on from the best direction that it found.
#pragma once

#include <graze/convex/epa.hpp>

#include <numbers>

namespace graze::detail {

/// The least reach among the directions in the plane of two unit vectors at right angles, by EPA in that
/// plane.
template <Rounded S, class Support>
EpaResult<S> leastInPlane(const Vector<S>& u, const Vector<S>& v, const Support& support, S tolerance) {
    constexpr std::size_t mostCorners = 64;
    struct Side {
        Vector<S> start; ///< In the plane's coordinates, as is the normal.
        Vector<S> normal;
        S distance;
    };
    EpaResult<S> best{u, std::numeric_limits<S>::infinity(), false};
    const auto cornerAlong = [&](const Vector<S>& n) {
        const Vector<S> p = support(u * n.x + v * n.y);
        const Vector<S> corner{dot(u, p), dot(v, p), 0};
        best = dot(n, corner) < best.height ? EpaResult<S>{u * n.x + v * n.y, dot(n, corner), false} : best;
        return corner;
    };
    const auto sideFrom = [&](const Vector<S>& start, const Vector<S>& end) {
        const Vector<S> n{end.y - start.y, start.x - end.x, 0};
        const S size = root(lengthSquared(n));
        return size > tolerance ? Side{start, n / size, dot(n, start) / size} : Side{start, n, best.height};
    };
    const std::array corners{cornerAlong({1, 0, 0}), cornerAlong({0, 1, 0}), cornerAlong({-1, 0, 0}),
                             cornerAlong({0, -1, 0})};
    std::vector<Side> sides;
    sides.reserve(mostCorners);
    for (std::size_t i = 0; i < 4; ++i) {
        sides.push_back(sideFrom(corners[i], corners[(i + 1) % 4]));
    }
    while (sides.size() < mostCorners) {
        const auto nearest = std::min_element(
            sides.begin(), sides.end(), [](const Side& a, const Side& b) { return a.distance < b.distance; });
        if (!(best.height - nearest->distance > tolerance)) {
            break;
        }
        const Vector<S> found = cornerAlong(nearest->normal);
        const Vector<S> end = (nearest + 1 == sides.end() ? sides.front() : nearest[1]).start;
        *nearest = sideFrom(nearest->start, found);
        sides.insert(nearest + 1, sideFrom(found, end));
    }
    return best;
}

/// Tries planes all around a unit axis, and narrows down on the best few by golden section (Kiefer 1953).
template <Rounded S, class Support>
EpaResult<S> sweptAround(const Vector<S>& axis, EpaResult<S> best, const Support& support, S tolerance) {
    constexpr std::size_t planes = 96;
    constexpr S step = std::numbers::pi_v<S> / planes;
    const Vector<S> x = normalized(cross(axis, unitAxis<S>((dominantAxis(axis) + 1) % 3)));
    const auto heightAt = [&](S angle) {
        const auto [cosine, sine] = cosineAndSine(angle);
        const EpaResult<S> found =
            leastInPlane(x * S(cosine) + cross(axis, x) * S(sine), axis, support, tolerance);
        best = found.height < best.height ? found : best;
        return found.height;
    };
    std::array<S, planes> heights;
    for (std::size_t i = 0; i < planes; ++i) {
        heights[i] = heightAt(step * S(i));
    }
    std::vector<std::pair<S, S>> valleys; // How low each may go, and its angle.
    for (std::size_t i = 0; i < planes; ++i) {
        const auto [lower, higher] =
            std::minmax(heights[(i + planes - 1) % planes], heights[(i + 1) % planes]);
        if (heights[i] <= lower && std::isfinite(higher)) {
            valleys.emplace_back(2 * heights[i] - higher, step * S(i));
        }
    }
    std::sort(valleys.begin(), valleys.end());
    constexpr S share = 2 - std::numbers::phi_v<S>;
    for (std::size_t i = 0; i < valleys.size() && i < 6 && valleys[i].first < best.height - tolerance; ++i) {
        S inner = valleys[i].second;
        S height = heightAt(inner);
        for (S behind = inner - step, ahead = inner + step; magnitude(ahead - behind) > S(0x1p-32);) {
            const S tried = inner + (ahead - inner) * share;
            if (const S found = heightAt(tried); found < height) {
                behind = std::exchange(inner, tried);
                height = found;
            } else {
                ahead = std::exchange(behind, tried);
            }
        }
    }
    return best;
}

/// Compass search, which also turns about `axes`, as the reach has creases around those. Hooke and Jeeves
/// (1961).
template <Rounded S, class Support>
EpaResult<S> descended(EpaResult<S> best, const Support& support, const std::array<Vector<S>, 2>& axes) {
    int trials = 0;
    for (S step = S(0.25); step > std::numeric_limits<S>::epsilon() && trials < 4000;) {
        const Vector<S> n = best.direction;
        const Vector<S> side = cross(n, unitAxis<S>((dominantAxis(n) + 1) % 3));
        const S before = best.height;
        for (const Vector<S>& axis : {axes[0], axes[1], side, cross(n, side)}) {
            const Vector<S> along = isZero(axis) ? n : normalized(axis) * dot(normalized(axis), n);
            for (const S angle : {step, -step}) {
                const Vector<S> rest = n - along;
                const Vector<S> turned = isZero(axis) ? rest : cross(normalized(axis), rest);
                const Vector<S> tried = normalized(along + (rest + turned * angle) / root(1 + angle * angle));
                if (const S height = dot(tried, support(tried)); height < best.height) {
                    best = {tried, height, false};
                }
                ++trials;
            }
        }
        step = best.height < before ? step : step / 2;
    }
    return best;
}

} // namespace graze::detail
