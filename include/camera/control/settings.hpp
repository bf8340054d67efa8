/// @file
/// The groups of settings that the controllers share.
///
/// You may change any setting between updates. A value that is not finite counts as the default, and a value
/// that is out of range is clamped.
#pragma once

#include <camera/angle.hpp>
#include <camera/query/picking.hpp>
#include <camera/query/shapes.hpp>

#include <functional>
#include <optional>

CAMKIT_NAMESPACE_BEGIN

/// The default of a setting that adapts to the view. Any negative value has the same meaning.
constexpr double automatic = -1;

/// The settings of every controller.
struct CommonSettings {
    /// The smoothing (damping) of moving, turning and zooming: the seconds in which half of the remaining
    /// motion is applied, from 0 to 1000. 0 turns smoothing off. A pan is never smoothed, because it holds on
    /// to a point. If you shorten the half-life during a motion, the speed is kept and the motion ends
    /// sooner.
    double half_life = 0;
    Angle turn_per_second = Angle::degrees(90);  ///< The turn rate of a key or stick. Not negative.
    double fast_factor = 4;                      ///< Multiplies the speed during Input::fast. Not negative.
    double slow_factor = 0.25;                   ///< Multiplies the speed during Input::slow. Not negative.
    bool invert_y = false;    ///< Swaps looking up and down, for the mouse, keys and sticks.
    bool smooth_look = true;  ///< If false, turning is not smoothed. Use this for aiming.
    bool invert_x = false;    ///< Swaps turning left and right, for the mouse, keys and sticks.
    /// The scene box, for automatic clip planes. Each update passes it to Camera::set_scene(). An invalid box
    /// is ignored. When the user flies or walks near the box, a long focus distance is shortened to 25 units
    /// plus ten times the distance to the box, so that the near plane and panning suit a close view.
    std::optional<Box> scene{};
};

/// The settings of controllers that convert a drag to an angle.
struct LookSettings {
    /// The mouse sensitivity: the turn for one screen unit. If it is #automatic, it is 0.1 degrees for
    /// a look and 0.3 degrees for an orbit.
    Angle look_per_pixel = Angle::radians(automatic);
    /// If this is set, pitch and yaw are scaled by tan(fov / 2) / tan(look_reference_fov / 2). The picture
    /// then moves equally fast at any zoom. It is a vertical field of view, from 1e-6 to under 180 degrees.
    std::optional<Angle> look_reference_fov{};
};

/// The settings of controllers that keep the horizon level. A camera that is rolled or upside down stays so
/// until the user moves, and then levels out within 1.5 seconds. A camera that is already past a limit does
/// not jump to that limit, but can only move back toward it.
struct LevelSettings {
    /// The highest pitch, from 0 to 90 degrees. It also limits looking down, unless min_pitch is set. If it
    /// is not set, the user can reach 89 degrees and a glide can reach 90.
    std::optional<Angle> max_pitch{};
    /// The lowest pitch. If it is set, min_pitch and max_pitch may each be from -90 to 90 degrees, in either
    /// order.
    std::optional<Angle> min_pitch{};
    Angle heading_center{};  ///< The middle of the allowed headings. See Camera::heading().
    /// How far the heading may differ from heading_center, from 0 to 180 degrees. 180 means no limit.
    Angle max_heading = Angle::degrees(180);
};

/// What the wheel does in fly, walk and free-look.
enum class ScrollAction {
    move,   ///< Moves by TravelSettings::scroll_distance per notch, or magnifies an orthographic lens.
    speed,  ///< Multiplies TravelSettings::speed by 1.2 per notch.
    field_of_view,  ///< Magnifies by 1.1 per notch. A field of view stays within 1 to 120 degrees.
    none            ///< Does nothing, so that your app can use the wheel.
};

/// The settings of fly, walk and free-look.
struct TravelSettings {
    double speed = 5;                                 ///< World units per second. Not negative.
    double scroll_distance = automatic;               ///< World units per notch. Automatic is `speed / 10`.
    ScrollAction scroll_action = ScrollAction::move;  ///< What the wheel does.

    /// An optional collision hook. It receives the eye's position and the wanted position, and returns the
    /// allowed position. It is called once in each update that tries to move, and not at rest, so apply
    /// gravity in your own loop. In the editor mode it also stops a pan, an orbit and a zoom. A non-finite
    /// result blocks the move.
    std::function<glm::dvec3(const glm::dvec3& from, const glm::dvec3& wanted)> collide;
};

