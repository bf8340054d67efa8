#include <camera/path/glide.hpp>

#include "../camera/report.hpp"

CAMKIT_NAMESPACE_BEGIN

bool Glide::start(const Camera& from, const Camera& to, double seconds) {
    if (!detail::require_seconds("Glide::start", seconds)) return false;
    transit_.notice_changes(from);
    transit_.begin(from, to, seconds, 0);
    return true;
}

bool Glide::update(Camera& camera, double dt) {
    transit_.notice_changes(camera);
    if (!active()) return false;
    const Camera before = camera;
    transit_.advance(camera, detail::clamped_dt(dt));
    return camera != before;
}

CAMKIT_NAMESPACE_END
