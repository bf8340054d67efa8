// The box test, once for any processor and once with AVX2. Both do the same float operations in the same
// order, so they give the same answers.
#pragma once

#include <camera/query/frustum.hpp>

CAMKIT_NAMESPACE_BEGIN
namespace detail {

FrustumPlanes planes_of(const Camera& camera);

bool is_outside(const FrustumPlanes& sides, const Box& box);

// Culls the boxes from `first` up to `count`, and returns how many indices it wrote.
std::size_t cull_portable(const FrustumPlanes& sides, const Box* boxes, std::size_t first, std::size_t count,
                          std::uint32_t* visible);

// Whether this build and this processor can run cull_avx2; where they cannot, it is cull_portable.
bool has_avx2();
std::size_t cull_avx2(const FrustumPlanes& sides, const Box* boxes, std::size_t count,
                      std::uint32_t* visible);

}  // namespace detail
CAMKIT_NAMESPACE_END
