#pragma once

#include <camera/detail/finite.hpp>

#include <array>
#include <cstdio>

namespace camkit {
// Outside the inline namespace, beside set_error_handler: it has nothing to do with GLM.
void send_to_error_handler(const char* message);
}  // namespace camkit

CAMKIT_DETAIL_BEGIN

// Reports "call: " and a printf-style reason. Returns false, so that a mutator can `return refuse(...)`.
template <typename... Values>
bool refuse(const char* call, const char* format, Values... values) {
    std::array<char, 320> line{};
    const auto used = static_cast<std::size_t>(std::snprintf(line.data(), line.size(), "%s: ", call));
    std::snprintf(line.data() + used, line.size() - used, format, values...);
    send_to_error_handler(line.data());
    return false;
}

inline bool require_seconds(const char* call, double seconds) {
    return (is_finite(seconds) && seconds >= 0) ||
           refuse(call, "the time is %g seconds; it must be finite and not negative", seconds);
}

CAMKIT_DETAIL_END
