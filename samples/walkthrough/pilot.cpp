#include "pilot.hpp"

#include <GLFW/glfw3.h>

#include <cstdio>
#include <stdexcept>
#include <utility>

namespace walkthrough {
namespace {

// Takes the place of the user's controller while something plays, so that input is drained and dropped.
class Playback : public camkit::Controller {
public:
    Playback(Flights& flights, double now) : flights_(flights), now_(now) {}

    bool update(camkit::Camera& camera, const camkit::Input& /*input*/, double /*dt*/) override {
        const camkit::Camera before = camera;
        flights_.steer(camera, now_);
        return camera != before;
    }

private:
    Flights& flights_;
    double now_;
};

}  // namespace

Pilot::Pilot(const Scene& scene)
    : camera(scene.start), natural_speed(scene.speed), speed(scene.speed), scene_(scene) {
    walk_.settings.collide = [&scene](const glm::dvec3& from, const glm::dvec3& wanted) {
        return scene.slide(from, wanted);
    };
    for (camkit::ZoomSettings* zoom :
         std::initializer_list<camkit::ZoomSettings*>{&orbit_.settings, &trackball_.settings}) {
        zoom->min_distance = 2 * scene.start.lens().near_plane();
        zoom->max_distance = scene.start.lens().far_plane() / 2;
        zoom->zoom_to_cursor = true;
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

bool Pilot::stand_on_floor(double share) {
    const glm::dvec3 up = scene_.floor.axes[1];
    const double rise = scene_.eye_height - glm::dot(camera.precise_position() - scene_.floor.origin, up);
    const bool has_more = share < 1 && std::abs(rise) > scene_.eye_height * 1e-3;
    camera.move(up * (has_more ? rise * share : rise));
    return has_more;
}

void Pilot::glide_to(const camkit::Camera& goal, double seconds) {
    flights.stop_playing();
    controller().glide_to(goal, seconds);
}

// The left button turns briskly about the point under the cursor, and the right one finely about the view
// center.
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
    try {
        act_on(key);
    } catch (const std::runtime_error& error) {
        flights.message = error.what();
        std::fprintf(stderr, "walkthrough: %s\n", error.what());
    }
}

void Pilot::act_on(int key) {
    using camkit::Projection;
    if (key >= GLFW_KEY_1 && key <= GLFW_KEY_5) {
        mode = static_cast<Mode>(key - GLFW_KEY_1);
        seeks_floor_ = true;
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
            return glide_to(*flights.viewpoint, 1);
        case GLFW_KEY_K:
            return flights.add_key(camera);
        case GLFW_KEY_X:
            return flights.forget_keys();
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
        travel->speed = speed;
        travel->scroll_distance = speed / 10;
    }
    fly_.settings.half_life = walk_.settings.half_life = free_look_.settings.half_life = half_life;
    orbit_.settings.half_life = trackball_.settings.half_life = half_life;
}

void Pilot::update(camkit::GlfwInput& input, double now) {
    apply_settings(input);
    Playback playback(flights, now);
    input.drive(camera, flights.is_playing() ? static_cast<camkit::Controller&>(playback) : controller());
    // After the controller, since the last motion of a hand that slipped would end the glide.
    if (const auto cursor = std::exchange(double_clicked_at_, std::nullopt)) glide_to_point_under(*cursor);

    // A walker comes down to the floor once nothing else is steering.
    const bool is_steered = controller().is_gliding() || flights.is_playing();
    seeks_floor_ =
        mode == Mode::walk &&
        (is_steered || (seeks_floor_ && stand_on_floor(1 - std::exp2(-input.frame_time() / 0.06))));
    fit_clip_planes();
    flights.observe(camera, now);
}

camkit::BuiltInController& Pilot::controller() {
    camkit::BuiltInController* const controllers[] = {&fly_, &walk_, &free_look_, &orbit_, &trackball_};
    return *controllers[static_cast<std::size_t>(mode)];
}

}  // namespace walkthrough
