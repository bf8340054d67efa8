// Eight boxes at a time. Only these functions are compiled for AVX2, so the library still runs without it.
#include "cull.hpp"

// Not on Windows, where GCC does not align the stack for AVX and MSVC has no target attribute.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)

#include <immintrin.h>

#include <algorithm>
#include <cstring>

CAMKIT_NAMESPACE_BEGIN
namespace detail {
namespace {

// For each 8-bit mask of boxes that are outside, the numbers of the other boxes, packed to the front.
struct VisibleLanes {
    std::uint8_t lanes[256][8] = {};
    std::uint8_t count[256] = {};

    constexpr VisibleLanes() {
        for (unsigned mask = 0; mask < 256; ++mask) {
            for (std::uint8_t lane = 0; lane < 8; ++lane) {
                if ((mask >> lane & 1U) == 0) lanes[mask][count[mask]++] = lane;
            }
        }
    }
};
constexpr VisibleLanes visible_lanes;

// A block is eight groups of eight boxes. Each plane is loaded once for the block, since loads limit the
// speed.
constexpr std::size_t groups_per_block = 8;
constexpr std::size_t avx2_block = 8 * groups_per_block;
constexpr std::size_t cache_line = 64;

// Transposes eight boxes, so that fields[k] holds float k of each: low x, y and z, then high x, y and z.
__attribute__((target("avx2"), always_inline)) inline void load_fields(const Box* boxes, __m256* fields) {
    const auto* floats = reinterpret_cast<const float*>(boxes);
    [[maybe_unused]] float packed[16][3];
    if constexpr (sizeof(glm::vec3) > sizeof packed[0]) {  // GLM's aligned types pad it to four floats
        for (std::size_t i = 0; i < 16; ++i) std::memcpy(packed[i], floats + 4 * i, sizeof packed[0]);
        floats = reinterpret_cast<const float*>(packed);
    }

    // Each half of a vector serves four boxes. Three loads hold two of them, as 0123 4501 2345.
    __m256 pairs[2][3];
#pragma GCC unroll 2
    for (std::size_t i = 0; i < 2; ++i) {
        const float* const from = floats + 12 * i;
        const __m256 a = _mm256_loadu2_m128(from + 24, from);
        const __m256 b = _mm256_loadu2_m128(from + 28, from + 4);
        const __m256 c = _mm256_loadu2_m128(from + 32, from + 8);
        pairs[i][0] = _mm256_blend_ps(a, b, 0xCC);    // 0101
        pairs[i][1] = _mm256_shuffle_ps(a, c, 0x4E);  // 2323
        pairs[i][2] = _mm256_blend_ps(b, c, 0xCC);    // 4545
    }
#pragma GCC unroll 3
    for (std::size_t k = 0; k < 3; ++k) {
        fields[2 * k] = _mm256_shuffle_ps(pairs[0][k], pairs[1][k], 0x88);
        fields[2 * k + 1] = _mm256_shuffle_ps(pairs[0][k], pairs[1][k], 0xDD);
    }
}

__attribute__((target("avx2"))) std::size_t cull_blocks(const FrustumPlanes& sides, const Box* boxes,
                                                        std::size_t count, std::uint32_t* visible) {
    const __m256 origin[] = {_mm256_set1_ps(sides.origin.x), _mm256_set1_ps(sides.origin.y),
                             _mm256_set1_ps(sides.origin.z)};
    __m256i first_index = _mm256_setzero_si256();
    std::size_t found = 0;
    for (std::size_t first = 0; first < count; first += avx2_block) {
        // Prefetch two blocks ahead, since a large array is not in the cache.
        const Box* const later = boxes + std::min<std::size_t>(first + 2 * avx2_block, count - avx2_block);
        __m256 ends[6][groups_per_block];
        __m256 outside[groups_per_block];
#pragma GCC unroll 8
        for (std::size_t e = 0; e < groups_per_block; ++e) {
            __m256 fields[6];
            load_fields(boxes + first + 8 * e, fields);
#pragma GCC unroll 3
            for (std::size_t axis = 0; axis < 3; ++axis) {
                ends[axis][e] = fields[axis + 3] - origin[axis];
                ends[axis + 3][e] = origin[axis] - fields[axis];
            }
#pragma GCC unroll 3
            for (std::size_t byte = 0; byte < 8 * sizeof(Box); byte += cache_line) {
                __builtin_prefetch(reinterpret_cast<const char*>(later + 8 * e) + byte);
            }
            outside[e] = _mm256_setzero_ps();
        }

        for (const BoxTest& test : sides.box_tests) {
            const __m256* const a = ends[test.ends[0]];
            const __m256* const b = ends[test.ends[1]];
            const __m256* const c = ends[test.ends[2]];
#pragma GCC unroll 8
            for (std::size_t e = 0; e < groups_per_block; ++e) {
                const __m256 reach = a[e] + test.second_weight * b[e] + test.third_weight * c[e];
                outside[e] =
                    _mm256_or_ps(outside[e], _mm256_cmp_ps(reach, _mm256_set1_ps(test.least), _CMP_LT_OQ));
            }
        }

        // Eight indices are always written, but `found` advances only past the visible ones. It is at most
        // the number of boxes read so far, so the write stays inside `visible`.
#pragma GCC unroll 8
        for (const __m256& group : outside) {
            const int mask = _mm256_movemask_ps(group);
            const __m256i lanes = _mm256_cvtepu8_epi32(
                _mm_loadl_epi64(reinterpret_cast<const __m128i*>(visible_lanes.lanes[mask])));
            _mm256_storeu_si256(reinterpret_cast<__m256i*>(visible + found),
                                _mm256_or_si256(lanes, first_index));
            first_index = _mm256_add_epi32(first_index, _mm256_set1_epi32(8));
            found += visible_lanes.count[mask];
        }
    }
    return found;
}

}  // namespace

bool has_avx2() {
    __builtin_cpu_init();  // in case a global's constructor culls before the runtime has done this
    return __builtin_cpu_supports("avx2") != 0;
}

std::size_t cull_avx2(const FrustumPlanes& sides, const Box* boxes, std::size_t count,
                      std::uint32_t* visible) {
    const std::size_t whole = count - count % avx2_block;
    const std::size_t found = cull_blocks(sides, boxes, whole, visible);
    return found + cull_portable(sides, boxes, whole, count, visible + found);
}

}  // namespace detail
CAMKIT_NAMESPACE_END

#else

CAMKIT_NAMESPACE_BEGIN
namespace detail {

bool has_avx2() {
    return false;
}

std::size_t cull_avx2(const FrustumPlanes& sides, const Box* boxes, std::size_t count,
                      std::uint32_t* visible) {
    return cull_portable(sides, boxes, 0, count, visible);
}

}  // namespace detail
CAMKIT_NAMESPACE_END

#endif
