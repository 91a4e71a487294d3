#include "scene/scene.hpp"

#include "scene/dependencies.hpp"

#include <algorithm>

namespace graze::viewer {
namespace {

auto joins(ShapeId a, ShapeId b) {
    return [a, b](const Query& query) {
        return (query.a == a && query.b == b) || (query.a == b && query.b == a);
    };
}

} // namespace

std::optional<std::size_t> Scene::indexOf(ShapeId id) const {
    const auto found = std::ranges::lower_bound(shapes, id, {}, &Shape::id);
    if (found == shapes.end() || (*found)->id != id) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - shapes.begin());
}

ShapePtr Scene::find(ShapeId id) const {
    const auto index = indexOf(id);
    return index ? shapes[*index] : nullptr;
}

ShapePtr Scene::findByName(std::string_view name) const {
    const auto found = std::ranges::find(shapes, name, &Shape::name);
    return found == shapes.end() ? nullptr : *found;
}

const Slider* Scene::findSlider(std::string_view name) const {
    const auto found = std::ranges::find(sliders, name, &Slider::name);
    return found == sliders.end() ? nullptr : &*found;
}

const Query* Scene::findQuery(ShapeId a, ShapeId b) const {
    const auto found = std::ranges::find_if(queries, joins(a, b));
    return found == queries.end() ? nullptr : &*found;
}

ShapeId Scene::add(Shape shape) {
    shape.id = nextId++;
    shape.geometry = rounded(shape.geometry, precision);
    shapes.push_back(std::make_shared<const Shape>(std::move(shape)));
    return shapes.back()->id;
}

void Scene::replace(Shape shape) {
    if (const auto index = indexOf(shape.id)) {
        shapes[*index] = std::make_shared<const Shape>(std::move(shape));
    }
}

void Scene::setGeometry(ShapeId id, const Geometry& geometry) {
    const ShapePtr old = find(id);
    const Geometry stored = rounded(geometry, precision);
    if (old && !sameBits(old->geometry, stored)) {
        Shape shape = *old;
        shape.geometry = stored;
        replace(std::move(shape));
    }
}

void Scene::remove(std::vector<ShapeId> ids) {
    std::ranges::sort(ids);
    const auto doomed = [&](ShapeId id) { return std::ranges::binary_search(ids, id); };
    std::erase_if(shapes, [&](const ShapePtr& shape) { return doomed(shape->id); });
    std::erase_if(queries, [&](const Query& query) { return doomed(query.a) || doomed(query.b); });
    std::erase_if(measurements,
                  [&](const Measurement& each) { return std::ranges::any_of(each.of, doomed); });
    freeOrphans(*this);
}

Query& Scene::queryFor(ShapeId a, ShapeId b) {
    const auto found = std::ranges::find_if(queries, joins(a, b));
    return found != queries.end() ? *found : queries.emplace_back(Query{a, b});
}

void Scene::apply(const JudgingRules& rules) {
    accuracy = rules.accuracy ? rules.accuracy : accuracy;
    conventions = rules.conventions.over(conventions);
    for (Query& query : queries) {
        query.conventions =
            query.conventions.empty() ? query.conventions : rules.conventions.over(query.conventions);
    }
}

std::optional<Flaw> flawOf(const Shape& shape, int dimension) {
    if (!shape.undefined.empty()) {
        return Flaw{"from", "undefined, as " + shape.undefined};
    }
    return flawOf(shape.geometry, dimension);
}

int formatOf(const Scene& scene) {
    const auto isOldShape = [](const ShapePtr& shape) {
        return isSimple(shape->geometry) && !shape->geometry.motion && !shape->isDependent() &&
               !shape->traced && shape->showsName;
    };
    const auto isOldClaim = [](const Claim& claim) { return !claim.impact && !claim.contacts; };
    const auto isOldQuery = [&](const Query& query) {
        return query.conventions.empty() && isOldClaim(query.reported) && isOldClaim(query.expect);
    };
    return scene.conventions.empty() && scene.sliders.empty() && scene.measurements.empty() &&
                   std::ranges::all_of(scene.shapes, isOldShape) &&
                   std::ranges::all_of(scene.queries, isOldQuery)
               ? 1
               : 2;
}

ShapeColor defaultColor(std::size_t index, bool backdrop) {
    constexpr std::size_t grey = paletteNames.size() - 1;
    return PaletteColor{backdrop ? grey : index % grey};
}

} // namespace graze::viewer
