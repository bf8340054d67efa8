// Detects what the app did to a camera between two updates. Momentum and glides both use this comparison.
#pragma once

#include <camera/detail/access.hpp>

CAMKIT_DETAIL_BEGIN

// As in film, a cut is a jump to a new view. `aim` changes only the direction, and `view` may change
// everything.
enum class Cut { none, aim, view };

class Edit {
public:
    // `before` is the camera at the end of the last update. Both cameras must outlive this object.
    Edit(const Camera& before, const Camera& after) : before_(before), after_(after) {}

    const Camera& before() const { return before_; }
    const Camera& after() const { return after_; }

    // Setting the same pose again does not count as a cut.
    Cut cut() const;
    // Whether the pose changed by more than float rounding. A physics engine often writes it back in floats.
    bool has_moved() const;
    // Whether the pose changed at all.
    bool has_new_pose() const;
    // Whether the app has set a view or the view center.
    bool has_placed_view_center() const;
    bool has_new_focus_distance() const;
    // Whether the focus distance has changed only as a side effect of look_at() from the same place.
    bool has_only_looked_at() const;

private:
    Cut called_cut() const;
    double tolerance() const;

    const Camera& before_;
    const Camera& after_;
};

// Holds the camera at the end of an update. Set it with emplace(), because an assignment counts as a cut.
using Snapshot = std::optional<Camera>;

CAMKIT_DETAIL_END
