// A user with a mouse, who gives a controller what the adapter would.
#pragma once

#include "frames.hpp"

namespace camkit::test {

// Where a ray meets the level plane at `height`, if it does.
inline std::optional<dvec3> on_plane(const Ray& ray, const dvec3& up, double height) {
    const double distance = (height - glm::dot(ray.origin, up)) / glm::dot(ray.direction, up);
    return distance > 0 && distance < 1e12 ? std::optional(ray.origin + ray.direction * distance)
                                           : std::nullopt;
}

template <typename C>
struct User {
    Camera camera;
    C controller{};
    double hertz = 60;
    dvec2 cursor{400, 300};

    bool frame(Input input = {}, bool dragging = false) {
        cursor += dvec2(input.look_x + input.pan_x, input.look_y + input.pan_y);
        input.cursor_x = cursor.x;
        input.cursor_y = cursor.y;
        input.dragging = dragging;
        return controller.update(camera, input, 1 / hertz);
    }
    // Presses and moves evenly, but does not let go.
    void drag(double Input::*field, double pixels, double seconds) {
        frame({}, true);
        const long frames = std::lround(seconds * hertz);
        for (long i = 0; i < frames; ++i) frame(input_of(field, pixels / static_cast<double>(frames)), true);
    }
    // Lets go, and returns the seconds until the camera is at rest.
    double settle() {
        int frames = 0;
        while (frame() && frames < 100000) ++frames;
        return frames / hertz;
    }
    void pick_the_ground(double height = 0) {
        controller.settings.pick = [up = camera.precise_world_up(), height](const Ray& ray) {
            return on_plane(ray, up, height);
        };
    }
    double eye_height() const { return glm::dot(camera.precise_position(), camera.precise_world_up()); }
    double center_height() const { return glm::dot(camera.precise_view_center(), camera.precise_world_up()); }
};

}  // namespace camkit::test
