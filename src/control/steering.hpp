// Runs the motion of the current mode, and stores its momentum.
#pragma once

#include "../camera/edit.hpp"
#include "orbiting.hpp"
#include "travelling.hpp"

#include <array>

CAMKIT_DETAIL_BEGIN

class Steering {
public:
    // A cut to a new view removes the momentum.
    void on_edit(const Edit& edit, const FrameInput& input);
    // `before` is a copy of the camera from before this call.
    void steer(Camera& camera, const Camera& before, const FrameInput& input, const Rules& rules);
    // Applies TravelSettings::collide to a frame of zoom_to(). Returns whether a wall was in the way.
    bool stop_zoom_at_walls(Camera& camera, const Camera& before, const FrameInput& input,
                            const Rules& rules);
    // Call this after a frame in which the camera did not move.
    void rest(const FrameInput& input);
    // Slides the view center to the point that `pick` finds in the middle of the picture. Returns whether the
    // view center moved.
    bool pick_view_center(Camera& camera, const Rules& rules) const;

    void drop_momentum();
    void drop_zoom();
    // Removes the momentum, and also ends any drag.
    void end_gestures() { momentum_ = {}; }
    // The automatic min_distance depends on the view size that the app or a glide last set.
    void detect_new_size(const Camera& before, const Camera& after);

    std::optional<glm::dvec3> pivot() const { return momentum_[drawn_frames].orbiting.pivot(); }
    void move_pivot_to(const glm::dvec3& point, Clock clock) {
        momentum_[clock].orbiting.move_pivot_to(point);
    }

private:
    struct Momentum {
        Travelling travelling;
        Orbiting orbiting;
        Cut cut = Cut::none;  // The strongest cut since this clock's last update.

        void drop() {
            travelling = {};
            orbiting.drop_momentum();
        }
    };

    double automatic_min_distance(const Camera& camera) const;
    void suit_focus_to_scene(Camera& camera, double shortest);

    std::array<Momentum, 2> momentum_;   // Each Clock has its own momentum.
    std::optional<double> placed_size_;  // The view_size_of() of the view that the app last set.
    // The focus distance before and after suit_focus_to_scene() has shortened it.
    double full_focus_ = 0, shortened_focus_ = 0;
};

// Whether the user zooms an orbit. In the editor mode, the wheel and the keys may belong to flying instead.
bool user_zooms_orbit(const Camera& camera, const FrameInput& input, const Rules& rules);

// Returns the new TravelSettings::speed, if the wheel changes it in this frame.
std::optional<double> speed_by_wheel(const Camera& camera, const FrameInput& input, const Rules& rules);

CAMKIT_DETAIL_END
