#include "formats/link/packing.hpp"

#include "platform/failure.hpp"

#include <fmt/format.h>
#include <sodium/utils.h>
#include <zlib.h>

#include <vector>

namespace graze::viewer {
namespace {

constexpr int alphabet = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

} // namespace

std::string packed(std::string_view bytes) {
    const auto count = static_cast<uLong>(bytes.size());
    uLongf size = compressBound(count);
    std::vector<Bytef> squeezed(size);
    if (compress(squeezed.data(), &size, reinterpret_cast<const Bytef*>(bytes.data()), count) != Z_OK) {
        throw Failure("There is not enough memory to make the link.");
    }
    std::string letters(sodium_base64_encoded_len(size, alphabet), '\0');
    sodium_bin2base64(letters.data(), letters.size(), squeezed.data(), size, alphabet);
    letters.pop_back();
    return letters;
}

std::string unpacked(std::string_view letters, std::size_t mostBytes) {
    std::vector<Bytef> squeezed(letters.size());
    std::size_t count = 0;
    std::string bytes(mostBytes, '\0');
    auto size = static_cast<uLongf>(mostBytes);
    const bool decoded =
        !letters.empty() && sodium_base642bin(squeezed.data(), squeezed.size(), &letters.front(),
                                              letters.size(), nullptr, &count, nullptr, alphabet) == 0;
    const int status = decoded ? uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size, squeezed.data(),
                                            static_cast<uLong>(count))
                               : Z_DATA_ERROR;
    if (status == Z_BUF_ERROR && size == mostBytes) {
        throw Failure(fmt::format("The link holds more than the limit of {} MiB.", mostBytes >> 20));
    }
    if (status != Z_OK) {
        throw Failure("The link is damaged or cut short. Copy all of it, or ask for the scene as a file.");
    }
    return bytes.substr(0, size);
}

} // namespace graze::viewer
