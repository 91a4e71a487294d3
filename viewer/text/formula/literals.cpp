#include "text/formula/formula.hpp"

#include "text/number.hpp"

#include <cmath>

namespace graze::viewer {

std::string escapedMarkup(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (c == '\\' || c == '{' || c == '}' || c == '$') {
            escaped += '\\';
        }
        escaped += c;
    }
    return escaped;
}

std::string textMarkup(std::string_view text) {
    return "\\text{" + escapedMarkup(text) + "}";
}

std::string shapeMarkup(std::string_view name) {
    return "\\shape{" + escapedMarkup(name) + "}";
}

std::string numberMarkup(long double value, int digits) {
    if (std::isnan(value)) {
        return textMarkup("NaN");
    }
    const std::string sign = value < 0 ? "-" : "";
    if (std::isinf(value)) {
        return "{" + sign + "\\infty}";
    }
    const std::string text = briefText(std::abs(value), digits);
    const std::size_t e = text.find('e');
    if (e == std::string::npos) {
        return "{" + sign + text + "}";
    }
    const std::string figures = text.substr(0, e);
    return "{" + sign + (figures == "1" ? "" : figures + "\\text{×}") + "10^{" +
           std::to_string(std::stoi(text.substr(e + 1))) + "}}";
}

std::string factorMarkup(long double value, int digits) {
    const std::string number = numberMarkup(value, digits);
    return number.find_first_of("-^") == std::string::npos ? number : "(" + number + ")";
}

} // namespace graze::viewer
