// Viewpoints and flights on disk. Failures throw, with the file's name and the cause.
#pragma once

#include "keys.hpp"

#include <cstdint>
#include <deque>
#include <string>

namespace walkthrough {

// In lower case, with its dot.
std::string extension_of(const std::string& file);

camkit::Camera load_viewpoint(const std::string& file);
// A TUM file takes its lens and up from `like`. A file from save_keys gives the flight through them.
camkit::Path load_flight(const std::string& file, const camkit::Camera& like);
Keys load_keys(const std::string& file);
void save_keys(const Keys& keys, const std::string& file);

// The first of stem-1.camkit, stem-2.camkit and so on that is not in the working folder.
std::string unused_name(const std::string& stem);

// A flight that is saved as it grows, so that a crash loses only the last few seconds. Each save adds to the
// file, and so takes no longer after an hour than after a minute.
class Recording {
public:
    // As TUM if the name ends in .tum. Throws if the file could not be saved, or holds something else.
    explicit Recording(std::string file);

    const std::string& file() const { return file_; }
    bool is_empty() const { return parts_.empty(); }

    // `now` is in seconds. If a save is due and fails it throws, and tries again later.
    void add(const camkit::Camera& camera, double now);
    void save();
    camkit::Path whole() const;

private:
    std::string text_of(const camkit::Path& path) const;
    bool try_to_append(const camkit::Path& part);

    std::string file_;
    bool is_tum_;
    double started_ = 0;
    double last_try_ = 0;
    std::deque<camkit::Path> parts_;  // a few seconds each
    std::size_t saved_parts_ = 0;
    std::string saved_heading_;
    std::uintmax_t saved_bytes_ = 0;
};

}  // namespace walkthrough
