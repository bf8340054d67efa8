#pragma once

#include <glm/glm.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace samples {

// sRGB pixels, top row first.
struct Image {
    using Pixel = glm::vec<4, unsigned char>;

    glm::ivec2 size{0, 0};
    std::vector<Pixel> pixels;

    Image() = default;
    explicit Image(const glm::ivec2& width_and_height) : size(width_and_height), pixels(index(0, size.y)) {}

    Pixel& at(int x, int y) { return pixels[index(x, y)]; }
    const Pixel& at(int x, int y) const { return pixels[index(x, y)]; }

private:
    std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(size.x) + static_cast<std::size_t>(x);
    }
};

// From the bytes of a PNG, JPEG or other file that stb reads.
std::optional<Image> decode_image(std::string_view bytes);

// Throws if the file could not be saved, or holds something other than a PNG.
void check_can_save_png(const std::string& path);
void save_png(const Image& image, const std::string& path);

}  // namespace samples
