#include <camera/query/framing.hpp>

#include <camera/query/picking.hpp>

#include "../camera/geometry.hpp"
#include "../camera/planes.hpp"
#include "../camera/report.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

// The gap between a clip plane and the shape, as a fraction of the depth. It absorbs rounding errors.
constexpr double plane_clearance = 1e-3;

// A box with rounded corners. It can represent both a Box and a Sphere.
struct Subject {
    glm::dvec3 center;
    glm::dvec3 half_size;
    double radius;

    // The support function: the extent from the center along `direction`, times the length of `direction`.
    double reach(const glm::dvec3& direction) const {
        return glm::dot(half_size, glm::abs(direction)) + radius * glm::length(direction);
    }
    double outer_radius() const { return glm::length(half_size) + radius; }
};

std::optional<Subject> subject_of(const char* call, const Box& box) {
    if (!detail::require_box(call, box)) return std::nullopt;
    const glm::dvec3 low(box.low);
    const glm::dvec3 high(box.high);
    return Subject{(low + high) / 2.0, (high - low) / 2.0, 0};
}

// Returns the point of the view window for the subject's center. That point is on the view axis, unless a
// lens shift has moved the axis so close to the edge that nothing would fit around it.
glm::dvec2 place_in(const detail::ViewWindow& window) {
    const glm::dvec2 reach = window.size() * 0.45;
    return glm::clamp(glm::dvec2(0.0), window.middle() - reach, window.middle() + reach);
}

// Returns the factor by which the view window must be scaled for the subject to fit, with `room` to spare. In
// perspective the window grows with depth, so this factor is the distance at which the subject fits.
double scale_to_fit(const Subject& subject, const Camera& camera, double room) {
    const detail::ViewWindow& window = detail::Access::window(camera.lens());
    const glm::dvec2 place = place_in(window);
    const bool is_orthographic = detail::is_orthographic(camera);
    const auto for_edge = [&](const glm::dvec3& side, double center, double edge) {
        const double gap = (edge - center) / room;
        const double slope = is_orthographic ? 0 : center + gap;
        return subject.reach(side - camera.precise_forward() * slope) / std::abs(gap);
    };
    return std::max<double>({for_edge(camera.precise_right(), place.x, window.left),
                             for_edge(camera.precise_right(), place.x, window.right),
                             for_edge(camera.precise_up(), place.y, window.bottom),
                             for_edge(camera.precise_up(), place.y, window.top)});
}

// If no viewport has been set, the window's shape is unknown. The subject must then also fit a square window.
double scale_to_fit_window(const Subject& subject, Camera camera, double room) {
    const double scale = scale_to_fit(subject, camera, room);
    if (detail::Access::state(camera.lens()).viewport_set_by != detail::ViewportSource::nothing) return scale;
    camera.lens().set_viewport(camera.lens().viewport().y, camera.lens().viewport().y);
    return std::max<double>(scale, scale_to_fit(subject, camera, room));
}

// Automatic clip planes cannot be moved, so the eye moves back until the near plane no longer cuts the
// subject.
double distance_clear_of_near_plane(const Camera& camera, const Subject& subject, double distance) {
    const bool can_orbit_it = detail::is_orthographic(camera) || distance > subject.outer_radius();
    const double reach = can_orbit_it ? subject.outer_radius() : subject.reach(camera.precise_forward());
    Camera there = camera;
    there.move(subject.center - camera.precise_forward() * distance - camera.precise_position());
    there.set_focus_distance(detail::clamp_length(distance));
    // With a scene box, the near plane grows as the eye moves back, up to a tenth of the distance.
    const double near_plane = std::max<double>(0.1, camera.scene() ? 1.2 * there.lens().near_plane() : 0);
    return std::max<double>(distance,
                            std::min<double>(reach + near_plane, reach / 0.9) * (1 + plane_clearance));
}

// Moves the clip planes outward until the subject stays between them in any orbit. They never move inward.
void widen_planes_for(Camera& camera, const Subject& subject) {
    const double distance = camera.focus_distance();
    const double radius =
        subject.outer_radius() + glm::distance(subject.center, camera.precise_view_center());
    double nearest = distance - radius - (distance + radius) * plane_clearance;
    if (!detail::is_orthographic(camera)) {
        // If the eye is so close that an orbit would pass through the subject, only the current view is kept
        // clear.
        const double front = distance - subject.reach(camera.precise_forward());
        nearest = (distance > radius ? distance - radius : front) * (1 - plane_clearance);
    }
    detail::set_planes_within_range(camera.lens(), std::min<double>(camera.lens().near_plane(), nearest),
                                    std::max<double>(detail::Access::state(camera.lens()).far_plane,
                                                     (distance + radius) * (1 + plane_clearance)));
}

