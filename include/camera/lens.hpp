/// @file
/// How a camera's view becomes a picture.
#pragma once

#include <camera/detail/lens_state.hpp>

CAMKIT_NAMESPACE_BEGIN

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

/// A pinhole camera's calibration, in screen units. The centre of the top left pixel is (0.5, 0.5), as in
/// COLMAP; add 0.5 to OpenCV's cx and cy.
struct Intrinsics {
    double fx;      ///< The focal length, in pixel widths.
    double fy;      ///< The same, in pixel heights.
    double cx;      ///< Where the line of view meets the picture, from the left edge.
    double cy;      ///< The same, from the top edge.
    double width;   ///< The picture's width.
    double height;  ///< Its height.
};

/// A projection and the viewport that it fills. It is a plain value, and knows no camera. Lengths are in
/// world units.
///
/// A setter that is given a bad value returns false, changes nothing and tells the error handler. A factory
/// tells the handler too, and keeps the default in place of what was bad. Allowed are:
/// - a field of view from 1e-6 degrees up to, but not including, 180 degrees;
/// - a height, and a perspective near plane, from 1e-9 to 1e18; an orthographic near plane down to -1e18;
/// - a far plane beyond the near plane by at least 1e-9, up to 1e39;
/// - pixels up to 1000 times as wide as high or as high as wide, and a shift of up to 1000 viewport heights.
class Lens {
public:
    /// Perspective, 45 degrees high, 800 x 600, for OpenGL, with automatic clip planes.
    Lens() { update_window(); }

    /// A perspective lens with automatic clip planes.
    static Lens perspective(Angle vertical_fov);
    /// A perspective lens with these planes.
    static Lens perspective(Angle vertical_fov, double near_plane, double far_plane);
    /// A perspective lens with no far plane.
    static Lens infinite_perspective(Angle vertical_fov, double near_plane);
    /// An orthographic lens that sees `height` units from bottom to top, with automatic clip planes.
    static Lens orthographic(double height);
    /// The same with these planes.
    static Lens orthographic(double height, double near_plane, double far_plane);
    /// A perspective lens from a calibration, which may be off centre and have pixels that are not square.
    /// Its viewport is width x height. In another viewport the picture scales with the height, about the
    /// middle. If any of the intrinsics is bad, the defaults replace them all. Its planes are automatic.
    static Lens calibrated(const Intrinsics& intrinsics);
    /// The same with these planes.
    static Lens calibrated(const Intrinsics& intrinsics, double near_plane, double far_plane);

    /// Which kind of lens this is. Camera::set_projection changes it.
    Projection projection() const { return state_.projection; }

    /// The angle from the bottom edge to the top, as it is without a shift. An orthographic lens keeps it for
    /// a return to perspective.
    Angle vertical_fov() const;
    /// The angle from the left edge to the right, likewise.
    Angle horizontal_fov() const;
    /// Sets the vertical angle, which then holds as the viewport changes.
    bool set_vertical_fov(Angle fov);
    /// Sets the horizontal angle, which then holds as the viewport changes.
    bool set_horizontal_fov(Angle fov);

    /// The calibration in the present viewport. An orthographic lens gives its perspective one.
    Intrinsics intrinsics() const;
    /// Slides the picture by so many screen units, in any projection, without turning the camera. Calls add
    /// up. The shift scales with the viewport's height.
    bool shift(double right, double down);

    /// How much an orthographic lens sees from bottom to top; 10 by default. Other lenses do not use it.
    double orthographic_height() const { return state_.height; }
    /// Sets that height.
    bool set_orthographic_height(double height);

    /// The distance along the view at which drawing starts. An automatic orthographic one may be negative.
    double near_plane() const { return state_.near_plane; }
    /// The distance at which it ends; infinity for an infinite lens.
    double far_plane() const;
    /// Whether a Camera chooses the planes, to keep its view center and its Camera::scene() in sight. Outside
    /// a camera they stay as they are, and start at 0.1 and 1000.
    bool has_automatic_planes() const { return state_.has_automatic_planes; }
    /// Sets both, which are then not automatic until Camera::reset_clip_planes(). An infinite lens keeps
    /// `far_plane` for a change of projection, and also takes infinity.
    bool set_clip_planes(double near_plane, double far_plane);

    /// Width and height, in the units of screen positions.
    glm::dvec2 viewport() const { return state_.viewport; }
    /// Width over height.
    double aspect() const { return state_.viewport.x / state_.viewport.y; }
    /// Sets the size; each side from 0.001 to 1e7. A minimised window's 0 is refused silently.
    bool set_viewport(double width, double height);

    /// The API that projection_matrix() is for.
    ClipSpace clip_space() const { return state_.clip_space; }
    /// Sets it. A value that is none of the three is reported and ignored.
    void set_clip_space(ClipSpace clip_space);
    /// Whether the near plane has the highest depth and the far plane the lowest.
    bool reversed_z() const { return state_.reversed_z; }
    /// Sets that. With depth 0..1 and a float depth buffer, it spreads precision evenly over distance.
    void set_reversed_z(bool reversed) { state_.reversed_z = reversed; }

    /// The width and height that the lens sees at `depth` units along the view. NaN gives NaN.
    glm::dvec2 view_size(double depth) const {
        return projection() == Projection::orthographic ? window_.size() : window_.size() * depth;
    }

    /// From view space to clip space.
    glm::mat4 projection_matrix() const;

    /// Whether every value that the getters give is exactly the same, but for has_automatic_planes().
    bool operator==(const Lens& other) const;
    /// Whether any differs.
    bool operator!=(const Lens& other) const { return !(*this == other); }

private:
    friend class Camera;
    friend struct detail::Access;

    void set_state(const detail::LensState& state);  // clamps the values to their ranges
    bool set_fov(const char* call, Angle fov, bool horizontal);
    bool set_height(const char* call, double height);
    bool set_planes(const char* call, double near_plane, double far_plane);
    glm::dvec2 perspective_size() const;
    glm::dmat4 precise_matrix() const;
    void update_window();

    detail::LensState state_;
    detail::ViewWindow window_{};  // follows from the state; kept so that rays need no trigonometry
};

namespace detail {

// What Camera::lens() gives. Assigning to it would replace the viewport and the clip space too, so that does
// not compile. Compilers print this name in their message.
struct Lens_that_only_set_lens_replaces : Lens {
    Lens_that_only_set_lens_replaces() = default;
    Lens_that_only_set_lens_replaces(const Lens_that_only_set_lens_replaces&) = default;
    ~Lens_that_only_set_lens_replaces() = default;
    void operator=(const Lens&) = delete;
    void operator=(const Lens_that_only_set_lens_replaces&) = delete;
};
using OwnLens = Lens_that_only_set_lens_replaces;

}  // namespace detail
CAMKIT_NAMESPACE_END
