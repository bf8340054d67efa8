#include "flight_files.hpp"

#include "../common/files.hpp"

#include <camera/path/text.hpp>
#include <camera/path/tum.hpp>

#include <algorithm>
#include <fstream>
#include <stdexcept>

namespace walkthrough {
namespace {

constexpr double seconds_between_saves = 4;
// To any other reader it is a comment, and the file an ordinary path.
constexpr const char* keys_remark = "# keys of a flight";

// camkit's own files have a row that starts with its name. In a TUM file that could only be a comment.
bool is_in_camkit_format(std::string_view text) {
    for (std::size_t at = text.find("camkit"); at != std::string_view::npos;
         at = text.find("camkit", at + 1)) {
        const std::size_t next = text.find_first_not_of(" \t,;\"", at + 6);
        const std::string_view rest = text.substr(std::min(next, text.size()));
        const std::size_t row = text.find_last_of("#\r\n", at);
        const bool is_comment = row != std::string_view::npos && text[row] == '#';
        if (!is_comment && (rest.substr(0, 4) == "path" || rest.substr(0, 6) == "camera")) return true;
    }
    return false;
}

std::string first_row(const std::string& text) {
    return text.substr(0, text.find('\n') + 1);
}

}  // namespace

std::string extension_of(const std::string& file) {
    return samples::lower_case(fs::u8path(file).extension().string());
}

camkit::Camera load_viewpoint(const std::string& file) {
    std::string error;
    const auto camera = camkit::camera_from_text(samples::read_file(file), &error);
    if (!camera) throw std::runtime_error(file + ": " + error);
    return *camera;
}

camkit::Path load_flight(const std::string& file, const camkit::Camera& like) {
    const std::string text = samples::read_file(file);
    std::string error;
    const bool is_own = is_in_camkit_format(text);
    auto read = is_own ? camkit::path_from_text(text, &error)
                       : camkit::path_from_tum(text, like.precise_world_up(), &error);
    if (!read) throw std::runtime_error(file + ": " + error);
    if (read->size() == 0) throw std::runtime_error(file + ": the flight has no keys");
    if (is_own) return text.find(keys_remark) != std::string::npos ? Keys(*read).flight() : std::move(*read);

    camkit::Path flight;
    flight.reserve(read->size());
    for (std::size_t i = 0; i < read->size(); ++i) {
        camkit::Camera key = read->key(i);
        key.lens() = like.lens();
        key.set_focus_distance(like.focus_distance());
        flight.add(read->key_time(i), key);
    }
    return flight;
}

Keys load_keys(const std::string& file) {
    std::string error;
    const auto path = camkit::path_from_text(samples::read_file(file), &error);
    if (!path) throw std::runtime_error(file + ": " + error);
    return Keys(*path);
}

void save_keys(const Keys& keys, const std::string& file) {
    std::string text = camkit::to_text(keys.timed());
    samples::save_file(file, text.insert(first_row(text).size(), std::string(keys_remark) + "\n"));
}

std::string unused_name(const std::string& stem) {
    for (int number = 1;; ++number) {
        std::string name = stem + "-" + std::to_string(number) + ".camkit";
        if (!fs::exists(name)) return name;
    }
}

Recording::Recording(std::string file) : file_(std::move(file)), is_tum_(extension_of(file_) == ".tum") {
    samples::check_can_save(
        file_, is_tum_ ? "a TUM trajectory" : "a camkit flight", [this](std::string_view old) {
            return (is_tum_ ? camkit::path_from_tum(old) : camkit::path_from_text(old)).has_value();
        });
}

void Recording::add(const camkit::Camera& camera, double now) {
    if (parts_.empty()) started_ = now;
    const double time = now - started_;
    if (parts_.size() == saved_parts_) parts_.emplace_back();
    parts_.back().add(time, camera);
    if (time - last_try_ < seconds_between_saves) return;
    last_try_ = time;
    save();
}

void Recording::save() {
    if (saved_parts_ == parts_.size()) return;
    if (!try_to_append(parts_.back())) {
        const std::string text = text_of(whole());
        samples::save_file(file_, text);
        saved_heading_ = first_row(text);
        saved_bytes_ = text.size();
    }
    saved_parts_ = parts_.size();
}

camkit::Path Recording::whole() const {
    camkit::Path path;
    for (const camkit::Path& part : parts_) {
        for (std::size_t i = 0; i < part.size(); ++i) path.add(part.key_time(i), part.key(i));
    }
    return path;
}

std::string Recording::text_of(const camkit::Path& path) const {
    return is_tum_ ? camkit::to_tum(path) : camkit::to_text(path);
}

// Writes the part's rows over the file's last one, "end". False if the file has to be written anew.
bool Recording::try_to_append(const camkit::Path& part) {
    const std::string text = text_of(part);
    const std::string heading = first_row(text);
    std::error_code problem;
    const bool needs_newer_version = heading > saved_heading_;
    if (needs_newer_version || fs::file_size(fs::u8path(file_), problem) != saved_bytes_) return false;
    // Version 1 has no rows that would undo an earlier part's shift.
    const std::string rows =
        (heading < saved_heading_ ? "shift 0 0\npixel_aspect 1\n" : "") + text.substr(heading.size());

    const std::string ending = is_tum_ ? "" : "end\n";
    const std::uintmax_t start = saved_bytes_ - ending.size();
    const auto write = [&](const std::string& bytes) {
        std::fstream file(file_, std::ios::in | std::ios::out | std::ios::binary);
        return static_cast<bool>(file.seekp(static_cast<std::streamoff>(start)) << bytes << std::flush);
    };
    if (write(rows)) {
        saved_bytes_ = start + rows.size();
        return true;
    }
    // The disk may be full. What was saved before must still open.
    fs::resize_file(fs::u8path(file_), saved_bytes_, problem);
    write(ending);
    return false;
}

}  // namespace walkthrough
