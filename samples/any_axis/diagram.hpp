// Drawing the derivation: its arrows and circle, their labels, and the formula.
#pragma once

#include "../common/stage.hpp"
#include "../common/ui.hpp"
#include "derivation.hpp"

#include <camera/query/picking.hpp>

namespace any_axis {

inline ImVec4 for_text(const glm::vec3& color) {
    const glm::vec3 shown = glm::pow(glm::mix(color, glm::vec3(1.0F), 0.1F), glm::vec3(1 / 2.2F));
    return {shown.r, shown.g, shown.b, 1};
}

inline void show_formula() {
    const std::pair<const char*, glm::vec3> words[] = {{"v'", turned_color},
                                                       {"=", glm::vec3(1.0F)},
                                                       {"along", along_color},
                                                       {"+", glm::vec3(1.0F)},
                                                       {"cos(angle) across", across_color},
                                                       {"+", glm::vec3(1.0F)},
                                                       {"sin(angle) n x v", cross_color}};
    for (const auto& [word, color] : words) {
        ImGui::TextColored(for_text(color), "%s", word);
        ImGui::SameLine();
    }
    ImGui::NewLine();
}

// `left` is where the view starts in the window.
inline void show_label(const camkit::Camera& view, float left, const glm::vec3& place, const char* text,
                       const glm::vec3& color) {
    const auto seen = camkit::project(view, place);
    if (!seen || seen->x < 0 || seen->x > view.lens().viewport().x) return;
    const ImVec2 size = ImGui::CalcTextSize(text);
    const ImVec2 corner(left + static_cast<float>(seen->x) + 10, static_cast<float>(seen->y) - size.y - 6);
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled({corner.x - 4, corner.y - 2}, {corner.x + size.x + 4, corner.y + size.y + 2},
                       IM_COL32(18, 23, 31, 225), 4);
    list.AddText(corner, ImGui::GetColorU32(for_text(color)), text);
}

class Diagram {
public:
    static constexpr float world_axis_length = 1.2F;

    // The world's axes, the line and its two points, the marked point before and after, and its circle.
    void add_setting(std::vector<samples::Prop>& props, const Derivation& parts, const glm::vec3& end) const {
        using namespace samples;
        for (int axis = 0; axis < 3; ++axis) {
            add(props, {glm::vec3(0.0F), glm::mat3(world_axis_length)[axis], colors::slate}, 0.02F);
        }
        add(props, ball_, placed(parts.origin, glm::vec3(0.12F)), colors::blue);
        add(props, ball_, placed(end, glm::vec3(0.12F)), colors::red);
        add(props, ball_, placed(parts.origin + parts.v, glm::vec3(0.07F)), colors::white);
        add(props, ball_, placed(parts.turned_point(), glm::vec3(0.09F)), turned_color);
        if (parts.origin == end) return;
        add(props, rod_, stretched(parts.origin - parts.n * 0.4F, end + parts.n * 0.4F, 0.012F),
            colors::slate);
        const float radius = glm::length(parts.across);
        if (radius > 1e-4F) {
            add(props, hoop_,
                stretched(parts.circle_center() - parts.n * radius, parts.circle_center() + parts.n * radius,
                          radius),
                turned_color);
        }
    }

    void add_parts(std::vector<samples::Prop>& props, const Derivation& parts) const {
        add(props, {parts.origin, parts.origin + parts.v, samples::colors::white}, 0.016F);
        for (const Arrow& arrow : parts.circle_axes()) add(props, arrow, 0.014F);
        for (const Arrow& arrow : parts.terms()) add(props, arrow, 0.04F);
    }

    static void label_axes(const camkit::Camera& view, float left) {
        const char* const names[] = {"X", "Y", "Z"};
        for (int axis = 0; axis < 3; ++axis) {
            show_label(view, left, glm::mat3(world_axis_length)[axis], names[axis], glm::vec3(0.7F));
        }
    }

    static void label_parts(const camkit::Camera& view, const Derivation& parts) {
        show_label(view, 0, parts.origin + parts.v * 0.6F, "v", glm::vec3(1.0F));
        show_label(view, 0, parts.origin + parts.along * 0.7F, "along", along_color);
        show_label(view, 0, parts.circle_axes()[0].to, "across", across_color);
        show_label(view, 0, parts.circle_axes()[1].to, "n x v", cross_color);
        show_label(view, 0, parts.turned_point(), "v'", turned_color);
    }

private:
    static void add(std::vector<samples::Prop>& props, const samples::Mesh& mesh, const glm::mat4& transform,
                    const glm::vec3& color) {
        props.push_back({&mesh, transform, nullptr, color, false, {samples::Surface::Light::own}});
    }

    void add(std::vector<samples::Prop>& props, const Arrow& arrow, float radius) const {
        const float length = glm::distance(arrow.from, arrow.to);
        if (length < 1e-3F) return;
        const glm::vec3 neck = glm::mix(arrow.to, arrow.from, std::min(0.22F / length, 0.9F));
        add(props, rod_, samples::stretched(arrow.from, neck, radius), arrow.color);
        add(props, head_, samples::stretched(neck, arrow.to, radius + 0.045F), arrow.color);
    }

    samples::Mesh ball_{samples::sphere()};
    samples::Mesh rod_{samples::cylinder()};
    samples::Mesh head_{samples::cone()};
    samples::Mesh hoop_{samples::ring(1, 0.009F)};
};

}  // namespace any_axis
