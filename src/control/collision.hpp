// The step that moves a camera as far as TravelSettings::collide allows.
#pragma once

#include "smoother.hpp"

CAMKIT_DETAIL_BEGIN

struct Collision {
    const TravelSettings& settings;

    // Returns the unit direction in which something was in the way, or zero.
    glm::dvec3 move(Camera& camera, const glm::dvec3& offset) const {
        const glm::dvec3 from = camera.precise_position();
        const glm::dvec3 wanted = from + offset;
        if (!settings.collide || wanted == from || !is_within(wanted, max_length)) {
            camera.move(offset);
            return glm::dvec3(0.0);
        }
        const glm::dvec3 answer = settings.collide(from, wanted);
        if (is_within(answer, max_length)) camera.set_position(answer);

        const glm::dvec3 reached = camera.precise_position();
        const glm::dvec3 blocked(shortfall(wanted.x, reached.x), shortfall(wanted.y, reached.y),
                                 shortfall(wanted.z, reached.z));
        return glm::length(blocked) > 0.01 * glm::length(offset) ? safe_normalize(blocked) : glm::dvec3(0.0);
    }

private:
    // A hook that works in floats changes every answer a little. That is no obstacle.
    static double shortfall(double wanted, double reached) {
        const bool is_float_rounding =
            cut_to_float(reached) == reached &&
            std::abs(wanted - reached) <= std::abs(wanted) * static_cast<double>(FLT_EPSILON);
        return is_float_rounding ? 0 : wanted - reached;
    }
};

CAMKIT_DETAIL_END
