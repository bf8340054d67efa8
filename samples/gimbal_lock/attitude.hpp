// Two aeroplanes' orientations, kept in two ways and driven by the same commands.
#pragma once

#include <camera/camera.hpp>
#include <camera/rotation/euler.hpp>

#include <algorithm>

namespace gimbal_lock {

// Yaw, pitch and roll are about Y, X and Z, and are always indexed in that order.
constexpr glm::dvec3 axes[] = {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}};

// Each step turns both aeroplanes by one key.
struct TourStep {
    int axis;
    double degrees;
    const char* intrinsic;  // what to watch, in each frame
    const char* extrinsic;
};
constexpr TourStep tour[] = {
    {0, 45, "Yaw: both noses swing to the pilot's left, about the green pins.",
     "Yaw: both noses swing to the pilot's left, about the world Y axis (the green pins)."},
    {1, 90, "Pitch to 90 degrees: watch the blue pins line up with the green pins.",
     "Pitch to 90 degrees about the world X axis: watch the green pins line up with the blue pins."},
    {2, 45, "Roll: both aeroplanes spin about their noses.",
     "Roll: both aeroplanes turn about the world Z axis (the blue pins)."},
    {0, 70,
     "Yaw again: the left aeroplane can only spin about its nose, but the right aeroplane swings sideways.",
     "Yaw again: the left aeroplane can only roll further, but the right aeroplane turns about the world Y "
     "axis."}};
constexpr int tour_length = static_cast<int>(std::size(tour));

class Attitude {
public:
    explicit Attitude(camkit::EulerFrame frame = camkit::EulerFrame::intrinsic) : frame_(frame) {}

    camkit::EulerFrame frame() const { return frame_; }
    double degrees(int axis) const { return degrees_[axis]; }
    camkit::Euler euler() const {
        using camkit::Angle;
        return {Angle::degrees(degrees_[0]), Angle::degrees(degrees_[1]), Angle::degrees(degrees_[2]),
                camkit::EulerOrder::yxz, frame_};
    }
    glm::dquat quaternion() const { return free_.precise_orientation(); }
    void set_backend(const camkit::RotationBackend& backend) { free_.set_backend(backend); }

    // One aeroplane adds to an angle, whose axis the other angles may have moved anywhere. The other
    // is a camera, whose backend turns it about its own axis or the world's, and always has all three.
    void turn(int axis, double change) {
        if (change == 0) return;
        degrees_[axis] = std::remainder(degrees_[axis] + change, 360.0);
        const bool is_own = frame_ == camkit::EulerFrame::intrinsic;
        free_.rotate(is_own ? quaternion() * axes[axis] : axes[axis], camkit::Angle::degrees(change));
    }

    // How many steps of the tour have been started.
    int steps_taken() const { return steps_; }

    const char* what_to_watch() const {
        if (steps_ == 0) return "Press Space for a tour of four steps.";
        return frame_ == camkit::EulerFrame::intrinsic ? tour[steps_ - 1].intrinsic
                                                       : tour[steps_ - 1].extrinsic;
    }

    // Starts the next step. The first starts from fresh aeroplanes, and after the last they are fresh again.
    void next_step() {
        animate(10);
        const int step = (steps_ + 1) % (tour_length + 1);
        if (step <= 1) *this = Attitude(frame_);
        steps_ = step;
        degrees_left_ = step > 0 ? tour[step - 1].degrees : 0;
    }

    void animate(double seconds) {
        const double change = std::min(degrees_left_, 45 * seconds);
        if (change > 0) turn(tour[steps_ - 1].axis, change);
        degrees_left_ -= change;
    }

private:
    camkit::EulerFrame frame_;
    glm::dvec3 degrees_{0, 0, 0};
    camkit::Camera free_;
    int steps_ = 0;
    double degrees_left_ = 0;
};

}  // namespace gimbal_lock
