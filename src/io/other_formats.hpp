// Files of poses that are not TUM trajectories. Reordering their columns would give wrong poses.
#pragma once

#include "rows.hpp"

CAMKIT_DETAIL_BEGIN

// Each fails with the format's name and the way forward, if it knows the format.
bool refuse_other_format_by_text(Rows& rows, std::string_view text);
// For the first row of a file with no heading.
bool refuse_other_format_by_row(Rows& rows);

CAMKIT_DETAIL_END
