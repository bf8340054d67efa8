#include <camera/path/glide.hpp>

#include "../camera/indirect.hpp"
#include "../camera/report.hpp"
#include "transition.hpp"

CAMKIT_NAMESPACE_BEGIN

struct Glide::State {
    detail::Transition transition;
    detail::Snapshot left;  // the camera as the last call left it
};
template class detail::Indirect<Glide::State>;

bool Glide::start(const Camera& from, const Camera& to, double seconds) {
    if (!detail::require_seconds("Glide::start", seconds)) return false;
    state_->transition.notice(state_->left.edit_to(from));
    state_->transition.begin(from, to, seconds, 0);
    state_->left.take(from);
    return true;
}

bool Glide::update(Camera& camera, double dt) {
    state_->transition.notice(state_->left.edit_to(camera));
    if (!active()) return false;
    const Camera before = camera;
    state_->transition.advance(camera, detail::clamped_dt(dt));
    state_->left.take(camera);
    return camera != before;
}

bool Glide::active() const {
    return state_->transition.active();
}

void Glide::stop() {
    state_->transition.stop();
}

CAMKIT_NAMESPACE_END
