// The motion of fly, walk and free-look. Defined in src/control/travel/travel.cpp.
#pragma once

#include <camera/detail/motion.hpp>
#include <camera/detail/turning.hpp>

CAMKIT_DETAIL_BEGIN

class Travel final : public Motion {
public:
    void take_out_unused(FrameInput& input, const Parts& parts) const override;
    void steer(Camera& camera, const FrameInput& input, const Parts& parts) override;
    void limit_glide(Camera& view, const Camera* before, const Camera& goal,
                     const Parts& parts) const override;
    void drop_turn() override { in_frames_.turn = {}; }
    void drop_momentum() override { in_frames_ = in_fixed_steps_ = {}; }

private:
    struct Momentum {
        Turning turn;
        Smoother<glm::dvec3> move;  // world units
        Smoother<double> zoom;      // the logarithm of the factor by which the view widens
    };
    Momentum in_frames_, in_fixed_steps_;
};

CAMKIT_DETAIL_END
