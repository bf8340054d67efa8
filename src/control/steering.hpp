// The user's motion, and its momentum.
#pragma once

#include "../camera/edit.hpp"
#include "orbiting/orbiting.hpp"
#include "travelling/travelling.hpp"

#include <array>

CAMKIT_DETAIL_BEGIN

class Steering {
public:
    // A cut drops momentum.
    void notice(const Edit& edit, const FrameInput& input);
    // Runs the mode's motion. `before` is a copy of the camera.
    void steer(Camera& camera, const Camera& before, const FrameInput& input, const Rules& rules);
    // Applies TravelSettings::collide to a frame of zoom_to(). Returns whether a wall was in the way.
    bool stop_zoom_at_walls(Camera& camera, const Camera& before, const FrameInput& input,
                            const Rules& rules);
    // For a frame in which nothing moved.
    void rest(const FrameInput& input);
    // Slides the view center to what `pick` finds in the middle of the picture.
    void pick_view_center(Camera& camera, const Rules& rules) const;

    void drop_momentum();
    void drop_zoom();
    // Also lets go of a drag.
    void end_gestures() { momentum_ = {}; }
    // The automatic min_distance goes by the size of a view that something other than the user has set.
    void notice_new_size(const Camera& before, const Camera& after);

    std::optional<glm::dvec3> pivot() const { return momentum_[drawn_frames].orbiting.pivot(); }
    void move_pivot_to(const glm::dvec3& point, Clock clock) {
        momentum_[clock].orbiting.move_pivot_to(point);
    }

private:
    struct Momentum {
        Travelling travelling;
        Orbiting orbiting;
        Cut cut = Cut::none;  // since this clock's last update

        // Returns whether the camera has flown.
        bool steer_editor(Camera& camera, const Camera& before, const FrameInput& input, const Rules& rules,
                          const Limits& limits);
        void drop();
    };

    double automatic_nearest(const Camera& camera) const;
    void suit_focus_to_scene(Camera& camera, double shortest);

    std::array<Momentum, 2> momentum_;   // one for each Clock
    std::optional<double> placed_size_;  // view_size_of() where the app last put the camera
    double full_focus_ = 0,
           shortened_focus_ = 0;  // The focus distance before and after suit_focus_to_scene().
};

// Whether the user zooms an orbit. In the editor mode the same wheel and keys may be for the flight.
bool asks_for_dolly(const Camera& camera, const FrameInput& input, const Rules& rules);

// What the wheel makes of TravelSettings::speed; none if it leaves that alone.
std::optional<double> speed_by_wheel(const Camera& camera, const FrameInput& input, const Rules& rules);

CAMKIT_DETAIL_END
