#include "platform/clipboard.hpp"

#include "platform/failure.hpp"

#include <stb_image.h>
#include <windows.h>

#include <cstring>
#include <memory>
#include <string>

namespace graze::viewer {
namespace {

/// A bitmap's header, and then its rows from the bottom.
std::string bitmapOf(std::string_view png) {
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()), static_cast<int>(png.size()),
                              &width, &height, nullptr, 4),
        stbi_image_free);
    if (!pixels) {
        throw Failure("there is not enough memory to copy the picture");
    }
    const BITMAPINFOHEADER header{sizeof header, width, height, 1, 32, BI_RGB};
    std::string bytes(reinterpret_cast<const char*>(&header), sizeof header);
    for (std::ptrdiff_t row = height - 1; row >= 0; --row) {
        for (std::ptrdiff_t column = 0; column < width; ++column) {
            for (const int channel : {2, 1, 0, 3}) {
                bytes += static_cast<char>(pixels.get()[4 * (row * width + column) + channel]);
            }
        }
    }
    return bytes;
}

bool offer(UINT format, std::string_view bytes) {
    HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE, bytes.size());
    if (memory == nullptr) {
        return false;
    }
    std::memcpy(GlobalLock(memory), bytes.data(), bytes.size());
    GlobalUnlock(memory);
    if (SetClipboardData(format, memory) == nullptr) {
        GlobalFree(memory);
        return false;
    }
    return true;
}

} // namespace

void copyPicture(std::string_view png) {
    const std::string bitmap = bitmapOf(png); // Many programs take nothing else.
    if (OpenClipboard(GetActiveWindow()) == 0) {
        throw Failure("Another program is using the clipboard. Try again.");
    }
    const bool copied =
        EmptyClipboard() != 0 && offer(RegisterClipboardFormatW(L"PNG"), png) && offer(CF_DIB, bitmap);
    CloseClipboard();
    if (!copied) {
        throw Failure("The clipboard did not take the picture.");
    }
}

} // namespace graze::viewer
