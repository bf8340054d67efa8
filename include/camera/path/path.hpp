/// @file
/// A flight through timed keys.
#pragma once

#include <camera/camera.hpp>

#include <cstddef>
#include <vector>

CAMKIT_NAMESPACE_BEGIN

/// A camera's motion over time. It has no clock: times are seconds on yours, and may be Unix timestamps.
///
/// It passes through every key exactly. Velocity and turn rate are continuous, and between two keys no
/// coordinate leaves the range that they span, however unevenly the keys are spaced. Between level keys the
/// horizon stays level. Lens and focus distance blend as in interpolate().
class Path {
public:
    /// Appends a key. A time that is not finite, is beyond +-1e18, or is not at least 1e-12 after the last
    /// key's is refused with a message.
    bool add(double time, const Camera& camera);
    /// Makes room for `count` keys in all.
    void reserve(std::size_t count) { keys_.reserve(count); }

    /// The number of keys.
    std::size_t size() const { return keys_.size(); }
    /// The first key's time; 0 if there is none.
    double start_time() const { return key_time(0); }
    /// The last key's time; 0 if there is none.
    double end_time() const { return key_time(keys_.size()); }
    /// A key's time. An index past the end counts as the last; an empty path gives 0.
    double key_time(std::size_t index) const;
    /// A key's camera. An index past the end counts as the last; an empty path gives a default Camera.
    Camera key(std::size_t index) const;

    /// The camera at `time`, in O(log n). Times are clamped to the ends, and NaN counts as the start.
    /// An empty path gives a default Camera.
    Camera sample(double time) const;

    /// The same route from the same start time to the same end time, at one speed. It slows only where that
    /// would turn the camera or change its lens over three times as fast as it was keyed to, so a turn on the
    /// spot takes time. A pause takes none, and a path that never moves is unchanged. It gains the keys that
    /// hold the curves.
    Path at_constant_speed() const;

    /// Through the same keys at the same times, in curves that do not depend on the world's axes and halt
    /// only where the route pauses or turns straight back. If the last key is the first again, the seam is as
    /// smooth as the rest. It circles a view center that neighbouring keys share, and zooms by ratio, as
    /// Glide does. Otherwise the height along world up stays between that of the keys on either side. It has
    /// more keys, which hold the curves; a path of over 50,000 keys gains none.
    Path rounded() const;

private:
    // Recordings have millions of keys, and what rarely changes is kept apart from them.
    struct Key {
        double time;
        glm::dvec3 position, forward, right;
        double focus_distance;
        std::size_t setup;
    };

    std::vector<Key> keys_;
    std::vector<Camera> setups_;  // only their lenses, scenes, world ups and backends count
};

CAMKIT_NAMESPACE_END
