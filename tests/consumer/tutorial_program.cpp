// Written as the tutorial's programs are: their own globals under common names, and nothing linked.
class Camera;
void walk_ahead(Camera& walker);

struct Plane {};
struct Frustum {};
struct AABB {};
struct Sphere {};
class Transform {};

#include <camera/compat/learnopengl.hpp>

#if defined(GL_TRUE) || defined(GLFW_TRUE)
#error "the header must not need OpenGL or GLFW"
#endif

using namespace glm;

Camera camera(vec3(0.0F, 0.0F, 3.0F));

void walk_ahead(Camera& walker) {
    walker.ProcessKeyboard(FORWARD, 2.0F);
}

int main() {
    camera.ProcessMouseMovement(900.0F, 0.0F);
    walk_ahead(camera);
    const mat4 expected = lookAt(vec3(5, 0, 3), vec3(6, 0, 3), vec3(0, 1, 0));
    const vec4 point(1, 2, 3, 1);
    return distance(camera.GetViewMatrix() * point, expected * point) < 1e-5F ? 0 : 1;
}
