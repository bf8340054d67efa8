#include "smoothing.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// What is pending obeys p' = rate - p / tau, with tau = half_life / ln 2. Its exact solution over the frame
// is used, so the frame rate cannot matter and a long frame cannot overshoot.
glm::dvec3 smooth(Lag& lag, const glm::dvec3& jump, const glm::dvec3& rate, const Step& step) {
    const double dt = step.dt();
    const double half_life = step.half_life();
    const glm::dvec3 start = lag.pending + jump;
    if (half_life > 1e-9) {
        const double tau = half_life / std::log(2.0);
        const glm::dvec3 released = (start - rate * tau) * -std::expm1(-dt / tau);
        lag.pending = start - released;
        const double left = glm::dot(lag.pending, lag.pending);
        lag.peak = std::max<double>({lag.peak, glm::dot(start, start), left});

        // An exponential never ends by itself. The last millionth, after 20 half-lives, goes in one piece.
        if (left > lag.peak * 1e-12 || (lag.peak > 0 && rate != glm::dvec3(0.0))) return released + rate * dt;
    }
    lag = {};
    return start + rate * dt;
}

}  // namespace detail
CAMKIT_NAMESPACE_END
