// The public side of the input layer. It checks the app's arguments, passes events to the InputState, and
// drives a controller with the result.
#include <camera/input/window_input.hpp>

#include "../camera/report.hpp"
#include "input_state.hpp"

#include <chrono>

CAMKIT_NAMESPACE_BEGIN
namespace {

using detail::Event;

bool is_active(const Input& input) {
    return detail::held_axes(input).any() || detail::has_motion(input);
}

// Sets the camera's viewport, and converts positions from window coordinates to the viewport's units. A look
// turns by an angle for each window unit, so it is not converted.
void fit_to_view(Camera& camera, Input& input, detail::InputState& state) {
    if (!state.area.has_size()) return;
    const glm::dvec2 size = state.area.size();
    if (!state.input->settings.keep_viewport) camera.lens().set_viewport(size.x, size.y);
    const glm::dvec2 scale = camera.lens().viewport() / size;
    input.cursor_x *= scale.x;
    input.cursor_y *= scale.y;
    input.pan_x *= scale.x;
    input.pan_y *= scale.y;
    if (!state.click) return;
    state.click->x *= scale.x;
    state.click->y *= scale.y;
}

}  // namespace

WindowInput::WindowInput() {
    state_->attach(*this);
}

WindowInput::WindowInput(const WindowInput& other)
    : bindings(other.bindings), settings(other.settings), state_(other.state_) {
    state_->attach(*this);
}

WindowInput& WindowInput::operator=(const WindowInput& other) {
    if (this == &other) return *this;
    state_->detach();
    bindings = other.bindings;
    settings = other.settings;
    state_ = other.state_;
    state_->attach(*this);
    return *this;
}

WindowInput::~WindowInput() {
    state_->detach();
    state_->window->restore_ui_mouse_if_look_is_over(state_->mouse.position());
}

bool WindowInput::drive(Camera& camera, Controller& controller) {
    detail::InputState& state = *state_;
    detail::InputState::LastFrame& last = state.last_frame;
    if (last.controller != nullptr && last.controller != &controller) controller.take_over();
    last.controller = &controller;
    last.uses_wheel = controller.uses_wheel();
    const bool was_dragging = state.mouse.is_dragging();
    const bool has_app_moved = camera != last.camera;
    const glm::dvec2 viewport = camera.lens().viewport();
    Input input = state.poll(last.was_controller_still);
    fit_to_view(camera, input, state);

    // If something such as a glide starts a still camera moving after a sleep, it began just now. But a pause
    // in a drag must be timed in full, or the release would count as a flick.
    const bool is_waking = last.was_controller_still && state.clock.may_have_slept() && !was_dragging;
    const double dt = is_waking ? detail::FrameClock::ordinary_frame : frame_time();
    const bool has_moved = controller.update(camera, input, dt);
    if (is_waking && has_moved) state.clock.count_gap_as_sleep();

    last.was_controller_still = !has_moved;
    last.camera = camera;
    if (is_active(input) || has_app_moved || has_moved || controller.is_gliding()) request_frame();
    return has_moved || camera.lens().viewport() != viewport;
}

// The app updates the controller itself, so it needs new frames until the camera is the same at two polls.
Input WindowInput::poll(Camera& camera) {
    const bool has_moved = camera != state_->last_frame.camera;
    Input input = state_->poll(!has_moved);
    fit_to_view(camera, input, *state_);
    state_->last_frame.camera = camera;
    if (is_active(input) || has_moved) request_frame();
    return input;
}

Input WindowInput::poll() {
    const Input input = state_->poll(false);
    if (is_active(input)) request_frame();
    return input;
}

double WindowInput::frame_time() const {
    return state_->clock.frame_time();
}

std::optional<WindowInput::Click> WindowInput::click() const {
    return state_->click;
}

bool WindowInput::set_region(double x, double y, double width, double height) {
    using namespace detail;
    if (!is_within(x, 1e7) || !is_within(y, 1e7) || !is_between(width, 0, 1e7) ||
        !is_between(height, 0, 1e7)) {
        return refuse("set_region",
                      "the region is %g x %g at (%g, %g); each value must be finite and within 1e7, and the "
                      "size must not be negative",
                      width, height, x, y);
    }
    state_->area.region = ViewArea::Region{{x, y}, {width, height}};
    return true;
}

void WindowInput::clear_region() {
    state_->area.region.reset();
}

void WindowInput::block_mouse(bool blocked) {
    state_->block_mouse(blocked);
}

void WindowInput::block_keyboard(bool blocked) {
    state_->keyboard_blocking.by_app = blocked;
}

void WindowInput::release_cursor() {
    state_->release_cursor();
}

bool WindowInput::wants_capture() const {
    return state_->wants_capture();
}

void WindowInput::on_key(int key, bool is_down, int modifiers) {
    state_->add_event({Event::Kind::key, key, is_down, modifiers});
}

void WindowInput::on_button(int button, bool is_down, int modifiers) {
    if (button < 0 || button >= detail::button_count) return;
    state_->add_event({Event::Kind::button, button, is_down, modifiers});
}

void WindowInput::on_cursor(double x, double y) {
    state_->add_event({Event::Kind::cursor, 0, false, 0, {x, y}});
}

void WindowInput::on_cursor_gone() {
    state_->add_event({Event::Kind::cursor_gone});
}

void WindowInput::on_motion(double right, double down) {
    state_->add_event({Event::Kind::motion, 0, false, 0, {right, down}});
}

void WindowInput::on_scroll(double notches, double sideways, int modifiers) {
    state_->add_event({Event::Kind::scroll, 0, false, modifiers, {sideways, notches}});
}

void WindowInput::on_pinch(double ratio) {
    if (!detail::is_between(ratio, 1e-9, 1e9)) return;
    state_->add_event({Event::Kind::pinch, 0, false, 0, {std::log(ratio), 0}});
}

void WindowInput::on_finger(int id, double x, double y) {
    state_->add_event({Event::Kind::finger, id, false, 0, {x, y}});
}

void WindowInput::on_finger_up(int id) {
    state_->add_event({Event::Kind::finger_up, id});
}

void WindowInput::on_focus(bool has_focus) {
    state_->add_event({Event::Kind::focus, 0, has_focus});
}

void WindowInput::on_resize(double width, double height) {
    state_->area.window_size = {width, height};
}

void WindowInput::on_gamepad(const std::optional<Gamepad>& pad) {
    pad ? refresh(state_->own_gamepad, *pad) : state_->own_gamepad.reset();
}

// The window system's own clock is not used, because the app may reset it.
double WindowInput::now() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

CAMKIT_NAMESPACE_END
