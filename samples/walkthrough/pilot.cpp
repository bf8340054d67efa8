#include "pilot.hpp"

#include <GLFW/glfw3.h>

#include <cstdio>
#include <stdexcept>
#include <utility>

namespace walkthrough {
namespace {

// Takes the place of the user's controller while something plays, so that input is drained and dropped.
struct Ignoring : camkit::Controller {
    bool update(camkit::Camera& /*camera*/, const camkit::Input& /*input*/, double /*dt*/) override {
        return false;
    }
};

}  // namespace

Pilot::Pilot(const Scene& scene) : camera(scene.start), walker(scene), scene_(scene) {
    walk_.settings.collide = [this](const glm::dvec3& from, const glm::dvec3& wanted) {
        return walker.slide(from, wanted);
    };
    for (camkit::ZoomSettings* zoom :
         std::initializer_list<camkit::ZoomSettings*>{&orbit_.settings, &trackball_.settings}) {
        zoom->min_distance = 2 * scene.start.lens().near_plane();
        zoom->max_distance = scene.start.lens().far_plane() / 2;
        zoom->zoom_to_cursor = true;
        zoom->coast_half_life = 0.2;
        zoom->pick = [this](const camkit::Ray& ray) {
            return is_right_button_down_ ? std::nullopt : scene_.point_hit(ray);
        };
    }
}

camkit::Camera Pilot::framing_the_scene() const {
    camkit::Camera goal = camera;
    camkit::frame(goal, scene_.bounds, 0.05);
    return goal;
}

double Pilot::natural_speed() const {
    return mode == Mode::walk && walking_speed ? *walking_speed * walker.eye_height : scene_.speed;
}

// Flying carries the view center along at its old distance, perhaps through a wall.
camkit::Camera Pilot::view_of_the_subject() const {
    camkit::Camera view = camera;
    const camkit::Intrinsics lens = view.lens().intrinsics();
    const auto point =
        is_circling() ? std::nullopt : scene_.point_hit(camkit::ray_through(view, lens.cx, lens.cy));
    const double depth = point ? glm::dot(*point - view.precise_position(), view.precise_forward()) : 0;
    if (depth > orbit_.settings.min_distance && std::abs(depth / view.focus_distance() - 1) > 1e-6) {
        view.set_focus_distance(depth);
    }
    return view;
}

// Neither the default lens's planes, nor those that were fitted to this scene when V saved the view.
bool Pilot::has_own_clip_planes(const camkit::Camera& view) const {
    camkit::Camera fitted = view;
    camkit::fit_clip_planes(fitted, scene_.bounds);
    const auto has_planes_of = [&](const camkit::Lens& lens) {
        const bool has_far_plane = view.lens().projection() != camkit::Projection::infinite_perspective;
        return std::abs(view.lens().near_plane() - lens.near_plane()) <= 1e-6 * std::abs(lens.near_plane()) &&
               (!has_far_plane ||
                std::abs(view.lens().far_plane() - lens.far_plane()) <= 1e-6 * std::abs(lens.far_plane()));
    };
    return !has_planes_of(fitted.lens()) && !has_planes_of(camkit::Lens());
}

void Pilot::start_at(const camkit::Camera& view) {
    camera.take_view(view);
    keeps_clip_planes_ = has_own_clip_planes(view);
    if (keeps_clip_planes_) flights.message = "the view has its own clip planes; F fits them to the scene";
    walker.take_over(camera.precise_position(), true);
    walker_left_eye_at_ = camera.precise_position();
}

void Pilot::fit_clip_planes() {
    keeps_clip_planes_ = keeps_clip_planes_ && !flights.is_playing();
    if (!keeps_clip_planes_) camkit::fit_clip_planes(camera, scene_.bounds);
}

void Pilot::glide_to(const camkit::Camera& goal, double seconds) {
    flights.stop_playing();
    keeps_clip_planes_ = false;
    controller().glide_to(goal, seconds);
}

// The left button turns briskly about the point under the cursor, the right finely about the view center.
void Pilot::follow_button(const samples::ButtonEvent& event) {
    const bool is_left = event.button == GLFW_MOUSE_BUTTON_LEFT;
    if (event.is_press) orbit_.settings.look_per_pixel = camkit::Angle::degrees(is_left ? 0.3 : 0.1);
    if (event.button == GLFW_MOUSE_BUTTON_RIGHT) is_right_button_down_ = event.is_press;
    if (is_left && double_click_.ends_with(event)) double_clicked_at_ = event.cursor;
}

// Centres the point, and halves the way to it.
void Pilot::glide_to_point_under(const glm::dvec2& cursor) {
    if (!is_circling()) return;
    const auto point = scene_.point_hit(camkit::ray_through(camera, cursor.x, cursor.y));
    const auto seen = point ? camkit::project(camera, *point) : std::nullopt;
    if (!seen) return;
    camkit::Camera goal = camera;
    if (camera.lens().projection() == camkit::Projection::orthographic) {
        goal.lens().set_orthographic_height(
            std::max(camera.lens().orthographic_height() / 2, orbit_.settings.min_distance));
    } else {
        goal.set_focus_distance(std::max(seen->z / 2, orbit_.settings.min_distance));
    }
    goal.move(*point - goal.precise_view_center());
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
    if (key >= GLFW_KEY_1 && key <= GLFW_KEY_5) {
        if (key >= GLFW_KEY_4) camera = view_of_the_subject();
        mode = static_cast<Mode>(key - GLFW_KEY_1);
    }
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
        case GLFW_KEY_F:
            return glide_to(framing_the_scene(), 0.6);
        case GLFW_KEY_V:
            return flights.save_viewpoint(camera);
        case GLFW_KEY_G:
            if (!flights.viewpoint) throw std::runtime_error("no viewpoint yet: V saves one");
            glide_to(*flights.viewpoint, 1);
            keeps_clip_planes_ = has_own_clip_planes(*flights.viewpoint);
            return;
        case GLFW_KEY_K:
            return flights.change_keys([&](Keys& keys) { keys.list.push_back({view_of_the_subject()}); });
        case GLFW_KEY_X:
            return flights.start_new_keys();
        case GLFW_KEY_R:
            return flights.is_recording() ? flights.stop_recording() : flights.start_recording();
        case GLFW_KEY_P:
            return flights.is_playing() ? flights.stop_playing() : flights.play();
        default:
            return;
    }
}

