// Changing a camera part of the way toward another.
#pragma once

#include "between.hpp"

CAMKIT_DETAIL_BEGIN

void apply_pitch_and_yaw(Camera& camera, const glm::dvec2& change);

void apply_rotation(Camera& camera, const glm::dvec3& rotation);

// Turns a camera that faces as `from` does.
void turn_part_way(Camera& camera, const Camera& from, const Camera& to, double t);

// Makes the lens see so many times as much.
void widen(Camera& camera, double factor);

// `from`, with its lens and focus distance blended toward `to`'s.
Camera blend_optics(const Camera& from, const Camera& to, double t);

// Gives a blend of the two the zoom that it has if that changes by the same ratio in each moment.
void zoom_by_ratio(Camera& blend, const Camera& from, const Camera& to, double t);

CAMKIT_DETAIL_END
