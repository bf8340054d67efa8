#include "pilot.hpp"

#include <GLFW/glfw3.h>

#include <cstdio>
#include <stdexcept>
#include <utility>

namespace walkthrough {

Pilot::Pilot(Scene& scene) : camera(scene.first_view()), walker(scene), scene_(scene) {
    navigator.fit_to(scene.outer_bounds());
    camera.set_scene(navigator.settings.scene);
    flying_speed_ =
        scene.kind == Scene::Kind::built_in ? camkit::TravelSettings().speed : navigator.settings.speed;
    navigator.settings.zoom_to_cursor = true;
    navigator.settings.coast_half_life = 0.2;
    navigator.settings.pick = [this](const camkit::Ray& ray) {
        return is_right_button_down_ ? std::nullopt : scene_.point_hit(ray);
    };
    navigator.settings.collide = [this](const glm::dvec3& from, const glm::dvec3& wanted) {
        return navigator.mode() == Mode::walk ? walker.slide(from, wanted) : wanted;
    };
}

double Pilot::natural_speed() const {
    return navigator.mode() == Mode::walk && walking_speed ? *walking_speed * walker.eye_height
                                                           : flying_speed_;
}

// A flight circles a view center that its keys share, so a key's should be on its subject.
camkit::Camera Pilot::aimed_at_subject(camkit::Camera view) const {
    const camkit::Intrinsics lens = view.lens().intrinsics();
    const auto point = scene_.point_hit(camkit::ray_through(view, lens.cx, lens.cy));
    const double depth = point ? glm::dot(*point - view.precise_position(), view.precise_forward()) : 0;
    if (depth > 1e-4 * scene_.size() && std::abs(depth / view.focus_distance() - 1) > 1e-6) {
        view.set_focus_distance(depth);
    }
    return view;
}

void Pilot::show_all() {
    camera.take_view(scene_.first_view());
    if (scene_.kind != Scene::Kind::built_in) camera = scene_.framed_by(camera);
}

bool Pilot::shows_all(const camkit::Camera& view) const {
    return glm::distance(view.precise_position(), scene_.framed_by(view).precise_position()) <
           scene_.size() / 1000;
}

void Pilot::start_walk() {
    navigator.stop();
    camera.take_view(walker.find_start());
    camera.lens().set_vertical_fov(camkit::Angle::degrees(60));  // rooms need a wider lens
}

// One who is above the model drops onto it, and any other starts where a visitor would.
void Pilot::set_mode(Mode mode) {
    const bool starts_walk =
        mode == Mode::walk && navigator.mode() != mode && scene_.kind == Scene::Kind::model;
    navigator.set_mode(mode);
    if (!starts_walk) return;
    if (!walker.has_model_under(camera.precise_position()) || shows_all(camera)) {
        return start_walk();
    }
    camera.set_angles(camera.heading(), {});
}

void Pilot::set_up(Up up) {
    scene_.set_up(up);
    scene_.up_is_a_guess = false;
    const double eye_height = walker.eye_height;
    walker.start_over();
    if (!guesses_eye_height) walker.eye_height = eye_height;
    navigator.stop();
    show_all();
    flights.see_trajectory_through(camera);
    if (navigator.mode() == Mode::walk) start_walk();
    flights.message = std::string(up.name()) + " is up";
}

// It does not fall until its first step.
void Pilot::let_walker_wait_here() {
    walker.take_over(camera.precise_position(), true);
    walker_left_eye_at_ = camera.precise_position();
}

void Pilot::start_at(const camkit::Camera& view) {
    camera.take_view(view);
    saved_view_ = view;
    let_walker_wait_here();
}

// Planes that were set for a saved view cut as they did, for as long as the camera is there.
void Pilot::apply_planes_of_saved_view() {
    const bool is_there = saved_view_ && !saved_view_->lens().has_automatic_planes() &&
                          saved_view_->pose() == camera.pose() &&
                          saved_view_->lens().projection() == camera.lens().projection();
    if (!is_there) return camera.reset_clip_planes();
    camera.lens().set_clip_planes(saved_view_->lens().near_plane(), saved_view_->lens().far_plane());
}

void Pilot::glide_to(const camkit::Camera& goal, double seconds) {
    flights.pause();
    navigator.glide_to(goal, seconds);
}

void Pilot::glide_to(const Viewpoint& in_model) {
    camkit::Camera goal = camera;
    goal.set_pose(in_model.camera.pose());
    goal.set_lens(in_model.camera.lens());
    goal.set_focus_distance(
        std::max(glm::distance(goal.precise_position(), scene_.center()), scene_.size() / 10));
    if (navigator.mode() == Mode::walk) navigator.set_mode(Mode::fly);  // a walker would fall from there
    glide_to(aimed_at_subject(goal), 1);
    saved_view_ = goal;
}

void Pilot::scrub_to(double seconds) {
    navigator.stop();
    camera.take_view(flights.seek(seconds));
    let_walker_wait_here();
}

// The left button turns briskly about the point under the cursor, the right finely about the view center.
void Pilot::follow_button(const samples::ButtonEvent& event) {
    const bool is_left = event.button == GLFW_MOUSE_BUTTON_LEFT;
    if (event.is_press) {
        navigator.settings.look_per_pixel = camkit::Angle::degrees(is_left && is_circling() ? 0.3 : 0.1);
    }
    if (event.button == GLFW_MOUSE_BUTTON_RIGHT) is_right_button_down_ = event.is_press;
    if (is_left && double_click_.ends_with(event)) glide_to_point_under(event.cursor);
}

// A walker goes and stands there. An orbit centers the point, and halves the way to it.
void Pilot::glide_to_point_under(const glm::dvec2& cursor) {
    const camkit::Ray ray = camkit::ray_through(camera, cursor.x, cursor.y);
    const auto point = scene_.point_hit(ray);
    const auto seen = point ? camkit::project(camera, *point) : std::nullopt;
    if (!seen) return;
    camkit::Camera goal = camera;
    if (navigator.mode() == Mode::walk) {
        goal.set_position(walker.standing_at(*point, ray.direction));
        goal.set_angles(camera.heading(), {});
    } else if (is_circling()) {
        goal.lens().set_orthographic_height(camera.lens().orthographic_height() / 2);
        if (camera.lens().projection() != camkit::Projection::orthographic) {
            goal.set_focus_distance(seen->z / 2);
        }
        goal.move(*point - goal.precise_view_center());
    } else {
        return;
    }
    glide_to(goal, 0.6);
}

void Pilot::press(int key) {
    attempt([&] { act_on(key); });
}

void Pilot::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        flights.message = error.what();
        std::fprintf(stderr, "walkthrough: %s\n", error.what());
    }
}