void Pilot::apply_settings(camkit::GlfwInput& input) {
    input.bindings = is_circling() ? camkit::GlfwInput::Bindings::viewer() : camkit::GlfwInput::Bindings();
    for (camkit::TravelSettings* travel : std::initializer_list<camkit::TravelSettings*>{
             &fly_.settings, &walk_.settings, &free_look_.settings}) {
        travel->speed = pace * natural_speed();
        travel->scroll_distance = travel->speed / 10;
    }
    fly_.settings.half_life = walk_.settings.half_life = free_look_.settings.half_life = half_life;
    orbit_.settings.half_life = trackball_.settings.half_life = half_life;
    orbit_.settings.pan_on_ground = pans_on_ground;
    const double above_floor =
        glm::dot(scene_.floor.origin, scene_.floor.axes[1]) + orbit_.settings.min_distance;
    orbit_.settings.min_height = stays_above_floor ? std::optional(above_floor) : std::nullopt;
}

void Pilot::update(camkit::GlfwInput& input, double now) {
    apply_settings(input);
    if (mode == Mode::walk && walker_left_eye_at_ != camera.precise_position()) {
        walker.take_over(camera.precise_position());
    }
    static Ignoring ignoring;
    const bool is_on_foot = mode == Mode::walk && !controller().is_gliding() && !flights.is_playing();
    input.drive(camera, flights.is_playing() ? static_cast<camkit::Controller&>(ignoring) : controller());
    if (flights.is_playing()) flights.steer(camera, now);
    // After the controller, since the last motion of a hand that slipped would end the glide.
    if (const auto cursor = std::exchange(double_clicked_at_, std::nullopt)) glide_to_point_under(*cursor);

    if (is_on_foot) walk_on_the_ground(input.frame_time());
    fit_clip_planes();
    flights.observe(camera, now);
}

void Pilot::walk_on_the_ground(double dt) {
    if (std::exchange(is_eye_height_a_guess, false)) {
        std::fprintf(stderr, "guessed an eye height of %g units; --eye-height or the panel changes it\n",
                     walker.eye_height);
    }
    camera.set_position(walker.settle(camera.precise_position(), dt));
    walker_left_eye_at_ = camera.precise_position();
}

camkit::BuiltInController& Pilot::controller() {
    camkit::BuiltInController* const controllers[] = {&fly_, &walk_, &free_look_, &orbit_, &trackball_};
    return *controllers[static_cast<std::size_t>(mode)];
}

}  // namespace walkthrough
