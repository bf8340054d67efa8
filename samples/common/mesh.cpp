#include "mesh.hpp"

#include <cstddef>

namespace samples {
namespace {

template <typename Element>
void upload(GLenum target, const std::vector<Element>& elements) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(elements.size() * sizeof(Element)), elements.data(),
                 GL_STATIC_DRAW);
}

void describe_attribute(GLuint index, GLint floats, std::size_t offset) {
    glEnableVertexAttribArray(index);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    const auto* const pointer = reinterpret_cast<const void*>(offset);
    glVertexAttribPointer(index, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), pointer);
}

}  // namespace

GLuint make_texture(const Image& image, const glm::ivec2& wrap) {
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

Mesh::Mesh(const Geometry& geometry, GLuint texture)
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
    describe_attribute(3, 4, offsetof(Vertex, color));  // and alpha
}

void Mesh::draw() const {
    glBindTexture(GL_TEXTURE_2D, texture_);
    glBindVertexArray(vertex_array_);
    if (is_cloud()) return glDrawArrays(GL_POINTS, 0, vertex_count_);
    glDrawElements(GL_TRIANGLES, index_count_, GL_UNSIGNED_INT, nullptr);
}

}  // namespace samples
