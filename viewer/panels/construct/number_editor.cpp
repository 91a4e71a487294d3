#include "panels/construct/number_editor.hpp"

#include "panels/widgets.hpp"
#include "scene/field_formulas.hpp"
#include "scene/figure_edits.hpp"
#include "text/text.hpp"

#include <algorithm>

namespace graze::viewer {

void editNumber(Document& document, Commands& commands, const Shape& shape, const std::string& key,
                double value, NumberFieldStyle style, double least) {
    if (const FieldFormula* formula = formulaFor(shape, key)) {
        style.formula = formula->text;
    }
    const NumberEdit change = numberField(key, value, style);
    if (!change.typed && !change.stepped && !change.cancelled && !change.dragged) {
        return;
    }
    commands.later([&document, id = shape.id, name = excerpt(shape.name), key, change, least] {
        if (change.typed) {
            document.edit("Edit " + name, [&](Scene& scene) { typeNumber(scene, id, key, *change.typed); });
        } else if (change.stepped) {
            document.edit("Step " + name, [&](Scene& scene) { setNumber(scene, id, key, *change.stepped); });
        } else if (change.cancelled) {
            document.cancelGesture();
        } else {
            document.preview("Edit " + name, [&](Scene& scene) {
                setNumber(scene, id, key, std::max(*change.dragged, least));
            });
        }
    });
}

void drawFormulaOf(const Shape& shape, const std::string& key) {
    if (const FieldFormula* formula = formulaFor(shape, key)) {
        paragraph(key.substr(key.rfind('.') + 1) + " = " + formula->text, theme().accent, Font::MonoSmall);
    }
}

} // namespace graze::viewer
