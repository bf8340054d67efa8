// GroundSettings::pan_on_ground: the view center keeps its height.
#pragma once

#include "bounds.hpp"

CAMKIT_DETAIL_BEGIN

constexpr double least_slope = 0.035;  // about 2 degrees: a flatter ray would meet the ground too far away

// After a turn or a zoom about a picked point: how far along the view the view center is back at `height`.
std::optional<double> distance_back_to_ground(const Camera& camera, double height, const glm::dvec3& picked);

// In a glide from `before` to `goal`.
void keep_view_center_on_ground(Camera& view, const Camera& before, const Camera& goal);

CAMKIT_DETAIL_END
