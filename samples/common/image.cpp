#include "image.hpp"

#include "files.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <cstring>
#include <stdexcept>

namespace samples {

std::optional<Image> decode_image(std::string_view bytes) {
    glm::ivec2 size(0);
    stbi_uc* const data = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                                static_cast<int>(bytes.size()), &size.x, &size.y, nullptr, 4);
    if (data == nullptr) return std::nullopt;
    Image image(size);
    std::memcpy(static_cast<void*>(image.pixels.data()), data, image.pixels.size() * 4);
    stbi_image_free(data);
    return image;
}

void check_can_save_png(const std::string& path) {
    check_can_save(path);
    // A picture can be made again, but a slip in a name must not destroy other work.
    if (holds_anything(path) && read_file(path).substr(0, 4) != "\x89PNG") {
        throw std::runtime_error("will not replace " + path +
                                 ", which is not a PNG image; choose another name");
    }
}

void save_png(const Image& image, const std::string& path) {
    std::string png;
    const auto append = [](void* text, void* data, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data),
                                                static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &png, image.size.x, image.size.y, 4, image.pixels.data(), 0) == 0) {
        throw std::runtime_error("cannot encode " + path);
    }
    save_file(path, png);
}

}  // namespace samples
