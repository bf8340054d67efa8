// A flight that is saved as it grows, so that a crash loses only the last few seconds.
#pragma once

#include "../common/files.hpp"

#include <camera/path/path.hpp>

#include <cstdint>
#include <deque>

namespace walkthrough {

// Each save adds to the file, and so takes no longer after an hour than after a minute. If another program
// has written to the file, the recording goes on in a new one.
class Recording {
public:
    // As TUM if the name ends in .tum. With no name it takes a numbered one. Throws if a named file could
    // not be saved, or holds anything.
    explicit Recording(std::string file);

    const std::string& file() const { return file_; }
    bool is_empty() const { return parts_.empty(); }

    // `now` is in seconds. Returns whether a save is due.
    bool add(const camkit::Camera& camera, double now);
    void save();
    camkit::Path whole() const;

private:
    std::string text_of(const camkit::Path& path) const;
    bool is_as_it_was_left() const;
    bool try_to_append(const camkit::Path& part);
    void write_anew();

    std::string file_;
    bool is_tum_;
    double started_ = 0;
    double last_try_ = 0;
    std::deque<camkit::Path> parts_;  // a few seconds each
    std::size_t saved_parts_ = 0;
    std::uintmax_t saved_bytes_ = 0;
    fs::file_time_type saved_at_;
};

}  // namespace walkthrough
