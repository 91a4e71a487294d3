#include "platform/png.hpp"

#include "platform/failure.hpp"

#include <stb_image_write.h>

namespace graze::viewer {

std::string encodePng(const Image& image) {
    std::string bytes;
    const auto append = [](void* context, void* data, int size) {
        static_cast<std::string*>(context)->append(static_cast<const char*>(data),
                                                   static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.rgba.data(), 0) == 0) {
        throw Failure("there is not enough memory to encode the picture");
    }
    return bytes;
}

} // namespace graze::viewer
