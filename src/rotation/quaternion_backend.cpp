// Rotation by the quaternion product q v q^-1. docs/rotations.md derives it.
#include <camera/rotation/backend.hpp>

#include "../immortal.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

class QuaternionBackend final : public RotationBackend {
public:
    const char* name() const override { return "quaternion"; }

    void rotate(glm::dvec3* vectors, std::size_t count, const glm::dvec3& unit_axis,
                Angle angle) const override {
        // q = (w, u) holds half the angle, because it acts twice: once from each side.
        const double half = angle.in_radians() / 2;
        const double w = std::cos(half);
        const glm::dvec3 u = unit_axis * std::sin(half);

        // (w, u) (0, v) (w, -u) multiplied out, with w^2 + dot(u, u) = 1, is v + 2w (u x v) + 2 u x (u x v).
        for (std::size_t i = 0; i < count; ++i) {
            const glm::dvec3 twice_cross = glm::cross(u + u, vectors[i]);
            vectors[i] = vectors[i] + w * twice_cross + glm::cross(u, twice_cross);
        }
    }
};

}  // namespace

const RotationBackend& quaternion_backend() {
    static const detail::Immortal<QuaternionBackend> backend;
    return backend.value;
}

CAMKIT_NAMESPACE_END
