// Fields to type into. ImGui's own number fields misread "+2" and lose digits, so these parse for themselves.
#pragma once

#include "panels/widgets.hpp"

namespace graze::viewer {

struct TextFieldStyle {
    double width = 0; ///< 0 for the rest of the line.
    Font font = Font::Body;
    std::string_view hint;
    bool focus = false; ///< Takes the keyboard now.
    std::string brief;  ///< If not empty, it is shown in a small font in place of a value that is too long.
    bool selectsAll = false; ///< On taking the keyboard, so that typing replaces what it suggests.
};

/// Returns the new text once the user has changed it and left the field.
std::optional<std::string> textField(std::string_view name, const std::string& value,
                                     const TextFieldStyle& style = {});

/// As textField, for several lines that wrap at the panel's edge. Enter starts a new one.
std::optional<std::string> wrappedTextField(std::string_view name, const std::string& value,
                                            std::string_view hint);

/// Edits the text as it is typed. Returns whether Enter was pressed.
bool liveTextField(std::string_view name, std::string& value, const TextFieldStyle& style = {});

struct NumberFieldStyle {
    Precision precision = Precision::Float64;
    double width = 0;
    double perPixel = 0.01; ///< Of a drag.
    std::optional<Color> stripe;
    std::string formula; ///< If the number has one, that is what is typed into, and it cannot be dragged.
};

struct NumberEdit {
    std::optional<std::string> typed; ///< Not yet read, so it may be refused.
    std::optional<double> stepped;    ///< One ulp up or down.
    std::optional<double> dragged;    ///< While a drag lasts.
    std::optional<double> cancelled;  ///< Esc has ended a drag that started from this value.
};

/// Click to type, drag to slide, and Up or Down for one ulp while it is hovered or typed into.
NumberEdit numberField(std::string_view name, double value, const NumberFieldStyle& style);

} // namespace graze::viewer
