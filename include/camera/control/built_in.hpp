/// @file
/// What Navigator and the five controllers have in common.
#pragma once

#include <camera/control/controller.hpp>
#include <camera/control/settings.hpp>
#include <camera/detail/indirect.hpp>

CAMKIT_NAMESPACE_BEGIN

namespace detail {
class Rig;
struct Rules;
}  // namespace detail

/// The base of Navigator and the five controllers. To add behaviour, wrap one in a Controller of your own.
///
/// Setting a view in code drops all momentum: by assignment, take_view(), set_pose(), set_view_matrix(),
/// set_orbit() or frame(). look_at(), set_angles() and set_orientation() drop that of a turn. Nothing is
/// dropped while the user holds a move or turn key, nor by writing the same pose back, nor by move(),
/// set_position(), yaw() and the like.
class BuiltInController : public Controller {
public:
    bool update(Camera& camera, const Input& input, double dt) override;
    /// Drops all momentum, and ends any glide. The next update() is on FollowSettings::target, with no lag.
    void stop() override;
    /// The same, but a glide that no update() has begun yet still runs.
    void take_over() override;

    /// Drops all momentum, and from the next update() glides to `goal` in `seconds`, as Glide does. It keeps
    /// to the limits, and ends at the nearest view that they allow; TravelSettings::collide is not asked.
    /// Clip planes that you set on the camera stay, unless you set others on the goal.
    ///
    /// Input that moves the camera ends the glide, except a drag in its first frame, which belongs to the
    /// click that asked for it, and a scroll that has gone on with no pause of 0.15 s. So does setting or
    /// aiming the view in code, or its focus distance or zoom. After a nudge, such as move() or yaw(), it
    /// goes on from there. With 0 seconds the next update() arrives, and then applies its input. A time that
    /// is negative or not finite is refused with a message.
    bool glide_to(const Camera& goal, double seconds = 0.5);
    /// The same to a level view, with the camera's own lens and world up. What Camera::with_view() would
    /// refuse is refused with a message.
    bool glide_to(const glm::dvec3& eye, const glm::dvec3& view_center, double seconds = 0.5);
    /// Glides to show all of `subject`, with a 10% margin, from the direction of destination() and within the
    /// limits. Clip planes that you set move out of its way, as for frame(). It frames for the viewport that
    /// the camera has at the next update(). A box that is inverted or not finite is refused with a message,
    /// and so is a bad time.
    bool show(const Box& subject, double seconds = 0.5);
    /// The goal of the glide that is asked for or under way, or else `camera`. With a target it is
    /// over the shoulder, and obstacles do not count. Build a new goal on it, and
    /// commands combine.
    Camera destination(const Camera& camera) const;
    bool is_gliding() const override;
    bool uses_wheel() const override;

    /// The distance to the view center that the eye would have with no obstacle, in world units.
    double chosen_distance(const Camera& camera) const;
    /// From the next update(), or from the end of a glide, eases that distance to this one in `seconds`,
    /// within the limits. An orthographic height changes in proportion. is_gliding() is true meanwhile.
    ///
    /// Turning, a moving target and walls do not end it. The user's own zoom does, and so does a new glide,
    /// or a view or distance that you set. A distance outside 1e-9 to 1e18, a bad time, or a mode that does
    /// not circle is refused with a message.
    bool zoom_to(double distance, double seconds = 0.5);

    /// Suits the controller to a scene, in world units. It sets three settings, and nothing else: `scene` to
    /// the box, `speed` to a third of its diagonal and `max_distance` to a hundred times that diagonal. A box
    /// that is inverted, not finite or a single point is refused with a message.
    bool fit_to(const Box& scene);

protected:
    /// The point that a drag, a coast or a zoom holds now, for drawing a marker. There is none at rest.
    std::optional<glm::dvec3> pivot() const;

private:
    friend class Navigator;

    virtual detail::Rules rules() const = 0;
    // For the two things that write settings, fit_to() and the wheel. Null if the controller has none.
    virtual CommonSettings& common_settings() = 0;
    virtual TravelSettings* travel_settings() { return nullptr; }
    virtual ZoomSettings* zoom_settings() { return nullptr; }

    detail::Indirect<detail::Rig> rig_;
};

CAMKIT_NAMESPACE_END
