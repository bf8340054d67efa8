// A program written against version 1.2, which uses every public name that it added. It must build and pass
// with every later version, so it is never edited.
#include <camera/fwd.hpp>

camkit::BuiltInController* declared = nullptr;

#include <camera/camkit.hpp>
#include <camera/control/built_in.hpp>
#include <camera/glfw/input.hpp>

static_assert(CAMKIT_VERSION_MAJOR * 10000 + CAMKIT_VERSION_MINOR * 100 + CAMKIT_VERSION_PATCH >= 10200);

int main() {
    camkit::OrbitController orbit;
    camkit::ZoomSettings& zoom = orbit.settings;
    camkit::GroundSettings& ground = orbit.settings;
    const bool has_defaults = zoom.coast_half_life == 0 && !zoom.bounds && !ground.pan_on_ground &&
                              !ground.min_height && camkit::GlfwInput::Settings().max_notches_per_second >= 0;
    zoom.bounds = camkit::Box{{-9, -9, -9}, {9, 9, 9}};
    ground.min_height = -1;

    camkit::Camera camera;
    camkit::Camera goal({0, 0, 4}, {0, 0, 0});
    goal.set_lens(camkit::Lens::orthographic(2, 1, 9));
    declared = &orbit;
    const bool glides = declared->glide_to(goal) && declared->glide_to(goal, 0.1) && declared->is_gliding() &&
                        declared->update(camera, {}, 0.2) && camera == goal;
    declared = nullptr;

    const std::array<glm::vec4, 6> planes = camkit::Frustum(camera).planes();
    const bool has_planes = planes[4].z < -0.99F && camkit::Frustum(camera).planes({0, 0, 4})[4].w < -0.99F;
    return has_defaults && glides && has_planes ? 0 : 1;
}
