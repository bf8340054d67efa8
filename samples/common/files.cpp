#include "files.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <random>
#include <stdexcept>

namespace samples {
namespace {

namespace fs = std::filesystem;

// Writes a new file beside `target`, and returns its name.
fs::path write_beside(const fs::path& target, std::string_view bytes) {
    if (fs::exists(target) && !fs::is_regular_file(target)) {
        throw std::runtime_error("cannot save " + target.string() + ": it is not an ordinary file");
    }
    fs::path partial = target.string() + "." + std::to_string(std::random_device()()) + ".partial";
    std::ofstream file(partial, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (!file) {
        const std::string cause = std::strerror(errno);
        std::error_code ignored;
        fs::remove(partial, ignored);
        throw std::runtime_error("cannot save " + target.string() + ": " + cause);
    }
    return partial;
}

}  // namespace

std::string read_file(const std::string& path) {
    std::error_code problem;
    const auto size = fs::file_size(path, problem);
    if (problem) throw std::runtime_error("cannot read " + path + ": " + problem.message());
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw std::runtime_error("cannot read " + path + ": " + std::strerror(errno));
    }
    return bytes;
}

void save_file(const std::string& path, std::string_view bytes) {
    const fs::path target = fs::weakly_canonical(path);  // through a link, not over it
    fs::rename(write_beside(target, bytes), target);
}

void check_can_save(const std::string& path) {
    fs::remove(write_beside(fs::weakly_canonical(path), ""));
}

}  // namespace samples
