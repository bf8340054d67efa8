/// @file
/// What the five controllers have in common.
#pragma once

#include <camera/control/controller.hpp>
#include <camera/control/settings.hpp>
#include <camera/detail/steps.hpp>
#include <camera/path/glide.hpp>

CAMKIT_NAMESPACE_BEGIN

/// The base of the five controllers: point to it to glide with whichever is in use. To add behaviour, wrap
/// one of the five in a Controller of your own.
class BuiltInController : public Controller {
public:
    bool update(Camera& camera, const Input& input, double dt) override;
    /// Drops all momentum, and ends a glide that has begun. One that no update() has begun yet still runs, so
    /// it can be asked for just before GlfwInput::drive switches to this controller.
    void stop() override;

    /// Drops all momentum, and from the next update() glides to `goal` in `seconds`, as Glide does. Input
    /// that moves the camera ends the glide. A time that is negative or not finite is refused with a message.
    bool glide_to(const Camera& goal, double seconds = 0.5);
    /// Whether a glide has been asked for and has not ended.
    bool is_gliding() const { return next_goal_.has_value() || glide_.active(); }

private:
    virtual const CommonSettings& common_settings() const = 0;
    virtual void run_steps(Camera& camera, const detail::FrameInput& input, detail::Steps& steps) = 0;
    virtual void keep_within_limits(Camera& /*camera*/, const Camera& /*before*/) const {}

    detail::Steps steps_;
    std::optional<Camera> next_goal_;
    double next_seconds_ = 0;
    Glide glide_;
};

CAMKIT_NAMESPACE_END