void Pilot::act_on(int key) {
    using camkit::Projection;
    if (key >= GLFW_KEY_1 && key <= GLFW_KEY_5) return set_mode(static_cast<Mode>(key - GLFW_KEY_1));
    switch (key) {
        case GLFW_KEY_B:
            return camera.set_backend(&camera.backend() == &camkit::matrix_backend()
                                          ? camkit::quaternion_backend()
                                          : camkit::matrix_backend());
        case GLFW_KEY_O:
            camera.set_projection(camera.lens().projection() == Projection::orthographic
                                      ? Projection::perspective
                                      : Projection::orthographic);
            return;
        case GLFW_KEY_H:
            shows_panel = !shows_panel;
            return;
        case GLFW_KEY_T:
            scroll_pans = !scroll_pans;
            return;
        case GLFW_KEY_N:
            return navigator.mode() == Mode::walk ? try_next_unit() : void();
        case GLFW_KEY_F:
            flights.pause();
            saved_view_.reset();
            camera.reset_clip_planes();
            navigator.show(scene_.outer_bounds(), 0.6);
            return;
        case GLFW_KEY_U:
            return set_up(scene_.up.other());
        case GLFW_KEY_I:
            return set_up(scene_.up.flipped());
        case GLFW_KEY_V:
            return flights.save_viewpoint(camera);
        case GLFW_KEY_G:
            if (!flights.viewpoint) {
                throw std::runtime_error("there is no saved viewpoint; press V to save a viewpoint");
            }
            saved_view_ = flights.viewpoint;
            return glide_to(*flights.viewpoint, 1);
        case GLFW_KEY_K:
            return flights.change_keys([&](Keys& keys) { keys.list.push_back({view_of_the_subject()}); });
        case GLFW_KEY_L:
            return flights.start_new_keys();
        case GLFW_KEY_R:
            return flights.is_recording() ? flights.stop_recording() : flights.start_recording();
        case GLFW_KEY_P:
            navigator.stop();
            return flights.is_playing() ? flights.pause() : flights.play();
        default:
            return;
    }
}

void Pilot::apply_settings(camkit::GlfwInput& input) {
    input.bindings = is_circling() ? camkit::GlfwInput::Bindings::viewer() : camkit::GlfwInput::Bindings();
    input.settings.scroll_pans = scroll_pans;
    input.settings.enabled = !flights.is_playing();
    navigator.settings.speed = pace * natural_speed();
    const double above_floor = glm::dot(scene_.floor.origin, scene_.floor.axes[1]) + scene_.floor.cell / 5;
    navigator.settings.min_height = stays_above_floor ? std::optional(above_floor) : std::nullopt;
}

void Pilot::update(camkit::GlfwInput& input, double now) {
    apply_settings(input);
    const bool is_on_foot =
        navigator.mode() == Mode::walk && !navigator.is_gliding() && !flights.is_playing();
    if (navigator.mode() == Mode::walk && walker_left_eye_at_ != camera.precise_position()) {
        walker.take_over(camera.precise_position());
    }
    const camkit::Camera before = camera;
    input.drive(camera, navigator);
    // A window manager may give the window another shape than was asked for.
    const bool is_reshaped = camera.lens().viewport() != before.lens().viewport();
    if (is_reshaped && shows_all(before)) navigator.show(scene_.outer_bounds(), 0);
    if (flights.is_playing()) flights.steer(camera, now);
    if (is_on_foot) walk_on_the_ground(input.frame_time());
    apply_planes_of_saved_view();
    flights.observe(camera, now);
}

std::string Pilot::guess_of_eye_height() const {
    if (!guesses_eye_height || navigator.mode() != Mode::walk) return "";
    std::array<char, 128> text{};
    std::snprintf(text.data(), text.size(),
                  "guessed an eye height of %g units; to change the height, press N or use --eye-height",
                  walker.eye_height);
    return text.data();
}

// A person's, in meters, feet, inches, centimeters and millimeters.
void Pilot::try_next_unit() {
    constexpr double heights[] = {1.7, 5.6, 67, 170, 1700};
    const double* const next = std::upper_bound(std::begin(heights), std::end(heights), walker.eye_height);
    walker.eye_height = next == std::end(heights) ? heights[0] : *next;
    if (scene_.kind == Scene::Kind::model) start_walk();
}

void Pilot::walk_on_the_ground(double dt) {
    if (guesses_eye_height && !std::exchange(has_told_the_guess_, true)) {
        std::fprintf(stderr, "%s\n", guess_of_eye_height().c_str());
    }
    camera.set_position(walker.settle(camera.precise_position(), dt));
    walker_left_eye_at_ = camera.precise_position();
}

}  // namespace walkthrough
