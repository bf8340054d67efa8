#include <camera/query/framing.hpp>

#include "../access.hpp"
#include "../lens_rules.hpp"
#include "../report.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

// A box with rounded corners, which covers both shapes.
struct Subject {
    glm::dvec3 center;
    glm::dvec3 half_size;
    double radius;

    // How far it reaches from its centre along `direction`, times that vector's length.
    double reach(const glm::dvec3& direction) const {
        return glm::dot(half_size, glm::abs(direction)) + radius * glm::length(direction);
    }
};

// The distance from which the subject just touches one of two opposite side planes. `slope` is the tangent
// of half the angle between them.
double distance_to_fit(const Subject& subject, const glm::dvec3& forward, const glm::dvec3& side,
                       double slope) {
    return std::max<double>(subject.reach(side / slope - forward), subject.reach(side / slope + forward));
}

bool frame_subject(Camera& camera, const Subject& subject, double margin) {
    if (!detail::is_between(margin, 0, detail::max_length)) {
        return detail::refuse("frame", "the margin is %g; it must be from 0 to 1e18", margin);
    }
    const glm::dvec3 forward = camera.precise_forward();
    const glm::dvec3 right = camera.precise_right();
    const glm::dvec3 up = camera.precise_up();
    const glm::dvec2 view = detail::Access::perspective_size(camera.lens());
    detail::LensValues lens = detail::Access::values(camera.lens());

    const double size = glm::length(subject.half_size) + subject.radius;
    const double depth = subject.reach(forward);
    const double room = (1 + margin) * (1 + 1e-9);  // a hair more, so that rounding cannot crop
    double distance = camera.focus_distance();
    if (size > 0 && lens.projection == Projection::orthographic) {
        const double height =
            2 * room * std::max<double>(subject.reach(up), subject.reach(right) / camera.lens().aspect());
        if (height > size * 1e-9) lens.height = height;  // a line seen end on has no height to fit
        distance =
            std::max<double>(lens.height / view.y, 1.01 * (depth + std::max<double>(lens.near_plane, 0)));
    } else if (size > 0) {
        const glm::dvec2 slope = view / (2 * room);
        distance = std::max<double>(distance_to_fit(subject, forward, right, slope.x),
                                    distance_to_fit(subject, forward, up, slope.y));
        // A needle seen end on fits from its very tip; stay a little way off.
        distance = std::max<double>(distance, depth + std::min<double>(lens.near_plane, size * 1e-3));
    }
    distance = std::max<double>(distance, depth + 2 * detail::min_length);
    lens.near_plane = std::min<double>(lens.near_plane, (distance - depth) * 0.999);
    lens.far_plane = std::max<double>(lens.far_plane, (distance + depth) * 1.001);

    if (!detail::is_length(distance) || lens.height > detail::max_length ||
        !detail::Access::set_position(camera, subject.center - forward * distance)) {
        return detail::refuse(
            "frame", "the shape needs a distance of %g from (%g, %g, %g); a camera must stay within 1e18",
            distance, subject.center.x, subject.center.y, subject.center.z);
    }
    detail::Access::set_focus_distance(camera, distance);
    detail::Access::assign(camera.lens(), lens);
    return true;
}

}  // namespace

bool frame(Camera& camera, const Box& box, double margin) {
    const glm::dvec3 low(box.low);
    const glm::dvec3 high(box.high);
    if (!detail::is_finite(low) || !detail::is_finite(high) || glm::any(glm::greaterThan(low, high))) {
        return detail::refuse(
            "frame", "the box runs from (%g, %g, %g) to (%g, %g, %g); it must be finite, with low <= high",
            low.x, low.y, low.z, high.x, high.y, high.z);
    }
    return frame_subject(camera, {(low + high) / 2.0, (high - low) / 2.0, 0}, margin);
}

bool frame(Camera& camera, const Box& box) {
    return frame(camera, box, 0);
}

bool frame(Camera& camera, const Sphere& sphere, double margin) {
    const glm::dvec3 center(sphere.center);
    const auto radius = static_cast<double>(sphere.radius);
    if (!detail::is_finite(center) || !detail::is_finite(radius) || radius < 0) {
        return detail::refuse(
            "frame", "the sphere is at (%g, %g, %g) with radius %g; it must be finite, with a radius >= 0",
            center.x, center.y, center.z, radius);
    }
    return frame_subject(camera, {center, glm::dvec3(0.0), radius}, margin);
}

CAMKIT_NAMESPACE_END
