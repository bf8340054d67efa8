// A glide that is under way, for Glide and for the controllers. Defined in src/path/transit.cpp.
#pragma once

#include <camera/detail/carried_speed.hpp>

CAMKIT_DETAIL_BEGIN

class Transit {
public:
    // One that is under way hands on its speed. `extra_yaw` is as for Route.
    void begin(const Camera& from, const Camera& to, double seconds, double extra_yaw);
    // Ends it if something else has moved, turned or zoomed the camera. Clip planes and a shift that were set
    // in the meantime hold for the rest of the way.
    void notice_changes(const Camera& camera);
    void advance(Camera& camera, double dt);
    // The next notice_changes() compares with this.
    void leave_at(const Camera& camera) { last_ = camera; }

    bool steers(const Camera& camera) const;
    bool active() const { return active_; }
    void stop() { active_ = false; }
    const Camera& goal() const { return to_; }

private:
    Camera view_at(const Camera& target, double elapsed) const;

    CarriedSpeed carried_speed_;
    double extra_yaw_ = 0;
    Camera from_, to_, last_;
    double seconds_ = 0;
    double elapsed_ = 0;
    bool active_ = false;
};

CAMKIT_DETAIL_END
