// libFuzzer's target for every reader. Text either gets an error with a line number, or gives cameras that
// are sound and survive being saved and read again.
#include <camera/camkit.hpp>

#include <cmath>
#include <cstdlib>

namespace {

void require(bool holds) {
    if (!holds) std::abort();
}

void check(const camkit::Camera& camera) {
    const glm::mat4 matrix = camera.view_projection_matrix();
    for (int i = 0; i < 16; ++i) require(std::isfinite(matrix[i / 4][i % 4]));
    require(std::abs(glm::length(camera.precise_up()) - 1) < 1e-12);
    require(camkit::camera_from_text(camkit::to_text(camera)) == camera);
}

void check(const camkit::Path& path) {
    const std::string text = camkit::to_text(path);
    require(camkit::to_text(camkit::path_from_text(text).value()) == text);
    check(path.sample(glm::mix(path.start_time(), path.end_time(), 0.4)));
    if (path.size() > 3) return;  // reshaping makes a hundred keys of each
    check(path.rounded().at_constant_speed().sample(path.key_time(1)));
    check(camkit::interpolate(path.key(0), path.key(2), 0.4));
}

template <typename Result>
void check(const std::optional<Result>& result, const std::string& error) {
    require(result ? error.empty() : error.rfind("line ", 0) == 0);
    if (result) check(*result);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    camkit::set_error_handler([](const char*, void*) {});
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    std::string error;
    check(camkit::camera_from_text(text, &error), error);
    check(camkit::path_from_text(text, &error), error);
    check(camkit::path_from_tum(text, &error), error);
    return 0;
}
