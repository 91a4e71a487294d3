// Before 1.91, ImGui's text fields drop characters beyond U+FFFF, such as emoji. While a text is edited,
// code points that Unicode reserves for programs' own use take their places.
#pragma once

#include <string>
#include <string_view>

namespace graze::viewer {

class StandIns {
public:
    /// There are 32 of them, for the first such characters of the original.
    explicit StandIns(std::string_view original);

    std::string putIn(std::string_view text) const;
    std::string takeOut(std::string_view text) const;

private:
    std::u32string replaced_;
};

} // namespace graze::viewer
