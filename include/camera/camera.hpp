/// @file
/// The camera: where it is, which way it faces, and its lens.
#pragma once

#include <camera/lens.hpp>
#include <camera/query/shapes.hpp>
#include <camera/rotation/backend.hpp>

#include <optional>

CAMKIT_NAMESPACE_BEGIN

namespace detail {
// A controller drops its momentum when code cuts to a new view, but not when code only nudges the camera. The
// pose alone does not show the difference, so the camera counts its cuts.
struct Cuts {
    unsigned of_view = 0;      // Assignment, take_view(), set_pose(), frame() and similar calls.
    unsigned of_aim = 0;       // look_at(), set_angles() and similar calls.
    unsigned of_distance = 0;  // set_focus_distance().
};
}  // namespace detail

/// The convention for a camera's own axes, in a pose from another program.
enum class CameraAxes {
    opengl,  ///< x right, y up, looking down -Z: camkit, glTF, Blender, NeRF's `transforms.json`.
    opencv   ///< x right, y down, looking down +Z: COLMAP, TUM, Gaussian splatting.
};

/// A position and orientation in a right-handed world, with a lens. The camera looks down its own -Z axis. It
/// is a copyable value. Lengths are in world units.
///
/// The camera computes in doubles. Its getters return floats for shaders, and the `precise_` getters return
/// the doubles.
///
/// A function that changes the camera returns false and changes nothing if an argument is not finite, a
/// direction is zero, or a coordinate would exceed +-1e18. The `set_` functions and look_at() also report the
/// reason to the error handler. Moves and turns run in every frame, so they report nothing.
class Camera {
public:
    /// At the origin, looking down -Z with +Y up, and a focus distance of 1.
    Camera() = default;
    /// Creates a level camera at `position` that faces `view_center`. An invalid argument is reported and
    /// replaced: the position by the origin, the view center by a point 1 unit ahead at heading 0, and world
    /// up by +Y.
    Camera(const glm::dvec3& position, const glm::dvec3& view_center, const glm::dvec3& world_up = {0, 1, 0});
    /// A copy.
    Camera(const Camera& other) = default;
    /// Copies everything. A controller treats an assignment as a cut, and drops its momentum.
    Camera& operator=(const Camera& other);
    ~Camera() = default;

    /// The position of the eye.
    glm::vec3 position() const { return glm::vec3(position_); }
    /// The point that the camera looks at: position + forward * focus distance. It moves and turns with the
    /// camera.
    glm::vec3 view_center() const { return glm::vec3(precise_view_center()); }
    /// The view direction, at unit length.
    glm::vec3 forward() const { return glm::vec3(precise_forward()); }
    /// The unit direction to the right of the picture.
    glm::vec3 right() const { return glm::vec3(precise_right()); }
    /// The unit direction to the top of the picture.
    glm::vec3 up() const { return glm::vec3(precise_up()); }
    /// The world's up direction, at unit length.
    glm::vec3 world_up() const { return glm::vec3(world_up_); }
    /// The rotation from the camera's axes to the world's.
    glm::quat orientation() const { return glm::quat(precise_orientation()); }
    /// The distance from the eye to the view center.
    double focus_distance() const { return focus_distance_; }

    /// @name The same in doubles
    /// @{

    /// Returns the value of the getter without `precise_`, before it is rounded to float.
    glm::dvec3 precise_position() const { return position_; }
    glm::dvec3 precise_view_center() const { return position_ + precise_forward() * focus_distance(); }
    glm::dvec3 precise_forward() const { return axes_[0]; }
    glm::dvec3 precise_right() const { return axes_[1]; }
    glm::dvec3 precise_up() const { return glm::cross(precise_right(), precise_forward()); }
    glm::dvec3 precise_world_up() const { return world_up_; }
    glm::dquat precise_orientation() const;
    /// @}

    /// How far the camera has turned left about world up, from -180 to 180 degrees. At heading 0, +X is on
    /// the right: the camera faces -Z if +Y is up, and +Y if +Z is up. If X is the up axis, -Y is on the
    /// right.
    Angle heading() const;
    /// How far the camera looks above the horizon, from -90 to 90 degrees.
    Angle pitch_angle() const;
    /// How far the camera's right side dips, from -180 to 180 degrees. It is 0 when looking straight up or
    /// down.
    Angle roll_angle() const;

    /// Transforms from world space to view space. Far from the origin, pass a `render_origin` near the camera
    /// and subtract it from every position that you draw, so that floats stay precise. A render origin that
    /// is not finite or exceeds 1e18 counts as zero.
    glm::mat4 view_matrix(const glm::dvec3& render_origin = {0, 0, 0}) const;
    /// Transforms from view space to world space. It is the inverse of the view matrix.
    glm::mat4 camera_to_world_matrix() const;
    /// The camera-to-world matrix in doubles, in the convention `axes`. An invalid `axes` counts as opengl.
    glm::dmat4 pose(CameraAxes axes = CameraAxes::opengl) const;
    /// Transforms from view space to clip space.
    glm::mat4 projection_matrix() const { return lens_.projection_matrix(); }
    /// Transforms from world space to clip space. It is multiplied in doubles. See view_matrix() for
    /// `render_origin`.
    glm::mat4 view_projection_matrix(const glm::dvec3& render_origin = {0, 0, 0}) const;

