// Random calls across the whole API with hostile numbers. Whatever they return must be finite, a refusal must
// change nothing, and an update must say whether it changed the camera.
#include "support/endurance.hpp"
#include "support/frames.hpp"
#include "support/random.hpp"

#include <functional>
#include <tuple>

namespace camkit::test {
namespace {

// By the exponent bits, which -ffast-math cannot assume away.
bool is_sound(double value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    const volatile std::uint64_t exponent = bits >> 52U & 0x7FFU;
    return exponent != 0x7FFU;
}

template <typename Parts, typename = decltype(Parts::length())>
bool is_sound(const Parts& parts) {
    for (glm::length_t i = 0; i < parts.length(); ++i) {
        if (!is_sound(parts[i])) return false;
    }
    return true;
}

bool is_sound(const AxisAngle& turn) {
    return is_sound(turn.axis) && is_sound(turn.angle.in_radians());
}

bool is_sound(const Camera& camera) {
    return is_sound(camera.view_matrix()) && is_sound(camera.view_projection_matrix()) &&
           is_sound(camera.view_center()) &&
           is_sound((camera.heading() + camera.pitch_angle() + camera.roll_angle()).in_radians()) &&
           is_sound(camera.world_up()) && camera.focus_distance() > 0 && skew(camera) < 1e-12;
}

class Abuser {
public:
    explicit Abuser(const RotationBackend& backend) : backend_(backend) {}

    // Makes one call, and says whether its result and the camera are sound.
    bool call() {
        camera_.set_backend(backend_);
        layer_ = random_.below(8);
        return call_in_layer() && is_sound(camera_);
    }

    std::string last_call() const {
        return "layer " + std::to_string(layer_) + ", call " + std::to_string(choice_) + "\n" +
               to_text(camera_);
    }

private:
    bool call_in_layer() {
        if (layer_ < 2) return change_pose();
        if (layer_ == 2) return change_lens();
        if (layer_ < 5) {
            return std::apply([this](auto&... all) { return update_one_of(all...); }, controllers_);
        }
        if (layer_ == 5) return query();
        return layer_ == 6 ? rotate() : use_path();
    }

    double number() {
        constexpr double hostile[] = {nan,    infinity, -infinity, 0,     -0.0, 5e-324, -1e-310, 1e300,
                                      -1e300, 1.7e308,  1e18,      -1e18, 1e-9, 1e-160, 1e160,   1};
        return random_.below(4) == 0 ? hostile[random_.below(std::size(hostile))]
                                     : random_.between(-1, 2) * std::pow(10, random_.between(-2, 2));
    }
    float small_number() {
        const double value = number();
        return static_cast<float>(is_sound(value) ? std::clamp(value, -3e38, 3e38) : value);
    }
    Angle angle() { return Angle::radians(number()); }
    dvec3 vector() { return {number(), number(), number()}; }
    glm::dquat quaternion() { return {number(), vector()}; }
    AxisAngle turn() { return {vector(), angle()}; }
    Box box() {
        return {{small_number(), small_number(), small_number()},
                {small_number(), small_number(), small_number()}};
    }
    template <typename T>
    std::optional<T> maybe(const T& value) {
        return random_.below(3) == 0 ? std::nullopt : std::optional(value);
    }
    template <typename Enum>
    Enum choice(std::size_t count) {
        return static_cast<Enum>(random_.below(count + 1));
    }

    template <typename... Calls>
    bool one_of(Calls... calls) {
        const std::function<bool()> all[] = {calls...};
        choice_ = random_.below(sizeof...(calls));
        return all[choice_]();
    }

    bool change_pose() {
        Camera& c = camera_;
        const Camera before = c;
        const bool accepted = one_of(
            [&] { return c.set_position(vector()); }, [&] { return c.look_at(vector()); },
            [&] { return c.move(vector()); }, [&] { return c.move_local(vector()); },
            [&] { return c.yaw(angle()) || c.yaw_local(angle()); },
            [&] { return c.pitch(angle()) || c.roll(angle()); }, [&] { return c.rotate(vector(), angle()); },
            [&] { return c.set_focus_distance(number()); }, [&] { return c.set_world_up(vector()); },
            [&] { return c.set_orientation(quaternion()); },
            [&] { return c.set_angles(angle(), angle(), angle()); },
            [&] {
                return c.set_view_matrix(rotation_about_line(vector(), turn()) + glm::dmat4(number() * 1e-3));
            },
            [&] { return c.set_projection(choice<Projection>(3)); },
            [&] { return c.orbit(vector(), angle(), angle()); },
            [&] {
                return c.set_pose(glm::scale(rotation_about_line(vector(), turn()), glm::abs(vector())),
                                  choice<CameraAxes>(2));
            },
            [&] { return is_sound(c = Camera(vector(), vector(), vector())); });
        return accepted || c == before;
    }

