// One ray for each pixel of a 1920×1080 picture, written to a row that the renderer would then trace.
#include <camera/query/picking.hpp>

#include <benchmark/benchmark.h>
#include <glm/gtc/matrix_transform.hpp>

#include <vector>

namespace {

constexpr int width = 1920;
constexpr int height = 1080;

camkit::Camera ray_camera() {
    camkit::Camera camera({3, 2, 5}, {0, 1, 0});
    camera.lens().set_viewport(width, height);
    benchmark::DoNotOptimize(camera);
    return camera;
}

template <typename DirectionAt>
void measure(benchmark::State& state, DirectionAt direction_at) {
    std::vector<decltype(direction_at(0.0, 0.0))> row(width);
    for ([[maybe_unused]] auto iteration : state) {
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) row[static_cast<std::size_t>(x)] = direction_at(x + 0.5, y + 0.5);
            benchmark::DoNotOptimize(row.data());
            benchmark::ClobberMemory();
        }
    }
}

// Through a reference, as a renderer has it.
void camkit_rays(benchmark::State& state) {
    const camkit::Camera camera = ray_camera();
    measure(state, [&](double x, double y) { return camkit::ray_through(camera, x, y).direction; });
}

void unproject_rays(benchmark::State& state) {
    const camkit::Camera camera = ray_camera();
    measure(state, [view = camera.view_matrix(), projection = camera.projection_matrix(),
                    eye = camera.position()](double x, double y) {
        const glm::vec3 window(x, height - y, 1);
        return glm::normalize(glm::unProject(window, view, projection, glm::vec4(0, 0, width, height)) - eye);
    });
}

// In doubles, like ray_through.
void basis_rays(benchmark::State& state) {
    const camkit::Camera camera = ray_camera();
    const double pixel = camera.lens().view_size(1).y / height;
    const glm::dvec3 right = camera.precise_right() * pixel;
    const glm::dvec3 down = camera.precise_up() * -pixel;
    const glm::dvec3 corner = camera.precise_forward() - right * (width / 2.0) - down * (height / 2.0);
    measure(state, [=](double x, double y) { return glm::normalize(corner + down * y + right * x); });
}

}  // namespace

BENCHMARK(unproject_rays)->Name("rays/unproject");
BENCHMARK(basis_rays)->Name("rays/basis");
BENCHMARK(camkit_rays)->Name("rays/camkit");
