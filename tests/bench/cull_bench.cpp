// Culls shapes of which about a tenth are visible, beside cglm and a plain read of them. It needs nothing but
// the single header, so that cull.sh can build it for Windows too. With EARLIER defined, an earlier camkit's
// header takes part.
#include <camkit.hpp>

#include <cglm/cglm.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <functional>
#include <random>
#include <vector>

#ifdef EARLIER
#undef CAMKIT_DETAIL_CORE
#undef CAMKIT_VERSION_MAJOR
#undef CAMKIT_VERSION_MINOR
#undef CAMKIT_VERSION_PATCH
#define camkit earlier
#include EARLIER
#undef camkit
#endif

namespace {

std::size_t shape_count = 0;
bool is_sorted = false;

struct Contender {
    const char* name;
    std::function<std::size_t(std::uint32_t*)> cull;
    std::vector<double> times{};
};

template <typename Camera>
Camera culling_camera() {
    Camera camera({0, 0, 0}, {0.3, 0.1, -1});
    camera.lens().set_vertical_fov(decltype(camera.heading())::degrees(60));
    camera.lens().set_viewport(1920, 1080);
    return camera;
}

// A cell of a 16 x 16 x 16 grid over the scene.
template <typename Shape>
int cell_of(const Shape& shape) {
    const auto& [place, size] = shape;
    const glm::ivec3 cell((place + 500.0F) / 62.5F);
    return (cell.z * 16 + cell.y) * 16 + cell.x;
}

// In random order, or cell by cell, which favours code with branches.
template <typename Shape>
std::vector<Shape> scattered() {
    std::mt19937 random(2);
    std::uniform_real_distribution<float> place(-500, 500);
    std::uniform_real_distribution<float> size(0.5F, 5);
    std::vector<Shape> shapes(shape_count);
    for (Shape& shape : shapes) {
        const glm::vec3 low{place(random), place(random), place(random)};
        const glm::vec3 extent{size(random), size(random), size(random)};
        if constexpr (sizeof(Shape) == sizeof(camkit::Box)) {
            shape = {low, low + extent};
        } else {
            shape = {low, extent.x};
        }
    }
    if (is_sorted) {
        std::stable_sort(shapes.begin(), shapes.end(),
                         [](const Shape& a, const Shape& b) { return cell_of(a) < cell_of(b); });
    }
    return shapes;
}

// All read the same memory, since where an array lies in the cache moves its time by several percent.
std::vector<camkit::Box> boxes;
std::vector<camkit::Sphere> spheres;

template <typename Camera, typename Frustum, typename Shape>
Contender with_camkit(const char* name, const void* shapes) {
    return {name, [frustum = Frustum(culling_camera<Camera>()), shapes](std::uint32_t* visible) {
                return frustum.cull(static_cast<const Shape*>(shapes), shape_count, visible);
            }};
}

std::size_t cull_with_cglm(std::uint32_t* visible) {
    mat4 matrix;
    const glm::mat4 view_projection = culling_camera<camkit::Camera>().view_projection_matrix();
    std::memcpy(matrix, &view_projection, sizeof matrix);
    vec4 planes[6];
    glm_frustum_planes(matrix, planes);
    std::size_t found = 0;
    for (std::uint32_t i = 0; i < shape_count; ++i) {
        if (glm_aabb_frustum(reinterpret_cast<vec3*>(&boxes[i]), planes)) visible[found++] = i;
    }
    return found;
}

// The least that any culling must do: four independent sums, which keep up with the memory.
std::size_t read_boxes(std::uint32_t* /*visible*/) {
    using Words = std::uint64_t __attribute__((vector_size(16)));
    Words sums[4] = {};
    const char* const bytes = reinterpret_cast<const char*>(boxes.data());
    for (std::size_t at = 0; at + sizeof sums <= boxes.size() * sizeof(camkit::Box); at += sizeof sums) {
#pragma GCC unroll 4
        for (std::size_t i = 0; i < 4; ++i) {
            Words words;
            std::memcpy(&words, bytes + at + i * sizeof words, sizeof words);
            sums[i] += words;
        }
    }
    const Words sum = sums[0] + sums[1] + sums[2] + sums[3];
    return sum[0] == sum[1] ? 1 : 0;
}

void compare() {
    boxes = scattered<camkit::Box>();
    spheres = scattered<camkit::Sphere>();
    std::vector<Contender> contenders = {
        {"cglm, boxes", cull_with_cglm},
        {"plain read, boxes", read_boxes},
        with_camkit<camkit::Camera, camkit::Frustum, camkit::Box>("boxes", boxes.data()),
        with_camkit<camkit::Camera, camkit::Frustum, camkit::Sphere>("spheres", spheres.data())};
#ifdef EARLIER
    contenders.push_back(
        with_camkit<earlier::Camera, earlier::Frustum, earlier::Box>("earlier, boxes", boxes.data()));
    contenders.push_back(
        with_camkit<earlier::Camera, earlier::Frustum, earlier::Sphere>("earlier, spheres", spheres.data()));
#endif
    std::vector<std::uint32_t> visible(shape_count);
    // Shuffled, since a contender's time depends on which one ran before it.
    std::vector<std::reference_wrapper<Contender>> order(contenders.begin(), contenders.end());
    std::mt19937 random(3);
    for (int round = 0; round < (shape_count < 1000000 ? 200 : 60); ++round) {
        std::shuffle(order.begin(), order.end(), random);
        for (Contender& contender : order) {
            for (int run = 0; run < 5; ++run) {
                const auto start = std::chrono::steady_clock::now();
                contender.cull(visible.data());
                contender.times.push_back(
                    std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
                        .count());
            }
        }
    }
    std::printf("%-18s %9s %9s %15s %8s\n", "microseconds", "fastest", "median", "as fast as cglm",
                "visible");
    for (Contender& contender : contenders) {
        std::vector<double>& times = contender.times;
        std::sort(times.begin(), times.end());
        std::printf("%-18s %9.1f %9.1f %14.1fx %8d\n", contender.name, times[0], times[times.size() / 2],
                    contenders[0].times[0] / times[0], static_cast<int>(contender.cull(visible.data())));
    }
}

}  // namespace

int main() {
    for (const int count : {1000, 10000, 100000, 1000000}) {
        for (const bool sorted : {false, true}) {
            std::printf("\n%d shapes, %s\n", count, sorted ? "sorted in space" : "in random order");
            shape_count = static_cast<std::size_t>(count);
            is_sorted = sorted;
            compare();
        }
    }
}
