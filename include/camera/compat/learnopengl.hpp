/// @file
/// A replacement for the `Camera` class of the LearnOpenGL tutorial. Include this instead of the tutorial's
/// header. You do not need to link camkit, unless you convert to or from camkit::Camera. Angles are in
/// degrees.
#pragma once

#include <camera/camera.hpp>
#include <camera/detail/finite.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <cmath>
#include <initializer_list>

/// The directions of Camera::ProcessKeyboard.
enum Camera_Movement { FORWARD, BACKWARD, LEFT, RIGHT };

const float YAW = -90.0F;        ///< The default yaw, which faces -Z.
const float PITCH = 0.0F;        ///< The default pitch.
const float SPEED = 2.5F;        ///< The default speed, in units a second.
const float SENSITIVITY = 0.1F;  ///< The default degrees for each pixel.
const float ZOOM = 45.0F;        ///< The default vertical field of view.

/// The tutorial's yaw and pitch camera. A call with a non-finite argument does nothing, and a non-finite
/// argument of a constructor counts as its default.
class Camera {
public:
    glm::vec3 Position{0, 0, 0};  ///< The eye.
    glm::vec3 Front{0, 0, -1};    ///< The unit direction of view, from Yaw and Pitch.
    glm::vec3 Up{0, 1, 0};        ///< The top of the picture.
    glm::vec3 Right{1, 0, 0};    ///< Front x WorldUp at unit length. It is unchanged if that product is zero.
    glm::vec3 WorldUp{0, 1, 0};  ///< The world's up direction.
    float Yaw = YAW;             ///< From +X toward +Z. Beyond +-720, whole turns are removed for precision.
    float Pitch = PITCH;         ///< Toward +Y. If unconstrained, it also loses whole turns beyond +-720.
    float MovementSpeed = SPEED;           ///< Units a second.
    float MouseSensitivity = SENSITIVITY;  ///< Degrees for each pixel.
    float Zoom = ZOOM;                     ///< The vertical field of view.

    /// Creates a camera from vectors.
    Camera(glm::vec3 position = glm::vec3(0, 0, 0), glm::vec3 up = glm::vec3(0, 1, 0), float yaw = YAW,
           float pitch = PITCH)
        : Yaw(yaw), Pitch(pitch) {
        if (is_finite(position)) Position = position;
        if (is_finite(up) && up != glm::vec3(0.0F)) WorldUp = up;
        turn(0, 0, false);
    }

    /// Creates a camera from the components of those vectors.
    Camera(float posX, float posY, float posZ, float upX, float upY, float upZ, float yaw, float pitch)
        : Camera(glm::vec3(posX, posY, posZ), glm::vec3(upX, upY, upZ), yaw, pitch) {}

    /// Copies the position, direction, world up and field of view of a camkit camera. Roll is lost.
    explicit Camera(const camkit::Camera& source)
        : Position(source.position()),
          Right(source.right()),
          WorldUp(source.world_up()),
          Zoom(static_cast<float>(source.lens().vertical_fov().in_degrees())) {
        const glm::dvec3 ahead = source.precise_forward();
        const glm::dvec3 side = source.precise_right();
        const double ground = std::hypot(ahead.x, ahead.z);
        yaw_ = glm::degrees(ground > 1e-6 ? std::atan2(ahead.z, ahead.x) : std::atan2(-side.x, side.z));
        pitch_ = glm::degrees(std::atan2(ahead.y, ground));
        rebuild();
    }

    /// Returns a camkit camera with the same view, for rays, culling and saving. Its vertical field of view
    /// is Zoom. Invalid values are reported as in camkit::Camera and camkit::Lens.
    camkit::Camera ToCamkit(double width = 800, double height = 600, double near_plane = 0.1,
                            double far_plane = 100) const {
        camkit::Camera result;
        result.set_world_up(glm::dvec3(WorldUp));
        result.set_view_matrix(rotation());
        result.set_position(glm::dvec3(Position));
        result.set_lens(
            camkit::Lens::perspective(camkit::Angle::degrees(to_double(Zoom)), near_plane, far_plane));
        result.lens().set_viewport(width, height);
        return result;
    }

