// What the cursor holds in a pan or a zoom: a plane that faces the camera, or for a map the ground.
#pragma once

#include "bounds.hpp"

CAMKIT_DETAIL_BEGIN

// This is the plane that faces the camera. `to_anchor` leads to it from the eye.
class Surface {
public:
    // From the point under one screen position to that under another.
    virtual glm::dvec3 between(const Camera& camera, const glm::dvec3& to_anchor, const glm::dvec2& from,
                               const glm::dvec2& to) const;
    virtual Axes axes(const Camera& camera) const { return own_axes(camera); }
    // Afterwards right and up pan, and forward zooms in.
    virtual void assign_keys(Held& /*held*/) const {}
    virtual bool lets_a_zoom_tilt() const { return true; }

    // Before a frame's motion about a picked point, the view center slides to that point's depth.
    virtual void place_view_center(Camera& camera, const glm::dvec3& picked, const Bounds& bounds) const;
    // After the motion, it is brought back in bounds. It was at `height` before.
    virtual void settle_view_center(Camera& camera, double height, const std::optional<glm::dvec3>& picked,
                                    const Bounds& bounds) const;
    // In a glide from `before` to `goal`.
    virtual void keep_view_center_on_it(Camera& /*view*/, const Camera& /*before*/,
                                        const Camera& /*goal*/) const {}
};

// GroundSettings::pan_on_ground: a level plane, on which the view center keeps its height.
class Ground final : public Surface {
public:
    glm::dvec3 between(const Camera& camera, const glm::dvec3& to_anchor, const glm::dvec2& from,
                       const glm::dvec2& to) const override;
    Axes axes(const Camera& camera) const override { return ground_axes(camera); }
    void assign_keys(Held& held) const override { held = {held.right, held.forward, -held.up}; }
    bool lets_a_zoom_tilt() const override { return false; }

    void place_view_center(Camera& /*camera*/, const glm::dvec3& /*picked*/,
                           const Bounds& /*bounds*/) const override {}
    void settle_view_center(Camera& camera, double height, const std::optional<glm::dvec3>& picked,
                            const Bounds& bounds) const override;
    void keep_view_center_on_it(Camera& view, const Camera& before, const Camera& goal) const override;
};

// The one that the settings ask for. They may be null.
const Surface& surface_for(const GroundSettings* settings);

CAMKIT_DETAIL_END
