#include "recording.hpp"

#include "flight_files.hpp"

#include <camera/path/text.hpp>
#include <camera/path/tum.hpp>

#include <fstream>
#include <stdexcept>

namespace walkthrough {

Recording::Recording(std::string file) : file_(std::move(file)), is_tum_(extension_of(file_) == ".tum") {
    if (file_.empty()) return;
    samples::check_can_save(file_);
    if (samples::holds_anything(file_)) {
        throw std::runtime_error("will not replace " + file_ + ", which is not empty; choose another name");
    }
}

bool Recording::add(const camkit::Camera& camera, double now) {
    constexpr double seconds_between_saves = 4;
    if (parts_.empty()) started_ = now;
    const double time = now - started_;
    if (parts_.size() == saved_parts_) parts_.emplace_back();
    parts_.back().add(time, camera);
    if (time - last_try_ < seconds_between_saves) return false;
    last_try_ = time;
    return true;
}

void Recording::save() {
    if (!is_as_it_was_left()) {
        write_anew();
    } else if (saved_parts_ < parts_.size() && !try_to_append(parts_.back())) {
        saved_at_ = fs::last_write_time(fs::u8path(file_));
        throw std::runtime_error("cannot append to " + file_ + "; is the disk full?");
    }
    saved_at_ = fs::last_write_time(fs::u8path(file_));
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

bool Recording::is_as_it_was_left() const {
    std::error_code absent;
    return saved_bytes_ > 0 && fs::file_size(fs::u8path(file_), absent) == saved_bytes_ &&
           fs::last_write_time(fs::u8path(file_), absent) == saved_at_;
}

void Recording::write_anew() {
    const std::string text = text_of(whole());
    if (file_.empty() || !samples::save_file_if_unchanged(file_, "", text)) {
        const std::string stem = fs::u8path(file_.empty() ? "flight" : file_).replace_extension().string();
        file_ = samples::save_new_file(stem, is_tum_ ? ".tum" : ".camkit", text);
    }
    saved_bytes_ = text.size();
}

// Writes the part's rows, less the first, over the file's last one, "end".
bool Recording::try_to_append(const camkit::Path& part) {
    const std::string text = text_of(part);
    const std::string rows = text.substr(text.find('\n') + 1);
    const std::string ending = is_tum_ ? "" : "end\n";
    const std::uintmax_t start = saved_bytes_ - ending.size();
    const auto write = [&](const std::string& bytes) {
        std::fstream file(fs::u8path(file_), std::ios::in | std::ios::out | std::ios::binary);
        return static_cast<bool>(file.seekp(static_cast<std::streamoff>(start)) << bytes << std::flush);
    };
    if (write(rows)) {
        saved_bytes_ = start + rows.size();
        return true;
    }
    // What was saved before must still open.
    std::error_code ignored;
    fs::resize_file(fs::u8path(file_), saved_bytes_, ignored);
    write(ending);
    return false;
}

}  // namespace walkthrough
