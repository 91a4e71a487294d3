#include "panels/stand_ins.hpp"

#include "text/text.hpp"

namespace graze::viewer {
namespace {

constexpr char32_t firstStandIn = 0xFDD0;
constexpr std::size_t standInCount = 32;

template <class Change>
std::string withEachCharacter(std::string_view text, Change change) {
    std::string changed;
    while (!text.empty()) {
        appendUtf8(changed, change(takeCodePoint(text)));
    }
    return changed;
}

} // namespace

StandIns::StandIns(std::string_view original) {
    while (!original.empty() && replaced_.size() < standInCount) {
        const char32_t character = takeCodePoint(original);
        const bool reserved = character >= firstStandIn && character < firstStandIn + standInCount;
        if ((character > 0xFFFF || reserved) && replaced_.find(character) == std::u32string::npos) {
            replaced_ += character;
        }
    }
}

std::string StandIns::putIn(std::string_view text) const {
    return withEachCharacter(text, [&](char32_t character) {
        const std::size_t index = replaced_.find(character);
        return index == std::u32string::npos ? character : firstStandIn + static_cast<char32_t>(index);
    });
}

std::string StandIns::takeOut(std::string_view text) const {
    return withEachCharacter(text, [&](char32_t character) {
        const std::size_t index = character - firstStandIn;
        return index < replaced_.size() ? replaced_[index] : character;
    });
}

} // namespace graze::viewer
