#include "panels/inspector.hpp"

#include "panels/construct/number_editor.hpp"
#include "panels/construct/rule_panel.hpp"
#include "panels/fields.hpp"
#include "platform/files.hpp"
#include "scene/edits.hpp"
#include "scene/expression.hpp"
#include "scene/measure.hpp"
#include "scene/motion.hpp"
#include "scene/pose.hpp"
#include "text/encoding.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace graze::viewer {
namespace {

class Inspector {
public:
    Inspector(Document& document, Commands& commands, const Shape& shape, std::optional<std::size_t> vertex,
              double pixelSize)
        : document_(document), commands_(commands), scene_(document.scene()), shape_(shape), vertex_(vertex),
          pixelSize_(pixelSize) {}

    void draw() {
        heading(kindName(kindOf(shape_.geometry), scene_.dimension));
        drawColor();
        ImGui::SameLine();
        if (const auto name = textField("Name", shape_.name)) {
            edit("Rename", [id = shape_.id, name](Scene& scene) { renameShape(scene, id, *name); });
        }
        if (const auto flaw = flawOf(shape_, scene_.dimension)) {
            shape_.undefined.empty() ? paragraph("✗ Invalid: " + flaw->cause, theme().wrong)
                                     : paragraph("It is " + flaw->cause + '.', theme().warning);
        }
        drawRule(document_, commands_, shape_);
        ImGui::BeginDisabled(shape_.locked || shape_.isDetermined());
        drawPoints();
        drawMesh();
        for (const Field& field : fieldsOf(kindOf(shape_.geometry))) {
            drawField(field);
        }
        if (const auto plane = equationOf(unposed(shape_.geometry))) {
            drawEquation(*plane);
        }
        drawPose();
        drawMotion();
        ImGui::EndDisabled();
        ImGui::Dummy({0, 2});
        drawSwitch("Visible", &Shape::visible);
        ImGui::SameLine();
        drawSwitch("Locked", &Shape::locked);
        ImGui::SameLine();
        drawSwitch("Trace", &Shape::traced);
        tooltip("It leaves a trace as it moves");
        if (!shape_.from) {
            drawPoseAndMotionSwitches();
        }
        drawSwitch("Show its name", &Shape::showsName);
        drawPinned(document_, commands_, shape_.id);
    }

private:
    void drawPoseAndMotionSwitches() {
        drawCommandSwitch("Pose", "edit.pose");
        ImGui::SameLine();
        drawCommandSwitch("Motion", "edit.motion");
        if (shape_.geometry.motion) {
            ImGui::SameLine();
            drawCommandSwitch("Turns", "edit.motion_turn");
        }
        if (shape_.geometry.motion && hasCorners(shape_.geometry)) {
            drawCommandSwitch("Bends", "edit.motion_corners");
        }
    }

    void edit(std::string_view verb, Document::Change change) {
        commands_.later([&document = document_, label = fmt::format("{} {}", verb, excerpt(shape_.name)),
                         change = std::move(change)] { document.edit(label, change); });
    }

    Document::Change restyling(std::function<void(Shape&)> change) const {
        return [id = shape_.id, change = std::move(change)](Scene& scene) {
            restyleShapes(scene, {id}, change);
        };
    }

    void drawSwitch(std::string_view label, bool Shape::* member) {
        if (bool value = shape_.*member; checkbox(label, value)) {
            edit("Change", restyling([member, value](Shape& shape) { shape.*member = value; }));
        }
    }

    void drawMesh() {
        const Mesh<double>* mesh = meshOf(shape_.geometry);
        if (mesh == nullptr) {
            return;
        }
        text(fmt::format("{}, {}", counted(mesh->triangles().size(), "triangle"),
                         counted(mesh->pointCount(), "point")));
        if (shape_.file) {
            text(fitted(decodeText(Path(shape_.file->path).filename().string()), availableWidth()),
                 theme().quiet);
            tooltip(decodeText(shape_.file->path));
        }
        if (bool solid = mesh->solid; checkbox("Solid", solid)) {
            Geometry changed = shape_.geometry;
            std::get<Mesh<double>>(changed.shape).solid = solid;
            edit("Change", [id = shape_.id, changed](Scene& scene) { scene.setGeometry(id, changed); });
        }
        tooltip("It then includes what it encloses, and must be closed");
    }

