// The keys of a flight, which can be edited, and the flight through them.
#pragma once

#include <camera/path/path.hpp>

#include <optional>
#include <string>

namespace walkthrough {

struct Key {
    camkit::Camera camera;
    std::optional<double> seconds{};  // since the key before; with none, they follow the distance
    std::string comments_above{};     // the user's own, from the file: whole lines
    std::string comment_beside{};     // and the end of the key's line
};

struct Keys {
    Keys() = default;
    // Times that are what timed() would choose go on following the distances.
    explicit Keys(const camkit::Path& path);

    // One path key for each.
    camkit::Path timed() const;
    // Rounded, easing in over the first leg and out over the last. It meets each key at its time.
    camkit::Path flight() const;

    // Its comments go to the key after it.
    void erase(std::size_t index);

    std::vector<Key> list;
    double start_time = 0;
    std::string titles, comments_at_top, comments_at_end;  // whole lines, from the file
};

}  // namespace walkthrough
