// Eight boxes at a time. Only these functions are compiled for AVX2, so the library still runs without it.
#include "cull.hpp"

// Not on Windows, where GCC does not align the stack for AVX and MSVC has no target attribute.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)

#include <immintrin.h>

#include <cmath>

CAMKIT_NAMESPACE_BEGIN
namespace detail {
namespace {

// For each 8-bit mask of boxes that are outside, the numbers of the other boxes, packed to the front.
struct Survivors {
    std::uint8_t lanes[256][8] = {};
    std::uint8_t count[256] = {};

    constexpr Survivors() {
        for (unsigned mask = 0; mask < 256; ++mask) {
            for (std::uint8_t lane = 0; lane < 8; ++lane) {
                if ((mask >> lane & 1U) == 0) lanes[mask][count[mask]++] = lane;
            }
        }
    }
};
constexpr Survivors survivors;

// Reads the four floats at `offset` bytes into each of eight boxes, and transposes them: columns[k] holds
// float k of every box.
__attribute__((target("avx2"), always_inline)) inline void load_columns(const Box* boxes, std::size_t offset,
                                                                        __m256* columns) {
    const auto floats = [&](int i) {
        return reinterpret_cast<const float*>(reinterpret_cast<const char*>(boxes + i) + offset);
    };
    const __m256 row0 = _mm256_loadu2_m128(floats(4), floats(0));
    const __m256 row1 = _mm256_loadu2_m128(floats(5), floats(1));
    const __m256 row2 = _mm256_loadu2_m128(floats(6), floats(2));
    const __m256 row3 = _mm256_loadu2_m128(floats(7), floats(3));
    const __m256 front01 = _mm256_unpacklo_ps(row0, row1);
    const __m256 front23 = _mm256_unpacklo_ps(row2, row3);
    const __m256 back01 = _mm256_unpackhi_ps(row0, row1);
    const __m256 back23 = _mm256_unpackhi_ps(row2, row3);
    columns[0] = _mm256_shuffle_ps(front01, front23, 0x44);
    columns[1] = _mm256_shuffle_ps(front01, front23, 0xEE);
    columns[2] = _mm256_shuffle_ps(back01, back23, 0x44);
    columns[3] = _mm256_shuffle_ps(back01, back23, 0xEE);
}

// Four eights share each load of a plane, since loads are what limits the speed.
constexpr std::size_t eights = 4;
constexpr std::size_t avx2_block = 8 * eights;

__attribute__((target("avx2"))) std::size_t cull_blocks(const FrustumPlanes& sides, const Box* boxes,
                                                        std::size_t count, std::uint32_t* visible) {
    __m256 ends[2][3][eights];  // the high and the low coordinates, for each axis
    const __m256* corners[6][3];
    for (int p = 0; p < 6; ++p) {
        for (glm::length_t axis = 0; axis < 3; ++axis) {
            corners[p][axis] = ends[std::signbit(sides.planes[p][axis]) ? 1 : 0][axis];
        }
    }
    const __m256 origin[] = {_mm256_set1_ps(sides.origin.x), _mm256_set1_ps(sides.origin.y),
                             _mm256_set1_ps(sides.origin.z)};

    std::size_t found = 0;
    for (std::size_t first = 0; first < count; first += avx2_block) {
        __m256 outside[eights];
#pragma GCC unroll 4
        for (std::size_t e = 0; e < eights; ++e) {
            // The second read starts one float early, so that it ends inside the box.
            __m256 low[4];
            __m256 high[4];
            load_columns(boxes + first + 8 * e, 0, low);
            load_columns(boxes + first + 8 * e, sizeof(glm::vec3) - sizeof(float), high);
#pragma GCC unroll 3
            for (int axis = 0; axis < 3; ++axis) {
                ends[0][axis][e] = high[axis + 1] - origin[axis];
                ends[1][axis][e] = low[axis] - origin[axis];
            }
            outside[e] = _mm256_setzero_ps();
        }

        for (int p = 0; p < 6; ++p) {
            const glm::vec4& plane = sides.planes[p];
#pragma GCC unroll 4
            for (std::size_t e = 0; e < eights; ++e) {
                const __m256 reach =
                    plane.x * corners[p][0][e] + plane.y * corners[p][1][e] + plane.z * corners[p][2][e];
                outside[e] =
                    _mm256_or_ps(outside[e], _mm256_cmp_ps(reach, _mm256_set1_ps(-plane.w), _CMP_LT_OQ));
            }
        }

        // All eight slots are written, and `found` moves past the real ones. It never overtakes the boxes
        // read.
#pragma GCC unroll 4
        for (std::size_t e = 0; e < eights; ++e) {
            const int mask = _mm256_movemask_ps(outside[e]);
            const __m256i lanes = _mm256_cvtepu8_epi32(
                _mm_loadl_epi64(reinterpret_cast<const __m128i*>(survivors.lanes[mask])));
            const __m256i indices =
                _mm256_or_si256(lanes, _mm256_set1_epi32(static_cast<int>(first + 8 * e)));
            _mm256_storeu_si256(reinterpret_cast<__m256i*>(visible + found), indices);
            found += survivors.count[mask];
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
