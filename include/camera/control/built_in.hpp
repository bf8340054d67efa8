/// @file
/// What Navigator and the five controllers have in common.
#pragma once

#include <camera/control/controller.hpp>
#include <camera/control/settings.hpp>
#include <camera/detail/motion.hpp>
#include <camera/path/glide.hpp>

CAMKIT_NAMESPACE_BEGIN

/// The base of Navigator and the five controllers. To add behaviour, wrap one in a Controller of your own.
///
/// Setting a view in code drops all momentum: by assignment, take_view(), set_pose(), set_view_matrix(),
/// set_orbit() or frame(). look_at(), set_angles() and set_orientation() drop that of a turn. Calls that
/// programs make in every frame, such as move(), set_position() and pitch(), keep it.
class BuiltInController : public Controller {
public:
    bool update(Camera& camera, const Input& input, double dt) override;
    /// Drops all momentum, and ends any glide.
    void stop() override;
    /// The same, but a glide that no update() has begun yet still runs.
    void take_over() override;

    /// Drops all momentum, and from the next update() glides to `goal` in `seconds`, as Glide does. It keeps
    /// to the limits, and ends at the nearest view that they allow; TravelSettings::collide is not asked.
    ///
    /// Input that moves the camera ends the glide, except a drag in its first frame, which belongs to the
    /// click that asked for it. A time that is negative or not finite is refused with a message.
    bool glide_to(const Camera& goal, double seconds = 0.5);
    /// The same to a level view, with the camera's own lens and world up. What Camera::with_view() would
    /// refuse is refused with a message.
    bool glide_to(const glm::dvec3& eye, const glm::dvec3& view_center, double seconds = 0.5);
    /// Whether a glide has been asked for and has not ended.
    bool is_gliding() const { return request_.has_value() || glide_.active(); }

    /// Suits the controller to a scene, in world units. From then on each update() fits the clip planes to
    /// it.
    ///
    /// It sets `speed` to a third of the box's diagonal, `min_distance` to a ten-thousandth of it and
    /// `max_distance` to a hundred times it; they stay ordinary settings. A box that is inverted, not finite
    /// or a single point is refused with a message.
    bool fit_to(const Box& scene);

private:
    struct Request {
        Camera goal;
        double seconds;
        std::optional<glm::dvec3> view_center;  // if it is set, only this and the goal's eye count
    };

    virtual detail::Parts parts() = 0;
    void notice_changes_by_code(const Camera& camera, detail::Motion& motion);
    void glide_or_give_way(Camera& camera, detail::FrameInput input, const detail::Parts& parts);
    void begin_glide(const Camera& camera, const Request& request, const detail::Parts& parts);
    void remember(const Camera& camera);

    std::optional<Request> request_;
    Glide glide_;
    bool glides_in_fixed_steps_ = false;
    std::optional<Box> scene_;
    // The camera as the last update left it.
    detail::Jumps jumps_;
    glm::dvec3 position_{0, 0, 0}, forward_{0, 0, 0};
};

CAMKIT_NAMESPACE_END
