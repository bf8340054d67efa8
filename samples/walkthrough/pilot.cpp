#include "pilot.hpp"

#include <GLFW/glfw3.h>

#include <cstdio>
#include <stdexcept>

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
    : camera(scene.start), natural_speed(scene.speed), speed(scene.speed), bounds_(scene.bounds()) {
    walk_.settings.collide = [&scene](const glm::dvec3& from, const glm::dvec3& wanted) {
        return scene.slide(from, wanted);
    };
    for (camkit::ZoomSettings* zoom :
         std::initializer_list<camkit::ZoomSettings*>{&orbit_.settings, &trackball_.settings}) {
        zoom->min_distance = 2 * scene.start.lens().near_plane();
        zoom->max_distance = scene.start.lens().far_plane() / 2;
        zoom->zoom_to_cursor = true;
    }
}

void Pilot::frame_scene() {
    flights.stop_playing();
    controller().stop();
    camkit::frame(camera, bounds_, 0.05);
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
    if (key >= GLFW_KEY_1 && key <= GLFW_KEY_5) mode = static_cast<std::size_t>(key - GLFW_KEY_1);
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
            return frame_scene();
        case GLFW_KEY_V:
            return flights.save_viewpoint(camera);
        case GLFW_KEY_G:
            return flights.glide_to_viewpoint(camera);
        case GLFW_KEY_R:
            return flights.is_recording() ? flights.stop_recording() : flights.start_recording();
        case GLFW_KEY_P:
            return flights.is_playing() ? flights.stop_playing() : flights.play();
        default:
            return;
    }
}

void Pilot::update(camkit::GlfwInput& input, double now) {
    for (camkit::TravelSettings* travel : std::initializer_list<camkit::TravelSettings*>{
             &fly_.settings, &walk_.settings, &free_look_.settings}) {
        travel->speed = speed;
        travel->scroll_distance = speed / 10;
    }
    fly_.settings.half_life = walk_.settings.half_life = free_look_.settings.half_life = half_life;
    orbit_.settings.half_life = trackball_.settings.half_life = half_life;

    Playback playback(flights, now);
    input.drive(camera, flights.is_playing() ? playback : controller());
    flights.observe(camera, now);
}

camkit::Controller& Pilot::controller() {
    camkit::Controller* const controllers[] = {&fly_, &walk_, &free_look_, &orbit_, &trackball_};
    return *controllers[mode];
}

}  // namespace walkthrough
