#include "scene/field_formulas.hpp"

#include "platform/failure.hpp"
#include "scene/expression.hpp"
#include "scene/measure.hpp"
#include "scene/sliding.hpp"
#include "text/ascii.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

/// ball.center.x, or shape('any name').center.x, taken apart.
struct Reference {
    explicit Reference(const Term& member) {
        const Term* base = &member;
        for (; base->kind == Term::Kind::Member; base = base->operands.data()) {
            number.insert(0, number.empty() ? base->word : base->word + '.');
        }
        const bool quoted = base->kind == Term::Kind::Call && base->word == "shape" &&
                            base->operands.size() == 1 && base->operands[0].kind == Term::Kind::Text;
        if (!quoted && base->kind != Term::Kind::Name) {
            throw Failure(fmt::format("only a shape has a .{}", excerpt(number)));
        }
        shape = quoted ? base->operands[0].word : base->word;
    }

    std::string shape;
    std::string number;
};

void collectNames(const Term& term, FieldFormula& formula) {
    if (term.kind == Term::Kind::Member) {
        formula.shapes.push_back(Reference(term).shape);
    } else if (term.kind == Term::Kind::Name && !isConstant(term.word)) {
        formula.sliders.push_back(term.word);
    } else {
        for (const Term& operand : term.operands) {
            collectNames(operand, formula);
        }
    }
}

FieldFormula parsedFormula(std::string number, std::string_view text) {
    FieldFormula formula{std::move(number), std::string(trimmed(text)),
                         std::make_shared<const Term>(parseExpression(text))};
    collectNames(*formula.term, formula);
    return formula;
}

double numberOf(const Scene& scene, const Shape& shape, const std::string& key) {
    if (const auto number = findNumber(shape.geometry, key)) {
        return number->field->get(shape.geometry, number->index);
    }
    if (const auto axis = axisCalled(key); axis && !hasEquation(kindOf(shape.geometry))) {
        return anchorOf(shape.geometry)[static_cast<int>(*axis)];
    }
    if (const auto t = parameterOf(scene, shape); t && key == parameterKey) {
        return *t;
    }
    const std::span<const Field> fields = fieldsOf(kindOf(shape.geometry));
    throw Failure(fmt::format("{} has no {}{}{}", excerpt(shape.name), excerpt(key),
                              fields.empty() ? "" : "; it has ",
                              joined(fields, ", ", [](const Field& field) { return field.keyOf(0); })));
}

/// The length of the name, number or quoted text at the start, or else 1.
std::size_t tokenLength(std::string_view text) {
    if (text[0] == '\'') {
        return std::min(text.find('\'', 1), text.size() - 1) + 1;
    }
    const auto end = std::ranges::find_if_not(text, isDigit(text[0]) ? isDigit : isWordByte);
    return std::max<std::size_t>(static_cast<std::size_t>(end - text.begin()), 1);
}

} // namespace

std::optional<FieldNumber> findNumber(const Geometry& geometry, std::string_view key) {
    for (const Field& field : fieldsOf(geometry)) {
        for (int i = 0; key.starts_with(field.key) && i < field.size(); ++i) {
            if (field.keyOf(i) == key) {
                return FieldNumber{&field, i};
            }
        }
    }
    return std::nullopt;
}

bool takesFormula(const Scene& scene, const Shape& shape, std::string_view number) {
    return shape.from ? number == parameterKey && parameterOf(scene, shape)
                      : findNumber(shape.geometry, number).has_value();
}

const FieldFormula* formulaFor(const Shape& shape, std::string_view number) {
    const auto found = std::ranges::find(shape.formulas, number, &FieldFormula::number);
    return found == shape.formulas.end() ? nullptr : &*found;
}

FieldFormula readFormula(const Scene& scene, const ShapeNames& names, std::string number,
                         std::string_view text) {
    FieldFormula formula = parsedFormula(std::move(number), text);
    const auto refuse = [&](const std::string& cause) {
        throw Failure(fmt::format("Cannot read {}: {}", excerpt(formula.text), cause));
    };
    for (const std::string& name : formula.shapes) {
        if (!names.find(name)) {
            refuse(
                fmt::format("there is no shape called {}{}", excerpt(name), didYouMean(name, names.all())));
        }
    }
    for (const std::string& name : formula.sliders) {
        if (scene.findSlider(name) == nullptr) {
            refuse(names.find(name)
                       ? fmt::format("{0} is a shape; take one of its numbers, such as {0}.x", excerpt(name))
                       : "there is no number called " + excerpt(name));
        }
    }
    return formula;
}

double valueOf(const FieldFormula& formula, const Scene& scene, std::span<const ShapePtr> parents,
               Precision precision) {
    return evaluateTerm(*formula.term, precision, [&](const Term& term) -> std::optional<double> {
        if (term.kind == Term::Kind::Name) {
            const Slider* slider = scene.findSlider(term.word);
            return slider != nullptr ? std::optional(slider->value) : std::nullopt;
        }
        const Reference reference(term);
        const auto parent = std::ranges::find(parents, reference.shape, &Shape::name);
        return parent != parents.end() ? std::optional(numberOf(scene, **parent, reference.number))
                                       : std::nullopt;
    });
}

FieldFormula withNames(const FieldFormula& formula, bool ofShapes,
                       const std::function<std::string(const std::string&)>& rename) {
    const std::vector<std::string>& used = ofShapes ? formula.shapes : formula.sliders;
    std::string text;
    for (std::string_view rest = formula.text; !rest.empty();) {
        const std::string token(rest.substr(0, tokenLength(rest)));
        rest.remove_prefix(token.size());
        const bool quoted = token[0] == '\'';
        const std::string name = quoted ? token.substr(1, token.size() - 2) : token;
        const bool isShape = quoted || trimmed(rest).starts_with('.');
        const bool isUse = isShape == ofShapes && !trimmed(text).ends_with('.') &&
                           !trimmed(rest).starts_with('(') && std::ranges::count(used, name) > 0;
        const std::string renamed = isUse ? rename(name) : name;
        if (renamed == name) {
            text += token;
        } else if (renamed.find('\'') != std::string::npos) {
            throw Failure(
                fmt::format("A formula uses {}, so its name cannot have a ' in it.", excerpt(name)));
        } else {
            text += !text.empty() && isDigit(text.back()) ? "*" : ""; // Only x, y and z may follow a factor.
            text += quoted ? '\'' + renamed + '\''
                           : (isPlainName(renamed) ? renamed : "shape('" + renamed + "')");
        }
    }
    return text == formula.text ? formula : parsedFormula(formula.number, text);
}

bool isPlainName(std::string_view name) {
    try {
        const Term term = parseExpression(name);
        return term.kind == Term::Kind::Name && term.word == name && !isConstant(name) && name != "and" &&
               name != "or";
    } catch (const Failure&) {
        return false;
    }
}

} // namespace graze::viewer