    /// From world space to view space, by Position, Front and Up.
    glm::mat4 GetViewMatrix() const { return glm::mat4(glm::translate(rotation(), -glm::dvec3(Position))); }

    /// Moves along Front or Right for `deltaTime` seconds.
    void ProcessKeyboard(Camera_Movement direction, float deltaTime) {
        const float distance =
            (direction == FORWARD || direction == RIGHT ? MovementSpeed : -MovementSpeed) * deltaTime;
        const glm::vec3 moved =
            Position + (direction == FORWARD || direction == BACKWARD ? Front : Right) * distance;
        if (is_finite(moved)) Position = moved;
    }

    /// Turns right and up by offsets in pixels, and updates the vectors. `constrainPitch` keeps Pitch within
    /// +-89.
    void ProcessMouseMovement(float xoffset, float yoffset, bool constrainPitch = true) {
        const float rightward = xoffset * MouseSensitivity;
        const float upward = yoffset * MouseSensitivity;
        if (!is_finite(rightward) || !is_finite(upward)) return;
        turn(to_double(rightward), to_double(upward), constrainPitch);
    }

    /// Subtracts `yoffset` from Zoom, and keeps Zoom from 1 to 45.
    void ProcessMouseScroll(float yoffset) {
        if (is_finite(Zoom - yoffset)) Zoom = glm::clamp(Zoom - yoffset, 1.0F, ZOOM);
    }

private:
    static double to_double(float value) { return static_cast<double>(value); }
    static bool is_finite(float value) { return camkit::detail::is_finite(to_double(value)); }
    static bool is_finite(const glm::vec3& v) { return camkit::detail::is_finite(glm::dvec3(v)); }

    // The angles add up in doubles, since floats would drift. If the program has written to the field, its
    // value is used instead.
    static double advance(double precise, float field, double change) {
        const bool written = is_finite(field) && field != static_cast<float>(precise);
        return (written ? to_double(field) : precise) + change;
    }
    static double drop_whole_turns(double angle) {
        return std::abs(angle) > 720 ? std::fmod(angle, 360.0) : angle;
    }

    void turn(double rightward, double upward, bool constrain) {
        yaw_ = drop_whole_turns(advance(yaw_, Yaw, rightward));
        pitch_ = advance(pitch_, Pitch, upward);
        pitch_ = constrain ? glm::clamp(pitch_, -89.0, 89.0) : drop_whole_turns(pitch_);
        rebuild();
    }

    void rebuild() {
        Yaw = static_cast<float>(yaw_);
        Pitch = static_cast<float>(pitch_);
        const double around = glm::radians(yaw_);
        const double above = glm::radians(pitch_);
        const glm::dvec3 ahead(std::cos(around) * std::cos(above), std::sin(above),
                               std::sin(around) * std::cos(above));
        const glm::dvec3 side = side_of(ahead, WorldUp);
        Front = glm::vec3(ahead);
        Right = glm::vec3(side);
        Up = glm::vec3(glm::cross(side, ahead));
    }

    // Returns ahead x sky at unit length. If those are parallel, it returns the direction closest to Right.
    glm::dvec3 side_of(const glm::dvec3& ahead, const glm::vec3& sky) const {
        const glm::dvec3 stand_in = glm::cross(glm::dvec3(Right), ahead);
        for (const glm::dvec3& top : {glm::dvec3(sky), stand_in, glm::dvec3(0, 1, 0)}) {
            const glm::dvec3 side = glm::cross(ahead, top);
            if (camkit::detail::is_finite(side) && glm::length(side) > 1e-20 * glm::length(top)) {
                return glm::normalize(side);
            }
        }
        return {1, 0, 0};
    }

    // glm::lookAt is not used, because Position + Front loses the direction far from the origin.
    glm::dmat4 rotation() const {
        const bool has_front = is_finite(Front) && Front != glm::vec3(0.0F);
        const glm::dvec3 ahead = has_front ? glm::normalize(glm::dvec3(Front)) : glm::dvec3(0, 0, -1);
        const glm::dvec3 side = side_of(ahead, Up);
        return glm::dmat4(glm::transpose(glm::dmat3(side, glm::cross(side, ahead), -ahead)));
    }

    double yaw_ = to_double(YAW);
    double pitch_ = to_double(PITCH);
};
