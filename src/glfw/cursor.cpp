#include "cursor.hpp"

CAMKIT_DETAIL_BEGIN

// ---- Events

void GlfwCursor::on_position(const glm::dvec2& position) {
    // After a change of owner, it is not known whether this position is real or virtual.
    if (detect_change_by_app()) return;
    warp_.has_event = true;
    is_captured() ? on_virtual_position(position) : on_free_position(position);
}

void GlfwCursor::on_free_position(const glm::dvec2& position) {
    finger_.last_step = glm::distance(position, position_);
    // Events from the end of a look may arrive after the cursor was freed. Only their differences are valid.
    if (warp_.start && glm::distance(position, *warp_.start) < glm::distance(position, position_)) {
        if (std::exchange(warp_.has_late_event, true)) send_motion(position - *warp_.start);
        warp_.start = position;
        return;
    }
    if (buttons_down_.none()) is_hovering_ = true;
    send_position(position);
    const bool is_at_edge = glm::any(glm::lessThanEqual(position, finger_.low)) ||
                            glm::any(glm::greaterThanEqual(position, finger_.high));
    if (is_at_edge && std::exchange(finger_.is_touching, false)) update_capture();
}

void GlfwCursor::on_virtual_position(const glm::dvec2& position) {
    const glm::dvec2 motion = position - virtual_position_;
    virtual_position_ = glfw_position();  // The app's callback may have called glfwSetCursorPos.
    if (std::exchange(is_entering_, false)) return;
    if (warp_.false_motion &&
        glm::distance(motion, *warp_.false_motion) < glm::length(*warp_.false_motion) / 4) {
        return warp_.false_motion.reset();
    }
    send_motion(motion);
}

void GlfwCursor::on_enter(bool has_entered) {
    detect_change_by_app();
    is_entering_ = has_entered && is_captured() && !is_on_wayland;
    // Wayland's GLFW learns the position only from the first motion.
    is_hovering_ = has_entered && !is_on_wayland;
    // A drag goes on outside the window, and its positions keep coming.
    if (has_entered || buttons_down_.any()) return;
    for (InputState* view : shared_->views) view->input->on_cursor_gone();
}

// X11 sends no cursor event when the window moves under a cursor that is at rest.
void GlfwCursor::on_window_moved(const glm::dvec2& corner) {
    const glm::dvec2 offset = corner - std::exchange(window_corner_, corner).value_or(corner);
    if (offset == glm::dvec2(0.0) || is_captured()) return;
    position_ -= offset;
    for (InputState* view : shared_->views) view->input->on_cursor_gone();
    if (is_hovering_ || buttons_down_.any()) send_position(position_);
}

void GlfwCursor::on_button(int button, bool is_down) {
    if (button < 0 || button >= button_count) return;
    buttons_down_[static_cast<std::size_t>(button)] = is_down;
    if (button != GLFW_MOUSE_BUTTON_LEFT) return;
    // A second tap in the same place makes no step, so the device stays a finger until it hovers.
    constexpr double longest_step_of_a_mouse = 20;
    if (std::exchange(finger_.last_step, 0) > longest_step_of_a_mouse && is_down) finger_.is_finger = true;
    if (!is_down) finger_.is_touching = false;
    if (is_down && finger_.is_finger && !is_captured()) start_touch();
}

void GlfwCursor::on_poll() {
    detect_change_by_app();
    if (std::exchange(finger_.last_step, 0) > 0 && !finger_.is_touching) finger_.is_finger = false;
    is_entering_ = false;
    if (is_captured()) virtual_position_ = glfw_position();
    if (!warp_.has_event) return;
    if (std::exchange(warp_, {}).has_late_event) find();
}

// ---- Asking the window system. On X11, each of these calls waits for a reply from the server.

glm::dvec2 GlfwCursor::glfw_position() const {
    glm::dvec2 position(0.0);
    glfwGetCursorPos(window_, &position.x, &position.y);
    return position;
}

glm::dvec2 GlfwCursor::window_size() const {
    glm::ivec2 size(0);
    glfwGetWindowSize(window_, &size.x, &size.y);
    return glm::dvec2(size);
}

// GLFW measures the cursor from where the window is now, and the event for the window's move may still be on
// its way.
void GlfwCursor::find_window() {
    if (is_in_browser || is_on_wayland) return;
    glm::ivec2 corner(0);
    glfwGetWindowPos(window_, &corner.x, &corner.y);
    on_window_moved(glm::dvec2(corner));
}

void GlfwCursor::find() {
    find_window();
    if (!is_captured()) position_ = glfw_position();
    is_hovering_ = is_in_browser || glfwGetWindowAttrib(window_, GLFW_HOVERED) == GLFW_TRUE;
    for (InputState* view : shared_->views) view->input->on_cursor_gone();
    if (is_hovering_ || is_captured() || buttons_down_.any()) send_position(position_);
}

