#include <camera/path/glide.hpp>

#include "../camera/indirect.hpp"
#include "../camera/report.hpp"
#include "../camera/timing.hpp"
#include "transition.hpp"

CAMKIT_NAMESPACE_BEGIN

struct Glide::State {
    detail::Transition transition;
    detail::Snapshot left;  // the camera as the last call left it

    // A controller of the app's own steers by nudges, so here they end the glide too.
    void notice(const Camera& camera) {
        const detail::Edit edit = left.edit_to(camera);
        if (edit.has_moved() || camera.precise_world_up() != edit.left().precise_world_up()) {
            transition.stop();
        }
        transition.notice(edit);
    }
};
template class detail::Indirect<Glide::State>;

bool Glide::start(const Camera& from, const Camera& to, double seconds) {
    if (!detail::require_seconds("Glide::start", seconds)) return false;
    state_->notice(from);
    state_->transition.begin(from, to, seconds, 0);
    state_->left.take(from);
    return true;
}

bool Glide::update(Camera& camera, double dt) {
    state_->notice(camera);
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
