// Columns in another order would read without complaint, as other poses. A heading is the only sign of it.
#pragma once

#include <camera/detail/abi.hpp>

#include <string_view>

CAMKIT_DETAIL_BEGIN

enum class ColumnOrder {
    not_named,
    tum,
    other,
    other_in_remark  // a quaternion is named in another order, but the line does not look like a heading
};

// What a comment or a title row says about the columns.
ColumnOrder column_order_in(std::string_view line);

CAMKIT_DETAIL_END
