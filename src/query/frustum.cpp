#include <camera/query/frustum.hpp>

#include "../camera/ranges.hpp"
#include "cull.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

// Several times the rounding of a float dot product, relative to the size of its terms.
constexpr double float_rounding = 1e-6;
constexpr double largest_offset = 3e38;  // This still fits in a float.

#ifdef CAMKIT_DETAIL_AVX2
template <typename Shape>
CAMKIT_DETAIL_AVX2 std::size_t cull_with_avx2(const Frustum& frustum, const Shape* shapes, std::size_t count,
                                              std::uint32_t* visible) {
    return detail::Culling::cull<detail::Avx2Lanes>(frustum, shapes, count, visible);
}

template <typename Shape>
CAMKIT_DETAIL_AVX2 bool is_outside_with_avx2(const Frustum& frustum, const Shape& shape) {
    return detail::Culling::is_outside<detail::Avx2Lanes::Single>(frustum, shape);
}

bool has_avx2() {
    static const bool has_both = [] {
        __builtin_cpu_init();  // A global's constructor may cull before the runtime has called this.
        return __builtin_cpu_supports("avx2") != 0 && __builtin_cpu_supports("fma") != 0;
    }();
    return has_both;
}
#endif

template <typename Shape>
bool is_outside(const Frustum& frustum, const Shape& shape) {
#ifdef CAMKIT_DETAIL_AVX2
    if (has_avx2()) return is_outside_with_avx2(frustum, shape);
#endif
    return detail::Culling::is_outside<detail::OneLane>(frustum, shape);
}

template <typename Shape>
std::size_t cull_with_widest_lanes(const Frustum& frustum, const Shape* shapes, std::size_t count,
                                   std::uint32_t* visible) {
#ifdef CAMKIT_DETAIL_AVX2
    if (has_avx2()) return cull_with_avx2(frustum, shapes, count, visible);
#endif
    return detail::Culling::cull<detail::BaseLanes>(frustum, shapes, count, visible);
}

}  // namespace

// The planes are built from the camera's axes and not from a matrix, so they do not depend on the clip space.
Frustum::Frustum(const Camera& camera) {
    using namespace detail;
    const Lens& lens = camera.lens();
    const glm::dvec3 forward = camera.precise_forward();
    const glm::dvec3 position = camera.precise_position();
    const glm::dvec3 origin(cut_to_float(position.x), cut_to_float(position.y), cut_to_float(position.z));
    const glm::dvec3 eye = position - origin;
    origin_ = glm::vec3(origin);

    // At depth z an edge of the view is at `edge * fixed + edge * spreading * z`.
    const ViewWindow& window = Access::window(lens);
    const double fixed = lens.projection() == Projection::orthographic ? 1 : 0;
    const double spreading = 1 - fixed;
    const glm::dvec2 corner = glm::abs(window.middle()) + window.size() / 2.0;

    // The rounding error grows with a point's distance, which for a visible point is at most `base + z *
    // growth`. Each plane moves outward by that error, so that nothing visible is ever rejected.
    const double base = glm::length(eye) + glm::length(corner) * fixed + 2 * std::abs(lens.near_plane());
    const double growth = glm::length(glm::dvec3(corner * spreading, 1.0));
    const auto plane = [&](const glm::dvec3& inward, double offset) {
        // Near a field of view of 180 degrees, the error is as large as the depth, so the plane accepts
        // everything.
        if (float_rounding * growth > 0.5) return glm::dvec4(forward, largest_offset);
        const double size = glm::length(inward);
        const glm::dvec3 normal = inward / size + forward * (float_rounding * growth);
        const double distance = offset / size + float_rounding * (base + std::abs(offset / size));
        const double length = glm::length(normal);
        return glm::dvec4(normal / length,
                          std::min<double>((distance - glm::dot(normal, eye)) / length, largest_offset));
    };

    const auto side = [&](const glm::dvec3& outward, double edge) {
        return plane(forward * (edge * spreading) - outward, edge * fixed);
    };
    glm::dvec4 sides[] = {
        side(-camera.precise_right(), -window.left), side(camera.precise_right(), window.right),
        side(-camera.precise_up(), -window.bottom),  side(camera.precise_up(), window.top),
        plane(forward, -lens.near_plane()),          glm::dvec4(-forward, largest_offset)};
    if (lens.projection() != Projection::infinite_perspective) sides[5] = plane(-forward, lens.far_plane());

    // A box is outside a plane if its farthest corner along the inward normal is outside. Dividing by the
    // normal's largest component saves one multiplication for each shape.
    for (std::size_t i = 0; i < 6; ++i) {
        const glm::dvec3 size = glm::abs(glm::dvec3(sides[i]));
        glm::length_t first = size.y > size.x ? 1 : 0;
        if (size.z > size[first]) first = 2;
        const auto end = [&](glm::length_t axis) {
            return static_cast<std::uint8_t>(axis % 3 + (sides[i][axis % 3] < 0 ? 3 : 0));
        };
        const auto scaled = [&](double value) {
            return static_cast<float>(std::min<double>(value / size[first], largest_offset));
        };
        planes_[i] = glm::vec4(sides[i]);
        tests_[i] = {{end(first), end(first + 1), end(first + 2)},
                     scaled(size[(first + 1) % 3]),
                     scaled(size[(first + 2) % 3]),
                     scaled(1 + float_rounding),
                     -scaled(sides[i].w)};
    }
}

std::array<glm::vec4, 6> Frustum::planes(const glm::dvec3& render_origin) const {
    const bool is_usable = detail::is_within(render_origin, detail::max_length);
    const glm::dvec3 shift = (is_usable ? render_origin : glm::dvec3(0.0)) - glm::dvec3(origin_);
    std::array<glm::vec4, 6> shifted = planes_;
    for (glm::vec4& plane : shifted) {
        // Far from the render origin floats are coarser, so the plane moves outward by their rounding there.
        const glm::dvec4 precise(plane);
        const double rounding = float_rounding / 4 * glm::dot(glm::abs(glm::dvec3(precise)), glm::abs(shift));
        plane.w = static_cast<float>(glm::dot(precise, glm::dvec4(shift, 1.0)) + rounding);
    }
    return shifted;
}

bool Frustum::may_see(const glm::dvec3& point) const {
    const glm::dvec4 near_origin(point - glm::dvec3(origin_), 1.0);
    return std::none_of(planes_.begin(), planes_.end(),
                        [&](const glm::vec4& plane) { return glm::dot(glm::dvec4(plane), near_origin) < 0; });
}

bool Frustum::may_see(const Sphere& sphere) const {
    return !is_outside(*this, sphere);
}

bool Frustum::may_see(const Box& box) const {
    return !is_outside(*this, box);
}

std::size_t Frustum::cull(const Box* boxes, std::size_t count, std::uint32_t* visible) const {
    return cull_with_widest_lanes(*this, boxes, count, visible);
}

std::size_t Frustum::cull(const Sphere* spheres, std::size_t count, std::uint32_t* visible) const {
    return cull_with_widest_lanes(*this, spheres, count, visible);
}

CAMKIT_NAMESPACE_END
