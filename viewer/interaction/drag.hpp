// One drag of one handle: pointer positions in, new geometry out.
// Everything is measured from where the handle was grabbed, so nothing jumps when it is.
#pragma once

#include "interaction/handles.hpp"
#include "interaction/picking.hpp"

namespace graze::viewer {

class Drag {
public:
    /// `grip` is the point that stays under the pointer: the handle, or where the shape was hit.
    Drag(const Scene& scene, Selection selection, const Handle& handle, const Projection& projection,
         Pixel pointer, const Vec& grip);

    /// Shift slows the pointer to a tenth. Where the pointer has no meaning, the last result stands.
    void follow(const Scene& scene, Pixel pointer, bool fine, bool snap);
    /// Applies the drag so far to the scene as it was at the start.
    void apply(Scene& scene) const;

    const Handle& handle() const { return handle_; }
    const std::optional<SnapTarget>& snapTarget() const { return snapTarget_; }
    /// For the undo list: "Move ball".
    std::string label() const;
    /// How far it has gone: "15°", "×1.5", "0.25".
    std::string amountText() const;

private:
    std::optional<Vec> freeOffset() const;
    void followPoint(const Scene& scene, bool snap);
    void followAxis(const Scene& scene, bool snap);
    void followSlide(const Scene& scene, bool snap);
    bool slides() const { return shapes_.size() == 1 && shapes_[0]->slides(); }
    void followTurn(bool snap);
    void followScale(bool snap);
    Geometry changed(const Geometry& geometry) const;

    Selection selection_;
    std::vector<ShapePtr> shapes_;
    Handle handle_;
    Projection projection_;
    Vec grip_;
    Pixel start_;
    Pixel last_;
    Pixel pointer_;  ///< Lags the real one after a fine move.
    double quantum_; ///< A round length below a pixel. Moves are multiples of it, so numbers stay short.

    Vec destination_; ///< Where the handle is now.
    double angle_ = 0;
    double factor_ = 1;
    std::optional<double> parameter_; ///< Of a point that slides along a line.
    std::optional<SnapTarget> snapTarget_;
};

} // namespace graze::viewer
