// What the fuzz targets share. Any exception but a Failure ends the program, and so is a finding.
#pragma once

#include "platform/failure.hpp"

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string_view>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace graze::fuzzing {

inline std::string_view bytesOf(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool holds, const char* promise) {
    if (!holds) {
        std::fprintf(stderr, "It does not hold that %s.\n", promise);
        std::abort();
    }
}

/// What `read` gives, or nothing if it refuses its input.
template <class Read>
auto unlessRefused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const viewer::Failure& failure) {
        require(*failure.what() != '\0', "a refusal names its cause");
        return std::nullopt;
    }
}

} // namespace graze::fuzzing
