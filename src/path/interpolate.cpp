#include <camera/path/interpolate.hpp>

#include "blend.hpp"

CAMKIT_NAMESPACE_BEGIN

Camera interpolate(const Camera& from, const Camera& to, double t) {
    if (detail::is_nan(t) || t <= 0) return from;
    if (t >= 1) return to;

    Camera blended = detail::blend_optics(from, to, t);
    blended.move(detail::eye_travel(from, to) * t);
    detail::turn_part_way(blended, from, to, t);
    return blended;
}

CAMKIT_NAMESPACE_END