    void drawColor() {
        const Color color = theme().colorOf(shape_);
        if (ImGui::ColorButton("##color", toImGui(color),
                               ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop)) {
            ImGui::OpenPopup("colors");
        }
        nameItem("Color");
        tooltip("Color");
        if (!ImGui::BeginPopup("colors")) {
            return;
        }
        for (std::size_t i = 0; i < paletteNames.size(); ++i) {
            if (i > 0) {
                ImGui::SameLine(0, 4);
            }
            if (ImGui::ColorButton(std::string(paletteNames[i]).c_str(), toImGui(theme().palette[i]),
                                   ImGuiColorEditFlags_NoTooltip)) {
                edit("Recolor", restyling([i](Shape& shape) { shape.color = PaletteColor{i}; }));
                ImGui::CloseCurrentPopup();
            }
            nameItem(paletteNames[i]);
        }
        ImGui::SetNextItemWidth(236);
        if (Color picked = color;
            ImGui::ColorPicker3("##picker", &picked.r,
                                ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_DisplayHex |
                                    ImGuiColorEditFlags_NoOptions)) {
            const glm::u8vec4 bytes(glm::round(picked * 255.0F));
            commands_.later([&document = document_, change = restyling([bytes](Shape& shape) {
                                                        shape.color = Rgb{bytes.r, bytes.g, bytes.b};
                                                    })] { document.preview("Recolor", change); });
        }
        if (keyPressed(Key::Escape)) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }

    /// A long list shows the stretch that holds the selected point.
    void drawPoints() {
        constexpr std::size_t mostShown = 12;
        const std::vector<Vec>* points = pointListOf(shape_.geometry);
        if (points == nullptr) {
            return;
        }
        const std::size_t first = std::min(vertex_.value_or(0), points->size() - 1) / mostShown * mostShown;
        const std::size_t end = std::min(first + mostShown, points->size());
        text(points->size() <= mostShown
                 ? "Points"
                 : fmt::format("Points {} to {} of {}", first, end - 1, points->size()));
        for (std::size_t i = first; i < end; ++i) {
            ImGui::Dummy({points->size() > 100 ? 30.0F : 14.0F, ImGui::GetFrameHeight()});
            drawText(lastItemRect(), std::to_string(i), i == vertex_ ? theme().accent : theme().quiet,
                     Font::MonoSmall);
            ImGui::SameLine(0, 2);
            drawNumbers(fieldsOf(shape_.geometry)[i], false);
        }
        commandButton(commands_, "edit.add_point", "Add point");
        ImGui::SameLine(0, 4);
        commandButton(commands_, "edit.remove_point", "Remove point");
    }

    void drawPose() {
        if (!shape_.geometry.pose) {
            return;
        }
        ImGui::Dummy({0, 2});
        heading("pose");
        for (const Field& field : poseFieldsOf(shape_.geometry)) {
            drawField(field);
        }
    }

    void drawMotion() {
        if (!shape_.geometry.motion) {
            return;
        }
        ImGui::Dummy({0, 2});
        heading("motion");
        for (const Field& field : motionFieldsOf(shape_.geometry)) {
            drawField(field);
        }
    }

    void drawCommandSwitch(std::string_view label, std::string_view id) {
        const Command& command = *commands_.find(id);
        if (bool on = command.isChecked(); checkbox(label, on)) {
            commands_.request(id);
        }
        tooltip(command.help);
    }

    void drawField(const Field& field) { drawNumbers(field, true); }

