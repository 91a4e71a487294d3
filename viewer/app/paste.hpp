// Copy, cut, paste and import. Text from another program is previewed before the scene changes.
#pragma once

#include "app/scene_files.hpp"
#include "formats/import/import.hpp"

namespace graze::viewer {

class Paste : public WindowFeature {
public:
    Paste(Workspace& workspace, SceneFiles& files);

    void update(double seconds) override;
    std::optional<double> wakeIn() const override;
    void sceneReplaced() override { close(); }
    bool paintInstead(Canvas& canvas) override;
    bool hidesAnswers() const override { return preview_.has_value(); }
    bool takeInput(const InputEvent& event) override;
    std::string hint() const override;
    std::string tabName() const override { return preview_ ? "Paste" : ""; }
    void drawTab() override;
    void drawOverlay(const Rect& viewport) override;

private:
    struct Preview {
        std::string name;
        std::shared_ptr<const std::string> text;
        ImportOptions options;
        std::optional<Imported> imported;
        Camera cameraBefore;
        std::string tabBefore;
        Path file; ///< Empty for the clipboard.
    };

    void addCommands();
    void copy();
    void importFile(const Path& path);
    void begin(std::string name, std::string text, const Path& file = {});
    void read();
    void present();
    bool ready() const;
    bool suitsNewScene() const;
    void accept();
    void openAsScene();
    void cancel();
    void close();

    Workspace& workspace_;
    SceneFiles& files_;
    std::optional<Preview> preview_;
    std::optional<Job<Imported>> reading_;
    Pixel pointer_{0};
};

} // namespace graze::viewer
