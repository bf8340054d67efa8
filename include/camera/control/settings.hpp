/// @file
/// The groups of settings that the controllers share.
///
/// Any setting may change between updates. One that is not finite counts as its default, and one outside
/// its range as the nearest end of it.
#pragma once

#include <camera/angle.hpp>
#include <camera/query/picking.hpp>
#include <camera/query/shapes.hpp>

#include <functional>
#include <optional>

CAMKIT_NAMESPACE_BEGIN

/// The default of a setting that suits itself to the view. Any negative value means the same.
constexpr double automatic = -1;

/// What every controller has.
struct CommonSettings {
    /// Seconds in which moving, looking and zooming cover half of what is left; 0 to 1000. 0 is no smoothing.
    /// A pan is never smoothed, since it holds on to a point. Shortening it in flight keeps the speed, and so
    /// drops some of the motion that was still to come.
    double half_life = 0;
    Angle turn_per_second = Angle::degrees(90);  ///< At a full stick or a held key; not negative.
    double fast_factor = 4;                      ///< Scales held movement while Input::fast; not negative.
    double slow_factor = 0.25;                   ///< Scales held movement while Input::slow; not negative.
    bool invert_y = false;    ///< Swaps looking up and down, for drags and held rates alike.
    bool smooth_look = true;  ///< If false, half_life leaves turning alone, as aiming needs.
    bool invert_x = false;    ///< Swaps turning left and right, for drags and held rates alike.
    /// While it is set, each update gives it to Camera::set_scene(), for automatic clip planes. A box that
    /// this would refuse counts as none.
    std::optional<Box> scene{};
};

/// For controllers where a drag is an angle.
struct LookSettings {
    /// The turn for one screen unit. Left #automatic, it is 0.1 degrees for a look and 0.3 for an orbit.
    Angle look_per_pixel = Angle::radians(automatic);
    /// If set, pitch and yaw are scaled by tan(fov / 2) / tan(this / 2), so the picture moves as fast through
    /// any zoom as it does at this vertical field of view. From 1e-6 to under 180 degrees.
    std::optional<Angle> look_reference_fov{};
};

/// For controllers that keep the horizon level. A camera that comes to one rolled or upside down stays so
/// while idle, and levels out within a second and a half once the user moves. A camera that is
/// past a limit already can only come back, and does not jump to it.
struct LevelSettings {
    /// How far up the view may go, and unless min_pitch is set also how far down; 0 to 90 degrees. If it
    /// is not set it is 89, and a glide may go on to a view from straight above.
    std::optional<Angle> max_pitch{};
    /// The lowest pitch. If it is set, it and max_pitch may be from -90 to 90 degrees, in either order.
    std::optional<Angle> min_pitch{};
    Angle heading_center{};  ///< The middle of the headings that are allowed; see Camera::heading().
    /// How far the heading may go either way from heading_center; 0 to 180 degrees. 180 is no limit.
    Angle max_heading = Angle::degrees(180);
};

/// What the wheel does in a controller that travels.
enum class ScrollAction {
    move,   ///< Moves ahead by TravelSettings::scroll_distance a notch; magnifies an orthographic lens.
    speed,  ///< Multiplies TravelSettings::speed by 1.2 a notch, down to a crawl.
    field_of_view,  ///< Magnifies 1.1 times a notch, within 1 to 120 degrees, or by the orthographic height.
    none            ///< Nothing, which leaves the wheel to your app.
};

/// For controllers that travel: fly, walk and free-look.
struct TravelSettings {
    double speed = 5;                                 ///< World units a second; not negative.
    double scroll_distance = automatic;               ///< World units a notch; by default a tenth of `speed`.
    ScrollAction scroll_action = ScrollAction::move;  ///< What the wheel does.

    /// Optional. Given where the eye is and where it wants to go, returns where it may go, so that your own
    /// physics can stop or slide it. It is called once in each update that tries to move, and so not at rest:
    /// gravity belongs in your own loop. In the editor mode it also stops a pan, an orbit and a zoom. A
    /// non-finite answer blocks the move.
    std::function<glm::dvec3(const glm::dvec3& from, const glm::dvec3& wanted)> collide;
};

