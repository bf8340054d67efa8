#include "files.hpp"

#include <cctype>
#include <cerrno>
#include <fstream>
#include <random>
#include <stdexcept>
#include <system_error>

namespace samples {
namespace {

constexpr fs::perms any_write = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;

std::string last_error() {
    return std::generic_category().message(errno);
}

// The file that a name leads to through links, even if it does not exist yet.
fs::path target_of(fs::path path) {
    for (int links = 0; links < 40 && fs::is_symlink(path); ++links) {
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

// Writes a new file beside `target`, and returns its name.
fs::path write_beside(const fs::path& target, std::string_view bytes) {
    if (fs::exists(target) && !fs::is_regular_file(target)) {
        throw std::runtime_error("cannot save " + target.string() + ": the path is not a regular file");
    }
    // The permissions are asked too, since an administrator can open a file that its owner made read-only.
    if (fs::exists(target) && ((fs::status(target).permissions() & any_write) == fs::perms::none ||
                               !std::ofstream(target, std::ios::app))) {
        throw std::runtime_error("cannot save " + target.string() + ": the file is read-only");
    }
    fs::path partial = fs::path(target).concat("." + std::to_string(std::random_device()()) + ".partial");
    std::ofstream file(partial, std::ios::binary);
    if (!file) throw std::runtime_error("cannot save " + target.string() + ": " + last_error());
    std::error_code ignored;
    if (fs::exists(target)) fs::permissions(partial, fs::status(target).permissions(), ignored);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (!file) {
        const std::string cause = last_error();
        fs::remove(partial, ignored);
        throw std::runtime_error("cannot save " + target.string() + ": " + cause);
    }
    return partial;
}

}  // namespace

std::string lower_case(std::string text) {
    for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return text;
}

std::string read_file(const std::string& path) {
    std::error_code problem;
    const auto size = fs::file_size(fs::u8path(path), problem);
    if (problem) throw std::runtime_error("cannot read " + path + ": " + problem.message());
    std::string bytes(size, '\0');
    if (!std::ifstream(fs::u8path(path), std::ios::binary)
             .read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw std::runtime_error("cannot read " + path + ": " + last_error());
    }
    return bytes;
}

void save_file(const std::string& path, std::string_view bytes) {
    const fs::path target = target_of(fs::u8path(path));
    fs::rename(write_beside(target, bytes), target);
}

bool save_file_if_unchanged(const std::string& path, std::string_view expected, std::string_view bytes) {
    const fs::path target = target_of(fs::u8path(path));
    // The slow part comes first, which leaves the least time between the check and the rename.
    const fs::path written = write_beside(target, bytes);
    const bool is_unchanged = !holds_anything(path) || read_file(path) == expected;
    is_unchanged ? fs::rename(written, target) : static_cast<void>(fs::remove(written));
    return is_unchanged;
}

std::string save_new_file(const std::string& stem, const std::string& extension, std::string_view bytes) {
    for (int number = 1;; ++number) {
        std::string name = stem + "-" + std::to_string(number) + extension;
        if (!fs::exists(fs::u8path(name)) && save_file_if_unchanged(name, "", bytes)) return name;
    }
}

bool holds_anything(const std::string& path) {
    return fs::exists(fs::u8path(path)) && !fs::is_empty(fs::u8path(path));
}

void check_can_save(const std::string& path) {
    fs::remove(write_beside(target_of(fs::u8path(path)), ""));
}

}  // namespace samples
