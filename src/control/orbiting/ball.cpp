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
    const double radius = std::min<double>(lens.width * square.x, lens.height) / 2;
    const glm::dvec2 from = (start - center) * square;
    const glm::dvec2 to = (input.cursor - center) * square;

    // Past the rim a held drag goes on turning, at the rate of the ball's middle: by its outward part, while
    // the part along the rim rolls. Outside the picture, where a captured cursor goes, all of it turns.
    const bool is_outside = input.dragging && within_viewport(start, camera.lens()) != start;
    const auto beyond_rim = [&](const glm::dvec2& at) {
        return input.dragging ? std::max<double>(glm::length(at) - radius, 0) : 0;
    };
    const double outward = beyond_rim(to) - beyond_rim(from);
    const glm::dvec2 farther = glm::length(to) > glm::length(from) ? to : from;
    const glm::dvec2 past_rim =
        is_outside ? to - from : farther * (outward / std::max<double>(glm::length(farther), radius));
    const AxisAngle ball = is_outside ? AxisAngle() : trackball_rotation(from, to, {0, 0}, radius);
    const glm::dvec3 rotation =
        ball.axis * ball.angle.in_radians() + glm::dvec3(past_rim.y, past_rim.x, 0) / radius;
    // The camera turns the opposite way. Roll is about forward, which is -z, so its sign flips twice.
    return {-rotation.x, -rotation.y, rotation.z};
}

CAMKIT_DETAIL_END