/// For controllers that circle the view center: orbit and trackball.
///
/// An orthographic lens zooms by its height, and its eye comes no nearer. With automatic clip planes and no
/// scene, zooming out also backs the eye away, which the picture does not show. The two distances then limit
/// that height: it may be `2 * tan(vertical_fov / 2)` times as much, which with the default lens is 0.83
/// times.
struct ZoomSettings {
    /// The nearest to the view center, in world units; from 1e-9. Left #automatic, it is 0.01, or a
    /// thousandth of the distance at which your code last put the camera if that is less.
    double min_distance = automatic;
    double max_distance = 1e9;    ///< The farthest; up to 1e18. If it is below the nearest, they swap.
    double zoom_per_notch = 1.2;  ///< The magnification of one notch; 0.01 to 100.
    bool zoom_to_cursor = false;  ///< Keeps the point under the cursor fixed, instead of the view center.

    /// Optional. Given the ray under the cursor, returns the point of your scene that it hits. It is asked
    /// once when a drag starts, and when the wheel turns outside a drag. Turning, panning and zooming then
    /// hold on to that point, and the view center slides to its depth, as far as the limits allow; the
    /// picture does not jump. No answer, a non-finite one, one behind where the ray starts, or in perspective
    /// one deeper than max_distance leaves things as they are without the hook.
    std::function<std::optional<glm::dvec3>(const Ray&)> pick{};

    /// Seconds in which a flick loses half its speed; 0 to 1000. 0 is no coasting. A turn or a pan goes on at
    /// the speed of its last moments, unless the mouse rested for 0.1 s, or then moved by 3 pixels at most. A
    /// press or a held key catches it. With coasting, half_life does not delay a drag.
    double coast_half_life = 0;
    /// The view center stays in this box, also in a glide, and slides along its sides. One that is outside
    /// already can only come back. A box that is inverted or not finite counts as none. In the editor mode it
    /// does not limit a look in place or a flight.
    std::optional<Box> bounds{};

    /// If false, the user cannot turn the camera, and `min_height` does not tilt it. Like the next two, it
    /// does not bar a glide or a target that you ask for.
    bool can_turn = true;
    /// If false, the user cannot move the view center: not by a pan, nor through `pick` or `zoom_to_cursor`.
    bool can_pan = true;
    bool can_zoom = true;  ///< If false, the user cannot zoom.
};

/// For the orbit controller over a map or a floor. Heights are along world up, in world units.
struct GroundSettings {
    /// A pan, and zoom_to_cursor, hold the point under the cursor on the level plane through the view center
    /// or the picked point, and the view center keeps its height. Within 2 degrees of the horizon, and above
    /// it, the point slips so that the motion stays bounded. Held forward and right pan, and held up zooms
    /// out.
    bool pan_on_ground = false;
    /// The eye stays at or above this, also in a glide. A turn stops pitching there but not yawing, and a pan
    /// slides along it. So does a zoom, by tilting the view, while that is gentle and pan_on_ground is off.
    /// An orthographic view may always flatten to a third of the steepest pitch: its eye backs away along the
    /// view, which the picture does not show. An eye that is below already can only come back.
    std::optional<double> min_height{};
};

/// For the orbit controller behind a hero.
struct FollowSettings {
    /// Set it each frame: the view center is there, or as near as ZoomSettings::bounds allows. The move keys
    /// and panning then do nothing, since they are the hero's. A glide takes its goal's direction, distance
    /// and lens, and stays on the target. One that is not finite counts as none.
    std::optional<glm::dvec3> target{};

    /// Optional. Given a ray from the view center or the target, returns the first point of your walls that
    /// it hits. The eye comes in at once so that nothing lies between the view center and the near plane's
    /// corners, and eases back out to the distance that the user chose. It does not come in so far that it
    /// would be under `min_height`. A non-finite answer counts as none.
    ///
    /// It is asked 5 times in an update, or 16 with a shoulder or a lag, and some tens of times more for each
    /// ray that is blocked. For an orthographic lens only the line of view counts.
    std::function<std::optional<glm::dvec3>(const Ray&)> obstacles{};

    /// Seconds in which the view center covers half of its way to where it belongs; 0 to 1000. 0 is at once.
    /// It starts on the target, and stop() puts it there, as after a teleport. If you move the camera along
    /// with a jump of the target, the lag goes along.
    double follow_half_life = 0;
    /// The view center lies this far to the right of the target and above it, in world units and level axes.
    /// Neither this nor the lag takes it behind an obstacle, as seen from the target. Both shrink as far as
    /// keeps the target within 80% of the way to the picture's edge.
    glm::dvec2 shoulder{0, 0};
};

CAMKIT_NAMESPACE_END
