// Rotation by the arbitrary-axis matrix (Rodrigues' formula). docs/rotations.md derives it.
#include <camera/rotation/backend.hpp>

#include "../immortal.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

class MatrixBackend final : public RotationBackend {
public:
    const char* name() const override { return "matrix"; }

    void rotate(glm::dvec3* vectors, std::size_t count, const glm::dvec3& unit_axis,
                Angle angle) const override {
        const double s = std::sin(angle.in_radians());
        const double c = std::cos(angle.in_radians());
        const double t = 1 - c;
        const double x = unit_axis.x;
        const double y = unit_axis.y;
        const double z = unit_axis.z;

        // R = c I + t n n^T + s [n]x. GLM takes columns, so each line is where one world axis lands.
        const glm::dmat3 matrix(t * x * x + c, t * x * y + s * z, t * x * z - s * y,  //
                                t * x * y - s * z, t * y * y + c, t * y * z + s * x,  //
                                t * x * z + s * y, t * y * z - s * x, t * z * z + c);

        for (std::size_t i = 0; i < count; ++i) vectors[i] = matrix * vectors[i];
    }
};

}  // namespace

const RotationBackend& matrix_backend() {
    static const detail::Immortal<MatrixBackend> backend;
    return backend.value;
}

CAMKIT_NAMESPACE_END
