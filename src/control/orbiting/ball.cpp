#include "ball.hpp"

#include <camera/rotation/trackball.hpp>

#include "../common/pan_and_zoom.hpp"

CAMKIT_DETAIL_BEGIN

Turn trackball_turn(const Camera& camera, const FrameInput& input, const Rules& rules,
                    const std::optional<glm::dvec2>& last_cursor, const std::optional<glm::dvec3>& picked) {
    if (input.look == glm::dvec2(0.0)) return {};
    // A look stays in the window's units when the viewport has others, but the cursor has the viewport's.
    const glm::dvec2 motion = input.cursor - last_cursor.value_or(input.cursor);
    const glm::dvec2 start =
        input.cursor - (motion != glm::dvec2(0.0) ? motion : input.look) * rules.look_sign;

    // The ball is centred on the point that it turns about, and is round even if the pixels are not square.
    const Intrinsics lens = camera.lens().intrinsics();
    const auto seen = picked ? project(camera, *picked) : std::nullopt;
    const glm::dvec2 center =
        within_viewport(seen ? glm::dvec2(*seen) : glm::dvec2(lens.cx, lens.cy), camera.lens());
    const glm::dvec2 square(lens.fy / lens.fx, 1);
    const AxisAngle ball = trackball_rotation(start * square, input.cursor * square, center * square,
                                              std::min<double>(lens.width * square.x, lens.height) / 2);
    // The camera turns the opposite way. Roll is about forward, which is -z, so its sign flips twice.
    const glm::dvec3 rotation = ball.axis * ball.angle.in_radians();
    return {-rotation.x, -rotation.y, rotation.z};
}

CAMKIT_DETAIL_END