/// The settings of orbit and trackball.
///
/// An orthographic lens zooms by changing its height, and the eye does not come closer. With automatic clip
/// planes and no scene box, zooming out also moves the eye back, which is not visible. The height is limited
/// to min_distance and max_distance times `2 * tan(vertical_fov / 2)`, which is 0.83 for the default lens.
struct ZoomSettings {
    /// The smallest distance to the view center, in world units, from 1e-9. If it is #automatic, it is the
    /// smaller of 0.01 and a thousandth of the distance at which your code last placed the camera.
    double min_distance = automatic;
    double max_distance =
        1e9;  ///< The largest distance, up to 1e18. If it is below min_distance, the two swap.
    double zoom_per_notch = 1.2;  ///< The magnification per wheel notch, from 0.01 to 100.
    bool zoom_to_cursor = false;  ///< Zooms toward the point under the cursor instead of the view center.

    /// An optional picking hook. It receives the ray under the cursor, and returns the point of your scene
    /// that the ray hits. It is called once when a drag starts, and when the wheel turns outside a drag.
    /// Turning, panning and zooming then keep that point fixed in the picture, and the view center slides to
    /// its depth within the limits. The picture does not jump. A result is ignored if it is empty, not
    /// finite, behind the ray's origin, or in perspective farther than max_distance.
    std::function<std::optional<glm::dvec3>(const Ray&)> pick{};

    /// Inertia: the seconds in which a released drag loses half its speed, from 0 to 1000. 0 turns coasting
    /// off. A turn or pan does not coast if the mouse rested for 0.1 s and then moved at most 3 pixels. A
    /// button press or a move key stops the coasting. While coasting is on, half_life does not delay a drag.
    double coast_half_life = 0;
    /// The view center stays in this box, also during a glide, and slides along its sides. A view center that
    /// is already outside can only move back. An inverted or non-finite box is ignored. In the editor mode,
    /// the box does not limit a look or flying.
    std::optional<Box> bounds{};

    /// If false, the user cannot turn the camera, and `min_height` does not tilt it. can_turn, can_pan and
    /// can_zoom restrict only the user: glides and targets still work.
    bool can_turn = true;
    /// If false, the user cannot move the view center by panning, `pick` or `zoom_to_cursor`.
    bool can_pan = true;
    bool can_zoom = true;  ///< If false, the user cannot zoom.
};

/// The settings of an orbit over a map or a floor. Heights are along world up, in world units.
struct GroundSettings {
    /// If true, panning and zoom_to_cursor hold on to the level plane through the view center or the picked
    /// point, and the view center keeps its height. Within 2 degrees of the horizon and above it, the point
    /// slips, so that the motion stays finite. Input::forward and Input::right pan, and Input::up zooms out.
    bool pan_on_ground = false;
    /// The eye stays at or above this height, also during a glide. At this height, a turn stops pitching but
    /// keeps yawing, and a pan slides along the floor. A zoom also slides, by tilting the view, if the tilt
    /// is small and pan_on_ground is off. An orthographic view can always flatten to a third of the steepest
    /// pitch, because its eye moves back invisibly. An eye that is already lower can only move back up.
    std::optional<double> min_height{};
};

/// The settings of a third-person camera.
struct FollowSettings {
    /// The point to follow. Set it in every frame. The view center moves there, within ZoomSettings::bounds.
    /// The move keys and panning then do nothing, so that your game can use them. A glide takes the
    /// direction, distance and lens of its goal, and stays on the target. Camera::look_at() only turns the
    /// camera, and keeps the distance. A non-finite target is ignored.
    std::optional<glm::dvec3> target{};

    /// An optional hook for walls. It receives a ray from the view center or the target, and returns the
    /// first point that the ray hits. The eye moves in at once, until nothing lies between the view center
    /// and the corners of the near plane. It then eases back out to the distance that the user chose. It does
    /// not move in so far that it would be below `min_height`. A non-finite result counts as no hit.
    ///
    /// The hook is called 5 times per update, or 16 times with a shoulder or a lag, and a few dozen more
    /// times for each blocked ray. For an orthographic lens, only the view axis is tested.
    std::function<std::optional<glm::dvec3>(const Ray&)> obstacles{};

    /// The lag: the seconds in which the view center covers half of its distance to the target, from 0 to
    /// 1000. The view center starts on the target. Call stop() after a teleport to put it there again. If you
    /// move the camera together with a jump of the target, the lag is carried along.
    double follow_half_life = 0;
    /// The offset of the view center from the target: x to the right and y up, in world units, along level
    /// axes. The offset and the lag both shrink as necessary to keep the view center in front of obstacles,
    /// and to keep the target within 80% of the way to the picture's edge.
    glm::dvec2 shoulder{0, 0};
};

CAMKIT_NAMESPACE_END
