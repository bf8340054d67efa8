#include "ball.hpp"

#include <camera/rotation/trackball.hpp>

#include "../common/pan_and_zoom.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

// Past the rim a drag goes on turning by this part, while its part along the rim rolls.
glm::dvec2 outward_past_rim(const glm::dvec2& from, const glm::dvec2& to, double radius) {
    const auto beyond_rim = [&](const glm::dvec2& at) {
        return std::max<double>(glm::length(at) - radius, 0);
    };
    const glm::dvec2 farther = glm::length(to) > glm::length(from) ? to : from;
    return farther * ((beyond_rim(to) - beyond_rim(from)) / glm::length(farther));
}

}  // namespace

Turn trackball_turn(const Camera& camera, const FrameInput& input, const Rules& rules,
                    const std::optional<glm::dvec2>& last_cursor, const std::optional<glm::dvec3>& picked) {
    if (!is_any_nonzero(input.look.x, input.look.y)) return {};
    // A look stays in the window's units when the viewport has others, but the cursor has the viewport's.
    const glm::dvec2 motion = input.cursor - last_cursor.value_or(input.cursor);
    const glm::dvec2 start =
        input.cursor - (is_any_nonzero(motion.x, motion.y) ? motion : input.look) * rules.look_sign;

    // The ball is centred on the point that it turns about, and is round even if the pixels are not square.
    const Intrinsics lens = camera.lens().intrinsics();
    const auto seen = picked ? project(camera, *picked) : std::nullopt;
    const glm::dvec2 center =
        within_viewport(seen ? glm::dvec2(*seen) : glm::dvec2(lens.cx, lens.cy), camera.lens());
    const glm::dvec2 square(lens.fy / lens.fx, 1);
    const double radius = std::min<double>(lens.width * square.x, lens.height) / 2;
    const glm::dvec2 from = (start - center) * square;
    const glm::dvec2 to = (input.cursor - center) * square;

    // Outside the picture, where a captured cursor goes, there is no rim to roll along: the whole drag turns.
    const bool passes_rim =
        input.dragging && std::max<double>(glm::dot(from, from), glm::dot(to, to)) > radius * radius;
    const bool is_outside = passes_rim && within_viewport(start, camera.lens()) != start;
    const AxisAngle ball = is_outside ? AxisAngle() : trackball_rotation(from, to, {0, 0}, radius);
    glm::dvec3 rotation = ball.axis * ball.angle.in_radians();
    if (passes_rim) {
        const glm::dvec2 drag = is_outside ? to - from : outward_past_rim(from, to, radius);
        rotation += glm::dvec3(drag.y, drag.x, 0) / radius;  // at the rate of the ball's middle
    }
    // The camera turns the opposite way. Roll is about forward, which is -z, so its sign flips twice.
    return {-rotation.x, -rotation.y, rotation.z};
}

CAMKIT_DETAIL_END
