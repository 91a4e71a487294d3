// The page's side of this layer is the object `system` of web/system.js.
#pragma once

#include <emscripten/val.h>

#include <string_view>

namespace graze::viewer {

inline emscripten::val pageSystem() {
    return emscripten::val::module_property("system");
}

/// A view for the page, which must copy it before the call returns.
inline emscripten::val bytesForPage(std::string_view bytes) {
    return emscripten::val(
        emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
}

} // namespace graze::viewer
