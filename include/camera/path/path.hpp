/// @file
/// A camera path through timed keyframes.
#pragma once

#include <camera/camera.hpp>

#include <cstddef>
#include <vector>

CAMKIT_NAMESPACE_BEGIN

/// A camera's motion over time. The path has no clock of its own. Times are in seconds, and may be Unix
/// timestamps.
///
/// The path passes exactly through every keyframe, with continuous velocity and turn rate. Between two
/// keyframes, no coordinate overshoots, however unevenly the keyframes are spaced. Between level keyframes,
/// the horizon stays level. The lens and the focus distance are blended as in interpolate().
class Path {
public:
    /// Appends a keyframe. Its time must be finite, within +-1e18, and at least 1e-12 after the last
    /// keyframe. Otherwise the call is refused with a message.
    bool add(double time, const Camera& camera);
    /// Reserves memory for `count` keyframes in total.
    void reserve(std::size_t count) { keys_.reserve(count); }

    /// The number of keyframes.
    std::size_t size() const { return keys_.size(); }
    /// The time of the first keyframe, or 0 for an empty path.
    double start_time() const { return key_time(0); }
    /// The time of the last keyframe, or 0 for an empty path.
    double end_time() const { return key_time(keys_.size()); }
    /// The time of a keyframe. An index past the end means the last keyframe. An empty path returns 0.
    double key_time(std::size_t index) const;
    /// The camera of a keyframe. An index past the end means the last keyframe. An empty path returns
    /// Camera().
    Camera key(std::size_t index) const;

    /// Returns the camera at `time`, in O(log n). The time is clamped to the path, and NaN counts as the
    /// start. An empty path returns Camera().
    Camera sample(double time) const;

    /// Returns the same route at a constant speed, with the same start and end times and with extra
    /// keyframes. It slows down only where the camera would otherwise turn or zoom more than three times as
    /// fast as in the original. So a turn on the spot takes time, and a pause takes none. A path that never
    /// moves is unchanged.
    Path at_constant_speed() const;

    /// Returns a path with rounded corners, through the same keyframes at the same times. Its curves do not
    /// depend on the world's axes, and stop only where the route pauses or reverses. If the last keyframe
    /// equals the first, the loop closes smoothly. Like Glide, it orbits a view center that neighboring
    /// keyframes share, and zooms by a constant ratio. Elsewhere the height stays between the heights of the
    /// neighboring keyframes. The result has extra keyframes, unless the path has more than 50,000.
    Path rounded() const;

private:
    // A recording can have millions of keyframes, so values that rarely change are stored separately in
    // setups_.
    struct Key {
        double time;
        glm::dvec3 position, forward, right;
        double focus_distance;
        std::size_t setup;
    };

    std::vector<Key> keys_;
    std::vector<Camera> setups_;  // Only the lens, scene box, world up and backend of each are used.
};

CAMKIT_NAMESPACE_END
