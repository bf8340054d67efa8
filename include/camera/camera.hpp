/// @file
/// The camera: where it is, which way it faces, and its lens.
#pragma once

#include <camera/detail/cuts.hpp>
#include <camera/lens.hpp>
#include <camera/query/shapes.hpp>
#include <camera/rotation/backend.hpp>

#include <optional>

CAMKIT_NAMESPACE_BEGIN

/// Which way a camera's own axes point in a pose from another program.
enum class CameraAxes {
    opengl,  ///< x right, y up, looking down -Z: camkit, glTF, Blender, NeRF's `transforms.json`.
    opencv   ///< x right, y down, looking down +Z: COLMAP, TUM, Gaussian splatting.
};

/// A copyable viewpoint in a right-handed world. It looks down its own -Z. Lengths are in world units.
///
/// It works in doubles and hands out floats for shaders; the `precise_` getters give the doubles.
///
/// A mutator returns false and changes nothing if an argument is not finite, a direction is zero, or a
/// coordinate would pass +-1e18. The `set_` calls and look_at() also tell the error handler why; moves and
/// turns, which run every frame, are silent.
class Camera {
public:
    /// At the origin, looking down -Z with +Y up, and a focus distance of 1.
    Camera() = default;
    /// A level camera at `position` that faces `view_center`. A bad argument is reported, and replaced by
    /// the origin, a point 1 unit away at heading 0, or +Y.
    Camera(const glm::dvec3& position, const glm::dvec3& view_center, const glm::dvec3& world_up = {0, 1, 0});
    /// A copy.
    Camera(const Camera& other) = default;
    /// Copies everything. To a controller that is a cut to a new view.
    Camera& operator=(const Camera& other);
    ~Camera() = default;

    /// The eye.
    glm::vec3 position() const { return glm::vec3(position_); }
    /// The point looked at: position + forward * focus distance. It travels and turns with the camera.
    glm::vec3 view_center() const { return glm::vec3(precise_view_center()); }
    /// The unit direction of view.
    glm::vec3 forward() const { return glm::vec3(precise_forward()); }
    /// The unit direction to the right of the picture.
    glm::vec3 right() const { return glm::vec3(precise_right()); }
    /// The unit direction to the top of the picture.
    glm::vec3 up() const { return glm::vec3(precise_up()); }
    /// The unit direction of the sky.
    glm::vec3 world_up() const { return glm::vec3(world_up_); }
    /// The rotation from the camera's axes to the world's.
    glm::quat orientation() const { return glm::quat(precise_orientation()); }
    /// How far the view center is from the eye.
    double focus_distance() const { return focus_distance_; }

    /// @name The same in doubles
    /// @{

    /// What the getter without `precise_` gives, before it is rounded to float.
    glm::dvec3 precise_position() const { return position_; }
    glm::dvec3 precise_view_center() const { return position_ + precise_forward() * focus_distance(); }
    glm::dvec3 precise_forward() const { return axes_[0]; }
    glm::dvec3 precise_right() const { return axes_[1]; }
    glm::dvec3 precise_up() const { return glm::cross(precise_right(), precise_forward()); }
    glm::dvec3 precise_world_up() const { return world_up_; }
    glm::dquat precise_orientation() const;
    /// @}

    /// How far left the camera has turned about world up, in [-180, 180] degrees. At 0 it has +X on its
    /// right: it faces -Z when +Y is up, and +Y when +Z is up. (When X itself is up, -Y takes its place.)
    Angle heading() const;
    /// How far it looks above the horizon, in [-90, 90] degrees.
    Angle pitch_angle() const;
    /// How far its right side dips, in [-180, 180] degrees. At the poles it is 0; see heading().
    Angle roll_angle() const;

    /// From world space to view space.
    glm::mat4 view_matrix() const;
    /// The same for a world that is drawn with `render_origin` subtracted from every position, which keeps
    /// floats precise far from the origin. A render origin that no camera could be at counts as zero.
    glm::mat4 view_matrix(const glm::dvec3& render_origin) const;
    /// From view space to world space: the view matrix's inverse.
    glm::mat4 camera_to_world_matrix() const;
    /// The same in doubles, for a camera whose own axes are `axes`. A value that is neither counts as opengl.
    glm::dmat4 pose(CameraAxes axes = CameraAxes::opengl) const;
    /// From view space to clip space.
    glm::mat4 projection_matrix() const { return lens_.projection_matrix(); }
    /// From world space to clip space, multiplied in doubles. `render_origin` is as for view_matrix().
    glm::mat4 view_projection_matrix(const glm::dvec3& render_origin = {0, 0, 0}) const;

    /// The Lens, to change through its setters. To replace it, call set_lens().
    detail::OwnLens& lens() { return lens_; }
    /// The lens.
    const Lens& lens() const { return lens_; }
    /// Takes `lens`, but keeps what belongs to the render target: viewport, clip space and reversed Z.
    /// A camera whose viewport was never set takes that of a lens from Lens::calibrated.
    void set_lens(const Lens& lens);
    /// Changes the kind of lens, and keeps the size of things at the view center: an orthographic lens gets
    /// the height that was seen there, and on the way back the eye moves along the view to match.
    /// If it backs away, a far plane that you set keeps its place in the world.
    /// A near plane <= 0 becomes a ten-thousandth of the far plane in perspective.
    bool set_projection(Projection projection);

