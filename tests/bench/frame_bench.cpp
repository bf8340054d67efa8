// One frame: look by up to 20 pixels each way, move diagonally, get the view matrix.
#include <camera/camkit.hpp>

#include <benchmark/benchmark.h>
#include <camutils/Manipulator.h>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <memory>
#include <random>

namespace {

constexpr float frame_time = 1.0F / 60;

// The same drags for every camera, read round and round. The second half undoes the first, so that the view
// does not creep to the pitch limit and stay there.
class Drags {
public:
    Drags() {
        std::mt19937 random(1);
        std::uniform_int_distribution<int> pixels(-20, 20);
        for (std::size_t i = 0; i < drags_.size() / 2; ++i) {
            drags_[i].x = pixels(random);
            drags_[i].y = pixels(random);
            drags_[drags_.size() - 1 - i] = -drags_[i];
        }
    }
    glm::ivec2 next() { return drags_[next_++ % drags_.size()]; }

private:
    std::array<glm::ivec2, 1024> drags_{};
    std::size_t next_ = 0;
};

// Yaw and pitch in floats, as the tutorials teach it.
struct TextbookCamera {
    glm::vec3 position{0, 2, 5};
    glm::vec3 front{0, 0, -1};
    glm::vec3 right{1, 0, 0};
    glm::vec3 up{0, 1, 0};
    glm::vec3 world_up{0, 1, 0};
    float yaw = -90;
    float pitch = 0;
    float speed = 5;
    float sensitivity = 0.1F;

    glm::mat4 frame(const glm::vec2& drag, float dt) {
        yaw += drag.x * sensitivity;
        pitch = std::clamp(pitch - drag.y * sensitivity, -89.0F, 89.0F);
        const float y = glm::radians(yaw);
        const float p = glm::radians(pitch);
        front = glm::normalize(glm::vec3(std::cos(y) * std::cos(p), std::sin(p), std::sin(y) * std::cos(p)));
        right = glm::normalize(glm::cross(front, world_up));
        up = glm::normalize(glm::cross(right, front));
        position += (front + right) * (speed * dt);
        return glm::lookAt(position, position + front, up);
    }
};

void textbook_frame(benchmark::State& state) {
    alignas(64) TextbookCamera camera;
    benchmark::DoNotOptimize(&camera);
    Drags drags;
    for ([[maybe_unused]] auto iteration : state) {
        glm::mat4 view = camera.frame(glm::vec2(drags.next()), frame_time);
        benchmark::DoNotOptimize(view);
    }
}

// Every controller gets the same input. The keys reverse now and then, so that an orbit's zoom does not run
// into its limit and rest there.
template <typename Controller>
void camkit_frame(benchmark::State& state, double half_life, const camkit::RotationBackend& backend) {
    // Where the camera falls on a cache line moves the time, so that is held still.
    alignas(64) camkit::Camera camera({0, 2, 5}, {0, 2, 0});
    camera.set_backend(backend);
    alignas(64) Controller controller;
    controller.settings.half_life = half_life;
    alignas(64) camkit::Input input;
    input.dragging = true;
    input.cursor_x = 400;
    input.cursor_y = 300;
    Drags drags;
    unsigned frame = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const glm::ivec2 drag = drags.next();
        input.cursor_x += input.look_x = drag.x;
        input.cursor_y += input.look_y = drag.y;
        input.forward = input.right = (frame++ & 128U) == 0 ? 1 : -1;
        controller.update(camera, input, frame_time);
        glm::mat4 view = camera.view_matrix();
        benchmark::DoNotOptimize(view);
    }
}

template <typename Controller>
void frame_of(benchmark::State& state) {
    camkit_frame<Controller>(state, 0, camkit::quaternion_backend());
}

void smoothed_fly_frame(benchmark::State& state) {
    camkit_frame<camkit::FlyController>(state, 0.1, camkit::quaternion_backend());
}

void matrix_fly_frame(benchmark::State& state) {
    camkit_frame<camkit::FlyController>(state, 0, camkit::matrix_backend());
}

using Manipulator = filament::camutils::Manipulator<float>;

glm::mat4 view_of(const Manipulator& camera) {
    Manipulator::vec3 eye;
    Manipulator::vec3 target;
    Manipulator::vec3 up;
    camera.getLookAt(&eye, &target, &up);
    return glm::lookAt(glm::vec3(eye.x, eye.y, eye.z), glm::vec3(target.x, target.y, target.z),
                       glm::vec3(up.x, up.y, up.z));
}

void filament_frame(benchmark::State& state) {
    const float per_pixel = glm::radians(0.1F);
    const std::unique_ptr<Manipulator> camera(Manipulator::Builder()
                                                  .viewport(1280, 720)
                                                  .flightPanSpeed(per_pixel, per_pixel)
                                                  .build(filament::camutils::Mode::FREE_FLIGHT));
    camera->keyDown(Manipulator::Key::FORWARD);
    camera->keyDown(Manipulator::Key::RIGHT);
    camera->grabBegin(0, 0, false);
    Drags drags;
    glm::ivec2 cursor(0);
    for ([[maybe_unused]] auto iteration : state) {
        cursor += drags.next();
        camera->grabUpdate(cursor.x, cursor.y);
        camera->update(frame_time);
        glm::mat4 view = view_of(*camera);
        benchmark::DoNotOptimize(view);
    }
}

// It does what our orbit's frame does, less the pan: a drag, and a zoom that reverses now and then.
void filament_orbit_frame(benchmark::State& state) {
    const float per_pixel = glm::radians(0.3F);
    const std::unique_ptr<Manipulator> camera(Manipulator::Builder()
                                                  .viewport(800, 600)
                                                  .orbitHomePosition(0, 0, 5)
                                                  .orbitSpeed(per_pixel, per_pixel)
                                                  .build(filament::camutils::Mode::ORBIT));
    camera->grabBegin(0, 0, false);
    Drags drags;
    glm::ivec2 cursor(0);
    unsigned frame = 0;
    for ([[maybe_unused]] auto iteration : state) {
        cursor += drags.next();
        camera->grabUpdate(cursor.x, cursor.y);
        camera->scroll(400, 300, (frame++ & 128U) == 0 ? -1 : 1);
        glm::mat4 view = view_of(*camera);
        benchmark::DoNotOptimize(view);
    }
}

// On a shared core, the moments in which nothing else runs are brief.
void in_short_bursts(benchmark::internal::Benchmark* frames) {
    frames->Iterations(2048)->Repetitions(5000);
}

}  // namespace

BENCHMARK(textbook_frame)->Name("frame/textbook")->Apply(in_short_bursts);
BENCHMARK(filament_frame)->Name("frame/filament")->Apply(in_short_bursts);
BENCHMARK(filament_orbit_frame)->Name("frame/filament_orbit")->Apply(in_short_bursts);
BENCHMARK(frame_of<camkit::FlyController>)->Name("frame/fly")->Apply(in_short_bursts);
BENCHMARK(smoothed_fly_frame)->Name("frame/smoothed_fly")->Apply(in_short_bursts);
BENCHMARK(frame_of<camkit::WalkController>)->Name("frame/walk")->Apply(in_short_bursts);
BENCHMARK(frame_of<camkit::FreeLookController>)->Name("frame/free_look")->Apply(in_short_bursts);
BENCHMARK(frame_of<camkit::OrbitController>)->Name("frame/orbit")->Apply(in_short_bursts);
BENCHMARK(frame_of<camkit::TrackballController>)->Name("frame/trackball")->Apply(in_short_bursts);
BENCHMARK(matrix_fly_frame)->Name("frame/fly_by_matrix")->Apply(in_short_bursts);
