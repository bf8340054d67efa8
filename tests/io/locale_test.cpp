// A program of its own, since it needs a German locale. On Linux the build makes one.
#include "../support/random.hpp"

#include <clocale>

namespace camkit::test {

TEST_CASE("locale: a C locale with decimal commas changes no text") {
    const Camera camera = Random().camera();
    Path path;
    path.add(0.5, camera);
    const std::string text = to_text(camera);
    const std::string trajectory = to_tum(path);

    if (std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr) std::setlocale(LC_ALL, "German");  // Windows' name
    REQUIRE(*std::localeconv()->decimal_point == ',');
    CHECK(to_text(camera) == text);
    CHECK(camera_from_text(text) == camera);
    CHECK(to_tum(path) == trajectory);
    CHECK(path_from_tum(trajectory).value().start_time() == 0.5);
}

}  // namespace camkit::test
