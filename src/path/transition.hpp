// A glide that is under way, for Glide and for the controllers.
#pragma once

#include "../camera/edit.hpp"
#include "inherited_velocity.hpp"

CAMKIT_DETAIL_BEGIN

class Transition {
public:
    // One that is under way hands on its speed. `extra_yaw` is as for Route.
    void begin(const Camera& from, const Camera& to, double seconds, double extra_yaw);
    // Ends it if the app has cut to another view, or zoomed. Clip planes, a shift and a world up that were
    // set in the meantime hold for the rest of the way.
    void notice(const Edit& edit);
    // Goes on from a camera that was nudged, and still arrives on time.
    void resume_from(const Camera& nudged, double extra_yaw);
    void advance(Camera& camera, double dt);

    bool active() const { return active_; }
    void stop() { active_ = false; }
    const Camera& goal() const { return to_; }

private:
    Camera view_at(const Camera& target, double elapsed) const;

    InheritedVelocity inherited_velocity_;
    double extra_yaw_ = 0;
    Camera from_, to_;
    double seconds_ = 0;
    double elapsed_ = 0;
    double elapsed_at_from_ = 0;  // more than 0 after a nudge
    bool active_ = false;
};

CAMKIT_DETAIL_END
