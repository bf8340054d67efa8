/// @file
/// The groups of settings that the controllers share.
///
/// Any setting may change between updates. One that is not finite counts as its default, and one outside
/// its range as the nearest end of it.
#pragma once

#include <camera/angle.hpp>
#include <camera/detail/abi.hpp>

#include <functional>

CAMKIT_NAMESPACE_BEGIN

/// What every controller has.
struct CommonSettings {
    /// Seconds in which moving, looking and zooming cover half of what is left; 0 to 1000. 0 is no smoothing.
    /// A pan is never smoothed, since it holds on to a point.
    double half_life = 0;
    Angle turn_per_second = Angle::degrees(90);  ///< At a full stick or a held key; not negative.
    double fast_factor = 4;                      ///< Scales held movement while Input::fast; not negative.
    double slow_factor = 0.25;                   ///< Scales held movement while Input::slow; not negative.
    bool invert_y = false;  ///< Swaps looking up and down, for drags and held rates alike.
};

/// For controllers where a drag is an angle.
struct LookSettings {
    Angle look_per_pixel = Angle::degrees(0.1);  ///< The turn for one screen unit; not negative.
};

/// For controllers that keep the horizon level. A camera that comes to one rolled or upside down stays so
/// while idle, and levels out within a second and a half once the user moves.
struct LevelSettings {
    /// How far up or down the view may go; 0 to 90 degrees. A camera that is past it already can only come
    /// back.
    Angle max_pitch = Angle::degrees(89);
};

/// What the wheel does in a controller that travels.
enum class ScrollAction {
    move,          ///< Moves ahead by TravelSettings::scroll_distance a notch.
    speed,         ///< Multiplies TravelSettings::speed by 1.2 a notch.
    field_of_view  ///< Magnifies 1.1 times a notch, within 1 to 120 degrees. An orthographic lens changes
                   ///< height.
};

/// For controllers that travel: fly, walk and free-look.
struct TravelSettings {
    double speed = 5;                                 ///< World units a second; not negative.
    double scroll_distance = 0.5;                     ///< World units a notch; not negative.
    ScrollAction scroll_action = ScrollAction::move;  ///< What the wheel does.

    /// Optional. Given where the eye is and where it wants to go, returns where it may go, so that your own
    /// physics can stop or slide it. It is called once in each update that tries to move. A non-finite
    /// answer blocks the move.
    std::function<glm::dvec3(const glm::dvec3& from, const glm::dvec3& wanted)> collide;
};

/// For controllers that circle the view center: orbit and trackball.
///
/// An orthographic lens zooms by its height and leaves the eye's depth alone. The limits then apply to the
/// distance from which its perspective twin would see the same.
struct ZoomSettings {
    double min_distance = 0.01;   ///< The nearest to the view center, in world units; from 1e-9.
    double max_distance = 1e9;    ///< The farthest; up to 1e18. If it is below the nearest, they swap.
    double zoom_per_notch = 1.2;  ///< The magnification of one notch; 0.01 to 100.
    bool zoom_to_cursor = false;  ///< Keeps the point under the cursor fixed, instead of the view center.
};

CAMKIT_NAMESPACE_END
