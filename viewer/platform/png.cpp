#include "platform/png.hpp"

#include "platform/failure.hpp"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>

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

GreyImage decodeGreyPng(std::string_view bytes, std::size_t mostPixels) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    if (!bytes.starts_with("\x89PNG") || stbi_info_from_memory(data, size, &width, &height, &channels) == 0) {
        throw Failure("this is not a PNG picture, or its header is damaged");
    }
    if (channels != 1 || stbi_is_16_bit_from_memory(data, size) == 0) {
        throw Failure("a picture of heights must have one channel of 16-bit greys");
    }
    const std::size_t pixels = static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    if (pixels > mostPixels) {
        throw Failure(fmt::format("it has {} pixels, and the limit is {}", pixels, mostPixels));
    }
    const std::unique_ptr<stbi_us, void (*)(void*)> levels(
        stbi_load_16_from_memory(data, size, &width, &height, &channels, 1), stbi_image_free);
    if (!levels) {
        throw Failure("the picture is damaged or cut short");
    }
    return {static_cast<std::size_t>(width), {levels.get(), levels.get() + pixels}};
}

} // namespace graze::viewer
