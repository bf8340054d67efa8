// The step that makes a drag into an angle.
#pragma once

#include "frame_input.hpp"

CAMKIT_DETAIL_BEGIN

class Look {
public:
    Look(const Lens& lens, const LookSettings& settings)
        : per_pixel_(factor_or_default(settings.look_per_pixel.in_radians(),
                                       LookSettings().look_per_pixel.in_radians())) {
        if (!settings.look_reference_fov || !is_finite(*settings.look_reference_fov)) return;
        lens_factor_ = half_span(lens.vertical_fov()) /
                       half_span(std::clamp(*settings.look_reference_fov, min_fov, max_fov));
    }

    Wanted<Turn> wanted_turn(const FrameInput& input) const {
        const glm::dvec2 drag = input.look * (-per_pixel_ * lens_factor_);  // right and down are negative
        const Turn& rate = input.turn_rate;
        return {{drag.y * input.y_sign, drag.x, 0},
                {rate.pitch * lens_factor_, rate.yaw * lens_factor_, rate.roll}};
    }

private:
    double per_pixel_;
    double lens_factor_ = 1;  // how much less to pitch and yaw through a magnifying lens
};

CAMKIT_DETAIL_END
