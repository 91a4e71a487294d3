// A shape keeps its colour from frame to frame, and stays hidden or locked, by its name.
#pragma once

#include "scene/scene.hpp"

#include <unordered_map>

namespace graze::viewer {

class Looks {
public:
    void applyTo(Scene& frame);

    /// Remembers how the user has restyled a frame. False if they have changed more than that.
    bool adopt(const Scene& frame, const Scene& edited);

private:
    struct Look {
        ShapeColor color;
        bool chosen = false; ///< By the user, who overrules the recording.
        bool visible = true;
        bool locked = false;
    };

    std::unordered_map<std::string, Look> byName_;
};

} // namespace graze::viewer
