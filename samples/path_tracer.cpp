// A path tracer that gets its rays from camkit. It links the core alone and needs no window.
#include "common/image.hpp"
#include "common/main.hpp"

#include <camera/camkit.hpp>

#include <random>

namespace {

using namespace camkit::literals;
using glm::dvec3;

struct Ball {
    dvec3 center;
    double radius;
    dvec3 color;
    double roughness;  // 0 is a mirror, 1 is matte
};

const Ball balls[] = {
    {{0, 1, 0}, 1, {0.92, 0.92, 0.95}, 0},
    {{-2.1, 0.8, 0.5}, 0.8, {0.85, 0.12, 0.08}, 1},
    {{2.1, 0.8, -0.2}, 0.8, {0.95, 0.70, 0.25}, 0.15},
    {{1.1, 0.4, 1.7}, 0.4, {0.08, 0.28, 0.85}, 1},
    {{-0.7, 0.3, 1.9}, 0.3, {0.12, 0.60, 0.22}, 1},
};
const dvec3 sun = glm::normalize(dvec3(-0.55, 0.7, 0.45));

struct Hit {
    double distance;
    dvec3 normal;
    dvec3 color;
    double roughness;
};

std::optional<Hit> nearest_hit(const camkit::Ray& ray) {
    std::optional<Hit> nearest;
    if (ray.direction.y < -1e-9) {
        const double distance = -ray.origin.y / ray.direction.y;
        const dvec3 cell = glm::floor(ray.origin + ray.direction * distance);
        const bool light = std::fmod(cell.x + cell.z, 2.0) == 0;
        nearest = {distance, {0, 1, 0}, light ? dvec3(0.66) : dvec3(0.17, 0.20, 0.25), 1};
    }
    for (const Ball& ball : balls) {
        const dvec3 offset = ray.origin - ball.center;
        const double along = -glm::dot(offset, ray.direction);
        const double squared = along * along - glm::dot(offset, offset) + ball.radius * ball.radius;
        if (squared < 0) continue;
        const double distance = along - std::sqrt(squared);
        if (distance > 0 && (!nearest || distance < nearest->distance)) {
            nearest = {distance, (offset + ray.direction * distance) / ball.radius, ball.color,
                       ball.roughness};
        }
    }
    return nearest;
}

class Tracer {
public:
    explicit Tracer(double aperture) : aperture_radius_(aperture / 2) {}

    // The mean light through a pixel. Jittering inside it is all the anti-aliasing that is needed.
    dvec3 pixel(const camkit::Camera& camera, int x, int y, int samples) {
        dvec3 sum(0.0);
        for (int i = 0; i < samples; ++i) {
            const glm::dvec2 jitter{random(), random()};
            sum += radiance(camkit::thin_lens_ray(camera, x + jitter.x, y + jitter.y, point_on_aperture()));
        }
        return sum / static_cast<double>(samples);
    }

private:
    dvec3 radiance(camkit::Ray ray) {
        dvec3 light(0.0);
        dvec3 filter(1.0);
        for (int bounce = 0; bounce < 6; ++bounce) {
            const auto hit = nearest_hit(ray);
            if (!hit) {
                return light + filter * glm::mix(dvec3(0.22, 0.38, 0.72), dvec3(0.72, 0.76, 0.82),
                                                 std::exp(-5 * std::abs(ray.direction.y)));
            }

            filter *= hit->color;
            ray.origin += ray.direction * hit->distance + hit->normal * 1e-6;
            if (hit->roughness < 1) {
                ray.direction = camkit::safe_normalize(glm::reflect(ray.direction, hit->normal) +
                                                       random_direction() * hit->roughness);
                continue;
            }
            // The sun is too small to be found by chance, so matte surfaces aim at it.
            const dvec3 to_sun = glm::normalize(sun + random_direction() * 0.08);
            if (!nearest_hit({ray.origin, to_sun})) {
                light += filter * dvec3(1.15, 0.98, 0.72) * std::max(0.0, glm::dot(hit->normal, to_sun));
            }
            ray.direction = camkit::safe_normalize(hit->normal + random_direction());
        }
        return light;
    }

    double random() { return static_cast<double>(generator_()) / std::minstd_rand::max(); }

    glm::dvec2 point_on_aperture() {
        if (aperture_radius_ == 0) return {0, 0};
        const double radius = aperture_radius_ * std::sqrt(random());  // evenly over the disc's area
        const double around = glm::two_pi<double>() * random();
        return glm::dvec2(std::cos(around), std::sin(around)) * radius;
    }

    dvec3 random_direction() {
        const double z = 2 * random() - 1;
        const double around = glm::two_pi<double>() * random();
        return {glm::dvec2(std::cos(around), std::sin(around)) * std::sqrt(1 - z * z), z};
    }

    double aperture_radius_;
    std::minstd_rand generator_{1};
};

void render(const std::string& file, int width, int rays, double aperture) {
    samples::check_can_save_png(file);
    const int height = width * 9 / 16;
    camkit::Camera camera({1.2, 2.1, 7.5}, {0, 0.8, 0});
    camera.lens().set_vertical_fov(32_deg);
    camera.lens().set_viewport(width, height);

    Tracer tracer(aperture);
    samples::Image image({width, height});
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const dvec3 linear = glm::min(tracer.pixel(camera, x, y, rays), 1.0);
            image.at(x, y) = samples::Image::Pixel(glm::pow(linear, dvec3(1 / 2.2)) * 255.0 + 0.5, 255);
        }
    }
    samples::save_png(image, file);
    std::printf("saved %s\n", file.c_str());
}

}  // namespace

int main(int argc, char** argv) {
    std::string file = "path_tracer.png";
    int width = 960;
    int samples_per_pixel = 48;
    double aperture = 0;
    const auto declare_flags = [&](CLI::App& app) {
        samples::add_file_option(app, "file,--screenshot", file, "The PNG file to write")
            ->capture_default_str();
        app.add_option("--width", width, "Image width in pixels")
            ->check(CLI::Range(16, 8192))
            ->capture_default_str();
        app.add_option("--samples", samples_per_pixel, "Number of rays per pixel")
            ->check(CLI::Range(1, 100000))
            ->capture_default_str();
        app.add_option("--aperture", aperture, "Lens diameter, for depth of field; try 0.4")
            ->check(CLI::Range(0.0, 10.0));
    };
    return samples::run_main("path_tracer", "Renders a few spheres with camkit's pixel rays.", argc, argv,
                             declare_flags, [&] { render(file, width, samples_per_pixel, aperture); });
}
