#pragma once

#include <camera/detail/abi.hpp>

CAMKIT_DETAIL_BEGIN

// Holds an object that is never destroyed, so that other globals can use it in their destructors.
template <typename T>
union Immortal {
    constexpr Immortal() : value() {}
    ~Immortal() {}  // NOLINT(modernize-use-equals-default): a defaulted one would be deleted
    T value;
};

CAMKIT_DETAIL_END