    bool change_lens() {
        Lens& lens = camera_.lens();
        const Lens before = lens;
        const auto replace = [&](const Lens& other) {
            camera_.set_lens(other);
            return true;
        };
        const bool accepted =
            one_of([&] { return replace(Lens::perspective(angle(), number(), number())); },
                   [&] { return replace(Lens::infinite_perspective(angle(), number())); },
                   [&] { return replace(Lens::orthographic(number(), number(), number())); },
                   [&] { return lens.set_vertical_fov(angle()) || lens.set_horizontal_fov(angle()); },
                   [&] { return lens.set_orthographic_height(number()); },
                   [&] { return lens.set_clip_planes(number(), number()); },
                   [&] {
                       return replace(Lens::calibrated(
                           {number(), number(), number(), number(), number(), number()}, number(), number()));
                   },
                   [&] { return lens.shift(number(), number()); },
                   [&] { return lens.set_viewport(number(), number()); });
        const bool kept_its_word = accepted || lens == before;
        lens.set_clip_space(choice<ClipSpace>(3));
        lens.set_reversed_z(random_.below(2) == 0);
        return kept_its_word;
    }

    template <typename... Controllers>
    bool update_one_of(Controllers&... controllers) {
        return one_of([&] { return update(controllers); }...);
    }

    template <typename C>
    bool update(C& controller) {
        if (random_.below(4) == 0) scramble(controller.settings);
        if (random_.below(8) == 0) controller = C();
        if (random_.below(8) == 0) controller.glide_to(path_.key(0), number());
        Input input;
        for (std::size_t count = random_.below(8); count > 0; --count) {
            input.*input_fields[random_.below(13)] = number();
        }
        input.fast = random_.below(3) == 0;
        input.dragging = random_.below(3) == 0;
        const Camera before = camera_;
        const bool changed = controller.update(camera_, input, number());
        return changed == (camera_ != before);
    }

    template <typename Settings>
    void scramble(Settings& settings) {
        static_cast<CommonSettings&>(settings) = {number(), angle(), number(),
                                                  number(), false,   random_.below(2) == 0};
        if constexpr (std::is_base_of_v<LookSettings, Settings>) {
            static_cast<LookSettings&>(settings) = {angle(), maybe(angle())};
        }
        if constexpr (std::is_base_of_v<LevelSettings, Settings>) {
            static_cast<LevelSettings&>(settings) = {angle(), maybe(angle()), angle(), angle()};
        }
        if constexpr (std::is_base_of_v<ZoomSettings, Settings>) {
            static_cast<ZoomSettings&>(settings) = {number(), number(), number(), true};
            settings.coast_half_life = number();
            settings.bounds = maybe(box());
            settings.pick = [this](const Ray& ray) {
                return maybe(random_.below(2) == 0 ? vector() : ray.origin + ray.direction * number());
            };
        }
        if constexpr (std::is_base_of_v<GroundSettings, Settings>) {
            static_cast<GroundSettings&>(settings) = {random_.below(2) == 0, maybe(number())};
        }
        if constexpr (std::is_base_of_v<TravelSettings, Settings>) {
            static_cast<TravelSettings&>(settings) = {number(), number(), choice<ScrollAction>(4), {}};
            if (random_.below(2) == 0) {
                settings.collide = [this](const dvec3&, const dvec3&) { return vector(); };
            }
        }
    }

