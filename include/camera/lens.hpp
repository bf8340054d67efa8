/// @file
/// How a camera's view becomes a picture.
#pragma once

#include <camera/angle.hpp>
#include <camera/detail/abi.hpp>

CAMKIT_NAMESPACE_BEGIN
namespace detail {
struct Access;
}

/// The conventions of the graphics API that takes the projection matrix.
enum class ClipSpace {
    opengl,    ///< Depth -1..1, y up.
    direct3d,  ///< Depth 0..1, y up. Also Metal, WebGPU, and OpenGL after `glClipControl`.
    vulkan     ///< Depth 0..1, y down.
};

/// The shape of the volume that a lens sees.
enum class Projection {
    perspective,           ///< A pyramid, cut at the near and far planes.
    infinite_perspective,  ///< The same with no far plane.
    orthographic           ///< A box.
};

/// A projection and the viewport that it fills. Lengths are in world units.
///
/// A setter that is given a bad value returns false, changes nothing and tells the error handler. A factory
/// tells the handler too, and keeps the default in place of what was bad. Allowed are:
/// - a field of view from 1e-6 degrees up to, but not including, 180 degrees;
/// - a height, and a perspective near plane, from 1e-9 to 1e18; an orthographic near plane down to -1e18;
/// - a far plane beyond the near plane by at least 1e-9, up to 1e39.
class Lens {
public:
    /// Perspective, 45 degrees high, from 0.1 to 1000, 800 x 600, for OpenGL.
    Lens() { refresh(); }
    /// A perspective lens.
    static Lens perspective(Angle vertical_fov, double near_plane, double far_plane);
    /// A perspective lens with no far plane.
    static Lens infinite_perspective(Angle vertical_fov, double near_plane);
    /// An orthographic lens that sees `height` units from bottom to top.
    static Lens orthographic(double height, double near_plane, double far_plane);

    /// Which kind of lens this is. Camera::set_projection changes it.
    Projection projection() const { return projection_; }

    /// The angle from the bottom edge to the top. An orthographic lens keeps it for a return to perspective.
    Angle vertical_fov() const;
    /// The angle from the left edge to the right.
    Angle horizontal_fov() const;
    /// Sets the vertical angle, which then holds as the viewport changes.
    bool set_vertical_fov(Angle fov);
    /// Sets the horizontal angle, which then holds as the viewport changes.
    bool set_horizontal_fov(Angle fov);

    /// How much an orthographic lens sees from bottom to top; 10 by default. Other lenses do not use it.
    double orthographic_height() const { return height_; }
    /// Sets that height.
    bool set_orthographic_height(double height);

    /// The distance along the view at which drawing starts.
    double near_plane() const { return near_; }
    /// The distance at which it ends; infinity for an infinite lens.
    double far_plane() const;
    /// Sets both. An infinite lens keeps `far_plane` for a change of projection, and also takes infinity.
    bool set_clip_planes(double near_plane, double far_plane);

    /// Width and height, in the units of screen positions.
    glm::dvec2 viewport() const { return viewport_; }
    /// Width over height.
    double aspect() const { return viewport_.x / viewport_.y; }
    /// Sets the size; each side from 0.001 to 1e7. A side of 0, as of a minimised window, is refused
    /// silently.
    bool set_viewport(double width, double height);

    /// The API that projection_matrix() is for.
    ClipSpace clip_space() const { return clip_space_; }
    /// Sets it. A value that is none of the three is reported and ignored.
    void set_clip_space(ClipSpace clip_space);
    /// Whether the near plane has the highest depth and the far plane the lowest.
    bool reversed_z() const { return reversed_z_; }
    /// Sets that. With depth 0..1 and a float depth buffer, it spreads precision evenly over distance.
    void set_reversed_z(bool reversed) { reversed_z_ = reversed; }

    /// The width and height that the lens sees at `depth` units along the view. NaN gives NaN.
    glm::dvec2 view_size(double depth) const {
        return projection_ == Projection::orthographic ? size_ : size_ * depth;
    }

    /// From view space to clip space.
    glm::mat4 projection_matrix() const;

    /// Whether every setting is exactly the same.
    bool operator==(const Lens& other) const;
    /// Whether any setting differs.
    bool operator!=(const Lens& other) const { return !(*this == other); }

private:
    friend struct detail::Access;

    bool set_fov(const char* call, Angle fov, bool horizontal);
    bool set_height(const char* call, double height);
    bool set_planes(const char* call, double near_plane, double far_plane);
    glm::dvec2 perspective_size() const;
    glm::dmat4 precise_matrix() const;
    void refresh();

    glm::dvec2 viewport_{800, 600};
    glm::dvec2 size_{0, 0};  // view_size(1), kept so that rays need no trigonometry
    Angle fov_ = Angle::degrees(45);
    double height_ = 10;
    double near_ = 0.1;
    double far_ = 1000;
    Projection projection_ = Projection::perspective;
    ClipSpace clip_space_ = ClipSpace::opengl;
    bool fov_is_horizontal_ = false;
    bool reversed_z_ = false;
};

CAMKIT_NAMESPACE_END
