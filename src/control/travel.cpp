#include "travel.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {
namespace {

constexpr double magnification_per_notch = 1.1;
constexpr double speed_factor_per_notch = 1.2;

// Whether it is the vertical field of view, and not the horizontal one, that holds as the viewport changes.
bool holds_vertical_fov(const Lens& lens) {
    Lens vertical = lens;
    vertical.set_vertical_fov(std::clamp(lens.vertical_fov(), min_fov, max_fov));
    return vertical == lens;
}

void magnify(Lens& lens, double zoom, Lag& lag) {
    if (lens.projection() == Projection::orthographic) {
        lens.set_orthographic_height(
            limited_zoom(lens.orthographic_height(), zoom, min_length, max_length, lag));
        return;
    }
    const auto span = [](Angle fov) { return std::tan(fov.in_radians() / 2); };
    const bool is_vertical = holds_vertical_fov(lens);
    const double before = span(is_vertical ? lens.vertical_fov() : lens.horizontal_fov());
    const double after = limited_zoom(before, zoom, span(Angle::degrees(1)), span(Angle::degrees(120)), lag);
    if (after == before) return;
    const Angle fov = std::clamp(Angle::radians(2 * std::atan(after)), min_fov, max_fov);
    is_vertical ? lens.set_vertical_fov(fov) : lens.set_horizontal_fov(fov);
}

// Whether the hook's answer differs from what was wanted only by being a float.
bool is_float_rounding(double wanted, double answer) {
    const bool fits_a_float = bits_of(answer) << 35U == 0;  // a double has 29 more bits
    return fits_a_float && std::abs(wanted - answer) <= std::abs(wanted) * static_cast<double>(FLT_EPSILON);
}

}  // namespace

double apply_wheel(Camera& camera, const Step& step, double held_zoom, TravelSettings& settings, Lag& zoom) {
    ScrollAction action = settings.scroll_action;
    if (action == ScrollAction::move && camera.lens().projection() == Projection::orthographic) {
        action = ScrollAction::field_of_view;  // moving would change nothing in the picture
    }
    const double lens_notches = action == ScrollAction::field_of_view ? step.scroll() : 0;
    const double widening = smoothed_zoom(lens_notches, held_zoom, magnification_per_notch, step, zoom);
    if (widening != 0 || !zoom.is_at_rest()) magnify(camera.lens(), widening, zoom);

    const TravelSettings defaults;
    if (action == ScrollAction::speed && step.scroll() != 0) {
        const double speed = clamped_or_default(settings.speed, 0, max_length, defaults.speed);
        const double factor = std::pow(speed_factor_per_notch, std::clamp(step.scroll(), -500.0, 500.0));
        settings.speed = std::clamp(speed * factor, std::min<double>(speed, min_length), max_length);
    }
    if (action != ScrollAction::move) return 0;
    return step.scroll() *
           clamped_or_default(settings.scroll_distance, 0, max_length, defaults.scroll_distance);
}

void move_through_hook(Camera& camera, const glm::dvec3& offset, const TravelSettings& settings, Lag& lag) {
    const glm::dvec3 from = camera.precise_position();
    const glm::dvec3 wanted = from + offset;
    if (wanted == from || !is_within(wanted, max_length)) return;
    const glm::dvec3 answer = settings.collide(from, wanted);
    if (is_within(answer, max_length)) camera.set_position(answer);

    // Momentum into the obstacle is lost; momentum along it stays. A hook that works in floats changes every
    // answer a little, more so far from the origin, and that is no obstacle.
    const glm::dvec3 reached = camera.precise_position();
    glm::dvec3 blocked = wanted - reached;
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        if (is_float_rounding(wanted[axis], reached[axis])) blocked[axis] = 0;
    }
    if (glm::length(blocked) <= 0.01 * glm::length(offset)) return;
    const glm::dvec3 into_obstacle = safe_normalize(blocked);
    lag.pending -= into_obstacle * std::max<double>(0, glm::dot(lag.pending, into_obstacle));
}

}  // namespace detail
CAMKIT_NAMESPACE_END
