// The option --query A,B, which picks one pair of a scene.
#pragma once

#include "analysis/subjects/subject.hpp"
#include "cli/subcommand.hpp"

#include <functional>

namespace graze::viewer {

class QueryArgument {
public:
    void declare(std::vector<Option>& options, std::string help);

    /// The two shapes in the order given, or nothing without the option. Throws a Failure for unknown names.
    std::optional<Query> given(const Scene& scene) const;

    /// The pair given, or else the scene's first that `suits`. Throws a Failure if one of its shapes is
    /// invalid.
    std::optional<Query> pick(const Scene& scene,
                              const std::function<bool(const Shape&, const Shape&)>& suits) const;

    /// The same, for the first pair that the subject takes. Throws a Failure if there is none.
    Query pickFor(const Scene& scene, const SubjectInfo& subject) const;

private:
    std::optional<std::string> text_;
};

} // namespace graze::viewer
