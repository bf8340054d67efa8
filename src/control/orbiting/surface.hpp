// What the cursor holds in a pan or a zoom: a plane that faces the camera, or with pan_on_ground a level one.
#pragma once

#include "../common/pan_and_zoom.hpp"

CAMKIT_DETAIL_BEGIN

// From the point under one screen position to that under another. `to_pivot` leads from the eye to the
// plane.
glm::dvec3 along_surface(const Camera& camera, const Rules& rules, const glm::dvec3& to_pivot,
                         const glm::dvec2& from, const glm::dvec2& to);

// Along the surface, from the line of view to the picked point, or else to the cursor if there is one.
glm::dvec3 aside_to_zoom(const Camera& camera, const std::optional<glm::dvec2>& cursor, const Rules& rules,
                         const std::optional<glm::dvec3>& picked);

CAMKIT_DETAIL_END
