#include "stage.hpp"

#include "stage_shaders.hpp"

#include <camera/query/picking.hpp>

namespace samples {
namespace {

void set_surface(const Program& program, const Surface& surface, bool as_shadow) {
    const bool glows = surface.light == Surface::Light::glow;
    program.set("has_own_light", surface.light == Surface::Light::own ? 1.0F : 0.0F);
    program.set("glows", glows ? 1.0F : 0.0F);
    program.set("cutoff", surface.cutoff);
    program.set("blends", surface.blends ? 1.0F : 0.0F);
    as_shadow || surface.blends || glows ? glEnable(GL_BLEND) : glDisable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, glows ? GL_ONE_MINUS_SRC_COLOR : GL_ONE_MINUS_SRC_ALPHA, GL_ZERO,
                        GL_ONE);
    glDepthMask(surface.blends || glows ? GL_FALSE : GL_TRUE);
    glDepthFunc(!glows ? GL_LESS : surface.blends ? GL_LEQUAL : GL_EQUAL);
}

}  // namespace

Stage::Stage(const Floor& floor)
    : floor_(floor),
      backdrop_(fullscreen_vertex_shader, std::string(shaders::lighting) + shaders::backdrop_fragment),
      plain_(make_program(shaders::no_deformation)) {}

Program Stage::make_program(const char* deform_source) {
    const std::string lighting = shaders::lighting;
    return {lighting + deform_source + shaders::prop_vertex, lighting + shaders::prop_fragment, "deformed"};
}

void Stage::draw(camkit::Camera camera, const std::vector<Prop>& props, bool cuts) const {
    // A saved camera may have been made for another API.
    camera.lens().set_clip_space(camkit::ClipSpace::opengl);
    camera.lens().set_reversed_z(false);

    glEnable(GL_DEPTH_CLAMP);  // shadows reach beyond clip planes that hug the props
    glDisable(GL_DEPTH_TEST);
    draw_backdrop(camera);
    glPointSize(3);

    if (floor_.to_stage(camera.precise_position()).y > 0) {
        // The stencil lets each pixel be darkened once, however many shadows fall on it.
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_EQUAL, 0, 0xFF);
        glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
        draw_props(camera, props, true);
        glDisable(GL_STENCIL_TEST);
    }
    glEnable(GL_DEPTH_TEST);
    if (cuts) glDisable(GL_DEPTH_CLAMP);
    draw_props(camera, props, false);
}

void Stage::draw_backdrop(const camkit::Camera& camera) const {
    const glm::dvec2 middle = camera.lens().viewport() / 2.0;
    const camkit::Ray ray = camkit::ray_through(camera, middle.x, middle.y);
    glm::dvec3 origin = floor_.to_stage(camkit::unproject(camera, middle.x, middle.y, 0));
    // The pattern repeats, so the floor stays crisp at any distance from zero.
    origin = {std::fmod(origin.x, 2.0), origin.y, std::fmod(origin.z, 2.0)};

    // Perspective rays spread from one point; orthographic ones start spread out.
    const glm::dvec2 offset = camera.lens().view_size(0) / 2.0;
    const glm::dvec2 slope = camera.lens().view_size(1) / 2.0 - offset;
    const glm::dmat3 axes = glm::transpose(floor_.axes) *
                            glm::dmat3(camera.precise_right(), camera.precise_up(),
                                       ray.direction / glm::dot(ray.direction, camera.precise_forward()));
    backdrop_.set("origins",
                  glm::mat3(axes[0] * offset.x / floor_.cell, axes[1] * offset.y / floor_.cell, origin));
    backdrop_.set("directions", glm::mat3(axes[0] * slope.x, axes[1] * slope.y, axes[2]));
    draw_fullscreen();
}

void Stage::draw_props(const camkit::Camera& camera, const std::vector<Prop>& props, bool as_shadows) const {
    // Everything is drawn relative to the eye, so that floats stay precise in a large world.
    const glm::dvec3 eye = camera.precise_position();
    const glm::dmat4 to_stage(glm::transpose(floor_.axes) / floor_.cell);
    const glm::mat4 view_projection =
        camera.view_projection_matrix(eye) * glm::mat4(glm::mat3(floor_.axes * floor_.cell));

    for (const Prop& prop : props) {
        if (as_shadows && !prop.casts_shadow) continue;
        glm::dmat4 from_eye(prop.transform);
        from_eye[3] -= glm::dvec4(eye - prop.offset, 0);
        const Program& program = prop.program != nullptr ? *prop.program : plain_;
        program.set("placement", glm::mat4(to_stage * from_eye));
        program.set("view_projection", view_projection);
        program.set("eye_height", static_cast<float>(floor_.to_stage(eye).y));
        program.set("forward", glm::vec3(glm::transpose(floor_.axes) * camera.precise_forward()));
        program.set("is_orthographic",
                    camera.lens().projection() == camkit::Projection::orthographic ? 1.0F : 0.0F);
        program.set("prop_tint", prop.tint);
        program.set("is_shadow", as_shadows ? 1.0F : 0.0F);
        program.set("is_textured", prop.mesh->is_textured() ? 1.0F : 0.0F);
        program.set("is_cloud", prop.mesh->is_cloud() ? 1.0F : 0.0F);
        program.set("opacity", prop.opacity);
        set_surface(program, prop.surface, as_shadows);
        if (prop.opacity < 1 && !as_shadows) {
            // Its depth goes first, so that only its front blends.
            glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
            prop.mesh->draw();
            glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
            glDepthFunc(GL_LEQUAL);
            glEnable(GL_BLEND);
        }
        prop.mesh->draw();
    }
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
}

}  // namespace samples
