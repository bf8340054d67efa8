// FollowSettings::obstacles: the boom, which game engines call a spring arm.
#pragma once

#include "../../camera/edit.hpp"
#include "../limits/limits.hpp"
#include "mount.hpp"

CAMKIT_DETAIL_BEGIN

// The arm from the view center to the eye. Obstacles shorten it, and it holds the length that the user chose.
class Boom {
public:
    // The camera's distance, unless that is one to which the boom has shortened it.
    double chosen_length(const Camera& camera) const;
    // From the shortest that it may be to the chosen length.
    Range lengths(const Camera& camera) const;
    // Takes the eye out to the chosen length.
    void extend(Camera& camera) const { set_distance_from_view_center(camera, chosen_length(camera)); }
    // A view that the app has only written back through floats keeps the chosen length.
    void notice(const Edit& edit);
    bool is_retracted() const { return length_ < chosen_length_; }

    // What has moved the camera in this frame. A glide and a dolly leave it extended.
    enum class Motion { steering, glide, dolly };
    struct Frame {
        const Camera& before;
        Motion motion;
        const FrameInput& input;
        const Rules& rules;
        const Limits& limits;
    };
    // It follows each frame's motion.
    void fit(Camera& camera, const Mount& mount, const Frame& frame);

private:
    // The length that is now chosen, and the one that the boom would have if it did not ease out.
    struct Lengths {
        double chosen, earlier;
    };
    Lengths lengths_after(double distance, const Frame& frame) const;
    static double clear_length(const Camera& camera, const Lengths& lengths, double shortest,
                               const Mount& mount, const Frame& frame);

    double chosen_length_ = 0;
    double length_ = 0;  // as the last frame left it
};

CAMKIT_DETAIL_END