    /// The box that automatic clip planes keep in sight, besides the view center. There is none at first.
    /// It is the camera's own, like its viewport: set_lens(), take_view() and a glide never bring or drop
    /// one.
    std::optional<Box> scene() const { return scene_; }
    /// Sets it, or removes it. A box that is inverted, not finite, beyond 1e18 or a single point is refused.
    bool set_scene(const std::optional<Box>& scene);
    /// Makes the clip planes automatic again, after they were set.
    void reset_clip_planes();

    /// Puts the eye at `position` and keeps the direction.
    bool set_position(const glm::dvec3& position);
    /// Faces `view_center`, which must be at least 1e-9 away, with a level horizon.
    /// Looking straight up or down keeps the heading.
    bool look_at(const glm::dvec3& view_center);
    /// Slides the view center along the view; from 1e-9 to 1e18.
    bool set_focus_distance(double distance);
    /// Changes which way is up, keeps the direction of view, and levels the horizon. Any length but zero.
    bool set_world_up(const glm::dvec3& world_up);
    /// Sets the rotation from the camera's axes to the world's. Any length but zero.
    bool set_orientation(const glm::dquat& orientation);
    /// Sets what heading(), pitch_angle() and roll_angle() give. Angles outside their ranges turn on around.
    bool set_angles(Angle heading, Angle pitch, Angle roll = {});
    /// Takes position and orientation from a view matrix. One that scales, shears, mirrors or projects by
    /// more than 0.01 is refused. Its own view_matrix() changes nothing, so a gizmo may write that back.
    bool set_view_matrix(const glm::dmat4& view);
    /// Takes them from what pose() gives. It keeps roll, whatever world up is, and drops a scale along the
    /// matrix's own axes. One that shears, mirrors or projects by more than 0.01 is refused.
    bool set_pose(const glm::dmat4& camera_to_world, CameraAxes axes = CameraAxes::opengl);
    /// Becomes `other`, but keeps its backend, its scene and what set_lens() keeps. With a scene, automatic
    /// clip planes stay automatic.
    void take_view(const Camera& other);
    /// A level copy at `eye` that faces `view_center`, with this lens, world up and backend. What
    /// set_position() or look_at() would refuse is reported, and gives a plain copy.
    Camera with_view(const glm::dvec3& eye, const glm::dvec3& view_center) const;
    /// Moves the eye round the view center, which stays. It ends level, with that heading() and
    /// pitch_angle(), and `distance` away; from 1e-9 to 1e18.
    bool set_orbit(Angle heading, Angle pitch, double distance);

    /// Moves along the world's axes.
    bool move(const glm::dvec3& world_offset);
    /// Moves along the camera's own axes: x right, y up and z backward, as in view space.
    bool move_local(const glm::dvec3& view_offset);

    /// Turns left about world up, so a level horizon stays level.
    bool yaw(Angle angle);
    /// Turns left about the camera's own up.
    bool yaw_local(Angle angle);
    /// Looks up, about the camera's right. There is no limit: limits belong to controllers.
    bool pitch(Angle angle);
    /// Dips the right side, about the direction of view.
    bool roll(Angle angle);
    /// Turns in place about a world direction of any length but zero, by the right-hand rule.
    bool rotate(const glm::dvec3& world_axis, Angle angle);
    /// Turns as pitch() and then yaw() do, and moves the eye so that `pivot` stays put in the picture.
    bool orbit(const glm::dvec3& pivot, Angle yaw, Angle pitch);

    /// The method that every turn goes through.
    const RotationBackend& backend() const { return *backend_; }
    /// Changes it, at any time. The backend must outlive the camera and its copies.
    /// A turn for which it gives NaN or collapses the axes is refused.
    void set_backend(const RotationBackend& backend) { backend_ = &backend; }
    /// A temporary would not outlive the camera.
    void set_backend(const RotationBackend&&) = delete;

    /// Whether pose, world up, focus distance and lens are exactly the same. The backend does not count.
    bool operator==(const Camera& other) const;
    /// Whether any of them differs.
    bool operator!=(const Camera& other) const { return !(*this == other); }

private:
    friend struct detail::Access;

    void take_pose(const Camera& other);
    bool try_set_position(const char* call, const glm::dvec3& position);
    bool try_look_at(const char* call, const glm::dvec3& view_center);
    bool try_set_angles(const char* call, Angle heading, Angle pitch, Angle roll);
    bool try_set_world_up(const char* call, const glm::dvec3& world_up);
    bool rotate_axes(const glm::dvec3& unit_axis, Angle angle, std::size_t count = 2);
    bool set_axes(glm::dvec3 new_forward, glm::dvec3 new_right);
    void look_along(const glm::dvec3& unit_forward);
    void set_lens_state(const detail::LensState& state);
    void update_automatic_planes();

    glm::dvec3 position_{0, 0, 0};
    glm::dvec3 axes_[2] = {{0, 0, -1}, {1, 0, 0}};  // forward and right, side by side for the backend
    glm::dvec3 world_up_{0, 1, 0};
    double focus_distance_ = 1;
    detail::OwnLens lens_;
    std::optional<Box> scene_;
    const RotationBackend* backend_ = &quaternion_backend();
    detail::Cuts cuts_;
};

CAMKIT_NAMESPACE_END
