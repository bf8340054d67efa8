// The motion of orbit and trackball. Each class is defined in the file of its name in src/control/circle/.
#pragma once

#include <camera/detail/motion.hpp>
#include <camera/detail/turning.hpp>

CAMKIT_DETAIL_BEGIN

// What a drag does in one frame.
struct Stroke {
    glm::dvec3 turn{0, 0, 0};  // pitch, yaw and roll, in radians
    glm::dvec3 pan{0, 0, 0};   // world units
};

// Measures the speed of a drag, and goes on at that speed once it ends.
class Coast {
public:
    void measure(const Stroke& stroke, double pixels, double dt);
    // Starts to coast at the measured speed, if there is one, and gives this frame's share.
    Stroke go_on(const Easing& easing);
    // Ends the coasting, and keeps what has been measured.
    void halt();
    void drop_turn();
    void drop_pan();
    void scale_pan(double factor) { pan_.scale(factor); }
    bool may_turn() const { return weight_ > 0 || !turn_.is_at_rest(); }
    bool is_at_rest() const { return !may_turn() && pan_.is_at_rest(); }

private:
    Smoother<glm::dvec3> turn_, pan_;
    Stroke weighted_speed_;
    double weight_ = 0;
    double pixels_since_rest_ = 0;
    double seconds_at_rest_ = 0;
};

class Circle final : public Motion {
public:
    void take_out_unused(FrameInput& input, const Parts& parts) const override;
    void steer(Camera& camera, const FrameInput& input, const Parts& parts) override;
    void limit_glide(Camera& view, const Camera* before, const Camera& goal,
                     const Parts& parts) const override;
    void drop_turn() override;
    void drop_momentum() override;
    void arrive() override { wants_new_view_center_ = false; }

    // At the next frame, `pick` says where the view center is. A glide that arrives has its own.
    void refresh_view_center() { wants_new_view_center_ = true; }
    std::optional<glm::dvec3> pivot() const { return pivot_; }

private:
    enum class Phase {
        idle,
        dragging,    // a button is down
        letting_go,  // the mouse still moved, with no button down
        coasting     // by a flick, or by smoothing
    };
    struct Gesture {
        Phase phase = Phase::idle;
        std::optional<glm::dvec3> anchor;  // the picked point; with none, the view center is held
        glm::dvec2 cursor{0, 0};
        Coast coast;
        Turning turn;
        Smoother<glm::dvec2> held_pan;  // screen units
        Smoother<double> zoom;          // the logarithm of the factor by which the view widens

        // A pan that coasts takes the anchor out of the picture, so that does not count.
        bool still_needs_anchor() const {
            return !turn.is_at_rest() || !zoom.is_at_rest() || coast.may_turn();
        }
    };
    class Frame;

    Gesture in_frames_, in_fixed_steps_;
    std::optional<glm::dvec3> pivot_;
    // The view's size where the app last put the camera, and where the last frame left it.
    double size_as_placed_ = 0, size_as_left_ = 0;
    bool wants_new_view_center_ = false;
};

// The arm from the view center to the eye. It follows a target, and obstacles shorten it.
class Boom {
public:
    // Before the frame's motion: back to the length that the user chose, and onto the target.
    void let_out(Camera& camera, const Parts& parts);
    // After it: in again as far as is needed. `before` is the camera as the update found it.
    void pull_in(Camera& camera, const Camera& before, const FrameInput& input, const Parts& parts,
                 const std::optional<Box>& scene);

private:
    double chosen_length_ = 0;
    double length_ = 0;  // less than that while it is pulled in
};

CAMKIT_DETAIL_END
