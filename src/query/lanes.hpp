// The few vector operations that culling needs: on four floats with SSE2 or NEON, and on eight with AVX2.
#pragma once

#include <camera/detail/abi.hpp>

#include <cmath>
#include <cstdint>

// ARM64EC is an ARM processor, though it also defines the macros of x86-64.
#if defined(__aarch64__) || defined(_M_ARM64) || defined(_M_ARM64EC) || defined(__arm64ec__)
#define CAMKIT_DETAIL_NEON
#include <arm_neon.h>
#elif defined(__x86_64__) || defined(_M_X64)
#define CAMKIT_DETAIL_SSE2
#include <immintrin.h>
#endif

#ifdef __GNUC__
#define CAMKIT_DETAIL_INLINE __attribute__((always_inline))
#define CAMKIT_DETAIL_UNROLL _Pragma("GCC unroll 8")
#else
#define CAMKIT_DETAIL_INLINE
#define CAMKIT_DETAIL_UNROLL
#endif

CAMKIT_DETAIL_BEGIN

// A lookup table. For each bit mask of culled lanes, it lists the indices of the visible lanes.
template <unsigned Width>
struct VisibleLanes {
    alignas(32) std::uint32_t lanes[1U << Width][Width] = {};
    std::uint8_t count[1U << Width] = {};

    constexpr VisibleLanes() {
        for (unsigned mask = 0; mask < 1U << Width; ++mask) {
            for (unsigned lane = 0; lane < Width; ++lane) {
                if ((mask >> lane & 1U) == 0) lanes[mask][count[mask]++] = lane;
            }
        }
    }
};
template <unsigned Width>
constexpr VisibleLanes<Width> visible_lanes{};

inline void prefetch_line([[maybe_unused]] const char* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address);
#elif defined(CAMKIT_DETAIL_SSE2)
    _mm_prefetch(address, _MM_HINT_T0);
#endif
}

struct Unfused {
    // The product is a separate statement. Otherwise Clang would fuse it with the sum for plain floats, but
    // not for vectors.
    template <typename Floats>
    static void add_product(float weight, const Floats& value, Floats& sum) {
        const Floats product = weight * value;
        sum = sum + product;
    }
};

struct OneLane : Unfused {
    using Single = OneLane;
    using Floats = float;
    static constexpr std::uint32_t width = 1;
    static void magnitude(float value, float& result) { result = std::abs(value); }
};

#ifdef CAMKIT_DETAIL_SSE2
// Every x86-64 processor has SSE2. The type is wrapped because MSVC has no operators for it.
struct BaseLanes : Unfused {
    using Single = OneLane;
    struct Floats {
        __m128 v;
        friend Floats operator+(Floats a, Floats b) { return {_mm_add_ps(a.v, b.v)}; }
        friend Floats operator-(Floats a, float b) { return {_mm_sub_ps(a.v, _mm_set1_ps(b))}; }
        friend Floats operator-(float a, Floats b) { return {_mm_sub_ps(_mm_set1_ps(a), b.v)}; }
        friend Floats operator*(float a, Floats b) { return {_mm_mul_ps(_mm_set1_ps(a), b.v)}; }
        friend Floats operator<(Floats a, float b) { return {_mm_cmplt_ps(a.v, _mm_set1_ps(b))}; }
        friend Floats operator|(Floats a, Floats b) { return {_mm_or_ps(a.v, b.v)}; }
    };
    using Mask = Floats;
    static constexpr std::uint32_t width = 4;

    // fields[k] gets field k of each shape.
    template <std::size_t Fields>
    static void transpose(const float* from, Floats* fields) {
        CAMKIT_DETAIL_UNROLL for (std::size_t k = 0; k < Fields; k += 2) {
            // Fields k and k + 1 of two shapes.
            const auto pairs = [](const float* shape) {
                const __m128 first =
                    _mm_castsi128_ps(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(shape)));
                return _mm_loadh_pi(first, reinterpret_cast<const __m64*>(shape + Fields));
            };
            const __m128 a = pairs(from + k);
            const __m128 b = pairs(from + k + 2 * Fields);
            fields[k] = {_mm_shuffle_ps(a, b, 0x88)};
            fields[k + 1] = {_mm_shuffle_ps(a, b, 0xDD)};
        }
    }
    static void magnitude(const Floats& value, Floats& result) {
        result = {_mm_and_ps(value.v, _mm_castsi128_ps(_mm_set1_epi32(INT32_MAX)))};
    }
    static std::size_t write_visible(const Mask& outside, int first, int offset, std::uint32_t* out) {
        const auto mask = static_cast<unsigned>(_mm_movemask_ps(outside.v));
        const __m128i lanes = _mm_load_si128(reinterpret_cast<const __m128i*>(visible_lanes<4>.lanes[mask]));
        const __m128i start = _mm_add_epi32(_mm_set1_epi32(first), _mm_set1_epi32(offset));
        _mm_storeu_si128(reinterpret_cast<__m128i*>(out), _mm_add_epi32(start, lanes));
        return visible_lanes<4>.count[mask];
    }
};
#elif defined(CAMKIT_DETAIL_NEON)
// Every 64-bit ARM processor has NEON.
struct BaseLanes : Unfused {
    using Single = OneLane;
    struct Mask {
        uint32x4_t v;
        friend Mask operator|(Mask a, Mask b) { return {vorrq_u32(a.v, b.v)}; }
    };
    struct Floats {
        float32x4_t v;
        friend Floats operator+(Floats a, Floats b) { return {vaddq_f32(a.v, b.v)}; }
        friend Floats operator-(Floats a, float b) { return {vsubq_f32(a.v, vdupq_n_f32(b))}; }
        friend Floats operator-(float a, Floats b) { return {vsubq_f32(vdupq_n_f32(a), b.v)}; }
        friend Floats operator*(float a, Floats b) { return {vmulq_n_f32(b.v, a)}; }
        friend Mask operator<(Floats a, float b) { return {vcltq_f32(a.v, vdupq_n_f32(b))}; }
    };
    static constexpr std::uint32_t width = 4;

