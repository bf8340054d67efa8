// A program of its own, since it replaces the global operator new.
#include "../support/frames.hpp"

#include <cstdlib>
#include <new>

namespace {
std::size_t allocations = 0;
std::size_t largest_allocation = 0;
}  // namespace

void* operator new(std::size_t size) {
    ++allocations;
    largest_allocation = std::max(largest_allocation, size);
    void* const memory = std::malloc(size + 1);
    if (memory == nullptr) std::abort();
    return memory;
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace camkit::test {

TEST_CASE("allocation: the counter sees the library allocate") {
    const std::size_t before = allocations;
    Path().add(0, Camera());
    CHECK(allocations > before);
}

TEST_CASE_TEMPLATE("allocation: a frame makes none", C, ALL_CONTROLLERS, Navigator) {
    Camera camera = on_each_backend();
    C controller;
    Glide glide;
    if constexpr (std::is_base_of_v<ZoomSettings, typename C::Settings>) {
        controller.settings.pick = [](const Ray& ray) { return ray.origin + ray.direction; };
        controller.settings.coast_half_life = 0.2;
        controller.settings.bounds = Box{{-1, -1, -1}, {1, 1, 1}};
    }
    if constexpr (std::is_base_of_v<FollowSettings, typename C::Settings>) {
        controller.settings.obstacles = controller.settings.pick;
    }
    const Box box{{-1, -1, -9}, {1, 1, -7}};
    controller.fit_to(box);
    std::uint32_t visible = 0;

    const std::size_t before = allocations;
    for (int frame = 0; frame < 300; ++frame) {
        controller.settings.half_life = frame < 150 ? 0 : 0.1;
        controller.update(camera, frame % 2 == 0 ? busy_input() : input_of(&Input::look_x, 9), frame_time);
        controller.glide_to(Camera());
        controller.update(camera, {}, frame_time);
        camera.set_view_matrix(camera.view_matrix());
        project(camera, ray_through(camera, 1, 2).direction);
        glide.start(camera, Camera(), 1);
        glide.update(camera, frame_time);
        fit_clip_planes(camera, box);
        Frustum(camera).cull(&box, 1, &visible);
    }
    const std::size_t after = allocations;
    CHECK(after == before);
}

TEST_CASE("allocation: a million short rows are refused with their cause, and get no room") {
    Path one_key;
    one_key.add(0, Camera());
    std::string tum = to_tum(one_key);
    std::string text = to_text(one_key);
    text.erase(text.rfind("end"));
    for (int row = 0; row < 1000000; ++row) {
        tum += "1 2\n";
        text += "key 1\n";
    }
    largest_allocation = 0;
    std::string error;
    CHECK(!path_from_tum(tum, &error));
    CHECK(contains(error, "line 3: expected 8 fields"));
    CHECK(!path_from_text(text, &error));
    CHECK(contains(error, "fields"));
    CHECK(largest_allocation < 10000);
}

}  // namespace camkit::test
