// Validates arguments, and reports refused calls to the error handler.
#pragma once

#include "ranges.hpp"

#include <array>
#include <cstdio>

namespace camkit {
// This does not depend on GLM, so it is outside the inline namespace, like set_error_handler().
void send_to_error_handler(const char* message);
}  // namespace camkit

CAMKIT_DETAIL_BEGIN

// Reports "call: " and a printf-style reason. Returns false, so that a setter can write `return refuse(...)`.
template <typename... Values>
bool refuse(const char* call, const char* format, Values... values) {
    std::array<char, 320> line{};
    const auto used = static_cast<std::size_t>(std::snprintf(line.data(), line.size(), "%s: ", call));
    std::snprintf(line.data() + used, line.size() - used, format, values...);
    send_to_error_handler(line.data());
    return false;
}

inline bool require_length(const char* call, const char* what, double length) {
    return is_length(length) || refuse(call, "the %s is %g; it must be %s", what, length, length_rule);
}

// `last` is the enumeration's last value, and `names` lists all of its values.
template <typename Enum>
bool require_one_of(const char* call, Enum value, Enum last, const char* names) {
    return (value >= Enum() && value <= last) ||
           refuse(call, "the value is %d; it must be %s", static_cast<int>(value), names);
}

inline bool require_position(const char* call, const glm::dvec3& position) {
    return is_within(position, max_length) ||
           refuse(call, "the position is (%g, %g, %g); it must be finite and within 1e18", position.x,
                  position.y, position.z);
}

inline bool require_view_center(const char* call, const glm::dvec3& center, const glm::dvec3& position) {
    return (is_within(center, 2 * max_length) && glm::distance(center, position) >= min_length) ||
           refuse(
               call,
               "the view center is (%g, %g, %g); it must be finite, within 2e18, and away from the position",
               center.x, center.y, center.z);
}

inline bool require_box(const char* call, const Box& box) {
    const glm::dvec3 low(box.low);
    const glm::dvec3 high(box.high);
    return is_box(box) ||
           refuse(call, "the box runs from (%g, %g, %g) to (%g, %g, %g); it must be finite, with low <= high",
                  low.x, low.y, low.z, high.x, high.y, high.z);
}

inline bool require_scene(const char* call, const Box& scene) {
    return is_scene(scene) || refuse(call, "the scene must be %s", scene_rule);
}

inline bool require_seconds(const char* call, double seconds) {
    return (is_finite(seconds) && seconds >= 0) ||
           refuse(call, "the time is %g seconds; it must be finite and not negative", seconds);
}

CAMKIT_DETAIL_END
