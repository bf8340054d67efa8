// The keys of a flight, which can be edited, and the flight through them.
#pragma once

#include <camera/path/path.hpp>

#include <optional>

namespace walkthrough {

struct Key {
    camkit::Camera camera;
    std::optional<double> seconds{};  // since the key before; with none, they follow the distance
};

struct Keys {
    Keys() = default;
    // Times that are what timed() would choose go on following the distances.
    explicit Keys(const camkit::Path& path);

    // One path key for each.
    camkit::Path timed() const;
    // Rounded, easing in over the first leg and out over the last. It meets each key at its time.
    camkit::Path flight() const;

    std::vector<Key> list;
};

}  // namespace walkthrough
