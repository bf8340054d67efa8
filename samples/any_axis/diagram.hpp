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
        if (word != words[0].first) ImGui::SameLine();
        ImGui::TextColored(for_text(color), "%s", word);
    }
}

// Names for points of one view. Each goes to the nearest place where it covers no other, with a line to its
// point.
class Labels {
public:
    // `left` is where the view starts in the window. Labels stay between `top` and `bottom`.
    Labels(const camkit::Camera& view, float left, float top, float bottom)
        : view_(view), left_(left), top_(top), bottom_(bottom) {}

    void add(const glm::vec3& point, const char* text, const glm::vec3& color) {
        const auto seen = camkit::project(view_, point);
        const auto width = static_cast<float>(view_.lens().viewport().x);
        if (!seen || seen->x < 0 || seen->x > width || seen->y < top_ || seen->y > bottom_) return;
        const glm::vec2 at(*seen);
        const glm::vec2 size =
            glm::vec2(ImGui::CalcTextSize(text).x, ImGui::GetTextLineHeight()) + glm::vec2(6, 2);
        Place place{};
        for (int attempt = 0; attempt < 32; ++attempt) {
            const float angle = glm::radians(static_cast<float>(45 * attempt - 45));
            const glm::vec2 direction(std::cos(angle), std::sin(angle));
            place.middle = at + direction * (size / 2.0F + 8.0F + 2 * static_cast<float>(attempt));
            place.middle.x = glm::clamp(place.middle.x, size.x / 2, std::max(width - size.x / 2, size.x / 2));
            place.middle.y = std::max(std::min(place.middle.y, bottom_ - size.y / 2), top_ + size.y / 2);
            place.reach = size / 2.0F;
            if (std::none_of(labels_.begin(), labels_.end(),
                             [&](const Label& other) { return place.overlaps(other.place); })) {
                break;
            }
        }
        labels_.push_back({at, place, text, color});
    }

    // The lines are drawn first, so that no line crosses a label's text.
    void show() const {
        const auto in_window = [&](const glm::vec2& own) {
            return ImVec2(std::round(left_ + own.x), std::round(own.y));
        };
        ImDrawList& list = *ImGui::GetBackgroundDrawList();
        for (const auto& [at, place, text, color] : labels_) {
            list.AddLine(in_window(at),
                         in_window(glm::clamp(at, place.middle - place.reach, place.middle + place.reach)),
                         IM_COL32(18, 23, 31, 225));
        }
        for (const auto& [at, place, text, color] : labels_) {
            list.AddRectFilled(in_window(place.middle - place.reach), in_window(place.middle + place.reach),
                               IM_COL32(18, 23, 31, 255), 4);
            list.AddText(in_window(place.middle - place.reach + glm::vec2(3, 1)),
                         ImGui::GetColorU32(for_text(color)), text);
        }
    }

private:
    struct Place {
        glm::vec2 middle, reach;

        bool overlaps(const Place& other) const {
            return glm::all(glm::lessThan(glm::abs(middle - other.middle), reach + other.reach));
        }
    };

    struct Label {
        glm::vec2 at;
        Place place;
        const char* text;
        glm::vec3 color;
    };

    const camkit::Camera& view_;
    float left_, top_, bottom_;
    std::vector<Label> labels_;
};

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
        add(props, {parts.origin, parts.origin + parts.n, samples::colors::slate}, 0.055F);
        for (const Arrow& arrow : parts.circle_axes()) add(props, arrow, 0.014F);
        for (const Arrow& arrow : parts.terms()) add(props, arrow, 0.04F);
    }

    static void label_axes(Labels& labels) {
        const char* const names[] = {"X", "Y", "Z"};
        for (int axis = 0; axis < 3; ++axis) {
            labels.add(glm::mat3(world_axis_length)[axis], names[axis], glm::vec3(0.7F));
        }
    }

    static void label_parts(Labels& labels, const Derivation& parts) {
        const auto middle_of = [](const Arrow& arrow) { return (arrow.from + arrow.to) / 2.0F; };
        labels.add(parts.turned_point(), "v'", turned_color);
        labels.add(parts.circle_axes()[0].to, "across", across_color);
        labels.add(parts.circle_axes()[1].to, "n x v", cross_color);
        labels.add(middle_of(parts.terms()[1]), "cos", across_color);
        labels.add(middle_of(parts.terms()[2]), "sin", cross_color);
        labels.add(parts.origin + parts.along * 0.7F, "along", along_color);
        labels.add(parts.origin + parts.v * 0.6F, "v", glm::vec3(1.0F));
        labels.add(parts.origin + parts.n, "n", samples::colors::blue);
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