bool frame_subject(Camera& camera, const Subject& subject, double margin) {
    if (!detail::is_between(margin, 0, detail::max_length)) {
        return detail::refuse("frame", "the margin is %g; it must be from 0 to 1e18", margin);
    }
    Lens lens = camera.lens();
    const bool is_orthographic = lens.projection() == Projection::orthographic;
    const double size = subject.outer_radius();
    const double depth = subject.reach(camera.precise_forward());
    // The tiny extra margin keeps rounding errors from cropping the subject.
    const double scale = scale_to_fit_window(subject, camera, (1 + margin) * (1 + 1e-9));
    const double near_plane = !lens.has_automatic_planes() ? lens.near_plane() : 0;
    double height = lens.orthographic_height();
    double distance = camera.focus_distance();
    if (size > 0 && is_orthographic) {
        if (height * scale > size * 1e-9) height *= scale;  // A line seen end-on has no height.
        // At this distance, a change to perspective keeps the subject's size.
        distance = std::max<double>(height * lens.intrinsics().fy / lens.viewport().y,
                                    1.01 * (depth + std::max<double>(near_plane, 0)));
    } else if (size > 0) {
        // A thin shape seen end-on would fit with the eye at its tip, so a small gap is kept.
        distance = std::max<double>(scale, depth + std::min<double>(near_plane, size * 1e-3));
    }
    distance = std::max<double>(distance, depth + 2 * detail::min_length);
    if (lens.has_automatic_planes()) distance = distance_clear_of_near_plane(camera, subject, distance);

    lens.set_orthographic_height(detail::clamp_length(height));
    const glm::dvec2 aside = place_in(detail::Access::window(lens)) * (is_orthographic ? 1 : distance);
    const glm::dvec3 eye =
        subject.center - camera.precise_forward() * distance - detail::sideways(camera, aside);
    if (!detail::is_length(distance) || height > detail::max_length ||
        !detail::is_within(eye, detail::max_length)) {
        return detail::refuse(
            "frame", "the shape needs a distance of %g from (%g, %g, %g); a camera must stay within 1e18",
            distance, subject.center.x, subject.center.y, subject.center.z);
    }
    Camera framed = camera;
    framed.set_lens(lens);
    framed.set_position(eye);
    framed.set_focus_distance(distance);
    if (!lens.has_automatic_planes()) widen_planes_for(framed, subject);
    camera = framed;  // An assignment counts as a cut, so a controller drops its momentum.
    return true;
}

}  // namespace

void detail::widen_planes_for_box(Camera& camera, const Box& box) {
    const auto subject = subject_of("show", box);
    if (subject && !camera.lens().has_automatic_planes()) widen_planes_for(camera, *subject);
}

bool frame(Camera& camera, const Box& box, double margin) {
    const auto subject = subject_of("frame", box);
    return subject && frame_subject(camera, *subject, margin);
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

bool fit_clip_planes(Camera& camera, const Box& scene) {
    const auto subject = subject_of("fit_clip_planes", scene);
    if (!subject) return false;
    const double middle = glm::dot(subject->center - camera.precise_position(), camera.precise_forward());
    const double reach = subject->reach(camera.precise_forward());
    if (detail::is_orthographic(camera)) {
        const double clearance = plane_clearance * (std::abs(middle) + subject->outer_radius());
        return detail::set_planes_within_range(camera.lens(), middle - reach - clearance,
                                               middle + reach + clearance);
    }
    if (middle + reach <= 0) return false;
    const double far_plane = (middle + reach) * (1 + plane_clearance);
    const double nearest = std::min<double>(far_plane / 10000, camera.focus_distance() / 2);
    const double near_plane = std::max<double>((middle - reach) * (1 - plane_clearance), nearest);
    return detail::set_planes_within_range(camera.lens(), near_plane, far_plane);
}

CAMKIT_NAMESPACE_END
