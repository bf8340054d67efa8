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

enum class Mode { fly, walk, free_look, orbit, trackball, editor };  // This matches Navigator::Mode.

// Points to each group of a controller's settings. A pointer is null if the controller lacks that group.
struct SettingGroups {
    template <typename Settings>
    SettingGroups(Mode its_mode, Settings& settings) : mode(its_mode), common(&settings) {
        if constexpr (std::is_base_of_v<LookSettings, Settings>) look = &settings;
        if constexpr (std::is_base_of_v<LevelSettings, Settings>) level = &settings;
        if constexpr (std::is_base_of_v<TravelSettings, Settings>) travel = &settings;
        if constexpr (std::is_base_of_v<ZoomSettings, Settings>) zoom = &settings;
        if constexpr (std::is_base_of_v<GroundSettings, Settings>) ground = &settings;
        if constexpr (std::is_base_of_v<FollowSettings, Settings>) follow = &settings;
    }

    Mode mode;
    CommonSettings* common;
    LookSettings* look = nullptr;
    LevelSettings* level = nullptr;
    TravelSettings* travel = nullptr;
    ZoomSettings* zoom = nullptr;
    GroundSettings* ground = nullptr;
    FollowSettings* follow = nullptr;
};
}  // namespace detail

/// The base class of Navigator and the five controllers. To add behavior, wrap one in your own Controller.
///
/// Momentum is motion that continues after the input ends, from smoothing or coasting. Setting a view in code
/// drops all momentum: an assignment, take_view(), set_pose(), set_view_matrix(), set_orbit() or frame().
/// look_at(), set_angles() and set_orientation() drop only the momentum of a turn. move(), set_position(),
/// yaw() and similar calls keep it, and so does setting the same pose again. Momentum is also kept while the
/// user holds a move key or a turn key.
class BuiltInController : public Controller {
public:
    bool update(Camera& camera, const Input& input, double dt) override;
    /// Drops all momentum, and ends any glide. The next update() jumps to FollowSettings::target, with no
    /// lag.
    void stop() override;
    /// Call this when you switch to this controller. It acts like stop(), but keeps a glide that has not
    /// started.
    void take_over() override;

    /// Drops all momentum, and glides to `goal` in `seconds`, starting at the next update(). The glide obeys
    /// the limits, and ends at the nearest view that they allow. It does not call TravelSettings::collide.
    /// Clip planes that you set on the camera are kept, unless you also set clip planes on the goal. With 0
    /// seconds, the next update() arrives and then applies its input. A negative or non-finite time is
    /// refused with a message.
    ///
    /// Input that moves the camera ends the glide. There are two exceptions: a drag in the glide's first
    /// frame, which belongs to the click that requested the glide, and an earlier scroll that continues with
    /// no pause of 0.15 s. The glide also ends if your code sets the view, the direction, the focus distance
    /// or the zoom. After a nudge such as move() or yaw(), it continues from the new pose.
    bool glide_to(const Camera& goal, double seconds = 0.5);
    /// Glides to a level view, with the camera's own lens and world up. Arguments that Camera::with_view()
    /// would refuse are refused with a message.
    bool glide_to(const glm::dvec3& eye, const glm::dvec3& view_center, double seconds = 0.5);
    /// Glides until all of `subject` is visible, with a 10% margin. It uses the direction of destination(),
    /// the limits, and the viewport that the camera has at the next update(). Fixed clip planes move outward
    /// if necessary, as in frame(). An inverted or non-finite box, or an invalid time, is refused with a
    /// message.
    bool show(const Box& subject, double seconds = 0.5);
    /// Returns the goal of the requested or running glide, or `camera` if there is no glide. Build a new goal
    /// from this result to combine commands. With a target, it includes the shoulder offset and ignores
    /// obstacles.
    Camera destination(const Camera& camera) const;
    bool is_gliding() const override;
    bool uses_wheel() const override;

    /// Returns the distance from the eye to the view center without obstacles, in world units.
    double chosen_distance(const Camera& camera) const;
    /// Eases the chosen distance to `distance` in `seconds`, within the limits. It starts at the next
    /// update(), or when the current glide ends. An orthographic height changes in proportion. is_gliding()
    /// is true until it ends. A new call keeps the current speed, so you may call this in every frame.
    ///
    /// The user's own zoom ends the motion. So does a new glide, a view or distance that you set, or a wall
    /// of TravelSettings::collide in the editor mode. Turning, a moving target and FollowSettings::obstacles
    /// do not end it. The call is refused with a message if the distance is not from 1e-9 to 1e18, the time
    /// is invalid, or the mode is not orbit, trackball or editor.
    bool zoom_to(double distance, double seconds = 0.5);

    /// Adapts the controller to the size of a scene. It sets exactly three settings: `scene` to the box,
    /// `speed` to a third of the box's diagonal, and `max_distance` to 100 times that diagonal. A box that is
    /// inverted, not finite or a single point is refused with a message.
    bool fit_to(const Box& scene);

protected:
    /// Starts at rest.
    BuiltInController();
    /// The point that the current drag, coast or zoom turns about, for drawing a marker. It is empty at rest.
    std::optional<glm::dvec3> pivot() const;

private:
    friend class Navigator;

    virtual detail::SettingGroups setting_groups() = 0;
    detail::Rules rules() const;

    detail::Indirect<detail::Rig> rig_;
};

CAMKIT_NAMESPACE_END