void GlfwCursor::query() {
    if (is_captured() || (is_on_wayland && !is_hovering_)) return;
    const glm::dvec2 position = glfw_position();
    const Event event{Event::Kind::cursor_query, 0, false, 0, position};
    for (InputState* view : shared_->views) view->add_event(event);
}

void GlfwCursor::send_position(const glm::dvec2& position) {
    position_ = position;
    for (InputState* view : shared_->views) view->input->on_cursor(position.x, position.y);
}

void GlfwCursor::send_motion(const glm::dvec2& motion) const {
    for (InputState* view : shared_->views) view->input->on_motion(motion.x, motion.y);
}

// ---- Capturing and freeing

bool GlfwCursor::detect_change_by_app() {
    const bool is_disabled = glfwGetInputMode(window_, GLFW_CURSOR) == GLFW_CURSOR_DISABLED;
    const CursorChange change = shared_->on_cursor_mode(is_disabled);
    if (change.has_changed()) on_owner_changed(change);
    return change.has_changed();
}

void GlfwCursor::update_capture() {
    detect_change_by_app();
    const CursorChange change = shared_->decide_cursor_owner(!finger_.is_touching);
    if (!change.has_changed()) return;

    if (change.before != CursorOwner::camkit) {
        mode_before_ =
            change.before == CursorOwner::app ? GLFW_CURSOR_NORMAL : glfwGetInputMode(window_, GLFW_CURSOR);
        raw_motion_before_ = glfwGetInputMode(window_, GLFW_RAW_MOUSE_MOTION);
    }
    const bool captures = change.after == CursorOwner::camkit;
    glfwSetInputMode(window_, GLFW_CURSOR, captures ? GLFW_CURSOR_DISABLED : mode_before_);
    shared_->on_cursor_mode(glfwGetInputMode(window_, GLFW_CURSOR) == GLFW_CURSOR_DISABLED);
    on_owner_changed(change);
}

void GlfwCursor::on_owner_changed(const CursorChange& change) {
    // Raw motion is free of the desktop's acceleration, and is not cut off at the window's edge.
    const bool captures = change.after == CursorOwner::camkit;
    if ((captures || change.before == CursorOwner::camkit) && glfwRawMouseMotionSupported() == GLFW_TRUE) {
        glfwSetInputMode(window_, GLFW_RAW_MOUSE_MOTION, captures ? GLFW_TRUE : raw_motion_before_);
    }
    change.after == CursorOwner::user ? on_freed(change.move_to) : on_captured(change);
}

void GlfwCursor::on_captured(const CursorChange& change) {
    virtual_position_ = glfw_position();
    const std::optional<glm::dvec2> old_corner = window_corner_;
    find_window();
    if (change.before == CursorOwner::user && change.after == CursorOwner::camkit) {
        // GLFW drops the events of any motion just before the capture, and a drag must not lose that motion.
        for (InputState* view : shared_->views) {
            if (window_corner_ != old_corner || view->mouse.is_in_mouse_look()) view->input->on_cursor_gone();
        }
        send_position(virtual_position_);
    }

    // Without raw motion, X11 reports the warp from an earlier release if that event is still on its way.
    const glm::dvec2 from_middle = position_ - window_middle();
    const bool follows_release = warp_.start && change.after == CursorOwner::app;
    warp_ = {};
    if (capture_reports_warp) warp_.false_motion = -from_middle;
    if (!capture_reports_warp && follows_release) warp_.false_motion = from_middle;

    const auto on_screen = window_corner_ ? std::optional(*window_corner_ + position_) : std::nullopt;
    for (InputState* view : shared_->views) view->absolute_pointer = {on_screen, from_middle};
}

// GLFW has already put the cursor back where it was captured.
void GlfwCursor::on_freed(const std::optional<glm::dvec2>& move_to) {
    const bool can_warp = !is_on_wayland && !is_in_browser;
    if (move_to && can_warp) glfwSetCursorPos(window_, move_to->x, move_to->y);
    warp_ = {};
    if (can_warp) warp_.start = window_middle();
    find();
}

// ---- Fingers

void GlfwCursor::start_touch() {
    glm::dvec2 low(0.0);
    glm::dvec2 high = window_size();
    int count = 0;
    GLFWmonitor** const monitors = window_corner_ ? glfwGetMonitors(&count) : nullptr;
    for (int i = 0; i < count; ++i) {
        const GLFWvidmode* const mode = glfwGetVideoMode(monitors[i]);
        if (mode == nullptr) continue;
        glm::ivec2 on_screen(0);
        glfwGetMonitorPos(monitors[i], &on_screen.x, &on_screen.y);
        const glm::dvec2 corner = glm::dvec2(on_screen) - *window_corner_;
        const glm::dvec2 far_corner = corner + glm::dvec2(mode->width, mode->height);
        if (position_ != glm::clamp(position_, corner, far_corner - 1.0)) continue;
        low = (glm::max)(low, corner);
        high = (glm::min)(high, far_corner);
    }
    finger_ = {0, true, true, low, high - 1.0};
}

CAMKIT_DETAIL_END