    /// The Lens. Change it with its setters, or call set_lens() to replace it.
    detail::OwnLens& lens() { return lens_; }
    /// The lens.
    const Lens& lens() const { return lens_; }
    /// Replaces the lens, but keeps the viewport, the clip space and reversed Z, which belong to the render
    /// target. If the camera's viewport was never set, a lens from Lens::calibrated() supplies it.
    void set_lens(const Lens& lens);
    /// Changes the projection, and keeps the size of objects at the view center. An orthographic lens gets
    /// the height that was visible there. On the way back to perspective, the eye moves along the view to
    /// match that height. If the eye moves back, a far plane that you set keeps its place in the world. A
    /// near plane of 0 or less becomes a ten-thousandth of the far plane in perspective.
    bool set_projection(Projection projection);

    /// The scene box, which automatic clip planes keep visible along with the view center. It is empty by
    /// default. Like the viewport, it stays with this camera: set_lens(), take_view() and glides never change
    /// it.
    std::optional<Box> scene() const { return scene_; }
    /// Sets or removes the scene box. A box that is inverted, not finite, beyond 1e18 or a single point is
    /// refused.
    bool set_scene(const std::optional<Box>& scene);
    /// Makes the clip planes automatic again after you have set them.
    void reset_clip_planes();

    /// Moves the eye to `position`, and keeps the orientation.
    bool set_position(const glm::dvec3& position);
    /// Turns toward `view_center`, which must be at least 1e-9 away, and levels the horizon. It also sets the
    /// focus distance. Looking straight up or down keeps the heading.
    bool look_at(const glm::dvec3& view_center);
    /// Moves the view center along the view direction. The distance must be from 1e-9 to 1e18.
    bool set_focus_distance(double distance);
    /// Sets world up, keeps the view direction, and levels the horizon. The vector may have any length except
    /// zero.
    bool set_world_up(const glm::dvec3& world_up);
    /// Sets the rotation from the camera's axes to the world's. The quaternion may have any length except
    /// zero.
    bool set_orientation(const glm::dquat& orientation);
    /// Sets heading(), pitch_angle() and roll_angle(). An angle outside its usual range keeps turning.
    bool set_angles(Angle heading, Angle pitch, Angle roll = {});
    /// Sets the position and orientation from a view matrix. A matrix that scales, shears, mirrors or
    /// projects by more than 0.01 is refused. Passing the camera's own view_matrix() changes nothing, so a
    /// gizmo may do that.
    bool set_view_matrix(const glm::dmat4& view);
    /// Sets the position and orientation, including roll, from a camera-to-world matrix. A scale along the
    /// matrix's own axes is ignored. A matrix that shears, mirrors or projects by more than 0.01 is refused.
    bool set_pose(const glm::dmat4& camera_to_world, CameraAxes axes = CameraAxes::opengl);
    /// Copies the view of `other`. The camera keeps its backend, scene box, viewport, clip space and reversed
    /// Z. If it has a scene box, its automatic clip planes stay automatic.
    void take_view(const Camera& other);
    /// Returns a level copy of this camera that is at `eye` and faces `view_center`. If set_position() or
    /// look_at() would refuse an argument, the error is reported and the copy is unchanged.
    Camera with_view(const glm::dvec3& eye, const glm::dvec3& view_center) const;
    /// Places the eye around the view center, which does not move. The camera ends level, with this heading
    /// and pitch, at a `distance` from 1e-9 to 1e18.
    bool set_orbit(Angle heading, Angle pitch, double distance);

    /// Moves along the world's axes.
    bool move(const glm::dvec3& world_offset);
    /// Moves along the camera's own axes: x right, y up and z backward, as in view space.
    bool move_local(const glm::dvec3& view_offset);

    /// Turns left about world up, so a level horizon stays level.
    bool yaw(Angle angle);
    /// Turns left about the camera's own up.
    bool yaw_local(Angle angle);
    /// Turns up about the camera's right vector. The camera has no pitch limit; the controllers apply one.
    bool pitch(Angle angle);
    /// Rolls about the view direction, so that the right side dips.
    bool roll(Angle angle);
    /// Turns in place about a world axis, by the right-hand rule. The axis may have any length except zero.
    bool rotate(const glm::dvec3& world_axis, Angle angle);
    /// Turns as pitch() and then yaw() do, and moves the eye so that `pivot` keeps its place in the picture.
    bool orbit(const glm::dvec3& pivot, Angle yaw, Angle pitch);

    /// The rotation backend, which computes every turn.
    const RotationBackend& backend() const { return *backend_; }
    /// Sets the backend, at any time. It must outlive the camera and the camera's copies. If the backend
    /// returns NaN or parallel axes, the turn is refused.
    void set_backend(const RotationBackend& backend) { backend_ = &backend; }
    /// A temporary backend does not compile, because it would not outlive the camera.
    void set_backend(const RotationBackend&&) = delete;

    /// Whether the pose, world up, focus distance and lens are exactly equal. The backend is not compared.
    bool operator==(const Camera& other) const;
    /// The opposite of operator==.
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
    glm::dvec3 axes_[2] = {{0, 0, -1}, {1, 0, 0}};  // Forward and right, as an array for the backend.
    glm::dvec3 world_up_{0, 1, 0};
    double focus_distance_ = 1;
    detail::OwnLens lens_;
    const RotationBackend* backend_ = &quaternion_backend();
    std::optional<Box> scene_;
    detail::Cuts cuts_;
};

CAMKIT_NAMESPACE_END