    template <std::size_t Fields>
    static void transpose(const float* from, Floats* fields) {
        CAMKIT_DETAIL_UNROLL for (std::size_t k = 0; k < Fields; k += 2) {
            const float32x4_t a = vcombine_f32(vld1_f32(from + k), vld1_f32(from + k + Fields));
            const float32x4_t b =
                vcombine_f32(vld1_f32(from + k + 2 * Fields), vld1_f32(from + k + 3 * Fields));
            fields[k] = {vuzp1q_f32(a, b)};
            fields[k + 1] = {vuzp2q_f32(a, b)};
        }
    }
    static void magnitude(const Floats& value, Floats& result) { result = {vabsq_f32(value.v)}; }
    static std::size_t write_visible(const Mask& outside, int first, int offset, std::uint32_t* out) {
        constexpr std::uint32_t bits[] = {1, 2, 4, 8};
        const std::uint32_t mask = vaddvq_u32(vandq_u32(outside.v, vld1q_u32(bits)));
        const uint32x4_t start = vreinterpretq_u32_s32(vdupq_n_s32(first | offset));
        vst1q_u32(out, vaddq_u32(vld1q_u32(visible_lanes<4>.lanes[mask]), start));
        return visible_lanes<4>.count[mask];
    }
};
#else
using BaseLanes = OneLane;
#endif

// AVX2 is not used on Windows, where GCC does not align the stack for AVX and MSVC has no target attribute.
// Only the marked functions use AVX2, so the library also runs on processors without it. Unmarked functions
// must pass these vectors by reference.
#if defined(CAMKIT_DETAIL_SSE2) && defined(__GNUC__) && !defined(_WIN32)
#define CAMKIT_DETAIL_AVX2 __attribute__((target("avx2,fma")))
struct Avx2Lanes {
    // A fused multiply-add rounds only once. The test of a single shape must use it too, or the results could
    // differ.
    struct Single : OneLane {
        CAMKIT_DETAIL_AVX2 static void add_product(float weight, float value, float& sum) {
            sum = __builtin_fmaf(weight, value, sum);
        }
    };
    using Floats = __m256;
    using Mask = std::int32_t __attribute__((vector_size(32)));
    static constexpr std::uint32_t width = 8;

    // Each half of a vector handles four shapes. In memory, the field numbers of two spheres are 0123 0123,
    // and those of two boxes are 0123 4501 2345.
    template <std::size_t Fields>
    CAMKIT_DETAIL_AVX2 static void transpose(const float* from, Floats* fields) {
        __m256 pairs[2][3];
        CAMKIT_DETAIL_UNROLL for (std::size_t i = 0; i < 2; ++i) {
            const float* const low = from + 2 * Fields * i;
            const __m256 a = _mm256_loadu2_m128(low + 4 * Fields, low);
            const __m256 b = _mm256_loadu2_m128(low + 4 * Fields + 4, low + 4);
            const __m256 c = _mm256_loadu2_m128(low + 6 * Fields - 4, low + 2 * Fields - 4);
            pairs[i][0] = Fields == 4 ? _mm256_shuffle_ps(a, b, 0x44) : _mm256_blend_ps(a, b, 0xCC);  // 0101
            pairs[i][1] =
                Fields == 4 ? _mm256_shuffle_ps(a, b, 0xEE) : _mm256_shuffle_ps(a, c, 0x4E);  // 2323
            pairs[i][2] = _mm256_blend_ps(b, c, 0xCC);                                        // 4545
        }
        CAMKIT_DETAIL_UNROLL for (std::size_t k = 0; k < Fields / 2; ++k) {
            fields[2 * k] = _mm256_shuffle_ps(pairs[0][k], pairs[1][k], 0x88);
            fields[2 * k + 1] = _mm256_shuffle_ps(pairs[0][k], pairs[1][k], 0xDD);
        }
    }
    CAMKIT_DETAIL_AVX2 static void add_product(float weight, const Floats& value, Floats& sum) {
        sum = _mm256_fmadd_ps(_mm256_set1_ps(weight), value, sum);
    }
    CAMKIT_DETAIL_AVX2 static void magnitude(const Floats& value, Floats& result) {
        result = _mm256_and_ps(value, _mm256_castsi256_ps(_mm256_set1_epi32(INT32_MAX)));
    }
    CAMKIT_DETAIL_AVX2 static std::size_t write_visible(const Mask& outside, int first, int offset,
                                                        std::uint32_t* out) {
        const auto mask = static_cast<unsigned>(_mm256_movemask_ps(reinterpret_cast<__m256>(outside)));
        const __m256i lanes =
            _mm256_load_si256(reinterpret_cast<const __m256i*>(visible_lanes<8>.lanes[mask]));
        const __m256i start = _mm256_add_epi32(_mm256_set1_epi32(first), _mm256_set1_epi32(offset));
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(out), _mm256_add_epi32(start, lanes));
        return visible_lanes<8>.count[mask];
    }
};
#endif

CAMKIT_DETAIL_END
