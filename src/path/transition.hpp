// A running glide. The class Glide and the controllers both use it.
#pragma once

#include "../camera/edit.hpp"

CAMKIT_DETAIL_BEGIN

// A glide that starts during another glide inherits its velocity, so the motion has no sudden change of
// speed. That velocity decays exponentially. The members hold its integral: the total detour from the new
// route.
struct InheritedVelocity {
    glm::dvec3 travel{0, 0, 0};
    glm::dvec3 rotation{0, 0, 0};    // A rolled camera uses this.
    glm::dvec2 pitch_and_yaw{0, 0};  // A level camera uses this.
    double receding = 0;             // The logarithm of the factor for the focus distance.
    double widening = 0;             // The logarithm of the factor for the lens.
    double fade_seconds = 0;         // This is 0 if nothing was inherited.
};

class Transition {
public:
    // A level glide turns the short way. An `extra_yaw` of a full turn, in radians, makes it turn the long
    // way.
    void begin(const Camera& from, const Camera& to, double seconds, double extra_yaw);
    // Ends the glide if the app has cut to another view, or zoomed. If the app has set the clip planes, the
    // lens shift or world up, the rest of the glide keeps those values.
    void on_edit(const Edit& edit);
    // Continues from a camera that the app has nudged. The glide still arrives on time.
    void resume_from(const Camera& nudged, double extra_yaw);
    void advance(Camera& camera, double dt);

    bool active() const { return active_; }
    void stop() { active_ = false; }
    const Camera& goal() const { return to_; }

private:
    Camera view_at(const Camera& target, double elapsed) const;

    InheritedVelocity inherited_;
    double extra_yaw_ = 0;
    Camera from_, to_;
    double seconds_ = 0, elapsed_ = 0;
    double elapsed_at_from_ = 0;  // A nudge sets a new from_, and this is the time of that nudge.
    bool active_ = false;
};

CAMKIT_DETAIL_END
