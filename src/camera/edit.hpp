// What the app did to a camera between two updates. Momentum and glides both go by this one comparison.
#pragma once

#include <camera/detail/access.hpp>

CAMKIT_DETAIL_BEGIN

// From the least to the most. As in film, a cut is a jump to a new view.
enum class Cut { none, aim, view };

class Edit {
public:
    // `left` is the camera as the last update left it. Both must outlive this.
    Edit(const Camera& left, const Camera& now) : left_(left), now_(now) {}

    const Camera& left() const { return left_; }
    const Camera& now() const { return now_; }

    // A pose that was only written back is no cut.
    Cut cut() const;
    // By more than the rounding of floats, through which a physics engine writes the pose back.
    bool has_moved() const;
    // By however little.
    bool has_new_pose() const;
    // Whether the app has called anything that sets a view, or the view center.
    bool has_placed_view_center() const;
    bool has_new_focus_distance() const;
    // Whether the focus distance has changed only as a side effect of look_at() from the same place.
    bool has_only_looked_at() const;
    // The focus distance, the projection, the field of view or the orthographic height.
    bool has_zoomed() const;
    // Automatic planes that have only followed the view do not count.
    bool has_new_planes() const;
    bool has_new_shift() const;

private:
    Cut called_cut() const;
    double tolerance() const;

    const Camera& left_;
    const Camera& now_;
};

// A camera as an update left it.
class Snapshot {
public:
    void take(const Camera& camera) {
        camera_ = camera;
        Access::set_cuts(camera_, Access::cuts(camera));  // the assignment has counted as one
    }
    Edit edit_to(const Camera& now) const { return {camera_, now}; }

private:
    Camera camera_;
};

CAMKIT_DETAIL_END
