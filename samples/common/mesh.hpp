#pragma once

#include "geometry.hpp"
#include "gl.hpp"
#include "image.hpp"

#include <cstddef>

namespace samples {

template <typename Element>
inline void upload(GLenum target, const std::vector<Element>& elements) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(elements.size() * sizeof(Element)), elements.data(),
                 GL_STATIC_DRAW);
}

inline void describe_attribute(GLuint index, GLint floats, std::size_t offset) {
    glEnableVertexAttribArray(index);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    const auto* const pointer = reinterpret_cast<const void*>(offset);
    glVertexAttribPointer(index, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), pointer);
}

// Uploads an image, and returns the texture's name.
inline GLuint make_texture(const Image& image, const glm::ivec2& wrap = {GL_REPEAT, GL_REPEAT}) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, image.size.x, image.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap.x);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap.y);
    return texture;
}

// Geometry on the GPU. Attributes 0 to 3 are Vertex's fields.
class Mesh {
public:
    explicit Mesh(const Geometry& geometry, GLuint texture = 0)
        : texture_(texture),
          index_count_(static_cast<GLsizei>(geometry.indices.size())),
          vertex_count_(static_cast<GLsizei>(geometry.vertices.size())) {
        glGenVertexArrays(1, &vertex_array_);
        glBindVertexArray(vertex_array_);
        upload(GL_ARRAY_BUFFER, geometry.vertices);
        upload(GL_ELEMENT_ARRAY_BUFFER, geometry.indices);
        describe_attribute(0, 3, offsetof(Vertex, position));
        describe_attribute(1, 3, offsetof(Vertex, normal));
        describe_attribute(2, 2, offsetof(Vertex, uv));
        describe_attribute(3, 3, offsetof(Vertex, color));
    }

    bool is_textured() const { return texture_ != 0; }
    bool is_cloud() const { return index_count_ == 0; }
    void draw() const {
        glBindTexture(GL_TEXTURE_2D, texture_);
        glBindVertexArray(vertex_array_);
        if (is_cloud()) return glDrawArrays(GL_POINTS, 0, vertex_count_);
        glDrawElements(GL_TRIANGLES, index_count_, GL_UNSIGNED_INT, nullptr);
    }

private:
    GLuint vertex_array_ = 0;
    GLuint texture_;
    GLsizei index_count_;
    GLsizei vertex_count_;
};

}  // namespace samples