    void drawNumbers(const Field& field, bool withLabel) {
        std::vector<int>
            shown; // In 2D, a z that should not be there stays in view, so that it can be put right.
        for (int i = 0; i < field.size(); ++i) {
            if (scene_.dimension == 3 || !field.leavesPlane(i) ||
                field.get(shape_.geometry, i) != field.valueInPlane(i)) {
                shown.push_back(i);
            }
        }
        if (shown.empty()) {
            return;
        }
        const std::string_view order = shown.size() == 4 ? " (w, x, y, z)" : " (w, z)";
        if (withLabel) {
            text(fmt::format("{}{}", field.label, field.role == FieldRole::Rotation ? order : ""));
        }
        const std::size_t perLine = shown.size() == 4 ? 2 : shown.size();
        const double width = std::floor((availableWidth() + 4) / static_cast<double>(perLine)) - 4;
        for (std::size_t i = 0; i < shown.size(); ++i) {
            if (i % perLine > 0) {
                ImGui::SameLine(0, 4);
            }
            drawNumber(field, shown[i], width);
        }
        for (const int index : shown) {
            drawFormulaOf(shape_, field.keyOf(index));
        }
    }

    void drawNumber(const Field& field, int index, double width) {
        const bool isLength = field.role != FieldRole::Direction && field.role != FieldRole::Normal &&
                              field.role < FieldRole::Rotation;
        NumberFieldStyle style{scene_.precision, std::max(width, 8.0),
                               isLength ? std::pow(10.0, std::round(std::log10(pixelSize_))) : 0.01};
        const int axis = index + 3 - field.size();
        if (field.size() > 1 && axis >= 0) {
            style.stripe = theme().axes[static_cast<std::size_t>(axis)];
        }
        const bool isSize = field.role == FieldRole::Radius || field.role == FieldRole::HalfExtents;
        editNumber(document_, commands_, shape_, field.keyOf(index), field.get(shape_.geometry, index), style,
                   isSize ? 0 : -infinity);
    }

    void drawEquation(const Plane<double>& plane) {
        text("Equation");
        const std::string equation = equationText(plane, scene_.precision);
        std::string brief = equation;
        for (int digits = 6; digits > 1 && textSize(brief, Font::MonoSmall).x > availableWidth() - 12;
             --digits) {
            brief = equationText(plane, scene_.precision, digits);
        }
        if (const auto typed = textField("equation", equation, {.font = Font::Mono, .brief = brief})) {
            edit("Edit", [id = shape_.id, old = shape_.geometry, typed](Scene& scene) {
                scene.setGeometry(id, withLocal(old, withEquation(old, parseEquation(*typed, scene.precision,
                                                                                     scene.dimension))));
            });
        }
        tooltip(equation, Font::Mono);
    }

    Document& document_;
    Commands& commands_;
    const Scene& scene_;
    const Shape& shape_;
    std::optional<std::size_t> vertex_;
    double pixelSize_;
};

void drawSceneText(Document& document, Commands& commands, bool withNotes) {
    const Scene& scene = document.scene();
    const auto describe = [&](std::string Scene::* member, const std::optional<std::string>& typed) {
        if (typed) {
            commands.later([&document, member, typed] {
                document.edit("Describe the scene", [&](Scene& edited) { edited.*member = *typed; });
            });
        }
    };
    if (!scene.shapes.empty()) {
        paragraph("Select a shape to see its numbers.", theme().quiet);
    }
    if (withNotes && foldingHeading("Title and notes", !scene.title.empty() || !scene.notes.empty())) {
        describe(&Scene::title, textField("scene Title", scene.title, {.hint = "Title"}));
        describe(&Scene::notes, wrappedTextField("scene Notes", scene.notes, "Notes, shown over the view"));
    }
}

/// A click on another shape must not take a field away before it has handed over what was typed.
ShapeId heldWhileTyping(ShapeId selected) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID key = ImGui::GetID("inspected");
    if (!ImGui::GetIO().WantTextInput) {
        storage.SetInt(key, static_cast<int>(selected));
    }
    return static_cast<ShapeId>(storage.GetInt(key, static_cast<int>(selected)));
}

} // namespace

void drawInspector(Document& document, Commands& commands, const Selection& selection, double pixelSize,
                   bool withNotes) {
    const ShapeId id = heldWhileTyping(selection.primary());
    ImGui::PushID(static_cast<int>(id));
    if (const ShapePtr shape = document.scene().find(id)) {
        Inspector(document, commands, *shape, selection.vertex(), pixelSize).draw();
    } else {
        drawSceneText(document, commands, withNotes);
        drawPinned(document, commands, 0);
    }
    ImGui::PopID();
}

} // namespace graze::viewer
