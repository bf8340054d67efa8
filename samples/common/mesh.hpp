#pragma once

#include "geometry.hpp"
#include "gl.hpp"
#include "image.hpp"

namespace samples {

// Uploads an image, and returns the texture's name.
GLuint make_texture(const Image& image, const glm::ivec2& wrap = {GL_REPEAT, GL_REPEAT});

// Geometry on the GPU. Attributes 0 to 3 are Vertex's fields.
class Mesh {
public:
    explicit Mesh(const Geometry& geometry, GLuint texture = 0);

    bool is_textured() const { return texture_ != 0; }
    bool is_cloud() const { return index_count_ == 0; }
    void draw() const;

private:
    GLuint vertex_array_ = 0;
    GLuint texture_;
    GLsizei index_count_;
    GLsizei vertex_count_;
};

}  // namespace samples
