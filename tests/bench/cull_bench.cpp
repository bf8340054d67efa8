// Culling boxes of which about a tenth are visible.
#include <camera/query/frustum.hpp>

#include "../../src/query/cull.hpp"

#include <benchmark/benchmark.h>
#include <cglm/cglm.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cstring>
#include <random>
#include <tuple>
#include <vector>

namespace {

enum class Order { random, spatial };

camkit::Camera culling_camera() {
    camkit::Camera camera({0, 0, 0}, {0.3, 0.1, -1});
    camera.lens() = camkit::Lens::perspective(camkit::Angle::degrees(60), 0.1, 1000);
    camera.lens().set_viewport(1920, 1080);
    return camera;
}

std::vector<camkit::Box> scattered_boxes(std::size_t count, Order order) {
    std::mt19937 random(2);
    std::uniform_real_distribution<float> place(-500, 500);
    std::uniform_real_distribution<float> size(0.5F, 5);
    std::vector<camkit::Box> boxes(count);
    for (camkit::Box& box : boxes) {
        box.low = {place(random), place(random), place(random)};
        box.high = box.low + glm::vec3{size(random), size(random), size(random)};
    }
    if (order == Order::spatial) {
        const auto cell = [](const camkit::Box& box) {
            return std::make_tuple(std::floor(box.low.x / 100), std::floor(box.low.y / 100), box.low.z);
        };
        std::sort(boxes.begin(), boxes.end(),
                  [&](const auto& a, const auto& b) { return cell(a) < cell(b); });
    }
    return boxes;
}

template <typename Cull>
void measure(benchmark::State& state, std::size_t count, Order order, Cull cull) {
    std::vector<camkit::Box> boxes = scattered_boxes(count, order);
    std::vector<std::uint32_t> visible(count);
    std::size_t found = 0;
    for ([[maybe_unused]] auto iteration : state) {
        found = cull(boxes, visible.data());
        benchmark::DoNotOptimize(visible.data());
        benchmark::ClobberMemory();
    }
    state.counters["visible_percent"] = 100.0 * static_cast<double>(found) / static_cast<double>(count);
}

void camkit_cull(benchmark::State& state, std::size_t count, Order order) {
    const camkit::Frustum frustum(culling_camera());
    measure(state, count, order, [&](const std::vector<camkit::Box>& boxes, std::uint32_t* visible) {
        return frustum.cull(boxes.data(), boxes.size(), visible);
    });
}

void portable_cull(benchmark::State& state, std::size_t count, Order order) {
    const camkit::detail::FrustumPlanes sides = camkit::detail::planes_of(culling_camera());
    measure(state, count, order, [&](const std::vector<camkit::Box>& boxes, std::uint32_t* visible) {
        return camkit::detail::cull_portable(sides, boxes.data(), 0, boxes.size(), visible);
    });
}

void cglm_cull(benchmark::State& state, std::size_t count, Order order) {
    mat4 matrix;
    const glm::mat4 view_projection = culling_camera().view_projection_matrix();
    std::memcpy(matrix, glm::value_ptr(view_projection), sizeof matrix);
    vec4 planes[6];
    glm_frustum_planes(matrix, planes);
    measure(state, count, order, [&](std::vector<camkit::Box>& boxes, std::uint32_t* visible) {
        std::size_t found = 0;
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            if (glm_aabb_frustum(reinterpret_cast<vec3*>(&boxes[i]), planes)) {
                visible[found++] = static_cast<std::uint32_t>(i);
            }
        }
        return found;
    });
}

}  // namespace

BENCHMARK_CAPTURE(cglm_cull, random, 100000, Order::random)->Name("cull/random/cglm");
BENCHMARK_CAPTURE(camkit_cull, random, 100000, Order::random)->Name("cull/random/camkit");
BENCHMARK_CAPTURE(portable_cull, random, 100000, Order::random)->Name("cull/random/portable");
BENCHMARK_CAPTURE(cglm_cull, sorted, 100000, Order::spatial)->Name("cull/sorted/cglm");
BENCHMARK_CAPTURE(camkit_cull, sorted, 100000, Order::spatial)->Name("cull/sorted/camkit");
BENCHMARK_CAPTURE(camkit_cull, million, 1000000, Order::random)->Name("cull/million/camkit");