    bool query() {
        const Ray ray = random_.below(2) == 0 ? ray_through(camera_, number(), number())
                                              : thin_lens_ray(camera_, number(), number(), vector());
        const Box shape = box();
        std::uint32_t index = 9;
        const Frustum frustum(camera_);
        const std::size_t kept = frustum.cull(&shape, 1, &index);
        const bool culled_as_one = !is_sound(shape.low + shape.high) ||
                                   (frustum.may_see(shape) ? kept == 1 && index == 0 : kept == 0);
        if (!frame(camera_, shape, number())) frame(camera_, Sphere{shape.low, small_number()}, number());
        if (random_.below(2) == 0) fit_clip_planes(camera_, box());
        const bool is_infinite = camera_.lens().projection() == Projection::infinite_perspective;
        const Intrinsics lens = camera_.lens().intrinsics();
        return culled_as_one && is_sound(unproject(camera_, number(), number(), number())) &&
               is_sound(frustum_corners(camera_, number(), number())[random_.below(8)]) &&
               (is_infinite || is_sound(view_depth(camera_.lens(), number()))) &&
               is_sound(lens.fx + lens.fy + lens.cx + lens.cy) && is_sound(ray.origin) &&
               is_sound(ray.direction) && is_sound(camera_.view_matrix(vector())) &&
               is_sound(project(camera_, vector()).value_or(dvec3(0.0)));
    }

    bool rotate() {
        const Euler euler{angle(), angle(), angle(), choice<EulerOrder>(12), choice<EulerFrame>(2)};
        return one_of(
            [&] { return is_sound(compose(turn(), inverse(turn()))); },
            [&] {
                return is_sound(to_axis_angle(quaternion())) &&
                       is_sound(to_axis_angle(to_matrix(turn()) * number()));
            },
            [&] { return is_sound(rotation_between(vector(), vector())); },
            [&] { return is_sound(rotation_about_line(vector(), turn())); },
            [&] { return is_sound(rotate_vector(random_.point(1e300), vector(), angle(), backend_)); },
            [&] { return is_sound(trackball_rotation(vector(), vector(), vector(), number())); },
            [&] {
                return is_sound(to_quaternion(euler)) &&
                       is_sound(distance_to_gimbal_lock(euler).in_radians());
            },
            [&] { return is_sound(to_euler(quaternion(), euler.order, euler.frame).first.in_radians()); },
            [&] { return is_sound(safe_inverse(quaternion()).value_or(random_.rotation())); },
            [&] {
                return is_sound(
                    safe_inverse(glm::dmat3(vector(), vector(), vector())).value_or(glm::dmat3(1.0)));
            });
    }

    bool use_path() {
        if (path_.size() > 4) path_ = {};
        path_.add(path_.end_time() + number(), camera_);
        if (random_.below(100) == 0) {
            return is_sound(path_.at_constant_speed().sample(number())) &&
                   is_sound(path_.rounded().sample(number()));
        }
        return one_of(
            [&] { return is_sound(camera_ = interpolate(path_.key(0), camera_, number())); },
            [&] { return is_sound(camera_ = camera_.with_view(vector(), vector())); },
            [&] {
                const Angle heading = Angle::radians(number());
                const Angle pitch = Angle::radians(number());
                camera_.set_orbit(heading, pitch, number());
                return is_sound(camera_);
            },
            [&] {
                glide_.start(camera_, path_.key(0), number());
                const Camera before = camera_;
                const bool changed = glide_.update(camera_, number());
                return changed == (camera_ != before);
            },
            [&] { return is_sound(camera_ = path_.sample(path_.start_time() + number())); },
            [&] { return is_sound(path_.sample(random_.between(path_.start_time(), path_.end_time()))); },
            [&] { return camera_from_text(to_text(camera_)) == camera_; },
            [&] { return path_from_text(to_text(path_)).value().key(9) == path_.key(9); },
            [&] { return path_.size() == 0 || path_from_tum(to_tum(path_)).value().size() == path_.size(); });
    }

    const RotationBackend& backend_;
    Random random_;
    std::size_t layer_ = 0;
    std::size_t choice_ = 0;
    Camera camera_;
    Path path_;
    Glide glide_;
    std::tuple<ALL_CONTROLLERS> controllers_;
};

}  // namespace

TEST_CASE("endurance: no call leaves a camera non-finite or skewed") {
    Reports reports;
    Abuser abuser(each_backend());
    const long calls = endurance_length(1e6);
    long survived = 0;
    std::size_t refused = 0;
    for (; survived < calls && abuser.call(); ++survived) refused += reports.take_count();
    CHECK_MESSAGE(survived == calls, abuser.last_call());
    CHECK(refused > 100);
}

}  // namespace camkit::test
