#include <camera/path/glide.hpp>

#include "../camera/report.hpp"
#include "../camera/timing.hpp"
#include "transition.hpp"

CAMKIT_NAMESPACE_BEGIN

struct Glide::State {
    detail::Transition transition;
    detail::Snapshot previous = Camera();  // The camera as the last call left it.

    // The app's own controller steers with small moves and turns, so here any movement ends the glide.
    void on_edit(const Camera& camera) {
        const detail::Edit edit(*previous, camera);
        if (edit.has_moved() || camera.precise_world_up() != edit.before().precise_world_up()) {
            transition.stop();
        }
        transition.on_edit(edit);
    }
};

Glide::Glide() = default;

bool Glide::start(const Camera& from, const Camera& to, double seconds) {
    if (!detail::require_seconds("Glide::start", seconds)) return false;
    state_->on_edit(from);
    state_->transition.begin(from, to, seconds, 0);
    state_->previous.emplace(from);
    return true;
}

bool Glide::update(Camera& camera, double dt) {
    state_->on_edit(camera);
    if (!active()) return false;
    const Camera before = camera;
    state_->transition.advance(camera, detail::clamped_dt(dt));
    state_->previous.emplace(camera);
    return camera != before;
}

bool Glide::active() const {
    return state_->transition.active();
}

void Glide::stop() {
    state_->transition.stop();
}

CAMKIT_NAMESPACE_END
